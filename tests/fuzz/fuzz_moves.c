// Typed moves. Three bytes choose the rules, the table and a position; each line after is a move.
#include "base/memory.h"
#include "base/random.h"
#include "fuzz.h"
#include "game/movegen.h"
#include "game/notation.h"
#include "game/referee.h"

enum { SETUP_BYTES = 3 };

static Position choose_position(const uint8_t setup[SETUP_BYTES]) {
    static const int TABLES[] = {1, 2, 3, 4, 6};
    Position position = referee_start(rules_variant(setup[0] % RULES_VARIANT_COUNT),
                                      TABLES[setup[1] % COUNT_OF(TABLES)], setup[2]);
    Random random = {setup[2]};
    for (int i = 0; i < setup[2] % 64 && !position_is_over(&position); i++) {
        MoveList list;
        movegen_list(&position, &list);
        referee_play(&position, list.moves[random_below(&random, list.count)], NULL);
    }
    return position;
}

static void type_move(Position *position, const char *text) {
    Error error = {""};
    Path written;
    Path route;
    if (!notation_read_path(text, &written, &error)) {
        REQUIRE(error.text[0] != '\0');
        return;
    }
    const bool legal = movegen_is_legal(position, path_move(&written));
    if (!path_check(position, &written, &route, &error)) {
        // A whole path can be wrong though its ends are right.
        REQUIRE(error.text[0] != '\0' && (!legal || written.length > 2));
        return;
    }
    REQUIRE(legal && move_equal(path_move(&route), path_move(&written)));
    const PathText again = notation_write_path(&route);
    REQUIRE(notation_read_path(again.text, &written, NULL));
    REQUIRE(path_check(position, &written, &route, NULL));
    referee_play(position, path_move(&route), NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < SETUP_BYTES) {
        return 0;
    }
    Position position = choose_position(data);
    char *text = memory_zeroed(size, 1);
    memcpy(text, data + SETUP_BYTES, size - SETUP_BYTES);
    char *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        type_move(&position, line);
    }
    free(text);
    return 0;
}
