#include "coach/phrases.h"

#include "base/text.h"

#include <stdlib.h>

// Beyond this many moves, a half is more precision than the search has.
enum { LAST_HALVED = 4 };

static Phrase PRINTF_LIKE(1, 2) say(const char *format, ...) {
    Phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

const char *phrase_mark(Mark mark) {
    static const char *const TITLES[MARK_COUNT] = {"Best", "Good", "Inaccurate", "Mistake"};
    return TITLES[mark];
}

static int nearest_halves(int hundredths) {
    return (2 * abs(hundredths) + WHOLE_MOVE / 2) / WHOLE_MOVE;
}

Phrase phrase_moves(int hundredths) {
    const int halves = nearest_halves(hundredths);
    if (halves == 1) {
        return say("half a move");
    }
    if (halves % 2 == 1 && halves < 2 * LAST_HALVED) {
        return say("%d½ moves", halves / 2);
    }
    const int moves = (abs(hundredths) + WHOLE_MOVE / 2) / WHOLE_MOVE;
    return say("%d move%s", moves, text_plural(moves));
}

bool lead_is_level(int lead) {
    return nearest_halves(lead) == 0;
}

Phrase phrase_lead(int lead) {
    if (lead_is_level(lead)) {
        return say("level");
    }
    return say("about %s %s", phrase_moves(lead).text, lead > 0 ? "ahead" : "behind");
}

static ShortName name_of(Player player, const Seat seats[], Player reader) {
    return player == reader ? (ShortName){"you"} : seat_short_name(&seats[player]);
}

static Phrase possessive_of(Player player, const Seat seats[], Player reader, const char *your) {
    return player == reader ? say("%s", your)
                            : say("%s\u2019s", seat_short_name(&seats[player]).text);
}

Phrase phrase_reason(const Reason *reason, Player mover, const Seat seats[], Player reader) {
    const int amount = reason->amount;
    switch (reason->kind) {
    case REASON_FINISH_MISSED:
        return say("One move would have filled the goal.");
    case REASON_FINISHED_RIVAL:
        return say("This filled %s goal.",
                   possessive_of(reason->rival, seats, reader, "your").text);
    case REASON_CHAIN_MISSED:
        return say("A chain of %d hops was open.", amount);
    case REASON_LADDER_GIVEN:
        return say("This gave %s a ladder of %d hops.", name_of(reason->rival, seats, reader).text,
                   amount);
    case REASON_LADDER_LEFT:
        return say("This let %s keep a ladder of %d hops.",
                   name_of(reason->rival, seats, reader).text, amount);
    case REASON_STRAGGLER:
        return say("%s last marble is being left behind.",
                   possessive_of(mover, seats, reader, "Your").text);
    case REASON_BACKWARDS:
        return say("This went %d step%s away from the goal.", amount, text_plural(amount));
    case REASON_LADDER_UNBUILT:
        return say("The better move builds a ladder of %d hops.", amount);
    case REASON_LADDER_BROKEN:
        return say("This broke %s ladder of %d hops.",
                   possessive_of(mover, seats, reader, "your").text, amount);
    case REASON_RIVAL_FREED:
        return say("This lets %s last marble hop forward.",
                   possessive_of(reason->rival, seats, reader, "your").text);
    case REASON_GAINS_LESS:
        return say("The better move gains %d more step%s.", amount, text_plural(amount));
    case REASON_DRIFTS:
        return say("This marble drifted towards the edge.");
    case REASON_REAR_FIRST:
        return say("The better marble to move was %d steps further back.", amount);
    case REASON_NONE:
        break;
    }
    return say("No single reason stands out.");
}
