// The New game screen.
#include "ui/screens/screens.h"

#include "app/seating.h"
#include "app/table.h"
#include "ui/board/playback.h"
#include "ui/kit/scroll.h"
#include "ui/screens/table_form.h"
#include "ui/screens/together.h"

#define PAGE_WIDTH 1120.0F
#define LEAST_FORM_WIDTH 534.0F
#define FULL_FORM_HEIGHT 680.0F
#define START_HEIGHT 52.0F
#define BOARD_CHOICE_HEIGHT 68.0F

typedef struct {
    Table table;
    InvitingChoices inviting;
    Scroll scroll;
    HeadStartForm head_start;
    bool more_rules;
} NewGameScreen;

static bool has_guests(const Table *table) {
    return roster_has(table_roster(table), SEAT_REMOTE);
}

// Remembers the table for the next time.
static void start_game(void *context, Shell *shell) {
    NewGameScreen *screen = context;
    App *app = shell->app;
    Table *table = &screen->table;
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        text_trim(table->seats[player].name);
    }
    Error error;
    if (!has_guests(table)) {
        app_start_game(app, table, app->runtime.services.fresh_seed());
    } else if (!app_invite(app, table, &screen->inviting, NULL, &error)) {
        notices_add(&app->notices, NOTICE_REPLY, error.text);
        return;
    }
    app->settings.table = *table;
    app_save_settings(app);
    shell_return_to_play(shell);
}

static void ask_to_start(Shell *shell, NewGameScreen *screen) {
    ask_to_replace_game(shell, _("Start new game"), start_game, screen);
}

static NewGameScreen *open_with(Shell *shell, const Table *table);

// The screens that are open show the last person's things, so they go.
static void start_as_someone_else(void *context, Shell *shell) {
    const NewGameScreen *closed = context;
    shell_return_to_play(shell);
    app_switch_to(shell->app, seating_owner(shell->app, &closed->table));
    NewGameScreen *screen = open_with(shell, &closed->table);
    screen->inviting = closed->inviting;
    ask_to_start(shell, screen);
}

static void start(Shell *shell, NewGameScreen *screen) {
    if (profile_id_equal(seating_owner(shell->app, &screen->table), shell->app->playing)) {
        ask_to_start(shell, screen);
    } else {
        ask_to_change_person(shell, start_as_someone_else, screen);
    }
}

typedef struct {
    Rect form, board, start;
} Parts;

static Parts side_by_side(Rect body) {
    const float gutter = body.w > 900 ? 48 : 22;
    Rect side = cut_left(&body, min_float(body.w - LEAST_FORM_WIDTH - gutter, 440));
    cut_left(&body, gutter);
    Parts parts = {.form = body,
                   .board = cut_top(&side, min_float(side.w + BOARD_CHOICE_HEIGHT,
                                                     side.h - START_HEIGHT - PADDING))};
    cut_top(&side, PADDING);
    parts.start = cut_top(&side, START_HEIGHT);
    return parts;
}

static Parts stacked(Rect body) {
    Parts parts = {.start = cut_bottom(&body, START_HEIGHT)};
    cut_bottom(&body, PADDING);
    parts.board =
        cut_top(&body, clamp_float(body.h - FULL_FORM_HEIGHT, 180, 400) + BOARD_CHOICE_HEIGHT);
    cut_top(&body, PADDING);
    parts.form = body;
    return parts;
}

static void board_form(Shell *shell, Rect area, Table *table) {
    Ui *ui = &shell->ui;
    const Rect line = cut_bottom(&area, 26);
    const Rect choice = rect_around(rect_centre(cut_bottom(&area, 38)), min_float(area.w, 440), 38);
    table->rules.army = board_choice(ui, choice, table->rules.army, table->players == 2);
    const Position position = table_start(table, 0);
    const int marbles = position.layout->army;
    labelf(ui, line, centred(SMALL(THEME_MUTED)),
           PLURAL("%d marble each", "%d marbles each", marbles), marbles);
    cut_bottom(&area, 4);
    draw_still_board(shell, area, &position, table->seats);
}

static void new_game_pass(void *state, Shell *shell) {
    NewGameScreen *screen = state;
    Ui *ui = &shell->ui;
    Page page = shell_page_begin(shell, _("New game"), PAGE_WIDTH);
    const Parts parts =
        page.body.h > page.body.w * 1.15F ? stacked(page.body) : side_by_side(page.body);
    Rect form = scroll_begin(ui, &screen->scroll, parts.form);
    seats_form(shell, &form, &screen->table);
    if (has_guests(&screen->table)) {
        inviting_form(ui, &form, &screen->inviting);
    }
    head_start_form(shell, &form, &screen->table, &screen->head_start);
    cut_top(&form, parts.form.h > 560 ? PADDING : 6);
    rules_form(ui, &form, &screen->table, &screen->more_rules);
    cut_top(&form, -GAP - 2); // the gap after the last row
    scroll_end(ui, &screen->scroll, form);
    board_form(shell, parts.board, &screen->table);
    if (button(ui, parts.start,
               (Button){"start", has_guests(&screen->table) ? _("Invite") : _("Start"),
                        .look = BUTTON_PRIMARY, .tooltip = _("Shortcut: Enter"),
                        .key = SDLK_RETURN})) {
        start(shell, screen);
    }
    if (button(ui, cut_right(&page.actions, 130),
               (Button){"how-to-play", _("How to play"), .tooltip = _("Shortcut: F1"),
                        .key = SDLK_F1})) {
        open_rules_screen(shell, screen->table.rules, screen->table.players);
    }
    cut_right(&page.actions, GAP);
    if (button(ui, cut_right(&page.actions, 130),
               (Button){"join-a-table", _("Join a table"),
                        .tooltip = _("With a link that you were sent (Ctrl+V)")})) {
        open_join_dialog(shell, "");
    }
    shell_page_end(shell, &page);
}

static const ScreenKind NEW_GAME = {new_game_pass, NULL, sizeof(NewGameScreen), .floating = false};

static NewGameScreen *open_with(Shell *shell, const Table *table) {
    shell_close_floating(shell);
    NewGameScreen *screen = shell_open(shell, &NEW_GAME);
    screen->table = *table;
    screen->inviting = shell->app->tickets.choices;
    screen->more_rules = rules_preset(table->rules) == PRESET_CUSTOM;
    screen->head_start.unfolded = rules_have_head_start(table->rules);
    seating_complete(shell->app, &screen->table);
    return screen;
}

void open_new_game_screen(Shell *shell) {
    if (!shell_return_to(shell, &NEW_GAME)) {
        const Table table = seating_usual_table(shell->app);
        open_with(shell, &table);
    }
}

void start_rematch(Shell *shell) {
    App *app = shell->app;
    const Table table = table_for_rematch(&app->game.record);
    if (has_guests(&table)) {
        open_with(shell, &table); // their table has gone, so they must be invited again
    } else if (profile_id_equal(seating_owner(app, &table), app->playing)) {
        app_start_game(app, &table, app->runtime.services.fresh_seed());
        shell_return_to_play(shell);
    } else {
        start(shell, open_with(shell, &table));
    }
}

void open_new_game_with_friends(Shell *shell) {
    const Table table = seating_friendly_table(shell->app);
    open_with(shell, &table);
}
