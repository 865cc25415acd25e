// A Kalman filter over two things: how strong the person is, and how fast that is changing.
#include "rating/rating.h"

#include "rating/evidence.h"

#include <math.h>

// Standard deviations, in strengths.
static const double LUCK = 2.6;          // of one game's outcome
static const double MISMATCH_LUCK = 0.2; // more, for each strength between the two players
static const double DRIFT = 0.2;         // of the rating, from game to game
static const double FIRST_TREND = 0.3;
static const double TREND_DRIFT = 0.03;

static const double RESULT_SHARE = 0.9; // if there were no doubt left

static double square(double x) {
    return x * x;
}

Rating rating_first(Experience experience) {
    static const double VALUES[EXPERIENCE_COUNT] = {[EXPERIENCE_UNKNOWN] = 6,
                                                    [EXPERIENCE_NEW] = 3,
                                                    [EXPERIENCE_SOME] = 11,
                                                    [EXPERIENCE_STRONG] = 18};
    return (Rating){
        .value = VALUES[experience], .uncertainty = 8, .trend_variance = square(FIRST_TREND)};
}

// How much better the game went than the rating foretold, and how much of the doubt it settles.
typedef struct {
    double surprise; // in strengths
    double information;
} Observation;

// A rout, such as a marble stuck at home brings about, counts for less than its size.
static Observation observe_lead(double advantage, double expected, double deviation) {
    return (Observation){deviation * asinh((advantage - expected) / deviation), 1};
}

// A result only says on which side of even the game fell: the moments of a truncated normal.
static Observation observe_result(int side, double expected, double deviation) {
    if (side == 0) {
        return observe_lead(0, expected, deviation);
    }
    const double root_two_pi = 2.5066282746310002;
    const double z = side * expected / deviation;
    const double shift = exp(-z * z / 2) / root_two_pi / (erfc(-z / sqrt(2)) / 2);
    return (Observation){side * deviation * shift, shift * (shift + z)};
}

// Leads find a person's strength quickly. But some people lose narrowly and win by a mile, and only
// results bring them to half their games: so results count for more as the rating settles.
static Observation observe(const StatsEntry *entry, double value, double spread) {
    const double expected = value - evidence_opponent(entry);
    const Observation result = observe_result(evidence_side(entry), expected, sqrt(spread));
    if (!evidence_has_lead(entry)) {
        return result;
    }
    const Observation lead = observe_lead(evidence_advantage(entry, value), expected, sqrt(spread));
    const double share = RESULT_SHARE * square(square(LUCK) / spread);
    return (Observation){lead.surprise + share * (result.surprise - lead.surprise),
                         lead.information + share * (result.information - lead.information)};
}

bool rating_update(Rating *rating, const StatsEntry *entry) {
    const double weight = evidence_weight(entry);
    if (weight <= 0) {
        return false;
    }
    // What the time of one game has done to the estimate.
    const double value = rating->value + weight * rating->trend;
    const double covariance = rating->covariance + weight * rating->trend_variance;
    const double variance =
        square(rating->uncertainty) + weight * (rating->covariance + covariance + square(DRIFT));
    const double trend_variance = rating->trend_variance + weight * square(TREND_DRIFT);

    const double mismatch = value - evidence_opponent(entry);
    const double spread = variance + square(LUCK) + square(MISMATCH_LUCK * mismatch);
    const Observation seen = observe(entry, value, spread);

    const double pull = weight * seen.surprise / spread;
    const double settled = weight * seen.information / spread;
    // The trend may add to what the game says, but not overrule it.
    const double moved = value + variance * pull - rating->value;
    const double said = value + seen.surprise - rating->value;
    *rating = (Rating){
        .value =
            fmin(fmax(rating->value + (moved * said > 0 ? moved : 0), MIN_STRENGTH), MAX_STRENGTH),
        .uncertainty = sqrt(variance - square(variance) * settled),
        .games = rating->games + 1,
        .trend = rating->trend + covariance * pull,
        .trend_variance = trend_variance - square(covariance) * settled,
        .covariance = covariance - variance * covariance * settled,
    };
    // At either end of the scale, a trend that points beyond it would only pile up.
    if (rating->value == MIN_STRENGTH || rating->value == MAX_STRENGTH) {
        rating->trend = 0;
    }
    return true;
}

Rating rating_of(const Stats *stats, Experience experience) {
    Rating rating = rating_first(experience);
    for (int i = 0; i < stats->count; i++) {
        rating_update(&rating, &stats->entries[i]);
    }
    return rating;
}

int rating_next_strength(Rating rating) {
    return (int)lround(rating.value);
}
