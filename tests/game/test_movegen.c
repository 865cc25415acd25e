#include "support/testing.h"

#include "game/movegen.h"
#include "reference.h"

static uint64_t perft(const Position *position, int depth) {
    MoveList list;
    movegen_list(position, &list);
    uint64_t count = depth == 1 ? list.count : 0;
    for (int i = 0; i < list.count && depth > 1; i++) {
        Position next = *position;
        referee_play(&next, list.moves[i], NULL);
        count += perft(&next, depth - 1);
    }
    return count;
}

static void assert_counts(Rules rules, int players, const uint64_t counts[], int depths) {
    const Position start = referee_start(rules, players, 0);
    for (int depth = 1; depth <= depths; depth++) {
        assert_int_equal(perft(&start, depth), counts[depth - 1]);
    }
}

TEST(move_counts_from_the_start) {
    assert_counts((Rules){0}, 2, (uint64_t[]){14, 196, 4760, 115600, 3188520, 87946884},
                  test_size(5, 6));
    assert_counts((Rules){.side_points = SIDE_POINTS_PASS}, 2, (uint64_t[]){14, 196, 4648, 110224},
                  4);
    assert_counts((Rules){.long_hops = true}, 2, (uint64_t[]){14, 196, 5348, 145924}, 4);
    assert_counts((Rules){.army = ARMY_SIX}, 2, (uint64_t[]){10, 100, 1800, 32400}, 4);
    assert_counts((Rules){.army = ARMY_FIFTEEN}, 2, (uint64_t[]){22, 484, 15752, 512656}, 4);
    assert_counts((Rules){0}, 5, (uint64_t[]){14, 199, 2828, 40189}, 4);
}

// Returns the number of swaps among the moves.
static int assert_agrees_with_reference(const Position *position, Random *random) {
    ReferenceMoves expected;
    reference_moves(position, &expected);
    // One marble's every target also goes through the check that a typed move gets.
    const Hole from = test_random_move(position, random).from;
    for (Hole to = 0; to < HOLE_COUNT; to++) {
        const Path ends = path_of_ends((Move){from, to});
        Path route;
        Refusal refusal = {.kind = REFUSED_NOT_A_MOVE}; // which checking a path never says
        const bool legal = path_check(position, &ends, &route, &refusal);
        assert_int_equal(legal, expected.legal[from][to]);
        assert_true(legal ? path_check(position, &route, &route, NULL)
                          : refusal.kind != REFUSED_NOT_A_MOVE);
    }
    MoveList list;
    movegen_list(position, &list);
    assert_true(list.count > 0);
    int swaps = 0;
    for (int i = 0; i < list.count; i++) {
        bool *legal = &expected.legal[list.moves[i].from][list.moves[i].to];
        assert_true(*legal);
        *legal = false;
        swaps += holeset_has(position->occupied, list.moves[i].to);
    }
    static const ReferenceMoves NONE_LEFT;
    assert_memory_equal(&expected, &NONE_LEFT, sizeof expected);
    return swaps;
}

TEST(the_generator_agrees_with_a_plain_one_under_all_switches) {
    Random random = {1};
    int swaps = 0;
    for (int game = 0; game < RULES_VARIANT_COUNT * TEST_TABLE_COUNT * test_size(1, 10); game++) {
        Position position =
            test_table(game, rules_variant(game / TEST_TABLE_COUNT % RULES_VARIANT_COUNT), &random);
        while (!position_is_over(&position)) {
            if (random_below(&random, test_size(30, 2)) == 0) {
                swaps += assert_agrees_with_reference(&position, &random);
            }
            // Player 1 dawdles, so that goals are blocked and swaps come up.
            const Move move = position.mover == 1 ? test_random_move(&position, &random)
                                                  : test_eager_move(&position, &random);
            referee_play(&position, move, NULL);
        }
    }
    assert_true(swaps > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(move_counts_from_the_start),
        cmocka_unit_test(the_generator_agrees_with_a_plain_one_under_all_switches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
