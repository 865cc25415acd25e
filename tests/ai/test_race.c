#include "ai/positions.h"

#include "ai/root.h"

// What Expert gets through in about a second.
static const SearchLimits ONE_SECOND = {.nodes = 15000000};

// Tries every sequence of the mover's moves, short of those with more marbles out than moves left.
static bool can_finish(const Position *position, int moves) {
    const Player mover = position->mover;
    const int outside = position->layout->army - position_marbles_in_goal(position, mover);
    if (outside == 0 || outside > moves) {
        return outside == 0;
    }
    MoveList list;
    movegen_list(position, &list);
    for (int i = 0; i < list.count; i++) {
        Position next = *position;
        position_take(&next, mover, list.moves[i].from);
        position_put(&next, mover, list.moves[i].to);
        if (can_finish(&next, moves - 1)) {
            return true;
        }
    }
    return false;
}

// The mover's fewest moves, or 0 if that is more than five.
static int exhaustive_length(const Position *position) {
    for (int moves = 1; moves <= 5; moves++) {
        if (can_finish(position, moves)) {
            return moves;
        }
    }
    return 0;
}

TEST(within_five_moves_of_the_end_no_move_is_wasted) {
    enum { NEAR_THE_END = 9 };
    Searcher *searcher = searcher_create(1);
    Random random = {1};
    for (int checked = 0; checked < test_size(15, 300);) {
        const Rules rules = rules_of_preset((Preset)(checked % PRESET_COUNT));
        Position position = referee_start(rules, checked % 3 ? 2 : 1, 0);
        const int near = 2 + random_below(&random, NEAR_THE_END);
        while (!position_is_over(&position) && position.distance[position.mover] > near) {
            referee_play(&position, test_eager_move(&position, &random), NULL);
        }
        const int length = !position_is_over(&position) && race_is_on(&position)
                               ? exhaustive_length(&position)
                               : 0;
        if (length > 0) {
            const Move move = ai_choose_move(searcher, &position, level_strength(LEVEL_EXPERT), 1,
                                             &(SearchLimits){.nodes = 250000});
            position_take(&position, position.mover, move.from);
            position_put(&position, position.mover, move.to);
            assert_true(can_finish(&position, length - 1));
            checked++;
        }
    }
    searcher_destroy(searcher);
}

static int solve_and_check(Position position, const SearchLimits *limits) {
    Searcher *searcher = searcher_create(1);
    Move solution[MAX_SOLUTION_MOVES];
    const int length = ai_solve_solitaire(searcher, &position, limits, solution);
    for (int i = 0; i < length; i++) {
        assert_true(movegen_is_legal(&position, solution[i]));
        referee_play(&position, solution[i], NULL);
    }
    assert_int_equal(position.ending, ENDING_FINISHED);
    searcher_destroy(searcher);
    return length;
}

TEST(solitaire_is_solved_in_par) {
    assert_int_equal(solve_and_check(referee_start((Rules){0}, 1, 0), &ONE_SECOND),
                     STANDARD_LAYOUT.par);
}

static Position scattered_solitaire(Random *random) {
    Position position = referee_start((Rules){0}, 1, 0);
    for (int moves = random_below(random, 400); moves > 0; moves--) {
        referee_play(&position, test_random_move(&position, random), NULL);
    }
    return position;
}

TEST(solitaire_is_solved_from_anywhere) {
    Random random = {2};
    for (int i = 0; i < test_size(300, 5000); i++) {
        assert_true(solve_and_check(scattered_solitaire(&random), &(SearchLimits){.depth = 3}) > 0);
    }
}

TEST(a_search_stopped_at_once_still_has_a_route) {
    const atomic_bool stop = true;
    Random random = {2};
    for (int i = 0; i < test_size(2000, 40000); i++) {
        assert_true(solve_and_check(scattered_solitaire(&random), &(SearchLimits){.stop = &stop}) >
                    0);
    }
}

// There is time for only the narrowest beam, which now and then finds no route.
TEST(a_race_that_is_stopped_at_once_gives_legal_moves_that_gain_ground) {
    const atomic_bool stop = true;
    Searcher *searcher = searcher_create(1);
    Random random = {2};
    const int tries = test_size(2000, 40000);
    int gained = 0;
    for (int i = 0; i < tries; i++) {
        const Position position = scattered_solitaire(&random);
        RankedMove best;
        assert_int_equal(
            ai_rank_moves(searcher, &position, &(SearchLimits){.stop = &stop}, &best, 1), 1);
        assert_true(movegen_is_legal(&position, best.move));
        gained += position_gain(&position, 0, best.move);
    }
    assert_true(gained > tries); // more than plain steps would
    searcher_destroy(searcher);
}

static void note_depth(const SearchProgress *progress, void *depth) {
    *(int *)depth = progress->depth;
}

TEST(a_race_reports_no_more_depth_than_it_was_given) {
    Searcher *searcher = searcher_create(1);
    const Position start = referee_start((Rules){0}, 1, 0);
    int depth = 0;
    RankedMove best;
    ai_rank_moves(searcher, &start,
                  &(SearchLimits){.depth = 2, .report = note_depth, .listener = &depth}, &best, 1);
    assert_int_equal(depth, 2);
    searcher_destroy(searcher);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(within_five_moves_of_the_end_no_move_is_wasted),
        cmocka_unit_test(solitaire_is_solved_in_par),
        cmocka_unit_test(a_race_reports_no_more_depth_than_it_was_given),
        cmocka_unit_test(solitaire_is_solved_from_anywhere),
        cmocka_unit_test(a_search_stopped_at_once_still_has_a_route),
        cmocka_unit_test(a_race_that_is_stopped_at_once_gives_legal_moves_that_gain_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
