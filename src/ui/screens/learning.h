// The screens that make a better player. None of them touches the game in progress.
#pragma once

#include "ui/shell.h"

// The record is copied.
void open_review_screen(Shell *shell, const Record *record);
// Takes over `record`.
void open_practice_screen(Shell *shell, Record record);

void open_learn_screen(Shell *shell);
void open_lesson_screen(Shell *shell, int lesson);
void open_puzzles_screen(Shell *shell);
void open_solitaire_screen(Shell *shell);
