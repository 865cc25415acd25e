// How one player's marbles may travel over the board as it stands: the rules of steps and hops,
// written once for the search, the window and the notation.
#pragma once

#include "game/board.h"
#include "game/rules.h"

enum { AXIS_COUNT = 3 };

typedef struct {
    HoleSet empty;
    HoleSet locked;  // holes that cannot be left for one outside them: the goal under goal lock
    HoleSet may_end; // where a move may stop
    // For each class and axis, the holes with a marble between them and the next hole of the class.
    uint64_t pivots[CLASS_COUNT][AXIS_COUNT];
    bool long_hops;
    int die; // the most steps or hops in a move; 0 for one step or any number of hops
} Terrain;

Terrain terrain_make(HoleSet occupied, Rules rules, int home_point, int die);

// Where one step, or one hop, leads from `at`, for the marble that set out from `origin`.
HoleSet terrain_steps(const Terrain *terrain, Hole at);
HoleSet terrain_hops(const Terrain *terrain, Hole origin, Hole at);

// Every hole in which the marble at `from` can end a move.
HoleSet terrain_reach(const Terrain *terrain, Hole from);
