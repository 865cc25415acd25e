// Which moves are worth valuing. A guess costs a tenth of a score.
#pragma once

#include "ai/node.h"

enum { GUESSES_ABREAST = 16 };

// Each move, with a guess at its score less the best move's.
typedef struct {
    int count;
    ScoredMove last_taken;
    _Alignas(32) ScoredMove moves[MAX_MOVES + GUESSES_ABREAST]; // padded, for vector loops
} Guesses;

// A move that may not be quiet is taken to be as good as any.
void policy_guess(const Node *node, const MoveList *list, Guesses *guesses);
// Takes out the likeliest moves: up to `most`, and none more than `margin` behind the best of all.
int policy_take(Guesses *guesses, int most, int margin, Move moves[]);

// Both at once, of the moves that lose at most `most_lost` steps. Returns 0 only for a die that
// allows no move.
int policy_shortlist(const Node *node, int most_lost, int most, int margin, Move moves[]);
