"""From a tap to its card starting to turn, beside a plain HTML page"""

from statistics import median

from benchmarks.baseline_servers import plain_page
from benchmarks.effort import samples
from benchmarks.playing import centres, chromium, opened, slowed
from benchmarks.report import report
from tests.support.network import Network
from tests.support.pages import set_hidden
from tests.support.servers import FileServer, Server

MOVES = samples(5, 15)
FRAME_MS = 1000 / 60
# For the last turn to end.
PAUSE_MS = 400
# A quick finger.
PRESS_MS = 50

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
      const [symbol, waiting] = [face.textContent !== "", "waiting" in face.dataset];
      resolve({ began, symbol, waiting, quality: document.documentElement.dataset.quality });
    });
  }, { once: true, capture: true });
}); }"""


def click(page, x, y):
    page.mouse.click(x, y, delay=PRESS_MS)


def touch(page, x, y):
    screen = page.context.new_cdp_session(page)
    finger = {"x": x, "y": y}
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    page.wait_for_timeout(PRESS_MS)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    screen.detach()


def move(page, number, cpu_slowdown, by_mouse):
    """Turn two cards, with the page shown and slowed only meanwhile."""
    seen, spots = [], centres(page)
    set_hidden(page, False)
    with slowed(page, cpu_slowdown):
        for place in (2 * number, 2 * number + 1):
            page.wait_for_timeout(PAUSE_MS)
            page.evaluate(WATCH)
            (click if by_mouse else touch)(page, *spots[place % len(spots)])
            seen.append(page.evaluate("turn"))
    page.keyboard.press("r")
    set_hidden(page, True)
    return seen


def compare(game, plain_tab, cpu_slowdown, by_mouse):
    """The pages take turns, since a shared machine's speed drifts by more than a frame's worth."""
    ours, plain = [], []
    for number in range(MOVES):
        ours += move(game, number, cpu_slowdown, by_mouse)
        plain += move(plain_tab, number, cpu_slowdown, by_mouse)
    return ours, median(turn["began"] for turn in plain)


def report_case(case, seen, baseline, round_trip):
    ours = median(turn["began"] for turn in seen)
    figure = f"{ours - baseline:+.1f} ms ({ours:.1f} against {baseline:.1f}), {seen[-1]['quality']}"
    report(f"{case}: starts", figure, "within a frame", ours - baseline <= FRAME_MS)
    symbols = sum(turn["symbol"] for turn in seen)
    waits = sum(turn["waiting"] for turn in seen)
    figure = f"symbol in {symbols} of {len(seen)}, waiting sign in {waits}"
    if round_trip <= 150:
        report(f"{case}: edge-on", figure, "symbol in all", symbols == len(seen))
    else:
        report(f"{case}: edge-on", figure, "never blank", symbols + waits == len(seen))


def main():
    cases = [(0, False), (150, False), (400, False), (150, True)]
    with (
        Server() as server,
        Network(server.url) as network,
        FileServer() as files,
        plain_page() as plain,
        chromium() as browser,
        opened(browser, f"{plain.url}/plain.html") as plain_tab,
    ):
        for slowdown in (1, 4):
            with opened(browser, network.url, cpu_slowdown=slowdown) as game:
                for network.round_trip_ms, by_mouse in cases:
                    seen, baseline = compare(game, plain_tab, slowdown, by_mouse)
                    case = f"{'mouse' if by_mouse else 'touch'}, {network.round_trip_ms} ms"
                    report_case(f"{case}, CPU ÷{slowdown}", seen, baseline, network.round_trip_ms)
            with opened(browser, f"{files.url}/", cpu_slowdown=slowdown) as game:
                seen, baseline = compare(game, plain_tab, slowdown, by_mouse=False)
            report_case(f"touch, on the device, CPU ÷{slowdown}", seen, baseline, round_trip=0)
