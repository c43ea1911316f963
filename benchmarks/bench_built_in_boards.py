"""Built-in theme boards: the time from a click to a playable board, their tables and their fit."""

import gzip
import re
from statistics import mean, median

from playwright.sync_api import Browser, Page, expect, sync_playwright

from benchmarks.playing import SETTLING_MS
from benchmarks.report import report
from benchmarks.theme_fit import fit
from tests.support.chromium import launch_chromium
from tests.support.servers import FileServer, Server
from tests.support.theme_player import ThemePlayer

TARGET_MS = 300
TARGET_KB = 200
# Those that take the most work: slips, long titles, lists, other languages, and nonsense.
THEMES = [
    *fit.rows("held_out")[::15],
    "hary poter",
    "Harry Potter and the Goblet of Fire",
    "lion, pizza, guitar, rocket, shoe, cake, banana, train",
    "perro gato caballo vaca manzana coche tortuga zanahoria mariposa queso",
    "大象和香蕉和恐龙和宇宙飞船",
    "바다 동물",
    "The Secret Dragon Diaries of Zorp",
    "strangr thinges anceint egipt wibble wobbel manchster untied blorp qwxzkj",
]
TABLE = re.compile(r"/assets/(table-|.*_table-)")

CLICK_TO_BOARD = """async (button) => {
  const start = performance.now();
  button.click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector("[data-board][data-ready='true']"));
  // The frame that draws the board has ended when the next task runs.
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}"""


def click_times(page: Page, url: str) -> list[float]:
    """Each theme twice over: the second time, its tables are loaded."""
    player, times = ThemePlayer(page, url), []
    page.wait_for_selector("[data-orbs]", state="attached")
    page.wait_for_timeout(SETTLING_MS)
    page.get_by_role("radio", name="Expert").check()
    for theme in THEMES * 2:
        expect(player.button("Create board")).to_be_enabled(timeout=30_000)
        player.field.fill(theme)
        times.append(player.button("Create board").evaluate(CLICK_TO_BOARD))
        player.button("New theme").click()
        player.is_in("landing")
    return times


def table_kilobytes(browser: Browser, url: str, theme: str) -> float:
    """Gzipped, on a first visit."""
    with browser.new_context(service_workers="block") as context:
        bodies = []
        context.on("response", lambda reply: TABLE.search(reply.url) and bodies.append(reply))
        ThemePlayer(context.new_page(), url).create(theme)
        texts = [reply.body() for reply in bodies]
    return sum(len(gzip.compress(text)) for text in texts) / 1000


def main() -> None:
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for edition, site in [("server", Server()), ("static", FileServer())]:
            with site, browser.new_context(viewport={"width": 390, "height": 844}) as context:
                times = click_times(context.new_page(), site.url)
            for when, some in (("first", times[: len(THEMES)]), ("again", times[len(THEMES) :])):
                figure = f"median {median(some):.0f} ms, slowest {max(some):.0f} ms"
                what, met = f"Click to an Expert board, {edition}, {when}", max(some) <= TARGET_MS
                report(what, figure, f"within {TARGET_MS} ms", met)
        with FileServer() as site:
            most = max(table_kilobytes(browser, site.url, theme) for theme in THEMES[-5:])
        report("Tables for one theme", f"{most:.0f} KB", f"at most {TARGET_KB}", most <= TARGET_KB)
    for name in fit.labelled_sets():
        fitting = mean(fit.fits(name).values())
        figure = f"{fitting:.2f} of 8"
        report(f"Emoji that fit, model-labelled, {name}", figure, "at least 7", fitting >= 7)


if __name__ == "__main__":
    main()
