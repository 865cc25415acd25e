// A network in floating point, and the gradient descent that improves it.
//
// Units come in pairs, of which one sees the mirror image of what the other sees. So a network
// learns from both sides of the board at once, and in a duel it values mirror images alike.
#pragma once

#include "base/aligned.h"
#include "base/random.h"
#include "lab/episode.h"

// The weights are in the order of a network's file.
typedef struct {
    NetworkShape shape;
    WeightOffsets at;
    float *weights;
    float *mean, *variance; // Adam's running moments of the gradient; they follow the weights
    float *gradient;
    AlignedMemory memory;
} Learner;

// What a checkpoint holds: this many floats from `weights` on.
size_t learner_state_count(const Learner *learner);

void learner_init(Learner *learner, NetworkShape shape, Random *random);
void learner_free(Learner *learner);

// Takes one step against the gradient that has been added up, and clears that.
void learner_step(Learner *learner, float rate);

// Writes network_file_size(shape) bytes.
void learner_export(const Learner *learner, void *bytes);
// Gives an exported file the value units of `source`, which must have the same shape.
void learner_overwrite_value(const Learner *learner, const Network *source, void *bytes);
