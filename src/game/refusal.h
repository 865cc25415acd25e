// Why a move or a position was not accepted: the facts, for words/refusals.h to put into words.
#pragma once

#include "game/rules.h"

typedef enum {
    // A move
    REFUSED_GAME_OVER,
    REFUSED_OUT_OF_TURN,
    REFUSED_NOTHING_IN_HAND,
    REFUSED_NO_MARBLE,      // in `hole`
    REFUSED_FOREIGN_MARBLE, // in `hole`
    REFUSED_ABSENT_HOLE,    // `hole`, which only the large star has
    REFUSED_OCCUPIED,
    REFUSED_SWAP_FROM_GOAL,
    REFUSED_SWAP_TOO_SOON,
    REFUSED_RETURN,
    REFUSED_REVISIT,
    REFUSED_SIDE_POINT, // under `rules`
    REFUSED_GOAL_LOCK,  // under `rules`
    REFUSED_BEYOND_DIE, // which shows `limit`
    REFUSED_STEPS_AND_HOPS,
    REFUSED_SECOND_STEP,
    REFUSED_NO_HOP,       // from `hole` to `next_hole`, under `rules`
    REFUSED_SEVERAL_LEGS, // at once, where a move is made hop by hop
    REFUSED_OUT_OF_REACH,
    REFUSED_GAME_TOO_LONG, // it has `limit` moves
    // The way it is written
    REFUSED_NOT_A_MOVE,
    REFUSED_NO_SUCH_HOLE,   // as `digits`; the last is `limit`
    REFUSED_PATH_TOO_LONG,  // beyond `limit` holes
    REFUSED_CELLS_LENGTH,   // `count` characters for `limit` holes
    REFUSED_CELL_CHARACTER, // for `hole`
    // A position
    REFUSED_PLAYER_COUNT,   // `count`
    REFUSED_ARMY_FOR_TWO,   // and not for `count` players
    REFUSED_TEAMS,          // those of `rules`, for `count` players
    REFUSED_UNSEATED_MOVER, // `player`
    REFUSED_UNSEATED_OWNER, // `player`, of the marble in `hole`
    REFUSED_OFF_THE_BOARD,  // the marble in `hole`
    REFUSED_ARMY_SIZE,      // `player` has `count` marbles, and not `limit`
} RefusalKind;

typedef struct {
    RefusalKind kind;
    int hole, next_hole;
    Player player;
    int count, limit;
    Rules rules;
    char digits[13];
} Refusal;

// Returns false, so that refusing is one statement. `refusal` may be NULL.
static inline bool refuse(Refusal *refusal, Refusal why) {
    if (refusal) {
        *refusal = why;
    }
    return false;
}

// For a kind that needs no further facts.
static inline bool refuse_as(Refusal *refusal, RefusalKind kind) {
    return refuse(refusal, (Refusal){.kind = kind});
}
