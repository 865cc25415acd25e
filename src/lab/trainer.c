#include "lab/trainer.h"

#include "base/memory.h"
#include "base/text.h"
#include "lab/batch.h"
#include "lab/gradient.h"
#include "lab/recipe.h"
#include "platform/folder.h"
#include "platform/system.h"

#include <stdlib.h>
#include <string.h>

enum { EPISODES_PER_STEP = 4, ROUNDS_PER_CHECKPOINT = 500, CHECKPOINT_VERSION = 2 };

// A checkpoint is this, then the learner's state.
typedef struct {
    char magic[8];
    int32_t version, rounds_done;
    uint64_t seed;
    Recipe recipe; // with the effort counted in
    int32_t kind;
} CheckpointHeader;

typedef struct {
    const TrainingPlan *plan;
    NetworkKind kind;
    CheckpointHeader header;
    Learner learner;
    void *network_file;
    Episode *episodes;
    FilePath network_path, checkpoint_path;
} Training;

static size_t checkpoint_size(const Training *training) {
    return sizeof(CheckpointHeader) + learner_state_count(&training->learner) * sizeof(float);
}

static bool restore(Training *training, const FileContents *file, Error *error) {
    const CheckpointHeader *expected = &training->header;
    CheckpointHeader found;
    if (file->size < sizeof found ||
        memcmp(file->bytes, expected->magic, sizeof found.magic) != 0) {
        return error_set(error, "it is not a checkpoint");
    }
    memcpy(&found, file->bytes, sizeof found);
    if (found.version != expected->version) {
        return error_set(error, "its version is %d, not %d", found.version, expected->version);
    }
    if (found.seed != expected->seed || found.kind != expected->kind ||
        !recipe_equal(&found.recipe, &expected->recipe)) {
        return error_set(error, "it was begun with another seed, effort or recipe");
    }
    if (file->size != checkpoint_size(training) || found.rounds_done < 0 ||
        found.rounds_done > recipe_rounds(&found.recipe)) {
        return error_set(error, "it is cut short or damaged");
    }
    training->header = found;
    memcpy(training->learner.weights, file->bytes + sizeof found, file->size - sizeof found);
    return true;
}

static bool resume(Training *training, Error *error) {
    enum { LARGEST_CHECKPOINT = 1 << 24 };
    const char *path = training->checkpoint_path.text;
    if (!file_may_exist(path)) {
        return true;
    }
    FileContents file = {0};
    const bool restored =
        file_read(path, LARGEST_CHECKPOINT, &file, error) && restore(training, &file, error);
    free(file.bytes);
    return restored || error_prefix(error, "cannot resume from %s: ", path);
}

static void export_network(Training *training) {
    learner_export(&training->learner, training->network_file);
    if (recipe_keeps_value(training->kind)) {
        const Network kept = network_built_in(training->kind);
        learner_overwrite_value(&training->learner, &kept, training->network_file);
    }
}

static bool save(Training *training, Error *error) {
    const size_t size = checkpoint_size(training);
    char *checkpoint = memory_zeroed(size, 1);
    memcpy(checkpoint, &training->header, sizeof training->header);
    memcpy(checkpoint + sizeof training->header, training->learner.weights,
           size - sizeof training->header);
    export_network(training);
    const bool saved = file_replace(training->network_path.text, training->network_file,
                                    network_file_size(training->learner.shape), error) &&
                       file_replace(training->checkpoint_path.text, checkpoint, size, error);
    free(checkpoint);
    return saved || error_prefix(error, "cannot save in %s: ", training->plan->folder);
}

// Each round has a seed of its own, so a checkpoint need not hold a generator.
static uint64_t round_seed(const Training *training, int round) {
    return random_at(random_at(training->plan->seed, training->kind), (uint64_t)round);
}

static void train_round(Training *training, Losses *losses) {
    const Recipe *recipe = &training->header.recipe;
    const int done = training->header.rounds_done++;
    export_network(training);
    Selfplay selfplay = {.kind = training->kind};
    network_open(&selfplay.network, training->network_file, network_file_size(recipe->shape), NULL);
    const Stage stage = recipe_stage(recipe, done);
    Route guide;
    if (stage == STAGE_POLISH && NETWORK_ROLES[training->kind].company == COMPANY_ALONE) {
        Random random = {round_seed(training, -1 - done)};
        selfplay.guide = selfplay_find_guide(&selfplay, &random, &guide) ? &guide : NULL;
    } else {
        selfplay.lookahead = recipe_lookahead(training->kind, stage);
    }
    batch_generate(&selfplay, round_seed(training, done + 1), training->plan->threads,
                   training->episodes);
    for (int i = 0; i < BATCH_EPISODES; i++) {
        gradient_add_episode(&training->learner, &training->episodes[i], losses);
        if ((i + 1) % EPISODES_PER_STEP == 0) {
            learner_step(&training->learner, recipe_rate(recipe, done));
        }
    }
}

static bool train(Training *training, Error *error) {
    const TrainingPlan *plan = training->plan;
    const CheckpointHeader *header = &training->header;
    const int all = recipe_rounds(&header->recipe);
    const int last =
        plan->rounds_per_run ? min_int(all, header->rounds_done + plan->rounds_per_run) : all;
    const int64_t start = system_microseconds();
    do {
        const int rounds = min_int(ROUNDS_PER_CHECKPOINT, last - header->rounds_done);
        Losses losses = {0};
        for (int i = 0; i < rounds; i++) {
            train_round(training, &losses);
        }
        if (!save(training, error)) {
            return false;
        }
        if (plan->progress && rounds > 0) {
            fprintf(plan->progress,
                    "%s: round %d of %d, value off by %.3f moves, policy by %.3f, %.0f s\n",
                    NETWORK_ROLES[training->kind].name, header->rounds_done, all,
                    (double)losses.value_error / losses.values,
                    (double)losses.policy_regret / losses.quizzes,
                    (double)(system_microseconds() - start) / 1e6);
            fflush(plan->progress);
        }
    } while (header->rounds_done < last);
    return true;
}

static bool name_file(const Training *training, const char *extension, FilePath *path,
                      Error *error) {
    char name[32];
    text_format(name, sizeof name, "%s.%s", NETWORK_ROLES[training->kind].name, extension);
    return file_path_join(path, training->plan->folder, name, error);
}

bool trainer_run(const TrainingPlan *plan, NetworkKind kind, Error *error) {
    const Recipe recipe = recipe_for(kind, plan->effort);
    Training training = {.plan = plan,
                         .kind = kind,
                         .header = {.magic = "CC-CKPT",
                                    .version = CHECKPOINT_VERSION,
                                    .seed = plan->seed,
                                    .recipe = recipe,
                                    .kind = (int32_t)kind}};
    if (!folder_create(plan->folder, error) ||
        !name_file(&training, "net", &training.network_path, error) ||
        !name_file(&training, "checkpoint", &training.checkpoint_path, error)) {
        return error_prefix(error, "cannot use the folder %s: ", plan->folder);
    }
    Random random = {round_seed(&training, 0)};
    learner_init(&training.learner, recipe.shape, &random);
    const AlignedMemory file_memory = aligned_zeroed(network_file_size(recipe.shape));
    training.network_file = file_memory.start;
    training.episodes = memory_zeroed(BATCH_EPISODES, sizeof(Episode));
    const bool trained = resume(&training, error) && train(&training, error);
    free(training.episodes);
    free(file_memory.block);
    learner_free(&training.learner);
    return trained;
}
