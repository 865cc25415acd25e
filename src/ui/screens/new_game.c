// The New game screen.
#include "ui/screens/screens.h"

#include "base/text.h"
#include "ui/board/view.h"
#include "ui/kit/scroll.h"
#include "ui/screens/learning.h"
#include "ui/screens/table_form.h"

#define PAGE_WIDTH 1120.0F
#define LEAST_FORM_WIDTH 510.0F

typedef struct {
    Table table;
    Scroll scroll;
} NewGameScreen;

// The settings carry the table while the question is open, and remember it for the next time.
static void start_remembered_game(void *context, Shell *shell) {
    App *app = shell->app;
    (void)context;
    app_start_game(app, &app->settings.table, app->host.fresh_seed());
    app_save_settings(app);
    shell_go_home(shell);
}

void start_game_asking(Shell *shell, const Table *table) {
    App *app = shell->app;
    app->settings.table = *table;
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        text_trim(app->settings.table.seats[player].name);
    }
    if (!app_game_is_unfinished(app)) {
        start_remembered_game(NULL, shell);
        return;
    }
    open_question(shell, (Question){"Give up the game in progress?",
                                    app_game_would_be_abandoned(app)
                                        ? "It will count as abandoned and end your streak. You can "
                                          "take it up again from Past games."
                                        : "You can take it up again from Past games.",
                                    "Start new game", start_remembered_game, NULL});
}

static void seating_picture(Shell *shell, Rect area, const Table *table) {
    Record record;
    record_init(&record, table, 0);
    BoardView view;
    board_view_reset(&view, &record, 0);
    board_view_draw_board(&view, shell, area, &record);
    board_view_draw_marbles(&view, shell, &record, NO_HOLE);
    record_free(&record);
}

static void level_guide(Ui *ui, Rect area) {
    static const char *const LINES[LEVEL_COUNT] = {
        "Gentle, and misses long chains.", "Sees its chains, but plans little.",
        "Builds ladders and spoils yours.", "Full strength. Good luck."};
    const bool one_line = area.w > 320;
    for (Level level = 0; (int)level < LEVEL_COUNT; level++) {
        Rect row = cut_top(&area, one_line ? 28 : 48);
        const Rect title = one_line ? cut_left(&row, 80) : cut_top(&row, 22);
        label(ui, title, control_title(control_of_level(level)), CAPTION(THEME_TEXT));
        label(ui, one_line ? row : cut_top(&row, 18), LINES[level], SMALL(THEME_MUTED));
    }
}

static void offer_lessons(Shell *shell, Rect actions) {
    cut_right(&actions, GAP);
    if (button(&shell->ui, cut_right(&actions, 230),
               (Button){"New here? Take a lesson", .tooltip = "Learn by playing, a minute each"})) {
        open_learn_screen(shell);
    }
}

static void new_game_pass(void *state, Shell *shell) {
    NewGameScreen *screen = state;
    Ui *ui = &shell->ui;
    const bool can_go_back = shell->app->has_game;
    shell_set_title(shell, "New game");
    Page page =
        page_begin(ui, can_go_back ? "New game" : "Chinese Checkers", PAGE_WIDTH, can_go_back);
    const float gutter = page.body.w > 900 ? 48 : 22;
    Rect side = cut_left(&page.body, min_float(page.body.w - LEAST_FORM_WIDTH - gutter, 440));
    cut_left(&page.body, gutter);
    side.h = min_float(side.h, side.w + 300);

    Rect form = scroll_begin(ui, &screen->scroll, page.body);
    seats_form(shell, &form, &screen->table);
    cut_top(&form, page.body.h > 560 ? PADDING : 6);
    rules_form(ui, &form, &screen->table);
    scroll_end(ui, &screen->scroll, form);

    const Rect start = cut_bottom(&side, CONTROL_HEIGHT + 8);
    seating_picture(shell, cut_top(&side, min_float(side.w, side.h - 130)), &screen->table);
    cut_top(&side, GAP);
    level_guide(ui, side);
    if (button(ui, start, (Button){"Start", .look = BUTTON_PRIMARY, .tooltip = "Enter"}) ||
        ui_take_key(ui, SDLK_RETURN)) {
        start_game_asking(shell, &screen->table);
    }
    if (button(ui, cut_right(&page.actions, 130), (Button){"How to play", .tooltip = "F1"}) ||
        ui_take_key(ui, SDLK_F1)) {
        open_rules_screen(shell, screen->table.rules, screen->table.players);
    }
    if (can_go_back) {
        shell_page_end(shell, &page);
    } else {
        offer_lessons(shell, page.actions);
    }
}

void open_new_game_screen(Shell *shell) {
    static const ScreenKind KIND = {new_game_pass, NULL, sizeof(NewGameScreen), .floating = false};
    if (!shell_return_to(shell, &KIND)) {
        shell_close_floating(shell);
        NewGameScreen *screen = shell_open(shell, &KIND);
        screen->table = shell->app->settings.table;
    }
}
