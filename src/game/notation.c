#include "game/notation.h"

#include "base/text.h"

#include <stdlib.h>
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

static bool read_hole(const char **text, Hole *hole, Refusal *refusal) {
    const char *start = text_skip_spaces(*text);
    char *end = NULL;
    const unsigned long long number = strtoull(start, &end, 10);
    if (!is_digit(*start)) {
        return refuse_as(refusal, REFUSED_NOT_A_MOVE);
    }
    if (number >= HOLE_COUNT) {
        Refusal why = {REFUSED_NO_SUCH_HOLE, .limit = HOLE_COUNT - 1};
        text_format(why.digits, sizeof why.digits, "%.*s", (int)(end - start), start);
        return refuse(refusal, why);
    }
    *hole = (Hole)number;
    *text = text_skip_spaces(end);
    return true;
}

bool notation_read_path(const char *text, Path *path, Refusal *refusal) {
    Path read = {0};
    for (size_t dash = 1; dash > 0; text += dash) {
        if (read.length == MAX_PATH_HOLES) {
            return refuse(refusal, (Refusal){REFUSED_PATH_TOO_LONG, .limit = MAX_PATH_HOLES});
        }
        if (!read_hole(&text, &read.holes[read.length++], refusal)) {
            return false;
        }
        dash = dash_length(text);
    }
    if (*text != '\0' || read.length < 2) {
        return refuse_as(refusal, REFUSED_NOT_A_MOVE);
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

bool notation_read_cells(const char *text, Cells *cells, Refusal *refusal) {
    if (strlen(text) != HOLE_COUNT) {
        return refuse(refusal, (Refusal){REFUSED_CELLS_LENGTH, .count = (int)strlen(text),
                                         .limit = HOLE_COUNT});
    }
    for (int hole = 0; hole < HOLE_COUNT; hole++) {
        if (text[hole] != '.' && !is_digit(text[hole])) {
            return refuse(refusal, (Refusal){REFUSED_CELL_CHARACTER, .hole = hole});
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

bool notation_read_head_starts(const char *text, uint8_t turns[MAX_PLAYERS], int *count) {
    for (*count = 0; *count < MAX_PLAYERS; text++) {
        text = text_skip_spaces(text);
        char *end = NULL;
        const unsigned long long number = strtoull(text, &end, 10);
        if (!is_digit(*text) || number > MAX_HEAD_START) {
            return false;
        }
        turns[(*count)++] = (uint8_t)number;
        text = text_skip_spaces(end);
        if (*text != ',') {
            return *text == '\0';
        }
    }
    return false;
}
