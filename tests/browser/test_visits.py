"""Someone's link is a visit, a challenge stays hidden, and a group's links make a table."""

import re

from playwright.sync_api import expect

from tests.support.grids import BUILDING, CORRIDOR, LOCKED, ROOM
from tests.support.links import link, number, walk

SMALL = "3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n"
SET = CORRIDOR + ROOM + SMALL


def tabs_of(app):
    return app["cases"].locator("label")


def test_a_pasted_link_is_a_navigation_and_editing_it_makes_a_copy(tab, site):
    app = tab().load(BUILDING)
    app.paste(f"look: {site.url}{link(LOCKED)}.")
    expect(app.input).to_have_value(LOCKED)
    expect(app["banner"]).to_contain_text("Opened from a link")
    app.page.go_back()
    expect(app.input).to_have_value(BUILDING)
    expect(app["banner"]).to_be_hidden()
    app.page.go_forward()
    app["my-work"].click()
    expect(app.input).to_have_value(BUILDING)
    app.page.go_back()
    expect(app.input).to_have_value(LOCKED)
    expect(tab().input).to_have_value(BUILDING)

    app.choose("Draw")
    top = app.board.bounding_box()
    app.click(1, 2)
    expect(app["banner"]).to_contain_text("your own copy")
    assert app.board.bounding_box() == top
    expect(app.input).not_to_have_value(LOCKED)
    assert tab().text() == app.text()
    expect(app.recent()).to_have_count(2)


def test_one_learners_attempts_never_show_in_anothers_link(tab, site):
    first = {"1": walk("WEEWW"), "2": number(10), "3": number(1)}
    app = tab(link(SET, challenge=True, attempts=first, name="Ara"))
    expect(tabs_of(app)).to_have_text(["Case 1 ✓", "2 ✓", "3 ✓"])
    app.page.goto(site.url + link(SET, challenge=True, attempts={"3": number(2)}, name="Bom"))
    expect(tabs_of(app)).to_have_text(["Case 1", "2", "3 ✕"])
    expect(app["trace-title"]).to_have_text("Bom's attempt")
    expect(app["verdict"]).to_be_empty()
    expect(app["hints"]).to_contain_text("no attempt")


def test_a_friends_attempt_is_not_mine_and_equal_rooms_have_their_own_traces(tab, site):
    app = tab().load(CORRIDOR * 2)
    app.choose("Trace by hand")
    app["pad-3"].click()
    tabs_of(app).last.click()
    expect(app["last-step"]).to_have_text("/ 0")
    app.offer(site.url + link(CORRIDOR * 2, challenge=True, attempts={"1": walk("EW")}))
    app["open-anyway"].click()
    expect(app["trace-title"]).to_have_text("Shared attempt")
    app["go-on"].click()
    expect(app["trace-title"]).to_have_text("Your trace")
    app.page.go_back()
    tabs_of(app).first.click()
    expect(app["last-step"]).to_have_text("/ 1")
    expect(app["sentence"]).to_contain_text("west")


def test_a_challenge_stays_hidden_until_i_give_up(tab, site):
    address = link(CORRIDOR, challenge=True, title="Week <3>")

    def expect_hidden(app, moves):
        expect(app["banner"]).to_contain_text("Challenge: Week <3> The robot turns left")
        expect(app["last-step"]).to_have_text(f"/ {moves}")
        expect(app.answer).to_be_hidden()

    app = tab(address)
    app.page.locator("#modes-look").click()
    expect(app["held-reveal"]).to_be_visible()
    expect(app.page.get_by_role("radio", name="Trace by hand")).to_be_checked()
    expect_hidden(app, 0)
    app["pad-1"].click()
    drafted = link(
        CORRIDOR,
        challenge=True,
        title="Week <3>",
        draft=True,
        attempts={"1": {"mode": "walk", "start": [1, 2], "moves": "E"}},
    )
    expect(app.page).to_have_url(site.url + drafted)
    again = tab(app.page.url)
    expect_hidden(again, 1)
    expect(again["trace-title"]).to_have_text("Your trace")
    expect_hidden(tab(), 1)
    app.paste(site.url + link(BUILDING))
    expect(app.answer).to_have_text("4")
    app.page.go_back()
    expect_hidden(app, 1)

    later = tab(address)
    expect_hidden(later, 0)
    later["continue"].click()
    expect_hidden(later, 1)
    later["share"].click()
    expect(later["link"]).not_to_have_value("")
    expect(later["share-kinds-solution"]).to_be_hidden()
    later.press("Escape")
    later.page.get_by_text("Draw", exact=True).click()
    later["give-up"].click()
    expect(later.answer).to_have_text("3")
    later.page.reload()
    expect(later.answer).to_have_text("3")


def test_a_stray_file_does_not_give_a_challenge_away(tab):
    app = tab(link(CORRIDOR, challenge=True))
    app["pad-1"].click()
    app["file"].set_input_files({"name": "a.out", "mimeType": "text/plain", "buffer": b"7"})
    expect(app["hints"]).to_have_text("7 is too many.")
    expect(app.answer).to_be_hidden()


