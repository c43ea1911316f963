import json
import signal
import time
import urllib.request

import pytest

from matchflip_app.store.heartbeat import LONGEST_GAP_MS
from tests.support.bare_server import BareServer

SHOW_OUTAGES = """
from starlette.responses import JSONResponse
from starlette.routing import Route
from matchflip_app.hosting import health
from matchflip_app.services.outages import outages

async def show(_):
    return JSONResponse(outages())

health.HEALTH_ROUTE = Route("/outages", show)
"""


def was_down(server, moment):
    outages = json.load(urllib.request.urlopen(f"{server.url}/outages"))
    return any(start <= moment * 1000 <= end for start, end in outages)


@pytest.mark.slow
def test_a_server_knows_from_its_first_answer_when_it_was_dead_or_frozen():
    with BareServer(SHOW_OUTAGES) as server:
        server.kill()
        dead = time.time()
        server.start()
        assert was_down(server, dead)

        server.process.send_signal(signal.SIGSTOP)
        time.sleep(LONGEST_GAP_MS / 1000)  # The freeze itself.
        frozen = time.time() - 1
        server.process.send_signal(signal.SIGCONT)
        assert was_down(server, frozen)
        assert not was_down(server, dead - 60)
