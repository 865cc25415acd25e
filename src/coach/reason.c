#include "coach/reason.h"

#include "coach/facts.h"

enum {
    ONE_HOP = 2, // steps gained
    SHORTEST_CHAIN = 2,
    STRAGGLER_GAP = 3,
    REAR_GAP = 3,
    EDGE = 4, // half holes from the centre line
};

// Reasons compete by roughly how much they explain, in quarters of a step. What happens now
// outweighs what may happen next turn, and a matter of style speaks only when nothing else does.
enum { DECISIVE = 1000, CERTAIN_STEP = 4, LIKELY_STEP = 3, POSSIBLE_STEP = 2, STYLE = 1 };

typedef struct {
    Move move;
    int gain;
    Position after;
    Player first_finisher; // or NO_PLAYER
} Outcome;

typedef struct {
    const Position *position;
    Player mover;
    Outcome played, better;
    Reason reason;
    int weight;
} Comparison;

static Outcome outcome_of(const Position *position, Move move) {
    Outcome outcome = {move, position_gain(position, position->mover, move), *position, NO_PLAYER};
    Consequences consequences;
    referee_play(&outcome.after, move, &consequences);
    if (consequences.finisher_count > 0) {
        outcome.first_finisher = consequences.finishers[0];
    }
    return outcome;
}

static void offer(Comparison *comparison, int weight, Reason reason) {
    if (weight > comparison->weight) {
        comparison->weight = weight;
        comparison->reason = reason;
    }
}

static Reason plain(ReasonKind kind, int amount) {
    return (Reason){.kind = kind, .amount = amount, .rival = NO_PLAYER};
}

static void weigh_finishes(Comparison *c) {
    const Player finisher = c->played.first_finisher;
    if (finisher == c->better.first_finisher || finisher == c->mover) {
        return;
    }
    if (c->better.first_finisher == c->mover) {
        offer(c, DECISIVE, plain(REASON_FINISH_MISSED, 0));
    } else if (finisher != NO_PLAYER && !position_same_team(c->position, finisher, c->mover)) {
        offer(c, DECISIVE, (Reason){.kind = REASON_FINISHED_RIVAL, .rival = finisher});
    }
}

static void weigh_gains(Comparison *c) {
    const int shortfall = c->better.gain - c->played.gain;
    if (shortfall <= 0 || c->better.gain <= 0) {
        return;
    }
    const Ply better = facts_ply(c->position, c->better.move);
    const Ply played = facts_ply(c->position, c->played.move);
    const bool chain = ply_hops(&better) >= max_int(SHORTEST_CHAIN, ply_hops(&played) + 1);
    if (chain && shortfall >= ONE_HOP && c->better.gain > ONE_HOP) {
        offer(c, CERTAIN_STEP * shortfall, plain(REASON_CHAIN_MISSED, ply_hops(&better)));
    } else if (c->played.gain < 0) {
        offer(c, CERTAIN_STEP * shortfall, plain(REASON_BACKWARDS, -c->played.gain));
    } else {
        offer(c, LIKELY_STEP * shortfall, plain(REASON_GAINS_LESS, shortfall));
    }
}

static void weigh_rival_ladder(Comparison *c, Player rival) {
    const Ladder left = facts_best_ladder(&c->played.after, rival);
    const int hops = ply_hops(&left.ply);
    const int spared = left.gain - facts_best_ladder(&c->better.after, rival).gain;
    if (hops < SHORTEST_CHAIN || spared < ONE_HOP || position_is_over(&c->better.after)) {
        return;
    }
    const bool is_new = !facts_route_is_open(c->position, rival, &left.ply.path);
    offer(c, LIKELY_STEP * spared,
          (Reason){is_new ? REASON_LADDER_GIVEN : REASON_LADDER_LEFT, hops, rival, left.ply.path});
}

