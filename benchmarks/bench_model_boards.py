"""Boards from a model, on a mock that takes 1 s to start and then writes 20 tokens a second."""

import json
import threading
import time
import urllib.request
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from statistics import median
from uuid import uuid4

from playwright.sync_api import Page, sync_playwright

from benchmarks.effort import samples
from benchmarks.report import percentile, report, report_ratio
from tests.support.chromium import launch_chromium
from tests.support.openrouter import KEY, LOOK, PAIRS, Call, OpenRouter
from tests.support.servers import Server, wait_until
from tests.support.sockets import CLASSIC, Tab
from tests.support.theme_player import ThemePlayer
from tests.support.views import symbols

START_SECONDS, TOKEN_SECONDS = 1.0, 0.05
BOARDS, MAKERS, TAPS, TURNS = samples(3, 5), 20, 40, samples(1, 3)
THEMES = CLASSIC.replace("classicstate", "themesstate")
# A Medium board with no spares: the least that a single request could be asked for.
WHOLE_BOARD = json.dumps({**LOOK, "pairs": PAIRS[0][:8]}, ensure_ascii=False)

WATCH = """() => {
  const shown = async (selector) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    return Date.now();
  };
  const sent = new Promise((resolve) => addEventListener("submit", resolve, true)).then(Date.now);
  window.moments = Promise.all([sent, shown("[data-preview]"), shown("[data-ready=true]")]);
}"""


class SlowModel:
    def __init__(self) -> None:
        self.pairs_sent: list[float] = []

    def __call__(self, call: Call) -> None:
        started, streams = time.monotonic() + START_SECONDS, call.body.get("stream")
        text = call.content() if streams else WHOLE_BOARD
        tokens = call.tokens(text)
        if not streams:
            call.pause(START_SECONDS + len(tokens) * TOKEN_SECONDS)
            call.send(200, {"choices": [{"message": {"content": text}}]})
            return
        call.start_stream()
        for number, token in enumerate(tokens, 1):
            call.pause(max(0, started + number * TOKEN_SECONDS - time.monotonic()))
            if call.kind == "pairs" and b"}" in token.partition(b'"}, "finish')[0]:
                self.pairs_sent.append(time.time() * 1000)
            call.write(token)
        call.write(call.ending())
        call.end_stream()


def new_theme() -> str:
    return f"the sea {uuid4().int % 10**9}"


def unstreamed_ms(service: OpenRouter) -> float:
    headers = {"Authorization": f"Bearer {KEY}"}
    body = json.dumps({"model": "slow", "messages": [{"role": "user", "content": "A board"}]})
    request = urllib.request.Request(f"{service.url}/chat/completions", body.encode(), headers)
    started = time.perf_counter()
    urllib.request.urlopen(request).read()
    return (time.perf_counter() - started) * 1000


def time_board(page: Page, url: str, model: SlowModel) -> tuple[float, float]:
    """From the first pair's last byte to its preview, and from the click to a playable board."""
    player = ThemePlayer(page, url)
    page.wait_for_selector("[data-orbs]")
    page.evaluate(WATCH)
    model.pairs_sent.clear()
    player.order(new_theme())
    clicked, previewed, playable = page.evaluate("moments")
    assert player.name.get_attribute("data-source") == "model"
    player.button("New theme").click()
    player.is_in("landing")
    return previewed - model.pairs_sent[0], playable - clicked


def time_taps(url: str) -> list[float]:
    """Round trips of a first card in the classic game, at a pace that the server allows."""
    times = []
    with Tab(url) as tab:
        tab.act("open")
        for _ in range(TAPS):
            tab.act("restart")
            time.sleep(0.15)
            started = time.perf_counter()
            assert symbols(tab.act("turn", place=0))[0]
            times.append((time.perf_counter() - started) * 1000)
    return times


def make_boards(url: str, delay: float, stop: threading.Event) -> None:
    time.sleep(delay)
    with Tab(url, THEMES) as tab:
        while not stop.is_set():
            tab.act("create", theme=new_theme(), difficulty="expert")
            tab.wait_for(lambda: tab.view["phase"] == "playing")
            assert tab.view["look"]["model"], tab.view["notice"]


def compare_taps(url: str, service: OpenRouter) -> tuple[list[float], list[float]]:
    """Taps are timed in a process of their own, away from the mock's threads."""
    busy, idle = [], []
    with ProcessPoolExecutor(1, get_context("spawn")) as tapper:
        for _ in range(TURNS):
            wait_until(lambda: not service.asked(is_open=True))
            idle += tapper.submit(time_taps, url).result()
            stop = threading.Event()
            with ThreadPoolExecutor(MAKERS) as makers:
                making = [makers.submit(make_boards, url, n / 10, stop) for n in range(MAKERS)]
                try:
                    wait_until(lambda: len(service.asked(kind="pairs", is_open=True)) >= 2 * MAKERS)
                    busy += tapper.submit(time_taps, url).result()
                finally:
                    stop.set()
            for maker in making:
                maker.result()
    return busy, idle


def main() -> None:
    with (
        OpenRouter() as service,
        Server(
            MATCHFLIP_LLM_URL=service.url, MATCHFLIP_LLM_KEY=KEY, MATCHFLIP_LLM_DAILY_CALLS=10_000
        ) as server,
    ):
        service.answer = model = SlowModel()
        with sync_playwright() as playwright:
            page = launch_chromium(playwright).new_page(viewport={"width": 390, "height": 844})
            previews, boards = zip(
                *(time_board(page, server.url, model) for _ in range(BOARDS)), strict=True
            )
        baseline = unstreamed_ms(service)
        service.calls.clear()
        busy, idle = compare_taps(server.url, service)
    report(
        "first pair shown, after its last byte",
        f"worst {max(previews):.0f} ms, median {median(previews):.0f} ms",
        "at most 200 ms",
        max(previews) <= 200,
    )
    report_ratio("playable, against one unstreamed request", median(boards), baseline, "ms", 0.55)
    what = f"a classic tap while {MAKERS} boards are made"
    report_ratio(f"{what}, median", median(busy), median(idle), "ms", at_most=1.25)
    report_ratio(f"{what}, p95", percentile(busy, 0.95), percentile(idle, 0.95), "ms")
