// What a `go`, an `analyze`, a `perft` or a `bench` asks for.
#pragma once

#include "ai/ai.h"
#include "engine/setup.h"

typedef enum {
    REQUEST_BEST_MOVE,
    REQUEST_LEVEL_MOVE,
    REQUEST_ANALYSIS,
    REQUEST_PERFT,
    REQUEST_BENCH
} RequestKind;

typedef struct {
    RequestKind kind;
    Position position;
    bool has_move;
    SearchLimits limits;
    bool infinite; // the answer waits for `stop`
    int multi_pv;  // moves to rank
    int strength;
    uint64_t seed;
    bool shows_wins;
} Request;

// Each reads its command's arguments.
bool request_read_go(Request *request, const Setup *setup, const Options *options, Tokens *tokens,
                     Error *error);
bool request_read_analyze(Request *request, const Setup *setup, const Options *options,
                          Tokens *tokens, Error *error);

typedef struct {
    int left, increment; // milliseconds
    int moves_to_go;     // until the clock is wound up again; 0 if it never is
} Clock;

// The milliseconds to spend on a move.
int request_time_share(const Position *position, Clock clock);
