// Strength, by seeded matches under node budgets: the same games on every machine.
#include "ai/positions.h"

#include "base/text.h"
#include "lab/arguments.h"

#include <string.h>

// Worth about 20 ms in the whole suite.
static int expert_nodes(void) {
    return test_size(20000, 250000);
}

// The first player's share of first places, in percent, from games without a stall or a repeat.
// `arguments` are those of the lab's match command.
static int score_of_match(const char *arguments, int games) {
    char text[256];
    char *words[16];
    int count = 0;
    char *rest = NULL;
    text_copy(text, sizeof text, arguments);
    for (char *word = strtok_r(text, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        words[count++] = word;
    }
    Tournament tournament;
    Standings standings;
    assert_true(arguments_for_match(count, words, &tournament, NULL));
    tournament.games = games;
    assert_true(tournament_run(&tournament, &standings, NULL));
    assert_int_equal(standings.stalls, 0);
    assert_int_equal(standings.repeats, 0);
    return 100 * standings.wins / standings.games;
}

static int score(const char *first, const char *second, const char *table, int games) {
    char limit[32] = "";
    if (text_is(first, "expert")) {
        text_format(limit, sizeof limit, ",nodes=%d", expert_nodes());
    }
    char arguments[256];
    text_format(arguments, sizeof arguments, "%s%s %s %s", first, limit, second, table);
    return score_of_match(arguments, games);
}

static int score_over(int strength, int gap, const char *table, int games) {
    char names[2][8];
    text_format(names[0], sizeof names[0], "%d", strength);
    text_format(names[1], sizeof names[1], "%d", strength - gap);
    return score(names[0], names[1], table, games);
}

// The sample can only show that the steps are right on average.
TEST(each_strength_beats_the_one_below_in_55_to_78_percent) {
    const int games = test_size(16, 1000);
    int total = 0;
    for (int strength = 2; strength < MAX_STRENGTH; strength++) {
        const int percent = score_over(strength, 1, "", games);
        assert_in_range(percent, test_size(25, 55), test_size(100, 77));
        total += percent;
    }
    assert_in_range(total / (MAX_STRENGTH - 2), 62, 77);
    assert_in_range(score("expert", "29", "", test_size(40, 200)), 55, 100);
}

TEST(the_order_holds_under_other_rules_and_at_tables) {
    static const struct {
        const char *table;
        int chance;
    } CASES[] = {{"--rules traditional", 50},
                 {"--rules long-hops", 50},
                 {"--rules dice", 50},
                 {"--marbles 6", 50},
                 {"--marbles 15", 50},
                 {"--players 4 --teams 2", 50},
                 {"--players 3", 33},
                 {"--players 4 --rules traditional", 25},
                 {"--players 4 --marbles 6", 25},
                 {"--players 5", 20},
                 {"--players 6", 17}};
    const int gap = test_size(7, 4);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        for (int strength = 1 + gap; strength < MAX_STRENGTH; strength += gap) {
            assert_in_range(score_over(strength, gap, CASES[i].table, test_size(12, 120)),
                            CASES[i].chance + 1, 100);
        }
    }
}

TEST(a_learner_beats_strength_1) {
    assert_in_range(score("learner", "1", "", 40), 60, 100);
}

TEST(easy_beats_a_random_mover_but_not_a_greedy_one) {
    assert_in_range(score("easy", "random", "", 200), 100, 100);
    assert_in_range(score("easy", "greedy", "", 200), 15, 40);
}

