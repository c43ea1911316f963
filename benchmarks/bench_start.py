"""On a slow phone, when the board takes taps beside when it shows"""

from statistics import median

from benchmarks.effort import samples
from benchmarks.playing import chromium, slowed
from benchmarks.report import report_ratio
from tests.support.network import Network
from tests.support.pages import NOTE_PLAYABLE
from tests.support.servers import Server

ROUND_TRIP_MS, CPU_SLOWDOWN, PROFILES = 150, 4, samples(2, 7)
SHOWN = "performance.getEntriesByName('first-contentful-paint')[0].startTime"


def visit(context, url):
    """In a new tab: when the board showed, and when it took taps."""
    page = context.new_page()
    page.add_init_script(NOTE_PLAYABLE)
    with slowed(page, CPU_SLOWDOWN):
        page.goto(url, wait_until="commit")
        page.wait_for_function("() => window.playableAt", polling=500)
    times = page.evaluate(f"[{SHOWN}, playableAt]")
    page.evaluate("async () => void (await navigator.serviceWorker.ready)")
    page.close()
    return times


def main():
    visits = {"a first visit": [], "a second visit": []}
    with Server() as server, Network(server.url, ROUND_TRIP_MS) as network, chromium() as browser:
        for _ in range(PROFILES):
            with browser.new_context(viewport={"width": 390, "height": 844}) as context:
                for times in visits.values():
                    times.append(visit(context, network.url))
    for what, times in visits.items():
        shown, playable = map(median, zip(*times, strict=True))
        report_ratio(what, playable, shown, "ms", at_most=2)
