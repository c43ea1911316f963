import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.chromium import launch_chromium
from tests.support.network import Network
from tests.support.servers import FileServer, Server

expect.set_options(timeout=20_000)

# In software, the orbs and the blur over them take a whole core from every other test.
NO_ORBS = """{
  const canvas = HTMLCanvasElement.prototype, { getContext } = canvas;
  delete canvas.transferControlToOffscreen;
  canvas.getContext = function (kind, ...options) {
    return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...options);
  };
  // `rotate` stacks and contains a panel's children as the blur did.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".glass { backdrop-filter: none; rotate: 0deg }");
  document.adoptedStyleSheets.push(sheet);
}"""
# A script may catch the error of what was blocked, and go on without a word.
NO_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) => {
  const { effectiveDirective, blockedURI, sourceFile } = event;
  reportError(new Error(`${effectiveDirective} blocked ${blockedURI} in ${sourceFile}`));
});"""


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright, prefer_shell=True)


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def file_server():
    with FileServer() as running:
        yield running


@pytest.fixture(params=["server", "file_server"], ids=["server", "static"])
def site(request):
    """Each edition in turn."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def network(server):
    with Network(server.url) as between:
        yield between


@pytest.fixture
def new_page(browser):
    """Makes a page in a browser profile of its own. An uncaught error in one fails the test,
    and so does a breach of the content security policy.

    `page.console_errors` gathers its profile's console errors. Other options are Playwright's.
    """
    contexts, uncaught = [], []

    def make(size=(390, 844), orbs=False, offline_cache=False, **options):
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            service_workers="allow" if offline_cache else "block",
            **options,
        )
        contexts.append(context)
        context.add_init_script(NO_VIOLATIONS)
        if not orbs:
            context.add_init_script(NO_ORBS)
        context.on("weberror", lambda error: uncaught.append(error.error))
        page = context.new_page()
        page.console_errors = errors = []
        context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        return page

    yield make
    for context in contexts:
        context.close()
    assert uncaught == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def large_text(new_page):
    """The browser's own font size, at 200%."""
    page = new_page((360, 640))
    session = page.context.new_cdp_session(page)
    session.send("Page.enable")
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    return page
