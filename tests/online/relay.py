"""A link between a client and a host that can be slow, cut, or silently dead."""

import asyncio

from client import run


class Relay:
    def __init__(self, cleanup, port, delay=0.0):
        """`delay` is in seconds, each way."""
        self._target = port
        self._delay = delay
        self._writers = set()
        self._tasks = set()
        self._dead = set()
        self.is_up = True
        self.drops_answers = False
        self.swallowed = 0  # bytes from clients, in silence
        self._server = run(asyncio.start_server(self._serve, "127.0.0.1", 0))
        self.port = self._server.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"
        cleanup(lambda: run(self._close()))

    def cut(self):
        """Resets every connection, and refuses more until `mend`."""
        self.is_up = False
        run(self._reset())

    def mend(self):
        self.drops_answers = False
        self.is_up = True

    def fall_silent(self):
        """The present connections pass nothing more, and neither end is told."""
        self._dead |= self._writers

    async def _reset(self):
        for writer in self._writers:
            writer.transport.abort()

    async def _close(self):
        self._server.close()
        self._dead.clear()
        await self._reset()
        await asyncio.gather(*self._tasks)

    async def _serve(self, near_reader, near):
        self._tasks.add(asyncio.current_task())
        self._writers.add(near)
        try:
            if not self.is_up:
                raise ConnectionRefusedError
            far_reader, far = await asyncio.open_connection("127.0.0.1", self._target)
        except OSError:
            near.transport.abort()
            return
        self._writers.add(far)
        await asyncio.gather(self._carry(near_reader, far, False),
                             self._carry(far_reader, near, True))

    async def _carry(self, reader, writer, answers):
        def deliver(data):
            if writer in self._dead or writer.is_closing():
                self.swallowed += 0 if answers else len(data)
                return
            if not data:
                writer.close()
            elif not (answers and self.drops_answers):
                writer.write(data)

        data = True
        while data:
            try:
                data = await reader.read(65536)
            except OSError:
                data = b""
            asyncio.get_running_loop().call_later(self._delay, deliver, data)
