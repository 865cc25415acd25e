#include "host/thought.h"

#include "base/memory.h"

enum { HASH_MIB = 8, HURRIED_MILLISECONDS = 20 };

static void think(void *data, void **searcher) {
    Thought *thought = data;
    if (thought->stop) {
        return;
    }
    *searcher = *searcher ? *searcher : searcher_create(HASH_MIB);
    const SearchLimits limits = {
        .milliseconds = thought->milliseconds, .threads = 1, .stop = &thought->stop};
    thought->move = ai_choose_move(*searcher, &thought->position, thought->strength,
                                   thought->position.seed, &limits);
}

static void free_searcher(void *searcher) {
    searcher_destroy(searcher);
}

CrewOptions thought_crew(int threads) {
    return (CrewOptions){.threads = threads, .chore = think, .free_tool = free_searcher};
}

Thought *thought_begin(Crew *crew, void *asker, const Position *position, int strength,
                       bool hurried) {
    const int share =
        EXPERT_MILLISECONDS / moves_per_turn(position->rules) / (1 + crew_backlog(crew));
    Thought *thought = memory_zeroed(1, sizeof *thought);
    thought->asker = asker;
    thought->position = *position;
    thought->strength = strength;
    thought->milliseconds = hurried ? HURRIED_MILLISECONDS : max_int(share, HURRIED_MILLISECONDS);
    crew_add(crew, thought);
    return thought;
}

void thought_abandon(Thought *thought) {
    thought->asker = NULL;
    thought->stop = true;
}
