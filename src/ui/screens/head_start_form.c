// The part of the table's form that gives extra turns. It is folded away until it is wanted.
#include "ui/screens/table_form.h"

#include "app/balance.h"
#include "ui/screens/seat_marble.h"
#include "words/names.h"

#define ROW_HEIGHT 38.0F
#define COUNT_WIDTH 130.0F
#define EVEN_WIDTH (COUNT_WIDTH + 2 * ROW_HEIGHT)

static bool step_button(Ui *ui, Rect rect, Widget widget, const char *sign, bool enabled) {
    widget.flags = enabled ? WIDGET_PLAIN : WIDGET_DISABLED;
    const bool clicked = clickable(ui, widget, rect, BUTTON_PLAIN).clicked;
    label(ui, rect, sign, centred(HEADING(enabled ? THEME_TEXT : THEME_DISABLED)));
    return clicked;
}

static void turns_row(Shell *shell, Rect row, Table *table, Player player) {
    Ui *ui = &shell->ui;
    const Roster roster = table_roster(table);
    const int turns = table->rules.head_starts[player];
    const Sentence count =
        turns > 0 ? say(PLURAL("%d extra turn", "%d extra turns", turns), turns) : say(_("None"));
    const Sentence fewer_id = say("fewer-turns-%d", player + 1);
    const Sentence more_id = say("more-turns-%d", player + 1);
    Rect stepper = cut_right(&row, EVEN_WIDTH);
    player_marble(shell, rect_centre(cut_left(&row, CONTROL_HEIGHT)), 13, roster, player);
    label(ui, rect_inset(row, 8, 0), roster_name(roster, player).text, STRONG(THEME_TEXT));
    const bool fewer = step_button(
        ui, cut_left(&stepper, ROW_HEIGHT),
        (Widget){fewer_id.text, ROLE_BUTTON, _("Fewer extra turns"), .value = count.text}, "\u2212",
        turns > 0);
    const bool more =
        step_button(ui, cut_right(&stepper, ROW_HEIGHT),
                    (Widget){more_id.text, ROLE_BUTTON, _("More extra turns"), .value = count.text},
                    "+", turns < MAX_HEAD_START);
    label(ui, stepper, count.text, centred(turns > 0 ? STRONG(THEME_TEXT) : BODY(THEME_MUTED)));
    table->rules.head_starts[player] = (uint8_t)(turns + more - fewer);
}

void head_start_form(Shell *shell, Rect *area, Table *table, HeadStartForm *form) {
    Ui *ui = &shell->ui;
    Rect heading = cut_top(area, ROW_HEIGHT);
    const Rect even = cut_right(&heading, EVEN_WIDTH);
    const bool in_force = rules_have_head_start(table->rules);
    fold(ui, heading, "head-start",
         in_force && !form->unfolded ? _("Head start given") : _("Head start"), &form->unfolded);
    if (!form->unfolded) {
        return;
    }
    if (table->players == 2 &&
        button(ui, even,
               (Button){"make-it-even", _("Make it even"),
                        .tooltip = _("Choose a head start by the two ratings")})) {
        form->verdict = balance_by_head_start(shell->app, table);
        form->judged = *table;
    }
    cut_top(area, 6);
    const bool judged = table_equal(table, &form->judged);
    paragraph(ui, area,
              judged ? form->verdict.text
                     : _("An extra turn follows each of that player’s first turns."),
              SMALL(judged ? THEME_ACCENT : THEME_MUTED));
    for (Player player = 0; player < table->players; player++) {
        cut_top(area, 6);
        turns_row(shell, cut_top(area, ROW_HEIGHT), table, player);
    }
    cut_top(area, 6);
}
