#include "support/testing.h"

#include "rating/head_start.h"
#include "rating/rating.h"
#include "support/scratch.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double ROUNDING = 1e-4;

static StatsEntry duel(int strength, int lead) {
    return (StatsEntry){.players = 2,
                        .occupants = {PERSON, COMPUTER_AT(strength)},
                        .place = lead > 0 ? 1 : 2,
                        .moves = 60,
                        .lead = lead,
                        .progress = 100};
}

// As version 1.0 wrote it.
static StatsEntry result_only(int strength, bool won) {
    StatsEntry entry = duel(strength, won);
    entry.lead = entry.progress = 0;
    return entry;
}

static Rating after(Rating rating, StatsEntry entry, int times) {
    for (int i = 0; i < times; i++) {
        assert_true(rating_update(&rating, &entry));
    }
    return rating;
}

static double change(Rating rating, StatsEntry entry) {
    return after(rating, entry, 1).value - rating.value;
}

static Rating newcomer(void) {
    return rating_first(EXPERIENCE_UNKNOWN);
}

static Rating settled_at(int strength) {
    Rating rating = newcomer();
    for (int game = 0; game < 60; game++) {
        rating = after(rating, duel(strength, game % 2 ? 7 : -7), 1);
    }
    return rating;
}

static void assert_unrated(StatsEntry entry) {
    Rating rating = newcomer();
    assert_false(rating_update(&rating, &entry));
    assert_true(rating.value == newcomer().value && rating.uncertainty == newcomer().uncertainty);
    assert_int_equal(rating.games, 0);
}

TEST(the_first_answer_sets_the_first_opponent) {
    assert_int_equal(rating_next_strength(rating_first(EXPERIENCE_NEW)), 3);
    assert_int_equal(rating_next_strength(newcomer()), 6);
    assert_int_equal(rating_next_strength(rating_first(EXPERIENCE_SOME)), 11);
    assert_int_equal(rating_next_strength(rating_first(EXPERIENCE_STRONG)), 18);
}

TEST(even_games_against_a_strength_give_that_rating) {
    for (int strength = 2; strength < MAX_STRENGTH; strength++) {
        assert_float_equal(settled_at(strength).value, strength, 0.7);
    }
}

TEST(a_greater_lead_moves_it_further) {
    for (int lead = 1; lead < 60; lead++) {
        assert_true(change(newcomer(), duel(6, lead + 1)) > change(newcomer(), duel(6, lead)));
        assert_true(change(settled_at(12), duel(12, -lead - 1)) <
                    change(settled_at(12), duel(12, -lead)));
    }
    StatsEntry dice = duel(6, 10);
    dice.rules.dice = true;
    assert_true(change(newcomer(), dice) > change(newcomer(), duel(6, 10)));
}

TEST(it_moves_fast_at_first_and_is_steady_later) {
    assert_true(change(newcomer(), duel(6, 30)) > 6);
    assert_true(change(settled_at(6), duel(6, 30)) < 1.5);
    assert_true(settled_at(6).uncertainty < newcomer().uncertainty / 5);
}

TEST(a_fair_game_never_moves_it_against_the_result) {
    Random random = {1};
    Rating rating = newcomer();
    for (int game = 0; game < 20000; game++) {
        // Runs of either result, which build up a trend and reach both ends of the scale.
        const bool won = random_below(&random, 100) < (game / 100 % 2 ? 10 : 90);
        const int lead = (won ? 1 : -1) * (1 + random_below(&random, 30));
        const Rating next = after(rating, duel(rating_next_strength(rating), lead), 1);
        assert_true(won ? next.value >= rating.value : next.value <= rating.value);
        assert_in_range(rating_next_strength(next), MIN_STRENGTH, MAX_STRENGTH);
        assert_true(next.uncertainty > 0.3);
        rating = next;
    }
}

TEST(help_reduces_a_game_in_proportion) {
    const double whole = change(newcomer(), duel(6, 20));
    StatsEntry entry = duel(6, 20);
    entry.used_hint = entry.used_undo = true;
    entry.hinted_moves = 20;
    entry.retaken_moves = 10;
    assert_float_equal(change(newcomer(), entry), whole / 2, 0.01);
    entry.hinted_moves = 35;
    assert_float_equal(change(newcomer(), entry), whole / 4, 0.01);
    entry.retaken_moves = 11;
    assert_unrated(entry);
}

TEST(a_win_with_uncounted_help_is_a_quarter_of_a_bare_win) {
    StatsEntry entry = duel(6, 60);
    entry.used_hint = true;
    assert_float_equal(change(newcomer(), entry), change(newcomer(), result_only(6, true)) / 4,
                       0.01);
}

TEST(a_game_given_up_after_ten_moves_counts_by_its_lead) {
    StatsEntry abandoned = duel(6, -8);
    abandoned.place = 0;
    abandoned.moves = 10;
    abandoned.progress = 20;
    assert_true(change(newcomer(), abandoned) < -1);

    StatsEntry resigned = abandoned;
    resigned.place = 2;
    resigned.resigned = true;
    assert_float_equal(change(newcomer(), resigned), change(newcomer(), abandoned), ROUNDING);
    resigned.lead = 8;
    assert_true(change(newcomer(), resigned) > 1);

    abandoned.moves = resigned.moves = 9;
    assert_unrated(abandoned);
    assert_unrated(resigned);
}

