"""What surrounds every page: the document's head, the backdrop, and the last-resort message."""

import reflex as rx
from reflex.config import get_config
from reflex.vars.function import ArgsFunctionOperation
from reflex_components_core.base.error_boundary import ErrorBoundary

from ..bridge.languages import first_script
from ..bridge.messages import say
from ..bridge.page import Announcer, Orbs, PageExtras
from ..bridge.scripts import source, trigger
from .controls import action_button
from .layout import heading, panel, scrolling_layout


def head() -> list[rx.Component]:
    address = get_config().prepend_frontend_path
    return [
        rx.el.meta(
            name="viewport", content="width=device-width,initial-scale=1,viewport-fit=cover"
        ),
        rx.el.meta(name="theme-color", content="#050816"),
        rx.el.link(rel="icon", type="image/svg+xml", href=address("/icons/icon.svg")),
        rx.el.link(rel="apple-touch-icon", href=address("/icons/icon-192.png")),
        rx.el.link(rel="manifest", href=address("/manifest.webmanifest")),
        rx.el.script(source("page/first.js")),
        rx.el.script(first_script()),
    ]


def surroundings() -> rx.Component:
    """These outlive a page, so the orbs carry on from one to the next."""
    return rx.fragment(
        Orbs.create(class_name="backdrop"),
        Announcer.create(class_name="sr-only"),
        PageExtras.create(),
    )


def error_boundary() -> rx.Component:
    reload = action_button(say("error.reload"), on_click=trigger(rx.Var("location.reload()")))
    message = scrolling_layout(
        heading(say("app.name"), say("error.title")),
        panel(rx.el.p(say("error.advice"), class_name="mb-4"), reload),
    )
    return ErrorBoundary.create(
        fallback_render=ArgsFunctionOperation.create((), rx.Var.create(message)),
        on_error=rx.noop(),
    )
