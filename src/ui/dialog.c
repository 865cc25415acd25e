#include "ui/dialog.h"

#include "base/text.h"

#define QUESTION_WIDTH 460.0F
#define QUESTION_PADDING 26.0F

typedef struct {
    char title[96];
    char text[DIALOG_TEXT_BYTES];
    char yes[48];
    Action *on_yes;
    void *context;
} QuestionScreen;

Rect dialog_begin(Ui *ui, float width, float height) {
    const Rect card = rect_around(rect_centre(ui->bounds), width, height);
    canvas_fill(&ui->canvas, ui->bounds, THEME_SCRIM);
    floating_card(ui, card);
    return card;
}

bool dialog_buttons(Shell *shell, Rect row, const char *yes) {
    Ui *ui = &shell->ui;
    const bool cancelled = button(ui, rect_column(row, 0, 2, GAP), (Button){.text = "Cancel"});
    const bool agreed =
        button(ui, rect_column(row, 1, 2, GAP), (Button){yes, .look = BUTTON_PRIMARY}) ||
        ui_take_key(ui, SDLK_RETURN);
    if (cancelled || agreed) {
        shell_close(shell);
    }
    return agreed;
}

void dialog_end(Shell *shell, Rect card) {
    Ui *ui = &shell->ui;
    if (ui_take_key(ui, SDLK_ESCAPE) ||
        (!rect_contains(card, ui->pointer) && ui_take(ui, INPUT_PRESS) && !ui_press_is_echo(ui))) {
        shell_close(shell);
    }
}

static void question_pass(void *state, Shell *shell) {
    const QuestionScreen *screen = state;
    Ui *ui = &shell->ui;
    const float text_height =
        paragraph_height(ui, QUESTION_WIDTH - 2 * QUESTION_PADDING, screen->text, BODY(0));
    const Rect card = dialog_begin(ui, QUESTION_WIDTH, text_height + 156);
    Rect inside = rect_inset(card, QUESTION_PADDING, QUESTION_PADDING - 4);
    label(ui, cut_top(&inside, 34), screen->title, HEADING(THEME_TEXT));
    cut_top(&inside, 8);
    paragraph(ui, &inside, screen->text, BODY(THEME_MUTED));
    if (dialog_buttons(shell, cut_bottom(&inside, CONTROL_HEIGHT), screen->yes)) {
        screen->on_yes(screen->context, shell);
    }
    ui_arrows_move_focus(ui, SDLK_LEFT, SDLK_RIGHT);
    dialog_end(shell, card);
}

void open_question(Shell *shell, Question question) {
    static const ScreenKind KIND = {question_pass, NULL, sizeof(QuestionScreen), .floating = true};
    QuestionScreen *screen = shell_open(shell, &KIND);
    text_copy(screen->title, sizeof screen->title, question.title);
    text_copy(screen->text, sizeof screen->text, question.text);
    text_copy(screen->yes, sizeof screen->yes, question.yes);
    screen->on_yes = question.on_yes;
    screen->context = question.context;
    if (question.irreversible) {
        ui_focus(&shell->ui, "Cancel");
    }
}
