// Each write, sync and rename of an evening's play goes wrong in turn.
#include "base/memory.h"
#include "robustness/evening.h"
#include "robustness/faults.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_STEPS = 64 };

// The evening when nothing goes wrong.
typedef struct {
    char *states[MAX_STEPS + 1]; // before each step, and after the last
    int calls[MAX_STEPS];
    char *last_stats;
    Position last_position;
} Reference;

static int make_reference(void **state) {
    Reference *reference = memory_zeroed(1, sizeof *reference);
    const FilePath folder = scratch_create();
    App *app = evening_open(&folder);
    reference->states[0] = evening_state(app);
    for (int step = 0; step < evening_length(); step++) {
        faults_arm(FAULT_NONE, 0, 0);
        evening_step(app, step);
        reference->calls[step] = (int)strlen(faults_trace());
        reference->states[step + 1] = evening_state(app);
        assert_string_not_equal(reference->states[step], reference->states[step + 1]);
    }
    // Two wins, and two resignations; one of the two abandoned games was taken up again.
    const DuelTotals totals =
        stats_duels(&app->ledger.stats, ARMY_TEN, LEVEL_EASY, STATS_ALL_RULES);
    assert_int_equal(totals.won_unaided, 2);
    assert_int_equal(totals.lost, 2);
    assert_int_equal(totals.games, 5);
    reference->last_stats = stats_print(&app->ledger.stats);
    reference->last_position = *match_position(&app->game);
    app_close(app);
    scratch_remove(&folder);
    *state = reference;
    return 0;
}

static int free_reference(void **state) {
    Reference *reference = *state;
    for (int step = 0; step <= evening_length(); step++) {
        free(reference->states[step]);
    }
    free(reference->last_stats);
    free(reference);
    return 0;
}

static App *play_up_to(const FilePath *folder, int end) {
    App *app = evening_open(folder);
    for (int step = 0; step < end; step++) {
        evening_step(app, step);
    }
    return app;
}

// The process dies during the step, or straight after it: there is no second try.
static void cut_off(const FilePath *folder, int step, FaultKind kind, int call) {
    const pid_t child = fork();
    if (child == 0) {
        App *app = play_up_to(folder, step);
        faults_arm(kind, call, EIO);
        evening_step(app, step);
        if (app->notices.count == 0) {
            _exit(EXIT_FAILURE);
        }
        raise(SIGKILL);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    if (!WIFSIGNALED(status) || WTERMSIG(status) != SIGKILL) {
        fail_msg("step %d, call %d: the player was not told", step, call);
    }
}

static void check_every_call(const Reference *reference, FaultKind kind) {
    for (int step = 0; step < evening_length(); step++) {
        for (int call = 0; call < reference->calls[step]; call++) {
            const FilePath folder = scratch_create();
            cut_off(&folder, step, kind, call);
            char *found = evening_state_at_next_start(&folder);
            if (strcmp(found, reference->states[step]) != 0 &&
                strcmp(found, reference->states[step + 1]) != 0) {
                fail_msg("step %d, call %d: neither before nor after, in %s", step, call,
                         folder.text);
            }
            free(found);
            scratch_remove(&folder);
        }
    }
}

static void a_crash_at_any_call_leaves_the_state_from_before_or_after(void **state) {
    check_every_call(*state, FAULT_CRASH);
}

static void so_does_any_call_failing(void **state) {
    check_every_call(*state, FAULT_ONCE);
}

static void so_does_every_call_failing_from_any_one_on(void **state) {
    check_every_call(*state, FAULT_ONWARDS);
}

static void check_play_goes_on(const Reference *reference, int faulty_step, int call) {
    const FilePath folder = scratch_create();
    App *app = play_up_to(&folder, faulty_step);
    faults_arm(FAULT_ONCE, call, ENOSPC);
    evening_step(app, faulty_step);
    assert_true(faults_struck());
    assert_int_equal(app->notices.count, 1);
    assert_contains(app->notices.items[0].sentence.text, "the disk is full.");
    assert_contains(app_unsaved_reason(app), "the disk is full.");
    for (int step = faulty_step + 1; step < evening_length(); step++) {
        evening_step(app, step);
    }
    app_close(app);

    app = evening_open(&folder);
    char *stats = stats_print(&app->ledger.stats);
    if (strcmp(stats, reference->last_stats) != 0) {
        fail_msg("step %d, call %d: other statistics, in %s", faulty_step, call, folder.text);
    }
    assert_same_position(match_position(&app->game), &reference->last_position);
    free(stats);
    app_close(app);
    scratch_remove(&folder);
}

static void after_a_failure_play_goes_on_and_every_game_counts_once(void **state) {
    const Reference *reference = *state;
    for (int step = 0; step < evening_length(); step++) {
        for (int call = 0; call < reference->calls[step]; call++) {
            check_play_goes_on(reference, step, call);
        }
    }
}

TEST(a_file_is_synced_before_it_is_renamed_and_its_folder_after) {
    const FilePath folder = scratch_create();
    App *app = play_up_to(&folder, 1);
    faults_arm(FAULT_NONE, 0, 0);
    evening_step(app, 1);
    assert_string_equal(faults_trace(), "wsrs");
    app_close(app);
    scratch_remove(&folder);
}

TEST(a_damaged_file_that_cannot_be_moved_aside_is_not_overwritten) {
    const FilePath folder = scratch_create();
    scratch_write(&folder, "game.json", "damaged");
    faults_arm(FAULT_ONCE, 0, EROFS);
    App *app = evening_open(&folder);
    assert_contains(app->notices.items[0].sentence.text, "kept as it was");
    faults_arm(FAULT_ONCE, 0, EROFS);
    evening_step(app, 0);
    assert_contains(app->notices.items[1].sentence.text, "the disk is read-only");
    assert_file_holds(&folder, "game.json", "damaged");
    evening_step(app, 1);
    assert_file_holds(&folder, "game.json.kept-1", "damaged");
    app_close(app);
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crash_at_any_call_leaves_the_state_from_before_or_after),
        cmocka_unit_test(so_does_any_call_failing),
        cmocka_unit_test(so_does_every_call_failing_from_any_one_on),
        cmocka_unit_test(after_a_failure_play_goes_on_and_every_game_counts_once),
        cmocka_unit_test(a_file_is_synced_before_it_is_renamed_and_its_folder_after),
        cmocka_unit_test(a_damaged_file_that_cannot_be_moved_aside_is_not_overwritten),
    };
    return cmocka_run_group_tests(tests, make_reference, free_reference);
}
