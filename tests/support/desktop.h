// A private X server, and the game in a real window on it.
#pragma once

#include "support/program.h"

// A group's set-up and tear-down for cmocka. In between, DISPLAY names the server.
int desktop_start(void **state);
int desktop_stop(void **state);

// Runs xdotool, which must succeed.
#define XDOTOOL(...) desktop_xdotool(STRINGS("xdotool", __VA_ARGS__))
void desktop_xdotool(const char *const arguments[]);

// Waits until the game's window has a title that matches the regular expression, and gives it the
// keyboard.
void desktop_await_title(const Program *game, const char *title);

// Sends SIGTERM, after which the game must end with status 0.
void desktop_end_game(Program *game);

void test_sleep_microseconds(int microseconds);
