// Moves and boards as text.
#pragma once

#include "game/path.h"

typedef struct {
    char text[MAX_PATH_HOLES * 4];
} PathText;

typedef struct {
    char text[HOLE_COUNT + 1];
} CellsText;

// Reads "1-8-30", with spaces round its parts and any kind of dash. Legality is path_check's job.
bool notation_read_path(const char *text, Path *path, Refusal *refusal);
PathText notation_write_path(const Path *path);

// A board is one character for each hole: '.' or a player's digit.
bool notation_read_cells(const char *text, Cells *cells, Refusal *refusal);
CellsText notation_write_cells(const Position *position);

// Reads "3,0": a head start for each of `count` seats.
bool notation_read_head_starts(const char *text, uint8_t turns[MAX_PLAYERS], int *count);
