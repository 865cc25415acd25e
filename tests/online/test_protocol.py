"""The protocol and its guards, as a client from outside finds them."""

import http.client
import json
import re
import subprocess

from case import ServerCase
from client import Closed, play_out
from player import choose, record
from programs import LONG, PATIENCE, PROGRAMS, SOURCE, scratch

SECRET = re.compile("[0-9a-f]{32}")
STRANGER = "0123456789abcdef" * 2


class Games(ServerCase):
    def test_whole_games_at_every_kind_of_table(self):
        tables = [(2, {}), (3, {"marbles": 6, "dice": True}), (4, {"marbles": 6, "teams": 2})]
        tables += LONG * [(2, {"marbles": 15}), (5, {}), (6, {"teams": 3, "long_hops": True}),
                          (4, {"blocking": "swap", "goal_lock": True, "side_points": "pass"})]
        for players, rules in tables:
            with self.subTest(players=players, rules=rules):
                self.open_table(record(*["human"] * players, **rules))
                clients = self.seat(*"ABCDEF"[:players])
                self.assertEqual([client.state["you"] for client in clients], [*range(players)])
                end = play_out(clients)
                self.assertIn(1, end["places"])
                self.assert_replays(end)

    def test_a_whole_game_against_the_computer(self):
        self.open_table(record("easy", "human", marbles=6))
        self.assert_replays(play_out(self.seat("Mia")))

    def test_the_core_of_the_protocol(self):
        mia, leo = self.connect(), self.connect()
        mia.send("create", record=record("human", "human"), unknown=[1])
        made = mia.receive()
        self.assertEqual(made["type"], "table")
        mia.send("join", table=made["table"], name="Mia")
        self.assertEqual((mia.receive()["player"], mia.receive()["legal"]), (0, []))
        leo.join(made["table"], name="Leo")
        self.assertEqual((len(mia.catch_up()["legal"]), leo.state["legal"]), (14, []))
        mia.send("move", serial=mia.state["serial"], move="8-17")
        for client in mia, leo:
            state = client.expect("state")
            self.assertEqual((state["ply"], state["player"], state["cells"][17]), (1, 1, "0"))
        secrets = [made["table"], made["owner"], mia.token, leo.token]
        self.assertTrue(all(SECRET.fullmatch(secret) for secret in secrets))
        self.assertEqual(len(set(secrets)), 4)

    def test_a_move_sent_twice_is_played_once(self):
        self.open_table(record("human", "human", dice=True))
        mia, _ = self.seat("Mia", "Leo")
        for _ in range(2):
            mia.send("move", serial=mia.state["serial"], move=choose(mia.state))
        self.assertEqual(mia.catch_up()["ply"], 1)

    def test_a_join_sent_twice_takes_one_seat(self):
        self.open_table()
        first, again = (self.connect().join(self.table, name="Mia", key=STRANGER) for _ in "12")
        self.assertEqual((again.state["you"], again.state["waiting"]), (first.state["you"], True))

    def test_an_undo_needs_consent(self):
        self.open_table()
        mia, leo = self.seat("Mia", "Leo")
        mia.play()
        for agree, ply in (False, 1), (True, 0):
            mia.send("undo")
            self.assertEqual(mia.catch_up()["ply"], 1)
            leo.send("answer", agree=agree)
            self.assertEqual((leo.catch_up()["ply"], leo.state["request"]), (ply, None))
        self.assertEqual(leo.state["serial"], 2)

    def test_an_absent_player_has_their_seat_back_from_the_computer(self):
        self.open_table()
        mia, leo = self.seat("Mia", "Leo")
        leo.vanish()
        mia.await_state(lambda state: not state["seats"][1]["connected"])
        mia.send("computer", player=1, strength=1)
        mia.play()
        mia.await_state(lambda state: state["ply"] == 2)
        back = self.connect().join(self.table, token=leo.token)
        self.assertEqual((back.state["you"], back.state["seats"][1]["kind"]), (1, "person"))


