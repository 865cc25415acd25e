"""A simple player, which knows the board only from docs/protocol.md."""

import random

ROWS = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1]
# Each hole's row, and its column in half spacings.
PLACES = [(row, 2 * i - length + 1) for row, length in enumerate(ROWS) for i in range(length)]
TIPS = [0, 22, 110, 120, 98, 10]


def holes(path):
    return [int(hole) for hole in path.split("-")]


def steps(a, b):
    rows, columns = (abs(PLACES[a][axis] - PLACES[b][axis]) for axis in (0, 1))
    return rows + max(0, (columns - rows) // 2)


def choose(state):
    """The move that gains most, where a marble that lags counts for more."""
    tip = TIPS[(state["seats"][state["player"]]["point"] + 3) % 6]

    def gain(path):
        start, *_, end = holes(path)
        return steps(start, tip) ** 2 - steps(end, tip) ** 2

    gifts = [gift["move"] for gift in state["gifts"]]
    moves = [move for move in state["legal"] if move not in gifts] or gifts
    # Ties go by chance, or it would shuffle to and fro at the mouth of its goal.
    return max(random.Random(state["ply"]).sample(moves, len(moves)), key=gain)


def record(*controls, moves=(), **rules):
    return {"rules": rules, "players": [{"control": control} for control in controls],
            "moves": list(moves)}
