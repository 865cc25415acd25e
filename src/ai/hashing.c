#include "ai/hashing.h"

#include "base/util.h"

// The rules have the low bits of a word, and the state of the turn a byte apiece above them.
enum { RULE_BITS = 24, TURN_BYTES = 5 };

// NOLINTBEGIN(bugprone-macro-parentheses): these are pieces of an expression.
#define MASK_OF(hash_unit, ...) ((hash_unit) * (SWITCH_VALUE_COUNT(__VA_ARGS__) > 2 ? 3 : 1))
#define ADD_MASK(id, type, field, option, hash_unit, learned, ...) +MASK_OF(hash_unit, __VA_ARGS__)
#define OR_MASK(id, type, field, option, hash_unit, learned, ...) | MASK_OF(hash_unit, __VA_ARGS__)
#define OR_VALUE(id, type, field, option, hash_unit, ...) | (hash_unit) * (uint64_t)rules->field
// NOLINTEND(bugprone-macro-parentheses)

enum { RULE_MASK = 0 RULE_SWITCHES(OR_MASK) };
_Static_assert(MAX_SWITCH_VALUES <= 4, "MASK_OF allows a switch two bits");
_Static_assert(RULE_MASK == 0 RULE_SWITCHES(ADD_MASK), "two switches share a bit of the hash");
_Static_assert(RULE_MASK < 1 << RULE_BITS, "a switch lies outside the rules' bits of the hash");
_Static_assert(RULE_BITS + 8 * TURN_BYTES <= 64, "the rules and the turn must fit in a word");
_Static_assert(UINT8_MAX >= IDLE_MOVES_PER_PLAYER * MAX_PLAYERS, "the stall count has one byte");

static uint64_t pack_rules(const Rules *rules) {
    return 0 RULE_SWITCHES(OR_VALUE);
}

uint64_t hash_holes(HoleSet holes) {
    uint64_t hash = 0;
    for (int c = 0; c < CLASS_COUNT; c++) {
        hash ^= random_at(holes.bits[c], (uint64_t)c);
    }
    return hash;
}

// Zero for a game without teams and head starts.
static uint64_t pack_table(const Position *position) {
    uint64_t packed = (uint64_t)position->rules.teams << 2 |
                      (uint64_t)rules_have_head_start(position->rules) << 1 |
                      position->in_extra_turn;
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        packed = packed << 8 | position->extra_turns[player];
    }
    return packed;
}

uint64_t hash_position(const Position *position) {
    // The stall count bears on a search only once the stall could come within its horizon.
    enum { STALL_HORIZON = 40 };
    const bool stall_near = position->idle_moves + STALL_HORIZON > position_stall_limit(position);
    const int turn[TURN_BYTES] = {position->mover, stall_near ? position->idle_moves : 0,
                                  position->dice[0], position->dice[1], position->die_index};
    uint64_t hash = 0;
    for (int i = 0; i < TURN_BYTES; i++) {
        hash = hash << 8 | (uint8_t)turn[i];
    }
    hash = hash << RULE_BITS | pack_rules(&position->rules);
    for (Player player = 0; player < position->players; player++) {
        hash = hash * RANDOM_GAMMA + hash_holes(position->marbles[player]);
    }
    const uint64_t table = pack_table(position);
    return table ? random_at(hash, table) : hash;
}
