from tests.support.player import Player
from tests.support.servers import FileServer


def test_the_address_without_its_last_slash_opens_offline(new_page):
    page = new_page(offline_cache=True)
    with FileServer() as site:
        page.goto(f"{site.url}/")
        page.wait_for_function("() => navigator.serviceWorker.controller")
    tab = page.context.new_page()
    tab.goto(site.url)
    Player(tab).move()
