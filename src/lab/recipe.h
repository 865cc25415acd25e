// How large each network is, and how long it is trained.
#pragma once

#include "lab/lookahead.h"

typedef enum {
    STAGE_GREEDY,    // quick, and teaches most
    STAGE_LOOKAHEAD, // slow, and teaches how positions turn out under stronger play
    // Starts again from a lower rate of learning. Solitaire is shown routes that self-play would
    // never stumble on.
    STAGE_POLISH,
} Stage;
enum { STAGE_COUNT = STAGE_POLISH + 1 };

typedef struct {
    NetworkShape shape;
    int32_t rounds[STAGE_COUNT]; // each is one batch of self-play, learned from once
    float rate;
} Recipe;

// `effort` is in percent of the rounds that the shipped weights had.
Recipe recipe_for(NetworkKind kind, int effort);
bool recipe_equal(const Recipe *a, const Recipe *b);

int recipe_rounds(const Recipe *recipe);
// The stage and the rate of learning, once `done` rounds are over.
Stage recipe_stage(const Recipe *recipe, int done);
float recipe_rate(const Recipe *recipe, int done);
Lookahead recipe_lookahead(NetworkKind kind, Stage stage);
// Whether only the policy is learned, for the value units of the built-in network.
bool recipe_keeps_value(NetworkKind kind);
