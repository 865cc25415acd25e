#include "support/testing.h"

#include "lab/arguments.h"

#include <math.h>

#define MATCH(standings, error, ...)                                                               \
    run(COUNT_OF(((char *[]){__VA_ARGS__})), (char *[]){__VA_ARGS__}, standings, error)

static bool run(int count, char *const words[], Standings *standings, Error *error) {
    Tournament tournament;
    assert_true(arguments_for_match(count, words, &tournament, NULL));
    return tournament_run(&tournament, standings, error);
}

TEST(sides_are_swapped_so_that_equals_score_by_chance) {
    // Neither the seed nor the clock bears on these games, so each round is one game seen twice.
    Standings standings;
    assert_true(MATCH(&standings, NULL, "expert,depth=1", "expert,depth=1", "--games", "5"));
    assert_int_equal(standings.games, 6);
    assert_int_equal(standings.wins, 3);
    assert_true(running_margin(&standings.scores) == 0);
}

TEST(the_first_player_takes_each_teams_seats_in_turn) {
    Standings standings;
    assert_true(MATCH(&standings, NULL, "greedy", "toddler", "--games", "4", "--players", "6",
                      "--teams", "3", "--marbles", "6"));
    assert_int_equal(standings.games, 6);
    assert_int_equal(standings.wins, 6);
}

TEST(a_head_start_is_the_first_players_in_every_seat) {
    Standings standings;
    assert_true(MATCH(&standings, NULL, "greedy", "greedy", "--games", "6", "--marbles", "6",
                      "--head-start", "15"));
    assert_int_equal(standings.wins, 6);
}

// One that had not been told would refuse the cells.
TEST(an_engine_is_told_the_table) {
    Standings standings;
    char *engine = "engine=" PROGRAM_DIR "/chinese-checkers-engine,depth=1";
    assert_true(MATCH(&standings, NULL, engine, "greedy", "--games", "2", "--marbles", "6",
                      "--players", "4", "--teams", "2", "--head-start", "2"));
    assert_int_equal(standings.games, 2);
}

TEST(games_at_once_give_the_same_result) {
    Standings alone;
    Standings together;
    assert_true(MATCH(&alone, NULL, "easy", "greedy", "--games", "12", "--players", "3"));
    assert_true(
        MATCH(&together, NULL, "easy", "greedy", "--games", "12", "--players", "3", "--jobs", "3"));
    assert_int_equal(together.games, 12);
    assert_int_equal(together.wins, alone.wins);
    assert_true(fabs(running_mean(&together.leads) - running_mean(&alone.leads)) < 1e-9);
}

TEST(the_sequential_test_ends_a_one_sided_match) {
    Standings standings;
    assert_true(MATCH(&standings, NULL, "greedy", "random", "--games", "1000", "--sprt", "100"));
    assert_int_equal(standings.verdict, SPRT_BETTER);
    assert_in_range(standings.games, 4, 60);
}

TEST(stalls_and_repeated_games_are_counted) {
    Standings standings;
    assert_true(MATCH(&standings, NULL, "greedy", "random", "--games", "24", "--players", "6",
                      "--rules", "allowed,goal-lock"));
    assert_true(standings.stalls > 0);
    char *engine = "engine=" PROGRAM_DIR "/chinese-checkers-engine,depth=1";
    assert_true(MATCH(&standings, NULL, engine, engine, "--games", "4", "--opening", "0"));
    assert_int_equal(standings.repeats, 2);
}

TEST(an_engine_plays_other_rules_and_tables) {
    Standings standings;
    char *engine = "engine=" PROGRAM_DIR "/chinese-checkers-engine,depth=1";
    assert_true(MATCH(&standings, NULL, engine, "random", "--games", "3", "--players", "3",
                      "--rules", "traditional,long-hops,dice"));
    assert_int_equal(standings.wins, 3);
}

static void assert_match_stops(char *engine, const char *cause) {
    Standings standings;
    Error error;
    assert_false(MATCH(&standings, &error, engine, "greedy"));
    assert_contains(error.text, cause);
    assert_int_equal(standings.games, 0);
}

TEST(a_fault_stops_the_match_and_is_not_scored) {
    assert_match_stops("engine=" FAULTY_ENGINE " bestmove 0-120", "illegal move 0-120");
    assert_match_stops("engine=" FAULTY_ENGINE " bestmove north", "bestmove north");
    assert_match_stops("engine=" FAULTY_ENGINE " error tired", "error tired");
    assert_match_stops("engine=" FAULTY_ENGINE " crash", "crashed");
    assert_match_stops("engine=" FAULTY_ENGINE ",ms=1", "did not answer in time");
    assert_match_stops("engine=" FAULTY_ENGINE "-missing", "cannot start");
    assert_match_stops("engine=", "empty");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_player_takes_each_teams_seats_in_turn),
        cmocka_unit_test(a_head_start_is_the_first_players_in_every_seat),
        cmocka_unit_test(an_engine_is_told_the_table),
        cmocka_unit_test(sides_are_swapped_so_that_equals_score_by_chance),
        cmocka_unit_test(games_at_once_give_the_same_result),
        cmocka_unit_test(the_sequential_test_ends_a_one_sided_match),
        cmocka_unit_test(stalls_and_repeated_games_are_counted),
        cmocka_unit_test(an_engine_plays_other_rules_and_tables),
        cmocka_unit_test(a_fault_stops_the_match_and_is_not_scored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
