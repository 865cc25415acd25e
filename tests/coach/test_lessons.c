#include "support/testing.h"

#include "coach/facts.h"
#include "coach/lessons.h"
#include "game/movegen.h"

// Tries every legal move, and goes on from each one that passes.
static void explore(const Lesson *lesson, int number, const Position *previous) {
    const Task *task = &lesson->tasks[number];
    const Position position = task_start(task, previous);
    assert_int_equal(position.mover, 0);
    MoveList list;
    movegen_list(&position, &list);
    int passed = 0;
    for (int i = 0; i < list.count; i++) {
        const Ply ply = facts_ply(&position, list.moves[i]);
        if (!task_objection(task, &position, &ply)) {
            passed++;
            const Position after = facts_after(&position, list.moves[i]);
            if (number + 1 < lesson->task_count) {
                explore(lesson, number + 1, &after);
            }
        }
    }
    if (passed == 0 || passed == list.count) {
        fail_msg("%s, task %d: %d of %d moves pass", lesson->title, number + 1, passed, list.count);
    }
    const Ply solution = facts_ply(&position, task_solution(task, &position));
    assert_null(task_objection(task, &position, &solution));
}

TEST(no_right_answer_leads_to_a_dead_end) {
    for (int i = 0; i < LESSON_COUNT; i++) {
        explore(&LESSONS[i], 0, NULL);
    }
}

TEST(an_objection_names_what_went_wrong) {
    static const struct {
        int lesson;
        Move move;
        const char *part;
    } CASES[] = {{0, {3, 16}, "was a hop"},          {1, {7, 16}, "was a step"},
                 {2, {3, 16}, "stopped short"},      {3, {7, 16}, "still has a gap"},
                 {4, {104, 112}, "still waiting"},   {4, {16, 28}, "much further"},
                 {5, {91, 113}, "blocks the door"},  {5, {116, 118}, "no new marble"},
                 {6, {7, 9}, "fills a hole for Red"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Task *task = &LESSONS[CASES[i].lesson].tasks[0];
        const Position position = task_start(task, NULL);
        assert_true(movegen_is_legal(&position, CASES[i].move));
        const Ply ply = facts_ply(&position, CASES[i].move);
        assert_contains(task_objection(task, &position, &ply), CASES[i].part);
    }
}

TEST(the_blocker_really_would_lose) {
    const Position start = task_start(&LESSONS[6].tasks[0], NULL);
    const Position stayed = facts_after(&start, (Move){104, 112});
    assert_int_equal(facts_after(&stayed, (Move){18, 9}).places[1], 1);
    const Position left = facts_after(&start, (Move){7, 15});
    assert_int_equal(facts_after(&left, (Move){18, 9}).places[1], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_right_answer_leads_to_a_dead_end),
        cmocka_unit_test(an_objection_names_what_went_wrong),
        cmocka_unit_test(the_blocker_really_would_lose),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
