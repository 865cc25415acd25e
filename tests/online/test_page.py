"""The guests' page in Chromium, on a phone unless a test says otherwise."""

import re
import time
import unittest

from selenium.webdriver import Keys

from browser import DESKTOP, SIDEWAYS, UPRIGHT, Browser
from case import ServerCase
from client import play_out
from player import choose, holes, record
from programs import LONG, Server, until
from relay import Relay

# Whatever is off the screen, too small for a finger, or covered by something else.
MISFITS = """
const misfits = [];
const scope = document.querySelector("dialog[open]") || document;
for (const element of scope.querySelectorAll("button, input, h1, .player, .prompt p, .die")) {
  const box = element.getBoundingClientRect();
  const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  const [least, slack] = element.matches(".hole") ? [22, 0] : [element.matches("button") * 44, 1];
  if (box.left < 0 || box.top < 0 || box.right > innerWidth + slack ||
      box.bottom > innerHeight + slack || Math.min(box.width, box.height) < least ||
      (box.width * box.height > 0 && !element.contains(top)) ||
      (element.matches("button:not(.hole)") && element.scrollWidth > element.clientWidth)) {
    misfits.push(element.outerHTML.slice(0, 80));
  }
}
return misfits;
"""

WORDS = """
const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
const words = [...document.querySelectorAll("[aria-label]")].map(element => element.ariaLabel);
while (walker.nextNode()) words.push(walker.currentNode.data);
return [document.title, ...words];
"""

RECORD_TONES = """
window.tones = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) {
  tones.push(this.frequency.value);
  start.call(this, at);
};
"""

RECORD_FLIGHTS = """
window.flights = [];
new MutationObserver(changes => changes.forEach(change => change.addedNodes.forEach(flight => {
  const from = [...document.querySelectorAll(".hole")].find(hole =>
    hole.style.left === flight.style.left && hole.style.top === flight.style.top);
  flights.push(+from.dataset.hole);
}))).observe(document.querySelector(".board"), {childList: true});
"""

HURRY_CLOCK = """
const wait = setTimeout;
window.setTimeout = (action, ms) => wait(action, ms >= 10000 ? ms / 10 : ms);
"""

HURRY_RETRIES = """
const wait = setTimeout;
window.setTimeout = (action, ms) => wait(action, ms <= 4000 ? ms / 10 : ms);
"""


def setUpModule():
    global page
    page = Browser(unittest.addModuleCleanup)


class PageCase(ServerCase):
    def tearDown(self):
        faults = page.faults()
        page.reset()
        self.assertEqual(faults, [])

    def link(self, url=None):
        return f"{url or self.server.url}#{self.table}"

    def sit_against_leo(self, game=None, url=None, **keys):
        """Leo made the table, and the page is the second player."""
        self.open_table(game, **keys)
        [leo] = self.seat("Leo")
        page.sit(self.link(url), "Mia")
        return leo

    def moves(self, client, count):
        return client.await_state(lambda state: state["ply"] == count)["record"]["moves"]


