#include "ai/searcher.h"

#include "ai/manners.h"

#include <stdlib.h>
#include <string.h>

Searcher *searcher_create(int hash_mib) {
    Searcher *searcher = memory_zeroed(1, sizeof *searcher);
    searcher->kernels = kernels_fastest();
    transpositions_init(&searcher->table, hash_mib);
    return searcher;
}

void searcher_destroy(Searcher *searcher) {
    if (searcher) {
        transpositions_free(&searcher->table);
        free(searcher);
    }
}

void searcher_forget(Searcher *searcher) {
    transpositions_clear(&searcher->table);
    memset(searcher->routes, 0, sizeof searcher->routes);
}

// The question comes without its node.
static void search(Searcher *searcher, const Position *position, Question question,
                   const SearchLimits *limits, bool only_a_route) {
    Budget budget;
    budget_start(&budget, limits);
    const Evaluator evaluator = evaluator_built_in(position, searcher->kernels);
    Node root;
    node_start(&root, &evaluator, position);
    root.position.seed = 0; // so that no line can depend on the dice to come
    Route *route = &searcher->routes[position->mover];
    if (!limits->milliseconds) {
        route->length = 0; // such a search must be reproducible
    }
    question.node = &root;
    const bool solved =
        race_is_on(position) && race_answer(&question, &budget, route, &searcher->answer);
    if (!solved && !only_a_route) {
        deepening_answer(&question, &searcher->table, &budget, &searcher->answer);
    }
}

const Answer *searcher_answer(Searcher *searcher, const Position *position,
                              const MoveList *candidates, const SearchLimits *limits, int wanted,
                              Move judged) {
    search(searcher, position, (Question){NULL, candidates, wanted, judged}, limits, false);
    return &searcher->answer;
}

int ai_rank_moves(Searcher *searcher, const Position *position, const SearchLimits *limits,
                  RankedMove ranked[], int wanted) {
    MoveList candidates;
    manners_list_moves(position, &candidates);
    if (candidates.count == 0 || wanted < 1) {
        return 0;
    }
    const Answer *answer =
        searcher_answer(searcher, position, &candidates, limits, wanted, NO_MOVE);
    memcpy(ranked, answer->best, (size_t)answer->count * sizeof *ranked);
    return answer->count;
}

void ai_compare_move(Searcher *searcher, const Position *position, const SearchLimits *limits,
                     Move played, RankedMove *best, RankedMove *judged) {
    MoveList candidates;
    manners_list_moves(position, &candidates);
    if (movegen_find(&candidates, played) < 0) {
        candidates.moves[candidates.count++] = played;
    }
    const Answer *answer = searcher_answer(searcher, position, &candidates, limits, 1, played);
    *judged = (RankedMove){played, answer->judged_value};
    *best = judged->value >= answer->best[0].value ? *judged : answer->best[0];
}

void ai_estimate_leads(const Position *position, int leads[MAX_PLAYERS]) {
    const Evaluator evaluator = evaluator_built_in(position, kernels_fastest());
    Node node;
    node_start(&node, &evaluator, position);
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        leads[player] = player < position->players ? node_lead(&node, player) : 0;
    }
}

int ai_solve_solitaire(Searcher *searcher, const Position *position, const SearchLimits *limits,
                       Move solution[MAX_SOLUTION_MOVES]) {
    MoveList candidates;
    movegen_list(position, &candidates);
    if (candidates.count == 0 || !race_is_on(position)) {
        return 0;
    }
    search(searcher, position, (Question){NULL, &candidates, 1, NO_MOVE}, limits, true);
    const Route *route = &searcher->routes[position->mover];
    memcpy(solution, route->moves, (size_t)route->length * sizeof *solution);
    return route->length;
}
