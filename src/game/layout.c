#include "game/layout.h"

const Layout *army_layout(Army army) {
    static const Layout *const LAYOUTS[ARMY_COUNT] = {[ARMY_TEN] = &STANDARD_LAYOUT,
                                                      [ARMY_SIX] = &QUICK_LAYOUT,
                                                      [ARMY_FIFTEEN] = &FIFTEEN_LAYOUT};
    return LAYOUTS[army];
}

bool army_of_size(uint64_t marbles, Army *army) {
    for (int i = 0; i < ARMY_COUNT; i++) {
        if ((uint64_t)army_layout((Army)i)->army == marbles) {
            *army = (Army)i;
            return true;
        }
    }
    return false;
}

bool rules_seat(Rules rules, int players, Refusal *refusal) {
    const Layout *layout = army_layout(rules.army);
    if (players < 1 || players > MAX_PLAYERS) {
        return refuse(refusal, (Refusal){REFUSED_PLAYER_COUNT, .count = players});
    }
    if (players > layout->most_players || (players == 1 && layout->par == 0)) {
        return refuse(refusal, (Refusal){REFUSED_ARMY_FOR_TWO, .count = players});
    }
    if (rules.teams > 0 && (players % rules.teams != 0 || players == rules.teams)) {
        return refuse(refusal, (Refusal){REFUSED_TEAMS, .count = players, .rules = rules});
    }
    return true;
}

int layout_own_marbles_needed(const Layout *layout, Rules rules, int players) {
    if (rules.blocking != BLOCKING_FILLED) {
        return layout->army;
    }
    // In these games a marble can arrive before the goal's owner has left it.
    const bool early = layout->early_arrivals || players > 2 || rules.long_hops || rules.dice ||
                       rules_have_head_start(rules);
    return early ? layout->army / 2 + 1 : 1;
}
