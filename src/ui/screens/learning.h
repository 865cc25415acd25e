// The screens that make a better player. None of them touches the game in progress, except that
// Past games can be asked to take another up.
#pragma once

#include "ui/shell.h"

// The record is copied.
void open_review_screen(Shell *shell, const Record *record);
// These tell the player when there is no record to open.
void open_review_of_file(Shell *shell, const char *path);
void open_review_of_clipboard(Shell *shell);

// Takes over `record`.
void open_practice_screen(Shell *shell, Record record);

void open_past_games_screen(Shell *shell);
void open_learn_screen(Shell *shell);
void open_lesson_screen(Shell *shell, int lesson);
void open_puzzles_screen(Shell *shell);
void open_solitaire_screen(Shell *shell);
