#include "ui/screens/exercise_stage.h"

enum { MISS_SHOWN_MS = 900 };

void exercise_stage_init(ExerciseStage *view, Exercise *exercise) {
    *view = (ExerciseStage){.exercise = exercise, .landed = exercise->state};
    stage_init(&view->stage, &exercise->match);
}

static void follow_exercise(ExerciseStage *view, Shell *shell) {
    Ui *ui = &shell->ui;
    const ExerciseState state = view->exercise->state;
    if (state != view->landed && (state == EXERCISE_OPEN || stage_is_still(&view->stage))) {
        view->landed = state;
        view->landed_at = ui->now;
        if (state == EXERCISE_SOLVED || state == EXERCISE_MISSED) {
            shell_play_sound(shell, state == EXERCISE_SOLVED ? SOUND_FINISH : SOUND_REFUSE, 0);
        }
    }
    if (view->landed != EXERCISE_MISSED) {
        return;
    }
    // Whoever reaches for the board has seen enough.
    if (ui->now - view->landed_at >= MISS_SHOWN_MS || ui->input.kind == INPUT_PRESS ||
        ui->input.kind == INPUT_KEY || ui->input.kind == INPUT_TEXT) {
        exercise_reopen(view->exercise);
        view->landed = EXERCISE_OPEN;
    } else {
        ui_wake_at(ui, view->landed_at + MISS_SHOWN_MS);
    }
}

void exercise_stage_pass(ExerciseStage *view, Shell *shell, Rect area, StageExtras extras) {
    follow_exercise(view, shell);
    if (view->exercise->state != EXERCISE_OPEN) {
        extras.frozen = true;
    }
    stage_pass(&view->stage, shell, area, &extras);
    if (view->exercise->state != view->landed) {
        ui_animate(&shell->ui);
    }
}

bool exercise_help_button(ExerciseStage *view, Ui *ui, Rect rect, Button spec) {
    Exercise *exercise = view->exercise;
    spec.disabled = exercise->state != EXERCISE_OPEN && exercise->state != EXERCISE_MISSED;
    if (!button(ui, rect, spec)) {
        return false;
    }
    if (exercise->state == EXERCISE_MISSED) {
        exercise_reopen(exercise);
    }
    stage_skip_animation(&view->stage);
    ui->focus = 0; // so that Enter goes on
    return true;
}
