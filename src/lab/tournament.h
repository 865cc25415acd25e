// A match between two players. The first takes each seat, or each team's seats, in turn, and the
// second all the others.
#pragma once

#include "lab/contestant.h"
#include "lab/score.h"

#include <stdio.h>

typedef struct {
    PlayerSpec specs[2];
    Rules rules;
    int players;
    int head_starts[MAX_PLAYERS]; // the first player's in each seat, from the end of the opening
    int games;                    // rounded up to whole rounds
    int opening_turns;            // random moves for each player
    int jobs;                     // games at once
    int sprt_elo; // stop once the sequential test for this gain is decided; 0 to play on
    uint64_t seed;
    FILE *progress; // may be NULL
} Tournament;

// All from the first player's side.
typedef struct {
    int games, wins, shared_wins;
    int stalls;           // games that did not end by finishing
    int repeats;          // games that went move for move like an earlier one
    RunningStats scores;  // of each round: the share of first places
    RunningStats leads;   // of each round: the mean lead, in moves, when the first player finished
    RunningStats margins; // of each game: the same lead, in steps
    SprtVerdict verdict;
} Standings;

// An illegal move, a crash or a time-out ends the match with an error.
bool tournament_run(const Tournament *tournament, Standings *standings, Error *error);
void tournament_print(const Tournament *tournament, const Standings *standings, FILE *out);
