"""The host is killed at random moments, and nothing that it announced is lost."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor

from case import ServerCase
from client import Closed, play_out
from desktop import Desktop
from player import record
from programs import LONG, until

KILLS = 100 if LONG else 10


class Witness:
    """Two people who play as fast as they can, and remember the last that they were told."""

    def __init__(self, case, url, table, clients):
        self.case, self.url, self.table, self.clients = case, url, table, clients
        self.moves = 0

    def play_until_cut_off(self, has_moved):
        try:
            while True:
                state = self.latest()
                for client in self.clients:
                    client.await_state(lambda seen: seen["serial"] >= state["serial"])
                if state["over"]:
                    for client in self.clients:
                        client.send("rematch")
                    client.await_state(lambda seen: seen["game"] > state["game"])
                else:
                    next(client for client in self.clients if client.state["legal"]).play()
                    self.moves += 1
                    has_moved.set()
        except Closed:
            # Whatever reached either of them counts as announced.
            for client in self.clients:
                self.case.assertRaises(Closed, client.expect, "nothing")

    def latest(self):
        return max((client.state for client in self.clients), key=lambda state: state["serial"])

    def come_back(self):
        case, told = self.case, self.latest()
        old = self.clients
        self.clients = [case.connect(self.url).join(self.table, token=client.token)
                        for client in old]
        now = self.latest()
        # One more change may have been saved, and not yet announced.
        case.assertIn(now["serial"] - told["serial"], (0, 1))
        if now["game"] == told["game"]:
            case.assertEqual(now["record"]["moves"][:told["ply"]], told["record"]["moves"])
            case.assertEqual([client.state["you"] for client in self.clients], [0, 1])
        if now["serial"] == told["serial"]:
            for key in "cells", "player", "dice", "places":
                case.assertEqual(now.get(key), told.get(key))


class Kills(ServerCase):
    def test_the_server(self):
        tables = []
        for rules in {}, {"dice": True}, {"marbles": 6}:
            table = self.open_table(record("human", "human", **rules))
            tables.append(Witness(self, self.server.url, table, self.seat("Mia", "Leo")))
        self.kill_again_and_again(self.server, self.server.start, tables)

    def test_a_hosting_window(self):
        window, witness = self.host_in_a_window()
        self.kill_again_and_again(window, window.resume, [witness])

    def test_a_hosting_window_between_the_two_saves_of_a_rematch(self):
        window, witness = self.host_in_a_window()
        game = play_out(witness.clients)["record"]
        until(window.games, "the finished game")
        # With this in its way, the window saves its ticket to the new game, but not the game.
        obstacle = window.folder / "game.json.tmp"
        until(lambda: not obstacle.exists(), "the end of a save")
        obstacle.mkdir()
        for client in witness.clients:
            client.send("rematch")
        until(lambda: window.ticket()["game"] != game["id"], "the new ticket")
        window.program.kill()
        obstacle.rmdir()
        window.resume()
        window.await_title("Your move")

    def host_in_a_window(self):
        window = Desktop(self.addCleanup).host("human,human", "--marbles", "6")
        clients = [self.connect(window.invitation).join(window.table, **keys)
                   for keys in ({"token": window.ticket()["token"]}, {"name": "Leo"})]
        clients[0].catch_up()
        return window, Witness(self, window.invitation, window.table, clients)

    def kill_again_and_again(self, host, restart, tables):
        chance = random.Random(14)
        for _ in range(KILLS):
            has_moved = threading.Event()
            with ThreadPoolExecutor(len(tables)) as pool:
                games = [pool.submit(table.play_until_cut_off, has_moved) for table in tables]
                has_moved.wait(60)
                threading.Event().wait(chance.uniform(0, 0.1))
                host.program.kill()
            for game in games:
                game.result()
            restart()
            for table in tables:
                table.come_back()
        moves = sum(table.moves for table in tables)
        self.assertGreaterEqual(moves, KILLS)
        print(f"{KILLS} kills, {moves} moves announced, none lost")
