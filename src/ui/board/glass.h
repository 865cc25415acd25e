// Paints one glass marble, and its shadow.
#pragma once

#include "game/seat.h"
#include "ui/kit/canvas.h"

// Partners are told by the pattern on their marbles, as in pool.
typedef enum { PATTERN_SOLID, PATTERN_STRIPES, PATTERN_SPOTS } Pattern;
enum { PATTERN_COUNT = MAX_TEAMS };

static inline Pattern pattern_of(int teams, Player player) {
    return teams > 0 ? (Pattern)team_of(teams, player) : PATTERN_SOLID;
}

// `diameter` is in pixels. A marked marble bears its colour's own shape.
Image glass_paint(int diameter, Colour colour, Pattern pattern, bool marked);
Image glass_paint_shadow(int diameter);
