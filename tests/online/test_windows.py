"""The real window as a host and as a guest, with the page and a client from outside."""

import json

from browser import Browser
from case import ServerCase
from desktop import Desktop
from player import choose, record
from programs import LONG, until
from relay import Relay


class Windows(ServerCase):
    def test_a_whole_game_of_two_windows_a_phone_and_a_stranger(self):
        host = Desktop(self.addCleanup).host("human,human,human,human", "--marbles",
                                             "10" if LONG else "6")
        link = Relay(self.addCleanup, host.port, delay=0.15 * LONG).url + "#" + host.table
        guest = Desktop(self.addCleanup).start("--join", link)
        tokens = [window.ticket()["token"] for window in (host, guest)]
        page = Browser(self.addCleanup)
        page.sit(link, "Mia")
        stranger = self.connect(link).join(host.table, name="Leo")
        tokens += [page.token(host.table), stranger.token]

        # They only look: each move is made by the program whose seat it is.
        def look_over_shoulders():
            return [self.connect(host.invitation).join(host.table, token=token) for token in tokens]

        lookers, played = look_over_shoulders(), []
        state = lookers[0].catch_up()
        while not state["over"]:
            if state["ply"] == 21:
                host.program.kill()
                page.await_text("The connection is lost.")
                host.resume()
                lookers = look_over_shoulders()
                stranger = self.connect(link).join(host.table, token=stranger.token)
            move = choose(lookers[state["player"]].catch_up())
            if state["player"] == 2:
                page.await_board(state)
            [host.move, guest.move, page.move, stranger.play][state["player"]](move)
            played.append(move)
            state = lookers[0].await_state(lambda seen: seen["ply"] == len(played))

        self.assertEqual(state["record"]["moves"], played)
        self.assertEqual(sorted(state["places"]), [1, 2, 3, 4])
        self.assert_replays(state)
        page.await_board(state)
        until(lambda: [int(place[0]) for place in page.texts(".place")] == state["places"],
              "the places")
        self.assertEqual(page.faults(), [])
        for window in host, guest:
            until(lambda: [game["moves"] for game in window.games()] == [played], "a past game")
        self.assert_the_page_waits_for_its_table(host, page, state)

    def assert_the_page_waits_for_its_table(self, host, page, state):
        host.program.stop()
        other = Desktop(self.addCleanup).host("human,human", port=host.port)
        page.await_text("The host is at another table now.")
        other.program.stop()
        host.resume()
        page.await_board(state)

    def test_guests_hear_that_the_table_is_closed(self):
        host = Desktop(self.addCleanup).host("human,human")
        page = Browser(self.addCleanup)
        page.sit(host.invitation, "Mia")
        watcher = self.connect(host.invitation).join(host.table, watch=True)
        host.await_title("Your move")
        # Table, its last button but one, and then the answer beside Cancel
        host.xdotool(*"key --delay 200 i shift+Tab shift+Tab space Tab space".split())
        error = watcher.expect("error")
        self.assertEqual((error["code"], error["detail"]), ("removed", "closed"))
        page.await_text("The table’s maker has closed this table.")

    def test_a_guest_window_through_300_ms_of_delay_a_cut_link_and_a_restart(self):
        self.open_table(record("human", "human"))
        [leo] = self.seat("Leo")
        relay = Relay(self.addCleanup, self.server.port, delay=0.15)
        window = Desktop(self.addCleanup).start("--join", f"{relay.url}#{self.table}")

        def leo_sees(moves):
            state = leo.await_state(lambda state: state["ply"] == len(moves))
            self.assertEqual(state["record"]["moves"], moves)

        moves = ["8-17", "115-104", "9-18", "114-106", "7-16", "113-105"]
        leo.play(moves[0])
        window.await_title("Your move")
        relay.fall_silent()
        window.enter(moves[1])
        until(lambda: relay.swallowed > 30, "the move, which is longer than a ping")
        relay.cut()
        leo.await_state(lambda state: not state["seats"][1]["connected"])
        relay.mend()
        leo_sees(moves[:2])
        window.await_title("Leo's move")

        leo.play(moves[2])
        window.await_title("Your move")
        relay.drops_answers = True
        window.enter(moves[3])
        leo_sees(moves[:4])
        window.program.kill()
        relay.mend()

        leo.play(moves[4])
        window.start().move(moves[5])
        leo_sees(moves)
        until(lambda: json.loads((window.folder / "game.json").read_text())["moves"] == moves,
              "the game in the window's own folder")
