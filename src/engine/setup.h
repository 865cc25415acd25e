// The position that the protocol's client has set up.
#pragma once

#include "engine/options.h"
#include "game/position.h"

typedef struct {
    Position position; // without dice
    // The cells and player as given, until a move is made. With dice they can mean something
    // else: a goal that counts as filled without them may not with them.
    bool as_given;
    Cells cells;
    Player player;
} Setup;

// Of no use while the options do not pass their check.
Setup setup_at_start(const Options *options);

// Reads the arguments of `position`. Changes nothing on failure.
bool setup_read(Setup *setup, const Options *options, Tokens *tokens, Error *error);

// The position to list moves for and to search, with the Die option applied. False when there is
// no move in it.
bool setup_position_to_move(const Setup *setup, int die, Position *position);
