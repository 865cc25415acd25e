// What is played on: which of the grid's holes exist, where each seat starts and finishes, and with
// how many marbles. Layouts are constants, and a position points to its own.
#pragma once

#include "game/board.h"
#include "game/refusal.h"

enum {
    MAX_ARMY = 15,    // one player's marbles
    MAX_MARBLES = 60, // everyone's together
};

typedef struct {
    int army;         // each player's marbles, which fill a home or a goal exactly
    int point_rows;   // the rows of a side point, and the radius of the central hexagon
    int most_players; // two, if only points 0 and 3 are homes
    // A player's distance is the sum of their marbles' steps to the tip, less that of a full goal.
    int full_goal_steps;
    int start_distance;
    int par; // the fewest moves in which solitaire can be done; 0 if it is not played here
    // Whether, even in a plain duel, a marble can reach its goal before the owner has left it.
    bool early_arrivals;
    HoleSet holes;
    HoleSet points[POINT_COUNT];
    int8_t point_of[HOLE_COUNT];                 // NO_POINT in the centre
    uint8_t homes[MAX_PLAYERS + 1][MAX_PLAYERS]; // each seat's point, by the number of players
    uint8_t steps_to_tip[POINT_COUNT][HOLE_COUNT];
    HoleSet within_steps_of_tip[POINT_COUNT][MAX_STEPS_APART + 1];
} Layout;

extern const Layout STANDARD_LAYOUT; // ten marbles each on the star of 121 holes
extern const Layout QUICK_LAYOUT;    // six on the star of 73
extern const Layout FIFTEEN_LAYOUT;  // fifteen, for two, on the star of 121

const Layout *army_layout(Army army);
// Reads 6, 10 or 15.
bool army_of_size(uint64_t marbles, Army *army);

// Whether that many can play by these rules. One is solitaire.
bool rules_seat(Rules rules, int players, Refusal *refusal);
// How many of the marbles that fill a goal must be its owner's for them to finish.
int layout_own_marbles_needed(const Layout *layout, Rules rules, int players);

static inline int layout_home(const Layout *layout, int players, Player player) {
    return layout->homes[players][player];
}

static inline int layout_goal(const Layout *layout, int players, Player player) {
    return board_opposite_point(layout_home(layout, players, player));
}
