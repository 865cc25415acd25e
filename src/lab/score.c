#include "lab/score.h"

#include <math.h>

void tally_add(Tally *tally, double value) {
    tally->count++;
    tally->sum += value;
    tally->sum_of_squares += value * value;
}

double tally_mean(const Tally *tally) {
    return tally->count ? tally->sum / tally->count : 0;
}

static double variance(const Tally *tally) {
    const double squares = tally->sum_of_squares - tally->sum * tally_mean(tally);
    return tally->count > 1 ? fmax(squares, 0) / (tally->count - 1) : 0;
}

double tally_margin(const Tally *tally) {
    return tally->count ? 1.96 * sqrt(variance(tally) / tally->count) : 0;
}

static double odds(double score) {
    const double bounded = fmin(fmax(score, 0.001), 0.999);
    return bounded / (1 - bounded);
}

double score_to_elo(double score, double chance) {
    return 400 * log10(odds(score) / odds(chance));
}

double sprt_log_ratio(const Tally *scores, double chance, double elo) {
    const double better_odds = odds(chance) * pow(10, elo / 400);
    const double better = better_odds / (1 + better_odds);
    // One imagined loss and one win keep a run of equal results from looking like certainty.
    Tally cautious = *scores;
    tally_add(&cautious, 0);
    tally_add(&cautious, 1);
    return scores->count * (better - chance) * (2 * tally_mean(scores) - chance - better) /
           (2 * variance(&cautious));
}

SprtVerdict sprt_verdict(double log_ratio) {
    const double bound = log(0.95 / 0.05);
    return log_ratio >= bound ? SPRT_BETTER : log_ratio <= -bound ? SPRT_NOT_BETTER : SPRT_OPEN;
}
