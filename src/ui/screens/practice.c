// A practice game from a reviewed position. It is neither saved nor counted.
#include "app/wording.h"
#include "ui/dialog.h"
#include "ui/screens/learning.h"
#include "ui/screens/play_panel.h"
#include "ui/screens/screens.h"
#include "ui/screens/side_panel.h"

typedef struct {
    Match match;
    Stage stage;
    MoveListView moves;
} PracticeScreen;

static void leave(void *context, Shell *shell) {
    (void)context;
    shell_close(shell);
}

static void leave_for_new_game(void *context, Shell *shell) {
    leave(context, shell);
    open_new_game_screen(shell);
}

static void ask_to_leave(const Match *match, Shell *shell, Action *way_out) {
    if (match_can_undo(match) && !position_is_over(match_position(match))) {
        open_question(shell, (Question){"Leave the practice game?", "Practice games are not kept.",
                                        "Leave", .on_yes = way_out});
    } else {
        way_out(NULL, shell);
    }
}

static void practice_pass(void *state, Shell *shell) {
    PracticeScreen *screen = state;
    Stage *stage = &screen->stage;
    const Record *record = &screen->match.record;
    Ui *ui = &shell->ui;
    TableLayout layout = table_begin(ui, SIDE_HEAD_HEIGHT, 1);
    const bool over = position_is_over(&record->game.now) && stage_is_still(stage);
    const Verdict verdict = over ? wording_verdict(record) : (Verdict){0};
    const StageExtras extras = {.rings = verdict.holes,
                                .prompt = verdict.sentence.text[0] ? verdict.sentence.text : NULL};
    stage_pass(stage, shell, layout.board, &extras);
    board_view_turn_button(&stage->view, shell, layout.board, record->game.start.players);
    players_panel(shell, &layout.body, stage);
    move_list_panel(shell, &screen->moves, layout.body, record);
    stage_undo_button(stage, shell, table_button(&layout, 0, 0, 3));
    stage_redo_button(stage, shell, table_button(&layout, 0, 1, 3));
    stage_hint_button(stage, shell, table_button(&layout, 0, 2, 3));
    stage_shortcuts(stage, shell);
    Sentence subtitle;
    text_format(subtitle.text, sizeof subtitle.text, "Practice \u00B7 %s",
                wording_rules(record->game.start.rules).text);
    if (side_head(shell, &layout.head, wording_heading(record, stage_position(stage)).text,
                  subtitle.text) ||
        ui_take_key(ui, SDLK_ESCAPE)) {
        ask_to_leave(&screen->match, shell, leave);
    } else if (ui_take_chord(ui, KEYS_CTRL, SDLK_n)) {
        ask_to_leave(&screen->match, shell, leave_for_new_game);
    }
    shell_set_title(shell, "Practice");
}

static void practice_release(void *state) {
    match_free(&((PracticeScreen *)state)->match);
}

void open_practice_screen(Shell *shell, Record record) {
    static const ScreenKind KIND = {practice_pass, practice_release,
                                    .size = sizeof(PracticeScreen)};
    PracticeScreen *screen = shell_open(shell, &KIND);
    match_init(&screen->match, record, shell->app->worker, &shell->app->host);
    stage_init(&screen->stage, &screen->match);
}
