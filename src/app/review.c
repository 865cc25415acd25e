#include "app/review.h"

void review_judge(void *data, Searcher *searcher, const atomic_bool *stop) {
    Judging *judging = data;
    judging->judgement =
        judge_move(searcher, &judging->position, judging->move, REVIEW_NODES, stop);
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
    Judging judging;
    if (worker_collect(worker, review->ticket, &judging)) {
        analysis_record(&review->analysis, judging.ply, &judging.judgement);
    }
    if (!analysis_is_complete(&review->analysis) && !worker_holds(worker, review->ticket)) {
        const int ply = analysis_next_unjudged(&review->analysis, review->shown - 1);
        const AnalysedMove *move = &review->analysis.moves[ply];
        judging =
            (Judging){.ply = ply, .position = move->before, .move = path_move(&move->ply.path)};
        review->ticket = worker_submit(worker, review_judge, &judging, sizeof judging);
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
