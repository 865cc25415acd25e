// The inside of a Searcher, for the files of this layer and for its tests.
#pragma once

#include "ai/root.h"

struct Searcher {
    const Kernels *kernels;
    TranspositionTable tt;
    int hash_mib;
    Attitude attitude;
    // Each player's last solution of a race, so that a later search can only improve on it.
    Route routes[MAX_PLAYERS];
    SearchResult result;
};

// Values the candidates, by the race solver or the tree search. The result lasts until the next.
const SearchResult *searcher_search(Searcher *searcher, const Position *position,
                                    const MoveList *candidates, const SearchLimits *limits,
                                    int multi_pv, Move judged);