static void weigh_partner_ladder(Comparison *c, Player partner) {
    const Ladder kept = facts_best_ladder(&c->better.after, partner);
    const int hops = ply_hops(&kept.ply);
    const int extra = kept.gain - facts_best_ladder(&c->played.after, partner).gain;
    if (hops >= SHORTEST_CHAIN && extra >= ONE_HOP && !position_is_over(&c->played.after)) {
        offer(c, POSSIBLE_STEP * extra,
              (Reason){REASON_PARTNER_LADDER, hops, partner, kept.ply.path});
    }
}

static void weigh_own_ladder(Comparison *c) {
    const Ladder built = facts_best_ladder(&c->better.after, c->mover);
    const int hops = ply_hops(&built.ply);
    const int extra = built.gain - facts_best_ladder(&c->played.after, c->mover).gain;
    if (hops < SHORTEST_CHAIN || extra < ONE_HOP) {
        return;
    }
    Reason reason = {REASON_LADDER_UNBUILT, hops, NO_PLAYER, built.ply.path};
    const Ladder had = facts_best_ladder(c->position, c->mover);
    if (built.gain > had.gain) {
        offer(c, POSSIBLE_STEP * extra, reason);
    } else if (move_equal(path_move(&had.ply.path), path_move(&built.ply.path)) &&
               ply_hops(&had.ply) == hops && c->played.move.from != had.ply.path.holes[0]) {
        reason.kind = REASON_LADDER_BROKEN;
        offer(c, POSSIBLE_STEP * extra, reason);
    }
}

static void weigh_rival_straggler(Comparison *c, Player rival) {
    const Straggler last = facts_last_marble(&c->played.after, rival);
    const HoleSet marble = holeset_of(last.hole);
    const Ladder escape = facts_best_ladder_from(&c->played.after, rival, marble);
    if (last.gap > 0 && escape.gain >= ONE_HOP && position_is_racing(&c->better.after, rival) &&
        facts_best_ladder_from(&c->better.after, rival, marble).gain == 0 &&
        !facts_route_is_open(c->position, rival, &escape.ply.path)) {
        offer(c, POSSIBLE_STEP * escape.gain,
              (Reason){REASON_RIVAL_FREED, ply_hops(&escape.ply), rival, escape.ply.path});
    }
}

static void weigh_straggler(Comparison *c) {
    const Straggler last = facts_last_marble(&c->played.after, c->mover);
    if (last.gap >= STRAGGLER_GAP && last.hole == c->better.move.from &&
        last.hole != c->played.move.from && c->better.gain > 0) {
        offer(c, LIKELY_STEP * last.gap,
              (Reason){REASON_STRAGGLER, last.gap, NO_PLAYER, {1, {last.hole}}});
    }
}

static void weigh_style(Comparison *c) {
    const int lag = facts_steps_to_go(c->position, c->mover, c->better.move.from) -
                    facts_steps_to_go(c->position, c->mover, c->played.move.from);
    const int aside = facts_off_centre(c->position, c->mover, c->played.move.to);
    if (aside >= EDGE && aside > facts_off_centre(c->position, c->mover, c->played.move.from) &&
        aside > facts_off_centre(c->position, c->mover, c->better.move.to)) {
        offer(c, STYLE, plain(REASON_DRIFTS, 0));
    } else if (lag >= REAR_GAP && c->better.gain > 0) {
        offer(c, STYLE, plain(REASON_REAR_FIRST, lag));
    }
}

Reason reason_find(const Position *position, Move played, Move better) {
    Comparison comparison = {.position = position,
                             .mover = position->mover,
                             .played = outcome_of(position, played),
                             .better = outcome_of(position, better),
                             .reason = plain(REASON_NONE, 0)};
    weigh_finishes(&comparison);
    weigh_gains(&comparison);
    for (int i = 1; i < position->players; i++) {
        const Player other = (position->mover + i) % position->players;
        if (position_same_team(position, other, position->mover)) {
            weigh_partner_ladder(&comparison, other);
        } else {
            weigh_rival_ladder(&comparison, other);
            weigh_rival_straggler(&comparison, other);
        }
    }
    weigh_straggler(&comparison);
    weigh_own_ladder(&comparison);
    weigh_style(&comparison);
    return comparison.reason;
}
