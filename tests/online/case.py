"""What the tests of shared tables have in common."""

import json
import subprocess
import unittest

from client import Client
from player import record
from programs import PROGRAMS, Server, scratch


class ServerCase(unittest.TestCase):
    """Each test has a server of its own."""

    def setUp(self):
        self.server = Server(self.addCleanup)

    def connect(self, url=None, **options):
        return Client(self.addCleanup, url or self.server.url, **options)

    def open_table(self, game=None, **keys):
        self.table, self.owner = self.connect().create(game or record("human", "human"), **keys)
        return self.table

    def seat(self, *names):
        """The first is the table's maker."""
        clients = [self.connect().join(self.table, name=name, **keys)
                   for name, keys in zip(names, [{"owner": self.owner}] + 5 * [{}])]
        for client in clients:
            client.catch_up()
        return clients

    def assert_replays(self, state):
        """The engine, given only the record, comes to the same position."""
        path = scratch(self.addCleanup) / "game.json"
        path.write_text(json.dumps(state["record"]))
        replayed = json.loads(subprocess.check_output(
            [PROGRAMS / "chinese-checkers-engine", "replay", path]))
        for key in "cells", "player", "over", "places":
            self.assertEqual(replayed[key], state[key], key)
