"""A theme board while its server comes and goes."""

import pytest
from playwright.sync_api import expect

from matchflip_app.rules.boards.built_in import complete_board
from matchflip_app.rules.boards.links import write_code
from tests.support.theme_player import ThemePlayer, open_theme

FROM_A_MODEL = complete_board(
    "ocean", "easy", "seed", [{"emoji": "🐙"}], {"name": "Coral Court"}, "a/model"
)


def test_with_the_server_gone_boards_are_made_and_replayed_on_the_device(new_page, network):
    page = new_page(offline_cache=True)
    player = ThemePlayer(page, network.url, code=write_code(FROM_A_MODEL))
    expect(player.name).to_have_attribute("data-source", "model")
    player.button("New theme").click()
    player.is_in("landing")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    network.cut()
    page.reload()
    player.create("owls", "Easy").button("New theme").click()
    page.get_by_role("button", name=FROM_A_MODEL["name"]).click()
    expect(player.name).to_have_text(FROM_A_MODEL["name"])
    assert "🐙" in player.peek()


@pytest.mark.parametrize("again", ["Restart", "Play Again", "Play on this device"])
def test_a_board_goes_to_the_device_with_no_server_and_back_with_one(page, server, network, again):
    player = open_theme(page, server, url=network.url)
    if again == "Play Again":
        player.win()
    player.lose_server(server, network)
    player.button(again).click()
    player.is_hosted(on_device=True)
    assert player.peek() == player.symbols

    player.regain_server(network)
    player.button("Restart").click()
    player.is_hosted(on_device=False)
    expect(player.stat("matches")).to_have_text("0/6")
    assert player.peek() == player.symbols


def test_a_board_that_the_device_made_goes_with_its_player_to_the_server(page, server, network):
    player = open_theme(page, server, url=network.url)
    player.lose_server(server, network)
    player.button("New theme").click()
    owls = player.create("owls").peek()
    player.is_hosted(on_device=True)
    player.regain_server(network)
    player.button("Restart").click()
    player.is_hosted(on_device=False)
    assert player.peek() == owls
