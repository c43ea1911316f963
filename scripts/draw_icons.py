"""Draws the app's PNG icons from assets/icons/icon.svg: python -m scripts.draw_icons"""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.chromium import launch_chromium

ICONS = Path(__file__).parents[1] / "assets" / "icons"

with sync_playwright() as playwright:
    browser = launch_chromium(playwright)
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        # Filled to the corners and padded, since each system cuts an icon to a shape of its own.
        drawing = (ICONS / "icon.svg").read_text("utf-8")
        page.set_content(f'<body style="margin:7%;overflow:hidden;background:#0a1130">{drawing}')
        page.screenshot(path=ICONS / f"icon-{size}.png")
