#include "words/refusals.h"

static Sentence no_hop(const Refusal *why, bool numbered) {
    if (!numbered) {
        return say("%s", why->rules.long_hops
                             ? _("A hop crosses one marble and lands equally far beyond it.")
                             : _("A hop crosses one marble beside it, into the hole directly "
                                 "beyond."));
    }
    return say(why->rules.long_hops ? _("There is no hop from %d to %d: a hop crosses one marble "
                                        "and lands equally far beyond it.")
                                    : _("There is no hop from %d to %d: a hop crosses one marble "
                                        "beside it, into the hole directly beyond."),
               why->hole, why->next_hole);
}

static Sentence beyond_die(int die) {
    return die == 1 ? say(_("The die shows 1: one step or one hop."))
                    : say(PLURAL("The die shows %d: at most %d step or %d hop.",
                                 "The die shows %d: at most %d steps or %d hops.", die),
                          die, die, die);
}

// NOLINTNEXTLINE(readability-function-size): one case for each kind.
Sentence refusal_text(const Refusal *refusal, bool numbered) {
    const bool traditional = rules_preset(refusal->rules) == PRESET_TRADITIONAL;
    const int limit = refusal->limit;
    switch (refusal->kind) {
    case REFUSED_GAME_OVER:
        return say(_("The game is over."));
    case REFUSED_OUT_OF_TURN:
        return say(_("It is the computer's turn."));
    case REFUSED_NOTHING_IN_HAND:
        return say(_("Pick one of your marbles first."));
    case REFUSED_NO_MARBLE:
        return numbered ? say(_("There is no marble in hole %d."), refusal->hole)
                        : say(_("There is no marble in that hole."));
    case REFUSED_FOREIGN_MARBLE:
        return numbered ? say(_("The marble in hole %d is another player's."), refusal->hole)
                        : say(_("That marble is another player's."));
    case REFUSED_ABSENT_HOLE:
        return say(_("The small board has no hole %d."), refusal->hole);
    case REFUSED_OCCUPIED:
        return say(_("That hole already has a marble in it."));
    case REFUSED_SWAP_FROM_GOAL:
        return say(_("Only a marble outside your goal can swap."));
    case REFUSED_SWAP_TOO_SOON:
        return say(_("You can swap only when none of your marbles can move forward."));
    case REFUSED_RETURN:
        return say(_("A move cannot return to the hole where it began."));
    case REFUSED_REVISIT:
        return say(_("A move cannot land on the same hole twice."));
    case REFUSED_SIDE_POINT:
        return say(traditional ? _("A move cannot end in a side point under Traditional rules.")
                               : _("A move cannot end in a side point while side points are for "
                                   "passing only."));
    case REFUSED_GOAL_LOCK:
        return say(traditional ? _("A marble cannot leave its goal under Traditional rules.")
                               : _("A marble cannot leave its goal while goal lock is on."));
    case REFUSED_BEYOND_DIE:
        return beyond_die(limit);
    case REFUSED_STEPS_AND_HOPS:
        return say(_("Steps and hops cannot be mixed in one move."));
    case REFUSED_SECOND_STEP:
        return say(_("A move is one step only; hops are what go further."));
    case REFUSED_NO_HOP:
        return no_hop(refusal, numbered);
    case REFUSED_SEVERAL_LEGS:
        return say(_("That is too far: click one step or hop at a time."));
    case REFUSED_OUT_OF_REACH:
        return say(_("No step or chain of hops takes that marble there."));
    case REFUSED_GAME_TOO_LONG:
        return say(PLURAL("A game cannot have more than %d move.",
                          "A game cannot have more than %d moves.", limit),
                   limit);
    case REFUSED_NO_SUCH_HOLE:
        return say(_("There is no hole %s: they are numbered 0 to %d."), refusal->digits, limit);
    case REFUSED_PATH_TOO_LONG:
        return say(PLURAL("No move visits more than %d hole.", "No move visits more than %d holes.",
                          limit),
                   limit);
    case REFUSED_CELLS_LENGTH:
        return say(PLURAL("cells has %d character, not %d", "cells has %d characters, not %d",
                          refusal->count),
                   refusal->count, limit);
    case REFUSED_CELL_CHARACTER:
        return say(_("cell %d is neither '.' nor a player's digit"), refusal->hole);
    case REFUSED_PLAYER_COUNT:
        return say(_("the board seats 1 to 6 players, not %d"), refusal->count);
    case REFUSED_ARMY_FOR_TWO:
        return say(_("fifteen marbles are for two players, not %d"), refusal->count);
    case REFUSED_TEAMS:
        return say(refusal->rules.teams == 2 ? _("two teams need four or six players, not %d")
                                             : _("three teams need six players, not %d"),
                   refusal->count);
    case REFUSED_UNSEATED_MOVER:
        return say(_("player %d is to move, but is not in this game"), refusal->player);
    case REFUSED_UNSEATED_OWNER:
        return say(_("hole %d holds a marble of player %d, who is not in this game"), refusal->hole,
                   refusal->player);
    case REFUSED_OFF_THE_BOARD:
        return say(_("hole %d holds a marble, but is not on this board"), refusal->hole);
    case REFUSED_ARMY_SIZE:
        return say(PLURAL("player %d has %d marble, not %d", "player %d has %d marbles, not %d",
                          refusal->count),
                   refusal->player, refusal->count, limit);
    case REFUSED_NOT_A_MOVE:
        break;
    }
    return say(_("A move is written as hole numbers with dashes between, like 8-17."));
}

bool refusal_error(const Refusal *refusal, Error *error) {
    return error_set(error, "%s", refusal_text(refusal, true).text);
}