class Playing(PageCase):
    def test_touch(self):
        leo = self.sit_against_leo()
        self.assertFalse(page.script("return isSecureContext"))
        self.assertGreater(page.find_hole(120)["y"], page.find_hole(0)["y"])
        page.stroke(page.find_hole(115))
        page.await_text("It is not your turn yet.")
        page.await_board(leo.play("8-17"))
        self.assertEqual(page.holes("[data-glows]"), [*range(111, 118)])
        self.assertEqual(len(page.texts(".trail")), 1)
        page.stroke(page.find_hole(115))
        self.assertEqual(page.holes("[data-lit]"), [102, 104])
        page.stroke(page.find_hole(60))
        page.await_text("It cannot go there.")
        page.stroke(page.find_hole(115))
        self.assertEqual(page.holes("[data-lit]"), [])
        # A finger that lands more on the hole beside a lit one still means the lit one.
        page.stroke(page.find_hole(115))
        lit, beside = page.find_hole(104), page.find_hole(105)
        page.stroke({"x": 0.4 * lit["x"] + 0.6 * beside["x"], "y": lit["y"]})
        self.assertEqual(self.moves(leo, 2)[1], "115-104")
        page.await_board(leo.play("9-18"))
        page.stroke(page.find_hole(114), page.find_hole(60), page.find_hole(106))
        self.assertEqual(self.moves(leo, 4)[3], "114-106")

    def test_mouse_keyboard_and_screen_reader(self):
        page.resize(DESKTOP)
        leo = self.sit_against_leo()
        page.await_board(leo.play("8-17"))
        page.move("115-104")
        page.await_board(leo.play("9-18"))
        page.await_text("Leo moved from hole 9 to hole 18 (1 step). Your move", "[role=log]")

        def focused():
            return page.script("return document.activeElement.ariaLabel")

        page.script("document.querySelector('header button').focus()")
        page.type(Keys.TAB)
        self.assertEqual(focused(), "Hole 120, your marble. It can move.")
        page.type(Keys.ARROW_UP, Keys.ARROW_UP)
        self.assertEqual(focused(), "Hole 116, your marble. It can move.")
        page.type(Keys.ARROW_DOWN, Keys.ARROW_DOWN)
        until(lambda: page.type(Keys.ENTER) or page.holes("[data-lit]"), "a marble in hand")
        page.type(Keys.TAB)
        self.assertEqual(focused(), "Move here: 2 rows forward. Hole 115, empty.")
        tree = page.command("Accessibility.getFullAXTree")["nodes"]
        names = [node["name"]["value"] for node in tree
                 if node.get("role", {}).get("value") == "button"]
        self.assertEqual((sum("Hole" in name for name in names), all(names)), (121, True))
        page.type(Keys.ENTER)
        self.assertEqual(self.moves(leo, 4)[3], "120-115")

    def test_hops_fly_one_by_one_and_an_undo_flies_back(self):
        page.animate(True)
        leo = self.sit_against_leo(record("human", "human", moves=["8-17", "115-104"]))
        page.script(RECORD_FLIGHTS)
        page.await_board(leo.play("1-8-30"))
        self.assertEqual(page.script("return flights"), [1, 8])
        leo.send("undo")
        page.await_text("Leo would like to take back a move.")
        page.press("Yes")
        page.await_board(leo.await_state(lambda state: state["ply"] == 2))
        self.assertEqual(page.script("return flights"), [1, 8, 30, 8])

    def test_a_move_that_would_finish_the_opponent_asks_first(self):
        # Leo needs only hole 111 filled, which Mia's marble on 102 can step back into.
        marbles = {**dict.fromkeys([60, *range(112, 121)], "0"),
                   **dict.fromkeys([102, *range(23, 32)], "1")}
        cells = "".join(marbles.get(hole, ".") for hole in range(121))
        leo = self.sit_against_leo(
            {**record("human", "human"), "start": {"cells": cells, "player": 1}})
        page.move("102-111")
        page.await_text("an opponent's goal, and Leo finishes.", "dialog[open]")
        page.press("Cancel")
        self.assertEqual(leo.catch_up()["ply"], 0)
        page.stroke(page.find_hole(111, "[data-lit]"))
        page.press("Play it anyway")
        self.assertEqual(leo.await_state(lambda state: state["over"])["places"], [1, 2])

    def test_a_turn_is_heard_and_flashes_in_the_title(self):
        page.before_each_page(self.addCleanup, RECORD_TONES + "document.hasFocus = () => false;")
        leo = self.sit_against_leo()
        self.assertEqual(page.script("return tones"), [])
        leo.play()
        for title in "● Your move ●", "Your move – Chinese Checkers":
            until(lambda: page.driver.title == title, title)
        self.assertTrue(page.script("return tones"))
        leo.send("undo")
        until(lambda: re.fullmatch("● .*take back a move. ●", page.driver.title), "the question")

    def test_phrases_hints_a_refused_undo_resigning_and_a_rematch(self):
        leo = self.sit_against_leo(hints=True)
        page.press("Say")
        page.press("Good luck!")
        self.assertEqual(leo.expect("said")["phrase"], "good_luck")
        leo.send("say", phrase="thanks")
        page.await_text("Thanks!", ".player.white")
        leo.play()
        page.press("Hint")
        page.stroke(page.find(".hole[data-aimed]"))
        self.moves(leo, 2)
        page.press("Undo")
        leo.await_state(lambda state: state["request"])
        leo.send("answer", agree=False)
        page.await_text("Leo would rather not.")
        for label in "Menu", "Resign", "Resign":
            page.press(label)
        page.await_text("Leo wins!", "h1")
        self.assertEqual(page.texts(".place"), ["1st", "2nd"])
        page.press("Rematch")
        leo.await_state(lambda state: state["request"])
        leo.send("answer", agree=True)
        page.await_board(leo.await_state(lambda state: state["game"] == 2))

    def test_every_table_fits_every_screen(self):
        tables = [(6, {"teams": 3, "dice": True}), (5, {"marbles": 6}), (2, {"marbles": 15})]
        for players, rules in tables:
            game = record(*["human"] * players, **rules)
            game["players"][0]["head_start"] = 1
            self.open_table(game, hints=True)
            first, *_ = self.seat(*["Grandmother Wilhelmina of Württemberg"] * (players - 1))
            page.sit(self.link(), "Mia")
            while not first.state["extra"]:
                first.play()
            page.await_text("again", "h1")
            page.await_board(first.state)
            self.assertEqual(page.holes(), first.state["holes"])
            self.assertEqual(len(page.holes(":has(.stripes)")), 20 * ("teams" in rules))
            self.assertEqual(len(page.texts(".die")), 2 * ("dice" in rules))
            for size in SIDEWAYS, DESKTOP, UPRIGHT:
                page.resize(size)
                until(lambda: not page.script(MISFITS), lambda: (size, page.script(MISFITS)))

    @unittest.skipUnless(LONG, "test_windows.py plays a whole game")
    def test_whole_games(self):
        page.animate(True)
        for players, rules in [(2, {"blocking": "swap"}), (4, {"marbles": 6, "teams": 2}),
                               (3, {"marbles": 6, "dice": True})]:
            self.open_table(record("human", *["easy"] * (players - 1), **rules))
            page.sit(self.link(), "Mia")
            twin = self.connect().join(self.table, token=page.token(self.table))
            while not twin.await_state(lambda state: state["legal"] or state["over"])["over"]:
                state = twin.state
                page.await_board(state)
                page.move(choose(state))
                twin.await_state(lambda seen: seen["serial"] > state["serial"])
            page.await_board(twin.state)
            until(lambda: len(page.texts(".place")) == players, "the places")


