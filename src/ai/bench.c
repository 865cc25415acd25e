// The two measures of speed.
#include "ai/solver.h"
#include "base/cpu.h"
#include "base/util.h"
#include "game/referee.h"
#include "platform/system.h"

static inline int count_targets(const Reach *reach) {
    int count = 0;
    for (int i = 0; i < reach->count; i++) {
        count += holeset_count(reach->to[i]);
    }
    return count;
}

CPU_AVX2 static int count_targets_with_popcnt(const Reach *reach) {
    return count_targets(reach);
}

static int count_moves(const Position *position) {
    Reach reach;
    movegen_reach(position, &reach);
    return (cpu_has_avx2() ? count_targets_with_popcnt : count_targets)(&reach);
}

// The replies to a move that only shifts a marble and passes the turn, without troubling the
// referee.
static int count_quiet_replies(const Position *position, Move move, Position *scratch) {
    const Player mover = position->mover;
    for (int c = 0; c < CLASS_COUNT; c++) {
        const uint64_t change = (HOLES[move.from].class_index == c ? hole_bit(move.from) : 0) |
                                (HOLES[move.to].class_index == c ? hole_bit(move.to) : 0);
        scratch->marbles[mover].bits[c] = position->marbles[mover].bits[c] ^ change;
        scratch->occupied.bits[c] = position->occupied.bits[c] ^ change;
    }
    return count_moves(scratch);
}

uint64_t ai_perft(const Position *position, int depth, const atomic_bool *stop) {
    if (depth == 0) {
        return 1;
    }
    if (position_racing_count(position) < position->players) {
        return 0;
    }
    if (depth == 1) {
        return (uint64_t)count_moves(position);
    }
    MoveList list;
    movegen_list(position, &list);
    const HoleSet non_quiet =
        depth > 2 || position->rules.dice ? position->layout->holes : non_quiet_holes(position);
    Position scratch = *position;
    scratch.mover = (position->mover + 1) % position->players;
    uint64_t count = 0;
    for (int i = 0; i < list.count && !(stop && *stop); i++) {
        const Move move = list.moves[i];
        const int replies =
            holeset_has(non_quiet, move.to) ? 0 : count_quiet_replies(position, move, &scratch);
        count += (uint64_t)replies;
        if (replies == 0) {
            Position next = *position;
            referee_play(&next, move, NULL);
            count += ai_perft(&next, depth - 1, stop);
        }
    }
    return count;
}

// A game that the bench plays against itself, from the opening into the race.
typedef struct {
    Rules rules;
    int players, depth;
} BenchGame;

static void note_nodes(const SearchProgress *progress, void *nodes) {
    *(uint64_t *)nodes = progress->nodes;
}

void ai_bench(const atomic_bool *stop, uint64_t *nodes, int64_t *microseconds) {
    enum { MOVES_PER_GAME = 48, SEARCH_EVERY = 4 };
    const BenchGame games[] = {{rules_of_preset(PRESET_STANDARD), 2, 11},
                               {{.long_hops = true}, 2, 7},
                               {rules_of_preset(PRESET_TRADITIONAL), 6, 5},
                               {{.dice = true}, 3, 3}};
    Searcher *searcher = searcher_create(1);
    const int64_t start = system_microseconds();
    *nodes = 0;
    for (int g = 0; g < COUNT_OF(games); g++) {
        Position position = referee_start(games[g].rules, games[g].players, 1);
        for (int i = 0; i < MOVES_PER_GAME && !position_is_over(&position) && !(stop && *stop);
             i++) {
            uint64_t searched = 0;
            const SearchLimits limits = {.depth = i % SEARCH_EVERY ? 1 : games[g].depth,
                                         .stop = stop,
                                         .report = note_nodes,
                                         .listener = &searched};
            RankedMove best;
            ai_rank_moves(searcher, &position, &limits, &best, 1);
            referee_play(&position, best.move, NULL);
            *nodes += searched;
        }
    }
    *microseconds = system_microseconds() - start;
    searcher_destroy(searcher);
}
