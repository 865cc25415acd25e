// Reading moves, and the reason given for each kind of refusal.
#include "support/testing.h"

#include "game/notation.h"
#include "words/refusals.h"

static void assert_refused(const Position *position, const char *move, const char *reason) {
    Path written;
    Path route;
    Refusal refusal;
    assert_false(notation_read_path(move, &written, &refusal) &&
                 path_check(position, &written, &route, &refusal));
    assert_contains(refusal_text(&refusal, true).text, reason);
}

TEST(a_move_reads_however_it_was_typed) {
    static const char *const FORMS[] = {"1-8-30", " 1 - 8 - 30\r\n", "1\u20138\u201430",
                                        "\u00A001-8\u221230\t"};
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        Path path;
        assert_true(notation_read_path(FORMS[i], &path, NULL));
        const PathText text = notation_write_path(&path);
        assert_string_equal(text.text, "1-8-30");
    }
}

TEST(standard_refusals_name_their_cause) {
    Game game;
    const Position start = referee_start((Rules){0}, 2, 0);
    game_init(&game, &start);
    test_play(&game, "8-17 115-104");
    static const char *const CASES[][2] = {
        {"", "like 8-17"},
        {"8", "like 8-17"},
        {"8-", "like 8-17"},
        {"8-17x", "like 8-17"},
        {"8-99999999999999999999", "no hole 9999"},
        {"60-61", "no marble in hole 60"},
        {"104-92", "another player's"},
        {"1-2", "already has a marble"},
        {"1-1", "where it began"},
        {"1-60", "No step or chain"},
        {"1-8-16", "cannot be mixed"},
        {"1-8-30-8", "same hole twice"},
        {"17-29-40", "one step only"},
        {"1-16-30", "no hop from 1 to 16"}, // although 1-30 is legal
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_refused(&game.now, CASES[i][0], CASES[i][1]);
    }
    game_free(&game);
}

TEST(a_switch_that_refuses_a_move_is_named) {
    const char *const holes = "0 1 2 3 4 5 6 7 14 111 | 50 51 52 53 54 55 56 57 58 120";
    Position position = test_position(rules_of_preset(PRESET_TRADITIONAL), holes, 0);
    assert_refused(&position, "111-102", "cannot leave its goal under Traditional rules");
    assert_refused(&position, "14-13", "side point under Traditional rules");
    assert_refused(&position, "14-120", "swap only when none");
    assert_refused(&position, "111-120", "outside your goal");
    position = test_position((Rules){.goal_lock = true}, holes, 0);
    assert_refused(&position, "111-102", "goal lock");
    position = referee_start((Rules){.dice = true}, 2, 0);
    assert_refused(&position, "8-40", "The die shows 2");
    assert_refused(&position, "8-17-29-40", "The die shows 2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_reads_however_it_was_typed),
        cmocka_unit_test(standard_refusals_name_their_cause),
        cmocka_unit_test(a_switch_that_refuses_a_move_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
