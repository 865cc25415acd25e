#include "rating/head_start.h"

#include <math.h>

enum { KNOT_GAP = 3, KNOT_SPANS = 10 };

// The extra turns that make strength 1 even with 4, 4 with 7, and so on up to 28 with 31, as
// `chinese-checkers-lab even` measures them.
// clang-format off
static const double SPAN_TURNS[ARMY_COUNT][KNOT_SPANS] = {
    [ARMY_TEN] = {11.5, 11.2, 10.4, 8.7, 7, 5.8, 4.4, 3.4, 2.3, 1.5},
    [ARMY_SIX] = {7, 6, 5, 4, 3, 2.5, 2, 1.5, 1, 0.5},
    [ARMY_FIFTEEN] = {18, 16, 13, 11, 8, 7, 5, 4, 3, 1.5},
};
// clang-format on

// Whoever moves second is half a turn behind.
static const double FIRST_MOVE = 0.5;
// How far short the largest head start may fall, and still give the weaker a good chance.
static const double TOLERATED_TURNS = 2;

static double span_turns(Rules rules, int span) {
    return SPAN_TURNS[rules.army][span] * (rules.long_hops ? 1 : 1) * (rules.dice ? 0.5 : 1);
}

// The turns that a rating saves over the lowest. The outer spans go on beyond the scale.
static double turns_saved(Rules rules, double rating) {
    double spans = (rating - MIN_STRENGTH) / KNOT_GAP;
    double turns = 0;
    int span = 0;
    for (; span < KNOT_SPANS - 1 && spans > 1; span++) {
        turns += span_turns(rules, span);
        spans--;
    }
    return turns + spans * span_turns(rules, span);
}

double head_start_turns_behind(Rules rules, double rating, double other) {
    return turns_saved(rules, other) - turns_saved(rules, rating);
}

double head_start_strength(Rules rules, double strength, int turns) {
    if (turns == 0) {
        return strength;
    }
    double saved = turns_saved(rules, strength) + turns;
    int span = 0;
    for (; span < KNOT_SPANS - 1 && saved > span_turns(rules, span); span++) {
        saved -= span_turns(rules, span);
    }
    return MIN_STRENGTH + KNOT_GAP * (span + saved / span_turns(rules, span));
}

Proposal head_start_propose(Rules rules, const double ratings[2]) {
    const Player weaker = ratings[0] < ratings[1] ? 0 : 1;
    const double behind = head_start_turns_behind(rules, ratings[weaker], ratings[1 - weaker]);
    const double needed = behind + (weaker == 0 ? -FIRST_MOVE : FIRST_MOVE);
    // Rounded half down, so that equals get nothing.
    return (Proposal){weaker, clamp_int((int)ceil(needed - 0.5), 0, MAX_HEAD_START),
                      .enough = needed <= MAX_HEAD_START + TOLERATED_TURNS};
}
