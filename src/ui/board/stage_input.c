// A stage's input: clicks, drags, arrows and typed moves all end in the same `submit`.
#include "ui/board/stage_parts.h"

#include "app/wording.h"
#include "ui/dialog.h"

#include <string.h>

// In hole spacings: a click that slips less than this is not a drag.
#define DRAG_THRESHOLD 0.35F

static void refuse(Stage *stage, Shell *shell, const char *why) {
    stage_say(stage, shell, TONE_BAD, why);
    shell_play_sound(shell, SOUND_REFUSE, 0);
}

static bool play(Stage *stage, Shell *shell, const Path *path) {
    Error error;
    stage_skip_animation(stage);
    if (!match_play(stage->match, path, &error)) {
        refuse(stage, shell, error.text);
        return false;
    }
    stage->message_ends = 0;
    return true;
}

static void play_confirmed(void *context, Shell *shell) {
    Stage *stage = context;
    play(stage, shell, &stage->to_confirm);
}

// `arrived` says that the player has carried the marble there, so it need not fly.
static void submit(Stage *stage, Shell *shell, Path path, bool arrived) {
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
                                        play_confirmed, stage});
    } else if (play(stage, shell, &path) && arrived) {
        stage_skip_animation(stage);
        shell_play_sound(shell, SOUND_LAND, 0);
    }
}

static bool may_move(Stage *stage, Shell *shell) {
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
        refuse(stage, shell, error->text);
        return;
    }
    stage->message_ends = stage->leg_began = 0;
    if (result == PICK_MOVE) {
        submit(stage, shell, stage->picker.path, carried);
    } else if (result == PICK_EXTENDED && !carried) {
        stage->leg_began = shell->ui.now;
    } else {
        shell_play_sound(shell, result == PICK_EXTENDED ? SOUND_LAND : SOUND_LIFT, 0);
    }
}

static PickResult choose(Stage *stage, Shell *shell, Hole hole, bool dragged) {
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

static bool is_own_marble(const Stage *stage, Hole hole) {
    const Position *position = match_position(stage->match);
    return hole != NO_HOLE && match_person_to_move(stage->match) &&
           position_owner(position, hole) == position->mover;
}

static bool is_in_hand(const Stage *stage, Hole hole) {
    return picker_holds_marble(&stage->picker) && hole == path_end(&stage->picker.path);
}

// A click skips an animation, and counts as well only if it is on a marble that can be lifted.
static bool skips_animation(Stage *stage, Hole hole) {
    const bool animating = !stage_is_still(stage);
    stage_skip_animation(stage);
    return animating && !is_own_marble(stage, hole);
}

static void press(Stage *stage, Shell *shell, Hole hole, bool frozen) {
    stage->cursor = NO_HOLE;
    stage->typed.text[0] = '\0';
    stage->grip_at = shell->ui.pointer;
    if (skips_animation(stage, hole) || frozen) {
        return;
    }
    if (hole == NO_HOLE) {
        stage->picker = (Picker){0};
        stage->leg_began = 0;
    } else if (is_in_hand(stage, hole)) {
        stage->grip = GRIP_PRESSED_AGAIN; // a second click, or the start of a drag
    } else if (may_move(stage, shell) && choose(stage, shell, hole, false) == PICK_LIFTED) {
        stage->grip = GRIP_PRESSED;
    }
}

static void release(Stage *stage, Shell *shell, Hole hole) {
    const Grip grip = stage->grip;
    stage->grip = GRIP_NONE;
    if (!picker_holds_marble(&stage->picker)) {
        return;
    }
    if (grip == GRIP_PRESSED_AGAIN) {
        choose(stage, shell, path_end(&stage->picker.path), false);
    } else if (grip == GRIP_DRAGGING && hole == NO_HOLE) {
        stage->picker = (Picker){0};
    } else if (grip == GRIP_DRAGGING && !is_in_hand(stage, hole)) {
        if (is_own_marble(stage, hole) && hole != stage->picker.path.holes[0]) {
            refuse(stage, shell, "That hole already has a marble in it.");
        } else {
            choose(stage, shell, hole, true);
        }
    }
}

static void take_mouse(Stage *stage, Shell *shell, Rect area, bool frozen) {
    Ui *ui = &shell->ui;
    const Placement *placement = &stage->view.placement;
    const bool inside = ui_pointer_in(ui, area);
    const Hole hole = inside ? placement_hole_at(placement, ui->pointer) : NO_HOLE;
    if (ui->input.kind == INPUT_POINTER) {
        stage->cursor = NO_HOLE;
    }
    if (stage->grip != GRIP_NONE &&
        vec_distance(ui->pointer, stage->grip_at) > DRAG_THRESHOLD * placement->spacing) {
        stage->grip = GRIP_DRAGGING;
    }
    if (ui->input.kind == INPUT_PRESS && inside &&
        !rect_contains(stage_done_place(area), ui->pointer)) {
        press(stage, shell, hole, frozen);
    } else if (ui->input.kind == INPUT_RELEASE) {
        release(stage, shell, hole);
    }
    ui->pointer_is_hand |= !frozen && is_own_marble(stage, hole);
}

static Hole first_cursor(const Stage *stage) {
    const Position *position = match_position(stage->match);
    if (picker_holds_marble(&stage->picker)) {
        return path_end(&stage->picker.path);
    }
    Hole foremost = HOLE_COUNT / 2;
    int least = HOLE_COUNT;
    if (!position_is_over(position)) {
        const int goal = position_goal(position, position->mover);
        FOR_EACH_HOLE (hole, holeset_minus(position->marbles[position->mover], POINT_HOLES[goal])) {
            foremost = STEPS_TO_TIP[hole][goal] < least ? hole : foremost;
            least = STEPS_TO_TIP[foremost][goal];
        }
    }
    return foremost;
}

// In hole spacings from the centre.
static Vec grid_place(const Stage *stage, Hole hole) {
    const Placement grid = {{0, 0}, 1, stage->view.bottom_point};
    return placement_of(&grid, hole);
}

// Rows are staggered, so going up or down keeps to the column last chosen with left or right.
static void move_cursor(Stage *stage, Vec direction) {
    const Vec from = grid_place(stage, stage->cursor);
    const Vec wanted = direction.x != 0 ? vec_add(from, direction)
                                        : (Vec){stage->cursor_column, from.y + direction.y};
    float least = INFINITY;
    for (Hole hole = 0; hole < HOLE_COUNT; hole++) {
        const Vec place = grid_place(stage, hole);
        if (fabsf(place.y - wanted.y) < 0.4F && fabsf(place.x - wanted.x) < least) {
            least = fabsf(place.x - wanted.x);
            stage->cursor = hole;
        }
    }
    if (direction.x != 0) {
        stage->cursor_column = grid_place(stage, stage->cursor).x;
    }
}

static void take_arrows(Stage *stage, Shell *shell) {
    static const SDL_Keycode KEYS[] = {SDLK_LEFT, SDLK_RIGHT, SDLK_UP, SDLK_DOWN};
    static const Vec DIRECTIONS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    Ui *ui = &shell->ui;
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        if (!ui_take_key(ui, KEYS[i])) {
            continue;
        }
        ui->focus = 0;
        if (stage->cursor == NO_HOLE) {
            stage->cursor = first_cursor(stage);
            stage->cursor_column = grid_place(stage, stage->cursor).x;
        } else {
            move_cursor(stage, DIRECTIONS[i]);
        }
    }
    if (ui->focus != 0) {
        stage->cursor = NO_HOLE;
    }
    if (stage->cursor != NO_HOLE && ui_take_confirm(ui) && !skips_animation(stage, stage->cursor) &&
        may_move(stage, shell)) {
        choose(stage, shell, stage->cursor, false);
    }
}

