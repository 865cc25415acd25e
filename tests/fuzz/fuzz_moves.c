// Typed moves. Three bytes choose the rules, the table and a position; each line after is a move.
#include "base/memory.h"
#include "base/random.h"
#include "fuzz.h"
#include "game/movegen.h"
#include "game/notation.h"
#include "game/referee.h"
#include "words/refusals.h"

enum { SETUP_BYTES = 3 };

// The start, stirred more or less by exchanging the contents of holes.
static Position choose_position(const uint8_t setup[SETUP_BYTES]) {
    Rules rules = rules_variant(setup[0] % RULES_VARIANT_COUNT);
    rules.army = (Army)(setup[1] / MAX_PLAYERS % ARMY_COUNT);
    const Layout *layout = army_layout(rules.army);
    const int players = 1 + setup[1] % layout->most_players;
    Cells cells = cells_at_start(layout, players);
    Random random = {setup[2]};
    for (int i = 0; i < setup[2] % 64 * 4; i++) {
        const Hole a = (Hole)random_below(&random, HOLE_COUNT);
        const Hole b = (Hole)random_below(&random, HOLE_COUNT);
        if (holeset_has(layout->holes, a) && holeset_has(layout->holes, b)) {
            const int8_t owner = cells.owner[a];
            cells.owner[a] = cells.owner[b];
            cells.owner[b] = owner;
        }
    }
    Position position;
    REQUIRE(referee_start_from(&position, rules, players, setup[2], &cells, 0, NULL));
    return position;
}

static void type_move(Position *position, const char *text) {
    Refusal refusal;
    Path written;
    Path route;
    if (!notation_read_path(text, &written, &refusal)) {
        REQUIRE(refusal_text(&refusal, true).text[0] != '\0');
        return;
    }
    const bool legal = movegen_is_legal(position, path_move(&written));
    if (!path_check(position, &written, &route, &refusal)) {
        // A whole path can be wrong though its ends are right.
        REQUIRE(refusal_text(&refusal, true).text[0] != '\0' && (!legal || written.length > 2));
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
