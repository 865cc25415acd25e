"""Photographs the page on a phone, in the middle of a game, for docs/page.md."""

import contextlib

from browser import UPRIGHT, Browser
from client import Client
from player import choose, holes, record
from programs import SOURCE, Server

with contextlib.ExitStack() as stack:
    server, page = Server(stack.callback), Browser(stack.callback)
    table, _ = Client(stack.callback, server.url).create(record(*["human"] * 3), hints=True)
    players = [Client(stack.callback, server.url).join(table, name=name) for name in ("Leo", "Ann")]
    page.resize(UPRIGHT, scale=2)
    page.sit(f"{server.url}#{table}", "Mia")
    players.append(Client(stack.callback, server.url).join(table, token=page.token(table)))
    for ply in range(26):
        players[ply % 3].catch_up()
        players[ply % 3].play()
    state = players[2].catch_up()
    page.await_board(state)
    page.stroke(page.find_hole(holes(choose(state))[0], "[data-glows]"))
    page.find("[data-lit]")
    page.photograph(SOURCE / "docs/pictures/phone.png")
