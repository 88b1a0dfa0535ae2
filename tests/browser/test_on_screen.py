"""What is copied is what is on screen, and the editor does what the hand meant."""

import re
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.support.grids import BUILDING, CORRIDOR, LOCKED, ROOM
from webapp.pictures.palette import LIGHT, rgb

TYPO = LOCKED.replace("B", "?")


def test_with_a_typo_the_text_is_copied_and_the_answers_and_links_are_not(app):
    app.load(BUILDING).load(TYPO)
    app["export-button"].click()
    app["copy-in"].click()
    assert app.clipboard() == TYPO
    expect(app["save-out"]).to_be_disabled()
    expect(app["export-note"]).to_contain_text("has an error")
    app.press("Escape")
    app["share"].click()
    expect(app["share-status"]).to_contain_text("has an error")
    for button in ("copy-link", "copy-markdown", "copy-text", "save-png", "shorten"):
        expect(app[button]).to_be_disabled()
    assert "#" not in app.page.url


def test_with_the_server_away_the_answer_is_grey_and_sharing_waits_for_it(app):
    app.page.route("**/ui/*", lambda route: route.abort())
    app.input.fill(LOCKED)
    expect(app["answer-card"]).to_have_class(re.compile("outdated"))
    app["export-button"].click()
    app["copy-in"].click()
    assert app.clipboard() == LOCKED
    expect(app["copy-out"]).to_be_disabled()
    app.press("Escape")
    app["share"].click()
    expect(app["copy-markdown"]).to_be_disabled()
    app.page.unroute_all()
    app["copy-markdown"].click()
    assert LOCKED in app.clipboard()


def test_a_picture_is_named_by_its_step_shown_and_remembered(app):
    def markdown():
        app["copy-markdown"].click()
        app.press("Escape")
        return app.clipboard()

    app["step"].fill("14")
    app["share"].click()
    with app.page.expect_download() as saving:
        app["save-png"].click()
    assert saving.value.suggested_filename == "keys-step-14.png"
    expect(app["picture"]).to_have_attribute("src", re.compile("^data:image/png"))
    first = markdown()
    assert "at step 14](keys-step-14.png)" in first
    app["share"].click()
    assert markdown() == first
    app["forward"].click()
    app["share"].click()
    expect(app["picture"]).to_be_hidden()
    assert "14" not in markdown().partition("](http")[0]


def test_the_picture_of_an_attempt_shows_the_attempt(app):
    app.load(CORRIDOR)
    app.choose("Trace by hand")
    app.choose("Mark cells")
    app.click(1, 3)
    app.choose("Move")
    app["send-attempt"].click()
    with app.page.expect_download() as saving:
        app["save-png"].click()
    with Image.open(saving.value.path()) as picture:
        left = (picture.width - 5 * 48) // 2
        cells = [picture.getpixel((left + 48 * column + 5, 30 + 48 + 5)) for column in (1, 3)]
    assert cells == [rgb(LIGHT["floor"]), rgb(LIGHT["own"])]


def test_draw_shows_only_the_marker_that_can_be_dragged(app):
    app.load(CORRIDOR)
    app.drawing()

    def is_solid_at(column):
        size, (x, y) = app.viewport()["size"], app.point(1, column)
        clip = {"x": x - size * 0.16, "y": y - size * 0.12, "width": 2, "height": 2}
        with Image.open(BytesIO(app.page.screenshot(clip=clip))) as spot:
            return spot.convert("RGB").getpixel((0, 0)) == rgb(LIGHT["path"])

    assert (is_solid_at(1), is_solid_at(2)) == (False, True)
    app.choose("Solution")
    assert (is_solid_at(1), is_solid_at(2)) == (True, False)


