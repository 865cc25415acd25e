#include "ai/budget.h"

#include "platform/system.h"

void budget_start(Budget *budget, const SearchLimits *limits) {
    budget->limits = limits;
    budget->start = system_microseconds();
    atomic_init(&budget->nodes, 0);
    atomic_init(&budget->exhausted, false);
}

int64_t budget_elapsed(const Budget *budget) {
    return system_microseconds() - budget->start;
}

double budget_share_used(const Budget *budget) {
    const SearchLimits *limits = budget->limits;
    const double of_nodes = limits->nodes ? (double)budget->nodes / (double)limits->nodes : 0;
    const double of_time =
        limits->milliseconds ? (double)budget_elapsed(budget) / (1e3 * limits->milliseconds) : 0;
    return of_nodes > of_time ? of_nodes : of_time;
}

int budget_threads(const Budget *budget) {
    return clamp_int(budget->limits->threads, 1, MAX_SEARCH_THREADS);
}

void budget_report(const Budget *budget, SearchProgress *progress) {
    if (budget->limits->report) {
        progress->nodes = budget->nodes;
        progress->microseconds = budget_elapsed(budget);
        budget->limits->report(progress, budget->limits->listener);
    }
}

void counter_flush(NodeCounter *counter) {
    Budget *budget = counter->budget;
    const SearchLimits *limits = budget->limits;
    const uint64_t added = (uint64_t)counter->pending;
    const uint64_t nodes = atomic_fetch_add(&budget->nodes, added) + added;
    counter->pending = 0;
    if ((limits->stop && *limits->stop) || (limits->nodes && nodes >= limits->nodes) ||
        (limits->milliseconds && budget_elapsed(budget) >= limits->milliseconds * INT64_C(1000))) {
        budget->exhausted = true;
    }
    counter->stopped = budget->exhausted;
}