class Seats(PageCase):
    def test_the_maker_starts_a_table_and_keeps_order(self):
        page.open(self.server.url)
        page.find("select")
        page.script("document.querySelector('select').focus()")
        page.type("3")
        page.press("More rules", "summary")
        page.script("document.querySelectorAll('details select')[1].focus()")
        page.type("Blue", Keys.TAB, "4")
        page.press("Start a table")
        page.press("Copy")
        page.await_text("Copied")
        self.table = page.script("return document.querySelector('.link input').value").split("#")[1]
        leo = self.connect().join(self.table, name="Leo")
        self.assertEqual([seat.get("head_start", 0) for seat in leo.state["record"]["players"]],
                         [0, 0, 4])
        page.await_text("Leo", ".player")
        page.press("Let the computer take a seat")
        page.move("8-17")
        page.await_text("Leo's move")
        leo.vanish()
        page.await_text("Leo is away.")
        page.press("Let the computer play")
        page.await_text("Your move", "h1")
        leo = self.connect().join(self.table, token=leo.token)
        page.await_text("here", ".player.red")
        for label in "Menu", "Guests", "Remove", "Remove":
            page.press(label)
        self.assertEqual(leo.expect("error")["code"], "removed")

    def test_a_spectator_sits_down_and_gets_up_again(self):
        self.open_table()
        [leo] = self.seat("Leo")
        page.resize(SIDEWAYS)
        page.open(self.link())
        page.find("form")
        self.assertEqual([misfit for misfit in page.script(MISFITS) if "hole" not in misfit], [])
        for label in "Just watch", "Take a seat", "Play":
            page.press(label)
        leo.await_state(lambda state: not state["waiting"])
        page.await_text("Leo's move")
        page.press("Menu")
        page.find("label")
        self.assertEqual(page.script(MISFITS), [])
        page.press("Marks on marbles", "label")
        for label in "Leave my seat", "Leave my seat":
            page.press(label)
        self.assertEqual(leo.await_state(lambda state: state["waiting"])["watchers"], 1)
        page.driver.refresh()
        page.find("button", "Take a seat")
        mark = "return getComputedStyle(document.querySelector('.marble'), '::after').content"
        self.assertNotEqual(page.script(mark), "none")

    def test_the_others_comings_and_goings_are_told(self):
        self.open_table(record("human", "human", "human"))
        [leo] = self.seat("Leo")
        page.sit(self.link(), "Mia")
        ann = self.connect().join(self.table, name="Ann")
        page.await_text("Ann has sat down.", "[role=status]")
        page.await_board(leo.play())
        ann.vanish()
        leo.await_state(lambda state: not state["seats"][2]["connected"])
        leo.send("computer", player=2)
        page.await_text("The computer plays for Ann.", "[role=status]")
        ann = self.connect().join(self.table, token=ann.token)
        page.await_text("Ann is back.", "[role=status]")
        ann.send("leave")
        page.await_text("Ann has left the table.", "[role=status]")
        self.assertEqual(page.texts(".invitation"), [""], "the game is not covered")
        self.connect().join(self.table, name="Bob").send("resign")
        page.await_text("Bob has resigned, and the computer plays on.", "[role=status]")

    def test_whoever_resigns_among_three_is_told_and_not_praised_for_the_computers_play(self):
        self.open_table(record("human", "human", "human", marbles=6))
        leo, ann = self.seat("Leo", "Ann")
        page.sit(self.link(), "Mia")
        for label in "Menu", "Resign", "Resign":
            page.press(label)
        page.await_text("You have resigned, and the computer plays your marbles.")
        end = play_out([leo, ann])
        page.await_board(end)
        until(lambda: len(page.texts(".place")) == 3, "the places")
        self.assertNotIn("Well played", page.texts("[role=status]")[0])
        self.assertEqual(
            page.script("return [...document.querySelectorAll('progress')]"
                        ".map(bar => bar.position > 0.9)"),
            [seat["in_goal"] == 6 for seat in end["seats"]], "only a whole army fills its bar")

    def test_five_players_are_warned(self):
        page.open(self.server.url)
        page.find("select")
        page.script("document.querySelector('select').focus()")
        page.type("5")
        page.await_text("the first and last seats are at a disadvantage", "form")
        for label in "Start a table", "Menu", "How to play":
            page.press(label)
        page.await_text("the first and last seats are at a disadvantage", "dialog")

    def test_a_name_stays_text(self):
        name = "<img src=x onerror=alert(1)>%s$&"
        self.open_table()
        self.seat(name)
        page.sit(self.link(), "Mia")
        page.await_text(f"{name}'s move", "h1")
        self.assertEqual(page.script("return document.images.length"), 1)
        self.assertEqual(page.script(
            "return performance.getEntriesByType('resource').filter("
            "file => !file.name.startsWith(location.origin))"), [])

    def test_a_full_table_is_watched_to_its_end(self):
        self.open_table(record("human", "human", marbles=6))
        clients = self.seat("Ann", "Bob")
        page.open(self.link() + ").")
        page.await_text("Every seat is taken, so you are watching.")
        end = play_out(clients)
        page.await_board(end)
        page.await_text(["Ann wins!", "Bob wins!"][end["places"].index(1)], "h1")

    def test_a_wrong_link_and_a_removal_are_explained(self):
        leo = self.sit_against_leo()
        leo.send("remove", player=1)
        page.await_text("has taken you off this table")
        page.open(self.link()[:-1])
        page.await_text("There is no table at this link. Ask whoever invited you")


