// From one step of a game to the next, a single marble moves. So the units are updated as in the
// search; and a feature's gradient, which is the sum of the slopes over the steps during which it
// is on, is the difference between two running sums. A step then costs four rows, not one for every
// marble.
//
// Sums are taken in a fixed order, so that every processor trains the very same weights.
#include "lab/gradient.h"

#include "ai/features.h"
#include "ai/node.h"
#include "base/cpu.h"

#include <math.h>

enum { LANES = 8, ABREAST = 4 };

// The compiler's portable vectors.
typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), may_alias));
typedef int32_t LaneMask __attribute__((vector_size(LANES * sizeof(int32_t))));

#define POSITIVE_PART(lanes) ((Lanes)((LaneMask)(lanes) & ((lanes) > 0)))
// An integer accumulator overflows at 16, so units are pushed back from well before that.
#define EXCESS_SLOPE(units) (0.05F * (POSITIVE_PART((units)-8.0F) - POSITIVE_PART(-(units)-8.0F)))

// Errors beyond this many moves pull no harder, so that a wild game cannot upset the weights.
static const float LARGEST_ERROR = 2.0F;
// Only the differences between players decide, so most of an error that all share is ignored.
static const float SHARED_ERROR_DISCOUNT = 0.8F;
// The policy learns a softmax of the scores at this temperature, in moves.
static const float TEMPERATURE = 0.25F;

// The game so far from one seat.
typedef struct {
    Lanes units[MAX_UNITS / LANES];
    Lanes slopes[MAX_UNITS / LANES]; // summed over the steps
} View;

typedef struct {
    Learner *learner;
    const Position *start;
    View views[MAX_PLAYERS];
} Pass;

static inline Lanes *lanes_at(float *numbers, int offset) {
    return (Lanes *)(numbers + offset);
}

// `sign` is 1 to turn the feature on, and -1 to turn it off.
static inline void toggle(const Learner *learner, View *view, int feature, float sign) {
    const int units = shape_units(learner->shape);
    const Lanes *row = lanes_at(learner->weights, feature * units);
    Lanes *gradient = lanes_at(learner->gradient, feature * units);
    for (int i = 0; i < units / LANES; i++) {
        view->units[i] += sign * row[i];
        gradient[i] -= sign * view->slopes[i];
    }
}

static inline void toggle_rules(Pass *pass, float sign) {
    const Features rules = features_of_rules(pass->start);
    for (Player viewer = 0; viewer < pass->start->players; viewer++) {
        for (int i = 0; i < rules.count; i++) {
            toggle(pass->learner, &pass->views[viewer], rules.active[i], sign);
        }
    }
}

static inline void toggle_marbles(Pass *pass, Player owner, HoleSet holes, float sign) {
    const Position *start = pass->start;
    FOR_EACH_HOLE (hole, holes) {
        for (Player viewer = 0; viewer < start->players; viewer++) {
            toggle(pass->learner, &pass->views[viewer],
                   features_plane(start, viewer, owner) + features_orientation(start, viewer)[hole],
                   sign);
        }
    }
}

static inline void move_marbles(Pass *pass, const HoleSet before[], const HoleSet after[]) {
    for (Player owner = 0; owner < pass->start->players; owner++) {
        toggle_marbles(pass, owner, holeset_minus(before[owner], after[owner]), -1);
        toggle_marbles(pass, owner, holeset_minus(after[owner], before[owner]), 1);
    }
}

static inline float output_of(const Lanes units[], const Lanes head[], int width) {
    Lanes sums[ABREAST] = {{0}};
    for (int i = 0; i < width / LANES; i += ABREAST) {
        for (int k = 0; k < ABREAST; k++) {
            sums[k] += units[i + k] * POSITIVE_PART(units[i + k]) * head[i + k];
        }
    }
    const Lanes sum = (sums[0] + sums[1]) + (sums[2] + sums[3]);
    return ((sum[0] + sum[1]) + (sum[2] + sum[3])) + ((sum[4] + sum[5]) + (sum[6] + sum[7]));
}

static inline void learn_value(Pass *pass, const Step *step, Losses *losses) {
    const Learner *learner = pass->learner;
    const int width = learner->shape.value_width;
    float errors[MAX_PLAYERS] = {0};
    float total = 0;
    int racing = 0;
    for (Player viewer = 0; viewer < pass->start->players; viewer++) {
        if (step->heads[viewer] != NO_HEAD) {
            const int head = learner->at.value_heads + step->heads[viewer] * width;
            errors[viewer] =
                output_of(pass->views[viewer].units, lanes_at(learner->weights, head), width) -
                step->targets[viewer];
            total += errors[viewer];
            racing++;
        }
    }
    const float discount = racing > 1 ? SHARED_ERROR_DISCOUNT * total / (float)racing : 0;
    for (Player viewer = 0; viewer < pass->start->players; viewer++) {
        if (step->heads[viewer] == NO_HEAD) {
            continue;
        }
        const float whole = errors[viewer] - discount;
        const float error = fabsf(whole) < LARGEST_ERROR ? whole : copysignf(LARGEST_ERROR, whole);
        const int offset = learner->at.value_heads + step->heads[viewer] * width;
        const Lanes *head = lanes_at(learner->weights, offset);
        Lanes *head_gradient = lanes_at(learner->gradient, offset);
        View *view = &pass->views[viewer];
        for (int i = 0; i < width / LANES; i++) {
            const Lanes active = POSITIVE_PART(view->units[i]);
            view->slopes[i] += 2 * error * active * head[i] + EXCESS_SLOPE(view->units[i]);
            head_gradient[i] += error * active * active;
        }
        losses->value_error += fabsf(whole);
        losses->values++;
    }
}

