#include "game/position.h"

Cells cells_at_start(const Layout *layout, int players) {
    Cells cells;
    for (Hole hole = 0; hole < HOLE_COUNT; hole++) {
        cells.owner[hole] = NO_PLAYER;
    }
    for (Player player = 0; player < players; player++) {
        FOR_EACH_HOLE (hole, layout->points[layout_home(layout, players, player)]) {
            cells.owner[hole] = (int8_t)player;
        }
    }
    return cells;
}

Cells position_cells(const Position *position) {
    Cells cells;
    for (Hole hole = 0; hole < HOLE_COUNT; hole++) {
        cells.owner[hole] = (int8_t)position_owner(position, hole);
    }
    return cells;
}

Player position_owner(const Position *position, Hole hole) {
    for (Player player = 0; player < position->players; player++) {
        if (holeset_has(position->marbles[player], hole)) {
            return player;
        }
    }
    return NO_PLAYER;
}

static void add_distance(Position *position, Player player, Hole hole, int sign) {
    const int steps = position_steps_to_tip(position, player)[hole];
    position->distance[player] = (int16_t)(position->distance[player] + sign * steps);
}

void position_put(Position *position, Player player, Hole hole) {
    holeset_add(&position->marbles[player], hole);
    holeset_add(&position->occupied, hole);
    add_distance(position, player, hole, 1);
}

void position_take(Position *position, Player player, Hole hole) {
    holeset_remove(&position->marbles[player], hole);
    holeset_remove(&position->occupied, hole);
    add_distance(position, player, hole, -1);
}

int position_racing_count(const Position *position) {
    int count = position->players;
    for (unsigned stopped = position->stopped; stopped; stopped &= stopped - 1) {
        count--;
    }
    return count;
}

int position_marbles_in_goal(const Position *position, Player player) {
    const HoleSet goal = position_goal_holes(position, player);
    return holeset_count(holeset_common(goal, position->marbles[player]));
}

static bool goal_holds_a_partner(const Position *position, Player player) {
    const HoleSet goal = position_goal_holes(position, player);
    for (Player other = 0; other < position->players; other++) {
        if (other != player && position_same_team(position, player, other) &&
            !holeset_is_empty(holeset_common(goal, position->marbles[other]))) {
            return true;
        }
    }
    return false;
}

bool position_goal_complete(const Position *position, Player player) {
    const HoleSet goal = position_goal_holes(position, player);
    return holeset_is_empty(holeset_minus(goal, position->occupied)) &&
           position_marbles_in_goal(position, player) >=
               layout_own_marbles_needed(position->layout, position->rules, position->players) &&
           !goal_holds_a_partner(position, player);
}

int position_stall_limit(const Position *position) {
    return IDLE_MOVES_PER_PLAYER * position_racing_count(position);
}

int position_stall_countdown(const Position *position) {
    const int limit = position_stall_limit(position);
    const int left = limit - position->idle_moves;
    return !position_is_over(position) && position->players > 1 && left <= limit / 3 ? left : 0;
}

Player position_winner(const Position *position) {
    Player winner = NO_PLAYER;
    int winners = 0;
    for (Player player = 0; player < position_team_count(position); player++) {
        winner = position->places[player] == 1 ? player : winner;
        winners += position->places[player] == 1;
    }
    return winners == 1 ? winner : NO_PLAYER;
}

int position_team_distance(const Position *position, int team) {
    int distance = 0;
    for (Player member = team; member < position->players;
         member += position_team_count(position)) {
        distance += position->distance[member];
    }
    return distance;
}

int position_lead(const Position *position, Player player) {
    const int own = position_team(position, player);
    const int teams = position_team_count(position);
    int nearest = INT16_MAX;
    for (int rival = 0; rival < teams; rival++) {
        nearest =
            rival == own ? nearest : min_int(nearest, position_team_distance(position, rival));
    }
    return (nearest - position_team_distance(position, own)) * teams / position->players;
}
