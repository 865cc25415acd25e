#include "ai/budget.h"

#include "platform/system.h"

void budget_start(Budget *budget, const SearchLimits *limits) {
    budget->limits = limits;
    budget->start = system_microseconds();
    atomic_init(&budget->nodes, 0);
    atomic_init(&budget->spent, false);
}

int64_t budget_elapsed(const Budget *budget) {
    return system_microseconds() - budget->start;
}

void budget_report(const Budget *budget, SearchProgress *progress) {
    if (budget->limits->report) {
        progress->nodes = budget->nodes;
        progress->microseconds = budget_elapsed(budget);
        budget->limits->report(progress, budget->limits->listener);
    }
}

void meter_settle(Meter *meter) {
    Budget *budget = meter->budget;
    const SearchLimits *limits = budget->limits;
    const uint64_t paid = (uint64_t)meter->unpaid;
    const uint64_t nodes = atomic_fetch_add(&budget->nodes, paid) + paid;
    meter->unpaid = 0;
    if ((limits->stop && *limits->stop) || (limits->nodes && nodes >= limits->nodes) ||
        (limits->milliseconds && budget_elapsed(budget) >= limits->milliseconds * INT64_C(1000))) {
        budget->spent = true;
    }
    meter->stopped = budget->spent;
}
