#include "game/seat.h"

#include "base/text.h"

const char *const CONTROL_WORDS[CONTROL_COUNT] = {"human", "easy", "medium", "hard", "expert"};
const char *const COLOUR_WORDS[COLOUR_COUNT] = {"white", "red", "blue", "yellow", "green", "black"};

const char *control_title(Control control) {
    static const char *const TITLES[CONTROL_COUNT] = {"Person", "Easy", "Medium", "Hard", "Expert"};
    return TITLES[control];
}

const char *colour_title(Colour colour) {
    static const char *const TITLES[COLOUR_COUNT] = {"White",  "Red",   "Blue",
                                                     "Yellow", "Green", "Black"};
    return TITLES[colour];
}

ShortName seat_short_name(const Seat *seat) {
    static const char ELLIPSIS[] = "\u2026";
    ShortName name;
    if (!text_copy(name.text, sizeof name.text - sizeof ELLIPSIS,
                   seat->name[0] ? seat->name : colour_title(seat->colour))) {
        text_append(name.text, sizeof name.text, "%s", ELLIPSIS);
    }
    return name;
}
