"""What a route's file says about its page."""

from collections.abc import Callable
from dataclasses import dataclass

import reflex as rx


@dataclass(frozen=True)
class Page:
    route: str
    label: str
    title: str
    description: str
    render: Callable[[], rx.Component]
