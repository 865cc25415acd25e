// The search at a table, and with dice: each plausible move is followed through many scenarios, and
// valued by their mean. A move that falls clearly behind is dropped, so most of the time goes to
// the close calls. Threads take scenarios in turn, and share nothing else.
#include "ai/root.h"

#include "ai/scenario.h"
#include "platform/thread.h"

#include <math.h>
#include <stdlib.h>

enum {
    DEEPEST = 40,
    ROUNDS_AHEAD = 2,    // a third is mostly chance
    MOST_CONTENDERS = 6, // besides those that were asked for
    STATIC_WEIGHT = 2,   // the static score counts as this many scenarios
    // A move is dropped when it is this far behind, divided by the root of the number of scenarios.
    DOUBT = 100,
};

typedef struct {
    ScoredMove scored;
    int certain; // the surprise that needs no luck: that of the rest of the turn
    int64_t sum; // of what the scenarios add to that
    int value;
} Candidate;

typedef struct {
    const SearchRoot *root;
    Budget *budget;
    int lead_offset; // scores are leads over the field; what is reported is the lead over its best
    atomic_int next_scenario;
    int last_scenario;
    // Under the lock:
    Mutex *lock;
    int scenarios, depth;
    int contenders; // the candidates that have not been dropped, best first
    Candidate candidates[MAX_MOVES];
} Forecast;

// Each depth takes half as many scenarios again as the one before.
static int scenarios_at_depth(int depth) {
    int scenarios = 0;
    for (int i = 1; i < min_int(depth, DEEPEST); i++) {
        scenarios += 2 + scenarios / 2;
    }
    return scenarios;
}

static int by_value(const void *a, const void *b) {
    const Candidate *first = a;
    const Candidate *second = b;
    return first->value != second->value
               ? second->value - first->value
               : (second->scored > first->scored) - (second->scored < first->scored);
}

static void rank_contenders(Forecast *forecast) {
    const SearchRoot *root = forecast->root;
    Candidate *candidates = forecast->candidates;
    const int weight = forecast->scenarios + STATIC_WEIGHT;
    for (int i = 0; i < forecast->contenders; i++) {
        candidates[i].value = score_of(candidates[i].scored) + candidates[i].certain +
                              (int)(candidates[i].sum / weight);
    }
    qsort(candidates, (size_t)forecast->contenders, sizeof *candidates, by_value);
    const int needed = max_int(root->multi_pv, 2);
    const int doubt = (int)(DOUBT / sqrt(weight));
    for (int i = forecast->contenders - 1; i >= needed; i--) {
        const bool plausible = i < root->multi_pv + MOST_CONTENDERS &&
                               candidates[i].value >= candidates[root->multi_pv - 1].value - doubt;
        if (!plausible && !move_equal(move_of(candidates[i].scored), root->judged)) {
            candidates[i] = candidates[--forecast->contenders]; // only the judged move can follow
        }
    }
}

static int moves_later_in_turn(const Position *position) {
    return moves_per_turn(position->rules) - 1 - position->die_index;
}

static void list_candidates(Forecast *forecast, NodeCounter *counter) {
    const SearchRoot *root = forecast->root;
    const Position *position = &root->node->position;
    const int count = root->candidates->count;
    ScoredMove scored_moves[MAX_MOVES];
    node_score_moves(root->node, root->candidates->moves, count, scored_moves);
    counter_add(counter, count);
    // This first look always runs to its end, so that there is a result.
    NodeCounter unlimited = {.budget = counter->budget};
    const Scenario rest_of_turn = {&unlimited, position, .horizon = moves_later_in_turn(position)};
    for (int i = 0; i < count; i++) {
        unlimited.pending = 0;
        forecast->candidates[i] =
            (Candidate){scored_moves[i],
                        .certain = scenario_surprise(&rest_of_turn, root->node, scored_moves[i])};
        counter_add(counter, unlimited.pending);
    }
    forecast->contenders = count;
    rank_contenders(forecast);
}

