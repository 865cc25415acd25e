// What the files of a Stage share among themselves.
#pragma once

#include "ui/board/stage.h"

// Mouse, arrows and typed moves.
void stage_take_input(Stage *stage, Shell *shell, Rect area, bool frozen);
void stage_take_mouse(Stage *stage, Shell *shell, Rect area, bool frozen);
void stage_take_arrows(Stage *stage, Shell *shell);
void stage_take_typing(Stage *stage, Shell *shell);

// Whether a person is to move; if not, the stage says why.
bool stage_may_move(Stage *stage, Shell *shell);
bool stage_is_own_marble(const Stage *stage, Hole hole);
// A click skips an animation. True when that is all it does: it was not on a marble to lift.
bool stage_skips_animation(Stage *stage, Hole hole);
PickResult stage_choose(Stage *stage, Shell *shell, Hole hole, bool dragged);
// Plays a legal route. `arrived` says that the player has carried the marble there already.
void stage_submit(Stage *stage, Shell *shell, Path path, bool arrived);
void stage_refuse(Stage *stage, Shell *shell, const char *why);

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
