// What the coach makes of one move. Costs and leads are in hundredths of a move.
#pragma once

#include "ai/ai.h"
#include "coach/reason.h"

typedef enum { MARK_BEST, MARK_GOOD, MARK_INACCURATE, MARK_MISTAKE } Mark;
enum { MARK_COUNT = 4 };

enum {
    WHOLE_MOVE = 100,
    INACCURATE_FROM = WHOLE_MOVE / 2,
    MISTAKE_ABOVE = 3 * WHOLE_MOVE / 2,
    // A count of nodes, not a time, so that a game gets the same marks on every machine.
    REVIEW_NODES = 300000,
};

typedef struct {
    Mark mark;
    int cost;
    Path better;             // the best move's route; the move's own when it is the best
    Reason reason;           // REASON_NONE for the best move
    int lead;                // the mover's, once the move is made
    int wins_in;             // as in RankedMove
    int swings[MAX_PLAYERS]; // of the leads after the move; see outlook.h
} Judgement;

Mark mark_of_cost(int cost);

// Judges a legal move. The same question always gets the same answer, unless `stop` (which may be
// NULL) cuts the search short.
Judgement judge_move(Searcher *searcher, const Position *position, Move played, uint64_t nodes,
                     const atomic_bool *stop);
