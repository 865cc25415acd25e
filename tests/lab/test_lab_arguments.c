#include "support/testing.h"

#include "lab/arguments.h"

#define WORDS(...) COUNT_OF(((char *[]){__VA_ARGS__})), ((char *[]){__VA_ARGS__})

TEST(a_match_is_read_from_its_arguments) {
    Tournament match;
    assert_true(arguments_for_match(WORDS("expert,nodes=500,threads=2", "engine=prog arg,ms=20",
                                          "--rules", "traditional,dice", "--players", "4"),
                                    &match, NULL));
    assert_int_equal(match.specs[0].kind, PLAYER_EXPERT);
    assert_int_equal(match.specs[0].limits.nodes, 500);
    assert_int_equal(match.specs[0].limits.threads, 2);
    assert_int_equal(match.specs[0].limits.milliseconds, 0);
    assert_string_equal(match.specs[1].command, "prog arg");
    assert_int_equal(match.specs[1].limits.milliseconds, 20);
    assert_true(match.rules.dice && match.rules.goal_lock);
    assert_int_equal(match.players, 4);
}

static void assert_match_refused(int count, char *const words[], const char *cause) {
    Tournament match;
    Error error;
    assert_false(arguments_for_match(count, words, &match, &error));
    assert_contains(error.text, cause);
}

TEST(a_bad_match_is_refused_with_its_cause) {
    assert_match_refused(WORDS("easy"), "two players");
    assert_match_refused(WORDS("easy", "genius"), "genius");
    assert_match_refused(WORDS("7", "31"), "\"31\" is not a level, a strength from 1 to 30");
    assert_match_refused(WORDS("easy,ms=5", "hard"), "takes no limits");
    assert_match_refused(WORDS("expert,plies=5", "hard"), "plies");
    assert_match_refused(WORDS("expert,ms", "hard"), "needs a number");
    assert_match_refused(WORDS("easy", "hard", "--players", "7"), "from 2 to 6");
    assert_match_refused(WORDS("easy", "hard", "--marbles", "7"), "is not 6, 10 or 15");
    assert_match_refused(WORDS("easy", "hard", "--teams", "1"), "is not 0, 2 or 3");
    assert_match_refused(WORDS("easy", "hard", "--teams", "2"),
                         "two teams need four or six players, not 2");
    assert_match_refused(WORDS("easy", "hard", "--marbles", "15", "--players", "3"),
                         "fifteen marbles are for two players, not 3");
    assert_match_refused(WORDS("easy", "hard", "--rules", "dice,flying"), "flying");
    assert_match_refused(WORDS("easy", "hard", "--rules", "dice,standard"), "must come before");
    assert_match_refused(WORDS("easy", "hard", "--games"), "--games");
    assert_match_refused(WORDS("easy", "hard", "--colour"), "no such option");
    assert_match_refused(WORDS("easy", "hard", "--game", "2"), "--game: match has no such option");
    assert_match_refused(WORDS("easy", "hard", "expert"), "expert: match has no such option");
    assert_match_refused(WORDS("easy", "hard", "--games", "+2"), "not a number");
}

static void assert_training_refused(int count, char *const words[], const char *cause) {
    TrainingPlan plan;
    Error error;
    assert_false(arguments_for_training(count, words, &plan, &error));
    assert_contains(error.text, cause);
}

TEST(training_is_read_from_its_arguments) {
    TrainingPlan plan;
    assert_true(
        arguments_for_training(WORDS("nets", "--only", "duel", "--rounds=50"), &plan, NULL));
    assert_string_equal(plan.folder, "nets");
    assert_int_equal(plan.only, NETWORK_DUEL);
    assert_int_equal(plan.rounds_per_run, 50);
}

TEST(bad_training_is_refused_with_its_cause) {
    assert_training_refused(WORDS("--seed", "1"), "folder");
    assert_training_refused(WORDS("nets", "--seed", "-1"), "--seed");
    assert_training_refused(WORDS("nets", "--only", "chess"), "chess");
    assert_training_refused(WORDS("nets", "--effort", "0"), "from 1");
}

TEST(a_bad_ladder_or_pairing_is_refused_with_its_cause) {
    LadderPlan plan;
    Pairing pairing;
    Error error;
    assert_false(arguments_for_ladder(WORDS("ladder", "--sprt", "5"), &plan, &error));
    assert_contains(error.text, "--sprt: ladder has no such option");
    assert_false(arguments_for_ladder(WORDS("ladder", "--gap", "9", "--to", "5"), &plan, &error));
    assert_contains(error.text, "--to: 5 is below");
    assert_false(arguments_for_pairing(0, NULL, &pairing, &error));
    assert_contains(error.text, "needs a player");
    assert_false(arguments_for_pairing(WORDS("hard", "--improves", "9"), &pairing, &error));
    assert_contains(error.text, "only a model");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_is_read_from_its_arguments),
        cmocka_unit_test(a_bad_match_is_refused_with_its_cause),
        cmocka_unit_test(training_is_read_from_its_arguments),
        cmocka_unit_test(bad_training_is_refused_with_its_cause),
        cmocka_unit_test(a_bad_ladder_or_pairing_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
