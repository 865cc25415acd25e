#include "game/seat.h"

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
