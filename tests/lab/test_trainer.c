#include "support/scratch.h"
#include "support/testing.h"

#include "ai/node.h"
#include "lab/trainer.h"

#include <stdlib.h>
#include <string.h>

static FileContents read_in(const FilePath *folder, const char *name) {
    FileContents file = {0};
    assert_true(file_read(scratch_path(folder, name).text, 1 << 24, &file, NULL));
    return file;
}

// Trains the solitaire network a little, in `runs` runs of `rounds` rounds.
static FileContents train(uint64_t seed, int runs, int rounds) {
    const FilePath folder = scratch_create();
    const TrainingPlan plan = {
        .folder = folder.text, .seed = seed, .effort = 100, .rounds_per_run = rounds};
    for (int run = 0; run < runs; run++) {
        assert_true(trainer_run(&plan, NETWORK_SOLITAIRE, NULL));
    }
    const FileContents file = read_in(&folder, "solitaire.net");
    scratch_remove(&folder);
    return file;
}

TEST(the_weights_follow_from_the_seed_however_often_training_is_resumed) {
    const FileContents whole = train(1, 1, 3);
    const FileContents resumed = train(1, 3, 1);
    const FileContents other = train(2, 1, 3);
    assert_int_equal(whole.size, resumed.size);
    assert_memory_equal(whole.bytes, resumed.bytes, whole.size);
    assert_memory_not_equal(whole.bytes, other.bytes, whole.size);
    free(whole.bytes);
    free(resumed.bytes);
    free(other.bytes);
}

// How many moves the network takes to cross the board at a glance, up to 200.
static int moves_to_cross(const FileContents *file) {
    Network network;
    assert_true(network_open(&network, file->bytes, file->size, NULL));
    Evaluator evaluator;
    evaluator_init(&evaluator, network, kernels_fastest());
    Position position = referee_start((Rules){0}, 1, 0);
    while (!position_is_over(&position) && position.turn < 200) {
        Node node;
        node_start(&node, &evaluator, &position);
        MoveList list;
        node_list_moves(&node, 0, &list);
        Choice choices[MAX_MOVES];
        node_rate(&node, list.moves, list.count, choices);
        referee_play(&position, choice_move(choices_take_best(choices, list.count)), NULL);
    }
    return (int)position.turn + 1;
}

TEST(training_teaches_a_network_to_cross_the_board) {
    const FileContents untrained = train(1, 1, 1);
    const FileContents trained = train(1, 1, 150);
    assert_true(moves_to_cross(&untrained) > 60);
    assert_in_range(moves_to_cross(&trained), 27, 45);
    free(untrained.bytes);
    free(trained.bytes);
}

static void assert_not_resumed(const TrainingPlan *plan, const char *cause) {
    Error error;
    assert_false(trainer_run(plan, NETWORK_SOLITAIRE, &error));
    assert_contains(error.text, "solitaire.checkpoint");
    assert_contains(error.text, cause);
}

TEST(a_foreign_or_damaged_checkpoint_is_refused_with_its_cause) {
    const FilePath folder = scratch_create();
    TrainingPlan plan = {.folder = folder.text, .seed = 1, .effort = 100, .rounds_per_run = 1};
    assert_true(trainer_run(&plan, NETWORK_SOLITAIRE, NULL));
    plan.seed = 2;
    assert_not_resumed(&plan, "another seed");
    plan.seed = 1;
    const FileContents file = read_in(&folder, "solitaire.checkpoint");
    assert_true(file_replace(scratch_path(&folder, "solitaire.checkpoint").text, file.bytes,
                             file.size / 2, NULL));
    assert_not_resumed(&plan, "cut short");
    scratch_write(&folder, "solitaire.checkpoint", "hello");
    assert_not_resumed(&plan, "not a checkpoint");
    free(file.bytes);
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_weights_follow_from_the_seed_however_often_training_is_resumed),
        cmocka_unit_test(training_teaches_a_network_to_cross_the_board),
        cmocka_unit_test(a_foreign_or_damaged_checkpoint_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
