// The protocol's options.
#pragma once

#include "ai/ai.h"
#include "engine/output.h"
#include "engine/tokens.h"
#include "game/rules.h"
#include "game/seat.h"

// The most that a command may ask of the machine.
typedef struct {
    int hash_mib;
    int threads;
    int perft_depth;
} ResourceCaps;

#define DEFAULT_CAPS                                                                               \
    ((ResourceCaps){.hash_mib = 4096, .threads = MAX_SEARCH_THREADS, .perft_depth = 20})

typedef struct {
    int players;
    Rules rules;          // never with dice, which `die` stands for
    int head_start_count; // the seats that HeadStart has a number for
    int die;
    int strength;
    uint64_t seed;
    bool seed_is_fixed;
    int threads;
    int hash_mib;
    bool shows_wins; // in `info` lines, whose fields some clients take by their place
} Options;

Options options_default(const ResourceCaps *caps);
// Whether the options, which are set one by one, add up to a game that exists.
bool options_check(const Options *options, Error *error);
// With the values in `options` as the defaults.
void options_describe(const Options *options, const ResourceCaps *caps, const Output *output);

// Reads "name N value V". `new_game` tells whether it was Players or a rule.
bool options_set(Options *options, Tokens *tokens, const ResourceCaps *caps, bool *new_game,
                 Error *error);
// Reads "NAME=VALUE".
bool options_set_argument(Options *options, const char *argument, const ResourceCaps *caps,
                          Error *error);
