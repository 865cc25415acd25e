// Where in the round a game stands, and what that means for each player's wait.
#pragma once

#include "ai/node.h"

typedef struct {
    Player mover;
    int die_index;
    bool begins_extra_turn; // which the position still counts among those to come
} Turn;

static inline Turn turn_now(const Position *position) {
    return (Turn){position->mover, position->die_index, false};
}

// What follows a move that finishes nobody, if nobody is skipped.
static inline Turn turn_after_move(const Position *position) {
    Player mover = position->mover;
    if (position->die_index + 1 < moves_per_turn(position->rules)) {
        return (Turn){mover, position->die_index + 1, false};
    }
    if (position->extra_turns[mover] > 0 && !position->in_extra_turn) {
        return (Turn){mover, 0, true};
    }
    do {
        mover = mover + 1 == position->players ? 0 : mover + 1;
    } while (!position_is_racing(position, mover));
    return (Turn){mover, 0, false};
}

static inline int turn_seats_before(const Position *position, Turn turn, Player player) {
    return player - turn.mover + (player < turn.mover ? position->players : 0);
}

static inline int turn_head(const Position *position, Turn turn, Player player) {
    return turn.die_index * MAX_PLAYERS + turn_seats_before(position, turn, player);
}

// How long the player waits for a turn, in hundredths of a move. A die already used counts as time
// gone by, and an extra turn to come as time won.
static inline int turn_wait(const Position *position, Turn turn, Player player) {
    const int round = moves_per_turn(position->rules) * ONE_MOVE;
    const int won = round * position->extra_turns[player];
    if (player == turn.mover) {
        return turn.die_index * ONE_MOVE + turn.begins_extra_turn * round - won;
    }
    return round * turn_seats_before(position, turn, player) / position->players - won;
}
