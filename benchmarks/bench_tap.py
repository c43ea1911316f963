"""From a tap to its card starting to turn, beside a plain HTML page"""

from statistics import median

from benchmarks.baseline_servers import plain_page
from benchmarks.playing import centres, chromium, opened
from benchmarks.report import report
from tests.support.network import Network
from tests.support.servers import Server

TAPS = 15
FRAME_MS = 1000 / 60

# Follows the next tap from the finger's lift, frame by frame, until its card is edge-on.
WATCH = """() => { window.turn = new Promise((resolve) => {
  addEventListener("pointerup", ({ target, timeStamp }) => {
    const body = target.closest("[data-card]").querySelector(".card-body");
    let began;
    requestAnimationFrame(function look() {
      const facing = new DOMMatrix(getComputedStyle(body).transform).m11;
      if (facing < 1) began ??= performance.now() - timeStamp;
      if (facing > 0) return requestAnimationFrame(look);
      const face = body.querySelector("[data-face]");
      resolve({ began, symbol: face.textContent !== "", waiting: "waiting" in face.dataset });
    });
  }, { once: true, capture: true });
}); }"""


def turns(browser, url, cpu_slowdown):
    with opened(browser, url, cpu_slowdown=cpu_slowdown) as page:
        seen = []
        for x, y in centres(page)[:TAPS]:
            page.evaluate(WATCH)
            page.touchscreen.tap(x, y)
            seen.append(page.evaluate("turn"))
            page.keyboard.press("r")
            page.wait_for_timeout(1000)
        return seen


def main():
    with Server() as server, plain_page() as plain, chromium() as browser:
        for slowdown in (1, 4):
            baseline = median(
                t["began"] for t in turns(browser, f"{plain.url}/plain.html", slowdown)
            )
            for round_trip in (0, 150, 400):
                with Network(server.url, round_trip) as network:
                    seen = turns(browser, network.url, slowdown)
                ours = median(turn["began"] for turn in seen)
                case = f"{round_trip} ms round trip, CPU ÷{slowdown}"
                figure = f"{ours - baseline:+.1f} ms ({ours:.1f} against {baseline:.1f})"
                report(f"{case}: starts", figure, "within a frame", ours - baseline <= FRAME_MS)
                symbols = sum(turn["symbol"] for turn in seen)
                waits = sum(turn["waiting"] for turn in seen)
                figure = f"symbol in {symbols} of {TAPS}, waiting sign in {waits}"
                if round_trip <= 150:
                    report(f"{case}: edge-on", figure, "symbol in all", symbols == TAPS)
                else:
                    report(f"{case}: edge-on", figure, "never blank", symbols + waits == TAPS)
