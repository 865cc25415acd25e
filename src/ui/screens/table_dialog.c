#include "ui/screens/together.h"

#include "app/seating.h"
#include "app/visit_words.h"
#include "ui/screens/screens.h"
#include "ui/screens/seat_marble.h"
#include "words/names.h"

#define DIALOG_WIDTH 776.0F
#define DIALOG_HEIGHT 500.0F
#define ROW_PITCH 48.0F
#define ROW_BUTTON_WIDTH 100.0F

typedef struct {
    bool copied;
    Player removed; // whom the question is about
} TableDialog;

static void leave(void *context, Shell *shell) {
    (void)context;
    if (shell->app->visit) {
        app_leave_table(shell->app);
    }
    open_home_screen(shell);
}

void ask_to_leave_table(Shell *shell) {
    const Visit *visit = shell->app->visit;
    const bool over = position_is_over(match_position(&shell->app->game));
    if (visit->hosting) {
        ask_to_confirm(shell, (Confirmation){_("Close the table?"),
                                             _("Its link stops working, for everyone. What has "
                                               "been played stays in Past games."),
                                             _("Close the table"), leave, .irreversible = true});
    } else if (visit->phase == VISIT_AT_TABLE && visit->view.yours && !over) {
        ask_to_confirm(shell, (Confirmation){_("Leave the table?"),
                                             _("Your seat opens for somebody else. What has been "
                                               "played stays in Past games."),
                                             _("Leave"), leave, .irreversible = true});
    } else {
        leave(NULL, shell);
    }
}

static void resign(void *context, Shell *shell) {
    (void)context;
    if (shell->app->visit) {
        match_resign(&shell->app->game);
    }
}

void ask_to_resign_at_table(Shell *shell) {
    const Match *match = &shell->app->game;
    const Position *position = match_position(match);
    int people = 0;
    for (Player player = 0; player < position->players; player++) {
        people +=
            position_is_racing(position, player) && !match_seat_is(match, player, SEAT_COMPUTER);
    }
    ask_to_confirm(shell, (Confirmation){_("Resign this game?"),
                                         people > 1 && position_racing_count(position) > 2
                                             ? _("The computer plays your marbles to the end, so "
                                                 "that the others can finish.")
                                             : _("The game ends here, as a loss for you."),
                                         _("Resign"), resign, .irreversible = true});
}

static void remove_guest(void *context, Shell *shell) {
    app_ask_table(shell->app, (Request){ASK_REMOVE, .player = ((TableDialog *)context)->removed});
}

static bool row_button(Ui *ui, Rect *row, const char *id, const char *text, const char *tooltip) {
    const Rect place = rect_inset(cut_right(row, ROW_BUTTON_WIDTH), 0, 5);
    cut_right(row, 6);
    return button(ui, place, (Button){id, text, .tooltip = tooltip});
}

static void maker_buttons(TableDialog *dialog, Shell *shell, Rect *row, Player player) {
    App *app = shell->app;
    const TableView *view = &app->visit->view;
    const bool person = match_seat_is(&app->game, player, SEAT_REMOTE);
    const bool held = (person || view->stand_ins[player]) && !seatset_has(view->open, player);
    if (held && row_button(&shell->ui, row, say("remove-%d", player + 1).text, _("Remove"),
                           _("Open this seat for somebody else"))) {
        const Sentence name = roster_name(record_roster(&app->game.record), player);
        dialog->removed = player;
        ask_to_confirm(
            shell,
            (Confirmation){
                _("Remove this guest?"),
                say(_("%s loses the seat, and anyone with the link can take it."), name.text).text,
                _("Remove"), remove_guest, dialog, .irreversible = true});
    }
    if (!person && !held && !position_is_over(match_position(&app->game)) &&
        row_button(&shell->ui, row, say("open-%d", player + 1).text, C_("a seat", "Open"),
                   _("Open this seat for a guest"))) {
        app_ask_table(app, (Request){ASK_REMOVE, .player = player});
    }
    if (person && !seatset_has(view->connected, player) &&
        row_button(&shell->ui, row, say("computer-%d", player + 1).text, _("Computer"),
                   held ? _("Let the computer play until they are back")
                        : _("Give this seat to the computer"))) {
        app_ask_table(app, (Request){ASK_COMPUTER, .player = player,
                                     .strength = app_fair_computer(app).strength});
    }
}

