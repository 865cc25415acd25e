// One search of a host's: for a computer's move, or for a hint.
#pragma once

#include "ai/ai.h"
#include "host/crew.h"

typedef struct {
    void *asker; // NULL once nobody wants the answer
    Position position;
    int strength;
    int milliseconds;
    atomic_bool stop;
    Move move; // always legal
} Thought;

// The crew's chores are Thoughts.
CrewOptions thought_crew(int threads);
// The more are waiting, the less time each gets. Whoever collects it frees it.
Thought *thought_begin(Crew *crew, void *asker, const Position *position, int strength,
                       bool hurried);
void thought_abandon(Thought *thought);
