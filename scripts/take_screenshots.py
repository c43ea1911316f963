"""Takes the README's screenshots by playing the game: python -m scripts.take_screenshots"""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from tests.support.chromium import launch_chromium
from tests.support.player import Player
from tests.support.servers import Server
from tests.support.simon_player import SimonPlayer

FOLDER = Path(__file__).parents[1] / "docs" / "screenshots"
PHONE, DESKTOP = (360, 700), (1280, 800)
GAP = 24


def new_page(browser: Browser, size: tuple[int, int]) -> Page:
    # Still orbs are drawn at full quality, even with no graphics card.
    return browser.new_page(viewport={"width": size[0], "height": size[1]}, reduced_motion="reduce")


def picture(page: Page) -> Image.Image:
    page.mouse.move(0, 0)
    page.wait_for_selector("[data-orbs]", state="attached")
    page.wait_for_timeout(1200)
    image = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    page.close()
    return image


def part_played(page: Page, matches: int) -> Page:
    player = Player(page)
    while matches:
        matches -= player.move()
    player.turn(player.places("down")[-2])
    return page


def phones(browser: Browser, url: str) -> list[Image.Image]:
    themes, simon, win, room = (new_page(browser, PHONE) for _ in range(4))
    themes.goto(f"{url}/themes")
    themes.get_by_role("textbox", name="Theme").fill("haunted bakery on the moon")
    themes.get_by_role("button", name="Create board").click()
    pictures = [picture(part_played(themes, 3))]

    player = SimonPlayer(simon, url)
    player.start()
    player.complete(3)
    player.watch()
    pictures.append(picture(simon))

    win.goto(url)
    Player(win).win()
    pictures.append(picture(win))

    room.goto(f"{url}/rooms")
    room.get_by_label("Nickname").fill("Host")
    room.get_by_role("button", name="Create room").click()
    room.wait_for_selector("[data-room-code]")
    return [*pictures, picture(room)]


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with Server(MATCHFLIP_PUBLIC_URL="https://play.example.org") as server, sync_playwright() as p:
        browser = launch_chromium(p)
        desktop = new_page(browser, DESKTOP)
        desktop.goto(server.url)
        picture(part_played(desktop, 3)).save(FOLDER / "desktop.jpg", quality=85)
        pictures = phones(browser, server.url)
    row = Image.new("RGB", (len(pictures) * (PHONE[0] + GAP) - GAP, PHONE[1]), "#1c2340")
    for place, phone in enumerate(pictures):
        row.paste(phone, (place * (PHONE[0] + GAP), 0))
    row.save(FOLDER / "phones.jpg", quality=85)


if __name__ == "__main__":
    main()
