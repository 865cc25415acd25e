// Runs a game by the rules: sets it up, applies moves, and settles turns, places and the end.
#pragma once

#include "game/position.h"
#include "game/refusal.h"

// What followed from a move, for telling the players.
typedef struct {
    int finisher_count;
    Player finishers[MAX_PLAYERS]; // in the order in which they finished
    // Marbles that changed places because a player finished: from the finisher's, to the foreign.
    int exchange_count;
    Move exchanges[MAX_MARBLES];
    bool skipped[MAX_PLAYERS]; // lost a turn, or a die, for want of a legal move
} Consequences;

typedef struct {
    uint8_t dice[DICE_PER_TURN];
} Roll;

// Rolls that hold whatever the seed says, for the turns from `first_turn` on. A guest at a table
// elsewhere is told these and not the seed, which would tell the rolls to come. All zero is none.
typedef struct {
    Roll *rolls;
    uint32_t first_turn;
    int count;
} ToldRolls;

// `told` may be NULL.
Roll referee_roll(uint64_t seed, const ToldRolls *told, uint32_t turn);

// The rules must seat that many players. `seed` matters only with dice.
Position referee_start(Rules rules, int players, uint64_t seed);

// A game that starts from any cells, with the stall count afresh and no extra turns left.
// Players whose goal meets the rule have finished, and the turn passes on from `mover` if they
// cannot move. One player can race alone under any rules.
bool referee_start_from(Position *position, Rules rules, int players, uint64_t seed,
                        const Cells *cells, Player mover, Refusal *refusal);

// Applies a legal move. `consequences` may be NULL.
void referee_play(Position *position, Move move, Consequences *consequences);
void referee_play_told(Position *position, Move move, const ToldRolls *told,
                       Consequences *consequences);

// The opponent whose goal a legal move would fill for them, or NO_PLAYER.
Player referee_opponent_finished_by(const Position *position, Move move);

// Reopens a game that all teams but one have finished, so that the last can race on. With dice,
// their first roll is a middling one. Any other position is left as it is.
void referee_play_on(Position *position);

// Ends the game: the player's team takes the last place, and the others theirs by distance.
void referee_resign(Position *position, Player player);
