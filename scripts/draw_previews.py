"""Draws the pictures that chat apps show for short links: python -m scripts.draw_previews"""

import base64
from pathlib import Path

from playwright.sync_api import sync_playwright

from matchflip_app.bridge.packages import FONT
from tests.support.chromium import launch_chromium
from tests.support.npm import npm_package

PREVIEWS = Path(__file__).parents[1] / "assets" / "previews"
# Each card's look and face. Some apps cut the picture to the square in its middle.
CARDS = {
    "race": [("back", "?"), ("face", "🦊"), ("found", "🏆"), ("face", "🦊"), ("back", "?")],
    "deck": [("back", "?"), ("face", "A"), ("found", "🍎"), ("face", "a"), ("back", "?")],
}
STYLE = """
body { margin: 0; height: 630px; overflow: hidden; font-family: Outfit, sans-serif; color: #f1f5ff;
  background: radial-gradient(760px 480px at 50% 40%, #254ec899, transparent 75%),
    linear-gradient(#0a1235, #050816) }
h1 { position: absolute; inset: auto 0 52px; margin: 0; text-align: center;
  font-size: 104px; font-weight: 800; letter-spacing: -3px }
div { position: absolute; top: 84px; left: 485px; width: 230px; height: 270px; display: grid;
  place-items: center; border-radius: 46px; font-size: 136px; font-weight: 700;
  box-shadow: inset 0 -12px 0 #0a0a3c33, 0 24px 60px #0009; transform-origin: 50% 1250px;
  rotate: calc(var(--at) * 10deg); z-index: calc(4 - var(--at) * var(--at)) }
.back { background: linear-gradient(140deg, #3b82f6, #4f46e5) }
.face { background: linear-gradient(140deg, #fff, #d6e4ff); color: #0b1330 }
.found { background: linear-gradient(140deg, #86efac, #10c981) }
"""

font = (npm_package(FONT) / "files/outfit-latin-wght-normal.woff2").read_bytes()
source = f"url(data:font/woff2;base64,{base64.b64encode(font).decode()})"
face = f"@font-face {{ font-family: Outfit; font-weight: 100 900; src: {source} }}"

with sync_playwright() as playwright:
    page = launch_chromium(playwright).new_page(viewport={"width": 1200, "height": 630})
    for name, cards in CARDS.items():
        fan = "".join(
            f'<div class="{look}" style="--at: {at}">{sign}</div>'
            for at, (look, sign) in enumerate(cards, -2)
        )
        page.set_content(f"<style>{face}{STYLE}</style>{fan}<h1>Match Flip</h1>")
        page.evaluate("document.fonts.ready")
        page.screenshot(path=PREVIEWS / f"{name}.jpg", quality=85)
