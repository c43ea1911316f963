"""Every pack's back, as the browser paints it."""

import io

from PIL import Image, ImageChops, ImageStat

from matchflip_app.rules.boards.packs import BY_KEY
from tests.support.theme_player import ThemePlayer

SIDE, ACROSS = 64, 20
# What WCAG asks of a picture that must be made out.
LEAST_CONTRAST = 3
LAY_OUT = """([backs, side, across]) => {
  const card = document.querySelector("[data-card]"), sheet = document.createElement("div");
  const scale = side / card.offsetWidth, size = parseFloat(getComputedStyle(card).fontSize);
  sheet.style = `position: fixed; inset: 0; z-index: 99; background: #000; display: grid;
    grid: auto-flow ${side}px / repeat(${across}, ${side}px); font-size: ${size * scale}px`;
  for (const [emoji, from, to] of backs) {
    const tile = sheet.appendChild(document.createElement("div"));
    tile.style = `position: relative; --color-back-from: ${from}; --color-back-to: ${to}`;
    tile.append(card.querySelector(emoji ? ".card-back" : ".card-face").cloneNode(true));
    tile.firstChild.style.transform = "none";
    if (emoji) tile.firstChild.firstChild.textContent = emoji;
  }
  card.closest("[data-themed]").append(sheet);
}"""


def lightness(image, mask=None):
    channels = [(mean / 255) ** 2.2 for mean in ImageStat.Stat(image, mask).mean]
    return 0.05 + sum(map(float.__mul__, channels, (0.2126, 0.7152, 0.0722)))


def tiles(page, count):
    sheet = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    corners = [(at % ACROSS * SIDE, at // ACROSS * SIDE) for at in range(count)]
    return [sheet.crop((x, y, x + SIDE, y + SIDE)) for x, y in corners]


def test_each_pack_s_emblem_stands_out_from_its_colour_and_its_back_from_a_face(new_page, server):
    backs = [[pack.back, *pack.colours] for pack in BY_KEY.values()]
    page = new_page((SIDE * ACROSS, SIDE * (len(backs) // ACROSS + 1)))
    ThemePlayer(page, server.url).create("ocean")
    page.evaluate(LAY_OUT, [[*backs, ["", "", ""]], SIDE, ACROSS])
    *painted, face = tiles(page, len(backs) + 1)
    page.add_style_tag(content=".card-back > span { opacity: 0 }")
    weak = {}
    for key, back, ground in zip(BY_KEY, painted, tiles(page, len(backs)), strict=True):
        emblem = ImageChops.difference(back, ground).convert("L").point(lambda by: 255 * (by > 8))
        assert ImageStat.Stat(emblem).mean[0] > 255 / 50, f"{key} has no emblem to speak of"
        contrasts = (
            lightness(back, emblem) / lightness(ground, emblem),
            lightness(face) / lightness(back),
        )
        if min(contrasts) < LEAST_CONTRAST:
            weak[key] = contrasts
    assert weak == {}
