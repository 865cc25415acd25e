"""Measures one server with many tables: memory, the time a move takes to arrive, and rest."""

import argparse
import asyncio
import contextlib
import gc
import json
import os
import random
import re
import resource
import time
from pathlib import Path

import websockets

from client import socket_url
from desktop import Desktop
from player import record
from programs import PROGRAMS, SOURCE, Server


def processor_seconds(program):
    threads = Path(f"/proc/{program.process.pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def peak_megabytes(program):
    status = Path(f"/proc/{program.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6


async def core_used(program, work):
    used, started = processor_seconds(program), time.monotonic()
    await work
    return f"{(processor_seconds(program) - used) / (time.monotonic() - started):.2%} of a core"


async def receive(socket, holds):
    while not holds(message := json.loads(await socket.recv())):
        assert message["type"] != "error", message
    return message


class Table:
    async def open(self, url, chance):
        """Starts some way into a game, so that records and saves have their usual length."""
        self.chance = chance
        self.sockets = [await websockets.connect(socket_url(url), ping_interval=None)
                        for _ in range(2)]
        moves = ["8-17", "115-104", "17-8", "104-115"] * 10
        await self.sockets[0].send(json.dumps(
            {"type": "create", "record": record("human", "human", moves=moves)}))
        table = (await receive(self.sockets[0], lambda message: "table" in message))["table"]
        for socket in self.sockets:
            await socket.send(json.dumps({"type": "join", "table": table, "name": "Guest"}))
            await receive(socket, lambda message: message["type"] == "seat")
        self.state = await receive(self.sockets[0], lambda message: message.get("legal"))
        self.turn = asyncio.Lock()
        return self

    async def move(self, due):
        """Seconds from when the move was due to when the other player has it."""
        async with self.turn:
            mover, serial = self.state["player"], self.state["serial"]
            move = self.chance.choice(self.state["legal"])
            await self.sockets[mover].send(json.dumps(
                {"type": "move", "serial": serial, "move": move}))
            self.state = await receive(self.sockets[1 - mover],
                                       lambda message: message.get("serial", 0) > serial)
            delay = time.monotonic() - due
            await receive(self.sockets[mover], lambda message: message.get("serial", 0) > serial)
            return delay


async def play(tables, options, chance, delays):
    """Moves come at random times, whether or not the server has kept up."""
    due, moves = time.monotonic(), []
    for i in range(options.rate * options.seconds):
        due += chance.expovariate(options.rate)
        await asyncio.sleep(due - time.monotonic())
        moves.append(asyncio.create_task(tables[i % len(tables)].move(due)))
    delays += sorted(1000 * delay for delay in await asyncio.gather(*moves))


async def measure_server(cleanup, options):
    server = Server(cleanup, folder=options.data_dir)

    def rest():
        return core_used(server.program, asyncio.sleep(options.seconds))

    print("An empty server at rest:", await rest())
    chance, delays = random.Random(1), []
    tables = [await Table().open(server.url, chance) for _ in range(options.tables)]
    gc.disable()  # its pauses would be counted against the server
    used = await core_used(server.program, play(tables, options, chance, delays))
    print(f"{len(delays)} moves at {options.rate} a second: median {delays[len(delays) // 2]:.1f}"
          f" ms, 99th percentile {delays[len(delays) * 99 // 100]:.1f} ms, at worst"
          f" {delays[-1]:.1f} ms; {used}")
    print(f"{len(tables)} tables and {2 * len(tables)} connections: at most"
          f" {peak_megabytes(server.program):.1f} MB; at rest", await rest())
    await asyncio.gather(*(socket.close() for table in tables for socket in table.sockets))


async def measure_window(cleanup, options):
    window = Desktop(cleanup).host("human,human")
    async with websockets.connect(socket_url(window.invitation), ping_interval=None) as guest:
        await guest.send(json.dumps({"type": "join", "table": window.table}))
        window.await_title("move")
        await asyncio.sleep(6)  # for its last message to fade
        print("A hosting window at rest, with a guest:",
              await core_used(window.program, asyncio.sleep(options.seconds)))


PARTS = {"server": measure_server, "window": measure_window}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--rate", type=int, default=500, help="moves a second")
    parser.add_argument("--seconds", type=int, default=30, help="of each measurement")
    parser.add_argument("--data-dir", type=Path, help="an empty folder on the disk to be measured")
    parser.add_argument("--only", choices=PARTS)
    options = parser.parse_args()
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    page = [SOURCE / "assets/icon.svg", *(SOURCE / "src/page/site").rglob("*.*")]
    print(f"{PROGRAMS}, on {os.cpu_count()} cores with a load of {os.getloadavg()[0]:.1f}")
    print(f"The page: {sum(file.stat().st_size for file in page) / 1000:.0f} kB")
    for part in [options.only] if options.only else PARTS:
        with contextlib.ExitStack() as stack:
            asyncio.run(PARTS[part](stack.callback, options))


if __name__ == "__main__":
    main()
