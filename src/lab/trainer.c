#include "lab/trainer.h"

#include "base/memory.h"
#include "base/text.h"
#include "lab/selfplay.h"
#include "platform/folder.h"
#include "platform/system.h"

#include <stdlib.h>
#include <string.h>

const char *const NETWORK_WORDS[NETWORK_COUNT] = {"solitaire",  "duel_long",  "duel_dice", "table",
                                                  "table_long", "table_dice", "duel"};

// A round is this many moves of self-play, shuffled and then studied.
enum { ROUND_EXAMPLES = 16384, ROUNDS_PER_CHECKPOINT = 100, CHECKPOINT_VERSION = 1 };

// In a duel only the difference between the two views decides, so most of a shared error is
// forgiven.
static const float DUEL_FORGIVENESS = 0.8F;

typedef struct {
    int width;
    int rounds;
    float rate; // of learning; it falls to nothing over the second half of the rounds
} Recipe;

static const Recipe RECIPES[NETWORK_COUNT] = {
    [NETWORK_SOLITAIRE] = {128, 1500, 1e-3F},  [NETWORK_DUEL_LONG] = {128, 1000, 1e-3F},
    [NETWORK_DUEL_DICE] = {64, 500, 1.2e-3F},  [NETWORK_TABLE] = {128, 1600, 1e-3F},
    [NETWORK_TABLE_LONG] = {64, 700, 1.2e-3F}, [NETWORK_TABLE_DICE] = {64, 500, 1.2e-3F},
    [NETWORK_DUEL] = {256, 8000, 6e-4F},
};

// A checkpoint is this, then the learner's state.
typedef struct {
    char magic[8];
    uint64_t seed;
    int32_t version, width, rounds, rounds_done;
} CheckpointHeader;

typedef struct {
    const TrainingPlan *plan;
    NetworkKind kind;
    CheckpointHeader header;
    Learner learner;
    void *network_file;
    Example *examples;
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
    if (found.seed != expected->seed || found.rounds != expected->rounds ||
        found.width != expected->width) {
        return error_set(error, "it was begun with another seed or effort");
    }
    if (file->size != checkpoint_size(training) || found.rounds_done < 0 ||
        found.rounds_done > found.rounds) {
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

static bool save(Training *training, Error *error) {
    const size_t size = checkpoint_size(training);
    char *checkpoint = memory_zeroed(size, 1);
    memcpy(checkpoint, &training->header, sizeof training->header);
    memcpy(checkpoint + sizeof training->header, training->learner.weights,
           size - sizeof training->header);
    learner_export(&training->learner, training->network_file);
    const bool saved = file_replace(training->network_path.text, training->network_file,
                                    network_file_size(training->learner.width), error) &&
                       file_replace(training->checkpoint_path.text, checkpoint, size, error);
    free(checkpoint);
    return saved || error_prefix(error, "cannot save in %s: ", training->plan->folder);
}

static void shuffle(Example examples[], int count, Random *random) {
    for (int i = count - 1; i > 0; i--) {
        const int other = random_below(random, i + 1);
        const Example kept = examples[i];
        examples[i] = examples[other];
        examples[other] = kept;
    }
}

// Each round has a generator of its own, so a checkpoint need not hold one.
static Random round_random(const Training *training, int round) {
    return (Random){random_at(random_at(training->plan->seed, training->kind), (uint64_t)round)};
}

// Returns the mean error in moves.
static float train_round(Training *training) {
    const Recipe *recipe = &RECIPES[training->kind];
    const int done = training->header.rounds_done++;
    const float to_go = 1 - (float)done / (float)training->header.rounds;

    learner_export(&training->learner, training->network_file);
    Network network = {0};
    network_open(&network, training->network_file, network_file_size(training->learner.width),
                 NULL);
    Evaluator evaluator;
    evaluator_init(&evaluator, network, kernels_fastest());

    Random random = round_random(training, done + 1);
    int count = 0;
    while (count < ROUND_EXAMPLES) {
        count += selfplay_game(&evaluator, training->kind, &random, training->examples + count);
    }
    shuffle(training->examples, count, &random);
    const bool is_duel = training->kind == NETWORK_DUEL || training->kind == NETWORK_DUEL_LONG ||
                         training->kind == NETWORK_DUEL_DICE;
    return learner_study(&training->learner, training->examples, count,
                         recipe->rate * (to_go < 0.5F ? 2 * to_go : 1),
                         is_duel ? DUEL_FORGIVENESS : 0);
}

static bool train(Training *training, Error *error) {
    const TrainingPlan *plan = training->plan;
    const CheckpointHeader *header = &training->header;
    const int last = plan->rounds_per_run
                         ? min_int(header->rounds, header->rounds_done + plan->rounds_per_run)
                         : header->rounds;
    const int64_t start = system_microseconds();
    do {
        const int rounds = min_int(ROUNDS_PER_CHECKPOINT, last - header->rounds_done);
        float total_error = 0;
        for (int i = 0; i < rounds; i++) {
            total_error += train_round(training);
        }
        if (!save(training, error)) {
            return false;
        }
        if (plan->progress && rounds > 0) {
            fprintf(plan->progress, "%s: round %d of %d, error %.3f moves, %.0f s\n",
                    NETWORK_WORDS[training->kind], header->rounds_done, header->rounds,
                    (double)total_error / rounds, (double)(system_microseconds() - start) / 1e6);
            fflush(plan->progress);
        }
    } while (header->rounds_done < last);
    return true;
}

static bool name_file(const Training *training, const char *extension, FilePath *path,
                      Error *error) {
    char name[32];
    text_format(name, sizeof name, "%s.%s", NETWORK_WORDS[training->kind], extension);
    return file_path_join(path, training->plan->folder, name, error);
}

bool trainer_run(const TrainingPlan *plan, NetworkKind kind, Error *error) {
    const Recipe *recipe = &RECIPES[kind];
    const int width = recipe->width;
    Training training = {.plan = plan,
                         .kind = kind,
                         .header = {.magic = "CC-CKPT",
                                    .seed = plan->seed,
                                    .version = CHECKPOINT_VERSION,
                                    .width = width,
                                    .rounds = max_int(1, recipe->rounds * plan->effort / 100)}};
    if (!folder_create(plan->folder, error) ||
        !name_file(&training, "net", &training.network_path, error) ||
        !name_file(&training, "checkpoint", &training.checkpoint_path, error)) {
        return error_prefix(error, "cannot use the folder %s: ", plan->folder);
    }
    Random random = round_random(&training, 0);
    learner_init(&training.learner, width, &random);
    const AlignedMemory file_memory = aligned_zeroed(network_file_size(width));
    training.network_file = file_memory.start;
    training.examples = memory_zeroed(ROUND_EXAMPLES + MAX_SELFPLAY_MOVES, sizeof(Example));
    const bool trained = resume(&training, error) && train(&training, error);
    free(training.examples);
    free(file_memory.block);
    learner_free(&training.learner);
    return trained;
}
