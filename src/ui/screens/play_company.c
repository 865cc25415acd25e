#include "ui/screens/together.h"

#include "app/person.h"
#include "app/visit_words.h"
#include "ui/screens/play_panel.h"

static void answer(Shell *shell, bool agree) {
    app_ask_table(shell->app, (Request){ASK_ANSWER, .agree = agree});
}

// It leaves the board free, so that the player can see what they are asked about.
static void question(Shell *shell, const BoardPage *page) {
    Ui *ui = &shell->ui;
    const App *app = shell->app;
    const Proposal *proposal = &app->visit->view.proposal;
    const Sentence text = proposal_text(proposal, record_roster(&app->game.record));
    const TextStyle style = centred(STRONG(THEME_ACCENT));
    const Rect row = board_page_button(page, 0, 0, 1);
    Rect words =
        rect_around(rect_centre(row), row.w, paragraph_height(ui, row.w, text.text, style));
    if (words.h > row.h + GAP) {
        label(ui, row, text.text, style);
    } else {
        paragraph(ui, &words, text.text, style);
    }
    if (button(ui, board_page_button(page, 1, 0, 2),
               (Button){"decline", _("No"), .tooltip = _("Shortcut: N"), .key = SDLK_n})) {
        answer(shell, false);
    }
    if (button(ui, board_page_button(page, 1, 1, 2),
               (Button){"agree", _("Yes"), .look = BUTTON_PRIMARY, .tooltip = _("Shortcut: Y"),
                        .key = SDLK_y})) {
        answer(shell, true);
    }
}

// Takes the place of the button that made the request, while that is open.
static bool withdraw_button(Shell *shell, Rect rect) {
    const TableView *view = &shell->app->visit->view;
    const bool asked = view->proposal.agreed & view->yours;
    if (asked &&
        button(&shell->ui, rect, (Button){"withdraw", _("Cancel"), .tooltip = _("Stop asking")})) {
        answer(shell, false);
    }
    return asked;
}

static void say_button(Shell *shell, Rect rect) {
    if (button(&shell->ui, rect,
               (Button){"say", _("Say"), .disabled = shell->app->visit->phase != VISIT_AT_TABLE,
                        .tooltip = _("Say something friendly (C)"), .key = SDLK_c})) {
        open_phrases(shell, rect);
    }
}

static void result_row(Shell *shell, const BoardPage *page) {
    const Visit *visit = shell->app->visit;
    const Rect last = board_page_button(page, 0, 2, 3);
    say_button(shell, board_page_button(page, 0, 0, 3));
    review_button(shell, board_page_button(page, 0, 1, 3));
    if (!withdraw_button(shell, last) &&
        button(&shell->ui, last,
               (Button){"rematch", _("Rematch"), .look = BUTTON_PRIMARY,
                        .disabled = visit->phase != VISIT_AT_TABLE || !visit->view.may_rematch,
                        .tooltip = _("Ask the others for another game")})) {
        app_ask_table(shell->app, (Request){.ask = ASK_REMATCH});
    }
}

static void player_row(Shell *shell, Stage *stage, const BoardPage *page) {
    const int count = shell->app->visit->view.hints ? 3 : 2;
    if (!withdraw_button(shell, board_page_button(page, 0, 0, count))) {
        stage_undo_button(stage, &shell->ui, board_page_button(page, 0, 0, count));
    }
    say_button(shell, board_page_button(page, 0, 1, count));
    if (count == 3) {
        stage_hint_button(stage, &shell->ui, board_page_button(page, 0, 2, count));
    }
}

static void onlooker_row(Shell *shell, Rect row) {
    App *app = shell->app;
    const Visit *visit = app->visit;
    if (visit->phase != VISIT_AT_TABLE) {
        if (button(&shell->ui, row, (Button){"leave-table", .text = _("Leave the table")})) {
            ask_to_leave_table(shell);
        }
    } else if (button(&shell->ui, row,
                      (Button){"take-a-seat", _("Take a seat"), .look = BUTTON_PRIMARY,
                               .disabled = !visit->view.open,
                               .tooltip = _("Play, instead of watching")})) {
        visit_take_seat(app->visit, app_person(app)->profile.name);
    }
}

void company_buttons(Shell *shell, Stage *stage, const BoardPage *page, bool shows_result) {
    const Visit *visit = shell->app->visit;
    if (visit_awaits_answer(visit)) {
        question(shell, page);
        return;
    }
    const bool seated = visit->view.yours && visit->phase != VISIT_ENDED;
    if (shows_result && seated) {
        result_row(shell, page);
    } else if (shows_result) {
        review_button(shell, board_page_button(page, 0, 0, 1));
    } else if (seated) {
        player_row(shell, stage, page);
    } else {
        onlooker_row(shell, board_page_button(page, 0, 0, 1));
    }
    new_game_button(shell, board_page_button(page, 1, 0, 2));
    if (button(&shell->ui, board_page_button(page, 1, 1, 2),
               (Button){"table", _("Table"), .tooltip = _("Who is here, and the link (I)"),
                        .key = SDLK_i})) {
        open_table_dialog(shell);
    }
}
