// A plan of the mover's next few moves over a hand-made evaluation.
#include "ai/ai.h"

#include "base/memory.h"
#include "base/random.h"
#include "game/referee.h"
#include "platform/system.h"

#include <stdlib.h>

enum { DEEPEST_PLAN = 12, MOVE_VALUE = 100 };

struct Searcher {
    SearchLimits limits;
    int64_t start;
    uint64_t nodes;
    bool may_stop, stopped;
};

Searcher *searcher_create(int hash_mib) {
    (void)hash_mib;
    return memory_zeroed(1, sizeof(Searcher));
}

void searcher_destroy(Searcher *searcher) {
    free(searcher);
}

void searcher_forget(Searcher *searcher) {
    *searcher = (Searcher){0};
}

// Roughly the moves still needed, in hundredths. Stragglers and the flanks cost extra.
static int work_left(const Position *position, Player player) {
    const int goal = position_goal(position, player);
    int work = 0;
    FOR_EACH_HOLE (hole, position->marbles[player]) {
        const int steps = STEPS_TO_TIP[hole][goal];
        const int flank = abs(STEPS_TO_TIP[hole][(goal + 1) % POINT_COUNT] -
                              STEPS_TO_TIP[hole][(goal + 5) % POINT_COUNT]);
        work += 18 * steps + steps * steps / 2 + (steps > 3 ? 40 + 2 * flank : 0);
    }
    return position_is_racing(position, player) ? work - 380 : 0;
}

static int lead(const Position *position, Player player) {
    int rival = position->players == 1 ? 0 : INT16_MAX;
    for (Player other = 0; other < position->players; other++) {
        rival = other == player ? rival : min_int(rival, work_left(position, other));
    }
    return rival - work_left(position, player);
}

void ai_estimate_leads(const Position *position, int leads[MAX_PLAYERS]) {
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        leads[player] = player < position->players ? lead(position, player) : 0;
    }
}

static bool out_of_budget(Searcher *searcher) {
    const SearchLimits *limits = &searcher->limits;
    searcher->stopped |=
        searcher->may_stop &&
        ((limits->stop && *limits->stop) || (limits->nodes && searcher->nodes >= limits->nodes) ||
         (limits->milliseconds &&
          system_microseconds() - searcher->start >= limits->milliseconds * INT64_C(1000)));
    return searcher->stopped;
}

// The least work left after `move` and `depth - 1` more, with the others standing still.
static int plan(Searcher *searcher, const Position *position, Move move, int depth) {
    const Player player = position->mover;
    Position next = *position;
    next.seed = 0;
    referee_play(&next, move, NULL);
    searcher->nodes++;
    int best = work_left(&next, player);
    if (!position_is_racing(&next, player)) {
        return next.ending == ENDING_STALL ? best : -MOVE_VALUE * (depth - 1);
    }
    if (depth == 1 || position_is_over(&next)) {
        return best;
    }
    next.mover = player;
    next.dice[0] = next.dice[1] = next.rules.dice ? 3 : 0;
    MoveList list;
    movegen_list(&next, &list);
    const int now = best;
    for (int i = 0; i < list.count && !out_of_budget(searcher); i++) {
        if (position_gain(&next, player, list.moves[i]) >= 0) {
            best = min_int(best, plan(searcher, &next, list.moves[i], depth - 1));
        }
    }
    return (7 * best + now) / 8;
}

static int by_value(const void *a, const void *b) {
    const RankedMove *x = a, *y = b;
    return x->value != y->value ? y->value - x->value
                                : (x->move.from - y->move.from) * 256 + x->move.to - y->move.to;
}

