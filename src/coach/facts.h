// Plain facts about a board, of the kind that a player can see and count.
#pragma once

#include "game/game.h"

// A legal move with its shortest route.
Ply facts_ply(const Position *position, Move move);
Position facts_after(const Position *position, Move move);

typedef struct {
    Ply ply;  // a path of no holes when there is no such chain
    int gain; // in steps towards the goal
} Ladder;

// The chain that would gain `player` most if it were their move now, whatever the dice show.
Ladder facts_best_ladder(const Position *position, Player player);
// The same among some of the player's marbles.
Ladder facts_best_ladder_from(const Position *position, Player player, HoleSet marbles);

typedef struct {
    Hole hole;
    int gap; // steps behind the next marble; 0 when two are last
} Straggler;

Straggler facts_last_marble(const Position *position, Player player);

int facts_steps_to_go(const Position *position, Player player, Hole hole);
// How far a hole is to the side of the line from the player's home to their goal, in half holes.
int facts_off_centre(const Position *position, Player player, Hole hole);
// The row of a hole, counted from the tip of the player's home.
int facts_row(const Position *position, Player player, Hole hole);

// Whether the player could take that route, were it their turn and without a die.
bool facts_route_is_open(const Position *position, Player player, const Path *route);
