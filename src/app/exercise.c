#include "app/exercise.h"

static void match_changed(void *context, Match *match, MatchChange change) {
    Exercise *exercise = context;
    const Game *game = &match->record.game;
    match_pause(match, true); // the other seats are scenery
    if (change == CHANGE_NEW_MOVE && exercise->state == EXERCISE_OPEN) {
        exercise->state = EXERCISE_WAITING;
        exercise->judge(exercise->context, &game->start, &game->plies[0]);
    }
}

void exercise_init(Exercise *exercise, App *app, ExerciseJudge *judge, void *context) {
    *exercise = (Exercise){.state = EXERCISE_WAITING, .judge = judge, .context = context};
    const Table table = table_default();
    Record record;
    record_init(&record, &table, 0);
    match_init(&exercise->match, record, app->worker, &app->host);
    exercise->match.listener = match_changed;
    exercise->match.context = exercise;
}

void exercise_free(Exercise *exercise) {
    match_free(&exercise->match);
}

void exercise_set(Exercise *exercise, const Position *position, const Seat seats[]) {
    Record record = {0};
    game_init(&record.game, position);
    for (Player player = 0; player < position->players; player++) {
        const int turns_later = (player - position->mover + position->players) % position->players;
        record.seats[player] = seats ? seats[player] : (Seat){.colour = (Colour)turns_later};
        record.seats[player].control = player == position->mover ? CONTROL_HUMAN : CONTROL_EASY;
    }
    match_replace(&exercise->match, record);
    exercise->state = EXERCISE_OPEN;
    exercise->misses = 0;
}

void exercise_conclude(Exercise *exercise, bool solved) {
    exercise->state = solved ? EXERCISE_SOLVED : EXERCISE_MISSED;
    exercise->misses += !solved;
}

void exercise_reopen(Exercise *exercise) {
    match_undo(&exercise->match);
    exercise->state = EXERCISE_OPEN;
}

void exercise_show(Exercise *exercise, const Path *answer) {
    exercise->state = EXERCISE_SHOWN;
    match_play(&exercise->match, answer, NULL);
}
