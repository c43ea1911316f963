"""What the server adds to the Reflex app: its own routes, guards and error handling."""

import logging

import reflex as rx
from reflex.istate.manager.disk import StateManagerDisk
from reflex.istate.manager.redis import StateManagerRedis
from starlette.applications import Starlette

from ..bridge.sockets import socket_here, socket_of
from ..services.decks import sweep_decks
from ..services.models import warm_up
from ..services.outages import keep_beating
from ..services.races import keep_clearing_races
from ..services.running import keep_database
from ..services.settings import settings
from .headers import ResponseHeaders
from .health import HEALTH_ROUTE
from .metrics import FAILED_EVENTS, METRICS_ROUTE, Measured, keep_timing_the_loop
from .pictures import PICTURE_ROUTE
from .redis_outage import guard_against_redis_outages
from .redis_states import RedisStates
from .shared_decks import DECK_ROUTES
from .socket_guard import SocketGuard
from .state_files import StateFiles

ROUTES = [HEALTH_ROUTE, PICTURE_ROUTE, *DECK_ROUTES]

logger = logging.getLogger("matchflip")


def log_failure(exception: Exception) -> None:
    """Reflex would show the player a toast meant for a developer."""
    FAILED_EVENTS.inc()
    logger.error("An event failed.", exc_info=exception)


def _replace_state_manager(app: rx.App) -> None:
    stock, events = app.state_manager, app.event_namespace
    if isinstance(stock, StateManagerDisk) and events:
        app._state_manager = StateFiles(lambda tab: socket_of(tab, events) is not None)
    elif isinstance(stock, StateManagerRedis) and events:
        app._state_manager = states = RedisStates(stock.redis, lambda tab: socket_here(tab, events))
        app.register_lifespan_task(states.keep_listening)
        app.register_lifespan_task(states.keep_writing)


def attach_backend(app: rx.App) -> None:
    app.backend_exception_handler = log_failure
    _replace_state_manager(app)
    if app.sio:
        # SocketGuard checks origins, and knows the site's own without being told.
        app.sio.eio.cors_allowed_origins = []
    routes = [*ROUTES, METRICS_ROUTE] if settings().metrics else ROUTES
    # The first is the innermost. A Starlette app in this list adds its routes.
    app.api_transformer = [Starlette(routes=routes), SocketGuard, ResponseHeaders]
    if settings().metrics:
        app.api_transformer = [*app.api_transformer, Measured]
        app.register_lifespan_task(keep_timing_the_loop)
    app.register_lifespan_task(keep_beating)
    app.register_lifespan_task(warm_up)
    app.register_lifespan_task(keep_database)
    app.register_lifespan_task(keep_clearing_races)
    app.register_lifespan_task(sweep_decks)
    if settings().redis_url:
        guard_against_redis_outages(app)
