// Games of a network against itself, turned into targets by TD(lambda).
#pragma once

#include "ai/root.h"
#include "base/random.h"
#include "lab/episode.h"
#include "lab/lookahead.h"

typedef struct {
    Network network;
    NetworkKind kind;
    Lookahead lookahead;
    const Route *guide; // for solitaire, a route that most games follow or branch off; or NULL
} Selfplay;

// A wide beam's route from a random opening of solitaire. False if it found none.
bool selfplay_find_guide(const Selfplay *selfplay, Random *random, Route *guide);

// Plays one game under rules that the kind of network is for.
void selfplay_game(const Selfplay *selfplay, Random *random, Episode *episode);
