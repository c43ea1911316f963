"""A local HTTP server that behaves as OpenRouter does, on its good days and its bad ones.

with OpenRouter() as service:
    service.answer = status(429) or any function of a Call
"""

import base64
import io
import json
import re
import select
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from PIL import Image

from matchflip_app.llm.prompts import SIDES

KEY = "sk-or-v1-5ec2e7c0ffee0123456789abcdef7q9z"
KEEP_ALIVE = b": OPENROUTER PROCESSING\n\n"
TOKEN_LENGTH = 4

LOOK = {
    "name": "Coral Court",
    "colors": ["#0ea5e9", "#6366f1"],
    "back": "🌊",
    "hints": [
        "The tide is turning your way.",
        "Follow the bubbles, brave diver.",
        "Even the crabs are watching now.",
        "A pearl hides in every shell.",
        "Listen to what the waves remember.",
        "Steady, sailor, the reef is near.",
    ],
}
CREATURES = "🐙 Octopus,🦀 Crab,🐢 Turtle,🐧 Penguin,🦊 Fox,🌵 Cactus,🦋 Butterfly,🍄 Toadstool,"
CREATURES += "🐘 Elephant,🦒 Giraffe,🦉 Owl,🐌 Snail,🌻 Sunflower,🦔 Hedgehog"
THINGS = "⚓ Anchor,🚀 Rocket,🎸 Guitar,🍉 Melon,👑 Crown,🔔 Bell,🎈 Balloon,🧲 Magnet,🥨 Pretzel,"
THINGS += "🚂 Engine,🎨 Palette,🔭 Telescope,🧭 Compass,🍕 Pizza"
PAIRS = [
    [dict(zip(("emoji", "label"), pair.split(), strict=True)) for pair in side.split(",")]
    for side in (CREATURES, THINGS)
]


def listed(name, price="0", takes=("response_format",), makes=("text",)):
    return {
        "id": name,
        "pricing": {"prompt": price, "completion": price},
        "supported_parameters": list(takes),
        "architecture": {"output_modalities": list(makes)},
    }


class ClientLeftError(Exception):
    pass


@dataclass
class Call:
    """One request, and the means to answer it."""

    path: str
    headers: dict
    body: dict
    handler: BaseHTTPRequestHandler = field(repr=False)
    closing: threading.Event = field(repr=False)
    is_open: bool = True

    @property
    def model(self):
        return self.body["model"]

    @property
    def prompt(self):
        return self.body.get("prompt") or self.body["messages"][-1]["content"]

    @property
    def kind(self):
        if "images" in self.path:
            return "picture"
        shape = self.prompt.rpartition("\n")[2]
        if '"pairs"' in shape:
            return "whole" if '"name"' in shape else "pairs"
        return "look" if '"name"' in shape else "hint"

    @property
    def side(self):
        return int(SIDES[1] in self.prompt)

    def pairs(self):
        """As many as were asked for, but none that the prompt rules out."""
        count = int(re.search(r"List (?:up to )?(\d+)", self.prompt)[1])
        known = PAIRS[0] + PAIRS[1] if self.kind == "whole" else PAIRS[self.side]
        ruled_out = self.prompt.partition("Do not use:")[2].partition("\n")[0]
        pairs = [pair for pair in known if pair["emoji"] not in ruled_out][:count]
        if '"picture"' in self.prompt:
            return [{**pair, "picture": f"a smiling {pair['label'].lower()}"} for pair in pairs]
        return pairs

    def content(self):
        """What a good model would say."""
        if self.kind == "hint":
            reply = {"hint": f"A fresh current, number {self.prompt.count('fresh current') + 1}."}
        elif self.kind == "look":
            reply = LOOK
        elif self.kind == "pairs":
            reply = {"pairs": self.pairs()}
        else:
            shown = {name: LOOK[name] for name in ("name", "colors", "back")}
            reply = {**shown, "pairs": self.pairs(), "hints": LOOK["hints"]}
        return json.dumps(reply, ensure_ascii=False)

    def send(self, code, body, headers=()):
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        self._start(
            code, {"Content-Type": "application/json", "Content-Length": len(body), **dict(headers)}
        )
        self.handler.wfile.write(body)

    def start_stream(self):
        self._start(200, {"Content-Type": "text/event-stream", "Transfer-Encoding": "chunked"})

    def write(self, data):
        if data:
            self.handler.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))

    def end_stream(self):
        self.handler.wfile.write(b"0\r\n\r\n")

    def event(self, delta, finish=None, **more):
        choice = {"index": 0, "delta": delta, "finish_reason": finish}
        chunk = {"id": "gen-1", "model": self.model, "choices": [choice], **more}
        return b"data: %s\n\n" % json.dumps(chunk, ensure_ascii=False).encode()

    def tokens(self, text, length=TOKEN_LENGTH):
        return [
            self.event({"content": text[at : at + length]}) for at in range(0, len(text), length)
        ]

    def ending(self, finish="stop"):
        usage = {"id": "gen-1", "choices": [], "usage": {"total_tokens": 99}}
        return self.event({}, finish) + b"data: %s\n\ndata: [DONE]\n\n" % json.dumps(usage).encode()

    def stream(self, text, pace=0.0, finish="stop"):
        """`pace` is the seconds that each token takes."""
        self.start_stream()
        self.write(KEEP_ALIVE)
        for token in self.tokens(text):
            self.pause(pace)
            self.write(token)
        self.write(self.ending(finish))
        self.end_stream()

    def pause(self, seconds):
        """Wait, unless the client hangs up."""
        if select.select([self.handler.connection], [], [], seconds)[0] or self.closing.is_set():
            raise ClientLeftError

    def wait_for(self, event):
        while not event.is_set():
            self.pause(0.01)

    def think_until(self, event):
        """Wait in mid-stream. Silence would have the model passed over in the tests that follow."""
        while not event.is_set():
            self.write(self.event({"reasoning": "."}))
            self.pause(0.1)

    def _start(self, code, headers):
        self.handler.send_response(code)
        for name, value in {**headers, "Connection": "close"}.items():
            self.handler.send_header(name, str(value))
        self.handler.end_headers()


