#include "lab/recipe.h"

#include <string.h>

static const struct {
    int value_width, policy_width;
    int rounds[STAGE_COUNT];
    float rate;
} RECIPES[NETWORK_COUNT] = {
    [NETWORK_SOLITAIRE] = {384, 64, {6000, 0, 5000}, 1.2e-3F},
    [NETWORK_DUEL] = {768, 128, {3000, 2000}, 1.2e-3F},
    [NETWORK_DUEL_LONG] = {384, 128, {2000, 5500, 9000}, 8e-4F},
    [NETWORK_DUEL_DICE] = {256, 64, {7000}, 1.2e-3F},
    [NETWORK_TABLE] = {384, 64, {15000}, 9e-4F},
    [NETWORK_TABLE_LONG] = {128, 64, {2000}, 2e-3F},
    [NETWORK_TABLE_DICE] = {128, 64, {1500}, 2e-3F},
    [NETWORK_SIX_SOLITAIRE] = {128, 64, {2000, 1000}, 2e-3F},
    [NETWORK_SIX_DUEL] = {256, 64, {4000, 2000}, 1.5e-3F},
    [NETWORK_SIX_DUEL_LONG] = {128, 64, {3000}, 2e-3F},
    [NETWORK_SIX_DUEL_DICE] = {64, 64, {2000}, 2e-3F},
    [NETWORK_SIX_TABLE] = {192, 64, {3500}, 1.5e-3F},
    [NETWORK_SIX_TABLE_LONG] = {64, 64, {1500}, 2e-3F},
    [NETWORK_SIX_TABLE_DICE] = {64, 64, {1200}, 2e-3F},
    [NETWORK_FIFTEEN] = {256, 64, {4000, 600}, 1.5e-3F},
    [NETWORK_FIFTEEN_LONG] = {128, 64, {1500}, 2e-3F},
    [NETWORK_FIFTEEN_DICE] = {64, 64, {1200}, 2e-3F},
};

Recipe recipe_for(NetworkKind kind, int effort) {
    Recipe recipe = {.shape = {network_planes(NETWORK_ROLES[kind].company),
                               RECIPES[kind].value_width, RECIPES[kind].policy_width},
                     .rate = RECIPES[kind].rate};
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        recipe.rounds[stage] = (RECIPES[kind].rounds[stage] * effort + 99) / 100;
    }
    return recipe;
}

bool recipe_equal(const Recipe *a, const Recipe *b) {
    return memcmp(&a->shape, &b->shape, sizeof a->shape) == 0 && a->rate == b->rate &&
           memcmp(a->rounds, b->rounds, sizeof a->rounds) == 0;
}

int recipe_rounds(const Recipe *recipe) {
    int rounds = 0;
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        rounds += recipe->rounds[stage];
    }
    return rounds;
}

Stage recipe_stage(const Recipe *recipe, int done) {
    int stage = 0;
    for (; stage < STAGE_POLISH && done >= recipe->rounds[stage]; stage++) {
        done -= recipe->rounds[stage];
    }
    return (Stage)stage;
}

// It falls to nothing over the last two thirds of the rounds.
static float annealed(float rate, int done, int rounds) {
    const float share = 1.5F * (1 - (float)done / (float)rounds);
    return rate * (share < 1 ? share : 1);
}

float recipe_rate(const Recipe *recipe, int done) {
    const int last_stage = recipe->rounds[STAGE_POLISH];
    const int before = recipe_rounds(recipe) - last_stage;
    return done < before ? annealed(recipe->rate, done, before)
                         : annealed(0.3F * recipe->rate, done - before, last_stage);
}

Lookahead recipe_lookahead(NetworkKind kind, Stage stage) {
    // With long hops the policy misses too much, and the network would never learn those moves.
    if (kind == NETWORK_DUEL_LONG) {
        return (Lookahead){stage == STAGE_GREEDY ? 0 : 100, .values_every_move = true};
    }
    return (Lookahead){.depth = stage == STAGE_GREEDY ? 0 : 90};
}

// The duel's value is stronger than one that this trainer learns from nothing: see
// docs/computer.md.
bool recipe_keeps_value(NetworkKind kind) {
    return kind == NETWORK_DUEL;
}
