"""What the server adds to the Reflex app: its own routes, guards and error handling."""

import logging

import reflex as rx
from starlette.applications import Starlette

from .headers import ResponseHeaders
from .health import attach_health
from .models import PICTURE_ROUTE, warm_up

logger = logging.getLogger("matchflip")


def log_failure(exception: Exception) -> None:
    """Reflex would show the player a toast meant for a developer."""
    logger.error("An event failed.", exc_info=exception)


def attach_backend(app: rx.App) -> None:
    app.backend_exception_handler = log_failure
    # The first is the innermost. A Starlette app in this list adds its routes.
    app.api_transformer = [Starlette(routes=[PICTURE_ROUTE]), ResponseHeaders]
    app.register_lifespan_task(warm_up)
    attach_health(app)
