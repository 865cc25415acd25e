// What a game is played by: the switches, the army, the teams and the head starts.
#pragma once

#include "base/util.h"

#include <stdbool.h>
#include <stdint.h>

enum { MAX_PLAYERS = 6, NO_PLAYER = -1 };

// A seat's index in turn order, or NO_PLAYER.
typedef int Player;

// One byte each, since the search copies the rules with every position.
typedef enum __attribute__((packed)) { BLOCKING_FILLED, BLOCKING_SWAP, BLOCKING_ALLOWED } Blocking;
typedef enum __attribute__((packed)) { SIDE_POINTS_OPEN, SIDE_POINTS_PASS } SidePoints;
// Each player's marbles. The army decides the board: see layout.h.
typedef enum __attribute__((packed)) { ARMY_TEN, ARMY_SIX, ARMY_FIFTEEN } Army;

enum { ARMY_COUNT = 3, MAX_TEAMS = 3, MAX_HEAD_START = 20 };

// Every switch is declared here and nowhere else. The columns:
//   id, type, field  The field of Rules is also the key in files.
//   option           Its name in the engine's protocol, or NULL for none.
//   hash_unit        Its lowest bit in a position's hash; ai/hashing.c checks that it is free.
//   learned          Whether the networks have inputs for it. Changing that means retraining them.
//   ...              The words for its values. The first is Standard's.
// Dice need none of the three: the roll itself is set and hashed, and has networks of its own.
#define RULE_SWITCHES(X)                                                                           \
    X(SWITCH_BLOCKING, Blocking, blocking, "Blocking", 1 << 16, true, "filled", "swap", "allowed") \
    X(SWITCH_GOAL_LOCK, bool, goal_lock, "GoalLock", 1 << 0, true, "false", "true")                \
    X(SWITCH_SIDE_POINTS, SidePoints, side_points, "SidePoints", 1 << 8, true, "open", "pass")     \
    X(SWITCH_LONG_HOPS, bool, long_hops, "LongHops", 1 << 1, true, "false", "true")                \
    X(SWITCH_DICE, bool, dice, NULL, 0, false, "false", "true")

// How many values a row's words name.
#define SWITCH_VALUE_COUNT(...) COUNT_OF(((const char *[]){__VA_ARGS__}))

// NOLINTBEGIN(bugprone-macro-parentheses): these are pieces of a declaration or an expression.
#define SWITCH_AS_ID(id, ...) id,
#define SWITCH_AS_FIELD(id, type, field, ...) type field;
#define SWITCH_AS_FACTOR(id, type, field, option, hash_unit, learned, ...)                         \
    *SWITCH_VALUE_COUNT(__VA_ARGS__)
// NOLINTEND(bugprone-macro-parentheses)

typedef enum { RULE_SWITCHES(SWITCH_AS_ID) SWITCH_COUNT } Switch;
enum { MAX_SWITCH_VALUES = 4 };

// All zero is Standard, with ten marbles and each player for themselves.
typedef struct {
    RULE_SWITCHES(SWITCH_AS_FIELD)
    Army army;
    uint8_t teams;                    // 0, 2 or 3
    uint8_t head_starts[MAX_PLAYERS]; // each seat's extra turns
} Rules;

// A row of the table, for code that loops over the switches.
typedef struct {
    const char *key;
    const char *option;
    bool is_toggle; // off or on, rather than one of several things
    bool learned;
    int value_count;
    const char *words[MAX_SWITCH_VALUES];
} SwitchInfo;

extern const SwitchInfo SWITCHES[SWITCH_COUNT];

// A value is an index into the switch's words.
int rules_get(Rules rules, Switch which);
void rules_set(Rules *rules, Switch which, int value);
bool rules_same_switches(Rules a, Rules b);
bool rules_equal(Rules a, Rules b);
bool rules_have_head_start(Rules rules);

// Without teams, each player is a team of one. Team t's first member is player t.
static inline int team_of(int teams, Player player) {
    return teams > 0 ? player % teams : player;
}

// Reads 0, 2 or 3.
bool rules_set_teams(Rules *rules, uint64_t teams);

// Every combination of switches has an index below RULES_VARIANT_COUNT.
enum { RULES_VARIANT_COUNT = 1 RULE_SWITCHES(SWITCH_AS_FACTOR) };
Rules rules_variant(int index);

typedef enum { PRESET_STANDARD, PRESET_TRADITIONAL, PRESET_CUSTOM } Preset;
enum { PRESET_COUNT = 2 };

// The words of files, arguments and the protocol.
extern const char *const PRESET_WORDS[PRESET_COUNT];

Rules rules_of_preset(Preset preset);
// These concern the switches alone.
void rules_set_preset(Rules *rules, Preset preset);
Preset rules_preset(Rules rules);
