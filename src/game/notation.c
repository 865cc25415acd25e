#include "game/notation.h"

#include "base/text.h"

#include <string.h>

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

// Word processors turn a hyphen into any of these.
static size_t dash_length(const char *text) {
    static const char *const DASHES[] = {"-",      "\u2010", "\u2011", "\u2012",
                                         "\u2013", "\u2014", "\u2212"};
    for (int i = 0; i < COUNT_OF(DASHES); i++) {
        if (strncmp(text, DASHES[i], strlen(DASHES[i])) == 0) {
            return strlen(DASHES[i]);
        }
    }
    return 0;
}

static bool refuse_form(Error *error) {
    return error_set(error, "A move is written as hole numbers with dashes between, like 8-17.");
}

static bool read_hole(const char **text, Hole *hole, Error *error) {
    const char *start = text_skip_spaces(*text);
    const char *end = start;
    int number = 0;
    for (; is_digit(*end); end++) {
        number = min_int(number * 10 + (*end - '0'), HOLE_COUNT);
    }
    if (end == start) {
        return refuse_form(error);
    }
    if (number >= HOLE_COUNT) {
        return error_set(error, "There is no hole %.*s: they are numbered 0 to %d.",
                         min_int((int)(end - start), 12), start, HOLE_COUNT - 1);
    }
    *hole = (Hole)number;
    *text = text_skip_spaces(end);
    return true;
}

bool notation_read_path(const char *text, Path *path, Error *error) {
    Path read = {0};
    for (size_t dash = 1; dash > 0; text += dash) {
        if (read.length == MAX_PATH_HOLES) {
            return error_set(error, "No move visits more than %d holes.", MAX_PATH_HOLES);
        }
        if (!read_hole(&text, &read.holes[read.length++], error)) {
            return false;
        }
        dash = dash_length(text);
    }
    if (*text != '\0' || read.length < 2) {
        return refuse_form(error);
    }
    *path = read;
    return true;
}

PathText notation_write_path(const Path *path) {
    PathText out = {""};
    for (int i = 0; i < path->length; i++) {
        text_append(out.text, sizeof out.text, "%s%d", i > 0 ? "-" : "", path->holes[i]);
    }
    return out;
}

bool notation_read_cells(const char *text, Cells *cells, Error *error) {
    if (strlen(text) != HOLE_COUNT) {
        return error_set(error, "cells has %zu characters, not %d", strlen(text), HOLE_COUNT);
    }
    for (int hole = 0; hole < HOLE_COUNT; hole++) {
        if (text[hole] != '.' && !is_digit(text[hole])) {
            return error_set(error, "cell %d is neither '.' nor a player's digit", hole);
        }
        cells->owner[hole] = (int8_t)(text[hole] == '.' ? NO_PLAYER : text[hole] - '0');
    }
    return true;
}

CellsText notation_write_cells(const Position *position) {
    CellsText out = {""};
    for (Hole hole = 0; hole < HOLE_COUNT; hole++) {
        const Player owner = position_owner(position, hole);
        out.text[hole] = (char)(owner == NO_PLAYER ? '.' : '0' + owner);
    }
    return out;
}
