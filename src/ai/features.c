#include "ai/features.h"

static void add_feature(Features *features, int feature, bool active) {
    features->active[features->count] = (uint16_t)feature;
    features->count += active;
}

Features features_of_rules(const Position *position) {
    Features features = {0};
    add_feature(&features, FEATURE_ALWAYS, true);
    int first = FEATURE_RULES;
    // Solitaire is learned under Standard rules alone.
    for (Switch which = 0; which < SWITCH_COUNT && position->players > 1; which++) {
        if (SWITCHES[which].learned) {
            const int value = rules_get(position->rules, which);
            add_feature(&features, first + value - 1, value > 0);
            first += SWITCHES[which].value_count - 1;
        }
    }
    add_feature(&features, FEATURE_TWO_TEAMS, position->rules.teams == 2);
    add_feature(&features, FEATURE_THREE_TEAMS, position->rules.teams == 3);
    return features;
}

Features features_seen_by(const Position *position, Player viewer) {
    const Hole *oriented = features_orientation(position, viewer);
    Features features = features_of_rules(position);
    for (Player owner = 0; owner < position->players; owner++) {
        const int plane = features_plane(position, viewer, owner);
        FOR_EACH_HOLE (hole, position->marbles[owner]) {
            add_feature(&features, plane + oriented[hole], true);
        }
    }
    return features;
}

int features_mirrored(int feature, int planes) {
    if (feature < FEATURE_MARBLES) {
        return feature;
    }
    const int plane = (feature - FEATURE_MARBLES) / HOLE_COUNT;
    const int hole = (feature - FEATURE_MARBLES) % HOLE_COUNT;
    return FEATURE_MARBLES + (planes - plane) % planes * HOLE_COUNT + MIRROR_IMAGE[hole];
}
