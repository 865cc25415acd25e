// Past games: a list to choose from, and what can be done with the chosen game.
#include "app/past_games.h"
#include "ui/kit/scroll.h"
#include "ui/screens/learning.h"
#include "ui/screens/screens.h"
#include "ui/screens/seat_marble.h"
#include "words/listing.h"
#include "words/switches.h"

#include <SDL_clipboard.h>
#include <stdlib.h>

#define PAGE_WIDTH 860.0F
#define ROW_PITCH 68.0F
#define ROW_GAP 6.0F

typedef struct {
    PastGames past;
    Scroll scroll;
    int chosen;
    Sentence done; // what the last button did
} PastScreen;

static void choose(PastScreen *screen, int index) {
    screen->chosen = clamp_int(index, 0, screen->past.list.count - 1);
    screen->done.text[0] = '\0';
    scroll_reveal(&screen->scroll, (float)screen->chosen * ROW_PITCH, ROW_PITCH);
}

static void draw_game(Shell *shell, Rect row, const Record *record) {
    Ui *ui = &shell->ui;
    const Game *game = &record->game;
    const Rect marbles = cut_left(&row, 48);
    const int players = game->start.players;
    for (Player player = 0; player < players; player++) {
        const Vec spoke =
            vec_polar(players > 2 ? 14 : 9, TAU * (0.25F + (float)player / (float)players));
        player_marble(shell, vec_add(rect_centre(marbles), spoke), 8, record_roster(record),
                      player);
    }
    cut_left(&row, GAP);
    const Roster roster = record_roster(record);
    const Player person = roster_sole_person(roster);
    const bool won = person != NO_PLAYER && game->now.places[person] == 1;
    const Rgba ink = won ? THEME_GOOD : THEME_TEXT;
    Rect outcome = cut_right(&row, max_float(150, 0.33F * row.w));
    label(ui, cut_top(&outcome, row.h / 2), listing_result(roster, &game->now).text,
          right_aligned(STRONG(roster_is_settled(roster, &game->now) ? ink : THEME_ACCENT)));
    // Of the player whose result stands above it.
    const Player named = person != NO_PLAYER ? person : position_winner(&game->now);
    const int moves = game_moves_by(game, named == NO_PLAYER ? 0 : named);
    labelf(ui, outcome, right_aligned(SMALL(THEME_MUTED)), PLURAL("%d move", "%d moves", moves),
           moves);
    label(ui, cut_top(&row, row.h / 2), listing_players(roster).text, STRONG(THEME_TEXT));
    Sentence facts = listing_date(record->started_ms);
    sentence_join(&facts, FACT_GAP, listing_levels(roster).text);
    sentence_join(&facts, FACT_GAP, rules_summary(game->start.rules).text);
    sentence_join(&facts, FACT_GAP,
                  rules_have_head_start(game->start.rules) ? _("head start") : "");
    label(ui, row, facts.text, SMALL(THEME_MUTED));
}

static void draw_unreadable(Ui *ui, Rect row, const char *name, const Error *problem) {
    symbol(ui, rect_centre(cut_left(&row, 48)), SYMBOL_WARNING, THEME_BAD);
    cut_left(&row, GAP);
    label(ui, cut_right(&row, 150), _("Unreadable"), right_aligned(STRONG(THEME_BAD)));
    label(ui, cut_top(&row, row.h / 2), name, STRONG(THEME_TEXT));
    labelf(ui, row, SMALL(THEME_MUTED), _("This game could not be read: %s"), problem->text);
}

