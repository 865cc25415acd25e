#include "words/switches.h"

static const SwitchWords WORDS[] = {
    [SWITCH_BLOCKING] = {N_("Blocking"),
                         {[BLOCKING_FILLED] = {N_("Filled"),
                                               N_("A full goal wins, whoever helps to fill it."),
                                               .brief = N_("Filled goal")},
                          [BLOCKING_SWAP] = {N_("Swap"), N_("When stuck, swap with a blocker."),
                                             .brief = N_("Swap rule")},
                          [BLOCKING_ALLOWED] = {N_("Allowed"),
                                                N_("All must get in; others may block."),
                                                .brief = N_("Blocking allowed")}}},
    [SWITCH_GOAL_LOCK] = {N_("Goal lock"),
                          {[true] = {.explanation =
                                         N_("A marble that has reached its goal cannot leave it."),
                                     .brief = N_("goal lock"),
                                     .heading = N_("Goal lock"),
                                     .rule = N_("A marble in its goal may move within it, but "
                                                "never out of it, not even during a chain.")}}},
    [SWITCH_SIDE_POINTS] =
        {N_("No stops in side points"),
         {[SIDE_POINTS_PASS] =
              {.explanation = N_("You may pass through other players’ points, but not stop there."),
               .brief = N_("no side stops"),
               .heading = N_("Side points"),
               .rule = N_("A move may pass through a point that is neither your home nor your "
                          "goal, but not end there.")}}},
    [SWITCH_LONG_HOPS] = {N_("Long hops"),
                          {[true] = {.explanation = N_(
                                         "Hop a marble from far away, and land as far beyond it."),
                                     .brief = N_("long hops")}}},
    [SWITCH_DICE] =
        {N_("Dice"),
         {[true] = {.explanation =
                        N_("Our house rule: two dice, one move for each, as far as it shows."),
                    .brief = N_("dice"),
                    .heading = N_("Dice"),
                    .rule = N_("A turn is two dice and one move for each, in the order rolled, "
                               "with any marbles. A 4 allows up to four steps, which may turn, or "
                               "up to four hops. A die with no move is lost, and undo never rolls "
                               "again. This is our own house rule: there is no standard one.")}}},
};
_Static_assert(COUNT_OF(WORDS) == SWITCH_COUNT, "every rule switch needs its words");

const SwitchWords *switch_words(Switch which) {
    return &WORDS[which];
}

const char *switch_warning(Switch which, Rules rules, int players) {
    return which == SWITCH_BLOCKING && rules.blocking == BLOCKING_ALLOWED && players >= 4
               ? _("With four or more, games often end in a stall.")
               : NULL;
}

const char *five_players_caution(void) {
    return _("With five, the first and last seats are at a disadvantage.");
}

const char *preset_title(Preset preset) {
    return preset == PRESET_TRADITIONAL ? _("Traditional") : _("Standard");
}

// A switch on which the presets agree is an addition to either; the others are what define one.
static bool is_addition(Switch which) {
    return rules_get(rules_of_preset(PRESET_TRADITIONAL), which) == 0;
}

static Sentence switches_summary(Rules rules) {
    Rules core = rules;
    for (Switch which = 0; which < SWITCH_COUNT; which++) {
        rules_set(&core, which, is_addition(which) ? 0 : rules_get(rules, which));
    }
    const Preset preset = rules_preset(core);
    if (preset != PRESET_CUSTOM && rules_same_switches(core, rules)) {
        return say(preset == PRESET_TRADITIONAL ? _("Traditional rules") : _("Standard rules"));
    }
    Sentence list = say("%s", preset == PRESET_CUSTOM ? "" : preset_title(preset));
    for (Switch which = 0; which < SWITCH_COUNT; which++) {
        const char *brief = WORDS[which].values[rules_get(rules, which)].brief;
        if (brief && (preset == PRESET_CUSTOM || is_addition(which))) {
            sentence_join(&list, LIST_GAP, _(brief));
        }
    }
    return list;
}

Sentence rules_summary(Rules rules) {
    if (rules.army == ARMY_TEN) {
        return switches_summary(rules);
    }
    Sentence summary = say(rules.army == ARMY_SIX ? _("Quick game") : _("Long game"));
    if (rules_preset(rules) != PRESET_STANDARD) {
        sentence_join(&summary, FACT_GAP, switches_summary(rules).text);
    }
    return summary;
}
