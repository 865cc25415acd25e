#include "app/review.h"

void review_judge(void *data, Searcher *searcher, const atomic_bool *stop) {
    Judging *judging = data;
    judging->judgement =
        judge_move(searcher, &judging->position, judging->move, REVIEW_NODES, stop);
}

// The window hands out a job at most once a frame. With a few moves to each, slow frames do not
// hold the analysis up.
enum { BATCH_MOVES = 5 };

typedef struct {
    int count;
    Judging moves[BATCH_MOVES];
} Batch;

static void judge_batch(void *data, Searcher *searcher, const atomic_bool *stop) {
    Batch *batch = data;
    for (int i = 0; i < batch->count && !*stop; i++) {
        review_judge(&batch->moves[i], searcher, stop);
    }
}

static Batch next_batch(const Review *review) {
    const Analysis *analysis = &review->analysis;
    Batch batch = {0};
    for (int ply = analysis_next_unjudged(analysis, review->shown - 1);
         ply < analysis->count && batch.count < BATCH_MOVES; ply++) {
        const AnalysedMove *move = &analysis->moves[ply];
        if (!move->judged) {
            batch.moves[batch.count++] =
                (Judging){.ply = ply, .position = move->before, .move = path_move(&move->ply.path)};
        }
    }
    return batch;
}

static Player first_person(const Record *record) {
    for (Player player = 0; player < record->game.start.players; player++) {
        if (record->seats[player].control == CONTROL_HUMAN) {
            return player;
        }
    }
    return 0;
}

void review_init(Review *review, App *app, const Record *record) {
    *review = (Review){.app = app, .record = record_copy(record), .subject = first_person(record)};
    analysis_init(&review->analysis, &record->game);
    review->shown = review->analysis.count;
}

void review_free(Review *review) {
    worker_withdraw(review->app->worker, review->ticket);
    analysis_free(&review->analysis);
    record_free(&review->record);
}

void review_think(Review *review) {
    Worker *worker = review->app->worker;
    Batch batch;
    if (worker_collect(worker, review->ticket, &batch)) {
        for (int i = 0; i < batch.count; i++) {
            analysis_record(&review->analysis, batch.moves[i].ply, &batch.moves[i].judgement);
        }
    }
    if (!analysis_is_complete(&review->analysis) && !worker_holds(worker, review->ticket)) {
        batch = next_batch(review);
        review->ticket = worker_submit(worker, judge_batch, &batch, sizeof batch);
    }
}

const AnalysedMove *review_shown_move(const Review *review) {
    return review->shown > 0 ? &review->analysis.moves[review->shown - 1] : NULL;
}

void review_show(Review *review, int count) {
    review->shown = clamp_int(count, 0, review->analysis.count);
}

bool review_is_slip(const AnalysedMove *move) {
    return move && move->judged && move->judgement.mark >= MARK_INACCURATE;
}

Record review_practice(const Review *review, const Position *position) {
    Record practice = {0};
    game_init(&practice.game, position);
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        practice.seats[player] = review->record.seats[player];
    }
    practice.seats[review->subject].control = CONTROL_HUMAN;
    return practice;
}
