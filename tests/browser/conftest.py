import pytest
from playwright.sync_api import expect

from tests.support.find_browser import launch_options
from tests.support.playground import Playground
from tests.support.servers import Server

PATIENCE_MS = 20_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | launch_options()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('site') / 'links.sqlite3'}") as server:
        yield server


@pytest.fixture
def visit(browser, site):
    """Open an address as a new visitor. Any script error or refusal by the page's policy fails."""
    contexts, problems = [], []

    def open_page(address="/", phone=False, **options):
        screen = {"viewport": {"width": 1366, "height": 768}}
        if phone:
            screen = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 3}
            screen |= {"has_touch": True, "is_mobile": True}
        context = browser.new_context(**{"locale": "en-US"} | screen | options)
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        context.set_default_timeout(PATIENCE_MS)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(error.stack))
        page.on(
            "console", lambda line: "Security Policy" in line.text and problems.append(line.text)
        )
        page.goto(address if "://" in address else site.url + address)
        return Playground(page)

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def app(visit):
    return visit().settled()
