#include "ai/positions.h"

#include "ai/root_filter.h"

static bool permits(const Position *position, Move move) {
    assert_true(movegen_is_legal(position, move));
    MoveList list;
    root_filter_moves(position, &list);
    return movegen_find(&list, move) >= 0;
}

TEST(a_late_marble_is_not_walled_in_when_blocking_is_allowed) {
    // Player 1's marble on 120 has one way out left: over 118 to 115, and on over 111.
    const char *holes = "118 119 117 116 111 112 113 114 103 60 | 120 0 1 2 3 4 5 6 7 8";
    const Position allowed = test_position((Rules){.blocking = BLOCKING_ALLOWED}, holes, 0);
    assert_false(permits(&allowed, (Move){111, 115}));
    assert_true(permits(&allowed, (Move){60, 70}));
    const Position filled = test_position((Rules){0}, holes, 0);
    assert_true(permits(&filled, (Move){111, 115}));
}

TEST(after_idle_rounds_only_the_way_to_progress_is_permitted) {
    // The last marble is at the wrong end of the goal's mouth for the hole on 114.
    Position position = test_position(
        (Rules){0}, "102 111 112 113 115 116 117 118 119 120 | 30 31 32 33 34 35 36 37 38 39", 0);
    assert_true(permits(&position, (Move){102, 90}));
    position.idle_moves = 10;
    assert_false(permits(&position, (Move){102, 90}));
    assert_true(permits(&position, (Move){112, 114}));
}

TEST(a_marble_in_the_goal_makes_room_for_one_that_cannot_reach_the_last_hole) {
    // The rival stands on both ways in to 114.
    Position position = test_position(
        (Rules){0}, "103 111 112 113 115 116 117 118 119 120 | 105 106 32 33 34 35 36 37 38 39", 0);
    position.idle_moves = 10;
    assert_true(permits(&position, (Move){112, 114}));
    assert_false(permits(&position, (Move){103, 102}));
}

// Plays player 1, who never moves the marbles on `parked`, and never leaves home if `stays_home`.
static Move spoiler_move(const Position *position, HoleSet parked, bool stays_home,
                         Random *random) {
    MoveList list;
    movegen_list(position, &list);
    int costs[MAX_MOVES];
    for (int i = 0; i < list.count; i++) {
        const Move move = list.moves[i];
        const int gain = position_gain(position, 1, move);
        costs[i] = holeset_has(parked, move.from) ? 100 : stays_home ? gain : -gain;
    }
    moves_keep_cheapest(&list, costs);
    return list.moves[random_below(random, list.count)];
}

static void assert_beats_spoiler(bool stays_home) {
    HoleSet seal = {{0}};
    for (const Hole *hole = (const Hole[]){115, 117, 118, 119, NO_HOLE};
         *hole != NO_HOLE && !stays_home; hole++) {
        holeset_add(&seal, *hole);
    }
    Searcher *searcher = searcher_create(1);
    for (int game = 0; game < test_size(12, 384); game++) {
        Random random = {game};
        const Rules rules = rules_variant(game * 13 % RULES_VARIANT_COUNT);
        const Level level = (Level)((game + game / RULES_VARIANT_COUNT) % LEVEL_COUNT);
        Position position = referee_start(rules, 2, game);
        while (!position_is_over(&position)) {
            const Move move = position.mover == 0
                                  ? ai_choose_move(searcher, &position, level_strength(level), game,
                                                   &(SearchLimits){.nodes = test_size(3000, 50000)})
                                  : spoiler_move(&position, seal, stays_home, &random);
            referee_play(&position, move, NULL);
        }
        assert_int_equal(position.places[0], 1);
        assert_int_equal(position.places[1], 2);
    }
    searcher_destroy(searcher);
}

TEST(every_level_beats_a_player_who_stays_home) {
    assert_beats_spoiler(true);
}

TEST(every_level_beats_a_player_who_seals_the_tip) {
    assert_beats_spoiler(false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_late_marble_is_not_walled_in_when_blocking_is_allowed),
        cmocka_unit_test(after_idle_rounds_only_the_way_to_progress_is_permitted),
        cmocka_unit_test(a_marble_in_the_goal_makes_room_for_one_that_cannot_reach_the_last_hole),
        cmocka_unit_test(every_level_beats_a_player_who_stays_home),
        cmocka_unit_test(every_level_beats_a_player_who_seals_the_tip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
