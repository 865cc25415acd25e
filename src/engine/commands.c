#include "engine/commands.h"

#include "base/text.h"
#include "engine/search.h"

#include <stdlib.h>

bool engine_init(Engine *engine, const Options *options, ResourceCaps caps, Output output,
                 Error *error) {
    *engine = (Engine){.caps = caps,
                       .output = output,
                       .initial_options = *options,
                       .options = *options,
                       .setup = setup_at_start(options),
                       .searcher = searcher_create(0)};
    return searcher_reserve(engine->searcher, options->hash_mib, options->threads, error);
}

void engine_free(Engine *engine) {
    searcher_destroy(engine->searcher);
}

static void identify(Engine *engine) {
    output_line(&engine->output, "id name Chinese Checkers " CC_VERSION);
    output_line(&engine->output, "id author The Chinese Checkers authors");
    options_describe(&engine->initial_options, &engine->caps, &engine->output);
    output_line(&engine->output, "ccpok");
}

static void name_protocol(Engine *engine) {
    output_line(&engine->output, "protocol ccp 1");
}

static void clear_searcher(Engine *engine) {
    searcher_forget(engine->searcher);
}

static void list_moves(Engine *engine) {
    Position position;
    const bool has_move = setup_position_to_move(&engine->setup, engine->options.die, &position);
    char *line = search_list_moves(has_move ? &position : NULL);
    output_line(&engine->output, line);
    free(line);
}

static void bench(Engine *engine) {
    engine->request = (Request){.kind = REQUEST_BENCH};
    engine->search_requested = true;
}

static bool set_option(Engine *engine, Tokens *tokens, Error *error) {
    Options options = engine->options;
    bool new_game = false;
    if (!options_set(&options, tokens, &engine->caps, &new_game, error)) {
        return false;
    }
    const bool resized =
        options.hash_mib != engine->options.hash_mib || options.threads != engine->options.threads;
    if (resized && !searcher_reserve(engine->searcher, options.hash_mib, options.threads, error)) {
        return false;
    }
    engine->options = options;
    if (new_game) {
        engine->setup = setup_at_start(&options);
    }
    return true;
}

static bool set_position(Engine *engine, Tokens *tokens, Error *error) {
    return setup_read(&engine->setup, &engine->options, tokens, error);
}

static bool go(Engine *engine, Tokens *tokens, Error *error) {
    engine->search_requested =
        request_read_go(&engine->request, &engine->setup, &engine->options, tokens, error);
    return engine->search_requested;
}

static bool analyze(Engine *engine, Tokens *tokens, Error *error) {
    engine->search_requested =
        request_read_analyze(&engine->request, &engine->setup, &engine->options, tokens, error);
    return engine->search_requested;
}

static bool perft(Engine *engine, Tokens *tokens, Error *error) {
    int depth = 0;
    if (!token_to_int(tokens_next(tokens), "perft", 0, engine->caps.perft_depth, &depth, error) ||
        !tokens_expect_end(tokens, error)) {
        return false;
    }
    engine->request =
        (Request){.kind = REQUEST_PERFT, .position = engine->setup.position, .limits.depth = depth};
    engine->search_requested = true;
    return true;
}

typedef struct {
    const char *name;
    void (*run)(Engine *engine);                                // a command without arguments
    bool (*read)(Engine *engine, Tokens *tokens, Error *error); // or one with them
    bool uses_position;
} Command;

// The session answers a plain `isready`, `stop` or `quit`; only malformed ones get here.
static const Command COMMANDS[] = {
    {"ccp", .run = identify},
    {"protocol", .run = name_protocol},
    {"newgame", .run = clear_searcher},
    {"moves", .run = list_moves, .uses_position = true},
    {"bench", .run = bench},
    {"setoption", .read = set_option},
    {"position", .read = set_position, .uses_position = true},
    {"go", .read = go, .uses_position = true},
    {"analyze", .read = analyze, .uses_position = true},
    {"perft", .read = perft, .uses_position = true},
    {.name = "isready"},
    {.name = "stop"},
    {.name = "quit"},
};

static bool dispatch(Engine *engine, Tokens *tokens, Error *error) {
    const char *name = tokens_next(tokens);
    for (const Command *command = COMMANDS; command < COMMANDS + COUNT_OF(COMMANDS); command++) {
        if (!text_is(name, command->name)) {
            continue;
        }
        if (command->uses_position && !options_check(&engine->options, error)) {
            return false;
        }
        if (command->read) {
            return command->read(engine, tokens, error);
        }
        const bool well_formed = tokens_expect_end(tokens, error);
        if (well_formed && command->run) {
            command->run(engine);
        }
        return well_formed;
    }
    return error_set(error, "unknown command %s", token_quoted(name).text);
}

void engine_refuse(const Engine *engine, const char *cause) {
    char line[sizeof(Error) + sizeof "error "];
    text_format(line, sizeof line, "error %s", cause);
    output_line(&engine->output, line);
}

void engine_execute(Engine *engine, char *line) {
    Tokens tokens;
    tokens.rest = line;
    Error error;
    engine->search_requested = false;
    if (!dispatch(engine, &tokens, &error)) {
        engine_refuse(engine, error.text);
    }
}
