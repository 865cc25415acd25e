#include "rating/head_start.h"

#include <math.h>

enum { KNOT_GAP = 3, KNOT_SPANS = 10 };

// Dice and long hops change the pace of a game. The other switches hardly do.
enum { PLAIN = 0, LONG_HOPS = 1, DICE = 2, PACE_COUNT = 4 };

// The extra turns that make strength 1 even with 4, 4 with 7, and so on up to 25 with 28, as
// `chinese-checkers-lab even` measures them. The last, from 28 on, is an estimate.
// clang-format off
static const double SPAN_TURNS[ARMY_COUNT][PACE_COUNT][KNOT_SPANS] = {
    [ARMY_TEN] = {
        [PLAIN] = {11.5, 11.2, 10.4, 8.7, 7, 5.8, 4.4, 3.4, 2.3, 1.5},
        [LONG_HOPS] = {13.1, 11.7, 10.3, 7.9, 10.5, 9, 7.8, 5, 3, 2},
        [DICE] = {7.2, 5.3, 3.5, 2.1, 4.4, 2.8, 1.8, 1.2, 0.8, 0.5},
        [DICE | LONG_HOPS] = {7.2, 5.3, 3.5, 2.1, 4.4, 2.8, 1.8, 1.2, 0.8, 0.5},
    },
    [ARMY_SIX] = {
        [PLAIN] = {5, 5, 4, 3.5, 3, 2.5, 2, 1.5, 1, 0.5},
        [LONG_HOPS] = {5, 5, 4, 3.5, 3, 2.5, 2, 1.5, 1, 0.5},
        [DICE] = {3, 2, 1.5, 1, 2, 1, 1, 0.5, 0.5, 0.3},
        [DICE | LONG_HOPS] = {3, 2, 1.5, 1, 2, 1, 1, 0.5, 0.5, 0.3},
    },
    [ARMY_FIFTEEN] = {
        [PLAIN] = {16, 15, 13, 11, 9, 8, 6, 4, 3, 2},
        [LONG_HOPS] = {17, 15, 13, 11, 13, 12, 10, 7, 4, 3},
        [DICE] = {10, 7, 5, 3, 6, 4, 2.5, 1.5, 1, 0.7},
        [DICE | LONG_HOPS] = {10, 7, 5, 3, 6, 4, 2.5, 1.5, 1, 0.7},
    },
};
// clang-format on

// Whoever moves second is half a turn behind.
static const double FIRST_MOVE = 0.5;
// How far short the largest head start may fall, and still give the weaker a good chance.
static const double TOLERATED_TURNS = 2;

static double span_turns(Rules rules, int span) {
    return SPAN_TURNS[rules.army][(rules.long_hops ? LONG_HOPS : 0) | (rules.dice ? DICE : 0)]
                     [span];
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

HeadStartProposal head_start_propose(Rules rules, const double ratings[2]) {
    const Player weaker = ratings[0] < ratings[1] ? 0 : 1;
    const double behind = head_start_turns_behind(rules, ratings[weaker], ratings[1 - weaker]);
    const double needed = behind + (weaker == 0 ? -FIRST_MOVE : FIRST_MOVE);
    // Rounded half down, so that equals get nothing.
    return (HeadStartProposal){weaker, clamp_int((int)ceil(needed - 0.5), 0, MAX_HEAD_START),
                               .enough = needed <= MAX_HEAD_START + TOLERATED_TURNS};
}
