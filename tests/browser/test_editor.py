import pytest
from playwright.sync_api import expect

from tests.support.grids import CORRIDOR, ROOM


def blank(app, height, width):
    app.drawing()["grid-button"].click()
    app["new-height"].fill(str(height))
    app["new-width"].fill(str(width))
    app.page.get_by_role("button", name="Make it blank").click()
    app.settled()


def rows(app):
    return app.settled().input.input_value().splitlines()[2:-1]


def test_a_building_is_drawn_from_blank_undone_redone_and_reloaded(app):
    blank(app, 4, 5)
    app.choose("Rectangle")
    app.drag((0, 0), (1, 1), (2, 4))
    app.choose("Brush")
    app.choose("Document")
    app.click(1, 1)
    app.choose("Door")
    app["letter"].select_option("C")
    app.click(2, 1)
    app.click(0, 4, button="right")
    assert rows(app) == ["****.", "*$***", "*C***", "....."]
    expect(app.answer).to_have_text("0")
    app.page.get_by_role("radio", name="Key", exact=True).check()
    app.choose("Fill")
    app.click(3, 0)
    expect(app.answer).to_have_text("1")

    for _ in range(5):
        app["undo"].click()
    assert rows(app) == ["....."] * 4
    app.press("Control+y Control+y")
    app.page.reload()
    assert rows(app) == ["*****", "*$***", "*****", "....."]
    app["redo"].click()
    assert rows(app)[2] == "*C***"


def test_a_room_is_drawn_from_blank_undone_redone_and_reloaded(app):
    app.choose("Robot vacuum")
    blank(app, 4, 5)
    app.drag((2, 2), (1, 1))
    app.click(1, 1)
    app.drag((1, 3), (1, 1))
    drawn = "4 5\n1 1 1\n1 1 1 1 1\n1 0 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n"
    expect(app.input).to_have_value(drawn)
    app["undo"].click()
    app["undo"].click()
    expect(app.input).to_have_value("4 5\n1 1 0\n1 1 1 1 1\n1 0 0 0 1\n1 0 0 0 1\n1 1 1 1 1\n")
    app["redo"].click()
    app["redo"].click()
    app.page.reload()
    expect(app.input).to_have_value(drawn)
    expect(app.answer).to_have_text("4")


def test_a_fast_drag_leaves_no_gaps_and_is_one_undo(app):
    blank(app, 3, 13)
    app.drag((1, 0), (1, 12))
    assert rows(app)[1] == "*" * 13
    app["undo"].click()
    assert rows(app)[1] == "." * 13


def test_each_puzzle_keeps_its_work_and_undo_covers_pastes_examples_and_random(app):
    app.drawing().click(1, 1)
    building = app.settled().input.input_value()
    app.load(ROOM)
    app.example("Left comes first")
    expect(app.answer).to_have_text("5")
    with app.page.expect_response("**/ui/solve*"):
        app.example("A random grid")
    expect(app["lesson"]).to_be_hidden()
    expect(app["size"]).to_have_text("5 × 5")
    app.choose("Keys")
    expect(app.input).to_have_value(building)
    app.choose("Robot vacuum")
    app["undo"].click()
    app["undo"].click()
    expect(app.input).to_have_value(ROOM)


def test_rows_and_cases_are_added_and_removed(app):
    app.load(CORRIDOR).drawing()
    app["grid-button"].click()
    app.page.get_by_role("button", name="Top: add one").click()
    app.page.get_by_role("button", name="Left: remove one").click()
    resized = "4 4\n2 1 0\n1 1 1 1\n1 0 0 1\n1 0 0 1\n1 1 1 1\n"
    expect(app.input).to_have_value(resized)
    app["duplicate-case"].click()
    expect(app.input).to_have_value(resized * 2)
    app["grid-button"].click()
    app["delete-case"].click()
    expect(app.input).to_have_value(resized)


