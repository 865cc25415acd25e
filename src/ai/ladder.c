#include "ai/ladder.h"

#include "base/util.h"

#include <assert.h>

// As `chinese-checkers-lab ladder` prints it. Every rung keeps some noise: with none, the search
// ranks one move instead of several, which is a leap in strength that a refit cannot divide.
// clang-format off
static const Handicap RUNGS[MAX_STRENGTH] = {
    [1] = {55, 400, 0, 100, 1},
    [2] = {74, 400, 0, 100, 1},
    [3] = {96, 400, 0, 100, 1},
    [4] = {122, 400, 0, 100, 1},
    [5] = {149, 400, 0, 100, 1},
    [6] = {184, 400, 0, 100, 1},
    [7] = {228, 398, 0, 100, 1},
    [8] = {290, 386, 0, 100, 1},
    [9] = {363, 371, 0, 100, 1},
    [10] = {458, 355, 0, 100, 1},
    [11] = {579, 335, 0, 100, 1},
    [12] = {738, 315, 0, 100, 1},
    [13] = {950, 290, 0, 100, 1}, // easy
    [14] = {1000, 327, 0, 92, 1},
    [15] = {1000, 377, 0, 82, 1},
    [16] = {1000, 424, 0, 72, 1},
    [17] = {1000, 478, 0, 62, 1}, // medium
    [18] = {1000, 530, 0, 51, 1},
    [19] = {1000, 577, 0, 42, 1},
    [20] = {1000, 621, 0, 34, 15},
    [21] = {1000, 660, 0, 25, 60},
    [22] = {1000, 698, 0, 20, 250}, // hard
    [23] = {1000, 800, 0, 18, 250},
    [24] = {1000, 912, 0, 14, 250},
    [25] = {1000, 1000, 180, 8, 300},
    [26] = {1000, 1000, 600, 5, 400},
    [27] = {1000, 1000, 1000, 5, 900},
    [28] = {1000, 1000, 1000, 5, 2000},
    [29] = {1000, 1000, 1000, 5, 4500},
};
// clang-format on

Handicap ladder_handicap(int strength) {
    assert(strength >= MIN_STRENGTH && strength < MAX_STRENGTH);
    return RUNGS[strength];
}

static int between(int low, int high, int percent) {
    return (low * (100 - percent) + high * percent + 50) / 100;
}

Handicap handicap_between(Handicap low, Handicap high, int percent) {
    return (Handicap){between(low.first_hop, high.first_hop, percent),
                      between(low.further_hop, high.further_hop, percent),
                      between(low.detour, high.detour, percent),
                      between(low.noise, high.noise, percent),
                      between(low.nodes, high.nodes, percent)};
}

// At a table and with dice the same handicap plays better. These are the rungs, in hundredths, at
// which some strengths stand there; the others lie in between.
static const struct {
    int strength, table, dice;
} ANCHORS[] = {
    {1, 100, 100}, {13, 1160, 1210}, {17, 1520, 1665}, {22, 1890, 2030}, {29, 2450, 2300}};

Handicap ladder_handicap_in(const Position *position, int strength) {
    const bool dice = position->rules.dice;
    if (position->players <= 2 && !dice) {
        return ladder_handicap(strength);
    }
    int above = 1;
    while (above + 1 < COUNT_OF(ANCHORS) && ANCHORS[above].strength < strength) {
        above++;
    }
    const int below = above - 1;
    const int height = between(dice ? ANCHORS[below].dice : ANCHORS[below].table,
                               dice ? ANCHORS[above].dice : ANCHORS[above].table,
                               100 * (strength - ANCHORS[below].strength) /
                                   (ANCHORS[above].strength - ANCHORS[below].strength));
    return handicap_between(ladder_handicap(height / 100), ladder_handicap(height / 100 + 1),
                            height % 100);
}
