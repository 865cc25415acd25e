#include "game/board.h"

#include <stdlib.h>

Hole board_hole_at(int q, int r) {
    for (Hole hole = 0; hole < HOLE_COUNT; hole++) {
        if (HOLES[hole].q == q && HOLES[hole].r == r) {
            return hole;
        }
    }
    return NO_HOLE;
}

int board_steps_between(Hole a, Hole b) {
    const int q = HOLES[a].q - HOLES[b].q;
    const int r = HOLES[a].r - HOLES[b].r;
    return (abs(q) + abs(r) + abs(q + r)) / 2;
}