// Returns whether the row was clicked twice.
static bool row_pass(PastScreen *screen, Shell *shell, Rect row, int index) {
    Ui *ui = &shell->ui;
    const PastGame *game = past_games_at(&screen->past, index);
    const Sentence id = say("game-%d", index + 1);
    const Roster roster = record_roster(&game->record);
    const Sentence title =
        game->readable ? listing_players(roster) : say("%s", screen->past.list.names[index].text);
    const Sentence result =
        game->readable ? listing_result(roster, &game->record.game.now) : say(_("Unreadable"));
    const Widget widget = {id.text, ROLE_LIST_ITEM, title.text, result.text, WIDGET_NO_TAB};
    const Response response = clickable(ui, widget, row, BUTTON_PLAIN);
    if (index == screen->chosen) {
        draw_rounded_outline(&ui->canvas, row, CORNER, 1.5F, THEME_ACCENT);
    }
    if (game->readable) {
        draw_game(shell, rect_inset(row, 14, 9), &game->record);
    } else {
        draw_unreadable(ui, rect_inset(row, 14, 9), screen->past.list.names[index].text,
                        &game->problem);
    }
    if (response.clicked) {
        screen->chosen = index;
        screen->done.text[0] = '\0';
    }
    return response.double_clicked;
}

static bool list_pass(PastScreen *screen, Shell *shell, Rect area) {
    Ui *ui = &shell->ui;
    const int count = screen->past.list.count;
    const int page = max_int(1, (int)(area.h / ROW_PITCH));
    const struct {
        SDL_Keycode key;
        int rows;
    } jumps[] = {{SDLK_UP, -1},         {SDLK_DOWN, 1},      {SDLK_PAGEUP, -page},
                 {SDLK_PAGEDOWN, page}, {SDLK_HOME, -count}, {SDLK_END, count}};
    for (int i = 0; i < COUNT_OF(jumps); i++) {
        if (ui_take_key(ui, jumps[i].key)) {
            choose(screen, screen->chosen + jumps[i].rows);
        }
    }
    Rect content = scroll_begin(ui, &screen->scroll, area);
    const int first = (int)(screen->scroll.offset / ROW_PITCH);
    bool opened = false;
    for (int i = first; i < min_int(count, first + page + 2); i++) {
        const Rect row = {content.x, content.y + (float)i * ROW_PITCH, content.w,
                          ROW_PITCH - ROW_GAP};
        opened |= row_pass(screen, shell, row, i);
    }
    cut_top(&content, (float)count * ROW_PITCH);
    scroll_end(ui, &screen->scroll, content);
    return opened;
}

static void take_up(void *context, Shell *shell) {
    PastScreen *screen = context;
    past_games_take_up(&screen->past, screen->chosen);
    shell_return_to_play(shell);
}

// Either takes the place of the last.
static void reply(PastScreen *screen, App *app, bool done, Sentence text) {
    screen->done = done ? text : (Sentence){""};
    notices_withdraw(&app->notices, NOTICE_REPLY);
    if (!done) {
        notices_add(&app->notices, NOTICE_REPLY, text.text);
    }
}

static void delete_game(void *context, Shell *shell) {
    PastScreen *screen = context;
    Error error;
    const bool done = past_games_delete(&screen->past, screen->chosen, &error);
    choose(screen, screen->chosen);
    reply(screen, shell->app, done,
          done ? (Sentence){""} : say(_("The game could not be deleted: %s."), error.text));
}

static void export_game(PastScreen *screen, App *app, const Record *record) {
    FilePath path;
    Error error;
    const bool done =
        archive_export(app->storage, record, NULL, path.text, sizeof path.text, &error);
    reply(screen, app, done,
          done ? say(_("Saved as %s"), path.text)
               : say(_("The game could not be exported: %s."), error.text));
}

static void copy_game(PastScreen *screen, App *app, const Record *record) {
    char *text = record_print(record);
    const bool done = SDL_SetClipboardText(text) == 0;
    free(text);
    reply(screen, app, done,
          say(done ? _("The record is on the clipboard.")
                   : _("The clipboard did not take the record. Try Export instead.")));
}

