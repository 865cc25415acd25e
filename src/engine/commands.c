#include "engine/commands.h"

#include "base/text.h"
#include "engine/search.h"

#include <inttypes.h>
#include <stdlib.h>

void engine_init(Engine *engine, Ceilings ceilings, Output output) {
    *engine = (Engine){.ceilings = ceilings, .output = output};
    engine->options = options_default(&ceilings);
    engine->setup = setup_at_start(&engine->options);
    engine->searcher = searcher_create(engine->options.hash_mib);
}

void engine_free(Engine *engine) {
    searcher_destroy(engine->searcher);
}

static void introduce(Engine *engine) {
    output_line(&engine->output, "id name Chinese Checkers " CC_VERSION);
    options_describe(&engine->ceilings, &engine->output);
    output_line(&engine->output, "ccpok");
}

static void forget(Engine *engine) {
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
    uint64_t nodes = 0;
    int64_t microseconds = 0;
    ai_bench(&nodes, &microseconds);
    char line[80];
    text_format(line, sizeof line, "bench nodes %" PRIu64 " nps %" PRIu64, nodes,
                search_nodes_per_second(nodes, microseconds));
    output_line(&engine->output, line);
}

static bool set_option(Engine *engine, Words *words, Error *error) {
    const int old_hash_mib = engine->options.hash_mib;
    bool new_game = false;
    if (!options_set(&engine->options, words, &engine->ceilings, &new_game, error)) {
        return false;
    }
    if (new_game) {
        engine->setup = setup_at_start(&engine->options);
    }
    if (engine->options.hash_mib != old_hash_mib) {
        searcher_destroy(engine->searcher);
        engine->searcher = searcher_create(engine->options.hash_mib);
    }
    return true;
}

static bool set_position(Engine *engine, Words *words, Error *error) {
    return setup_read(&engine->setup, &engine->options, words, error);
}

static bool go(Engine *engine, Words *words, Error *error) {
    engine->search_requested =
        request_read_go(&engine->request, &engine->setup, &engine->options, words, error);
    return engine->search_requested;
}

static bool analyze(Engine *engine, Words *words, Error *error) {
    engine->search_requested =
        request_read_analyze(&engine->request, &engine->setup, &engine->options, words, error);
    return engine->search_requested;
}

static bool perft(Engine *engine, Words *words, Error *error) {
    int depth = 0;
    if (!word_to_int(words_next(words), "perft", 0, engine->ceilings.perft_depth, &depth, error) ||
        !words_expect_end(words, error)) {
        return false;
    }
    engine->request =
        (Request){.kind = REQUEST_PERFT, .position = engine->setup.position, .limits.depth = depth};
    engine->search_requested = true;
    return true;
}

typedef struct {
    const char *name;
    void (*run)(Engine *engine);                              // a command without arguments
    bool (*read)(Engine *engine, Words *words, Error *error); // or one with them
} Command;

// The session answers a plain `isready`, `stop` or `quit`; only malformed ones get here.
static const Command COMMANDS[] = {
    {"ccp", .run = introduce},
    {"newgame", .run = forget},
    {"moves", .run = list_moves},
    {"bench", .run = bench},
    {"setoption", .read = set_option},
    {"position", .read = set_position},
    {"go", .read = go},
    {"analyze", .read = analyze},
    {"perft", .read = perft},
    {.name = "isready"},
    {.name = "stop"},
    {.name = "quit"},
};

static bool dispatch(Engine *engine, Words *words, Error *error) {
    const char *name = words_next(words);
    for (const Command *command = COMMANDS; command < COMMANDS + COUNT_OF(COMMANDS); command++) {
        if (!text_is(name, command->name)) {
            continue;
        }
        if (command->read) {
            return command->read(engine, words, error);
        }
        const bool well_formed = words_expect_end(words, error);
        if (well_formed && command->run) {
            command->run(engine);
        }
        return well_formed;
    }
    return error_set(error, "unknown command %s", word_quoted(name).text);
}

void engine_refuse(const Engine *engine, const char *cause) {
    char line[sizeof(Error) + sizeof "error "];
    text_format(line, sizeof line, "error %s", cause);
    output_line(&engine->output, line);
}

void engine_execute(Engine *engine, char *line) {
    Words words;
    words.rest = line;
    Error error;
    engine->search_requested = false;
    if (!dispatch(engine, &words, &error)) {
        engine_refuse(engine, error.text);
    }
}
