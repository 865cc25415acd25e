// Who sits at a place of the table. The rules take no notice of any of this.
#pragma once

#include <stdbool.h>

typedef enum { LEVEL_EASY, LEVEL_MEDIUM, LEVEL_HARD, LEVEL_EXPERT } Level;
enum { LEVEL_COUNT = 4 };

// Whoever supplies the seat's next move: a person, or the computer at a level.
typedef enum { CONTROL_HUMAN, CONTROL_EASY, CONTROL_MEDIUM, CONTROL_HARD, CONTROL_EXPERT } Control;
enum { CONTROL_COUNT = LEVEL_COUNT + 1 };

typedef enum {
    COLOUR_WHITE,
    COLOUR_RED,
    COLOUR_BLUE,
    COLOUR_YELLOW,
    COLOUR_GREEN,
    COLOUR_BLACK
} Colour;
enum { COLOUR_COUNT = 6 };

// A name is UTF-8 and shorter than this.
enum { NAME_BYTES = 256 };

typedef struct {
    Control control;
    Colour colour;
    char name[NAME_BYTES]; // may be empty
} Seat;

// The words of files, arguments and the protocol.
extern const char *const CONTROL_WORDS[CONTROL_COUNT];
extern const char *const COLOUR_WORDS[COLOUR_COUNT];
#define LEVEL_WORDS (&CONTROL_WORDS[CONTROL_EASY])

// The same for people to read: "Hard", "Red".
const char *control_title(Control control);
const char *colour_title(Colour colour);

typedef struct {
    char text[24];
} ShortName;

// The typed name, or else the colour's. A long one is cut, to leave room for what is said of it.
ShortName seat_short_name(const Seat *seat);

static inline Control control_of_level(Level level) {
    return (Control)(CONTROL_EASY + level);
}

// For a computer's seat.
static inline Level control_level(Control control) {
    return (Level)(control - CONTROL_EASY);
}
