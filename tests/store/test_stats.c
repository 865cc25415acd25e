#include "base/text.h"
#include "store/stats.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

// Won, won with Undo, won with a Hint, Lost, Drawn, Abandoned.
static StatsEntry duel(int id, char result, int moves) {
    StatsEntry entry = {
        .players = 2,
        .occupants = {COMPUTER(LEVEL_HARD), PERSON},
        .place = result == 'L' ? 2 : result != 'A',
        .shared = result == 'D',
        .moves = moves,
        .used_undo = result == 'U',
        .used_hint = result == 'H',
    };
    text_format(entry.id, sizeof entry.id, "game-%d", id);
    return entry;
}

static bool add(Stats *stats, StatsEntry entry) {
    return stats_add(stats, &entry);
}

// Each game is a move shorter than the last.
static DuelTotals totals_of(const char *results) {
    Stats stats = {0};
    for (int i = 0; results[i]; i++) {
        assert_true(add(&stats, duel(i, results[i], 60 - i)));
    }
    const DuelTotals totals = stats_duels(&stats, ARMY_TEN, LEVEL_HARD, STATS_ALL_RULES);
    assert_int_equal(stats_duels(&stats, ARMY_TEN, LEVEL_EASY, STATS_ALL_RULES).games, 0);
    stats_free(&stats);
    return totals;
}

TEST(totals_follow_from_the_entries) {
    const DuelTotals totals = totals_of("WWWLLDAAAAWWUH");
    assert_int_equal(totals.games, 14);
    assert_int_equal(totals.won_unaided, 5);
    assert_int_equal(totals.won_aided, 2);
    assert_int_equal(totals.lost, 2);
    assert_int_equal(totals.drawn, 1);
    assert_int_equal(totals.abandoned, 4);
    assert_int_equal(totals.best_streak, 3);
    assert_int_equal(totals.fewest_moves, 49);
    assert_int_equal(totals_of("UL").fewest_moves, 0);
}

TEST(anything_but_an_unaided_win_ends_a_streak) {
    const char *const runs[] = {"WWLW", "WWDW", "WWAW", "WWUW", "WWHW"};
    for (int i = 0; i < COUNT_OF(runs); i++) {
        assert_int_equal(totals_of(runs[i]).streak, 1);
        assert_int_equal(totals_of(runs[i]).best_streak, 2);
    }
}

TEST(a_game_counts_once_with_its_first_result) {
    Stats stats = {0};
    assert_true(add(&stats, duel(1, 'A', 5)));
    assert_false(add(&stats, duel(1, 'A', 5)));
    assert_true(add(&stats, duel(1, 'A', 9))); // taken up, and given up again
    assert_true(add(&stats, duel(2, 'W', 40)));
    assert_true(add(&stats, duel(1, 'L', 44)));
    assert_false(add(&stats, duel(1, 'W', 45)));
    assert_false(add(&stats, duel(1, 'A', 45)));
    assert_int_equal(stats.count, 2);
    assert_string_equal(stats.entries[0].id, "game-1");
    assert_int_equal(stats.entries[0].place, 2);
    stats_free(&stats);
}

TEST(a_file_with_repeated_ids_reads_as_if_they_were_added_in_turn) {
    Random random = {1};
    StatsEntry entries[200];
    Stats added = {0};
    for (int i = 0; i < COUNT_OF(entries); i++) {
        entries[i] = duel(random_below(&random, 60), "WLAA"[random_below(&random, 4)], i);
        stats_add(&added, &entries[i]);
    }
    char *text = stats_print(&(Stats){entries, COUNT_OF(entries), 0});
    Stats read;
    assert_true(stats_parse(text, strlen(text), &read, NULL));
    assert_int_equal(read.count, added.count);
    for (int i = 0; i < read.count; i++) {
        assert_int_equal(read.entries[i].moves, added.entries[i].moves);
    }
    free(text);
    stats_free(&read);
    stats_free(&added);
}

