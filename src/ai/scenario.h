// One way in which the next few rounds may go, at a table or with dice.
#pragma once

#include "ai/budget.h"
#include "ai/node.h"

// Whatever is drawn by chance follows from `number` and from how far the line has come, never from
// the moves before. So all the moves that are being compared meet much the same luck.
typedef struct {
    NodeCounter *counter;
    const Position *root; // the planner is its mover
    int number;
    int horizon; // how many moves follow the planner's first
} Scenario;

// How much better than its static score the planner's move at the root turns out. Meaningless once
// the counter has stopped.
int scenario_surprise(const Scenario *scenario, const Node *root, ScoredMove scored);