// With dice a turn is two moves, so the same number of moves makes one round.
static Scenario scenario_numbered(const Position *position, int number, NodeCounter *counter) {
    return (Scenario){counter, position, number,
                      ROUNDS_AHEAD * position_racing_count(position) +
                          moves_later_in_turn(position)};
}

static void report(const Forecast *forecast) {
    const Candidate *best = &forecast->candidates[0];
    SearchProgress progress = {.depth = forecast->depth,
                               .value = best->value + forecast->lead_offset,
                               .length = 1,
                               .line = {move_of(best->scored)}};
    budget_report(forecast->budget, &progress);
}

// Follows the moves that are contenders now. By the time it is done, some may be so no longer.
static void run_scenario(Forecast *forecast, int number, NodeCounter *counter) {
    const Node *node = forecast->root->node;
    const Scenario scenario = scenario_numbered(&node->position, number, counter);
    ScoredMove moves[MAX_MOVES];
    int surprises[MAX_MOVES];
    mutex_lock(forecast->lock);
    const int count = forecast->contenders;
    for (int i = 0; i < count; i++) {
        moves[i] = forecast->candidates[i].scored;
    }
    mutex_unlock(forecast->lock);
    for (int i = 0; i < count && !counter->stopped; i++) {
        surprises[i] = scenario_surprise(&scenario, node, moves[i]);
    }
    if (counter->stopped) {
        return;
    }
    mutex_lock(forecast->lock);
    for (Candidate *candidate = forecast->candidates;
         candidate < forecast->candidates + forecast->contenders; candidate++) {
        for (int i = 0; i < count; i++) {
            candidate->sum += moves[i] == candidate->scored ? surprises[i] - candidate->certain : 0;
        }
    }
    forecast->scenarios++;
    rank_contenders(forecast);
    if (forecast->scenarios == scenarios_at_depth(forecast->depth + 1)) {
        forecast->depth++;
        report(forecast);
    }
    mutex_unlock(forecast->lock);
}

static void run_scenarios(void *argument, int thread) {
    (void)thread;
    Forecast *forecast = argument;
    NodeCounter counter = {.budget = forecast->budget};
    counter_flush(&counter);
    for (int number; !counter.stopped && (number = atomic_fetch_add(&forecast->next_scenario, 1)) <
                                             forecast->last_scenario;) {
        run_scenario(forecast, number, &counter);
    }
    counter_flush(&counter);
}

static void write_result(const Forecast *forecast, SearchResult *result) {
    result->count = min_int(forecast->root->multi_pv, forecast->contenders);
    for (int i = 0; i < forecast->contenders; i++) {
        const Candidate *candidate = &forecast->candidates[i];
        result->best[i] = (RankedMove){.move = move_of(candidate->scored),
                                       .value = candidate->value + forecast->lead_offset};
        if (move_equal(result->best[i].move, forecast->root->judged)) {
            result->judged = result->best[i];
        }
    }
}

void forecast_search(const SearchRoot *root, Budget *budget, SearchResult *result) {
    const Node *node = root->node;
    const Player mover = node->position.mover;
    const int depth = budget->limits->depth ? budget->limits->depth : DEEPEST;
    Forecast forecast = {.root = root,
                         .budget = budget,
                         .lead_offset = node_lead(node, mover) - node_static_score(node, mover),
                         .last_scenario =
                             node->position.players > 1 ? scenarios_at_depth(depth) : 0,
                         .lock = mutex_create(),
                         .depth = 1};
    NodeCounter counter = {.budget = budget};
    list_candidates(&forecast, &counter);
    counter_flush(&counter);
    report(&forecast);
    threads_run(budget_threads(budget), run_scenarios, &forecast);
    // The last word to the listener must be about the move that is returned.
    if (forecast.scenarios != scenarios_at_depth(forecast.depth)) {
        report(&forecast);
    }
    write_result(&forecast, result);
    mutex_destroy(forecast.lock);
}
