#include "rating/evidence.h"

#include "rating/head_start.h"

#include <math.h>

enum { FEWEST_MOVES_GIVEN_UP = 10 };

// With less of their own in it, even light games would add up to the rating of the hints.
static const double LEAST_UNAIDED = 0.25;
static const double UNCOUNTED_HELP_WEIGHT = 0.25;
// In strengths. The last steps take a move each, so a narrow lead is worth more than it looks.
static const double WORTH_OF_LEADING = 0.6;

static bool was_given_up(const StatsEntry *entry) {
    return entry->place == 0 || entry->resigned;
}

// An abandoned game may have been reviewed only afterwards, which its record does not tell.
static bool has_uncounted_help(const StatsEntry *entry) {
    return entry->place > 0 && (entry->reviewed || (entry->used_hint && entry->hinted_moves == 0) ||
                                (entry->used_undo && entry->retaken_moves == 0));
}

// A head start is all taken early, so a lead that it gave says nothing of how the game would end.
static bool ended_on_a_given_lead(const StatsEntry *entry) {
    return was_given_up(entry) && stats_head_start(entry) * entry->lead > 0;
}

double evidence_weight(const StatsEntry *entry) {
    if (entry->players != 2 || entry->moves == 0 ||
        (was_given_up(entry) && entry->moves < FEWEST_MOVES_GIVEN_UP) ||
        (entry->place == 0 && entry->progress == 0) || ended_on_a_given_lead(entry)) {
        return 0;
    }
    const double unaided = 1 - (double)(entry->hinted_moves + entry->retaken_moves) / entry->moves;
    if (unaided < LEAST_UNAIDED) {
        return 0;
    }
    return unaided * (has_uncounted_help(entry) ? UNCOUNTED_HELP_WEIGHT : 1) *
           (entry->progress > 0 ? entry->progress / 100.0 : 1);
}

double evidence_opponent(const StatsEntry *entry) {
    return head_start_strength(entry->rules, stats_strongest(entry), -stats_head_start(entry));
}

int evidence_side(const StatsEntry *entry) {
    if (was_given_up(entry) && entry->progress > 0) {
        return (entry->lead > 0) - (entry->lead < 0);
    }
    return entry->shared ? 0 : entry->place == 1 ? 1 : -1;
}

bool evidence_has_lead(const StatsEntry *entry) {
    return entry->progress > 0 && !(has_uncounted_help(entry) && entry->lead > 0);
}

// The mean lead of a strength over the one below, as `chinese-checkers-lab ladder` measures it.
static double steps_per_strength(double strength, Rules rules) {
    const double standard = fmin(4.4, 1.3 + 0.28 * (MAX_STRENGTH - strength));
    return standard * (rules.long_hops ? 1.1 : 1) * (rules.dice ? 0.75 : 1);
}

double evidence_advantage(const StatsEntry *entry, double rating) {
    // A lead is cut short by the length of the race. Ratios of speeds are not, and they add up.
    const double race = STANDARD_LAYOUT.start_distance;
    const double behind = fmin(fabs(entry->lead * 100.0 / entry->progress) / race, 0.75);
    const double steps = copysign(race * log(1 - behind), entry->lead);
    return steps / steps_per_strength((rating + stats_strongest(entry)) / 2, entry->rules) +
           evidence_side(entry) * WORTH_OF_LEADING;
}
