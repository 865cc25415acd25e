// Whether the armies can still get in each other's way.
#include "ai/root.h"

bool race_is_on(const Position *position) {
    const HoleSet goal = position_goal_holes(position, position->mover);
    const uint8_t *steps = position_steps_to_tip(position, position->mover);
    int rearmost = 0;
    FOR_EACH_HOLE (hole, holeset_union(position->marbles[position->mover], goal)) {
        rearmost = max_int(rearmost, steps[hole]);
    }
    for (Player other = 0; other < position->players; other++) {
        if (other == position->mover || !position_is_racing(position, other)) {
            continue;
        }
        FOR_EACH_HOLE (hole, position->marbles[other]) {
            if (steps[hole] <= rearmost) {
                return false;
            }
        }
    }
    return !position->rules.dice;
}
