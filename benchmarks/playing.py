"""Opening a page to be measured."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support.chromium import launch_chromium

# Long enough for the backdrop to find the quality that the machine can keep up.
SETTLING_MS = 5000


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@contextmanager
def slowed(page, times):
    """Chromium slows a page by keeping its thread busy, which takes most of a core."""
    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": times})
    yield
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    tools.detach()


@contextmanager
def opened(browser, url, size=(390, 844), cpu_slowdown=1):
    """A page that is ready to play, with any orbs settled for a CPU that much slower."""
    viewport = {"width": size[0], "height": size[1]}
    options = {"viewport": viewport, "service_workers": "block", "has_touch": True}
    with browser.new_context(**options) as context:
        page = context.new_page()
        with slowed(page, cpu_slowdown):
            page.goto(url)
            page.wait_for_selector("[data-ready=true]")
            if page.locator("[data-backdrop]").count():
                page.wait_for_selector("[data-orbs]", state="attached")
                page.wait_for_timeout(SETTLING_MS)
        yield page


def centres(page):
    return page.locator("[data-card]").evaluate_all(
        """(cards) => cards.map((card) => card.getBoundingClientRect())
          .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""
    )
