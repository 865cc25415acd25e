#include "support/testing.h"

#include "coach/merit.h"

static Merit merit_after(const char *holes, const char *moves) {
    const Position start =
        holes ? test_position((Rules){0}, holes, 0) : referee_start((Rules){0}, 2, 0);
    Game game;
    game_init(&game, &start);
    test_play(&game, moves);
    game_resign(&game, 0);
    const Merit merit = merit_of(&game, 0);
    game_free(&game);
    return merit;
}

static void assert_merit(Merit merit, MeritKind kind, int amount) {
    assert_int_equal(merit.kind, kind);
    assert_int_equal(merit.amount, amount);
}

TEST(the_best_thing_that_is_true_is_named) {
    assert_merit(merit_after(NULL, ""), MERIT_NONE, 0);
    assert_merit(merit_after(NULL, "8-17 115-104 1-30"), MERIT_PROGRESS, 5);
    assert_merit(merit_after("0 1 2 3 4 5 6 7 119 120 | 50 51 52 53 54 55 56 57 58 59", ""),
                 MERIT_MARBLES_HOME, 2);
    assert_merit(merit_after("16 105 10 11 12 13 19 20 21 22 | 0 1 2 3 4 5 29 51 69 91", "16-104"),
                 MERIT_LONG_CHAIN, 4);
    assert_merit(
        merit_after("102 112 113 114 115 116 117 118 119 120 | 50 51 52 53 54 55 56 57 58 59", ""),
        MERIT_CLOSE_FINISH, 1);
    assert_merit(merit_after(NULL, "3-14 111-102 14-27 102-111 27-39 111-102 39-50 102-111 50-60 "
                                   "111-102 60-70 102-111 70-80 111-102 80-91 102-111 9-18"),
                 MERIT_LED, 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_best_thing_that_is_true_is_named)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
