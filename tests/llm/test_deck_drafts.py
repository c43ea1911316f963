import asyncio
import json

import pytest

from matchflip_app.llm.errors import Cause, ModelError
from matchflip_app.rules.decks.incoming import check_deck
from tests.support.model_client import VISITOR, in_a_loop, until
from tests.support.openrouter import by, keeping_alive, saying, status
from tests.support.topics import CAPITALS, REPLY

TOPIC = "capitals of South America"


def texts(deck):
    return [tuple(side["text"] for side in pair["sides"]) for pair in deck["pairs"]]


async def cause_of(client):
    with pytest.raises(ModelError) as raised:
        await client.deck(TOPIC, VISITOR)
    return raised.value.cause


@in_a_loop
async def test_a_topic_gives_a_deck_that_names_its_model(service, client_with):
    service.answer = by("model", first=status(404), second=saying(f"```json\n{REPLY}\n```"))
    async with client_with() as client:
        deck = await client.deck(TOPIC, VISITOR)
    assert check_deck(deck) == deck
    assert (deck["name"], deck["model"], deck["languages"]) == ("Capitals", "second", ["en", "es"])
    assert texts(deck) == CAPITALS
    assert json.dumps(TOPIC) in service.calls[0].prompt


@in_a_loop
async def test_only_whole_and_new_pairs_of_a_sloppy_reply_are_kept(service, client_with):
    pairs = [("...", "..."), ("3 < 5", "true"), ("3 < 5", "again"), ("6 × 7", 42), ("x" * 301, "y")]
    listed = json.dumps([{"front": front, "back": back} for front, back in pairs])
    service.answer = saying(f'{{"front_language": "<b>", "pairs": {listed[:-1]}, {{"front": "cut')
    async with client_with() as client:
        deck = await client.deck(TOPIC, VISITOR)
    assert texts(deck) == [("3 < 5", "true"), ("6 × 7", "42")]
    assert (deck["name"], deck["languages"]) == (TOPIC, ["", ""])


@in_a_loop
async def test_a_model_that_gives_no_pairs_or_takes_too_long_is_named_as_the_cause(
    service, client_with
):
    service.answer = saying("I would rather not.")
    async with client_with() as client:
        assert await cause_of(client) is Cause.UNUSABLE
    service.answer = keeping_alive
    async with client_with(timeouts={"board": 0.2}) as client:
        assert await cause_of(client) is Cause.LATE


@pytest.mark.parametrize(
    ("daily_calls", "drafts", "cause"), [(2, 2, Cause.DAILY_BUDGET), (99, 30, Cause.VISITOR_BUDGET)]
)
@in_a_loop
async def test_drafts_come_out_of_the_usual_budget(
    service, client_with, daily_calls, drafts, cause
):
    service.answer = saying(REPLY)
    async with client_with(daily_calls=daily_calls) as client:
        for _ in range(drafts):
            await client.deck(TOPIC, VISITOR)
        assert await cause_of(client) is cause
    assert len(service.calls) == drafts


@in_a_loop
async def test_drafts_that_are_called_off_end_their_requests_and_are_limited(service, client_with):
    service.answer = keeping_alive
    async with client_with() as client:
        for _ in range(20):
            drafting = asyncio.create_task(client.deck(TOPIC, VISITOR))
            await until(lambda: service.asked(is_open=True))
            drafting.cancel()
            await asyncio.wait([drafting])
            await until(lambda: not service.asked(is_open=True))
        assert await cause_of(client) is Cause.CANCELLED_OFTEN
