"""Frames a second in play on software GL, beside a plain HTML page"""

from benchmarks.baseline_servers import plain_page
from benchmarks.effort import samples
from benchmarks.playing import centres, chromium, opened
from benchmarks.report import report_ratio
from tests.support.servers import Server

TAPS = samples(12, 24)
PAUSE_MS = 600

COUNT_FRAMES = """() => {
  const start = performance.now();
  let frames = 0;
  requestAnimationFrame(function count() { frames += 1; requestAnimationFrame(count); });
  window.rate = () => (1000 * frames) / (performance.now() - start);
}"""


def frame_rate(browser, url, size):
    with opened(browser, url, size) as page:
        cards = centres(page)
        page.evaluate(COUNT_FRAMES)
        for tap in range(TAPS):
            page.touchscreen.tap(*cards[tap * 7 % len(cards)])
            page.wait_for_timeout(PAUSE_MS)
        return page.evaluate("[rate(), document.documentElement.dataset.quality]")


def main():
    with Server() as server, plain_page() as plain, chromium() as browser:
        for size in [(390, 844), (1280, 800)]:
            baseline, _ = frame_rate(browser, f"{plain.url}/plain.html", size)
            ours, quality = frame_rate(browser, server.url, size)
            what = f"{size[0]}×{size[1]}, backdrop quality {quality}"
            report_ratio(what, ours, baseline, "a second", at_least=0.9)
