// What each player cares about: their own team's finishing times, against everyone else's.
#pragma once

#include "game/position.h"

enum { STAKE_SHIFT = 8, WHOLE_STAKE = 1 << STAKE_SHIFT };

// A player's score is the sum of everyone's finishing time, each weighted by the player's stake in
// it. Stakes in their own team add up to minus one, and in their rivals to one.
typedef struct {
    int in[MAX_PLAYERS];
} Stakes;

typedef enum {
    ATTITUDE_LOYAL,
    ATTITUDE_SELFISH, // each plays for themselves, whatever the teams
} Attitude;

// From the finishing times that are expected now. A team is as late as its slowest member, who
// therefore counts most. Those who have finished count for nothing.
Stakes stakes_of(const Position *position, const int times[], Player player, Attitude attitude);