def test_typing_tiles_works_while_the_korean_input_method_is_on(app):
    blank(app, 2, 3)
    app.press("ArrowRight $ ArrowDown")
    app.board.dispatch_event(
        "keydown", {"key": "Process", "code": "KeyA", "shiftKey": True, "bubbles": True}
    )
    app.press("ArrowRight")
    app.board.dispatch_event("keydown", {"key": "ㅁ", "code": "KeyA", "bubbles": True})
    assert rows(app) == [".$.", ".Aa"]
    expect(app["announcer"]).to_contain_text("(1, 2) Key a")
    app.press("?")
    expect(app["shortcuts"]).to_be_visible()


def test_one_finger_paints_and_two_zoom_without_painting(visit):
    app = visit(phone=True).settled()
    app.choose("Draw")
    session = app.page.context.new_cdp_session(app.page)

    def touch(kind, *points):
        fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    touch("Start", app.point(1, 1))
    touch("Move", app.point(1, 4))
    touch("End")
    painted = rows(app)
    assert painted[1].startswith("******")

    size, (x, y) = app.viewport()["size"], app.point(5, 7)
    touch("Start", (x, y))
    touch("Start", (x, y), (x + 40, y))
    touch("Move", (x - 40, y), (x + 80, y))
    touch("End")
    assert app.viewport()["size"] > 2 * size
    assert rows(app) == painted


def test_on_a_large_building_the_answer_does_not_wait_for_the_walk(app):
    app.load("1\n60 60\n$" + "*" * 59 + "\n" + ("*" * 60 + "\n") * 59 + "0\n").drawing()
    held = []

    def is_for_the_walk(request):
        return "/ui/solve" in request.url and '"overview"' not in request.post_data

    app.page.route(
        "**/ui/solve?*",
        lambda route: held.append(route) if is_for_the_walk(route.request) else route.continue_(),
    )
    app.choose("Document")
    with app.page.expect_request(is_for_the_walk):
        app.click(0, 1)
    expect(app.answer).to_have_text("2")
    expect(app["details"]).to_have_text("")  # The old walk is not left on show for long.
    held[0].continue_()
    expect(app["last-step"]).to_have_text("/ 2")


def test_examples_replace_no_case_of_a_file_that_is_full(app):
    full = "1000\n" + "2 2\n$.\n..\n0\n" * 1000
    app.load(full).example("Come back later").example("Round the outside")
    app.recent().filter(has_text="1000").click()
    expect(app.input).to_have_value(full)


def test_a_board_that_awaits_its_solution_looks_as_if_painted_whole(app):
    one = "12 12\n" + ("." * 12 + "\n") * 11 + "." * 11 + "$\n0\n"
    app.load("2\n" + one + one.replace("$", "a")).drawing()
    app.page.route("**/ui/solve?*", lambda _: None)

    def pixels():
        app.next_frame()
        return app.board.evaluate("(canvas) => canvas.toDataURL()")

    def is_as_if_whole():
        patched = pixels()
        app.page.emulate_media(color_scheme="dark")
        assert pixels() != patched
        app.page.emulate_media(color_scheme="light")
        return pixels() == patched

    app.drag((2, 2), (2, 5))
    assert is_as_if_whole()
    app["cases"].get_by_role("radio").nth(1).check()
    assert is_as_if_whole()


@pytest.mark.parametrize(
    "edit",
    [lambda app: app["turn"].click(), lambda app: app.input.fill(CORRIDOR)],
    ids=["drawn", "typed"],
)
def test_the_address_does_not_keep_an_earlier_grid_while_the_server_is_away(app, edit):
    app.load(ROOM).drawing()
    app.page.wait_for_url("**/#g1-*")
    app.page.route("**/ui/**", lambda route: route.abort())
    edit(app)
    app.page.wait_for_url(lambda url: "#" not in url)
    app.page.unroute("**/ui/**")
    app.page.wait_for_url("**/#g1-*")
