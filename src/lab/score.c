#include "lab/score.h"

#include <math.h>

static const double SPREADS_95 = 1.96; // standard deviations that hold 95%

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
    return tally->count ? SPREADS_95 * sqrt(variance(tally) / tally->count) : 0;
}

// One imagined loss and one win keep a run of equal results from looking like certainty.
static double cautious_variance(Tally scores) {
    tally_add(&scores, 0);
    tally_add(&scores, 1);
    return variance(&scores);
}

double score_margin(const Tally *scores) {
    return scores->count ? SPREADS_95 * sqrt(cautious_variance(*scores) / scores->count) : 1;
}

static double odds(double score) {
    return score / (1 - score);
}

double score_to_elo(double score, double chance) {
    if (score <= 0 || score >= 1) {
        return copysign(HUGE_VAL, score - chance);
    }
    return 400 * log10(odds(score) / odds(chance));
}

double sprt_log_ratio(const Tally *scores, double chance, double elo) {
    const double better_odds = odds(chance) * pow(10, elo / 400);
    const double better = better_odds / (1 + better_odds);
    return scores->count * (better - chance) * (2 * tally_mean(scores) - chance - better) /
           (2 * cautious_variance(*scores));
}

SprtVerdict sprt_verdict(double log_ratio) {
    const double bound = log(0.95 / 0.05);
    return log_ratio >= bound ? SPRT_BETTER : log_ratio <= -bound ? SPRT_NOT_BETTER : SPRT_OPEN;
}