TEST(a_higher_level_comes_first_at_a_table_twice_as_often_as_chance) {
    static const struct {
        const char *standard, *traditional;
        int twice_chance;
    } CASES[] = {{"--players 3", "--players 3 --rules traditional", 67},
                 {"--players 4", "--players 4 --rules traditional", 50},
                 {"--players 6", "--players 6 --rules traditional", 34}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const int least = CASES[i].twice_chance;
        assert_in_range(score("hard", "medium", CASES[i].standard, test_size(24, 120)), least, 100);
        assert_in_range(score("hard", "medium", CASES[i].traditional, test_size(24, 120)), least,
                        100);
        assert_in_range(score("expert", "hard", CASES[i].standard, test_size(12, 60)), least, 100);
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

static bool has_marble_at_home(const Position *position, Player player) {
    return !holeset_is_empty(
        holeset_common(position->marbles[player], position_home_holes(position, player)));
}

// Whoever fills a goal must find only their own marbles there, and nobody may end the game at home.
static void assert_no_expert_is_boxed_in(Searcher *searcher, Position position, uint64_t seed) {
    while (!position_is_over(&position)) {
        const Player mover = position.mover;
        const Move move = ai_choose_move(searcher, &position, MAX_STRENGTH, seed,
                                         &(SearchLimits){.nodes = expert_nodes() / 4});
        referee_play(&position, move, NULL);
        if (position_goal_complete(&position, mover)) {
            assert_int_equal(position_marbles_in_goal(&position, mover), position.layout->army);
        }
    }
    assert_int_equal(position.ending, ENDING_FINISHED);
    for (Player player = 0; player < position.players; player++) {
        assert_false(has_marble_at_home(&position, player));
    }
}

TEST(expert_is_never_boxed_in) {
    Searcher *searcher = searcher_create(1);
    for (int game = 0; game < test_size(12, 200); game++) {
        const Rules rules = rules_of_preset((Preset)(game % PRESET_COUNT));
        assert_no_expert_is_boxed_in(searcher, referee_start(rules, 4 + game / 2 % 3, game), game);
    }
    searcher_destroy(searcher);
}

// Six armies under `pass` can jam the middle, so that no move at all leads out of a home.
static bool is_jammed_in(const Position *position) {
    const HoleSet home = position_home_holes(position, position->mover);
    MoveList list;
    movegen_list(position, &list);
    bool can_leave = false;
    for (int i = 0; i < list.count; i++) {
        can_leave |= holeset_has(home, list.moves[i].from) && !holeset_has(home, list.moves[i].to);
    }
    return position->players == 6 && position->rules.side_points == SIDE_POINTS_PASS && !can_leave;
}

TEST(up_to_hard_no_marble_is_stranded) {
    Searcher *searcher = searcher_create(1);
    for (int game = 0; game < test_size(90, 360); game++) {
        Position position = referee_start(rules_of_preset((Preset)(game % PRESET_COUNT)),
                                          2 + game / 2 % 3 * 2, game);
        bool crossed[MAX_PLAYERS] = {false};
        while (!position_is_over(&position)) {
            const Player mover = position.mover;
            const int strength = MIN_STRENGTH + (game + 7 * mover) % level_strength(LEVEL_HARD);
            // Stranded: still at home when four of its fellows have crossed the whole board.
            if (!crossed[mover] && position_marbles_in_goal(&position, mover) >= 4) {
                crossed[mover] = true;
                assert_true(!has_marble_at_home(&position, mover) || is_jammed_in(&position));
            }
            referee_play(&position,
                         ai_choose_move(searcher, &position, strength, game, &(SearchLimits){0}),
                         NULL);
        }
    }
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

// Left behind at home, where no move goes forward: its way out begins with a step sideways.
static bool is_trapped_straggler(const Position *position, Hole marble) {
    const Player mover = position->mover;
    const HoleSet home = position_home_holes(position, mover);
    const HoleSet others = holeset_minus(position->occupied, position->marbles[mover]);
    MoveList list;
    movegen_list(position, &list);
    for (int i = 0; i < list.count; i++) {
        if (holeset_has(home, list.moves[i].from) &&
            position_gain(position, mover, list.moves[i]) > 0) {
            return false;
        }
    }
    return holeset_has(home, marble) && (position_marbles_in_goal(position, mover) >= 2 ||
                                         holeset_count(holeset_common(others, home)) >= 3);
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
                assert_true(
                    position_gain(&position, mover, move) >=
                    (can_advance(&position) && !is_trapped_straggler(&position, move.from)));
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

TEST(a_team_that_knows_its_partners_beats_one_that_does_not) {
    const int games = test_size(40, 400);
    assert_in_range(
        score_of_match("expert,nodes=2000 selfish,nodes=2000 --players 4 --teams 2", games), 60,
        100);
    assert_in_range(
        score_of_match("expert,nodes=2000 selfish,nodes=2000 --players 6 --teams 2", games), 60,
        100);
}

TEST(expert_beats_a_search_that_only_counts_steps_with_every_army) {
    // One of its nodes takes about as long as three of Expert's.
    char distance[32];
    text_format(distance, sizeof distance, "distance,nodes=%d", expert_nodes() / 3);
    assert_in_range(score("expert", distance, "--marbles 6", test_size(20, 200)), 90, 100);
    assert_in_range(score("expert", distance, "--marbles 15", test_size(10, 200)), 90, 100);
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
        cmocka_unit_test(up_to_hard_no_marble_is_stranded),
        cmocka_unit_test(expert_is_never_boxed_in),
        cmocka_unit_test(first_moves_vary_with_the_seed),
        cmocka_unit_test(below_expert_a_move_follows_from_the_seed),
        cmocka_unit_test(a_team_that_knows_its_partners_beats_one_that_does_not),
        cmocka_unit_test(expert_beats_a_search_that_only_counts_steps_with_every_army),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
