// What `replay` prints for a game.
#pragma once

#include "game/position.h"

typedef struct {
    char text[256];
} ReplayLine;

// One line of JSON, without its newline.
ReplayLine replay_describe(const Position *position);
