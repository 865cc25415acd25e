#include "lab/ladder_fit.h"

#include <math.h>

enum { TOP_RUNG = MAX_STRENGTH - 1 };

static void space_evenly(const Handicap rungs[], const double heights[], int low, int high,
                         Handicap fitted[]) {
    for (int strength = low + 1, below = low; strength < high; strength++) {
        const double wanted =
            heights[low] + (heights[high] - heights[low]) * (strength - low) / (high - low);
        while (below + 1 < high && heights[below + 1] < wanted) {
            below++;
        }
        const double rise = heights[below + 1] - heights[below];
        const double share = rise > 0 ? (wanted - heights[below]) / rise : 0;
        fitted[strength] = handicap_between(rungs[below], rungs[below + 1],
                                            (int)lround(100 * fmin(fmax(share, 0), 1)));
    }
}

void ladder_refit(const Handicap rungs[MAX_STRENGTH], const double heights[MAX_STRENGTH],
                  Handicap fitted[MAX_STRENGTH]) {
    fitted[MIN_STRENGTH] = rungs[MIN_STRENGTH];
    for (int low = MIN_STRENGTH, high = low + 1; high <= TOP_RUNG; high++) {
        if (high == TOP_RUNG || strength_has_name(high)) {
            fitted[high] = rungs[high];
            space_evenly(rungs, heights, low, high, fitted);
            low = high;
        }
    }
}

static void print_refit(const double heights[MAX_STRENGTH], FILE *out) {
    Handicap rungs[MAX_STRENGTH];
    Handicap fitted[MAX_STRENGTH];
    for (int strength = MIN_STRENGTH; strength <= TOP_RUNG; strength++) {
        rungs[strength] = ladder_handicap(strength);
    }
    ladder_refit(rungs, heights, fitted);
    fprintf(out, "\nEvenly spaced, for src/ai/ladder.c:\n");
    for (int strength = MIN_STRENGTH; strength <= TOP_RUNG; strength++) {
        const Handicap rung = fitted[strength];
        fprintf(out, "    [%d] = {%d, %d, %d, %d, %d},%s%s\n", strength, rung.first_hop,
                rung.further_hop, rung.detour, rung.noise, rung.nodes,
                strength_has_name(strength) ? " // " : "",
                strength_has_name(strength) ? LEVEL_WORDS[strength_band(strength)] : "");
    }
}

bool ladder_measure(const LadderPlan *plan, FILE *out, Error *error) {
    // A mean lead in deviations foretells the score, and takes fewer games to measure.
    double heights[MAX_STRENGTH + 1] = {0};
    Tournament match = plan->match;
    for (int strength = plan->from; strength <= plan->to; strength += plan->gap) {
        const int below = strength - plan->gap;
        match.specs[0] = player_spec_of_strength(strength);
        match.specs[1] = player_spec_of_strength(below);
        match.seed = plan->match.seed + (uint64_t)strength;
        Standings standings;
        if (!tournament_run(&match, &standings, error)) {
            return error_prefix(error, "%d against %d: ", strength, below);
        }
        const double lead = running_mean(&standings.margins);
        const double deviation = running_deviation(&standings.margins);
        heights[strength] = heights[below] + (deviation > 0 ? lead / deviation : 0);
        fprintf(out,
                "%2d against %2d: %5.1f%% ± %.1f, lead %+5.1f steps, deviation %4.1f, stalls %d\n",
                strength, below, 100 * running_mean(&standings.scores),
                100 * score_margin(&standings.scores), lead, deviation, standings.stalls);
        fflush(out);
    }
    if (match.players == 2 && match.rules.army == ARMY_TEN && !match.rules.dice && plan->gap == 1 &&
        plan->from == MIN_STRENGTH + 1 && plan->to >= TOP_RUNG) {
        print_refit(heights, out);
    }
    return true;
}
