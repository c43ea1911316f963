"""The themes page on a server whose model is the local mock."""

import json
import threading
import urllib.error
import urllib.request
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from matchflip_app.hosting.build import server_site
from tests.support.network import Network
from tests.support.openrouter import (
    KEY,
    LOOK,
    PAIRS,
    OpenRouter,
    by,
    held,
    saying,
    stalling,
    status,
    well,
)
from tests.support.pages import axe_violations, cut_text, misfits, record_frames
from tests.support.servers import Server, wait_until
from tests.support.theme_player import ThemePlayer

MODEL_EMOJI = {pair["emoji"] for pair in PAIRS[0] + PAIRS[1]}
OFFER = "Use the built-in board"


def server_for(service, key=KEY):
    return Server(
        MATCHFLIP_LLM_URL=service.url,
        MATCHFLIP_LLM_KEY=key,
        MATCHFLIP_LLM_MODELS="sea/first:free",
        MATCHFLIP_IMAGE_MODEL="sea/painter",
    )


@pytest.fixture(scope="module")
def hosted():
    with OpenRouter() as service, server_for(service) as server:
        yield service, server


@pytest.fixture
def service(hosted):
    hosted[0].reset()
    return hosted[0]


@pytest.fixture
def url(hosted):
    return hosted[1].url


@pytest.fixture
def theme():
    """One that no other test has cached."""
    return f"the sea {uuid4().int % 10**9}"


@pytest.fixture
def player(page, service, url):
    return ThemePlayer(page, url)


def open_calls(service):
    return len(service.asked(is_open=True))


def pausing(until):
    """Streams a reply up to the end of its first object, and the rest once `until` is set."""

    def answer(call):
        first, brace, rest = call.content().partition("}")
        call.start_stream()
        call.write(b"".join(call.tokens(first + brace)))
        call.think_until(until)
        call.write(b"".join(call.tokens(rest)) + call.ending())
        call.end_stream()

    return answer


def test_pairs_show_as_they_arrive_and_become_the_model_s_board(player, service, theme):
    go = threading.Event()
    service.answer = pausing(go)
    player.order(theme, "Easy")
    previews = player.page.locator("[data-preview]")
    expect(previews).to_have_count(2)
    assert sorted(previews.all_text_contents()) == ["⚓", "🐙"]
    expect(player.page.get_by_text("2 of 6 pairs")).to_be_visible()
    assert axe_violations(player.page) == []

    go.set()
    expect(player.name).to_have_text("Coral Court")
    expect(player.name).to_have_attribute("data-source", "model")
    expect(player.page.get_by_text("Made by sea/first:free")).to_be_visible()
    first = player.peek()
    player.win()
    assert {"⚓", "🐙"} < first < MODEL_EMOJI
    assert len(service.calls) == 3, "Turning cards calls no model."

    player.button("Remix").click()
    player.is_in("playing")
    assert not player.peek() & first
    assert len(service.calls) == 6
    assert player.page.console_errors == []


def test_a_second_player_gets_the_same_board_for_nothing(player, new_page, service, url, theme):
    first = player.create(theme).peek()
    assert ThemePlayer(new_page(), url).create(f" {theme.upper()}").peek() == first
    assert len(service.calls) == 3


def test_cancel_ends_the_requests_and_keeps_the_theme(player, service, theme):
    service.answer = by("kind", pairs=stalling(after=1), look=held(threading.Event()))
    player.order(theme)
    expect(player.page.locator("[data-preview]")).to_have_count(2)
    player.button("Cancel").click()
    player.is_in("landing")
    expect(player.field).to_have_value(theme)
    expect(player.toast).to_contain_text("cancelled")
    wait_until(lambda: not open_calls(service), 10)

    service.answer = well
    player.create(theme)
    expect(player.name).to_have_attribute("data-source", "model")


def test_after_eight_seconds_the_built_in_board_is_offered(page, service, url, theme):
    service.answer = by("kind", pairs=stalling(after=1), look=held(threading.Event()))
    page.clock.install()
    player = ThemePlayer(page, url)
    player.order(theme)
    expect(page.locator("[data-preview]")).to_have_count(2)
    expect(player.button(OFFER)).to_have_count(0)
    page.clock.fast_forward(8000)
    expect(player.button(OFFER)).to_be_visible(timeout=2000)
    assert misfits(page) == axe_violations(page) == []
    player.button(OFFER).click()
    assert {"⚓", "🐙"} < player.peek()
    wait_until(lambda: not open_calls(service), 10)