static void actions_pass(PastScreen *screen, Shell *shell, Rect bar, bool opened) {
    enum { COLUMNS = 5 };
    Ui *ui = &shell->ui;
    const PastGame *game = past_games_at(&screen->past, screen->chosen);
    const Button delete = {"delete", _("Delete"), .tooltip = _("Delete this game (Delete)"),
                           .key = SDLK_DELETE};
    const Button copy = {"copy",
                         _("Copy"),
                         .disabled = !game->readable,
                         .tooltip = _("Copy its record to the clipboard (Ctrl+C)"),
                         .key = SDLK_c,
                         .modifiers = KEYS_CTRL};
    const Button export = {"export", _("Export"), .disabled = !game->readable,
                           .tooltip = _("Save its record as a file (E)"), .key = SDLK_e};
    const Button resume = {"continue", _("Continue"), .disabled = !past_game_can_be_taken_up(game),
                           .tooltip = _("Go on playing an unfinished game (C)"), .key = SDLK_c};
    const Button review = {"review",
                           _("Review"),
                           .look = BUTTON_PRIMARY,
                           .disabled = !game->readable,
                           .tooltip = _("Go through this game (Enter)"),
                           .key = SDLK_RETURN};
    if (button(ui, rect_column(bar, 0, COLUMNS, GAP), delete)) {
        ask_to_confirm(
            shell, (Confirmation){_("Delete this game?"),
                                  _("It cannot be brought back. Your statistics stay as they are."),
                                  _("Delete"), delete_game, screen, .irreversible = true});
    }
    if (button(ui, rect_column(bar, 1, COLUMNS, GAP), copy)) {
        copy_game(screen, shell->app, &game->record);
    }
    if (button(ui, rect_column(bar, 2, COLUMNS, GAP), export)) {
        export_game(screen, shell->app, &game->record);
    }
    if (button(ui, rect_column(bar, 3, COLUMNS, GAP), resume)) {
        ask_to_replace_game(shell, _("Continue"), take_up, screen);
    } else if (button(ui, rect_column(bar, 4, COLUMNS, GAP), review) ||
               (opened && game->readable)) {
        open_review_screen(shell, past_games_study(&screen->past, screen->chosen), NULL);
    }
}

static void past_games_pass(void *state, Shell *shell) {
    PastScreen *screen = state;
    Ui *ui = &shell->ui;
    Page page = shell_page_begin(shell, _("Past games"), PAGE_WIDTH);
    if (button(ui, cut_right(&page.actions, 150),
               (Button){"paste-a-game", _("Paste a game"),
                        .tooltip = _("Review a record from the clipboard (Ctrl+V)")})) {
        open_review_of_clipboard(shell);
    }
    const int count = screen->past.list.count;
    if (count == 0) {
        cut_top(&page.body, page.body.h / 3);
        label(ui, cut_top(&page.body, 40), _("No past games yet"), centred(HEADING(THEME_TEXT)));
        paragraph(ui, &page.body,
                  app_can_save(shell->app)
                      ? _("Every game that you play is kept here, to look at or to go on with.")
                      : _("Your games will be listed here once they can be saved."),
                  centred(BODY(THEME_MUTED)));
    } else {
        const Rect bar = cut_bottom(&page.body, CONTROL_HEIGHT);
        const Rect status = cut_bottom(&page.body, 38);
        if (screen->done.text[0]) {
            label(ui, status, screen->done.text, SMALL(THEME_GOOD));
        } else {
            labelf(ui, status, SMALL(THEME_MUTED), _("Game %d of %d, newest first"),
                   screen->chosen + 1, count);
        }
        actions_pass(screen, shell, bar, list_pass(screen, shell, page.body));
    }
    shell_page_end(shell, &page);
}

static void past_games_release(void *state) {
    past_games_free(&((PastScreen *)state)->past);
}

void open_past_games_screen(Shell *shell) {
    static const ScreenKind KIND = {past_games_pass, past_games_release,
                                    .size = sizeof(PastScreen)};
    PastScreen *screen = shell_open(shell, &KIND);
    past_games_init(&screen->past, shell->app);
}
