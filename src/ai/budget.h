// The limits of one search, shared by its threads.
#pragma once

#include "ai/ai.h"

typedef struct {
    const SearchLimits *limits;
    int64_t start;
    _Atomic uint64_t nodes; // positions valued
    atomic_bool exhausted;
} Budget;

// One thread's nodes. They are added to the budget every so often, which keeps the clock and the
// shared counter out of the inner loop.
typedef struct {
    Budget *budget;
    int pending;
    bool stopped;
} NodeCounter;

// A node is a move valued by the network. Playing a move and listing the replies takes about as
// long as this many, and counts as such, so that a budget of nodes is a fair measure of time.
enum { EXPANSION_NODES = 8 };

void budget_start(Budget *budget, const SearchLimits *limits);
int64_t budget_elapsed(const Budget *budget);
// The share of the tightest limit that has been used, or 0 if there is none.
double budget_share_used(const Budget *budget);
int budget_threads(const Budget *budget);
// Hands `progress` to the listener, with the nodes and the time filled in.
void budget_report(const Budget *budget, SearchProgress *progress);

void counter_flush(NodeCounter *counter);

static inline void counter_add(NodeCounter *counter, int nodes) {
    enum { FLUSH_INTERVAL = 256 }; // some twenty microseconds
    counter->pending += nodes;
    if (counter->pending >= FLUSH_INTERVAL) {
        counter_flush(counter);
    }
}
