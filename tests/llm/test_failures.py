"""Whatever the service does, the player gets a whole board, and hears why if it is built in."""

import json
import logging
import threading
from dataclasses import replace
from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from matchflip_app.llm.errors import Cause
from tests.support.model_client import SPEC, board_of, emoji_of, in_a_loop, open_client, until
from tests.support.openrouter import (
    KEY,
    LOOK,
    PAIRS,
    OpenRouter,
    by,
    held,
    keeping_alive,
    saying,
    status,
    well,
)
from tests.support.services import free_port
from tests.support.views import english

QUICK = {"silence": 1.5, "loading": 1.5}


def ok_with(body):
    return lambda call: call.send(200, body)


def streaming(make_bytes):
    def answer(call):
        call.start_stream()
        call.write(make_bytes(call))
        call.end_stream()

    return answer


def error_in_mid_stream(call):
    error = {"code": "server_error", "message": "The provider disconnected."}
    return call.event({"content": '{"pa'}) + call.event({"content": ""}, "error", error=error)


def endless(make_bytes):
    def answer(call):
        call.start_stream()
        while True:
            call.write(make_bytes(call))
            call.pause(0)

    return answer


def pairs_of(*pairs):
    return saying(json.dumps({"pairs": pairs}, ensure_ascii=False))


# How a model fails, what the player is told, and how often one request tries that model.
FAILURES = {
    "400": (status(400), Cause.BAD_REQUEST, 2),
    "403": (status(403), Cause.FORBIDDEN, 1),
    "404": (status(404), Cause.GONE, 1),
    "408": (status(408), Cause.DOWN, 2),
    "429": (status(429), Cause.LIMITED, 1),
    "429 with Retry-After": (status(429, retry_after=7), Cause.LIMITED, 1),
    "500 in HTML": (lambda call: call.send(500, b"<h1>Oops</h1>"), Cause.DOWN, 2),
    "502": (status(502), Cause.DOWN, 2),
    "503": (status(503), Cause.DOWN, 2),
    "503 with Retry-After": (status(503, retry_after=7), Cause.DOWN, 1),
    "504": (status(504), Cause.DOWN, 2),
    "200 with a number's error": (ok_with({"error": {"code": 429}}), Cause.LIMITED, 1),
    "200 with a word's error": (ok_with({"error": {"code": "overloaded"}}), Cause.DOWN, 2),
    "200 with no choices": (ok_with({"choices": None}), Cause.EMPTY, 2),
    "200 in HTML": (ok_with(b"<h1>Sign in to the Wi-Fi</h1>"), Cause.EMPTY, 2),
    "error in mid-stream": (streaming(error_in_mid_stream), Cause.DOWN, 2),
    "empty content": (saying(""), Cause.EMPTY, 2),
    "all spent on reasoning": (
        streaming(lambda call: call.event({"reasoning": "Hmm."}) + call.ending("length")),
        Cause.EMPTY,
        2,
    ),
    "prose alone": (saying("I would rather not."), Cause.UNUSABLE, 2),
    "endless keep-alives": (keeping_alive, Cause.SILENT, 1),
    "no headers ever": (held(threading.Event()), Cause.SILENT, 1),
    "hanging up": (
        lambda call: setattr(call.handler, "close_connection", True),
        Cause.UNREACHABLE,
        2,
    ),
    "past 256 KB": (endless(lambda call: call.event({"content": "la" * 2000})), Cause.TOO_LONG, 1),
    "an endless line": (endless(lambda call: b"data: " + b"x" * 9000), Cause.TOO_LONG, 1),
}


@pytest.mark.parametrize(("answer", "cause", "tries"), FAILURES.values(), ids=FAILURES)
@in_a_loop
async def test_a_failing_model_gives_way_and_the_last_one_to_the_generator(
    service, client_with, answer, cause, tries
):
    timeouts = QUICK if cause is Cause.SILENT else None
    service.answer = answer
    async with client_with(models=["only"], parallel=False, timeouts=timeouts) as client:
        made = await board_of(client)
        await until(lambda: not service.asked(is_open=True))
    assert made.board["model"] == ""
    assert made.notice == f"{cause.value}, so this is a built-in board."
    assert len(service.calls) == tries

    service.answer = by("model", first=answer)
    async with client_with(timeouts=timeouts) as client:
        made = await board_of(client)
    assert (made.board["model"], made.notice) == ("second", "")


