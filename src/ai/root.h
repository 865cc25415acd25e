// The root of a search, its result, and the three searches that lead from one to the other.
#pragma once

#include "ai/budget.h"
#include "ai/node.h"
#include "ai/tt.h"

typedef struct {
    const Node *node;
    const MoveList *candidates; // not empty
    int multi_pv;               // how many of the best need a true value
    Move judged;                // a candidate that needs one too, or NO_MOVE
} SearchRoot;

typedef struct {
    int count;
    RankedMove best[MAX_MOVES];
    RankedMove judged;
} SearchResult;

// A player's way to the goal, with everyone else standing still.
typedef struct {
    Position start;
    int length; // 0 for none
    Move moves[MAX_SOLUTION_MOVES];
} Route;

// For two players without dice: the game tree, deeper and deeper.
void deepening_search(const SearchRoot *root, TranspositionTable *tt, Budget *budget,
                      SearchResult *result);

// For all other games: the mean of more and more scenarios.
void forecast_search(const SearchRoot *root, Budget *budget, SearchResult *result);

// Whether the mover has passed all who are still racing, and so has only a puzzle left to solve.
bool race_is_on(const Position *position);
// Solves the race. `route` comes in as the way found earlier, which may still be of use, and goes
// out as the shortest known. False if no way to the goal was found.
bool race_search(const SearchRoot *root, Budget *budget, Route *route, SearchResult *result);
