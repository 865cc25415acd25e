// Strength, by seeded matches under node budgets: the same games on every machine.
#include "ai/positions.h"

#include "base/text.h"
#include "lab/arguments.h"

// Worth about 20 ms in the whole suite.
static int expert_nodes(void) {
    return test_size(20000, 250000);
}

// The first player's share of first places, in percent, from games without a stall or a repeat.
static int score(char *first, char *second, char *players, char *rules, int games) {
    char expert[32];
    text_format(expert, sizeof expert, "expert,nodes=%d", expert_nodes());
    char *words[] = {
        text_is(first, "expert") ? expert : first, second, "--players", players, "--rules", rules};
    Tournament tournament;
    Standings standings;
    assert_true(arguments_for_match(COUNT_OF(words), words, &tournament, NULL));
    tournament.games = games;
    assert_true(tournament_run(&tournament, &standings, NULL));
    assert_int_equal(standings.stalls, 0);
    assert_int_equal(standings.repeats, 0);
    return 100 * standings.wins / standings.games;
}

static int score_over(int strength, int gap, char *players, char *rules, int games) {
    char names[2][8];
    text_format(names[0], sizeof names[0], "%d", strength);
    text_format(names[1], sizeof names[1], "%d", strength - gap);
    return score(names[0], names[1], players, rules, games);
}

// The sample can only show that the steps are right on average.
TEST(each_strength_beats_the_one_below_in_55_to_78_percent) {
    const int games = test_size(16, 1000);
    int total = 0;
    for (int strength = 2; strength < MAX_STRENGTH; strength++) {
        const int percent = score_over(strength, 1, "2", "standard", games);
        assert_in_range(percent, test_size(25, 55), test_size(100, 77));
        total += percent;
    }
    assert_in_range(total / (MAX_STRENGTH - 2), 62, 77);
    assert_in_range(score("expert", "29", "2", "standard", test_size(40, 200)), 55, 100);
}

TEST(the_order_holds_under_other_rules_and_at_tables) {
    static const struct {
        char *players, *rules;
        int chance;
    } CASES[] = {{"2", "traditional", 50}, {"2", "long-hops", 50},   {"2", "dice", 50},
                 {"3", "standard", 33},    {"4", "traditional", 25}, {"6", "standard", 17}};
    const int gap = test_size(7, 4);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        for (int strength = 1 + gap; strength < MAX_STRENGTH; strength += gap) {
            assert_in_range(
                score_over(strength, gap, CASES[i].players, CASES[i].rules, test_size(12, 120)),
                CASES[i].chance + 1, 100);
        }
    }
}

TEST(a_learner_beats_strength_1) {
    assert_in_range(score("learner", "1", "2", "standard", 40), 60, 100);
}

TEST(easy_beats_a_random_mover_but_not_a_greedy_one) {
    assert_in_range(score("easy", "random", "2", "standard", 200), 100, 100);
    assert_in_range(score("easy", "greedy", "2", "standard", 200), 15, 40);
}

TEST(a_higher_level_comes_first_at_a_table_twice_as_often_as_chance) {
    static char *const PLAYERS[] = {"3", "4", "6"};
    static char *const PRESETS[] = {"standard", "traditional"};
    static const int TWICE_CHANCE[] = {67, 50, 34};
    for (int i = 0; i < COUNT_OF(PLAYERS); i++) {
        for (int preset = 0; preset < COUNT_OF(PRESETS); preset++) {
            assert_in_range(
                score("hard", "medium", PLAYERS[i], PRESETS[preset], test_size(24, 120)),
                TWICE_CHANCE[i], 100);
        }
        assert_in_range(score("expert", "hard", PLAYERS[i], "standard", test_size(12, 60)),
                        TWICE_CHANCE[i], 100);
    }
}

TEST(every_strength_finishes_its_games_under_all_rules) {
    enum { STRIDE = 77 }; // shares no factor with the number of kinds, so it visits them all
    Searcher *searcher = searcher_create(1);
    for (int game = 0; game < test_size(60, TABLE_KINDS * 5); game++) {
        const int strength = MIN_STRENGTH + game % MAX_STRENGTH;
        Position position = start_of_kind(game * STRIDE % TABLE_KINDS, game);
        while (!position_is_over(&position)) {
            const Move move = ai_choose_move(searcher, &position, strength, game,
                                             &(SearchLimits){.nodes = expert_nodes()});
            assert_true(movegen_is_legal(&position, move));
            referee_play(&position, move, NULL);
        }
        assert_int_equal(position.ending, ENDING_FINISHED);
    }
    searcher_destroy(searcher);
}

TEST(up_to_hard_a_marble_is_fetched_from_home_unless_the_game_can_be_won) {
    static const struct {
        const char *marbles;
        Hole mover;
    } CASES[] = {
        // Two have arrived; then three others have come in. Chains tempt in both.
        {"0 119 120 50 51 60 61 70 71 79 | 23 24 35 36 46 56 65 66 75 87", 0},
        {"0 39 40 50 51 60 61 70 71 79 | 6 7 9 36 46 56 65 66 75 87", 0},
        // One step fills the goal.
        {"0 102 112 50 51 60 61 70 71 79 | 113 114 115 116 117 118 119 120 23 24", 102},
    };
    Searcher *searcher = searcher_create(1);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = test_position((Rules){0}, CASES[i].marbles, 0);
        for (int strength = MIN_STRENGTH; strength <= level_strength(LEVEL_HARD); strength++) {
            const Move move = ai_choose_move(searcher, &position, strength, 1, &(SearchLimits){0});
            assert_int_equal(move.from, CASES[i].mover);
        }
    }
    searcher_destroy(searcher);
}

