"""Built-in theme boards: the time from the click to a playable board, and their fit."""

from statistics import mean, median

from playwright.sync_api import Page, expect, sync_playwright

from benchmarks.playing import SETTLING_MS
from benchmarks.report import report
from benchmarks.theme_fit import fit
from tests.support.chromium import launch_chromium
from tests.support.servers import FileServer, Server
from tests.support.theme_player import ThemePlayer

TARGET_MS = 300
THEMES = fit.rows("held_out")[::6]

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
    player, times = ThemePlayer(page, url), []
    page.wait_for_selector("[data-orbs]", state="attached")
    page.wait_for_timeout(SETTLING_MS)
    page.get_by_role("radio", name="Expert").check()
    for theme in THEMES:
        expect(player.button("Create board")).to_be_enabled(timeout=30_000)
        player.field.fill(theme)
        times.append(player.button("Create board").evaluate(CLICK_TO_BOARD))
        player.button("New theme").click()
        player.is_in("landing")
    return times


def main() -> None:
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for edition, site in [("server", Server()), ("static", FileServer())]:
            with site, browser.new_context(viewport={"width": 390, "height": 844}) as context:
                times = click_times(context.new_page(), site.url)
            figure = f"median {median(times):.0f} ms, slowest {max(times):.0f} ms"
            met = max(times) <= TARGET_MS
            report(f"Click to an Expert board, {edition}", figure, f"within {TARGET_MS} ms", met)
    fitting = mean(fit.fits().values())
    report("Emoji that fit, model-labelled", f"{fitting:.2f} of 8", "at least 7", fitting >= 7)


if __name__ == "__main__":
    main()