def test_large_text_is_not_cut_while_a_board_loads(large_text, service, url, theme):
    service.answer = by("kind", pairs=stalling(after=1))
    large_text.clock.install()
    player = ThemePlayer(large_text, url)
    player.order(f"{theme} {'w' * 60}")
    player.is_in("loading")
    large_text.clock.fast_forward(8000)
    expect(player.button(OFFER)).to_be_visible()
    assert cut_text(large_text) == []


@pytest.mark.parametrize("meanwhile", ["still loading", "finished"])
def test_cancel_answers_with_the_server_down_and_holds_when_it_is_back(
    page, hosted, service, theme, meanwhile
):
    go = threading.Event()
    service.answer = pausing(go)
    with Network(hosted[1].url) as network:
        player = ThemePlayer(page, network.url)
        player.order(theme)
        expect(page.locator("[data-preview]")).to_have_count(2)
        if meanwhile == "finished":
            network.silence()
            go.set()
            wait_until(lambda: not open_calls(service), 10)
        network.cut()
        player.button("Cancel").click()
        player.is_in("landing")
        expect(player.toast).to_contain_text("cancelled")
        host_notice = page.locator("[data-host] > *").bounding_box()
        assert player.toast.bounding_box()["y"] > host_notice["y"] + host_notice["height"]
        player.button("Dismiss").click()
        expect(player.toast).to_have_text("")
        player.regain_server(network)
        wait_until(lambda: page.evaluate("true") and not open_calls(service), 10)
        page.reload()
        player.is_hosted(on_device=False)
        expect(player.field).to_have_value(theme)
        player.is_in("landing")


def test_the_built_in_board_is_made_on_the_device_if_the_server_has_gone(
    page, hosted, service, theme
):
    service.answer = held(threading.Event())
    page.clock.install()
    with Network(hosted[1].url) as network:
        player = ThemePlayer(page, network.url)
        player.order(theme, "Easy")
        player.is_in("loading")
        player.lose_server(hosted[1], network)
        page.clock.fast_forward(8000)
        player.button(OFFER).click()
        player.is_hosted(on_device=True)
        assert len(player.peek()) == 6


@pytest.mark.parametrize("way", ["another page", "closing the tab"])
def test_leaving_ends_the_requests(player, service, theme, way):
    service.answer = held(threading.Event())
    player.order(theme)
    wait_until(lambda: open_calls(service) == 3)
    if way == "another page":
        player.button("Menu").click()
        player.page.get_by_role("link", name="Simon").click()
    else:
        player.page.close()
    wait_until(lambda: not open_calls(service), 15)


def test_a_reload_while_loading_still_gives_the_board(player, service, theme):
    go = threading.Event()
    service.answer = pausing(go)
    player.order(theme)
    expect(player.page.locator("[data-preview]")).to_have_count(2)
    player.page.reload()
    expect(player.page.locator("[data-preview]")).to_have_count(2)
    go.set()
    expect(player.name).to_have_text("Coral Court")
    assert len(player.peek()) == 8


def test_a_failing_model_gives_a_built_in_board_and_a_toast(player, service, theme):
    service.answer = status(502)
    player.create(theme)
    expect(player.name).to_have_attribute("data-source", "built-in")
    expect(player.toast).to_contain_text("The model is not answering, so this is a built-in board.")
    assert len(player.peek()) == 8


def test_markup_from_a_player_or_a_model_is_never_run(player, service):
    markup = '<img src=x onerror="window.ran=1">'
    go = threading.Event()

    def marked_up(call):
        if call.kind == "look":
            colours = ["red;background:url(/ran)"] * 2
            return json.dumps({**LOOK, "name": "Fish &amp; 'Chips'", "colors": colours})
        return json.dumps({"pairs": [{**pair, "label": markup} for pair in call.pairs()]})

    service.answer = held(go, saying(marked_up))
    player.order(markup)
    expect(player.page.get_by_text(markup)).to_be_visible()
    go.set()
    expect(player.name).to_have_text("Fish &amp; 'Chips'")
    assert player.peek() < MODEL_EMOJI
    assert "/ran" not in player.page.content()
    assert player.page.evaluate("[window.ran, document.querySelector('img[src=x]')]") == [None] * 2


