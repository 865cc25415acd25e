#include "coach/merit.h"

#include <stddef.h>

enum { CLOSE_STEPS = 6, LONG_CHAIN_HOPS = 4, LONG_LEAD_MOVES = 8 };

// Judged before each move, when everyone else has had theirs.
static int moves_in_the_lead(const Game *game, Player player) {
    Position position = game->start;
    int moves = 0;
    for (int i = 0; i < game->count; i++) {
        moves += game->plies[i].player == player && position_lead(&position, player) > 0;
        game_replay(game, i, &position, NULL);
    }
    return moves;
}

Merit merit_of(const Game *game, Player player) {
    const Position *end = &game->now;
    const int left = end->distance[player];
    const int chain = game_longest_chain(game, player);
    const int home = position_marbles_in_goal(end, player);
    const int covered = game->start.distance[player] - left;
    if (end->places[player] > 1 && left > 0 &&
        position_team_distance(end, position_team(end, player)) <= CLOSE_STEPS) {
        return (Merit){MERIT_CLOSE_FINISH, left};
    }
    if (chain >= LONG_CHAIN_HOPS) {
        return (Merit){MERIT_LONG_CHAIN, chain};
    }
    const int led = moves_in_the_lead(game, player);
    if (led >= LONG_LEAD_MOVES) {
        return (Merit){MERIT_LED, led};
    }
    if (home > 0) {
        return (Merit){MERIT_MARBLES_HOME, home};
    }
    return covered > 0 ? (Merit){MERIT_PROGRESS, covered} : (Merit){.kind = MERIT_NONE};
}