def test_my_own_address_opens_as_my_own_work_in_a_new_tab(tab, site):
    app = tab().load(f"예제 입력\n{CORRIDOR}{ROOM}")
    app.choose("2 → 10")
    expect(app.page).to_have_url(site.url + link(CORRIDOR + ROOM, case=2))
    solved = tab(app.page.url)
    expect(solved.answer).to_have_text("10")
    app.choose("Trace by hand")
    expect(app.page).to_have_url(
        site.url + link(CORRIDOR + ROOM, case=2, challenge=True, draft=True)
    )
    traced = tab(app.page.url)
    expect(traced.answer).to_be_hidden()
    for again in (solved, traced):
        expect(again["banner"]).to_be_hidden()
        expect(again.input).to_have_value(app.input.input_value())


def test_editing_one_of_two_equal_rooms_leaves_the_others_trace(app):
    app.load(CORRIDOR * 2)
    tabs_of(app).last.click()
    app.choose("Trace by hand")
    app["pad-1"].click()
    tabs_of(app).first.click()
    app.choose("Draw")
    app.settled().click(1, 1)
    tabs_of(app).last.click()
    app.choose("Trace by hand")
    expect(app["last-step"]).to_have_text("/ 1")


def test_a_trace_in_progress_opens_without_its_verdict_in_another_browser(visit):
    app = visit(link(CORRIDOR, challenge=True, draft=True, attempts={"1": walk("E")})).settled()
    expect(app["last-step"]).to_have_text("/ 1")
    expect(app["verdict"]).to_be_empty()
    expect(app.answer).to_be_hidden()


def test_verdicts_and_hints_survive_a_change_of_case_a_reload_and_of_language(app, visit):
    app.load(CORRIDOR + ROOM)
    app.choose("Trace by hand")
    app["pad-1"].click()
    app["so-far"].click()
    app["next-hint"].click()
    app["next-hint"].click()
    tabs_of(app).last.click()
    expect(app["verdict"]).to_be_empty()
    tabs_of(app).first.click()
    expect(app["hints"].locator("p")).to_have_count(2)
    app.page.reload()
    expect(app["verdict"]).to_have_text("✕ Step 1 is wrong")
    app["language"].click()
    expect(app["verdict"]).to_have_text("✕ 1단계에서 틀렸습니다")
    expect(app["hints"].locator("p")).to_have_count(2)
    expect(app.answer).to_be_hidden()
    expect(app.page).to_have_url(re.compile(r"\d/#g1-"))
    expect(visit(app.page.url).page.locator("html")).to_have_attribute("lang", "en")


def test_changing_language_rewords_a_lesson_and_keeps_what_was_ticked(app, visit):
    app["examples-button"].click()
    app["examples"].get_by_role("button").nth(1).click()
    app["language"].click()
    expect(app["lesson"]).to_have_text(re.compile("^[가-힣 ]+:"))
    page = visit("/mistakes/vacuum")
    page["turns-right"].get_by_role("checkbox").check()
    page["language"].click()
    expect(page.page.locator("html")).to_have_attribute("lang", "ko")
    expect(page["turns-right"].get_by_role("checkbox")).to_be_checked()
    expect(page.page).to_have_url(re.compile("/mistakes/vacuum$"))


def test_a_study_group_goes_round_from_a_titled_challenge_to_a_table(app, visit, site):
    app.load(SET)
    app["share"].click()
    app.choose("Challenge")
    app["title"].fill("Week 3")
    expect(app["link"]).to_have_value(site.url + link(SET, challenge=True, title="Week 3"))
    learner = visit(app["link"].input_value()).settled()
    app.press("Escape")
    learner["pad-1"].click()
    learner["stops-here"].click()
    expect(tabs_of(learner).first).to_have_text("Case 1 ✕")
    learner.choose("Number only")
    learner["send-attempt"].click()
    learner["name"].fill("Ara")
    sent = link(SET, challenge=True, title="Week 3", name="Ara", attempts={"1": walk("E")})
    expect(learner["link"]).to_have_value(site.url + sent)
    learner["shorten"].click()
    expect(learner["link"]).to_have_value(re.compile("/s/"))

    other = link(SET, challenge=True, name="Bom", attempts={"2": number(10), "3": number(5)})
    app.board.focus()
    app.offer(
        f"[Ara] [오후 3:10] {learner['link'].input_value()}.\n"
        f"[Bom] ({site.url}{other})\n{site.url}/s/short"
    )
    rows = app["people"].locator("tbody tr")
    expect(rows).to_have_text(["Ara✕––", "Bom–✓✕"])
    expect(app["table"]).to_contain_text(re.compile("Link 3.*cut off"))
    app.page.get_by_role("button", name="Bom, case 3: wrong").click()
    expect(app["trace-title"]).to_have_text("Bom's attempt")
    expect(app["number"]).to_have_value("5")
    app["to-table"].click()
    app.page.reload()
    expect(rows.nth(1)).to_have_text("Bom–✓✕")
    app["leave-table"].click()
    expect(app.input).to_have_value(SET)


def test_a_pasted_link_that_cannot_open_says_why_and_replaces_nothing(app, site):
    app.load(BUILDING)
    app.input.click()
    for address, words in (
        (f"{site.url}/s/{'a' * 16}", "unknown here"),
        (f"http://elsewhere.example/s/{'a' * 16}", "only on the server"),
        ("https://blog.example/post", "not a gridtrace link"),
    ):
        app.paste(address)
        expect(app["trouble"]).to_contain_text(words)
        expect(app.input).to_have_value(BUILDING)
