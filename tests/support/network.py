"""A network between a browser and a server of the tests, which can be slow, cut or silent."""

import asyncio
import threading
from urllib.parse import urlsplit

from tests.support.services import free_port


class Network:
    """`with Network(server.url, round_trip_ms=150) as network:` gives `network.url`."""

    def __init__(self, url, round_trip_ms=0):
        self._target = urlsplit(url)
        self.round_trip_ms = round_trip_ms
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}{self._target.path}"
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._writers = set()
        self._deaf = set()
        self._mode = "open"

    def __enter__(self):
        self._thread.start()
        self._listener = self._call(asyncio.start_server(self._join, "127.0.0.1", self.port))
        return self

    def __exit__(self, *error):
        self._loop.call_soon_threadsafe(self._listener.close)
        self.cut()
        self._call(self._finish())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def cut(self):
        """Close every connection, and refuse new ones."""
        self._call(self._change("cut"))

    def silence(self):
        """Carry nothing, and tell neither end. Connections of this time never recover."""
        self._call(self._change("silent"))

    def restore(self):
        self._call(self._change("open"))

    def _call(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _finish(self):
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _change(self, mode):
        self._mode = mode
        if mode == "silent":
            self._deaf |= self._writers
        elif mode == "cut":
            for writer in self._writers:
                writer.transport.abort()

    async def _join(self, from_browser, to_browser):
        self._writers.add(to_browser)
        if self._mode == "silent":
            return
        try:
            if self._mode == "cut":
                raise ConnectionRefusedError
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._target.port)
        except OSError:
            to_browser.transport.abort()
            return
        self._writers.add(to_server)
        await asyncio.gather(
            self._carry(from_browser, to_server), self._carry(from_server, to_browser)
        )

    async def _carry(self, reader, writer):
        def deliver(data):
            if writer in self._deaf or writer.is_closing():
                return
            writer.write(data) if data else writer.close()

        data = True
        while data:
            try:
                data = await reader.read(65536)
            except OSError:
                data = b""
            self._loop.call_later(self.round_trip_ms / 2000, deliver, data)
