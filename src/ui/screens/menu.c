// The Play screen's menu.
#include "ui/screens/screens.h"

#include "ui/screens/learning.h"
#include "ui/screens/together.h"
#include "words/narration.h"

#define MENU_WIDTH 250.0F
#define ITEM_HEIGHT 42.0F
#define MENU_PADDING 8.0F

typedef struct {
    Rect anchor;
    Rect window; // in which the anchor was where it was
} MenuScreen;

typedef struct {
    const char *id;
    const char *text;
    const char *shortcut; // or NULL
    void (*choose)(Shell *shell);
    bool (*is_available)(const App *app); // NULL for always
} MenuItem;

static void resign(void *context, Shell *shell) {
    (void)context;
    match_resign(&shell->app->game);
}

static void hand_over(void *context, Shell *shell) {
    (void)context;
    open_seats_dialog(shell);
}

static void ask_to_resign(Shell *shell) {
    const Match *match = &shell->app->game;
    if (shell->app->visit) {
        ask_to_resign_at_table(shell);
        return;
    }
    if (match_resigner(match) == NO_PLAYER) {
        ask_to_confirm(shell, (Confirmation){_("Leave the table?"),
                                             _("Resigning would end the game for the others too. A "
                                               "computer can take your seat instead."),
                                             _("Hand over a seat"), .on_yes = hand_over});
        return;
    }
    const Roster roster = record_roster(&match->record);
    const Player player = match_resigner(match);
    const Sentence text =
        roster.teams > 0 ? say(_("The game ends here, as a loss for the whole team."))
        : roster_is_you(roster, player)
            ? say(_("The game ends here, as a loss for you."))
            : say(_("The game ends here, as a loss for %s."), roster_name(roster, player).text);
    ask_to_confirm(shell, (Confirmation){_("Resign this game?"), text.text, _("Resign"), resign,
                                         .irreversible = true});
}

static bool can_resign(const App *app) {
    const Visit *visit = app->visit;
    return visit ? visit->phase == VISIT_AT_TABLE && visit->view.may_resign
                 : match_people_racing(&app->game) > 0;
}

static bool is_under_way(const App *app) {
    return !position_is_over(match_position(&app->game));
}

static void change_seats(Shell *shell) {
    (shell->app->visit ? open_table_dialog : open_seats_dialog)(shell);
}

static const MenuItem ITEMS[] = {
    {"learn", N_("Learn"), NULL, open_learn_screen, NULL},
    {"chain-puzzles", N_("Chain puzzles"), NULL, open_puzzles_screen, NULL},
    {"solitaire", N_("Solitaire"), NULL, open_solitaire_screen, NULL},
    {"past-games", N_("Past games"), NULL, open_past_games_screen, NULL},
    {"rules", N_("Rules"), "F1", open_rules_of_game, NULL},
    {"hand-over-a-seat", N_("Hand over a seat"), NULL, change_seats, is_under_way},
    {"settings", N_("Settings"), NULL, open_settings_screen, NULL},
    {"resign", N_("Resign"), NULL, ask_to_resign, can_resign},
    {"quit", N_("Quit"), N_("Ctrl+Q"), ask_to_quit, NULL},
};

static bool menu_item(Shell *shell, Rect row, const MenuItem *item) {
    Ui *ui = &shell->ui;
    const bool available = !item->is_available || item->is_available(shell->app);
    const Widget widget = {item->id, ROLE_MENU_ITEM, _(item->text),
                           .flags = available ? WIDGET_PLAIN : WIDGET_DISABLED};
    const Response response = clickable(ui, widget, row, BUTTON_QUIET);
    row = rect_inset(row, 14, 0);
    label(ui, row, widget.label, BODY(available ? THEME_TEXT : THEME_DISABLED));
    label(ui, row, item->shortcut ? _(item->shortcut) : "", right_aligned(SMALL(THEME_MUTED)));
    return response.clicked;
}

static void menu_pass(void *state, Shell *shell) {
    const MenuScreen *screen = state;
    Ui *ui = &shell->ui;
    const Rect anchor = screen->anchor;
    const float height = COUNT_OF(ITEMS) * ITEM_HEIGHT + 2 * MENU_PADDING;
    const float right = anchor.x + anchor.w + ui->bounds.w - screen->window.w;
    const Rect card = {
        clamp_float(right - MENU_WIDTH, GAP, ui->bounds.w - MENU_WIDTH - GAP),
        min_float(anchor.y + anchor.h + 4, ui->bounds.y + ui->bounds.h - height - GAP), MENU_WIDTH,
        height};
    floating_card(ui, card);
    Rect rest = rect_inset(card, MENU_PADDING, MENU_PADDING);
    for (int i = 0; i < COUNT_OF(ITEMS); i++) {
        if (menu_item(shell, cut_top(&rest, ITEM_HEIGHT), &ITEMS[i])) {
            shell_close(shell);
            ITEMS[i].choose(shell);
        }
    }
    ui_arrows_move_focus(ui, SDLK_UP, SDLK_DOWN);
    if (ui_take_key(ui, SDLK_m)) {
        shell_close(shell);
    }
    dialog_end(shell, card);
}

void open_menu(Shell *shell, Rect anchor) {
    static const ScreenKind KIND = {menu_pass, NULL, sizeof(MenuScreen), .floating = true};
    MenuScreen *screen = shell_open(shell, &KIND);
    *screen = (MenuScreen){anchor, shell->ui.bounds};
    if (shell->ui.input.key) {
        ui_focus(&shell->ui, ITEMS[0].id);
    }
}