static void enter_typed_move(Stage *stage, Shell *shell) {
    const PathText typed = stage->typed;
    stage->typed.text[0] = '\0';
    Path written;
    Path route;
    Error error;
    if (!may_move(stage, shell)) {
        return;
    }
    if (notation_read_path(typed.text, &written, &error) &&
        path_check(match_position(stage->match), &written, &route, &error)) {
        submit(stage, shell, route, false);
    } else {
        error_prefix(&error, "%s: ", typed.text);
        refuse(stage, shell, error.text);
    }
}

// A digit starts a typed move, which then has the keyboard until Enter or Escape.
static void take_typing(Stage *stage, Shell *shell) {
    Ui *ui = &shell->ui;
    char *typed = stage->typed.text;
    if (ui->input.kind == INPUT_TEXT &&
        (typed[0] || (ui->input.text[0] >= '0' && ui->input.text[0] <= '9'))) {
        ui_take(ui, INPUT_TEXT);
        text_append(typed, sizeof stage->typed.text, "%s", ui->input.text);
        ui->focus = 0;
    } else if (!typed[0]) {
        return;
    } else if (ui_take_key(ui, SDLK_RETURN)) {
        enter_typed_move(stage, shell);
    } else if (ui_take_key(ui, SDLK_BACKSPACE)) {
        typed[text_previous_character(typed, strlen(typed))] = '\0';
    } else if (ui_take_key(ui, SDLK_ESCAPE)) {
        typed[0] = '\0';
    } else {
        ui->typing = true;
    }
}

void stage_take_input(Stage *stage, Shell *shell, Rect area, bool frozen) {
    Ui *ui = &shell->ui;
    take_mouse(stage, shell, area, frozen);
    if (frozen) {
        stage->picker = (Picker){0};
        stage->leg_began = 0;
        stage->cursor = NO_HOLE;
        return;
    }
    take_typing(stage, shell);
    take_arrows(stage, shell);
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
