#include "support/testing.h"
#include "words/refusals.h"

static void assert_measures(Army kind, int holes, int army, int distance) {
    const Layout *layout = army_layout(kind);
    assert_int_equal(holeset_count(layout->holes), holes);
    assert_int_equal(layout->army, army);
    assert_int_equal(layout->start_distance, distance);
    const Position start = referee_start((Rules){.army = kind}, layout->most_players, 0);
    for (Player player = 0; player < start.players; player++) {
        assert_int_equal(holeset_count(start.marbles[player]), army);
        assert_int_equal(start.distance[player], distance);
    }
}

TEST(a_layout_is_measured_from_its_shape) {
    assert_measures(ARMY_TEN, 121, 10, 120);
    assert_measures(ARMY_SIX, 73, 6, 56);
    assert_measures(ARMY_FIFTEEN, 121, 15, 160);
    static const Hole SMALL_TIPS[POINT_COUNT] = {4, 33, 96, 116, 87, 24};
    for (int point = 0; point < POINT_COUNT; point++) {
        assert_int_equal(QUICK_LAYOUT.steps_to_tip[point][SMALL_TIPS[point]], 0);
        assert_int_equal(holeset_count(FIFTEEN_LAYOUT.points[point]), point % 3 ? 10 : 15);
    }
}

TEST(one_marble_fills_a_goal_only_in_the_plain_game) {
    assert_int_equal(layout_own_marbles_needed(&STANDARD_LAYOUT, (Rules){0}, 2), 1);
    assert_int_equal(layout_own_marbles_needed(&STANDARD_LAYOUT, (Rules){0}, 3), 6);
    assert_int_equal(layout_own_marbles_needed(&STANDARD_LAYOUT, (Rules){.head_starts = {0, 1}}, 2),
                     6);
    assert_int_equal(layout_own_marbles_needed(&QUICK_LAYOUT, (Rules){0}, 2), 4);
    assert_int_equal(layout_own_marbles_needed(&FIFTEEN_LAYOUT, (Rules){0}, 2), 8);
}

TEST(a_start_must_fit_its_layout) {
    for (int players = 0; players <= MAX_PLAYERS + 1; players++) {
        assert_int_equal(rules_seat((Rules){.army = ARMY_SIX}, players, NULL),
                         players >= 1 && players <= 6);
        assert_int_equal(rules_seat((Rules){.army = ARMY_FIFTEEN}, players, NULL), players == 2);
        assert_int_equal(rules_seat((Rules){.teams = 2}, players, NULL),
                         players == 4 || players == 6);
        assert_int_equal(rules_seat((Rules){.teams = 3}, players, NULL), players == 6);
    }
    Position position;
    Refusal refusal;
    Cells cells = cells_at_start(&QUICK_LAYOUT, 2);
    assert_false(referee_start_from(&position, (Rules){0}, 2, 0, &cells, 0, &refusal));
    assert_string_equal(refusal_text(&refusal, true).text, "player 0 has 6 marbles, not 10");
    cells.owner[4] = NO_PLAYER;
    cells.owner[0] = 0;
    assert_false(
        referee_start_from(&position, (Rules){.army = ARMY_SIX}, 2, 0, &cells, 0, &refusal));
    assert_string_equal(refusal_text(&refusal, true).text,
                        "hole 0 holds a marble, but is not on this board");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_layout_is_measured_from_its_shape),
        cmocka_unit_test(one_marble_fills_a_goal_only_in_the_plain_game),
        cmocka_unit_test(a_start_must_fit_its_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
