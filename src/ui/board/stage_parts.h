// The parts of a Stage, for stage.c alone.
#pragma once

#include "ui/board/stage.h"

// Mouse, arrows and typed moves.
void stage_take_input(Stage *stage, Shell *shell, Rect area, bool frozen);
// Where the pointer or the keyboard's cursor is, or NO_HOLE.
Hole stage_aim(const Stage *stage, const Ui *ui);

// Ends a move that is being made hop by hop.
void stage_done_button(Stage *stage, Shell *shell, Rect area);

static inline Rect stage_done_place(Rect area) {
    return (Rect){area.x + area.w - 92, area.y + area.h - 56, 80, CONTROL_HEIGHT};
}

void stage_draw(Stage *stage, Shell *shell, Rect area, const StageExtras *extras);

// How long one leg of a hop-by-hop move takes to fly.
static inline float stage_leg_ms(const Shell *shell) {
    return max_float(1, HOP_MS * board_view_pace(shell));
}

enum { ROLL_MS = 450 };
