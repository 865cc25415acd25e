#include "coach/judgement.h"

#include "coach/outlook.h"
#include "game/referee.h"

Mark mark_of_cost(int cost) {
    if (cost > MISTAKE_ABOVE) {
        return MARK_MISTAKE;
    }
    if (cost >= INACCURATE_FROM) {
        return MARK_INACCURATE;
    }
    return cost > 0 ? MARK_GOOD : MARK_BEST;
}

Judgement judge_move(Searcher *searcher, const Position *position, Move played, uint64_t nodes,
                     const atomic_bool *stop) {
    const SearchLimits limits = {.nodes = nodes, .threads = 1, .stop = stop};
    RankedMove best;
    RankedMove judged;
    searcher_forget(searcher);
    ai_compare_move(searcher, position, &limits, played, &best, &judged);

    const int cost = max_int(0, best.value - judged.value);
    const Move better = cost > 0 ? best.move : played;
    Judgement judgement = {.mark = mark_of_cost(cost),
                           .cost = cost,
                           .better = path_shortest(position, better),
                           .reason = reason_find(position, played, better),
                           .lead = judged.value,
                           .wins_in = judged.wins_in};
    Position after = *position;
    referee_play(&after, played, NULL);
    outlook_swings(searcher, &after, nodes, stop, judgement.swings);
    return judgement;
}