TEST(tables_and_games_abandoned_without_a_lead_are_not_rated) {
    StatsEntry entry = result_only(6, true);
    entry.place = 0;
    assert_unrated(entry);
    entry = duel(6, 10);
    entry.players = 3;
    entry.occupants[2] = COMPUTER_AT(6);
    assert_unrated(entry);
}

TEST(results_alone_give_a_first_estimate) {
    const int easy = level_strength(LEVEL_EASY);
    const int medium = level_strength(LEVEL_MEDIUM);
    Rating between = newcomer();
    for (int i = 0; i < 5; i++) {
        between = after(after(between, result_only(easy, true), 1), result_only(medium, false), 1);
    }
    assert_in_range(rating_next_strength(between), easy + 1, medium - 1);
    assert_in_range(rating_next_strength(after(newcomer(), result_only(easy, false), 20)), 1, 5);
    assert_true(after(newcomer(), result_only(medium, true), 5).value > medium);

    // However long the run, the next real game must still find the person's strength.
    const Rating crushed = after(newcomer(), result_only(easy, false), 1000);
    assert_true(isfinite(crushed.uncertainty) && change(crushed, duel(1, 20)) > 2);
}

TEST(the_released_statistics_are_rated) {
    char *text = test_read_file(TEST_DATA "/files/v1/stats.json");
    Stats stats;
    assert_true(stats_parse(text, strlen(text), &stats, NULL));
    const Rating rating = rating_of(&stats, EXPERIENCE_UNKNOWN);
    assert_true(rating.games > 0 && rating.value > level_strength(LEVEL_MEDIUM));
    stats_free(&stats);
    free(text);
}

TEST(a_game_with_a_head_start_counts_as_one_against_another_strength) {
    const Rating rating = settled_at(13);
    StatsEntry helped = duel(19, 3);
    helped.rules.head_starts[0] = (uint8_t)lround(head_start_turns_behind(helped.rules, 13, 19));
    assert_float_equal(change(rating, helped), change(rating, duel(13, 3)), 0.05);
    StatsEntry hindered = duel(10, -3);
    hindered.rules.head_starts[1] = (uint8_t)lround(head_start_turns_behind(helped.rules, 10, 13));
    assert_float_equal(change(rating, hindered), change(rating, duel(13, -3)), 0.05);

    // Leaving while the extra turns still show proves nothing. Being behind with them does.
    helped.place = 0;
    helped.progress = 30;
    assert_false(rating_update(&(Rating){0}, &helped));
    helped.lead = -3;
    assert_true(change(rating, helped) < 0);
}

TEST(a_proposed_head_start_goes_to_the_weaker_and_grows_with_the_gap) {
    for (int army = 0; army < ARMY_COUNT; army++) {
        const Rules rules = {.army = (Army)army};
        for (int weaker = MIN_STRENGTH; weaker <= MAX_STRENGTH; weaker++) {
            assert_int_equal(head_start_propose(rules, (double[]){weaker, weaker}).turns, 0);
            for (int stronger = weaker + 1, before = 0; stronger <= MAX_STRENGTH; stronger++) {
                const HeadStartProposal first =
                    head_start_propose(rules, (double[]){weaker, stronger});
                const HeadStartProposal second =
                    head_start_propose(rules, (double[]){stronger, weaker});
                assert_true(first.player == 0 && second.player == 1);
                assert_in_range(first.turns, before, second.turns);
                assert_true(second.enough || second.turns == MAX_HEAD_START);
                // A turn to either side of it spans the gap.
                assert_true(head_start_strength(rules, weaker, first.turns - 1) <= stronger);
                assert_true(second.turns == MAX_HEAD_START ||
                            head_start_strength(rules, weaker, second.turns + 1) >= stronger);
                before = first.turns;
            }
        }
        assert_false(head_start_propose(rules, (double[]){MIN_STRENGTH, MAX_STRENGTH}).enough);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_with_a_head_start_counts_as_one_against_another_strength),
        cmocka_unit_test(a_proposed_head_start_goes_to_the_weaker_and_grows_with_the_gap),
        cmocka_unit_test(the_first_answer_sets_the_first_opponent),
        cmocka_unit_test(even_games_against_a_strength_give_that_rating),
        cmocka_unit_test(a_greater_lead_moves_it_further),
        cmocka_unit_test(it_moves_fast_at_first_and_is_steady_later),
        cmocka_unit_test(a_fair_game_never_moves_it_against_the_result),
        cmocka_unit_test(help_reduces_a_game_in_proportion),
        cmocka_unit_test(a_win_with_uncounted_help_is_a_quarter_of_a_bare_win),
        cmocka_unit_test(a_game_given_up_after_ten_moves_counts_by_its_lead),
        cmocka_unit_test(tables_and_games_abandoned_without_a_lead_are_not_rated),
        cmocka_unit_test(results_alone_give_a_first_estimate),
        cmocka_unit_test(the_released_statistics_are_rated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
