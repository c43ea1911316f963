"""The baseline for weight and load: the least that a Reflex app can be."""

import asyncio
import os

import reflex as rx
from granian.server.embed import Server


class Counter(rx.State):
    count: int = 0

    @rx.event
    def add(self):
        self.count += 1


app = rx.App()
app.add_page(lambda: rx.el.button(Counter.count, on_click=Counter.add), route="/")


def serve():
    port = int(os.environ["PORT"])
    asyncio.run(Server(app(), port=port, interface="asgi", log_enabled=False).serve())
