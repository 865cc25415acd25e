// What choosing a hole or a move does, whichever way it was chosen.
#include "ui/board/stage_parts.h"

#include "app/wording.h"
#include "ui/dialog.h"

void stage_refuse(Stage *stage, Shell *shell, const char *why) {
    stage_say(stage, shell, TONE_BAD, why);
    shell_play_sound(shell, SOUND_REFUSE, 0);
}

static bool play(Stage *stage, Shell *shell, const Path *path) {
    Error error;
    stage_skip_animation(stage);
    if (!match_play(stage->match, path, &error)) {
        stage_refuse(stage, shell, error.text);
        return false;
    }
    stage->message_ends = 0;
    return true;
}

static void play_confirmed(void *context, Shell *shell) {
    Stage *stage = context;
    play(stage, shell, &stage->to_confirm);
}

void stage_submit(Stage *stage, Shell *shell, Path path, bool arrived) {
    const Player gifted = match_opponent_finished_by(stage->match, path_move(&path));
    stage->picker = (Picker){0};
    stage->leg_began = 0;
    if (gifted != NO_PLAYER) {
        char text[DIALOG_TEXT_BYTES];
        text_format(text, sizeof text,
                    "This move fills the last hole of an opponent's goal, and %s finishes.",
                    wording_name(&stage->match->record, gifted).text);
        stage->to_confirm = path;
        open_question(shell, (Question){"Finish your opponent?", text, "Play it anyway",
                                        play_confirmed, stage, .irreversible = true});
    } else if (play(stage, shell, &path) && arrived) {
        stage_skip_animation(stage);
        shell_play_sound(shell, SOUND_LAND, 0);
    }
}

bool stage_may_move(Stage *stage, Shell *shell) {
    if (!match_person_to_move(stage->match)) {
        const bool over = position_is_over(match_position(stage->match));
        stage_say(stage, shell, TONE_PLAIN,
                  over ? "The game is over." : "It is the computer's turn.");
    }
    return match_person_to_move(stage->match);
}

static void follow_pick(Stage *stage, Shell *shell, PickResult result, const Error *error,
                        bool carried) {
    if (result == PICK_REFUSED) {
        stage_refuse(stage, shell, error->text);
        return;
    }
    stage->message_ends = stage->leg_began = 0;
    if (result == PICK_MOVE) {
        stage_submit(stage, shell, stage->picker.path, carried);
    } else if (result == PICK_EXTENDED && !carried) {
        stage->leg_began = shell->ui.now;
    } else {
        shell_play_sound(shell, result == PICK_EXTENDED ? SOUND_LAND : SOUND_LIFT, 0);
    }
    if (result == PICK_LIFTED &&
        holeset_is_empty(
            picker_targets(&stage->picker, match_position(stage->match), MOVE_HELP_FULL))) {
        stage_say(stage, shell, TONE_PLAIN, "That marble has no move just now. Try another.");
    }
}

PickResult stage_choose(Stage *stage, Shell *shell, Hole hole, bool dragged) {
    Error error;
    const bool under_way = stage->picker.path.length > 1;
    const PickResult result = picker_choose(&stage->picker, match_position(stage->match),
                                            shell->app->settings.move_help, hole, &error);
    follow_pick(stage, shell, result, &error, dragged || (under_way && result == PICK_MOVE));
    return result;
}

static void finish_chain(Stage *stage, Shell *shell) {
    Error error;
    const PickResult result = picker_finish(&stage->picker, match_position(stage->match), &error);
    follow_pick(stage, shell, result, &error, true);
}

bool stage_is_own_marble(const Stage *stage, Hole hole) {
    const Position *position = match_position(stage->match);
    return hole != NO_HOLE && match_person_to_move(stage->match) &&
           position_owner(position, hole) == position->mover;
}

bool stage_skips_animation(Stage *stage, Hole hole) {
    const bool animating = !stage_is_still(stage);
    stage_skip_animation(stage);
    return animating && !stage_is_own_marble(stage, hole);
}

void stage_take_input(Stage *stage, Shell *shell, Rect area, bool frozen) {
    Ui *ui = &shell->ui;
    stage_take_mouse(stage, shell, area, frozen);
    if (frozen) {
        stage->picker = (Picker){0};
        stage->leg_began = 0;
        stage->cursor = NO_HOLE;
        stage->typed.text[0] = '\0';
        return;
    }
    stage_take_typing(stage, shell);
    stage_take_arrows(stage, shell);
    if (picker_holds_marble(&stage->picker) && ui_take_key(ui, SDLK_ESCAPE)) {
        picker_back(&stage->picker);
        stage->leg_began = stage->message_ends = 0;
        stage->grip = GRIP_NONE;
    }
    if (stage->picker.path.length > 1 && ui->focus == 0 && ui_take_key(ui, SDLK_RETURN)) {
        finish_chain(stage, shell);
    }
}

void stage_done_button(Stage *stage, Shell *shell, Rect area) {
    if (stage->picker.path.length > 1 &&
        button(&shell->ui, stage_done_place(area),
               (Button){"Done", .look = BUTTON_PRIMARY, .tooltip = "End the move here (Enter)"})) {
        finish_chain(stage, shell);
    }
}

Hole stage_aim(const Stage *stage, const Ui *ui) {
    if (stage->cursor != NO_HOLE || ui->inert) {
        return stage->cursor;
    }
    return placement_hole_at(&stage->view.placement, ui->pointer);
}