def test_pictures_join_a_round_in_play_and_give_no_card_away(player, service, url, theme):
    go = threading.Event()
    service.answer = by("kind", picture=held(go))
    player.page.get_by_role("switch", name="Pictures").check()
    player.create(theme, "Easy")
    player.match()
    matched = player.cards("matched")
    expect(matched.locator("img")).to_have_count(0)

    fetched = []
    player.page.on("request", lambda sent: "/pictures/" in sent.url and fetched.append(sent.url))
    go.set()
    wait_until(lambda: player.page.evaluate("true") and len(set(fetched)) == 6)
    expect(matched.locator("[data-face] img")).to_have_count(2)
    drawn = "(all) => Promise.all(all.map((i) => i.decode().then(() => [i.src, i.naturalWidth])))"
    one, twin = matched.locator("[data-face] img").evaluate_all(drawn)
    assert one == twin
    assert one[0].startswith(f"{url}/pictures/")
    assert one[1] == 256
    emoji = player.known[player.places("matched")[0]]
    expect(matched.locator(f'[data-badge="{emoji}"]')).to_have_count(2)
    expect(player.cards("down").locator("img")).to_have_count(0)
    assert not any("/pictures/" in card.inner_html() for card in player.cards("down").all())
    assert misfits(player.page) == []
    player.peek()
    assert len(service.asked(kind="picture")) == len(set(fetched)) == 6


@pytest.mark.parametrize("name", ["0" * 32, "board:1", "%00"])
def test_an_unknown_picture_is_not_found(url, name):
    with pytest.raises(urllib.error.HTTPError, match="404"):
        urllib.request.urlopen(f"{url}/pictures/{name}.webp")


def test_past_its_pool_a_round_asks_the_model_for_two_hints_at_most(player, service, theme):
    go = threading.Event()
    look_is_in = threading.Event()
    service.answer = by("kind", hint=held(go), pairs=held(look_is_in))
    player.order(theme)
    wait_until(lambda: service.asked(kind="look", is_open=False))
    look_is_in.set()
    player.wait_until_ready()
    for line in LOOK["hints"]:
        assert line in player.ask_hint()
    assert not service.asked(kind="hint")

    player.button("Hint").click()
    expect(player.hint).not_to_contain_text(LOOK["hints"][-1])
    expect(player.hint).to_contain_text("row")
    go.set()
    expect(player.hint).to_contain_text("A fresh current")

    service.answer = status(502)
    player.button("Hint").click()
    expect(player.button("No hints left")).to_be_disabled()
    wait_until(lambda: len(service.asked(kind="hint")) == 2)
    player.page.keyboard.press("h")
    player.move()
    assert len(service.asked(kind="hint")) == 2


@pytest.mark.parametrize("key", [KEY, "sk-or-v1-a-wrong-key-that-gets-quoted"])
def test_the_key_is_in_no_frame_response_build_log_or_file(page, service, theme, key):
    frames, responses = record_frames(page), []
    page.on("response", lambda response: responses.append(response))
    service.answer = by("kind", look=status(400, f"Refused for {key}"))
    with server_for(service, key) as server:
        player = ThemePlayer(page, server.url).create(theme)
        expect(player.name).to_have_attribute("data-source", "model" if key == KEY else "built-in")
        seen = [*frames, page.content(), *(str(r.all_headers()) for r in responses)]
        seen += [page.evaluate("JSON.stringify([localStorage, sessionStorage])")]
        server.stop()
        assert server.log.count("refused this site’s key") == (key != KEY)
        files = [*server.folder.rglob("*"), *server_site().glob("build/client/**/*")]
        seen += [file.read_bytes().decode("latin-1") for file in files if file.is_file()]
    assert service.calls[0].headers["authorization"] == f"Bearer {key}"
    assert any(theme in frame for frame in frames)
    assert any("Create board" in text for text in seen[-len(files) :])
    assert not any(key[9:] in text for text in seen)
