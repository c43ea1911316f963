"""A tab's order for a board, on a running server."""

from matchflip_app.states.themes import ThemesState
from tests.support.bare_server import BareServer
from tests.support.openrouter import KEY, OpenRouter, saying
from tests.support.sockets import Tab
from tests.support.views import english

THEMES = ThemesState.get_full_name()


def test_a_tab_that_reconnects_at_once_still_gets_its_board():
    with (
        OpenRouter() as model,
        BareServer(MATCHFLIP_LLM_URL=model.url, MATCHFLIP_LLM_KEY=KEY) as site,
    ):
        # Slow enough for the first socket to be missed while pairs are still coming.
        model.answer = saying(lambda call: call.content(), pace=0.05)
        with Tab(site.url, THEMES) as first:
            first.act("create", theme="Ocean")
            first.wait_for(lambda: first.view.get("arrived"))
        with Tab(site.url, THEMES, first.token) as again:
            again.act("open")
            again.wait_for(lambda: again.view.get("look"))
            assert english(again.view["look"]["name"]) == "Coral Court"


def test_a_server_takes_the_generator_s_tables_from_its_build():
    cannot_make = "from matchflip_app import word_tables; del word_tables.make_tables"
    with BareServer(cannot_make) as site, Tab(site.url, THEMES) as tab:
        tab.act("create", theme="Peppa Pig")
        tab.wait_for(lambda: tab.view.get("look"))
        assert english(tab.view["look"]["name"]) == "Peppa Pig"
        assert "Traceback" not in site.log
