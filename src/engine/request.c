#include "engine/request.h"

#include "base/text.h"

#include <limits.h>

typedef enum {
    LIMIT_MOVETIME,
    LIMIT_NODES,
    LIMIT_DEPTH,
    LIMIT_WTIME,
    LIMIT_BTIME,
    LIMIT_WINC,
    LIMIT_BINC,
    LIMIT_MOVESTOGO,
    LIMIT_INFINITE,
    LIMIT_TOPK, // `analyze` alone
} Limit;
enum { LIMIT_COUNT = LIMIT_TOPK + 1 };

static const char *const LIMIT_WORDS[LIMIT_COUNT] = {"movetime", "nodes", "depth", "wtime",
                                                     "btime",    "winc",  "binc",  "movestogo",
                                                     "infinite", "topk"};

enum {
    ANALYSIS_MILLISECONDS = 1000,
    CLOCK_RESERVE_MILLISECONDS = 20, // for the pipe and the scheduler
    STEPS_PER_MOVE = 4,              // a little above what good play averages
    SPARE_MOVES = 8,                 // the last marbles go in a step at a time
};

typedef struct {
    bool given[LIMIT_COUNT];
    uint64_t values[LIMIT_COUNT];
    int count; // of those that end a search
} Arguments;

static bool read_number(Limit limit, const char *token, uint64_t *value, Error *error) {
    // A referee that forgives an overrun sends the clock as it stands.
    const bool is_clock = limit == LIMIT_WTIME || limit == LIMIT_BTIME;
    if (is_clock && token[0] == '-' && text_to_u64(token + 1, value)) {
        *value = 0;
        return true;
    }
    const bool positive = limit == LIMIT_NODES || limit == LIMIT_DEPTH || limit == LIMIT_TOPK;
    const uint64_t high = limit == LIMIT_NODES ? INT64_MAX : INT_MAX;
    return token_to_number(token, LIMIT_WORDS[limit], positive ? 1 : 0, high, value, error);
}

static bool read_arguments(Arguments *arguments, int known, Tokens *tokens, Error *error) {
    *arguments = (Arguments){0};
    for (const char *token; *(token = tokens_next(tokens)) != '\0';) {
        const int limit = text_find(token, LIMIT_WORDS, known);
        if (limit < 0) {
            return error_set(error, "unknown limit %s", token_quoted(token).text);
        }
        if (arguments->given[limit]) {
            return error_set(error, "%s is given twice", LIMIT_WORDS[limit]);
        }
        if (limit != LIMIT_INFINITE &&
            !read_number((Limit)limit, tokens_next(tokens), &arguments->values[limit], error)) {
            return false;
        }
        arguments->given[limit] = true;
        arguments->count += limit != LIMIT_TOPK && limit != LIMIT_MOVESTOGO;
    }
    return true;
}

int request_time_share(const Position *position, Clock clock) {
    const int usable = clock.left - CLOCK_RESERVE_MILLISECONDS;
    const int expected = position->distance[position->mover] / STEPS_PER_MOVE + SPARE_MOVES;
    const int moves = clock.moves_to_go > 0 ? min_int(clock.moves_to_go, expected) : expected;
    const int64_t share = (int64_t)usable / moves + (int64_t)clock.increment / 4 * 3;
    return max_int(1, share < usable / 2 ? (int)share : usable / 2);
}

static bool apply_clock(Request *request, const Arguments *arguments, Error *error) {
    const bool *given = arguments->given;
    if (!given[LIMIT_WTIME] && !given[LIMIT_BTIME] && !given[LIMIT_WINC] && !given[LIMIT_BINC]) {
        return true;
    }
    if (request->position.players != 2) {
        return error_set(error, "wtime and btime need two players");
    }
    if (!given[LIMIT_WTIME] || !given[LIMIT_BTIME]) {
        return error_set(error, "a clock needs both wtime and btime");
    }
    if (request->has_move) {
        const bool white = request->position.mover == 0;
        const Clock clock = {.left = (int)arguments->values[white ? LIMIT_WTIME : LIMIT_BTIME],
                             .increment = (int)arguments->values[white ? LIMIT_WINC : LIMIT_BINC],
                             .moves_to_go = (int)arguments->values[LIMIT_MOVESTOGO]};
        const int share = request_time_share(&request->position, clock);
        int *limit = &request->limits.milliseconds;
        *limit = *limit > 0 ? min_int(*limit, share) : share;
    }
    return true;
}

static bool fill(Request *request, const Setup *setup, const Options *options,
                 const Arguments *arguments, Error *error) {
    if (arguments->given[LIMIT_INFINITE] && arguments->count > 1) {
        return error_set(error, "infinite cannot be combined with a limit");
    }
    *request = (Request){
        .limits = {.depth = (int)arguments->values[LIMIT_DEPTH],
                   .nodes = arguments->values[LIMIT_NODES],
                   .threads = options->threads},
        .multi_pv = 1,
        .strength = options->strength,
        .seed = options->seed,
        .shows_wins = options->shows_wins,
    };
    request->has_move = setup_position_to_move(setup, options->die, &request->position);
    request->infinite = arguments->given[LIMIT_INFINITE] && request->has_move;
    if (arguments->given[LIMIT_MOVETIME]) {
        // To the search, zero would be no limit.
        request->limits.milliseconds = max_int(1, (int)arguments->values[LIMIT_MOVETIME]);
    }
    return apply_clock(request, arguments, error);
}

bool request_read_go(Request *request, const Setup *setup, const Options *options, Tokens *tokens,
                     Error *error) {
    Arguments arguments;
    if (!read_arguments(&arguments, LIMIT_TOPK, tokens, error) ||
        !fill(request, setup, options, &arguments, error)) {
        return false;
    }
    request->kind = REQUEST_BEST_MOVE;
    if (arguments.count == 0) {
        request->kind = REQUEST_LEVEL_MOVE;
        request->limits.milliseconds = EXPERT_MILLISECONDS;
    }
    return true;
}

bool request_read_analyze(Request *request, const Setup *setup, const Options *options,
                          Tokens *tokens, Error *error) {
    Arguments arguments;
    if (!read_arguments(&arguments, LIMIT_COUNT, tokens, error) ||
        !fill(request, setup, options, &arguments, error)) {
        return false;
    }
    if (!arguments.given[LIMIT_TOPK]) {
        return error_set(error, "analyze needs topk and a number of moves");
    }
    request->kind = REQUEST_ANALYSIS;
    request->multi_pv = min_int((int)arguments.values[LIMIT_TOPK], MAX_MOVES);
    if (arguments.count == 0) {
        request->limits.milliseconds = ANALYSIS_MILLISECONDS;
    }
    return true;
}
