#include "lab/batch.h"

#include "platform/thread.h"

#include <stdatomic.h>

enum { MOST_THREADS = 8 };

typedef struct {
    const Selfplay *selfplay;
    uint64_t seed;
    Episode *episodes;
    atomic_int next;
} Batch;

static void play_games(void *argument, int thread) {
    (void)thread;
    Batch *batch = argument;
    for (int game; (game = atomic_fetch_add(&batch->next, 1)) < BATCH_EPISODES;) {
        Random random = {random_at(batch->seed, (uint64_t)game)};
        selfplay_game(batch->selfplay, &random, &batch->episodes[game]);
    }
}

void batch_generate(const Selfplay *selfplay, uint64_t seed, int threads,
                    Episode episodes[BATCH_EPISODES]) {
    Batch batch = {.selfplay = selfplay, .seed = seed, .episodes = episodes};
    threads_run(clamp_int(threads, 1, MOST_THREADS), play_games, &batch);
}
