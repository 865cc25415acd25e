// A record that is saved and loaded is the same record.
#include "base/text.h"
#include "game/notation.h"
#include "store/record.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

static void assert_same_record(const Record *a, const Record *b) {
    assert_same_position(&a->game.start, &b->game.start);
    assert_same_position(&a->game.now, &b->game.now);
    assert_int_equal(a->game.start.seed, b->game.start.seed);
    assert_int_equal(a->game.count, b->game.count);
    assert_int_equal(a->game.total, b->game.total);
    assert_int_equal(a->game.resigned, b->game.resigned);
    for (int i = 0; i < a->game.total; i++) {
        const Path *path = &a->game.plies[i].path;
        assert_int_equal(path->length, b->game.plies[i].path.length);
        assert_memory_equal(path->holes, b->game.plies[i].path.holes, path->length);
    }
    for (Player player = 0; player < a->game.start.players; player++) {
        assert_true(occupant_equal(a->seats[player].occupant, b->seats[player].occupant));
        assert_int_equal(a->seats[player].colour, b->seats[player].colour);
        assert_string_equal(a->seats[player].name, b->seats[player].name);
    }
    assert_string_equal(a->id, b->id);
    assert_int_equal(a->started_ms, b->started_ms);
    assert_int_equal(a->used_undo, b->used_undo);
    assert_int_equal(a->used_hint, b->used_hint);
    assert_int_equal(a->stats_closed, b->stats_closed);
    assert_int_equal(a->archived, b->archived);
}

// Play goes on with the loaded record.
static void save_and_load(Record *record) {
    char *text = record_print(record);
    Record loaded;
    Error error;
    if (!record_parse(text, strlen(text), &loaded, &error)) {
        fail_msg("%s\n%s", error.text, text);
    }
    assert_same_record(record, &loaded);
    free(text);
    record_free(record);
    *record = loaded;
}

static Record random_record(Rules rules, int players, Random *random) {
    Table table = {.rules = rules, .players = players};
    const int first_colour = random_below(random, COLOUR_COUNT);
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        const int strength = random_below(random, MAX_STRENGTH + 1);
        table.seats[player].occupant =
            strength == 0 ? PERSON : (Occupant){SEAT_COMPUTER, strength, random_below(random, 2)};
        table.seats[player].colour = (Colour)((first_colour + player) % COLOUR_COUNT);
    }
    Record record;
    record_init(&record, &table, random_next(random));
    record_identify(&record, 1800000000000 + random_below(random, 1000), random_next(random));
    record.used_undo = random_below(random, 2);
    record.used_hint = random_below(random, 2);
    record.stats_closed = random_below(random, 2);
    record.archived = random_below(random, 2);
    return record;
}

static void play_some(Game *game, int moves, Random *random) {
    for (int i = 0; i < moves && !position_is_over(&game->now); i++) {
        const Path path =
            path_of_ends(random_below(random, 8) == 0 ? test_random_move(&game->now, random)
                                                      : test_eager_move(&game->now, random));
        assert_true(game_play(game, &path, NULL));
    }
}

static void play_with_interruptions(Record *record, Random *random) {
    Game *game = &record->game;
    for (int round = 0; round < 8 && !position_is_over(&game->now); round++) {
        play_some(game, 10 * game->start.players, random);
        const Position before = game->now;
        const int count = game->count;
        const int undone_to = random_below(random, count + 1);
        const Position earlier = game_position_at(game, undone_to);
        game_seek(game, undone_to);
        save_and_load(record);
        assert_same_position(&game->now, &earlier);
        game_seek(game, count);
        assert_same_position(&game->now, &before);
    }
    if (!position_is_over(&game->now) && game->start.players > 1) {
        game_resign(game, game->now.mover);
    }
    save_and_load(record);
}

TEST(undo_redo_save_and_load_give_back_the_same_state_under_all_rules) {
    Random random = {1};
    for (int round = 0; round < test_size(1, 20); round++) {
        for (int game = 0; game < 6 * RULES_VARIANT_COUNT; game++) {
            const Rules switches = rules_variant(game % RULES_VARIANT_COUNT);
            const Position start = game < RULES_VARIANT_COUNT ? referee_start(switches, 1, 0)
                                                              : test_table(game, switches, &random);
            Record record = random_record(start.rules, start.players, &random);
            play_with_interruptions(&record, &random);
            record_free(&record);
        }
    }
}

TEST(a_starting_position_is_kept) {
    Random random = {2};
    for (int rules = 0; rules < RULES_VARIANT_COUNT; rules++) {
        Record record = random_record(rules_variant(rules), 3, &random);
        play_some(&record.game, 20, &random);
        const Cells cells = position_cells(&record.game.now);
        Position start;
        assert_true(referee_start_from(&start, rules_variant(rules), 3, 77, &cells, 2, NULL));
        game_free(&record.game);
        game_init(&record.game, &start);
        play_with_interruptions(&record, &random);
        record_free(&record);
    }
}

TEST(a_name_stays_text) {
    char longest[NAME_BYTES] = "";
    memset(longest, 'x', sizeof longest - 1);
    const char *const names[] = {"%s%n%d", "\"a\" \\ / ../..", "小明 مريم 😀",
                                 " \t\n ", "\\u0000 [{ True",  longest};
    Random random = {3};
    Record record = random_record(rules_variant(0), MAX_PLAYERS, &random);
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        text_copy(record.seats[player].name, NAME_BYTES, names[player]);
    }
    save_and_load(&record);
    assert_string_equal(record.seats[2].name, names[2]);
    record_free(&record);
}

TEST(the_sole_person_is_found) {
    Table table = table_default();
    Record record;
    record_init(&record, &table, 0);
    record.seats[3].occupant = PERSON; // not at this table
    assert_int_equal(roster_sole_person(record_roster(&record)), 0);
    record.seats[1].occupant = PERSON;
    assert_int_equal(roster_sole_person(record_roster(&record)), NO_PLAYER);
    record.seats[0].occupant = COMPUTER(LEVEL_HARD);
    assert_int_equal(roster_sole_person(record_roster(&record)), 1);
    record_free(&record);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_redo_save_and_load_give_back_the_same_state_under_all_rules),
        cmocka_unit_test(a_starting_position_is_kept),
        cmocka_unit_test(a_name_stays_text),
        cmocka_unit_test(the_sole_person_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
