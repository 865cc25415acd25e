// A game on the board: wood, marbles, trails and the moves in the air. It takes no input; a Stage
// adds that.
#pragma once

#include "ui/board/animator.h"
#include "ui/board/marks.h"
#include "ui/shell.h"

typedef struct {
    Animator animator;
    int bottom_point;
    Placement placement; // as last laid out
} BoardView;

// Shows a record after `count` moves, with the person at the keyboard at the bottom.
void board_view_reset(BoardView *view, const Record *record, int count);
// Brings the next player's home to the bottom.
void board_view_turn(BoardView *view, int players);

// Animates, with sound, towards `count` moves. `time_factor` below 1 shortens the animation further
// than the speed setting does.
void board_view_update(BoardView *view, Shell *shell, const Game *game, int count,
                       float time_factor);
bool board_view_is_at(const BoardView *view, int count);
// What the speed setting multiplies durations by.
float board_view_pace(const Shell *shell);

// Drawing comes in two steps, so that marks can go under the marbles as well as over them.
void board_view_draw_board(BoardView *view, Shell *shell, Rect area, const Record *record);
// The marble in `in_hand`, unless that is NO_HOLE, is left for the caller to draw.
void board_view_draw_marbles(const BoardView *view, Shell *shell, const Record *record,
                             Hole in_hand);
void board_view_draw_numbers(const BoardView *view, Shell *shell);

MarbleLook board_view_marble(const BoardView *view, const Shell *shell, Colour colour);
void board_view_draw_flight(const BoardView *view, Shell *shell, Flight flight, MarbleLook look);

// A button in the board's top right corner, and the T key, to turn it.
Rect board_view_turn_place(Rect area);
void board_view_turn_button(BoardView *view, Shell *shell, Rect area, int players);
