"""Play leaves nothing behind that only the cycle collector could free."""

import signal
import sys

from tests.support.servers import Server, wait_until
from tests.support.sockets import Tab

ROUNDS = 20
COUNTING_SERVER = """
import gc, signal
from matchflip_app.hosting.command import main
gc.disable()
signal.signal(signal.SIGUSR1, lambda *_: print("unreachable", gc.collect(), flush=True))
main([])
"""


class CountingServer(Server):
    def command(self):
        super().command()
        return [sys.executable, "-c", COUNTING_SERVER]

    def collect(self):
        before = self.log.count("unreachable")
        self.process.send_signal(signal.SIGUSR1)
        wait_until(lambda: self.log.count("unreachable") > before and self.log.endswith("\n"))
        return int(self.log.split()[-1])


def test_rounds_leave_no_reference_cycles():
    with CountingServer() as server, Tab(server.url) as tab:

        def play():
            for _ in range(ROUNDS):
                tab.act("restart")
                tab.act("peek")
            tab.wait_for(lambda: tab.view["turnable"])

        tab.act("open")
        play()
        server.collect()
        play()
        assert server.collect() < ROUNDS
