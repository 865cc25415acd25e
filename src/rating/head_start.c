#include "rating/head_start.h"

#include <math.h>

enum { KNOT_GAP = 3, KNOT_SPANS = 10 };

// Dice and long hops change the pace of a game. The other switches hardly do.
enum { PLAIN = 0, LONG_HOPS = 1, DICE = 2, PACE_COUNT = 4 };

// The extra turns that make strength 1 even with 4, 4 with 7, and so on up to 25 with 28, as
// `chinese-checkers-lab even` measures them. Ten marbles' plain spans from 19 to 25 are raised, so
// that their sum fits too. The last of each row is an estimate; so is fifteen's with long hops from
// 25, and there 21 stands for "no head start was enough".
// clang-format off
static const double SPAN_TURNS[ARMY_COUNT][PACE_COUNT][KNOT_SPANS] = {
    [ARMY_TEN] = {
        [PLAIN] = {12.1, 11.3, 11.2, 8.9, 7.3, 5.9, 5.2, 3.9, 2.5, 1.6},
        [LONG_HOPS] = {13.2, 11.3, 9.5, 7.8, 10.4, 9.5, 7, 4.9, 4, 2.6},
        [DICE] = {6.4, 5.6, 4.1, 2.6, 4.4, 3, 1.2, 0.4, 0.5, 0.3},
        [DICE | LONG_HOPS] = {8, 5.3, 4.4, 3.5, 5.2, 4, 2.4, 0.8, 1.2, 0.8},
    },
    [ARMY_SIX] = {
        [PLAIN] = {3.8, 4.4, 5.2, 4.6, 3, 2.4, 2.4, 1.8, 1.7, 1.1},
        [LONG_HOPS] = {5, 6, 5, 5.6, 5.7, 4.2, 3.5, 2.4, 3, 2},
        [DICE] = {2.8, 2.2, 1.9, 1.7, 2.5, 1.7, 1, 0.4, 0.4, 0.3},
        [DICE | LONG_HOPS] = {3, 2.4, 2.4, 1.9, 2.5, 1.8, 1, 0.4, 0.4, 0.3},
    },
    [ARMY_FIFTEEN] = {
        [PLAIN] = {15.7, 13.2, 12.7, 8.9, 7.8, 5.8, 6.7, 3.6, 4, 2.6},
        [LONG_HOPS] = {17.2, 21, 21, 17.4, 21, 21, 21, 10.5, 8, 5},
        [DICE] = {9.5, 6.8, 6, 3.3, 6, 4, 2.2, 0.9, 1.2, 0.8},
        [DICE | LONG_HOPS] = {9.4, 6.5, 5.8, 3.3, 6.1, 4.4, 2.2, 0.8, 1.3, 0.8},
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
