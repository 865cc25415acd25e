"""A client of the table protocol on Python's websockets, sharing no code with the game."""

import asyncio
import json
import threading

import websockets

from player import choose
from programs import PATIENCE

Closed = websockets.ConnectionClosed

_loop = asyncio.new_event_loop()
threading.Thread(target=_loop.run_forever, daemon=True).start()


def run(awaitable):
    """Runs it beside the test, where connections answer pings whatever the test is doing."""
    async def patiently():
        return await asyncio.wait_for(awaitable, PATIENCE)

    return asyncio.run_coroutine_threadsafe(patiently(), _loop).result()


def socket_url(url):
    return "ws" + url.removeprefix("http").partition("#")[0] + "ws"


class Client:
    def __init__(self, cleanup, url, **options):
        async def connect():
            return await websockets.connect(socket_url(url), open_timeout=None, ping_interval=None,
                                            **{"max_queue": None, **options})

        self.socket = run(connect())
        self.heard = []
        self.state = None
        self.token = None
        cleanup(self.vanish)

    def vanish(self):
        """Goes without a goodbye."""
        async def abort():
            self.socket.transport.abort()
            self.socket.transfer_data_task.cancel()
            await self.socket.wait_closed()

        run(abort())

    def send_raw(self, data):
        run(self.socket.send(data))

    def send(self, kind, **keys):
        self.send_raw(json.dumps({"type": kind, **keys}))

    def receive(self):
        message = json.loads(run(self.socket.recv()))
        self.heard.append(message)
        if message["type"] == "state":
            self.state = message
        elif message["type"] == "seat":
            self.token = message["token"]
        return message

    def expect(self, kind):
        """The next message of this kind. An error that comes first fails the test."""
        while (message := self.receive())["type"] != kind:
            assert message["type"] != "error", message
        return message

    def ask(self, kind, answer, **keys):
        self.send(kind, **keys)
        return self.expect(answer)

    def refusal(self, kind, **keys):
        """The code of the error that this message gets."""
        self.send(kind, **keys)
        self.send("ping")
        while (message := self.receive())["type"] != "error":
            assert message["type"] != "pong", f"{kind} was not refused"
        self.expect("pong")
        return message["code"]

    def catch_up(self):
        """The state, once everything sent so far has been dealt with."""
        self.ask("ping", "pong")
        return self.state

    def await_state(self, holds):
        while not (self.state and holds(self.state)):
            self.expect("state")
        return self.state

    def create(self, record, **keys):
        made = self.ask("create", "table", record=record, **{"quick": True, **keys})
        return made["table"], made["owner"]

    def join(self, table, **keys):
        self.send("join", table=table, **keys)
        self.catch_up()
        return self

    def play(self, move=None):
        """Waits for its turn, moves, and waits to hear of that."""
        serial = self.await_state(lambda state: state["legal"])["serial"]
        self.send("move", serial=serial, move=move or choose(self.state))
        return self.await_state(lambda state: state["serial"] > serial)


def play_out(clients):
    """Plays the game to its end, and returns the last state."""
    seated = {client.state["you"]: client for client in clients}
    state = clients[0].catch_up()
    while not state["over"]:
        serial = state["serial"]
        if mover := seated.get(state["player"]):
            mover.await_state(lambda seen: seen["serial"] >= serial)
            mover.play()
        state = clients[0].await_state(lambda seen: seen["serial"] > serial)
    return state
