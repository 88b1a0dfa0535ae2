"""A challenge shows all that its answer depends on and never the answer, and the group's table
says truly who solved what."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.grids import BUILDING, CORRIDOR, ROOM
from tests.support.links import link, number, output, walk

SHAFT = "5 3\n2 1 1\n1 1 1\n1 0 1\n1 0 1\n1 0 1\n1 1 1\n"
SQUARE = "4 4\n1 1 0\n1 1 1 1\n1 0 0 1\n1 0 0 1\n1 1 1 1\n"
SET = CORRIDOR + SHAFT + SQUARE
"""Its answers are 3, 3 and 4."""


def tabs_of(app):
    return app["cases"].locator("label")


def rows_of(app):
    return app["people"].locator("tbody tr")


def answer(app, case, given):
    tabs_of(app).nth(case - 1).click()
    app.choose("Number only")
    app["number"].fill(str(given))
    app.press("Enter")
    expect(app["verdict"]).not_to_be_empty()


@pytest.mark.parametrize(
    ("text", "given"),
    [(BUILDING, "Starting keys: b"), (ROOM, "Robot: starts at (1, 3), facing east")],
    ids=["keys", "vacuum"],
)
def test_how_the_puzzle_starts_is_on_a_phones_screen_in_every_mode(visit, text, given):
    app = visit(link(text, challenge=True), phone=True).settled()
    for mode in ("Move", "Mark cells", "Number only", "Solution", "My code"):
        app.page.get_by_text(mode, exact=True).first.click()
        if mode == "Solution":
            app["give-up"].click()
        expect(app["givens"]).to_have_text(given)
        expect(app["givens"]).to_be_in_viewport(ratio=1)


def test_a_solved_case_stays_solved_and_a_shown_answer_stays_shown(tab, visit, site):
    address = link(SET, challenge=True)
    app = tab(address)
    for heading in (3, 1, 1, 3, 3):
        app[f"pad-{heading}"].click()
    app["stops-here"].click()
    expect(app["verdict"]).to_have_text("✓ Right")
    app.choose("Mark cells")
    app.settled().click(1, 1)
    app["show-solution"].click()
    tabs_of(app).nth(1).click()
    app["show-solution"].click()
    app["start-again"].click()
    answer(app, 2, 3)
    answer(app, 3, 9)
    for _ in range(3):
        app["next-hint"].click()
    answer(app, 3, 4)
    app.page.reload()
    expect(tabs_of(app)).to_have_text(["1 ✓", "2 ⚑", "Case 3 ⚑"])
    first = app.shared_link("My attempt")

    afresh = tab(address)
    answer(afresh, 2, 3)
    afresh.page.get_by_text("Solution", exact=True).first.click()
    afresh["give-up"].click()
    mentor = visit().settled()
    mentor.offer(f"{first}\n{afresh.shared_link('My attempt')}")
    expect(rows_of(mentor)).to_have_text(["Link 1✓⚑⚑", "Link 2–⚑⚑"])
    mentor.page.get_by_role("button", name="Link 1, case 2: was shown the answer").click()
    expect(mentor["trace-card"]).to_contain_text("The answer to this case was shown")


def test_every_way_back_to_a_half_done_trace_keeps_its_answer_hidden(app, site):
    app.load(CORRIDOR).choose("Trace by hand")
    app["pad-3"].click()

    def expect_tracing():
        expect(app.input).to_have_value(CORRIDOR)
        expect(app["last-step"]).to_have_text("/ 1")
        expect(app.answer).to_be_hidden()

    app.paste(site.url + link(BUILDING))
    app["my-work"].click()
    expect_tracing()
    app.choose("Keys")
    app.choose("Solution")
    app.choose("Robot vacuum")
    expect_tracing()
    app.load(ROOM).choose("Solution")
    app.recent().filter(has_text="3×5").click()
    expect_tracing()


def test_a_link_with_the_answer_to_my_open_challenge_asks_first(visitor, site):
    open_tab = visitor()
    open_tab(link(SET, challenge=True)).settled()
    friend = link(SQUARE, challenge=True, name="Ara", attempts={"1": number(4)})
    app = open_tab(friend)
    expect(app["spoiler"]).to_be_visible()
    expect(app.board).to_be_hidden()
    app["keep-working"].click()
    answer(app, 1, 3)
    app.board.focus()
    app.offer(site.url + link(SET))
    app["keep-working"].click()
    expect(tabs_of(app)).to_have_text(["Case 1 ✓", "2", "3"])
    app.offer(site.url + friend)
    app["open-anyway"].click()
    expect(app["number"]).to_have_value("4")
    app["my-work"].click()
    expect(tabs_of(app)).to_have_text(["Case 1 ✓", "2", "3 ⚑"])


def test_going_back_to_an_earlier_step_leaves_no_old_order_under_the_board(app):
    app.load(CORRIDOR).choose("Trace by hand")
    app.settled().click(1, 3)
    app["so-far"].click()
    app["next-hint"].click()
    app["hints"].get_by_role("button", name="(1, 3)").click()
    expect(app["cell-info"]).to_contain_text("Order of cleaning: 2")
    app["go-on"].click()
    expect(app["cell-info"]).to_have_text("(1, 3) Floor")


def test_an_output_for_all_cases_marks_each_of_them(tab, visit):
    app = tab(link(SET, challenge=True))
    app["attempt"].focus()
    app.paste("3 4 4")
    expect(tabs_of(app)).to_have_text(["Case 1 ✓", "2 ✕", "3 ✓"])
    mentor = visit(app.shared_link("My attempt")).settled()
    expect(tabs_of(mentor)).to_have_text(["Case 1 ✓", "2 ✕", "3 ✓"])
    tabs_of(mentor).nth(1).click()
    expect(mentor["hints"]).to_contain_text("4 is too many")


def test_a_real_chat_makes_one_row_for_each_person(app, site):
    def sent(name, text=SET, **attempts):
        made = {case.removeprefix("case"): one for case, one in attempts.items()}
        return site.url + link(text, challenge=True, name=name, attempts=made)

    ara = sent("Ara", case1=output("3 3 4"))
    short = site.post("/api/v1/links", text=ara)["short_url"]
    chat = (
        f"{sent('Old', ROOM + CORRIDOR, case2=walk('WEEWW'))}\n"
        f"{site.url}{link(SET, challenge=True, title='Week 3')}\n"
        f"{ara}\n{short}\n{sent('Bom', case1=output('3 4 4'))}\n"
    )
    snippet = "import sys\nfor line in sys.stdin:\n    print(secret)\n"
    posted = []
    app.page.on("request", lambda request: posted.append(request.post_data or ""))
    before = app.text()
    for noise in (SET, f"```text\n{SET}```\n", "...\n...\n", snippet):
        app.offer(noise + chat)
        expect(rows_of(app)).to_have_text(["Ara✓✓✓", "Bom✓✕✓"])
        expect(app["people"].locator("thead")).to_have_text("NameCase 13×5Case 25×3Case 34×4")
        expect(app["table"]).to_contain_text(re.compile("other grids.*Old–✓.*Week 3It holds no"))
        app["leave-table"].click()
        assert app.text() == before
    assert "secret" not in "".join(posted)


def test_a_post_with_a_grid_is_input_unless_its_link_is_a_challenge(app, site):
    app.load(f"{ROOM}{site.url}{link(ROOM)}\n")
    app.paste(f"{CORRIDOR}{site.url}{link(CORRIDOR, challenge=True)}\n")
    expect(app["banner"]).to_contain_text("Challenge")
    expect(app.answer).to_be_hidden()


def test_a_challenges_own_grid_opens_hidden_and_to_look_is_to_be_shown(tab):
    address = link(SET, challenge=True)
    app = tab(address)
    tab(link(ROOM, challenge=True))
    answer(app, 1, 9)
    app.board.focus()
    app.paste(SQUARE)
    expect(app["size"]).to_have_text("4 × 4")
    expect(app["trace-card"]).to_be_visible()
    expect(app.answer).to_be_hidden()
    app["modes-look"].click()
    expect(app.answer).to_have_text("4")
    expect(tabs_of(tab(address)).nth(2)).to_contain_text("⚑")


def test_an_output_that_waits_for_the_server_goes_to_its_own_case_and_can_be_corrected(app, site):
    app.page.goto(site.url + link(SET, challenge=True))
    expect(tabs_of(app)).to_have_count(3)
    app.page.route("**/ui/solve*", lambda route: route.abort())
    app.board.focus()
    app.page.evaluate("navigator.clipboard.writeText('3')")
    app.press("ControlOrMeta+V")
    expect(app["trouble"]).not_to_be_empty()
    tabs_of(app).nth(2).click()
    app.page.unroute("**/ui/solve*")
    expect(tabs_of(app)).to_have_text([re.compile("✓"), "2", "3"])
    for text, last in (("3 3 5", "✕"), ("3 3 4", "✓")):
        app["attempt"].fill(text)
        app["partial"].check()
        app["check-text"].click()
        expect(tabs_of(app).nth(2)).to_contain_text(last)