class Guards(ServerCase):
    def test_nobody_acts_for_another(self):
        self.open_table()
        mia, leo = self.seat("Mia", "Leo")
        watcher, outsider = self.connect().join(self.table, watch=True), self.connect()
        before = mia.catch_up()
        move = {"serial": before["serial"], "move": "8-17", "player": 0}
        for client, kind, keys, code in [
            (leo, "move", move, "not_your_turn"),
            (watcher, "move", move, "not_seated"),
            (outsider, "move", {**move, "table": self.table}, "not_joined"),
            (mia, "move", {**move, "move": "114-105"}, "illegal_move"),
            (mia, "move", {**move, "move": "8-60"}, "illegal_move"),
            (mia, "hint", {}, "not_now"),
            (mia, "computer", {"player": 1}, "not_now"),
            (mia, "say", {"phrase": "anything I like"}, "bad_message"),
            (watcher, "resign", {}, "not_seated"),
            (watcher, "undo", {}, "not_seated"),
            (leo, "remove", {"player": 0}, "not_maker"),
            (leo, "computer", {"player": 0}, "not_maker"),
            (outsider, "join", {"table": self.table, "name": "Mia"}, "table_full"),
            (outsider, "join", {"table": self.table, "token": STRANGER}, "bad_token"),
            (outsider, "join", {"table": self.table, "token": self.table}, "bad_token"),
            (outsider, "join", {"table": self.table, "watch": True, "owner": leo.token},
             "not_maker"),
            (outsider, "join", {"table": STRANGER}, "no_table"),
            (outsider, "join", {"table": "../tables"}, "no_table"),
            (outsider, "list", {}, "bad_message"),
            (outsider, "hello", {"protocol": 2}, "newer_protocol"),
            (outsider, "create", {"record": record("human", "human", moves=["0-60"])},
             "bad_record"),
        ]:
            with self.subTest(kind=kind, keys=keys):
                self.assertEqual(client.refusal(kind, **keys), code)
        self.assertEqual(mia.catch_up(), before)

    def test_a_token_opens_only_its_own_table(self):
        self.open_table()
        [mia] = self.seat("Mia")
        self.assertEqual(self.connect().refusal("join", table=self.open_table(), token=mia.token),
                         "bad_token")

    def test_a_removed_guest_stays_out_of_the_seat(self):
        self.open_table()
        mia, leo = self.seat("Mia", "Leo")
        mia.send("remove", player=1)
        self.assertEqual(leo.expect("error")["code"], "removed")
        self.assertRaises(Closed, leo.receive)
        self.assertEqual(self.connect().refusal("join", table=self.table, token=leo.token),
                         "bad_token")

    def test_the_dice_to_come_are_secret_even_from_the_maker(self):
        self.open_table({**record("human", "human", marbles=6, dice=True), "seed": "12345"})
        clients = self.seat("Mia", "Leo")
        seed = play_out(clients)["record"]["seed"]
        self.assertNotEqual(seed, "12345")
        for client in clients:
            self.assertNotIn(seed, json.dumps([m for m in client.heard if not m.get("over")]))

    def test_a_guests_copy_of_a_dice_game_goes_on_with_dice_that_nobody_knows(self):
        self.open_table(record("human", "human", dice=True))
        before = self.seat("Mia", "Leo")[0].play()
        self.open_table(before["record"])
        mia, _ = self.seat("Mia", "Leo")
        self.assertEqual((mia.state["cells"], mia.state["dice"]), (before["cells"], before["dice"]))
        mia.send("resign")
        self.assertNotEqual(mia.await_state(lambda state: state["over"])["record"]["seed"], "0")

    def test_secrets_reach_no_other_guest_and_no_log(self):
        self.open_table()
        mia, leo = self.seat("Mia", "Leo")
        play_out([mia, leo])
        self.connect().refusal("join", table=self.table, token=STRANGER)
        self.assertEqual(self.server.program.stop(), 0)
        for secret in self.owner, mia.token:
            self.assertNotIn(secret, json.dumps(leo.heard))
        names = " ".join(str(path) for path in self.server.folder.rglob("*"))
        for secret in self.table, self.owner, mia.token, leo.token:
            self.assertNotIn(secret, self.server.program.output + names)

    def test_nonsense_gets_an_error_and_the_connection_lives(self):
        client = self.connect()
        for text in ["", "{", "[]", "null", '{"type": 7}', '{"type": "ping"} x',
                     '{"type": "join", "table": 5}', '{"type": "create"}', b"\xff\x00"]:
            with self.subTest(text=text):
                client.send_raw(text)
                self.assertTrue(client.expect("error")["cause"])
        client.catch_up()


class Files(ServerCase):
    def get(self, path, method="GET"):
        connection = http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=PATIENCE)
        self.addCleanup(connection.close)
        connection.request(method, path)
        answer = connection.getresponse()
        return answer.status, answer.headers, answer.read()

    def test_the_page_is_served_whole_under_its_policy_and_is_small(self):
        site = SOURCE / "src/page/site"
        total = len(self.get("/icon.svg")[2])
        for file in filter(lambda path: path.is_file(), site.rglob("*")):
            status, headers, body = self.get(f"/{file.relative_to(site)}")
            self.assertEqual((status, body), (200, file.read_bytes()))
            self.assertIn("default-src 'none'", headers["Content-Security-Policy"])
            self.assertNotIn("unsafe", headers["Content-Security-Policy"])
            self.assertEqual(headers["X-Content-Type-Options"], "nosniff")
            total += len(body)
        self.assertLess(total, 200_000)

    def test_nothing_else_is_served(self):
        self.open_table()
        saved = next(self.server.folder.rglob("*.json"))
        for path in ["/tables", "/tables/", "/board/", f"/tables/{saved.name}", str(saved),
                     f"/../tables/{saved.name}", f"/%2e%2e/tables/{saved.name}", f"/{self.table}"]:
            with self.subTest(path=path):
                self.assertIn(self.get(path)[0], (403, 404))

    def test_a_port_in_use_gets_a_sentence(self):
        second = subprocess.run(
            [PROGRAMS / "chinese-checkers-server", "--port", str(self.server.port), "--data-dir",
             scratch(self.addCleanup)], capture_output=True, text=True, timeout=PATIENCE)
        self.assertEqual(second.returncode, 1)
        self.assertRegex(second.stderr, rf"\A.*{self.server.port}.*--port.*\n\Z")
