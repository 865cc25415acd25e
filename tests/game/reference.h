// A plain, slow move generator that follows the words of the rules and shares no table or bit
// trick with the real one.
#pragma once

#include "game/position.h"

typedef struct {
    bool legal[HOLE_COUNT][HOLE_COUNT];
} ReferenceMoves;

void reference_moves(const Position *position, ReferenceMoves *moves);
