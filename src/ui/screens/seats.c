// Hands seats to the computer, and back, in the middle of a game.
#include "ui/screens/screens.h"

#include "ui/screens/seat_marble.h"
#include "ui/screens/table_form.h"
#include "words/narration.h"

#define DIALOG_WIDTH 600.0F
#define ROW_PITCH 46.0F

typedef struct {
    Occupant occupants[MAX_PLAYERS];
} SeatsDialog;

static void seats_pass(void *state, Shell *shell) {
    SeatsDialog *dialog = state;
    Ui *ui = &shell->ui;
    Match *match = &shell->app->game;
    const int players = match_position(match)->players;
    const Rect card = dialog_begin(ui, DIALOG_WIDTH, (float)players * ROW_PITCH + 176);
    Rect inside = rect_inset(card, PADDING + 4, PADDING);
    label(ui, cut_top(&inside, 32), _("Who plays each seat?"), HEADING(THEME_TEXT));
    label(ui, cut_top(&inside, 24),
          _("Once a seat has changed hands, this game leaves the statistics alone."),
          SMALL(THEME_MUTED));
    cut_top(&inside, 12);
    for (Player player = 0; player < players; player++) {
        Rect row = rect_inset(cut_top(&inside, ROW_PITCH), 0, 4);
        player_marble(shell, rect_centre(cut_left(&row, 28)), 13, record_roster(&match->record),
                      player);
        Occupant *occupant = &dialog->occupants[player];
        const Rect strength = cut_right(&row, STRENGTH_BUTTON_WIDTH);
        cut_right(&row, GAP);
        *occupant =
            kind_choice(shell, cut_right(&row, KIND_CHOICE_WIDTH), player, *occupant, false);
        if (occupant->kind == SEAT_COMPUTER) {
            strength_button(shell, strength, player, occupant);
        }
        label(ui, rect_inset(row, GAP, 0), roster_name(record_roster(&match->record), player).text,
              STRONG(THEME_TEXT));
    }
    if (dialog_buttons(shell, cut_bottom(&inside, CONTROL_HEIGHT), _("Play on"))) {
        for (Player player = 0; player < players; player++) {
            match_hand_over(match, player, dialog->occupants[player]);
        }
    }
    ui_arrows_move_focus(ui, SDLK_UP, SDLK_DOWN);
    dialog_end(shell, card);
}

void open_seats_dialog(Shell *shell) {
    static const ScreenKind KIND = {seats_pass, NULL, sizeof(SeatsDialog), .floating = true};
    SeatsDialog *dialog = shell_open(shell, &KIND);
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        dialog->occupants[player] = shell->app->game.record.seats[player].occupant;
    }
}
