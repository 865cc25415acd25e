#include "words/rulebook.h"

#include "game/position.h"
#include "words/switches.h"

// `more` is a further sentence, or empty.
static RuleSection section(const char *title, const char *body, const char *more) {
    RuleSection written = {title, say("%s", body)};
    sentence_join(&written.body, SENTENCE_GAP, more);
    return written;
}

static RuleSection race(Army army) {
    static const char *const BOARDS[ARMY_COUNT] = {
        [ARMY_SIX] = N_("The quick game has six marbles each, on a smaller star."),
        [ARMY_FIFTEEN] =
            N_("The long game has fifteen marbles each, so home and goal take in one more row.")};
    return section(_("The race"),
                   _("Take all your marbles across the star to the point opposite: your goal, "
                     "which is tinted in your colour."),
                   BOARDS[army] ? _(BOARDS[army]) : "");
}

static RuleSection teams(Rules rules) {
    return section(
        _("Teams"),
        _("Partners have the same pattern on their marbles. You move only your own, so help your "
          "partners with ladders: your team is as fast as its slowest member."),
        rules.blocking == BLOCKING_FILLED
            ? _("A goal with a partner’s marble in it does not count as full.")
            : "");
}

static RuleSection moving(Rules rules) {
    return section(_("A move"),
                   rules.long_hops
                       ? _("Step to an empty hole next to your marble, or hop over the first "
                           "marble on a straight line, however far away, and land equally far "
                           "beyond it; every other hole on the way must be empty.")
                       : _("Step to an empty hole next to your marble, or hop over a marble next "
                           "to it into the empty hole straight beyond."),
                   _("After a hop you may hop again, in any direction, and stop when you like. You "
                     "may hop marbles of any colour, and none is ever taken. Steps and hops do not "
                     "mix. A player with no move is skipped."));
}

static RuleSection finishing(Rules rules, int players) {
    const char *all_in = _("You finish with all your marbles in your goal.");
    if (rules.blocking == BLOCKING_SWAP) {
        return section(_("Finishing, and swaps"), all_in,
                       _("When none of your moves takes a marble nearer, you may instead swap any "
                         "marble of yours outside your goal with any foreign marble inside it."));
    }
    if (rules.blocking == BLOCKING_ALLOWED) {
        const char *warning = switch_warning(SWITCH_BLOCKING, rules, players);
        RuleSection allowed =
            section(_("Finishing"), all_in,
                    _("Blocking is allowed: another player may leave a marble in your way."));
        sentence_join(&allowed.body, SENTENCE_GAP, warning ? warning : "");
        return allowed;
    }
    const int own = layout_own_marbles_needed(army_layout(rules.army), rules, players);
    return section(_("Finishing"),
                   say(PLURAL("You finish when every hole of your goal has a marble in it and at "
                              "least %d of them is yours.",
                              "You finish when every hole of your goal has a marble in it and at "
                              "least %d of them are yours.",
                              own),
                       own)
                       .text,
                   _("So leaving a marble at home blocks nobody, and your own move can fill an "
                     "opponent’s goal."));
}

static RuleSection stalling(Rules rules, int players) {
    const int moves = IDLE_MOVES_PER_PLAYER * (players > 2 ? 1 : 2);
    return section(
        _("If nobody makes progress"),
        say(players > 2 ? PLURAL("After %d move in a row for each player still racing that takes "
                                 "nobody nearer than they have ever been, the game ends.",
                                 "After %d moves in a row for each player still racing that take "
                                 "nobody nearer than they have ever been, the game ends.",
                                 moves)
                        : PLURAL("After %d move in a row that takes nobody nearer than they have "
                                 "ever been, the game ends.",
                                 "After %d moves in a row that take nobody nearer than they have "
                                 "ever been, the game ends.",
                                 moves),
            moves)
            .text,
        rules.teams > 0 ? _("The team with the fewest steps still to go is ahead, and equal steps "
                            "share a place.")
                        : _("Whoever has the fewest steps still to go is ahead, and equal steps "
                            "share a place."));
}

int rulebook_write(Rules rules, int players, RuleSection sections[MAX_RULE_SECTIONS]) {
    int count = 0;
    sections[count++] = race(rules.army);
    sections[count++] = moving(rules);
    for (Switch which = 0; which < SWITCH_COUNT; which++) {
        const ValueWords *words = &switch_words(which)->values[rules_get(rules, which)];
        if (words->rule) {
            sections[count++] = section(_(words->heading), _(words->rule), "");
        }
    }
    sections[count++] = finishing(rules, players);
    if (rules.teams > 0) {
        sections[count++] = teams(rules);
    }
    if (rules_have_head_start(rules)) {
        sections[count++] = section(_("Head start"),
                                    _("A player with a head start moves again straight after each "
                                      "of their first turns, until their extra turns are used up."),
                                    "");
    }
    if (players == 5) {
        sections[count++] = section(_("Five players"), five_players_caution(), "");
    }
    if (players > 2) {
        sections[count++] =
            section(_("Places"),
                    rules.teams > 0 ? _("A team takes its place when all its members have "
                                        "finished. The game ends when one team is left.")
                                    : _("The others play on until everyone has a place."),
                    rules.blocking == BLOCKING_FILLED
                        ? _("When someone finishes, foreign marbles in their goal change places "
                            "with their marbles outside it, so that none is walled in.")
                        : "");
    }
    sections[count++] = stalling(rules, players);
    return count;
}
