// The learned evaluation: small integer networks, and the format of their files.
//
// A network sees the board from one player's seat. Each marble on the board, and each rule in
// force, adds one row of weights to an accumulator. An output is a weighted sum of the squares of
// the accumulator's positive units. The first units give the value: how many moves that player
// still needs. The last few give the policy: a cheap guess at which moves are worth valuing.
#pragma once

#include "base/error.h"
#include "game/position.h"

#include <stddef.h>

typedef enum { COMPANY_ALONE, COMPANY_DUEL, COMPANY_TABLE } Company;
typedef enum { PACE_SHORT_HOPS, PACE_LONG_HOPS, PACE_DICE } Pace;

// Each network, with the name of its file and the games that it serves. The trainer's seeds follow
// from the order, so add new ones at the end.
#define EACH_NETWORK(X)                                                                            \
    X(NETWORK_SOLITAIRE, solitaire, ARMY_TEN, COMPANY_ALONE, PACE_SHORT_HOPS)                      \
    X(NETWORK_DUEL, duel, ARMY_TEN, COMPANY_DUEL, PACE_SHORT_HOPS)                                 \
    X(NETWORK_DUEL_LONG, duel_long, ARMY_TEN, COMPANY_DUEL, PACE_LONG_HOPS)                        \
    X(NETWORK_DUEL_DICE, duel_dice, ARMY_TEN, COMPANY_DUEL, PACE_DICE)                             \
    X(NETWORK_TABLE, table, ARMY_TEN, COMPANY_TABLE, PACE_SHORT_HOPS)                              \
    X(NETWORK_TABLE_LONG, table_long, ARMY_TEN, COMPANY_TABLE, PACE_LONG_HOPS)                     \
    X(NETWORK_TABLE_DICE, table_dice, ARMY_TEN, COMPANY_TABLE, PACE_DICE)                          \
    X(NETWORK_SIX_SOLITAIRE, six_solitaire, ARMY_SIX, COMPANY_ALONE, PACE_SHORT_HOPS)              \
    X(NETWORK_SIX_DUEL, six_duel, ARMY_SIX, COMPANY_DUEL, PACE_SHORT_HOPS)                         \
    X(NETWORK_SIX_DUEL_LONG, six_duel_long, ARMY_SIX, COMPANY_DUEL, PACE_LONG_HOPS)                \
    X(NETWORK_SIX_DUEL_DICE, six_duel_dice, ARMY_SIX, COMPANY_DUEL, PACE_DICE)                     \
    X(NETWORK_SIX_TABLE, six_table, ARMY_SIX, COMPANY_TABLE, PACE_SHORT_HOPS)                      \
    X(NETWORK_SIX_TABLE_LONG, six_table_long, ARMY_SIX, COMPANY_TABLE, PACE_LONG_HOPS)             \
    X(NETWORK_SIX_TABLE_DICE, six_table_dice, ARMY_SIX, COMPANY_TABLE, PACE_DICE)                  \
    X(NETWORK_FIFTEEN, fifteen, ARMY_FIFTEEN, COMPANY_DUEL, PACE_SHORT_HOPS)                       \
    X(NETWORK_FIFTEEN_LONG, fifteen_long, ARMY_FIFTEEN, COMPANY_DUEL, PACE_LONG_HOPS)              \
    X(NETWORK_FIFTEEN_DICE, fifteen_dice, ARMY_FIFTEEN, COMPANY_DUEL, PACE_DICE)

// NOLINTBEGIN(bugprone-macro-parentheses): these are pieces of a declaration or an expression.
#define NETWORK_AS_KIND(kind, ...) kind,
#define NETWORK_AS_ONE(...) +1
// A switch that is learned has an input for each value but Standard's.
#define SWITCH_AS_INPUTS(id, type, field, option, hash_unit, learned, ...)                         \
    +((learned) ? SWITCH_VALUE_COUNT(__VA_ARGS__) - 1 : 0)
// NOLINTEND(bugprone-macro-parentheses)

typedef enum { EACH_NETWORK(NETWORK_AS_KIND) } NetworkKind;
enum { NETWORK_COUNT = 0 EACH_NETWORK(NETWORK_AS_ONE) };

typedef struct {
    const char *name;
    Army army;
    Company company;
    Pace pace;
} NetworkRole;

extern const NetworkRole NETWORK_ROLES[NETWORK_COUNT];

// The inputs. From FEATURE_MARBLES on there is a plane of them for each army, the player's own
// first, with holes numbered as if the player's home were point 0. At a table, plane n is the army
// whose home is n points further round.
enum {
    FEATURE_ALWAYS,
    FEATURE_RULES,
    FEATURE_TWO_TEAMS = FEATURE_RULES RULE_SWITCHES(SWITCH_AS_INPUTS),
    FEATURE_THREE_TEAMS,
    FEATURE_MARBLES,
};

typedef struct {
    int count;
    uint16_t active[FEATURE_MARBLES + MAX_MARBLES];
} Features;

// The value has a head for each wait: how many seats come before the player, and which die is next.
enum { HEAD_COUNT = MAX_PLAYERS * DICE_PER_TURN };

enum {
    WIDTH_STEP = 64, // a width is a multiple of this
    MAX_POLICY_WIDTH = 128,
    MAX_UNITS = 896, // of the value and the policy together
    // Fixed-point scales: what stands for 1.0.
    UNIT_ONE = 2048,
    SQUARE_SHIFT = 15,
    HEAD_ONE = 4096,
    OUTPUT_ONE = (UNIT_ONE * UNIT_ONE >> SQUARE_SHIFT) * HEAD_ONE,
};

typedef struct {
    int32_t planes, value_width, policy_width;
} NetworkShape;

// Where each block of weights starts, counted in weights. The rows come first:
// [FEATURE_MARBLES + planes * HOLE_COUNT][value_width + policy_width].
typedef struct {
    int leaving, entering; // [HOLE_COUNT][policy_width]: what a move takes from and adds to a guess
    int value_heads;       // [HEAD_COUNT][value_width]
    int policy_head;       // [policy_width]
    int end;
} WeightOffsets;

typedef struct {
    NetworkShape shape;
    WeightOffsets at;
    const int16_t *weights;
} Network;

// A file is this header and then the weights, all little-endian.
typedef struct {
    char magic[8];
    uint32_t version, rule_features;
    NetworkShape shape;
    uint8_t padding[36]; // keeps the weights aligned for vector loads
} NetworkHeader;

static inline int shape_units(NetworkShape shape) {
    return shape.value_width + shape.policy_width;
}

int network_planes(Company company);
WeightOffsets network_offsets(NetworkShape shape);
NetworkHeader network_header(NetworkShape shape);
size_t network_file_size(NetworkShape shape);
// Points `network` into the bytes of a file, which must outlive it.
bool network_open(Network *network, const void *bytes, size_t size, Error *error);

NetworkKind network_kind(Rules rules, int players);
Network network_built_in(NetworkKind kind);
