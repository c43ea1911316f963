"""Simon: how far each flash starts from its schedule, at a 300 ms round trip."""

from playwright.sync_api import sync_playwright

from benchmarks.report import percentile, report
from matchflip_app.rules.games.simon import gap_ms
from tests.support.chromium import launch_chromium
from tests.support.network import Network
from tests.support.servers import Server
from tests.support.simon_player import SimonPlayer

ROUND_TRIP_MS = 300
LEVELS = 8
MOST_MS = 30


def deviations(simon: SimonPlayer, level: int) -> list[float]:
    """A level's schedule runs from its first flash."""
    first, *others = [light["at"] for light in simon.lights(on=True, level=level)]
    return [abs(at - first - step * gap_ms(level)) for step, at in enumerate(others, 1)]


def main() -> None:
    with (
        Server() as server,
        Network(server.url, ROUND_TRIP_MS) as network,
        sync_playwright() as playwright,
    ):
        page = launch_chromium(playwright).new_page(viewport={"width": 390, "height": 844})
        simon = SimonPlayer(page, network.url, "keys")
        page.wait_for_selector("[data-orbs]")
        simon.start()
        simon.complete(LEVELS)
        found = [ms for level in range(2, LEVELS + 1) for ms in deviations(simon, level)]
    worst = max(found)
    report(
        f"{len(found)} flashes, with the orbs running",
        f"worst {worst:.1f} ms, median {percentile(found, 0.5):.1f} ms",
        f"at most {MOST_MS} ms",
        worst <= MOST_MS,
    )
