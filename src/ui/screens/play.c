// The Play screen: the real game, and its result.
#include "ui/screens/screens.h"

#include "app/wording.h"
#include "ui/board/confetti.h"
#include "ui/board/palette.h"
#include "ui/screens/learning.h"
#include "ui/screens/play_panel.h"

#define HEAD_HEIGHT 64.0F

typedef struct {
    Stage stage;
    MoveListView moves;
    Scroll result;
    bool is_first_game; // nothing has been played on this data folder before
    bool result_shown;
    int64_t result_at; // when it appeared
    bool celebrating;
} PlayScreen;

static void follow_result(PlayScreen *screen, Shell *shell) {
    const Match *match = screen->stage.match;
    const bool over =
        position_is_over(match_position(match)) && position_is_over(stage_position(&screen->stage));
    if (over && !screen->result_shown) {
        const bool won = match_is_person(match, position_winner(match_position(match)));
        shell_play_sound(shell, won ? SOUND_WIN : SOUND_FINISH, 0);
        screen->result_at = shell->ui.now;
        screen->celebrating = won && board_view_pace(shell) > 0;
        screen->result = (Scroll){0};
    }
    if (over != screen->result_shown) {
        ui_animate(&shell->ui);
    }
    screen->result_shown = over;
    screen->is_first_game &= !over;
}

static const char *first_game_prompt(const PlayScreen *screen, const App *app) {
    const Match *match = &app->game;
    if (!screen->is_first_game || !match_person_to_move(match) || !stage_is_still(&screen->stage) ||
        game_moves_by(&match->record.game, match_position(match)->mover) > 0) {
        return NULL;
    }
    return picker_holds_marble(&screen->stage.picker)
               ? "Now click where it should go. Hopping over marbles goes further."
               : "Click one of your marbles. Get all ten into the outlined point to win.";
}

static void board(PlayScreen *screen, Shell *shell, Rect area) {
    const Record *record = &shell->app->game.record;
    StageExtras extras = {.prompt = first_game_prompt(screen, shell->app)};
    if (screen->result_shown) {
        extras.rings = wording_verdict(record).holes;
    }
    stage_pass(&screen->stage, shell, area, &extras);
    board_view_turn_button(&screen->stage.view, shell, area, record->game.start.players);
    follow_result(screen, shell);
    if (screen->result_shown && screen->celebrating) {
        confetti_draw(&shell->ui, area, screen->result_at);
    }
}

static int round_number(const Stage *stage) {
    const Game *game = &stage->match->record.game;
    const int shown = min_int(stage->view.animator.shown, game->total);
    int rounds = game_opens_round(game, shown, stage_position(stage)->mover);
    for (int i = 0; i < shown; i++) {
        rounds += game_opens_round(game, i, game->plies[i].player);
    }
    return rounds;
}

static void head(const PlayScreen *screen, Shell *shell, Rect area) {
    Ui *ui = &shell->ui;
    const Record *record = &shell->app->game.record;
    const Position *position = stage_position(&screen->stage);
    const Sentence heading = wording_heading(record, position);
    const Rgba ink = position_is_over(position)
                         ? THEME_TEXT
                         : palette(record->seats[position->mover].colour)->ink;
    shell_set_title(shell, heading.text);
    const Rect corner = table_title(ui, &area, heading.text, ink);
    if (button(ui, corner,
               (Button){"Menu", SYMBOL_MENU, BUTTON_QUIET, .tooltip = "Menu (M)", .key = SDLK_m})) {
        open_menu(shell, corner);
    }
    Sentence rules = wording_rules(position->rules);
    if (!position_is_over(position)) {
        text_append(rules.text, sizeof rules.text, " \u00B7 %s",
                    wording_round(position->rules, round_number(&screen->stage)).text);
    }
    paragraph(ui, &area, rules.text, SMALL(THEME_MUTED));
}

// Room for the rules in force, which take two lines when many switches are on.
static float head_height(Ui *ui, Rules rules) {
    const float width = label_width(ui, wording_rules(rules).text, SMALL(0));
    return HEAD_HEIGHT + (width > 165 ? line_height(SMALL(0)) : 0);
}