TEST(presets_and_tables_are_told_apart) {
    Stats stats = {0};
    StatsEntry entries[] = {duel(0, 'W', 1), duel(1, 'W', 1), duel(2, 'W', 1), duel(3, 'L', 1),
                            duel(4, 'A', 1)};
    entries[1].rules = rules_of_preset(PRESET_TRADITIONAL);
    entries[2].rules.dice = true;
    entries[3].players = entries[4].players = 3;
    entries[3].occupants[2] = entries[4].occupants[2] = COMPUTER(LEVEL_EASY);
    for (int i = 0; i < COUNT_OF(entries); i++) {
        stats_add(&stats, &entries[i]);
    }
    assert_int_equal(stats_duels(&stats, ARMY_TEN, LEVEL_HARD, STATS_ALL_RULES).games, 3);
    assert_int_equal(stats_duels(&stats, ARMY_TEN, LEVEL_HARD, STATS_STANDARD).games, 1);
    assert_int_equal(stats_duels(&stats, ARMY_TEN, LEVEL_HARD, STATS_TRADITIONAL).games, 1);
    const PlaceTotals three = stats_places(&stats, (TableKind){.players = 3}, LEVEL_HARD);
    const PlaceTotals expected = {.games = 2, .places = {0, 1}, .abandoned = 1};
    assert_memory_equal(&three, &expected, sizeof three);
    assert_int_equal(stats_places(&stats, (TableKind){.players = 3}, LEVEL_EASY).games, 0);
    stats_free(&stats);
}

TEST(only_one_person_against_computers_makes_an_entry) {
    Table table = table_default();
    table.seats[0].occupant = COMPUTER(LEVEL_MEDIUM);
    table.seats[1].occupant = PERSON;
    Record record;
    record_init(&record, &table, 0);
    StatsEntry entry;
    test_play(&record.game, "8-17");
    assert_false(stats_entry_of(&record, 5, &entry));

    test_play(&record.game, "115-104 7-16");
    assert_true(stats_entry_of(&record, 5, &entry));
    assert_int_equal(entry.place, 0);
    assert_int_equal(entry.moves, 1);
    game_seek(&record.game, 1);
    assert_true(stats_entry_of(&record, 5, &entry));

    game_resign(&record.game, 1);
    assert_true(stats_entry_of(&record, 5, &entry));
    assert_int_equal(entry.place, 2);
    assert_true(entry.resigned && !entry.shared);

    record.seats[0].occupant = PERSON;
    assert_false(stats_entry_of(&record, 5, &entry));
    record_free(&record);
}

TEST(a_stall_at_equal_distances_is_a_draw) {
    const Table table = table_default();
    Record record;
    record_init(&record, &table, 0);
    test_play(&record.game, "8-17 112-103");
    while (!position_is_over(&record.game.now)) {
        test_play(&record.game, "17-18 103-102 18-17 102-103");
    }
    StatsEntry entry;
    assert_true(stats_entry_of(&record, 5, &entry));
    assert_true(entry.place == 1 && entry.shared);
    record_free(&record);
}

TEST(an_entry_has_the_lead_and_how_far_the_race_had_come) {
    const Table table = table_default();
    Record record;
    record_init(&record, &table, 0);
    test_play(&record.game, "8-17 112-103 1-8-30 103-102");
    StatsEntry entry;
    assert_true(stats_entry_of(&record, 5, &entry));
    assert_int_equal(entry.lead, 5 - 1);
    assert_int_equal(entry.progress, 100 * 5 / 120);

    for (Random random = {1}; !position_is_over(&record.game.now);) {
        const Path path = path_of_ends(test_eager_move(&record.game.now, &random));
        assert_true(game_play(&record.game, &path, NULL));
    }
    assert_true(stats_entry_of(&record, 5, &entry));
    assert_int_equal(entry.lead, record.game.now.distance[1] - record.game.now.distance[0]);
    assert_int_equal(entry.progress, 100);
    record_free(&record);
}

TEST(a_strength_counts_under_the_highest_level_that_it_reaches) {
    assert_int_equal(strength_band(MIN_STRENGTH), LEVEL_EASY);
    for (Level level = LEVEL_MEDIUM; (int)level < LEVEL_COUNT; level++) {
        assert_int_equal(strength_band(level_strength(level)), level);
        assert_int_equal(strength_band(level_strength(level) - 1), level - 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(totals_follow_from_the_entries),
        cmocka_unit_test(anything_but_an_unaided_win_ends_a_streak),
        cmocka_unit_test(a_game_counts_once_with_its_first_result),
        cmocka_unit_test(a_file_with_repeated_ids_reads_as_if_they_were_added_in_turn),
        cmocka_unit_test(presets_and_tables_are_told_apart),
        cmocka_unit_test(only_one_person_against_computers_makes_an_entry),
        cmocka_unit_test(a_stall_at_equal_distances_is_a_draw),
        cmocka_unit_test(an_entry_has_the_lead_and_how_far_the_race_had_come),
        cmocka_unit_test(a_strength_counts_under_the_highest_level_that_it_reaches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
