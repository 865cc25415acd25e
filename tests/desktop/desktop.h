// The real program in a real window: a private Xvfb display, and xdotool for hands.
#pragma once

#include "support/program.h"
#include "support/scratch.h"
#include "support/testing.h"

#include "store/stats.h"
#include "ui/kit/layout.h"

typedef struct {
    Program server;
    char display[32]; // "DISPLAY=:N"
    FilePath folder;  // the data folder
    Program game;     // its id is 0 while it is not running
    char window[32];
} Desktop;

enum { DESKTOP_WIDTH = 1280, DESKTOP_HEIGHT = 800 };

// A cmocka fixture: each test gets a Desktop as its state, which is cleared away even if it fails.
int desktop_set_up(void **state);
int desktop_tear_down(void **state);
#define ON_DESKTOP(test) cmocka_unit_test_setup_teardown(test, desktop_set_up, desktop_tear_down)

// Starts the game with these further arguments, and waits for its first frame.
void desktop_start(Desktop *desktop, const char *const *arguments);
// Sends the signal and returns the exit status, or minus the signal that ended it.
int desktop_stop(Desktop *desktop, int signal);

void desktop_click(const Desktop *desktop, Vec at);
// With the home of the player in `bottom_point` at the bottom.
void desktop_click_move(const Desktop *desktop, Move move, int bottom_point);
// A button in the two rows at the foot of the panel.
void desktop_click_button(const Desktop *desktop, int row, int index, int count);
// In xdotool's words, such as "ctrl+z".
void desktop_key(const Desktop *desktop, const char *key);
void desktop_type_move(const Desktop *desktop, Move move);

// These wait, for a long time if need be, and fail if it never comes.
void desktop_await_title(const Desktop *desktop, const char *part);
// The saved game, once `is_ready` holds for it.
Record desktop_await_game(const Desktop *desktop, bool (*is_ready)(const Record *, int), int value);

// For desktop_await_game: at least `count` moves are in force, and it is a person's turn or over.
bool person_to_move_after(const Record *record, int count);
bool moves_in_force_are(const Record *record, int count);

Stats desktop_stats(const Desktop *desktop);
