// The strengths below Expert. All share one judgement of positions, and differ as people do: in
// what they notice, how far they look, and how sure they are between moves that seem alike.
#pragma once

#include "ai/ai.h"

enum { ALWAYS = 1000 }; // chances are in thousandths

typedef struct {
    int first_hop;   // the chance of seeing a hop, or with dice a walk
    int further_hop; // and each one that follows it
    int detour;      // the chance, each turn, of also weighing moves that do not go forward
    int noise;       // a move may be preferred to one that is better by up to this much
    int nodes;       // however few, it looks one move ahead
} Handicap;

// For two players without dice.
Handicap ladder_handicap(int strength);
Handicap ladder_handicap_in(const Position *position, int strength);
// That many percent of the way from one to the other.
Handicap handicap_between(Handicap low, Handicap high, int percent);