def test_a_player_is_told_of_every_cause_in_the_words_that_the_host_is():
    assert [english(cause.message) for cause in Cause] == [cause.value for cause in Cause]


@pytest.mark.parametrize(("code", "cause"), [(401, Cause.BAD_KEY), (402, Cause.NO_CREDIT)])
@pytest.mark.parametrize("in_a_200", [False, True])
@in_a_loop
async def test_a_bad_key_or_no_credit_stops_the_chain_and_is_logged_once(
    service, client_with, caplog, code, cause, in_a_200
):
    service.answer = ok_with({"error": {"code": code}}) if in_a_200 else status(code)
    async with client_with() as client:
        boards = [await board_of(client) for _ in range(3)]
    assert {made.notice for made in boards} == {f"{cause.value}, so this is a built-in board."}
    assert len(service.asked(model="first")) == len(service.calls) <= 3
    assert caplog.text.count(cause.value) == 1


@in_a_loop
async def test_a_service_that_is_not_there_gives_a_built_in_board(tmp_path):
    url = f"http://127.0.0.1:{free_port()}/v1"
    async with open_client(url, tmp_path / "store.sqlite3", models=[]) as client:
        assert (await board_of(client)).notice.startswith(Cause.UNREACHABLE.value)


@pytest.mark.parametrize("code", [400, 401, 404, 429, 502, 200])
@in_a_loop
async def test_a_key_that_the_service_quotes_reaches_no_log_or_player(
    service, client_with, caplog, code
):
    caplog.set_level(logging.DEBUG)
    quoted = f"Refused: Bearer {KEY}, also known as {KEY[:12]}***{KEY[-4:]}"
    service.answer = lambda call: call.send(code, {"error": {"code": code, "message": quoted}})
    async with client_with() as client:
        told = repr(await board_of(client)) + repr(client.service.endpoint)
    assert "Refused" in caplog.text
    assert "Refused" not in told
    assert not any(part in caplog.text + told for part in (KEY[:12], KEY[-8:], f"*{KEY[-4:]}"))


@in_a_loop
async def test_a_server_without_a_key_is_not_sent_the_one_for_openai(
    service, client_with, monkeypatch
):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-for-something-else")
    async with client_with(key="") as client:
        await board_of(client)
    assert {call.headers["authorization"] for call in service.calls} == {"Bearer none"}


@in_a_loop
async def test_a_server_that_does_not_stream_is_still_understood(service, client_with):
    def at_once(call):
        reply = {"choices": [{"message": {"content": call.content()}}]}
        call.send(200, b"\n \n" + json.dumps(reply, indent=2).encode())

    service.answer = at_once
    async with client_with() as client:
        made = await board_of(client)
    assert (made.board["name"], made.notice) == ("Coral Court", "")


@pytest.mark.parametrize(
    "wrapping",
    [
        "```json\n%s\n```",
        'Sure! Here\'s a "board" {with love:\n%s\nEnjoy :-}',
        '<think>{"name": "Draft"} {"emoji": "🐍", "label": "Snake"}</think>\n%s',
    ],
)
@in_a_loop
async def test_fences_prose_and_reasoning_cost_no_pair(service, client_with, wrapping):
    service.answer = saying(lambda call: wrapping % call.content())
    async with client_with() as client:
        made = await board_of(client)
    assert (made.board["name"], made.notice, len(service.calls)) == ("Coral Court", "", 3)
    assert all(pair in PAIRS[0] + PAIRS[1] for pair in made.board["pairs"])


@in_a_loop
async def test_repeated_invalid_and_look_alike_emoji_are_dropped(service, client_with):
    good = ["🐙", "❤️", "🌙", "☃️", "🕐"]
    bad = [
        "🐙",
        "❤",
        "💙",
        "🌛",
        "⛄",
        "🕑",
        "🇫🇷",
        "👍🏽",
        "🫠",
        "🖕",
        "🐢🦀",
        "A",
        "",
        7,
        None,
        ["🐢"],
    ]
    pairs = [{"emoji": emoji, "label": f"Thing {at}"} for at, emoji in enumerate(good + bad)]
    service.answer = pairs_of(*pairs)
    async with client_with(parallel=False) as client:
        made = await board_of(client)
    assert emoji_of(p for p in made.board["pairs"] if p["label"].startswith("Thing")) == good
    assert made.notice.endswith("so 3 pairs are ready-made ones.")


