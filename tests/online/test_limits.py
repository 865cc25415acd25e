"""Past each limit of docs/protocol.md the refusal is clear, and another table plays on."""

import contextlib
import json
import os
import resource
import socket
import time
import unittest

from case import ServerCase
from client import Closed, run
from player import record
from programs import LONG, Server, until
from relay import Relay


class Limits(ServerCase):
    def setUp(self):
        super().setUp()
        self.open_table()
        self.bystanders = self.seat("Ann", "Bob")
        self.open_table()

    def tearDown(self):
        for ply, client in enumerate(self.bystanders, 1):
            self.assertEqual(client.play()["ply"], ply)

    def assert_dropped(self, client, code):
        self.assertEqual(client.expect("error")["code"], code)
        self.assertRaises(Closed, client.expect, "nothing")

    def test_size(self):
        client = self.connect()
        padded = '{"type": "ping"}'.ljust
        client.send_raw(padded(64 * 1024))
        client.expect("pong")
        client.send_raw(padded(64 * 1024 + 1))
        self.assert_dropped(client, "too_large")

    def test_size_in_fragments(self):
        client = self.connect()
        client.send_raw([" " * 1024] * 65)
        self.assert_dropped(client, "too_large")

    def test_nesting(self):
        client = self.connect()
        for depth, answer in (31, "pong"), (32, "error"), (30_000, "error"):
            client.send_raw('{"type": "ping", "x": ' + "[" * depth + "]" * depth + "}")
            self.assertEqual(client.receive()["type"], answer)

    def test_rate(self):
        client = self.connect()

        async def chatter():
            for count in range(20_000):
                await client.socket.send('{"type": "ping"}')
                if (answer := json.loads(await client.socket.recv()))["type"] != "pong":
                    return count, answer["code"]

        count, code = run(chatter())
        self.assertGreaterEqual(count, 2000)
        self.assertEqual(code, "too_fast")
        self.assertRaises(Closed, client.receive)

    def test_phrases(self):
        [mia] = self.seat("Mia")
        for _ in range(50):
            mia.send("say", phrase="hello")
        self.assertEqual(mia.expect("error")["code"], "too_chatty")
        self.assertGreaterEqual([message["type"] for message in mia.heard].count("said"), 5)

    def test_a_long_name(self):
        [guest] = self.seat("é" * 1000)
        self.assertEqual(guest.state["seats"][0]["name"], "é" * 40)

    def test_spectators(self):
        for _ in range(100):
            self.connect(max_queue=1, read_limit=1024).ask("join", "state", table=self.table,
                                                           watch=True)
        self.assertEqual(self.connect().refusal("join", table=self.table, watch=True),
                         "too_many_watchers")

    def test_connections_to_a_seat(self):
        [oldest] = self.seat("Mia")
        for _ in range(8):
            self.connect().join(self.table, token=oldest.token)
        self.assert_dropped(oldest, "replaced")

    def test_a_slow_reader(self):
        self.open_table(record("human", "human", moves=["8-17", "115-104", "17-8", "104-115"] * 10))
        [mia] = self.seat("Mia")
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        narrow.connect(("127.0.0.1", self.server.port))
        slow = self.connect(sock=narrow, max_queue=1).join(self.table, name="Leo")
        # Each stale move is answered with a state, which it never reads: megabytes, from fewer
        # messages than the limit on their rate allows.
        with contextlib.suppress(Closed):
            for _ in range(1900):
                slow.send("move", serial=9999, move="8-17")
        until(lambda: not mia.catch_up()["seats"][1]["connected"],
              "it was dropped, sooner than for its silence", patience=20)

    @unittest.skipUnless(LONG, "it takes half a minute")
    def test_a_dead_connection_is_noticed_within_30_seconds(self):
        [mia] = self.seat("Mia")
        relay = Relay(self.addCleanup, self.server.port)
        self.connect(relay.url).join(self.table, name="Leo")
        self.assertTrue(mia.catch_up()["seats"][1]["connected"])
        relay.fall_silent()
        started = time.monotonic()
        mia.await_state(lambda state: not state["seats"][1]["connected"])
        self.assertLess(time.monotonic() - started, 30)
        time.sleep(5)  # The bystanders, who have only answered pings, must outlast it.

    @unittest.skipUnless(LONG, "it makes 10,000 tables")
    def test_tables(self):
        for _ in range(2):
            self.server.program.stop()
            self.server.start()
            while len(os.listdir(self.server.folder / "tables")) < 10_000:
                maker = self.connect()
                for _ in range(min(500, 10_000 - len(os.listdir(self.server.folder / "tables")))):
                    maker.create(record("human", "human"))
            self.assertEqual(self.connect().refusal("create", record=record("human", "human")),
                             "too_many_tables")
        self.bystanders = self.seat("Ann", "Bob")

    @unittest.skipUnless(LONG, "it makes 5,000 connections")
    def test_connections(self):
        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
        for _ in range(5000 - 4):  # setUp made four
            last = self.connect()
        last.catch_up()
        self.assert_dropped(self.connect(), "too_many_connections")


class Age(ServerCase):
    def test_an_idle_table_is_kept_for_60_days(self):
        tables = {}
        for days in 59, 61:
            known = set(self.server.folder.rglob("*.json"))
            tables[days] = self.open_table()
            [file] = set(self.server.folder.rglob("*.json")) - known
            os.utime(file, (time.time() - days * 24 * 3600,) * 2)
        self.server.program.stop()
        self.server = Server(self.addCleanup, folder=self.server.folder)
        self.assertEqual(self.connect().join(tables[59], name="Mia").state["you"], 0)
        self.assertEqual(self.connect().refusal("join", table=tables[61]), "no_table")
