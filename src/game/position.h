// Everything the rules need to know about one moment of a game. A plain value: copy it freely.
#pragma once

#include "game/layout.h"

enum { DICE_PER_TURN = 2, DIE_FACES = 6 };

static inline int moves_per_turn(Rules rules) {
    return rules.dice ? DICE_PER_TURN : 1;
}

// Two routes between the same holes are the same move. A move onto a marble is a swap.
typedef struct {
    Hole from, to;
} Move;

#define NO_MOVE ((Move){NO_HOLE, NO_HOLE})

static inline bool move_equal(Move a, Move b) {
    return a.from == b.from && a.to == b.to;
}

static inline bool move_exists(Move move) {
    return move.from != NO_HOLE;
}

typedef enum {
    ENDING_NONE,
    ENDING_FINISHED, // all teams but one have finished
    ENDING_STALL,
    ENDING_DEADLOCK, // nobody can move
    ENDING_RESIGNED,
} Ending;

typedef struct {
    HoleSet marbles[MAX_PLAYERS];
    HoleSet occupied;
    const Layout *layout;
    Rules rules;
    uint8_t extra_turns[MAX_PLAYERS]; // of each head start, not yet begun
    bool in_extra_turn;
    int players;
    Player mover; // always has a legal move; NO_PLAYER once the game is over
    Ending ending;
    uint8_t places[MAX_PLAYERS];   // 0 while the player or a partner is racing
    uint8_t stopped;               // a bit for each player who races no more
    int16_t distance[MAX_PLAYERS]; // 0 with all marbles in the goal
    int16_t lowest_distance[MAX_PLAYERS];
    int idle_moves; // since the last progress
    uint32_t turn;
    uint64_t seed;               // of the dice
    uint8_t dice[DICE_PER_TURN]; // this turn's roll; zeros without dice
    int die_index;               // the die in use
} Position;

// Who is in each hole: a Player, or NO_PLAYER.
typedef struct {
    int8_t owner[HOLE_COUNT];
} Cells;

// With no players, the board is empty.
Cells cells_at_start(const Layout *layout, int players);
Cells position_cells(const Position *position);
Player position_owner(const Position *position, Hole hole);

// Puts a marble into an empty hole, or takes one out, with no regard to the rules.
void position_put(Position *position, Player player, Hole hole);
void position_take(Position *position, Player player, Hole hole);

int position_racing_count(const Position *position);
int position_marbles_in_goal(const Position *position, Player player);
bool position_goal_complete(const Position *position, Player player);

enum { IDLE_MOVES_PER_PLAYER = 30 };
// The count of idle moves at which the game stalls.
int position_stall_limit(const Position *position);

// The moves left before a stall once two thirds of them are gone; otherwise 0.
int position_stall_countdown(const Position *position);

// The sum of the distances of the team's members.
int position_team_distance(const Position *position, int team);
// By how many steps, for each member, the player's team is nearer to finishing than the nearest
// rival.
int position_lead(const Position *position, Player player);

// The first member of the team that has first place alone, or NO_PLAYER.
Player position_winner(const Position *position);

static inline bool position_is_over(const Position *position) {
    return position->ending != ENDING_NONE;
}

static inline bool position_is_racing(const Position *position, Player player) {
    return (position->stopped >> player & 1) == 0;
}

static inline int position_team_count(const Position *position) {
    return position->rules.teams > 0 ? position->rules.teams : position->players;
}

static inline int position_team(const Position *position, Player player) {
    return team_of(position->rules.teams, player);
}

static inline bool position_same_team(const Position *position, Player a, Player b) {
    return position_team(position, a) == position_team(position, b);
}

static inline int position_home(const Position *position, Player player) {
    return layout_home(position->layout, position->players, player);
}

static inline int position_goal(const Position *position, Player player) {
    return layout_goal(position->layout, position->players, player);
}

static inline HoleSet position_home_holes(const Position *position, Player player) {
    return position->layout->points[position_home(position, player)];
}

static inline HoleSet position_goal_holes(const Position *position, Player player) {
    return position->layout->points[position_goal(position, player)];
}

static inline bool position_in_goal(const Position *position, Player player, Hole hole) {
    return position->layout->point_of[hole] == position_goal(position, player);
}

// For each hole, the steps from it to the tip of the player's goal.
static inline const uint8_t *position_steps_to_tip(const Position *position, Player player) {
    return position->layout->steps_to_tip[position_goal(position, player)];
}

// The die that the next move uses, or 0.
static inline int position_die(const Position *position) {
    return position->dice[position->die_index];
}

// How many steps nearer to the tip of the goal the move brings the player's marble.
static inline int position_gain(const Position *position, Player player, Move move) {
    const uint8_t *steps = position_steps_to_tip(position, player);
    return steps[move.from] - steps[move.to];
}
