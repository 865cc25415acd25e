// How the computer chooses its move at each strength.
#include "ai/hashing.h"
#include "ai/ladder.h"
#include "ai/root_filter.h"
#include "ai/searcher.h"
#include "base/random.h"
#include "game/path.h"
#include "game/referee.h"

enum {
    NOISY_MULTI_PV = 4, // noise chooses among this many
    // So that games differ, every strength has at least this much noise on its first turns.
    OPENING_NOISE = 70,
    OPENING_TURNS = 2,
    OPENING_STEPS = 10, // an army that has come this far is past the opening, whatever the turn
    // A marble still at home is being left behind once this many have reached the goal, or this
    // many of other colours have come in round it.
    ARRIVED_AHEAD = 2,
    ARRIVED_AROUND = 3,
};

static bool completes_goal(Position position, Move move) {
    const Player mover = position.mover;
    referee_play(&position, move, NULL);
    return position_goal_complete(&position, mover);
}

static bool is_being_left_behind(const Position *position) {
    const Player mover = position->mover;
    const HoleSet home = position_home_holes(position, mover);
    const HoleSet others = holeset_minus(position->occupied, position->marbles[mover]);
    return !holeset_is_empty(holeset_common(position->marbles[mover], home)) &&
           (position_marbles_in_goal(position, mover) >= ARRIVED_AHEAD ||
            holeset_count(holeset_common(others, home)) >= ARRIVED_AROUND);
}

// Seeing only a move or two ahead, a player could leave a marble at home until it is boxed in. So
// it comes out, if need be by a way round. If it has none, the rearmost that can goes on.
static void fetch_stragglers(const Position *position, MoveList *list) {
    enum { FINISHES = -3 * MAX_STEPS_APART, COMES_OUT, GOES_ROUND };
    const Player mover = position->mover;
    const uint8_t *steps = position_steps_to_tip(position, mover);
    int costs[MAX_MOVES];
    for (int i = 0; i < list->count; i++) {
        const Move move = list->moves[i];
        const bool from_home = holeset_has(position_home_holes(position, mover), move.from);
        if (completes_goal(*position, move)) {
            costs[i] = FINISHES;
        } else if (position_gain(position, mover, move) > 0) {
            costs[i] = from_home ? COMES_OUT : -steps[move.from];
        } else {
            // With dice, the next roll is likely to do better.
            const bool goes_round = from_home && position_gain(position, mover, move) == 0 &&
                                    !position->rules.dice && move_leads_to_progress(position, move);
            costs[i] = goes_round ? GOES_ROUND : 0;
        }
    }
    moves_keep_cheapest(list, costs);
}

// A player who only goes forward cannot shuffle. When nothing does, the quickest way round will do.
static void head_for_goal(const Position *position, MoveList *list) {
    enum { FORWARD, SIDEWAYS, BACK };
    int costs[MAX_MOVES];
    bool can_advance = false;
    for (int i = 0; i < list->count; i++) {
        const int gain = position_gain(position, position->mover, list->moves[i]);
        costs[i] = gain > 0 ? FORWARD : gain == 0 ? SIDEWAYS : BACK;
        can_advance |= gain > 0;
    }
    moves_keep_cheapest(list, costs);
    if (!can_advance) {
        moves_keep_quickest_to_progress(position, list);
    }
}

// How many of the move's legs lie beyond what the player sees of it. A single step and a swap
// are always seen.
static int legs_unseen(Handicap handicap, const Position *position, Move move, uint64_t seed) {
    const int steps = board_steps_between(move.from, move.to);
    if (steps == 1 || holeset_has(position->occupied, move.to)) {
        return 0;
    }
    // A long hop is as easy to miss as the chain that would cover the same ground.
    const int legs = max_int(path_shortest(position, move).length - 1, steps / 2);
    Random random = {hash_move(move, seed)};
    int seen = 0;
    for (int chance = handicap.first_hop; seen < legs && random_below(&random, ALWAYS) < chance;
         chance = handicap.further_hop) {
        seen++;
    }
    return legs - seen;
}

static void drop_unseen(Handicap handicap, const Position *position, uint64_t seed,
                        MoveList *list) {
    int costs[MAX_MOVES];
    for (int i = 0; i < list->count; i++) {
        costs[i] = legs_unseen(handicap, position, list->moves[i], seed);
    }
    moves_keep_cheapest(list, costs);
}

static bool is_opening(const Position *position) {
    return position->players > 1 &&
           position->turn < (uint32_t)(OPENING_TURNS * position->players) &&
           position->distance[position->mover] > position->layout->start_distance - OPENING_STEPS;
}

static Move search_with_noise(Searcher *searcher, const Position *position,
                              const MoveList *candidates, const SearchLimits *limits, int noise,
                              uint64_t seed) {
    if (candidates->count <= 1) {
        return candidates->count ? candidates->moves[0] : NO_MOVE;
    }
    noise = max_int(noise, is_opening(position) ? OPENING_NOISE : 0);
    const SearchResult *result = searcher_search(searcher, position, candidates, limits,
                                                 noise ? NOISY_MULTI_PV : 1, NO_MOVE);
    RankedMove pick = {.move = NO_MOVE, .value = -VALUE_INFINITE};
    for (int i = 0; i < result->count; i++) {
        Random random = {hash_move(result->best[i].move, seed)};
        const int value = result->best[i].value + random_below(&random, noise + 1);
        if (value > pick.value) {
            pick = (RankedMove){.move = result->best[i].move, .value = value};
        }
    }
    return pick.move;
}

static Random chances_of_turn(const Position *position, uint64_t seed) {
    return (Random){random_at(seed, position->turn) ^ hash_position(position)};
}

static Move choose_handicapped(Searcher *searcher, const Position *position, Handicap handicap,
                               uint64_t seed, const atomic_bool *stop) {
    MoveList candidates;
    root_filter_moves(position, &candidates);
    if (candidates.count == 0) {
        return NO_MOVE;
    }
    Random random = chances_of_turn(position, seed);
    if (random_below(&random, ALWAYS) >= handicap.detour) {
        if (is_being_left_behind(position)) {
            fetch_stragglers(position, &candidates);
        }
        head_for_goal(position, &candidates);
    }
    drop_unseen(handicap, position, random_next(&random), &candidates);
    const SearchLimits limits = {.nodes = (uint64_t)handicap.nodes, .stop = stop};
    return search_with_noise(searcher, position, &candidates, &limits, handicap.noise,
                             random_next(&random));
}

Move ai_choose_move(Searcher *searcher, const Position *position, int strength, uint64_t seed,
                    const SearchLimits *limits) {
    if (strength < MAX_STRENGTH) {
        return choose_handicapped(searcher, position, ladder_handicap_in(position, strength), seed,
                                  limits->stop);
    }
    MoveList candidates;
    root_filter_moves(position, &candidates);
    Random random = chances_of_turn(position, seed);
    return search_with_noise(searcher, position, &candidates, limits, 0, random_next(&random));
}
