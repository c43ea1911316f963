"""`/metrics`, in Prometheus's format. Each label comes from a fixed list, so none names anybody."""

import asyncio
import time

from prometheus_client import REGISTRY, Counter, Gauge, Histogram, disable_created_metrics
from prometheus_client.exposition import choose_encoder
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .health import trials

__all__ = ["FAILED_EVENTS", "METRICS_ROUTE", "Measured", "keep_timing_the_loop"]

# By a path's first part. The rest of it can be a deck's or a race's code.
AREAS = {
    "assets": "assets",
    "d": "short_links",
    "deck-media": "decks",
    "health": "monitoring",
    "metrics": "monitoring",
    "ping": "monitoring",
    "r": "short_links",
    "shared-decks": "decks",
}
SECONDS = (0.005, 0.025, 0.1, 0.25, 1, 5)
SECONDS_BETWEEN_TIMINGS = 0.25

disable_created_metrics()
RESPONSES = Counter("matchflip_http_responses", "HTTP responses.", ["area", "status"])
RESPONSE_TIME = Histogram(
    "matchflip_http_response_seconds", "Time until a response starts.", ["area"], buckets=SECONDS
)
SOCKETS = Gauge("matchflip_sockets", "Open sockets. A tab has one.")
REFUSED_SOCKETS = Counter("matchflip_refused_sockets", "Sockets refused for an origin or a limit.")
MESSAGES = Counter("matchflip_socket_messages", "Messages from pages, most of them taps.")
FAILED_EVENTS = Counter("matchflip_failed_events", "Events that ended in an error.")
LOOP_DELAY = Histogram(
    "matchflip_loop_delay_seconds", "How long work waits for the process.", buckets=SECONDS
)
SERVICE_UP = Gauge("matchflip_service_up", "1 if a service works, as in /health.", ["service"])


class Measured:
    """An ASGI app whose responses and sockets are counted."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        serve = {"http": self._request, "websocket": self._socket}.get(scope["type"], self._app)
        await serve(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        area = AREAS.get(scope["path"].lstrip("/").partition("/")[0], "pages")
        began = time.monotonic()

        async def send_counted(message: Message) -> None:
            if message["type"] == "http.response.start":
                RESPONSES.labels(area, message["status"]).inc()
                RESPONSE_TIME.labels(area).observe(time.monotonic() - began)
            await send(message)

        await self._app(scope, receive, send_counted)

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_accepted = False

        async def receive_counted() -> Message:
            message = await receive()
            if message["type"] == "websocket.receive":
                MESSAGES.inc()
            return message

        async def send_counted(message: Message) -> None:
            nonlocal is_accepted
            if message["type"] == "websocket.accept":
                is_accepted = True
                SOCKETS.inc()
            await send(message)

        try:
            await self._app(scope, receive_counted, send_counted)
        finally:
            if is_accepted:
                SOCKETS.dec()
            else:
                REFUSED_SOCKETS.inc()


async def keep_timing_the_loop() -> None:
    """A lifespan task. A sleep ends late by as much as a tap would wait."""
    while True:
        due = time.monotonic() + SECONDS_BETWEEN_TIMINGS
        await asyncio.sleep(SECONDS_BETWEEN_TIMINGS)
        LOOP_DELAY.observe(max(0, time.monotonic() - due))


async def _report(request: Request) -> Response:
    for service, is_up in ({"disk": True} | await trials.answers()).items():
        SERVICE_UP.labels(service).set(is_up)
    encode, kind = choose_encoder(request.headers.get("accept", ""))
    return Response(encode(REGISTRY), headers={"Content-Type": kind, "Cache-Control": "no-store"})


METRICS_ROUTE = Route("/metrics", _report)
