import pytest
from playwright.sync_api import expect

from tests.support.llama import MODEL_NAME, llama_server
from tests.support.servers import Server
from tests.support.theme_player import ThemePlayer

pytestmark = [pytest.mark.llama, pytest.mark.timeout(1800)]

A_WHOLE_WAIT_MS = 120_000


def test_a_real_model_makes_a_board_that_is_played_to_the_end(page, tmp_path):
    with (
        llama_server(tmp_path / "llama.log") as address,
        Server(MATCHFLIP_LLM_URL=address) as server,
    ):
        player = ThemePlayer(page, server.url)
        player.order("sea animals", "Easy")
        previews = page.locator("[data-preview]")
        expect(previews.first).to_be_visible(timeout=A_WHOLE_WAIT_MS)
        arrived = set(previews.all_text_contents())
        expect(player.name).to_have_attribute("data-source", "model", timeout=A_WHOLE_WAIT_MS)
        expect(page.get_by_text(f"Made by {MODEL_NAME}")).to_be_visible()
        print(player.name.text_content(), *player.toast.all_text_contents(), sep="\n")
        player.win()
    played = set(player.known.values())
    print(*played)
    assert len(played) == 6
    assert arrived <= played
