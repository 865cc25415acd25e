// The few things that can be said at a shared table.
#include "ui/screens/together.h"

#include "app/visit_words.h"
#include "ui/dialog.h"

#define CARD_WIDTH 330.0F
#define ITEM_HEIGHT 42.0F
#define CARD_PADDING 8.0F

enum { COLUMNS = 2, ROWS = PHRASE_COUNT / COLUMNS };

typedef struct {
    Rect anchor;
} PhrasesMenu;

static void phrases_pass(void *state, Shell *shell) {
    const Rect anchor = ((const PhrasesMenu *)state)->anchor;
    Ui *ui = &shell->ui;
    const float height = ROWS * ITEM_HEIGHT + 2 * CARD_PADDING;
    const Rect card = {
        clamp_float(rect_centre(anchor).x - CARD_WIDTH / 2, GAP, ui->bounds.w - CARD_WIDTH - GAP),
        min_float(anchor.y, ui->bounds.y + ui->bounds.h) - height - 6, CARD_WIDTH, height};
    floating_card(ui, card);
    const Rect inside = rect_inset(card, CARD_PADDING, CARD_PADDING);
    for (int i = 0; i < PHRASE_COUNT; i++) {
        const Rect place = rect_column(rect_row(inside, i % ROWS, ROWS, 0), i / ROWS, COLUMNS, 0);
        const Widget widget = {PHRASE_WORDS[i], ROLE_MENU_ITEM, .label = phrase_text((Phrase)i)};
        if (clickable(ui, widget, place, BUTTON_QUIET).clicked) {
            app_ask_table(shell->app, (Request){ASK_SAY, .phrase = (Phrase)i});
            shell_close(shell);
        }
        label(ui, rect_inset(place, 14, 0), widget.label, BODY(THEME_TEXT));
    }
    ui_arrows_move_focus(ui, SDLK_UP, SDLK_DOWN);
    dialog_end(shell, card);
}

void open_phrases(Shell *shell, Rect anchor) {
    static const ScreenKind KIND = {phrases_pass, NULL, sizeof(PhrasesMenu), .floating = true};
    *(PhrasesMenu *)shell_open(shell, &KIND) = (PhrasesMenu){anchor};
    if (shell->ui.input.key) {
        ui_focus(&shell->ui, PHRASE_WORDS[0]);
    }
}