// Close to e^x for x up to 0, and unlike the library's the same on every system.
static inline float exponential(float x) {
    float power = 1 + (x > -16 ? x : -16) / 256;
    for (int i = 0; i < 8; i++) {
        power *= power;
    }
    return power;
}

// Turns scores, in moves, into chances. Returns the index of the best.
static inline int softmax(float scores[], int count) {
    int best = 0;
    for (int i = 1; i < count; i++) {
        best = scores[i] > scores[best] ? i : best;
    }
    const float top = scores[best];
    float total = 0;
    for (int i = 0; i < count; i++) {
        scores[i] = exponential((scores[i] - top) / TEMPERATURE);
        total += scores[i];
    }
    for (int i = 0; i < count; i++) {
        scores[i] /= total;
    }
    return best;
}

static inline void learn_policy(Pass *pass, const Step *step, Losses *losses) {
    const Learner *learner = pass->learner;
    const Quiz *quiz = &step->quiz;
    const int width = learner->shape.policy_width;
    const Hole *oriented = features_orientation(pass->start, step->mover);
    const Lanes *units = pass->views[step->mover].units + learner->shape.value_width / LANES;
    Lanes *slopes = pass->views[step->mover].slopes + learner->shape.value_width / LANES;
    const Lanes *head = lanes_at(learner->weights, learner->at.policy_head);
    Lanes after[MAX_QUIZ_MOVES][MAX_POLICY_WIDTH / LANES];
    int leaving[MAX_QUIZ_MOVES];
    int entering[MAX_QUIZ_MOVES];
    float guessed[MAX_QUIZ_MOVES] = {0};
    float wanted[MAX_QUIZ_MOVES] = {0};
    for (int m = 0; m < quiz->count; m++) {
        const Move move = quiz->moves[m];
        leaving[m] = learner->at.leaving + oriented[move.from] * width;
        entering[m] = learner->at.entering + oriented[move.to] * width;
        for (int i = 0; i < width / LANES; i++) {
            after[m][i] = units[i] - lanes_at(learner->weights, leaving[m])[i] +
                          lanes_at(learner->weights, entering[m])[i];
        }
        guessed[m] = output_of(after[m], head, width) +
                     (float)(STEP_COST * position_gain(pass->start, step->mover, move)) / ONE_MOVE;
        wanted[m] = (float)quiz->scores[m] / ONE_MOVE;
    }
    const int guess = softmax(guessed, quiz->count);
    const int best = softmax(wanted, quiz->count);
    Lanes *head_gradient = lanes_at(learner->gradient, learner->at.policy_head);
    for (int m = 0; m < quiz->count; m++) {
        const float error = (guessed[m] - wanted[m]) / TEMPERATURE;
        for (int i = 0; i < width / LANES; i++) {
            const Lanes active = POSITIVE_PART(after[m][i]);
            const Lanes slope = 2 * error * active * head[i] + EXCESS_SLOPE(after[m][i]);
            slopes[i] += slope;
            lanes_at(learner->gradient, leaving[m])[i] -= slope;
            lanes_at(learner->gradient, entering[m])[i] += slope;
            head_gradient[i] += error * active * active;
        }
    }
    losses->policy_regret += (float)(quiz->scores[best] - quiz->scores[guess]) / ONE_MOVE;
    losses->quizzes++;
}

static inline void add_episode(Learner *learner, const Episode *episode, Losses *losses) {
    static const HoleSet EMPTY_BOARD[MAX_PLAYERS];
    Pass pass = {.learner = learner, .start = &episode->start};
    const HoleSet *marbles = EMPTY_BOARD;
    toggle_rules(&pass, 1);
    for (const Step *step = episode->steps; step < episode->steps + episode->count; step++) {
        move_marbles(&pass, marbles, step->marbles);
        marbles = step->marbles;
        learn_value(&pass, step, losses);
        if (step->quiz.count > 0) {
            learn_policy(&pass, step, losses);
        }
    }
    move_marbles(&pass, marbles, EMPTY_BOARD);
    toggle_rules(&pass, -1);
}

CPU_AVX2 static void add_episode_with_avx2(Learner *learner, const Episode *episode,
                                           Losses *losses) {
    add_episode(learner, episode, losses);
}

void gradient_add_episode(Learner *learner, const Episode *episode, Losses *losses) {
    (cpu_has_avx2() ? add_episode_with_avx2 : add_episode)(learner, episode, losses);
}
