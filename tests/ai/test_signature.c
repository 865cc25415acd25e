#include "support/testing.h"

#include "ai/ai.h"

// Any change to the search, the evaluation or the weights changes this. One that is meant only to
// be faster, or a build for another processor, must not.
enum { BENCH_NODES = 839256 };

TEST(the_bench_searches_the_same_tree_everywhere) {
    uint64_t nodes = 0;
    int64_t microseconds = 0;
    ai_bench(NULL, &nodes, &microseconds);
    assert_int_equal(nodes, BENCH_NODES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bench_searches_the_same_tree_everywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
