"""Running code that uses States, with no server."""

import asyncio
import contextvars
from concurrent.futures import ThreadPoolExecutor


def run_with_states(coroutine):
    """Away from Playwright's loop, but with the context that Reflex registers its States in."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(contextvars.copy_context().run, asyncio.run, coroutine).result()
