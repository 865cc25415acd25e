// A game of self-play, as a network learns from it.
#pragma once

#include "ai/network.h"

enum { MAX_EPISODE_STEPS = 600, MAX_QUIZ_MOVES = 48, NO_HEAD = -1 };

// What the policy should have guessed: the score of each move, in hundredths of a move.
typedef struct {
    int count; // 0 where there is no quiz
    Move moves[MAX_QUIZ_MOVES];
    int16_t scores[MAX_QUIZ_MOVES];
} Quiz;

typedef struct {
    HoleSet marbles[MAX_PLAYERS];
    Player mover;
    int8_t heads[MAX_PLAYERS];  // NO_HEAD for a player who has finished
    float targets[MAX_PLAYERS]; // what each player's head should have said, in moves
    Quiz quiz;
} Step;

typedef struct {
    Position start;
    int count;
    Step steps[MAX_EPISODE_STEPS];
} Episode;
