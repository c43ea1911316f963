import asyncio
import base64
import io
import threading
from dataclasses import replace

import pytest
from PIL import Image

from matchflip_app.llm.events import Made, Pictured
from matchflip_app.llm.pictures import shrink
from tests.support.model_client import SPEC, VISITOR, emoji_of, events_of, in_a_loop, until
from tests.support.openrouter import by, held, picture, png, status, well

WITH_PICTURES = replace(SPEC, pairs=6, pictures=True)
SVG = b'<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>'


def addresses(events):
    return {event.emoji: event.address for event in events if isinstance(event, Pictured)}


@in_a_loop
async def test_each_pair_gets_one_picture_which_nobody_pays_for_twice(service, client_with):
    setup = {"image_model": "painter", "parallel": False}
    async with client_with(**setup) as one, client_with(**setup) as other:
        seen = await asyncio.gather(*(events_of(s, WITH_PICTURES) for s in (one, one, other)))
        seen.append(await events_of(one, WITH_PICTURES))
    [made] = [event for event in seen[0] if isinstance(event, Made)]
    assert sorted(addresses(seen[0])) == sorted(emoji_of(made.board["pairs"]))
    assert len(set(addresses(seen[0]).values())) == 6
    assert all(addresses(events) == addresses(seen[0]) for events in seen)
    calls = service.asked(kind="picture", model="painter", path="/api/v1/images")
    assert len(calls) == len(service.calls) - 1 == 6
    assert any("a smiling octopus" in call.prompt for call in calls)


@pytest.mark.parametrize(("image_model", "wanted"), [("painter", False), ("", True)])
@in_a_loop
async def test_pictures_need_both_the_host_and_the_player(
    service, client_with, image_model, wanted
):
    async with client_with(image_model=image_model) as client:
        await events_of(client, replace(SPEC, pictures=wanted))
    assert not any("picture" in call.prompt for call in service.calls)


@in_a_loop
async def test_play_does_not_wait_for_late_pictures_and_leaving_ends_them(service, client_with):
    service.answer = by("kind", picture=held(threading.Event()))
    seen = []
    async with client_with(image_model="painter") as client:

        async def follow():
            async with client.make(WITH_PICTURES, VISITOR) as events:
                async for event in events:
                    seen.append(event)

        following = asyncio.create_task(follow())
        await until(lambda: len(service.asked(kind="picture", is_open=True)) == 6)
        assert isinstance(seen[-1], Made)
        following.cancel()
        await until(lambda: not service.asked(is_open=True))


BAD_PICTURES = {
    "too late": lambda: held(threading.Event()),
    "huge in bytes": lambda: picture(png() + bytes(10_000_000)),
    "huge in pixels": lambda: picture(png((5000, 5000), 0, "1")),
    "cut off": lambda: picture(png()[:200]),
    "a script": lambda: picture(SVG),
    "no base64": lambda: lambda call: call.send(200, {"data": [{"b64_json": "é!"}]}),
    "only a link": lambda: lambda call: call.send(200, {"data": [{"url": "/elsewhere.png"}]}),
    "a 200 with an error": lambda: lambda call: call.send(200, {"error": {"code": 502}}),
    "refused": lambda: status(403),
}


@pytest.mark.parametrize("kind", BAD_PICTURES)
@in_a_loop
async def test_a_bad_picture_leaves_its_emoji_and_spares_the_others(service, client_with, kind):
    bad = BAD_PICTURES[kind]()
    service.answer = by(
        "kind", picture=lambda call: (bad if "octopus" in call.prompt else well)(call)
    )
    timeouts = {"picture": 3} if kind == "too late" else None
    async with client_with(image_model="painter", parallel=False, timeouts=timeouts) as client:
        events = await events_of(client, WITH_PICTURES)
    [made] = [event for event in events if isinstance(event, Made)]
    assert set(emoji_of(made.board["pairs"])) - set(addresses(events)) == {"🐙"}


@in_a_loop
async def test_a_painter_that_keeps_failing_is_not_asked_for_every_pair(service, client_with):
    service.answer = by("kind", picture=status(400))
    async with client_with(image_model="painter") as client:
        assert not addresses(await events_of(client, replace(WITH_PICTURES, pairs=18)))
    assert len(service.asked(kind="picture")) <= 8


@in_a_loop
async def test_pictures_count_against_the_day_s_budget(service, client_with):
    async with client_with(image_model="painter", parallel=False, daily_calls=3) as client:
        assert len(addresses(await events_of(client, WITH_PICTURES))) == 2
    assert len(service.calls) == 3


@in_a_loop
async def test_a_server_with_openai_s_path_for_pictures_is_understood(service, client_with):
    service.answer = lambda call: (status(404) if call.path.endswith("/images") else well)(call)
    async with client_with(image_model="painter") as client:
        assert len(addresses(await events_of(client, WITH_PICTURES))) == 6


def test_a_picture_is_shrunk_to_a_square_of_pixels_alone():
    shrunk = shrink(base64.b64encode(png((1500, 1000), "red") + b"<script>").decode())
    image = Image.open(io.BytesIO(shrunk))
    assert (image.format, image.size) == ("WEBP", (256, 256))
    assert image.getpixel((128, 128))[:3] == pytest.approx((255, 0, 0), abs=4)
    assert b"<script>" not in shrunk
