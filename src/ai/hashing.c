#include "ai/hashing.h"

#include "base/util.h"

uint64_t hash_holes(HoleSet holes) {
    uint64_t hash = 0;
    for (int c = 0; c < CLASS_COUNT; c++) {
        hash ^= random_at(holes.bits[c], (uint64_t)c);
    }
    return hash;
}

uint64_t hash_position(const Position *position) {
    // The stall count bears on a search only once the stall could come within its horizon.
    enum { STALL_HORIZON = 40 };
    const bool stall_near = position->idle_moves + STALL_HORIZON > position_stall_limit(position);
    const Rules *rules = &position->rules;
    const int details[] = {position->mover,         stall_near ? position->idle_moves : 0,
                           position->dice[0],       position->dice[1],
                           position->die_index,     (int)rules->blocking,
                           (int)rules->side_points, rules->goal_lock + 2 * rules->long_hops};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(details); i++) {
        hash = hash << 8 | (uint8_t)details[i];
    }
    for (Player player = 0; player < position->players; player++) {
        hash = hash * RANDOM_GAMMA + hash_holes(position->marbles[player]);
    }
    return hash;
}
