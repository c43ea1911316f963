"""What a route's file says about its page."""

from collections.abc import Callable
from dataclasses import dataclass

import reflex as rx

from ..rules.messages import Text


@dataclass(frozen=True)
class Page:
    route: str
    label: Text
    title: Text
    description: Text
    render: Callable[[], rx.Component]
