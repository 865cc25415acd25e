// The inside of a Searcher, for the files of this layer and for its tests.
#pragma once

#include "ai/question.h"

struct Searcher {
    const Kernels *kernels;
    Transpositions table;
    // Each player's last solution of a race, so that a later search can only improve on it.
    Route routes[MAX_PLAYERS];
    Answer answer;
};

// Values the candidates, by the race solver or the tree search. The answer lasts until the next.
const Answer *searcher_answer(Searcher *searcher, const Position *position,
                              const MoveList *candidates, const SearchLimits *limits, int wanted,
                              Move judged);
