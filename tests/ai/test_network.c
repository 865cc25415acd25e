#include "ai/positions.h"

#include "ai/searcher.h"

#include <stdlib.h>
#include <string.h>

TEST(the_built_in_weights_are_under_two_megabytes) {
    size_t total = 0;
    for (int kind = 0; kind < NETWORK_COUNT; kind++) {
        total += network_file_size(network_built_in((NetworkKind)kind).width);
    }
    assert_in_range(total, 1, 2000000);
}

static void assert_refused(NetworkHeader header, size_t size, const char *cause) {
    char *bytes = memory_zeroed(network_file_size(MAX_WIDTH), 1);
    memcpy(bytes, &header, sizeof header);
    Network network;
    Error error;
    assert_false(network_open(&network, bytes, size, &error));
    assert_contains(error.text, cause);
    free(bytes);
}

TEST(a_bad_network_file_is_refused_with_its_cause) {
    const size_t size = network_file_size(WIDTH_STEP);
    NetworkHeader header = network_header(WIDTH_STEP);
    assert_refused(header, size - 1, "bytes");
    assert_refused(header, 3, "not a network");
    assert_refused(network_header(WIDTH_STEP + 1), size, "wide");
    header.version = 9;
    assert_refused(header, size, "version 9");
    header.magic[0] = 'x';
    assert_refused(header, size, "not a network");
}

TEST(all_kernels_rate_all_moves_alike) {
    Random random = {1};
    for (int i = 0; i < test_size(200, 5000); i++) {
        const Position position = any_position(&random);
        MoveList list;
        movegen_list(&position, &list);
        ScoredMove scored_moves[2][MAX_MOVES];
        for (int k = 0; k < 2; k++) {
            const Evaluator evaluator =
                evaluator_built_in(&position, k ? kernels_fastest() : &PORTABLE_KERNELS);
            Node node;
            node_start(&node, &evaluator, &position);
            node_score_moves(&node, list.moves, list.count, scored_moves[k]);
        }
        assert_memory_equal(scored_moves[0], scored_moves[1], list.count * sizeof(ScoredMove));
    }
}

TEST(all_kernels_overflow_alike) {
    Random random = {2};
    for (int i = 0; i < 100; i++) {
        Accumulator accumulator;
        int16_t head[MAX_WIDTH];
        for (int unit = 0; unit < MAX_WIDTH; unit++) {
            accumulator.units[unit] = (int16_t)random_next(&random);
            head[unit] = (int16_t)random_next(&random);
        }
        assert_int_equal(PORTABLE_KERNELS.output(&accumulator, head, MAX_WIDTH),
                         kernels_fastest()->output(&accumulator, head, MAX_WIDTH));
    }
}

TEST(all_kernels_search_alike) {
    Searcher *fast = searcher_create(1);
    Searcher *portable = searcher_create(1);
    portable->kernels = &PORTABLE_KERNELS;
    Random random = {3};
    for (int i = 0; i < test_size(10, 200); i++) {
        const Position position = i % 2 ? any_position(&random) : duel_after(i % 60, i);
        const SearchLimits limits = {.nodes = 5000};
        RankedMove best[2];
        assert_int_equal(ai_rank_moves(fast, &position, &limits, &best[0], 1), 1);
        assert_int_equal(ai_rank_moves(portable, &position, &limits, &best[1], 1), 1);
        assert_true(move_equal(best[0].move, best[1].move));
        assert_int_equal(best[0].value, best[1].value);
    }
    searcher_destroy(fast);
    searcher_destroy(portable);
}

static bool skips_someone(Position position, Move move) {
    Consequences consequences;
    referee_play(&position, move, &consequences);
    return memchr(consequences.skipped, true, sizeof consequences.skipped) != NULL;
}

TEST(a_move_is_rated_as_the_position_after_it_is_afresh) {
    Random random = {4};
    for (int i = 0; i < test_size(500, 20000); i++) {
        const Position position = any_position(&random);
        const Move move = test_eager_move(&position, &random);
        const Evaluator evaluator = evaluator_built_in(&position, kernels_fastest());
        Node node;
        Node updated;
        Node fresh;
        node_start(&node, &evaluator, &position);
        node_play(&node, move, &updated);
        node_start(&fresh, &evaluator, &updated.position);
        for (Player player = 0; player < position.players; player++) {
            assert_memory_equal(&updated.accumulators[player], &fresh.accumulators[player],
                                evaluator.network.width * sizeof(int16_t));
        }
        ScoredMove scored;
        node_score_moves(&node, &move, 1, &scored);
        if (!skips_someone(position, move)) {
            assert_int_equal(score_of(scored), node_static_score(&fresh, position.mover));
        }
    }
}

TEST(a_player_who_has_stood_still_is_that_many_moves_behind) {
    Searcher *searcher = searcher_create(1);
    Position position = referee_start((Rules){0}, 2, 0);
    for (int moves = 0; moves < 5; moves++) {
        referee_play(&position,
                     ai_choose_move(searcher, &position, level_strength(LEVEL_EXPERT), 1,
                                    &(SearchLimits){.nodes = 5000}),
                     NULL);
        position.mover = 0;
    }
    int leads[MAX_PLAYERS];
    ai_estimate_leads(&position, leads);
    assert_in_range(leads[0], 400, 800);
    assert_int_equal(leads[1], -leads[0]);
    searcher_destroy(searcher);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_weights_are_under_two_megabytes),
        cmocka_unit_test(a_bad_network_file_is_refused_with_its_cause),
        cmocka_unit_test(all_kernels_rate_all_moves_alike),
        cmocka_unit_test(all_kernels_overflow_alike),
        cmocka_unit_test(all_kernels_search_alike),
        cmocka_unit_test(a_move_is_rated_as_the_position_after_it_is_afresh),
        cmocka_unit_test(a_player_who_has_stood_still_is_that_many_moves_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