def well(call):
    if call.kind == "picture":
        picture(png())(call)
    else:
        call.stream(call.content())


def saying(text, **how):
    """Streams `text`, or what it gives for the call."""
    return lambda call: call.stream(text(call) if callable(text) else text, **how)


def status(code, message="It went wrong.", retry_after=None):
    headers = {"Retry-After": retry_after} if retry_after else {}
    return lambda call: call.send(code, {"error": {"code": code, "message": message}}, headers)


def keeping_alive(call):
    call.start_stream()
    while True:
        call.write(KEEP_ALIVE)
        call.pause(0.02)


def held(until, then=well):
    def answer(call):
        call.wait_for(until)
        then(call)

    return answer


def stalling(after):
    """Streams the good reply up to the end of its first `after` objects, and gets no further."""

    def answer(call):
        call.start_stream()
        call.write(b"".join(call.tokens("}".join(call.content().split("}")[:after]) + "}")))
        call.think_until(threading.Event())

    return answer


def picture(data):
    entry = {"b64_json": base64.b64encode(data).decode(), "media_type": "image/png"}
    return lambda call: call.send(200, {"data": [entry]})


def png(size=(640, 480), colour="teal", mode="RGB"):
    file = io.BytesIO()
    Image.new(mode, size, colour).save(file, "PNG")
    return file.getvalue()


def by(trait, **answers):
    """Answers by a call's `model` or `kind`, and well where none is named."""
    return lambda call: answers.get(getattr(call, trait), well)(call)


class OpenRouter:
    def __init__(self):
        self._closing = threading.Event()
        self.reset()
        service = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def do_GET(self):
                Call(self.path, {}, {}, self, service._closing).send(*service.listing)

            def do_POST(self):
                with suppress(ValueError):  # The client may hang up before its request is whole.
                    body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                    headers = {name.lower(): value for name, value in self.headers.items()}
                    service._serve(Call(self.path, headers, body, self, service._closing))

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 256

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/api/v1"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def reset(self):
        self.calls = []
        self.answer = well
        self.listing = 200, {"data": [listed("sea/first:free")]}

    def asked(self, **traits):
        """The calls so far with these traits, such as kind="pairs" or is_open=True."""
        return [c for c in self.calls if all(getattr(c, k) == v for k, v in traits.items())]

    def _serve(self, call):
        self.calls.append(call)
        given = call.headers.get("authorization", "").removeprefix("Bearer ")
        answer = self.answer if given == KEY else status(401, f"Incorrect API key: {given}")
        try:
            with suppress(ClientLeftError, ConnectionError):
                answer(call)
        finally:
            call.is_open = False
