"""Bytes of a first visit, beside a bare Reflex page"""

from benchmarks.baseline_servers import CounterServer
from benchmarks.playing import chromium
from benchmarks.report import report, report_ratio
from tests.support.pages import NOTE_PLAYABLE
from tests.support.servers import Server

WHOLE_VISIT_KB = 400

# Compressed bodies. A file counts as early if its download had begun by then.
KILOBYTES = """(until) => performance.getEntries()
  .filter((file) => file.encodedBodySize && file.startTime < (until ?? Infinity))
  .reduce((sum, file) => sum + file.encodedBodySize, 0) / 1000"""


def main():
    with Server() as server, CounterServer() as counter, chromium() as browser:
        bare = browser.new_page()
        # Its backend's address is baked in, and nothing is there.
        bare.route_web_socket("**", lambda socket: None)
        bare.goto(counter.url, wait_until="networkidle")
        baseline = bare.evaluate(KILOBYTES)

        page = browser.new_page(service_workers="block")
        page.add_init_script(NOTE_PLAYABLE)
        responses = []
        page.context.on("response", lambda response: responses.append(response))
        page.goto(server.url)
        page.wait_for_selector("[data-orbs]", state="attached")
        page.wait_for_load_state("networkidle")
        early = page.evaluate(KILOBYTES, page.evaluate("playableAt"))
        lengths = {r.url: int(r.header_value("content-length") or 0) for r in responses}
        whole = sum(lengths.values()) / 1000
        report_ratio("before the board can be played", early, baseline, "KB", at_most=1.3)
        target = f"at most {WHOLE_VISIT_KB} KB"
        report("with orbs and font", f"{whole:.0f} KB", target, whole <= WHOLE_VISIT_KB)
