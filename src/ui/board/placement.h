// Where the board lies on the screen, and which way round.
#pragma once

#include "game/layout.h"
#include "ui/kit/geometry.h"

// In units of the spacing between two holes.
#define HOLE_RADIUS 0.255F
#define MARBLE_RADIUS 0.41F
// How far the tint and the outline of a point reach beyond its holes.
#define POINT_MARGIN 0.46F

typedef struct {
    const Layout *layout;
    Vec centre;
    float spacing;
    int bottom_point;
} Placement;

// Of the wood, in hole spacings.
float board_radius(const Layout *layout);

Placement placement_fit(const Layout *layout, Rect area, int bottom_point);
Vec placement_of(const Placement *placement, Hole hole);
// The nearest hole, or NO_HOLE well away from all of them.
Hole placement_hole_at(const Placement *placement, Vec at);
// The holes at the three corners of a point.
void placement_corners(const Placement *placement, int point, Vec corners[3]);