// With no person left to play, Hint gives way to a button for the watcher.
static void watcher_button(Shell *shell, Rect rect) {
    Match *match = &shell->app->game;
    Ui *ui = &shell->ui;
    const bool skipping = match_people(match) > 0;
    const char *text = skipping ? "Skip to result" : match->paused ? "Play on" : "Pause";
    if (!button(ui, rect,
                (Button){text, .look = BUTTON_PRIMARY, .disabled = match->hurrying,
                         .tooltip = "Shortcut: Space", .key = SDLK_SPACE})) {
        return;
    }
    if (skipping) {
        match_skip_to_result(match);
    } else {
        match_pause(match, !match->paused);
    }
}

static void play_buttons(PlayScreen *screen, Shell *shell, const TableLayout *layout) {
    const Match *match = &shell->app->game;
    const bool watching =
        match_people_racing(match) == 0 && !position_is_over(match_position(match));
    const int count = watching && match_people(match) > 0 ? 2 : 3;
    stage_undo_button(&screen->stage, shell, table_button(layout, 0, 0, count));
    if (count == 3) {
        stage_redo_button(&screen->stage, shell, table_button(layout, 0, 1, count));
    }
    if (watching) {
        watcher_button(shell, table_button(layout, 0, count - 1, count));
    } else {
        stage_hint_button(&screen->stage, shell, table_button(layout, 0, 2, count));
    }
}

static void result_buttons(PlayScreen *screen, Shell *shell, const TableLayout *layout) {
    stage_undo_button(&screen->stage, shell, table_button(layout, 0, 0, 3));
    if (button(&shell->ui, table_button(layout, 0, 1, 3),
               (Button){"Review", .tooltip = "See where the game was won and lost (R)",
                        .key = SDLK_r})) {
        open_review_screen(shell, &shell->app->game.record);
    }
    if (button(&shell->ui, table_button(layout, 0, 2, 3),
               (Button){"Rematch", .look = BUTTON_PRIMARY,
                        .tooltip = "The same players and rules again"})) {
        const Table table = match_rematch_table(&shell->app->game);
        start_game(shell, &table);
    }
}

static void play_pass(void *state, Shell *shell) {
    PlayScreen *screen = state;
    Ui *ui = &shell->ui;
    const Record *record = &shell->app->game.record;
    const TableLayout layout = table_begin(ui, head_height(ui, record->game.start.rules), 2);
    board(screen, shell, layout.board);
    if (screen->result_shown) {
        result_panel(shell, &screen->result, layout.body, record);
        result_buttons(screen, shell, &layout);
    } else {
        Rect body = layout.body;
        players_panel(shell, &body, &screen->stage);
        move_list_panel(shell, &screen->moves, body, record);
        play_buttons(screen, shell, &layout);
    }
    if (button(ui, table_button(&layout, 1, 0, 2),
               (Button){"New game", .tooltip = "Set up another game (Ctrl+N)"})) {
        open_new_game_screen(shell);
    }
    if (button(ui, table_button(&layout, 1, 1, 2),
               (Button){"Statistics", .tooltip = "Your wins and streaks (S)", .key = SDLK_s})) {
        open_statistics_screen(shell);
    }
    head(screen, shell, layout.head);
    stage_shortcuts(&screen->stage, shell);
    if (ui_take_key(ui, SDLK_F1)) {
        open_rules_of_game(shell);
    }
}

void open_play_screen(Shell *shell) {
    static const ScreenKind KIND = {play_pass, NULL, sizeof(PlayScreen), .floating = false};
    PlayScreen *screen = shell_open(shell, &KIND);
    stage_init(&screen->stage, &shell->app->game);
    screen->is_first_game =
        shell->app->game.record.game.total == 0 && archive_is_empty(shell->app->storage);
    // A result that was seen before a restart is not celebrated again.
    screen->result_shown = position_is_over(match_position(&shell->app->game));
}