def test_a_click_never_replaces_text_with_a_typo_unasked(app):
    app.load(BUILDING).drawing()
    app.input.fill(TYPO)
    expect(app["input-error"]).to_contain_text("Line 4")
    app["input-error"].get_by_role("button").click()
    assert (
        app.input.evaluate("(box) => box.value.slice(box.selectionStart, box.selectionEnd)") == "?"
    )
    app.click(3, 2)
    expect(app["held-draw"]).to_be_visible()
    expect(app.input).to_have_value(TYPO)
    app["use-board"].click()
    expect(app.input).to_have_value(BUILDING)
    app.recent().filter(has_text="not read as a grid").click()
    expect(app.input).to_have_value(TYPO)


def test_a_refused_stroke_that_is_cancelled_takes_no_typing_back(app):
    app.load(BUILDING).drawing().input.fill(TYPO)
    expect(app["input-error"]).to_be_visible()
    app.page.mouse.move(*app.point(3, 2))
    app.page.mouse.down()
    expect(app["held-draw"]).to_be_visible()
    app.board.dispatch_event("pointercancel", {"pointerId": 1})
    assert app.text() == TYPO


def test_the_text_box_and_the_board_share_one_history(app):
    app.load(LOCKED).drawing()
    app.click(1, 2)
    painted = LOCKED.replace("$.B", "$*B")
    expect(app.input).to_have_value(painted)
    app.input.focus()
    app.press("Control+End Backspace Backspace b")
    typed = app.text()
    for keys, text in (("Control+z", painted), ("Control+z", LOCKED), ("Control+y", painted)):
        app.press(keys)
        expect(app.input).to_have_value(text)
    app.board.focus()
    app.press("Control+y")
    expect(app.input).to_have_value(typed)


def test_the_case_on_show_stays_through_typing_and_undo_shows_the_one_it_changes(app):
    app.load(ROOM + CORRIDOR).drawing()
    app.choose("2 → 3")
    for text in (ROOM, ROOM + CORRIDOR.replace("1 2 0", "1 1 0")):
        app.input.fill(text)
        app.settled()
    expect(app["size"]).to_have_text("3 × 5")
    app.choose("1 → 10")
    app["undo"].click()
    expect(app.input).to_have_value(ROOM + CORRIDOR)
    expect(app["size"]).to_have_text("3 × 5")


def test_a_key_typed_after_a_click_lands_on_that_cell(app):
    app.load(LOCKED).drawing()
    app.click(1, 2)
    app.press("b")
    expect(app.input).to_have_value(LOCKED.replace("$.B", "$bB"))


def test_paste_works_from_any_control(app):
    for control, text in (
        ("step", ROOM),
        ("speed", BUILDING),
        ("layer", CORRIDOR),
        ("share", LOCKED),
    ):
        app[control].focus()
        app.paste(text)
        expect(app.input).to_have_value(text)


def test_at_1024_nothing_shifts_the_board_and_a_cells_values_are_whole(visit):
    app = visit(viewport={"width": 1024, "height": 768}).settled()
    box = app.board.bounding_box()
    for choice in ("Draw", "Door", "Floor", "Solution"):
        app.choose(choice)
        assert app.settled().board.bounding_box() == box, choice
    app.load(
        "50 50\n25 25 0\n"
        + "\n".join(["1 " * 49 + "1", *["1 " + "0 " * 48 + "1"] * 48, "1 " * 49 + "1"])
    )
    app.page.mouse.move(*app.point(3, 23))
    expect(app["cell-info"]).to_have_text(
        re.compile(r"cleaning: \d{4} · Times the robot stood on it: \d")
    )
    expect(app["cell-info"]).to_be_in_viewport(ratio=1)
    assert app["cell-info"].evaluate("(line) => line.scrollWidth <= line.clientWidth")


def test_on_a_phone_the_size_button_is_in_view_for_drawing(visit):
    app = visit(phone=True).settled()
    expect(app.drawing()["grid-button"]).to_be_in_viewport(ratio=1)
    assert app["grid-button"].bounding_box()["y"] < app.board.bounding_box()["y"]
