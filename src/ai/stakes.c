#include "ai/stakes.h"

#include "ai/odds.h"

// A member's weight halves for each this many hundredths of a move that they are ahead.
enum { SLOWEST_HALF_LIFE = 150 };
// However far ahead a partner is, they must still finish.
enum { LEAST_MEMBER_WEIGHT = EVEN_ODDS / 4 };

Stakes stakes_of(const Position *position, const int times[], Player player, Attitude attitude) {
    int team_of[MAX_PLAYERS];
    int slowest[MAX_PLAYERS] = {0};
    bool racing[MAX_PLAYERS] = {false};
    for (Player other = 0; other < position->players; other++) {
        const int team = attitude == ATTITUDE_LOYAL ? position_team(position, other) : other;
        team_of[other] = team;
        if (position_is_racing(position, other)) {
            slowest[team] = racing[team] ? max_int(slowest[team], times[other]) : times[other];
            racing[team] = true;
        }
    }
    const int own = team_of[player];
    int rival_teams = 0;
    for (int team = 0; team < position->players; team++) {
        rival_teams += racing[team] && team != own;
    }
    int weights[MAX_PLAYERS] = {0};
    int members_weight[MAX_PLAYERS] = {0};
    for (Player other = 0; other < position->players; other++) {
        if (position_is_racing(position, other)) {
            const int ahead = slowest[team_of[other]] - times[other];
            weights[other] = max_int(odds_behind(ahead, SLOWEST_HALF_LIFE), LEAST_MEMBER_WEIGHT);
            members_weight[team_of[other]] += weights[other];
        }
    }
    Stakes stakes = {{0}};
    for (Player other = 0; other < position->players; other++) {
        if (weights[other] > 0) {
            const int team = team_of[other];
            const int share = team == own ? -WHOLE_STAKE : WHOLE_STAKE / rival_teams;
            stakes.in[other] = share * weights[other] / members_weight[team];
        }
    }
    return stakes;
}
