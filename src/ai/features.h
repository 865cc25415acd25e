// A position as a network's inputs, from one seat.
#pragma once

#include "ai/network.h"

// Each hole's number from the viewer's seat.
static inline const Hole *features_orientation(const Position *position, Player viewer) {
    return SEEN_FROM_POINT[position_home(position, viewer)];
}

// The input for a marble of the owner's in the viewer's hole 0. The other holes follow it.
static inline int features_plane(const Position *position, Player viewer, Player owner) {
    const int ahead = position_home(position, owner) - position_home(position, viewer);
    const int plane = position->players <= 2 ? ahead != 0 : ahead < 0 ? ahead + POINT_COUNT : ahead;
    return FEATURE_MARBLES + plane * HOLE_COUNT;
}

// The inputs that no move changes.
Features features_of_rules(const Position *position);
Features features_seen_by(const Position *position, Player viewer);

// The same input in the mirror image of the position.
int features_mirrored(int feature, int planes);