class ComingBack(PageCase):
    def test_after_another_page_a_reload_and_a_killed_host(self):
        leo = self.sit_against_leo()
        leo.play("8-17")
        page.leave()
        until(lambda: not leo.catch_up()["seats"][1]["connected"],
              "Mia is away, sooner than for her silence", patience=20)
        page.driver.back()
        leo.await_state(lambda state: state["seats"][1]["connected"])
        page.driver.refresh()
        page.move("115-104")
        self.moves(leo, 2)
        self.server.program.kill()
        page.await_text("The connection is lost.")
        self.server.start()
        leo = self.connect().join(self.table, token=leo.token)
        page.await_board(leo.play("9-18"))
        page.move("114-106")
        self.assertEqual(self.moves(leo, 4), ["8-17", "115-104", "9-18", "114-106"])

    def test_through_300_ms_of_delay_and_a_link_that_is_cut_during_a_move(self):
        relay = Relay(self.addCleanup, self.server.port, delay=0.15)
        leo = self.sit_against_leo(url=relay.url)
        # First the move is lost on its way, and then only the answer is.
        for ply, move, lose in (2, "115-104", relay.fall_silent), (4, "114-106", None):
            page.await_board(leo.play())
            relay.drops_answers = True
            if lose:
                lose()
            page.move(move)
            until(lambda: holes(move)[1] in page.holes(":has(.marble)"), "the move, unanswered")
            if not lose:
                self.moves(leo, ply)
            relay.cut()
            page.await_text("The connection is lost.")
            relay.mend()
            self.assertEqual(self.moves(leo, ply)[-1], move)
            page.await_text("Leo's move", "h1")
        page.await_board(leo.catch_up())

    def test_a_host_that_stays_away_is_explained_and_leaves_a_result_in_view(self):
        page.before_each_page(self.addCleanup, HURRY_RETRIES)
        leo = self.sit_against_leo()
        page.await_text("here", ".player.white")
        self.server.program.kill()
        page.await_text("the table may have been closed")
        self.assertNotIn("here", page.texts(".player.white")[0])
        self.server.start()
        self.connect().join(self.table, token=leo.token).send("resign")
        page.await_text("You win!", "h1")
        self.server.program.kill()
        page.await_text("The table cannot be reached for a rematch.")
        self.assertEqual(page.texts(".offline"), [])

    def test_a_dead_connection_is_noticed(self):
        if not LONG:
            page.before_each_page(self.addCleanup, HURRY_CLOCK)
        relay = Relay(self.addCleanup, self.server.port)
        leo = self.sit_against_leo(url=relay.url)
        relay.fall_silent()
        started = time.monotonic()
        page.await_board(leo.play())
        self.assertLess(time.monotonic() - started, 30)


class Language(PageCase):
    def test_every_word_comes_from_the_catalogue(self):
        self.server = Server(self.addCleanup, "tests/online/translated-server")
        page.speak("eo,es-MX,en")

        def look(selector):
            page.find(selector)
            self.assertEqual([text for text in page.script(WORDS) if re.search("[a-z]", text)], [])

        page.open(self.server.url)
        look("select")
        self.open_table(record("human", "human", "easy", dice=True), hints=True)
        [leo] = self.seat("LEO")
        page.open(self.link())
        look("form")
        page.sit(self.link(), "MIA")
        for _ in range(2):
            leo.play()
        page.stroke(page.find("[data-glows]"))
        look("[data-lit]")
        for labels in ["SAY"], ["MENU"], ["MENU", "HOW TO PLAY"], ["MENU", "RESIGN"]:
            for label in labels:
                page.press(label)
            look("dialog button, header button")
            page.press("CLOSE")
        page.speak("en-GB,es")
        page.open(self.link())
        page.await_text("Your move")
