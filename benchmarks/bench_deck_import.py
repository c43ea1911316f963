"""Importing: the wait for a list's preview, its longest frame, and the wait for a refusal."""

import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from benchmarks.effort import samples
from benchmarks.playing import SETTLING_MS, chromium
from benchmarks.report import report, report_ratio
from tests.support import list_files
from tests.support.servers import Server

RUNS = samples(1, 3)
# Less than anyone takes to find a file.
CHOOSING_MS = 1000
MOST_MS, MOST_RATIO, MOST_FRAME_MS, MOST_REFUSAL_MS = 1000, 12, 200, 2000

# From the choice of a file to the frame after its preview or its refusal.
WATCH = """() => {
  window.measured = new Promise((resolve) => addEventListener("change", () => {
    const start = performance.now();
    let [last, longest, progress, isDone] = [start, 0, false, false];
    requestAnimationFrame(function look() {
      const now = performance.now();
      [last, longest] = [now, Math.max(longest, now - last)];
      if (isDone) return resolve({ ms: now - start, longest, progress });
      progress ||= document.querySelector("[role=progressbar]") !== null;
      isDone = document.querySelector("[data-import], [data-import-problem]") !== null;
      requestAnimationFrame(look);
    });
  }, { once: true, capture: true }));
}"""


def lists(count: int) -> dict[str, bytes]:
    pairs = [(f"la palabra número {n}", f"the word number {n}") for n in range(count)]
    return {
        "list.csv": "\r\n".join(map(",".join, pairs)).encode(),
        "list.xlsx": list_files.workbook({"Words": pairs}),
        "list.apkg": list_files.anki([("Words", f"<b>{a}</b>", f"{b}&nbsp;") for a, b in pairs]),
    }


def measure(browser: Browser, url: str, files: list[Path], is_chosen: bool = False) -> list[dict]:
    """Each file in turn, in a new profile that has yet to download any reader.

    A file comes unannounced, unless it `is_chosen` after a tap.
    """
    with browser.new_context(
        viewport={"width": 390, "height": 844}, service_workers="block"
    ) as new:
        page = new.new_page()
        page.goto(f"{url}/decks")
        page.wait_for_selector("[data-orbs]", state="attached")
        page.wait_for_timeout(SETTLING_MS / 3)
        if is_chosen:
            with page.expect_file_chooser():
                page.get_by_label("Import a file").click()
            page.wait_for_timeout(CHOOSING_MS)
        results = []
        for file in files:
            page.evaluate(WATCH)
            page.get_by_label("Import a file").set_input_files(file)
            results.append(page.evaluate("window.measured"))
        return results


def report_previews(browser: Browser, url: str, folder: Path) -> None:
    short, long = lists(500), lists(5000)
    for name in short:
        (folder / name).write_bytes(short[name])
        chosen = median(measure(browser, url, [folder / name], True)[0]["ms"] for _ in range(RUNS))
        runs = []
        for data in (short[name], long[name]):
            (folder / name).write_bytes(data)
            runs.append([measure(browser, url, [folder / name])[0] for _ in range(RUNS)])
        few, many = (median(run["ms"] for run in some) for some in runs)
        frame = median(run["longest"] for run in runs[1])
        shown = all(run["progress"] for run in runs[1])
        for how, ms in (("chosen", chosen), ("unannounced", few)):
            target = f"at most {MOST_MS} ms"
            report(f"{name}, 500 pairs, {how}", f"{ms:,.0f} ms", target, ms <= MOST_MS)
        report_ratio(f"{name}, 5,000 against 500", many, few, "ms", at_most=MOST_RATIO)
        report(
            f"{name}, longest frame of 5,000",
            f"{frame:,.0f} ms, progress {'shown' if shown else 'not shown'}",
            f"at most {MOST_FRAME_MS} ms",
            frame <= MOST_FRAME_MS and shown,
        )


def report_refusals(browser: Browser, url: str, folder: Path) -> None:
    refused = list_files.refused_files()
    for name, (data, _) in refused.items():
        (folder / name).write_bytes(data)
    with (folder / "huge.csv").open("wb") as huge:
        huge.truncate(101 * 2**20)
    names = [*refused, "huge.csv"]
    results = measure(browser, url, [folder / name for name in names])
    worst, name = max((result["ms"], name) for result, name in zip(results, names, strict=True))
    report(
        f"slowest of {len(names)} refusals",
        f"{worst:,.0f} ms ({name})",
        f"at most {MOST_REFUSAL_MS} ms",
        worst <= MOST_REFUSAL_MS,
    )


def main() -> None:
    with Server() as server, chromium() as browser, tempfile.TemporaryDirectory() as folder:
        report_previews(browser, server.url, Path(folder))
        report_refusals(browser, server.url, Path(folder))
