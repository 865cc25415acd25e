// Two ways to find a short route to the goal while everyone else stands still. The mover must have
// no foreign marble in their goal, and no dice.
#pragma once

#include "ai/root.h"

// A beam search that keeps the `width` positions that look best after each move. The
// route begins with one of `first_moves`. False if the budget ends first; a width of 1 ignores it.
bool beam_solve(const Node *node, const MoveList *first_moves, int width, NodeCounter *counter,
                Route *route);

// An exhaustive search for a shortest route of at most `longest` moves; its length is 0 if there is
// none, or if the budget ends first. Returns how many moves are proved to be needed.
int exact_solve(const Position *position, const MoveList *first_moves, int longest,
                NodeCounter *counter, Route *route);

// Moves one of the mover's marbles, and leaves the turn with them.
static inline void solver_shift(Position *position, Move move) {
    position_take(position, position->mover, move.from);
    position_put(position, position->mover, move.to);
}

static inline HoleSet solver_shifted(HoleSet marbles, Move move) {
    holeset_remove(&marbles, move.from);
    holeset_add(&marbles, move.to);
    return marbles;
}
