// Every case of the vectors, through the real program.
#include "base/text.h"
#include "game/notation.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <cjson/cJSON.h>
#include <stdlib.h>
#include <string.h>

static int for_each_case(const char *path, void (*check)(const cJSON *, void *), void *context) {
    char *text = test_read_file(path);
    int count = 0;
    char *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        cJSON *vector = cJSON_Parse(line);
        check(vector, context);
        cJSON_Delete(vector);
        count++;
    }
    free(text);
    return count;
}

static void check_replay(const cJSON *vector, void *context __attribute__((unused))) {
    char *record = cJSON_Print(cJSON_GetObjectItem(vector, "record"));
    Outcome outcome = program_run(
        &(Launch){.arguments = STRINGS(ENGINE_PROGRAM, "replay", "/dev/stdin"), .input = record});
    cJSON *printed = cJSON_Parse(outcome.output);
    if (outcome.status != 0 ||
        !cJSON_Compare(printed, cJSON_GetObjectItem(vector, "result"), true)) {
        fail_msg("%s: %s%s", cJSON_GetObjectItem(vector, "name")->valuestring, outcome.output,
                 outcome.errors);
    }
    cJSON_Delete(printed);
    outcome_free(&outcome);
    free(record);
}

TEST(every_game_replays_to_its_result) {
    assert_int_equal(for_each_case(TEST_DATA "/vectors/games.jsonl", check_replay, NULL), 120);
    assert_int_equal(for_each_case(TEST_DATA "/vectors/table-games.jsonl", check_replay, NULL), 99);
}

static void send_value(const Program *engine, const char *before, const cJSON *object,
                       const char *key) {
    const cJSON *value = cJSON_GetObjectItem(object, key);
    if (cJSON_IsNumber(value)) {
        fprintf(engine->input, "%s %d", before, value->valueint);
    } else if (cJSON_IsBool(value)) {
        fprintf(engine->input, "%s %s", before, cJSON_IsTrue(value) ? "true" : "false");
    } else {
        fprintf(engine->input, "%s %s", before, value->valuestring);
    }
}

static void check_moves(const cJSON *vector, void *engine) {
    const cJSON *rules = cJSON_GetObjectItem(vector, "rules");
    const cJSON *marbles = cJSON_GetObjectItem(rules, "marbles");
    fprintf(((Program *)engine)->input, "setoption name Marbles value %d\n",
            marbles ? marbles->valueint : 10);
    send_value(engine, "setoption name Players value", vector, "players");
    send_value(engine, "\nsetoption name Blocking value", rules, "blocking");
    send_value(engine, "\nsetoption name GoalLock value", rules, "goal_lock");
    send_value(engine, "\nsetoption name SidePoints value", rules, "side_points");
    send_value(engine, "\nsetoption name LongHops value", rules, "long_hops");
    send_value(engine, "\nposition cells", vector, "cells");
    send_value(engine, " player", vector, "player");
    send_value(engine, " ply 0\nsetoption name Die value", vector, "die");
    program_send(engine, "\nmoves");
    char line[1 << 16];
    program_await(engine, "", line, sizeof line);

    int balance[HOLE_COUNT][HOLE_COUNT] = {{0}};
    Path path;
    char *rest = NULL;
    assert_string_equal(strtok_r(line, " ", &rest), "moves");
    for (const char *word; (word = strtok_r(NULL, " ", &rest));) {
        assert_true(notation_read_path(word, &path, NULL));
        balance[path.holes[0]][path_end(&path)]++;
    }
    const cJSON *move = NULL;
    cJSON_ArrayForEach (move, cJSON_GetObjectItem(vector, "moves")) {
        assert_true(notation_read_path(move->valuestring, &path, NULL));
        balance[path.holes[0]][path_end(&path)]--;
    }
    static const int EVEN[HOLE_COUNT][HOLE_COUNT];
    assert_memory_equal(balance, EVEN, sizeof balance);
}

TEST(every_position_lists_each_of_its_moves_once) {
    Program engine = program_start(&(Launch){.arguments = STRINGS(ENGINE_PROGRAM)});
    assert_int_equal(for_each_case(TEST_DATA "/vectors/moves.jsonl", check_moves, &engine), 537);
    assert_int_equal(for_each_case(TEST_DATA "/vectors/table-moves.jsonl", check_moves, &engine),
                     126);
    Outcome outcome = program_finish(&engine);
    assert_int_equal(outcome.status, 0);
    outcome_free(&outcome);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_replays_to_its_result),
        cmocka_unit_test(every_position_lists_each_of_its_moves_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
