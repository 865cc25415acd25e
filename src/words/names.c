#include "words/names.h"

const char *colour_title(Colour colour) {
    static const char *const TITLES[COLOUR_COUNT] = {N_("White"),  N_("Red"),   N_("Blue"),
                                                     N_("Yellow"), N_("Green"), N_("Black")};
    return _(TITLES[colour]);
}

const char *level_title(Level level) {
    static const char *const TITLES[LEVEL_COUNT] = {N_("Easy"), N_("Medium"), N_("Hard"),
                                                    N_("Expert")};
    return _(TITLES[level]);
}

Sentence strength_title(int strength) {
    return strength_has_name(strength) ? say("%s", level_title(strength_band(strength)))
                                       : say(_("Strength %d"), strength);
}

Sentence band_range(Level level) {
    const int first = level == LEVEL_EASY ? MIN_STRENGTH : level_strength(level);
    return level == LEVEL_EXPERT ? say("%d", first)
                                 : say("%d\u2013%d", first, level_strength((Level)(level + 1)) - 1);
}

Sentence occupant_title(Occupant occupant) {
    switch (occupant.kind) {
    case SEAT_COMPUTER:
        return occupant.fair ? say(_("Fair game")) : strength_title(occupant.strength);
    case SEAT_REMOTE:
        return say(_("Invited"));
    case SEAT_PERSON:
        break;
    }
    return say(_("Person"));
}

const char *army_title(Army army) {
    static const char *const TITLES[ARMY_COUNT] = {
        [ARMY_TEN] = N_("Classic"), [ARMY_SIX] = N_("Quick"), [ARMY_FIFTEEN] = N_("Long")};
    return _(TITLES[army]);
}

const char *team_title(int team) {
    static const char *const TITLES[MAX_TEAMS] = {N_("Solids"), N_("Stripes"), N_("Spots")};
    return _(TITLES[team]);
}

const char *place_title(int place) {
    static const char *const TITLES[MAX_PLAYERS] = {N_("1st"), N_("2nd"), N_("3rd"),
                                                    N_("4th"), N_("5th"), N_("6th")};
    return _(TITLES[place - 1]);
}

bool roster_is_you(Roster roster, Player player) {
    return !roster.foreign && roster_sole_person(roster) == player &&
           (!roster.seats[player].name[0] || roster_has(roster, SEAT_REMOTE));
}

static bool is_the_computer(Roster roster, Player player) {
    return roster.players == 2 && seat_is(&roster.seats[player], SEAT_COMPUTER) &&
           roster_sole_person(roster) != NO_PLAYER;
}

Sentence roster_name(Roster roster, Player player) {
    const Seat *seat = &roster.seats[player];
    if (seat->name[0]) {
        return sentence_of_name(seat->name);
    }
    if (roster_is_you(roster, player)) {
        return say(_("You"));
    }
    return say("%s", is_the_computer(roster, player) ? _("Computer") : colour_title(seat->colour));
}

Sentence roster_detail(Roster roster, Player player) {
    const Seat *seat = &roster.seats[player];
    const bool named =
        seat->name[0] || roster_is_you(roster, player) || is_the_computer(roster, player);
    Sentence detail = say("%s", named ? colour_title(seat->colour) : "");
    if (seat_is(seat, SEAT_COMPUTER)) {
        sentence_join(&detail, FACT_GAP, strength_title(seat->occupant.strength).text);
    }
    return detail;
}