static int rank_all(Searcher *searcher, const Position *position, const SearchLimits *limits,
                    RankedMove ranked[MAX_MOVES]) {
    MoveList list;
    movegen_list(position, &list);
    *searcher = (Searcher){.limits = *limits, .start = system_microseconds()};
    for (int depth = 1; list.count && depth <= (limits->depth ? limits->depth : DEEPEST_PLAN);
         depth++) {
        RankedMove pass[MAX_MOVES];
        for (int i = 0; i < list.count; i++) {
            pass[i] = (RankedMove){list.moves[i], -plan(searcher, position, list.moves[i], depth)};
        }
        if (searcher->stopped) {
            break;
        }
        qsort(pass, (size_t)list.count, sizeof *pass, by_value);
        const int value = lead(position, position->mover);
        for (int i = 0; i < list.count; i++) {
            ranked[i] = (RankedMove){pass[i].move, value + pass[i].value - pass[0].value};
        }
        const SearchProgress progress = {
            depth, searcher->nodes, system_microseconds() - searcher->start, value,
            1,     {ranked[0].move}};
        if (limits->report) {
            limits->report(&progress, limits->listener);
        }
        searcher->may_stop = true;
    }
    return list.count;
}

int ai_rank_moves(Searcher *searcher, const Position *position, const SearchLimits *limits,
                  RankedMove ranked[], int wanted) {
    RankedMove all[MAX_MOVES] = {0};
    const int count = min_int(wanted, rank_all(searcher, position, limits, all));
    for (int i = 0; i < count; i++) {
        ranked[i] = all[i];
    }
    return count;
}

void ai_compare_move(Searcher *searcher, const Position *position, const SearchLimits *limits,
                     Move played, RankedMove *best, RankedMove *judged) {
    RankedMove all[MAX_MOVES] = {0};
    const int count = rank_all(searcher, position, limits, all);
    *best = *judged = all[0];
    for (int i = 0; i < count; i++) {
        *judged = move_equal(all[i].move, played) ? all[i] : *judged;
    }
}

Move ai_choose_move(Searcher *searcher, const Position *position, Level level, uint64_t seed,
                    const SearchLimits *limits) {
    const SearchLimits budget = {.depth = (int)level + 1, .nodes = 100000, .stop = limits->stop};
    RankedMove all[MAX_MOVES] = {0};
    const int count = rank_all(searcher, position, level == LEVEL_EXPERT ? limits : &budget, all);
    int near_best = 1;
    while (near_best < count && all[near_best].value > all[0].value - 4) {
        near_best++;
    }
    return count ? all[random_at(seed, position->turn) % (uint64_t)near_best].move : NO_MOVE;
}

int ai_solve_solitaire(Searcher *searcher, const Position *position, const SearchLimits *limits,
                       Move solution[MAX_SOLUTION_MOVES]) {
    const SearchLimits budget = {.depth = 3, .stop = limits->stop};
    Position now = *position;
    int length = 0;
    RankedMove best;
    while (length < MAX_SOLUTION_MOVES && ai_rank_moves(searcher, &now, &budget, &best, 1)) {
        solution[length++] = best.move;
        referee_play(&now, best.move, NULL);
    }
    return length;
}

uint64_t ai_perft(const Position *position, int depth, const atomic_bool *stop) {
    if (depth == 0) {
        return 1;
    }
    if (position_racing_count(position) < position->players || (stop && *stop)) {
        return 0;
    }
    MoveList list;
    movegen_list(position, &list);
    uint64_t count = depth == 1 ? (uint64_t)list.count : 0;
    for (int i = 0; i < list.count && depth > 1; i++) {
        Position next = *position;
        referee_play(&next, list.moves[i], NULL);
        count += ai_perft(&next, depth - 1, stop);
    }
    return count;
}

void ai_bench(uint64_t *nodes, int64_t *microseconds) {
    Searcher searcher = {0};
    const Position start = referee_start(rules_of_preset(PRESET_STANDARD), 2, 0);
    RankedMove best;
    ai_rank_moves(&searcher, &start, &(SearchLimits){.depth = 4}, &best, 1);
    *nodes = searcher.nodes;
    *microseconds = system_microseconds() - searcher.start;
}