@in_a_loop
async def test_too_few_pairs_get_a_second_try_that_is_told_what_is_taken(service, client_with):
    def few_at_first(call):
        return well(call) if len(service.calls) > 1 else pairs_of(*PAIRS[0][:3])(call)

    service.answer = few_at_first
    async with client_with(parallel=False) as client:
        made = await board_of(client)
    first, second = service.calls
    assert (made.board["pairs"], made.notice) == (PAIRS[0][:8], "")
    assert second.model == "first"
    assert second.body["max_tokens"] > 2 * first.body["max_tokens"]
    assert "Do not use: 🐙 🦀 🐢" in second.prompt


@in_a_loop
async def test_a_model_that_stays_short_is_topped_up(service, client_with):
    service.answer = by("kind", pairs=lambda call: pairs_of(call.pairs()[0])(call))
    async with client_with() as client:
        made = await board_of(client)
    assert made.notice == "The model came up short, so 4 pairs are ready-made ones."
    assert (made.board["name"], made.board["model"]) == ("Coral Court", "first")


@pytest.mark.parametrize(
    "markup",
    ["<img src=x onerror=alert(1)>", "[a](javascript:alert(1))", "red;}</style>", "{{7*7}}"],
)
@in_a_loop
async def test_markup_in_every_field_reaches_no_board(service, client_with, markup):
    def marked_up(call):
        pairs = [{"emoji": markup, "label": "Crab"}]
        pairs += [{**pair, "label": markup, "picture": markup} for pair in call.pairs()]
        look = {"name": markup, "colors": [markup] * 2, "back": markup, "hints": [markup] * 6}
        content = json.dumps({**look, "pairs": pairs})
        return call.event({"content": content}, model=markup)

    service.answer = streaming(marked_up)
    async with client_with(parallel=False) as client:
        made = await board_of(client)
    assert emoji_of(made.board["pairs"]) == emoji_of(PAIRS[0][:8])
    assert markup not in repr(made)


@in_a_loop
async def test_the_prompt_s_own_dots_are_no_name_and_no_hint(service, client_with):
    service.answer = by("kind", look=saying('{"name": "...", "hints": ["..."]}'))
    async with client_with() as client:
        board = (await board_of(client)).board
    assert "..." not in [board["name"], *board["hints"]]


@in_a_loop
async def test_pairs_ahead_of_an_overlong_tail_are_kept(service, client_with):
    def rambling(call):
        call.start_stream()
        call.write(call.event({"content": json.dumps(PAIRS[0][:5])}))
        call.write(call.event({"content": '{"emoji" {' * 1000 + "}" * 1000}) * 30)

    service.answer = rambling
    async with client_with(models=["only"], parallel=False) as client:
        made = await board_of(client)
    assert made.board["pairs"][:5] == PAIRS[0][:5]
    assert made.notice.startswith(Cause.TOO_LONG.value)


@pytest.fixture(scope="module")
def shared_service(tmp_path_factory):
    with OpenRouter() as service:
        yield service, tmp_path_factory.mktemp("cuts")


@settings(max_examples=40)
@given(share=st.integers(0, 10_000), cleanly=st.booleans())
def test_a_stream_cut_at_any_byte_keeps_exactly_its_complete_pairs(shared_service, share, cleanly):
    service, folder = shared_service
    complete = []

    def cut(call):
        text = call.content()
        tokens = call.tokens(text, length=9)
        whole = b"".join(tokens)
        sent = whole[: len(whole) * share // 10_000]
        # An event counts once its line has ended, or the stream has.
        heard = text[: 9 * (sent + b"\n" * cleanly).count(b"null}]}\n")]
        complete.append([p for p in call.pairs() if json.dumps(p, ensure_ascii=False) in heard])
        call.start_stream()
        call.write(sent)
        if cleanly:
            call.end_stream()

    @in_a_loop
    async def play():
        async with open_client(service.url, folder / "store", parallel=False) as client:
            return await board_of(client, replace(SPEC, theme=uuid4().hex))

    service.reset()
    service.answer = lambda call: (status(404) if complete else cut)(call)
    made = play()
    kept = complete[0][: SPEC.pairs]
    assert made.board["pairs"][: len(kept)] == kept
    assert bool(made.board["model"]) == bool(kept)
    assert bool(made.notice) == (len(kept) < SPEC.pairs)
    assert not kept or made.board["name"] == LOOK["name"]