static void seat_row(TableDialog *dialog, Shell *shell, Rect row, Player player) {
    Ui *ui = &shell->ui;
    const Visit *visit = shell->app->visit;
    const Roster roster = record_roster(&shell->app->game.record);
    player_marble(shell, rect_centre(cut_left(&row, 28)), 13, roster, player);
    cut_left(&row, GAP);
    if (visit->view.maker && visit->phase == VISIT_AT_TABLE &&
        !seatset_has(visit->view.yours, player)) {
        maker_buttons(dialog, shell, &row, player);
    }
    const Rect lines = rect_inset(row, 0, 4);
    label(ui, rect_row(lines, 0, 2, 0), roster_name(roster, player).text, STRONG(THEME_TEXT));
    label(ui, rect_row(lines, 1, 2, 0), presence_text(visit, roster, player).text,
          SMALL(THEME_MUTED));
}

static void watchers_row(Shell *shell, Rect row) {
    const Visit *visit = shell->app->visit;
    const int count = visit->view.watchers - !visit->view.yours;
    if (count <= 0 || visit->phase != VISIT_AT_TABLE) {
        return;
    }
    if (visit->view.maker && row_button(&shell->ui, &row, "remove-spectators", _("Remove"),
                                        _("Send the spectators away"))) {
        app_ask_table(shell->app, (Request){ASK_REMOVE, .watchers = true});
    }
    symbol(&shell->ui, rect_centre(cut_left(&row, 28)), SYMBOL_FRIENDS, THEME_MUTED);
    labelf(&shell->ui, rect_inset(row, GAP, 0), BODY(THEME_MUTED),
           PLURAL("%d spectator", "%d spectators", count), count);
}

static void table_pass(void *state, Shell *shell) {
    TableDialog *dialog = state;
    Ui *ui = &shell->ui;
    const Visit *visit = shell->app->visit;
    const Rect card = dialog_begin(ui, DIALOG_WIDTH, min_float(DIALOG_HEIGHT, ui->bounds.h - GAP));
    Rect inside = rect_inset(card, PADDING + 4, PADDING + 4);
    Rect invitation = cut_right(&inside, INVITATION_WIDTH);
    cut_right(&inside, PADDING + 4);
    label(ui, cut_top(&inside, 32), _("At the table"), HEADING(THEME_TEXT));
    cut_top(&inside, 6);
    const Rect buttons = cut_bottom(&inside, CONTROL_HEIGHT);
    const int players = match_position(&shell->app->game)->players;
    const float pitch = min_float(ROW_PITCH, (inside.h - 6) / (float)(players + 1));
    if (visit) {
        for (Player player = 0; player < players; player++) {
            seat_row(dialog, shell, cut_top(&inside, pitch), player);
        }
        watchers_row(shell, cut_top(&inside, pitch));
        invitation_panel(shell, &invitation, &dialog->copied);
        if (button(ui, rect_column(buttons, 0, 2, GAP),
                   (Button){"leave-table", .text = visit->hosting ? _("Close the table")
                                                                  : _("Leave the table")})) {
            ask_to_leave_table(shell);
        }
    }
    if (button(ui, rect_column(buttons, 1, 2, GAP),
               (Button){"done", _("Back to the game"), .key = SDLK_RETURN})) {
        shell_close(shell);
    }
    ui_arrows_move_focus(ui, SDLK_UP, SDLK_DOWN);
    dialog_end(shell, card);
}

void open_table_dialog(Shell *shell) {
    static const ScreenKind KIND = {table_pass, NULL, sizeof(TableDialog), .floating = true};
    shell_open(shell, &KIND);
}
