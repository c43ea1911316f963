"""A tab without a browser: it speaks Reflex's socket protocol, and may send anything."""

import json
import uuid
from contextlib import suppress

from websockets.sync.client import connect

CLASSIC = "reflex___state____state.savedrounds.classicstate"
CONNECT = "40/_event,"
EVENT = "42/_event,"
PING, PONG = "2", "3"


def socket_url(url, token):
    return f"ws{url.removeprefix('http')}/_event/?token={token}&EIO=4&transport=websocket"


def event_frame(name, payload, path="/"):
    event = {"name": name, "payload": payload, "router_data": {"pathname": path, "asPath": path}}
    return EVENT + json.dumps(["event", event])


def published(frame, state):
    """The vars of `state` that a frame carries."""
    if not frame.startswith(f'{EVENT}["event"'):
        return {}
    delta = json.loads(frame.removeprefix(EVENT))[1].get("delta", {}).get(state, {})
    return {name.removesuffix("_rx_state_"): value for name, value in delta.items()}


def with_news(view, news):
    """The view after a frame. As a page does, it keeps the faces of cards that still show."""
    merged = view | news
    if "marks" in merged:
        faces = view.get("faces", {}) | news.get("faces", {})
        showing = [str(at) for at, mark in enumerate(merged["marks"]) if mark != "d"]
        merged["faces"] = {at: faces[at] for at in showing if at in faces}
    return merged


class Tab:
    """`with Tab(server.url) as tab:` then `tab.act("open")`, and read `tab.view`."""

    def __init__(self, url, state=CLASSIC, token=None, **options):
        self.state = state
        self.token = token or str(uuid.uuid4())
        self.view = {}
        self.frames = []
        self._serial = 0
        self.socket = connect(socket_url(url, self.token), proxy=None, **options).__enter__()
        self.socket.recv(20)
        self.socket.send(CONNECT)
        self.wait_for(lambda: self.frames and self.frames[-1].startswith(CONNECT))

    def __enter__(self):
        return self

    def __exit__(self, *error):
        with suppress(OSError):
            self.socket.close()

    def send(self, name, **payload):
        self.socket.send(event_frame(name, payload))

    def act(self, kind, **details):
        """Send an action, and wait for the State's answer to it."""
        self._serial += 1
        action = {"type": kind, "round": self.view.get("round"), "serial": self._serial}
        self.send(f"{self.state}.act", action=action | details)
        self.wait_for(lambda: self.view.get("answer", {}).get("heard") == self._serial)
        return self.view

    def wait_for(self, condition):
        while not condition():
            frame = self.socket.recv(20)
            if frame == PING:
                self.socket.send(PONG)
            self.frames.append(frame)
            self.view = with_news(self.view, published(frame, self.state))
