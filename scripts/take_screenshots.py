"""Plays through the product and takes its pictures: python -m scripts.take_screenshots

One sheet gets every page and dialog at five sizes. A whole run also renews the README's pictures.
"""

import argparse
import io
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import Page, ViewportSize, sync_playwright

from scripts.tour import TOURS
from tests.support.chromium import launch_chromium
from tests.support.languages import turn_to
from tests.support.pages import finish_animations
from tests.support.servers import Server

ROOT = Path(__file__).parents[1]
SHEET = ROOT / ".cache" / "screenshots.png"
FOLDER = ROOT / "docs" / "screenshots"

Size = tuple[int, int]
SIZES = [(360, 640), (390, 844), (844, 390), (820, 1180), (1440, 900)]
PHONE, DESKTOP = SIZES[1], SIZES[-1]
# Each of the README's pictures, as its stops side by side.
FOR_THE_README = {
    "desktop.jpg": (DESKTOP, ["In play"]),
    "phones.jpg": (PHONE, ["A hint", "Win", "Match", "Calendar", "Simon, over"]),
}
GAP, CAPTION, TALLEST, GROUND = 24, 40, 660, "#1c2340"

ORBS_DRAWN = """async () => {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}"""


def show(page: Page, size: Size, language: str) -> None:
    page.set_viewport_size({"width": size[0], "height": size[1]})
    turn_to(page, language)


def picture(page: Page, size: Size, language: str) -> Image.Image:
    show(page, size, language)
    page.wait_for_selector("[data-orbs]", state="attached")
    page.evaluate(ORBS_DRAWN)
    finish_animations(page)
    return Image.open(io.BytesIO(page.screenshot(type="jpeg", quality=95)))


def stops(tours: list[str], size: Size) -> Iterator[tuple[str, Page]]:
    with Server() as site, sync_playwright() as playwright:
        browser = launch_chromium(playwright)

        def new_page() -> Page:
            # Still orbs are drawn at full quality, even with no graphics card.
            viewport = ViewportSize(width=size[0], height=size[1])
            return browser.new_page(viewport=viewport, has_touch=True, reduced_motion="reduce")

        for tour in TOURS:
            if tour.__name__ in tours:
                yield from tour(new_page, site)
            for context in browser.contexts:
                context.close()


def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    width = sum(one.width + GAP for one in pictures) - GAP
    row, left = Image.new("RGB", (width, max(one.height for one in pictures)), GROUND), 0
    for one in pictures:
        row.paste(one, (left, 0))
        left += one.width + GAP
    return row


def shrunk(image: Image.Image) -> Image.Image:
    scale = min(1, TALLEST / image.height, TALLEST / min(image.size) * 0.8)
    return image.resize((round(image.width * scale), round(image.height * scale)))


def sheet(rows: dict[str, Image.Image]) -> Image.Image:
    width = max(row.width for row in rows.values())
    image = Image.new("RGB", (width, len(rows) * (CAPTION + TALLEST)), GROUND)
    for place, (name, row) in enumerate(rows.items()):
        top = place * (CAPTION + TALLEST)
        ImageDraw.Draw(image).text((4, top + 8), name, font=ImageFont.load_default(24))
        image.paste(row, (0, top + CAPTION))
    return image


def main() -> None:
    names = [tour.__name__ for tour in TOURS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tours", nargs="+", choices=names, default=names)
    parser.add_argument("--languages", nargs="+", default=["en"], metavar="TAG")
    parser.add_argument(
        "--sizes", nargs="+", default=SIZES, metavar="320x568",
        type=lambda text: tuple(map(int, text.split("x"))),
    )  # fmt: skip
    asked = parser.parse_args()
    is_whole = asked == parser.parse_args([])
    views, rows, kept = list(product(asked.sizes, asked.languages)), {}, {}
    try:
        for name, page in stops(asked.tours, asked.sizes[0]):
            pictures = {view: picture(page, *view) for view in views}
            rows[name] = side_by_side([shrunk(one) for one in pictures.values()])
            kept |= {(name, size): pictures[size, "en"] for size in (PHONE, DESKTOP) if is_whole}
            # The tour reads English, and goes on at the first size.
            show(page, asked.sizes[0], "en")
    finally:
        if rows:
            sheet(rows).save(SHEET, compress_level=1)
            print(f"{len(rows)} pages and dialogs are in {SHEET}")
    for file, (size, shown) in FOR_THE_README.items() if is_whole else ():
        side_by_side([kept[name, size] for name in shown]).save(FOLDER / file, quality=85)


if __name__ == "__main__":
    main()
