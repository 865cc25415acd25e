#include "ai/positions.h"
#include "platform/thread.h"

#include <sched.h>

TEST(several_threads_give_legal_moves_in_order) {
    Searcher *searcher = searcher_create(1);
    Random random = {1};
    for (int i = 0; i < test_size(10, 200); i++) {
        const Position position = i % 2 ? any_position(&random) : duel_after(i % 40, i);
        RankedMove ranked[2];
        const int count = ai_rank_moves(searcher, &position,
                                        &(SearchLimits){.nodes = 30000, .threads = 3}, ranked, 2);
        assert_in_range(count, 1, 2);
        assert_true(movegen_is_legal(&position, ranked[0].move));
        assert_true(ranked[0].value >= ranked[count - 1].value);
    }
    searcher_destroy(searcher);
}

typedef struct {
    atomic_bool under_way, stop;
    int depth;
} Stopper;

static void note_progress(const SearchProgress *progress, void *context) {
    Stopper *stopper = context;
    stopper->depth = progress->depth;
    stopper->under_way = progress->depth >= 3;
}

static void stop_once_under_way(void *context) {
    Stopper *stopper = context;
    while (!stopper->under_way) {
        sched_yield();
    }
    stopper->stop = true;
}

TEST(another_thread_can_stop_a_search_without_limits) {
    Searcher *searcher = searcher_create(1);
    for (int players = 1; players <= 3; players++) {
        const Position position = referee_start((Rules){0}, players, 0);
        Stopper stopper = {0};
        Thread *thread = thread_start(stop_once_under_way, &stopper);
        assert_non_null(thread);
        const SearchLimits limits = {
            .threads = 2, .stop = &stopper.stop, .report = note_progress, .listener = &stopper};
        RankedMove best;
        assert_int_equal(ai_rank_moves(searcher, &position, &limits, &best, 1), 1);
        thread_join(thread);
        assert_true(movegen_is_legal(&position, best.move));
        assert_in_range(stopper.depth, 3, 59);
    }
    searcher_destroy(searcher);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(several_threads_give_legal_moves_in_order),
        cmocka_unit_test(another_thread_can_stop_a_search_without_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
