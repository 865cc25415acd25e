// The limits of one search, shared by its threads.
#pragma once

#include "ai/ai.h"

typedef struct {
    const SearchLimits *limits;
    int64_t start;
    _Atomic uint64_t nodes; // positions valued
    atomic_bool spent;
} Budget;

// One thread's tab. It settles up every so often, which keeps the clock and the shared counter out
// of the inner loop.
typedef struct {
    Budget *budget;
    int unpaid;
    bool stopped;
} Meter;

// A node is a move valued by the network. Playing a move and listing the replies takes about as
// long as this many, and counts as such, so that a budget of nodes is a fair measure of time.
enum { EXPANSION_NODES = 8 };

void budget_start(Budget *budget, const SearchLimits *limits);
int64_t budget_elapsed(const Budget *budget);
// Hands `progress` to the listener, with the nodes and the time filled in.
void budget_report(const Budget *budget, SearchProgress *progress);

void meter_settle(Meter *meter);

static inline void meter_charge(Meter *meter, int nodes) {
    enum { LARGEST_TAB = 256 }; // some twenty microseconds
    meter->unpaid += nodes;
    if (meter->unpaid >= LARGEST_TAB) {
        meter_settle(meter);
    }
}