// Still at home when four of its fellows have crossed the whole board.
static bool has_stranded_marble(const Position *position, Player player) {
    const HoleSet home = position_home_holes(position, player);
    return position_marbles_in_goal(position, player) >= 4 &&
           !holeset_is_empty(holeset_common(position->marbles[player], home));
}

TEST(up_to_hard_hardly_a_marble_stays_behind) {
    Searcher *searcher = searcher_create(1);
    int seats = 0;
    int stranded_seats = 0;
    for (int game = 0; game < test_size(90, 360); game++) {
        Position position = referee_start(rules_of_preset((Preset)(game % PRESET_COUNT)),
                                          2 + game / 2 % 3 * 2, game);
        bool stranded[MAX_PLAYERS] = {false};
        while (!position_is_over(&position)) {
            const Player mover = position.mover;
            const int strength = MIN_STRENGTH + (game + 7 * mover) % level_strength(LEVEL_HARD);
            stranded_seats += !stranded[mover] && has_stranded_marble(&position, mover);
            stranded[mover] |= has_stranded_marble(&position, mover);
            referee_play(&position,
                         ai_choose_move(searcher, &position, strength, game, &(SearchLimits){0}),
                         NULL);
        }
        seats += position.players;
    }
    assert_in_range(stranded_seats, 0, seats / 25);
    searcher_destroy(searcher);
}

static bool can_advance(const Position *position) {
    MoveList list;
    movegen_list(position, &list);
    bool found = false;
    for (int i = 0; i < list.count; i++) {
        found |= position_gain(position, position->mover, list.moves[i]) > 0;
    }
    return found;
}

TEST(up_to_hard_nobody_retreats_or_shuffles) {
    Searcher *searcher = searcher_create(1);
    for (int game = 0; game < test_size(66, 2112); game++) {
        const int strength = MIN_STRENGTH + game % level_strength(LEVEL_HARD);
        Position position = start_of_kind(game * 7 % RULES_VARIANT_COUNT, game);
        Move last[2] = {NO_MOVE, NO_MOVE};
        while (!position_is_over(&position)) {
            const Player mover = position.mover;
            const Move move =
                ai_choose_move(searcher, &position, strength, game, &(SearchLimits){0});
            // Under `allowed`, making way for a marble that would be walled in is a reason.
            if (position.rules.blocking != BLOCKING_ALLOWED) {
                assert_true(position_gain(&position, mover, move) >= can_advance(&position));
                assert_false(move_equal(move, (Move){last[mover].to, last[mover].from}));
            }
            last[mover] = move;
            referee_play(&position, move, NULL);
        }
    }
    searcher_destroy(searcher);
}

TEST(first_moves_vary_with_the_seed) {
    Searcher *searcher = searcher_create(1);
    const Position start = referee_start((Rules){0}, 2, 0);
    for (int level = 0; level < LEVEL_COUNT; level++) {
        MoveList seen = {0};
        for (int seed = 0; seed < 30; seed++) {
            const Move move = ai_choose_move(searcher, &start, level_strength((Level)level), seed,
                                             &(SearchLimits){.nodes = 20000});
            if (movegen_find(&seen, move) < 0) {
                seen.moves[seen.count++] = move;
            }
        }
        assert_true(seen.count >= 3);
    }
    searcher_destroy(searcher);
}

TEST(below_expert_a_move_follows_from_the_seed) {
    Searcher *used = searcher_create(DEFAULT_HASH_MIB);
    Random random = {1};
    for (int i = 0; i < test_size(150, 3000); i++) {
        const Position position = any_position(&random);
        const int strength = MIN_STRENGTH + i % (MAX_STRENGTH - 1);
        Searcher *fresh = searcher_create(1);
        const Move move = ai_choose_move(fresh, &position, strength, i, &(SearchLimits){0});
        const SearchLimits unheeded = {.milliseconds = 1, .threads = 2};
        assert_true(move_equal(move, ai_choose_move(used, &position, strength, i, &unheeded)));
        searcher_destroy(fresh);
    }
    searcher_destroy(used);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_strength_beats_the_one_below_in_55_to_78_percent),
        cmocka_unit_test(the_order_holds_under_other_rules_and_at_tables),
        cmocka_unit_test(a_learner_beats_strength_1),
        cmocka_unit_test(up_to_hard_nobody_retreats_or_shuffles),
        cmocka_unit_test(easy_beats_a_random_mover_but_not_a_greedy_one),
        cmocka_unit_test(a_higher_level_comes_first_at_a_table_twice_as_often_as_chance),
        cmocka_unit_test(every_strength_finishes_its_games_under_all_rules),
        cmocka_unit_test(up_to_hard_a_marble_is_fetched_from_home_unless_the_game_can_be_won),
        cmocka_unit_test(up_to_hard_hardly_a_marble_stays_behind),
        cmocka_unit_test(first_moves_vary_with_the_seed),
        cmocka_unit_test(below_expert_a_move_follows_from_the_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
