// The rules against cases from a separate, literal implementation.
#include "support/testing.h"

#include "base/text.h"
#include "game/movegen.h"
#include "game/notation.h"

#include <cjson/cJSON.h>
#include <stdio.h>
#include <stdlib.h>

static const cJSON *at(const cJSON *object, const char *key) {
    const cJSON *item = cJSON_GetObjectItem(object, key);
    assert_non_null(item);
    return item;
}

static int number_at(const cJSON *object, const char *key, int usual) {
    const cJSON *item = cJSON_GetObjectItem(object, key);
    return item ? item->valueint : usual;
}

static Rules rules_of(const cJSON *object) {
    Rules rules = {0};
    for (Switch which = 0; which < SWITCH_COUNT; which++) {
        const SwitchInfo *info = &SWITCHES[which];
        const cJSON *item = cJSON_GetObjectItem(at(object, "rules"), info->key);
        rules_set(&rules, which,
                  cJSON_IsString(item)
                      ? text_find(item->valuestring, info->words, info->value_count)
                      : cJSON_IsTrue(item));
    }
    assert_true(army_of_size(number_at(at(object, "rules"), "marbles", 10), &rules.army));
    rules.teams = number_at(at(object, "rules"), "teams", 0);
    Player player = 0;
    const cJSON *seat = NULL;
    cJSON_ArrayForEach (seat, at(object, "players")) {
        rules.head_starts[player++] = number_at(seat, "head_start", 0);
    }
    return rules;
}

static int check_each_line(const char *path, void (*check)(const cJSON *)) {
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    char *line = NULL;
    size_t size = 0;
    int count = 0;
    for (; getline(&line, &size, file) > 0; count++) {
        cJSON *vector = cJSON_Parse(line);
        check(vector);
        cJSON_Delete(vector);
    }
    free(line);
    fclose(file);
    return count;
}

static void check_moves(const cJSON *vector) {
    Position position = {.layout = army_layout(rules_of(vector).army),
                         .rules = rules_of(vector),
                         .players = at(vector, "players")->valueint,
                         .mover = at(vector, "player")->valueint,
                         .dice = {at(vector, "die")->valueint}};
    Cells cells;
    assert_true(notation_read_cells(at(vector, "cells")->valuestring, &cells, NULL));
    for (Hole hole = 0; hole < HOLE_COUNT; hole++) {
        if (cells.owner[hole] != NO_PLAYER) {
            position_put(&position, cells.owner[hole], hole);
        }
    }
    MoveList list;
    movegen_list(&position, &list);
    assert_int_equal(list.count, cJSON_GetArraySize(at(vector, "moves")));
    const cJSON *move = NULL;
    cJSON_ArrayForEach (move, at(vector, "moves")) {
        Path ends;
        assert_true(notation_read_path(move->valuestring, &ends, NULL));
        int listed = 0;
        for (int i = 0; i < list.count; i++) {
            listed += move_equal(list.moves[i], path_move(&ends));
        }
        assert_int_equal(listed, 1);
        const Path shortest = path_shortest(&position, path_move(&ends));
        Path route;
        assert_true(path_check(&position, &shortest, &route, NULL));
    }
}

static void check_result(const Position *position, const cJSON *result) {
    const CellsText cells = notation_write_cells(position);
    assert_string_equal(cells.text, at(result, "cells")->valuestring);
    assert_int_equal(position_is_over(position), cJSON_IsTrue(at(result, "over")));
    const cJSON *mover = at(result, "player");
    assert_int_equal(position->mover, cJSON_IsNull(mover) ? NO_PLAYER : mover->valueint);
    for (Player player = 0; player < position->players; player++) {
        assert_int_equal(position->places[player],
                         cJSON_GetArrayItem(at(result, "places"), player)->valueint);
    }
    if (position->rules.dice && !position_is_over(position)) {
        const cJSON *dice = at(result, "dice");
        assert_int_equal(cJSON_GetArraySize(dice), DICE_PER_TURN - position->die_index);
        assert_int_equal(position_die(position), dice->child->valueint);
    }
}

static void check_game(const cJSON *vector) {
    const cJSON *record = at(vector, "record");
    const Rules rules = rules_of(record);
    uint64_t seed = 0;
    assert_true(!rules.dice || text_to_u64(at(record, "seed")->valuestring, &seed));
    const Position start = referee_start(rules, cJSON_GetArraySize(at(record, "players")), seed);
    Game game;
    game_init(&game, &start);
    const cJSON *move = NULL;
    cJSON_ArrayForEach (move, at(record, "moves")) {
        test_play(&game, move->valuestring);
    }
    check_result(&game.now, at(vector, "result"));
    game_free(&game);
}

TEST(every_position_has_exactly_its_moves) {
    assert_int_equal(check_each_line(TEST_DATA "/vectors/moves.jsonl", check_moves), 537);
    assert_int_equal(check_each_line(TEST_DATA "/vectors/table-moves.jsonl", check_moves), 126);
}

TEST(every_game_replays_to_its_result) {
    assert_int_equal(check_each_line(TEST_DATA "/vectors/games.jsonl", check_game), 120);
    assert_int_equal(check_each_line(TEST_DATA "/vectors/table-games.jsonl", check_game), 99);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_position_has_exactly_its_moves),
        cmocka_unit_test(every_game_replays_to_its_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
