"""Work that a release left in the browser opens, whole, and so do its links."""

from playwright.sync_api import expect

from tests.support.released import BROWSERS, LINKS


def returning(visit, site, saved):
    stored = [{"name": name, "value": value} for name, value in saved["localStorage"].items()]
    return visit(
        storage_state={"origins": [{"origin": site.url, "localStorage": stored}]}
    ).settled()


def test_version_1_has_both_puzzles_work_its_undo_and_the_trace(visit, site):
    saved = BROWSERS["d200df1"]
    app = returning(visit, site, saved)
    expect(app.input).to_have_value(saved["vacuum"])
    app.choose("Trace by hand")
    expect(app["last-step"]).to_have_text("/ 3")
    app["undo"].click()
    expect(app["last-step"]).to_have_text("/ 2")
    app.choose("Draw")
    app.choose("Keys")
    expect(app.input).to_have_value(saved["keys"])
    app["undo"].click()
    expect(app["size"]).to_have_text("10 × 16")


def test_version_2_has_all_that_and_older_work_and_the_program(visit, site):
    saved = BROWSERS["43c882b"]
    app = returning(visit, site, saved)
    expect(app.input).to_have_value(saved["vacuum"])
    expect(app["last-step"]).to_have_text("/ 2")
    app["undo"].click()
    expect(app["last-step"]).to_have_text("/ 1")
    app.choose("My code")
    expect(app["code"]).to_contain_text("".join(saved["code"].splitlines()))
    app.choose("Keys")
    expect(app.input).to_have_value(saved["keys"])
    app.drawing()["undo"].click()
    expect(app.input).to_have_value(saved["older"])
    app.recent().filter(has_text="3×7").click()
    expect(app.input).to_have_value(saved["keys"])


def test_released_links_show_what_they_showed(visit):
    for sample in (one for samples in LINKS.values() for one in samples if "shows" in one):
        app = visit(f"/#{sample['token']}").settled()
        expect(app.input).to_have_value(sample["text"])
        expect(app.page.get_by_text(sample["shows"]).filter(visible=True).first).to_be_visible()
