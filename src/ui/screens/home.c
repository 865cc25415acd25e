// The Home screen: who is playing, and four ways in.
#include "ui/screens/screens.h"

#include "app/lesson_run.h"
#include "app/seating.h"
#include "ui/board/playback.h"
#include "ui/screens/avatar.h"
#include "ui/screens/learning.h"
#include "words/standing.h"

#define PERSON_HEIGHT 68.0F
#define HEAD_HEIGHT (40 + GAP + PERSON_HEIGHT)
#define MOST_TILE_HEIGHT 118.0F
#define OTHER_BOARD_HEIGHT 46.0F

typedef struct {
    const char *id;
    const char *title, *line;
    Symbol symbol;
    Rgba ink; // of the symbol
    ButtonLook look;
} Tile;

static float symbol_size(Rect tile) {
    return tile.w > 290 ? 56 : 42;
}

static bool tile(Ui *ui, Rect rect, Tile spec) {
    const bool primary = spec.look == BUTTON_PRIMARY;
    const Widget widget = {spec.id, ROLE_BUTTON, spec.title, .value = spec.line};
    const bool clicked = clickable(ui, widget, rect, spec.look).clicked;
    const float size = symbol_size(rect);
    symbol_sized(ui, rect_centre(cut_left(&rect, 1.65F * size)), size, spec.symbol, spec.ink);
    cut_right(&rect, GAP);
    const Rgba ink = primary ? THEME_ON_ACCENT : THEME_TEXT;
    const TextStyle title = primary ? TITLE(ink) : HEADING(ink);
    const TextStyle line = SMALL(primary ? ink : THEME_MUTED);
    Rect words = rect_around(rect_centre(rect), rect.w,
                             line_height(title) + paragraph_height(ui, rect.w, spec.line, line));
    label(ui, cut_top(&words, line_height(title)), spec.title, title);
    paragraph(ui, &words, spec.line, line);
    return clicked;
}

static void start_fair_game_with(Shell *shell, Army army) {
    Table table = seating_fair_table(shell->app);
    table.rules.army = army;
    app_start_game(shell->app, &table, shell->app->runtime.services.fresh_seed());
    shell_return_to_play(shell);
}

static void start_fair_game(Shell *shell) {
    start_fair_game_with(shell, shell->app->settings.table.rules.army);
}

static void replace_by_quick_game(void *context, Shell *shell) {
    (void)context;
    start_fair_game_with(shell, ARMY_SIX);
}

static void start_quick_game(Shell *shell) {
    ask_to_replace_game(shell, _("Start quick game"), replace_by_quick_game, NULL);
}

// Play keeps to the classic board from then on.
static void move_up_to_classic(Shell *shell) {
    shell->app->settings.table.rules.army = ARMY_TEN;
    app_save_settings(shell->app);
    start_fair_game(shell);
}

// An army as it stands at home.
static void draw_army(Ui *ui, Vec centre, int rows) {
    const float pitch = 7.5F;
    for (int row = 0; row < rows; row++) {
        for (int i = 0; i <= row; i++) {
            const Vec offset = {(float)i - (float)row / 2,
                                0.87F * ((float)row - (float)(rows - 1) / 2)};
            draw_disc(&ui->canvas, vec_add(centre, vec_scale(offset, pitch)), 3.1F, THEME_ACCENT);
        }
    }
}

// The quick game, or the classic one where Play itself starts a quick one.
static void other_board_button(Shell *shell, Rect rect) {
    Ui *ui = &shell->ui;
    const bool classic =
        shell->app->settings.table.rules.army == ARMY_SIX && !app_game_goes_on(shell->app);
    const Layout *layout = army_layout(classic ? ARMY_TEN : ARMY_SIX);
    const Sentence line = say(PLURAL("%d marble", "%d marbles", layout->army), layout->army);
    const Widget widget = {classic ? "classic-game" : "quick-game", ROLE_BUTTON,
                           classic ? _("Classic game") : _("Quick game"), .value = line.text};
    const bool clicked = clickable(ui, widget, rect, BUTTON_PLAIN).clicked;
    draw_army(ui, rect_centre(cut_left(&rect, 1.65F * symbol_size(rect))), layout->point_rows);
    cut_right(&rect, 14);
    label(ui, rect, widget.label, STRONG(THEME_TEXT));
    if (label_width(ui, widget.label, STRONG(0)) + label_width(ui, line.text, SMALL(0)) + GAP <
        rect.w) {
        label(ui, rect, line.text, right_aligned(SMALL(THEME_MUTED)));
    }
    if (clicked) {
        ask_experience(shell, classic ? move_up_to_classic : start_quick_game);
    }
}

static void play(Shell *shell) {
    if (app_game_goes_on(shell->app)) {
        shell_return_to_play(shell);
    } else {
        ask_experience(shell, start_fair_game);
    }
}

// Someone who cannot read could not choose from the list, so it opens at their next lesson.
static void learn(Shell *shell) {
    const int lesson = lesson_first_undone(&shell->app->progress);
    open_learn_screen(shell);
    if (lesson < SHOWN_LESSON_COUNT) {
        open_lesson_screen(shell, lesson);
    }
}

static const char *play_line(const App *app) {
    if (app_game_goes_on(app)) {
        return _("Go on with your game");
    }
    return app->settings.table.rules.army == ARMY_SIX ? _("A quick game, just for you")
                                                      : _("A fair game, just for you");
}

static void tiles(Shell *shell, Rect area, int columns) {
    const struct {
        Tile tile;
        void (*choose)(Shell *shell);
    } ways[] = {
        {{"play", _("Play"), play_line(shell->app), SYMBOL_PLAY, THEME_ON_ACCENT, BUTTON_PRIMARY},
         play},
        {{"with-friends", _("With friends"), _("Here, or on any device"), SYMBOL_FRIENDS,
          .ink = THEME_BAD},
         open_new_game_with_friends},
        {{"learn", _("Learn"), _("Lessons and puzzles"), SYMBOL_LEARN, .ink = THEME_GOOD}, learn},
        {{"study", _("Study"), _("Review your games"), SYMBOL_STUDY, .ink = THEME_COOL},
         open_past_games_screen},
    };
    const int rows = COUNT_OF(ways) / columns;
    const float height =
        min_float(MOST_TILE_HEIGHT, (area.h - OTHER_BOARD_HEIGHT) / (float)rows - GAP);
    for (int first = 0; first < COUNT_OF(ways); first += columns) {
        const Rect row = cut_top(&area, height);
        cut_top(&area, GAP);
        for (int i = first; i < first + columns; i++) {
            if (tile(&shell->ui, rect_column(row, i - first, columns, GAP), ways[i].tile)) {
                ways[i].choose(shell);
            }
        }
        if (first == 0) {
            other_board_button(shell, cut_top(&area, OTHER_BOARD_HEIGHT));
            cut_top(&area, GAP);
        }
    }
}

static void person_button(Shell *shell, Rect rect) {
    Ui *ui = &shell->ui;
    const App *app = shell->app;
    const Person *person = app_person(app);
    const Sentence name = app_knows_people(app) ? app_name_of(app, person) : say(_("You"));
    const Widget widget = {"who", ROLE_BUTTON, _("Who is playing?"), .value = name.text};
    const Response response = clickable(ui, widget, rect, BUTTON_QUIET);
    draw_rounded_outline(&ui->canvas, rect, CORNER, 1.3F, THEME_HOVER);
    ui_tooltip(ui, response, rect, widget.label);
    draw_avatar(shell, rect_centre(cut_left(&rect, rect.h)), 23, &person->profile);
    symbol(ui, rect_centre(cut_right(&rect, 38)), SYMBOL_DOWN, THEME_MUTED);
    const Rating rating = app_rating(app);
    const Rect lines = rect_inset(rect, 0, 11);
    label(ui, rect_row(lines, 0, 2, 0), name.text, HEADING(THEME_TEXT));
    label(ui, rect_row(lines, 1, 2, 0),
          rating.games > 0 ? standing_rating(rating.value).text : _("Someone else?"),
          SMALL(THEME_MUTED));
    if (response.clicked) {
        open_people_screen(shell);
    }
}

static void draw_board(Shell *shell, Rect area) {
    const App *app = shell->app;
    const Table table =
        app_game_goes_on(app) ? record_table(&app->game.record) : seating_fair_table(app);
    const Position position =
        app_game_goes_on(app) ? *match_position(&app->game) : table_start(&table, 0);
    draw_still_board(shell, area, &position, table.seats);
}

static void home_pass(void *state, Shell *shell) {
    (void)state;
    Ui *ui = &shell->ui;
    BoardPage page = board_page_begin(ui, HEAD_HEIGHT, 1);
    shell_set_title(shell, _("Home"));
    draw_board(shell, page.board);
    label(ui, cut_top(&page.head, 40), _("Chinese Checkers"), TITLE(THEME_TEXT));
    tiles(shell, page.body, page.panel_below && page.body.h < 380 ? 2 : 1);
    person_button(shell, cut_bottom(&page.head, PERSON_HEIGHT));
    if (button(ui, board_page_button(&page, 0, 0, 2),
               (Button){"statistics", _("Statistics"), .tooltip = _("Your rating and results (S)"),
                        .key = SDLK_s})) {
        open_statistics_screen(shell);
    }
    if (button(ui, board_page_button(&page, 0, 1, 2),
               (Button){"settings", _("Settings"),
                        .tooltip = _("Sound, speed and marks on the marbles")})) {
        open_settings_screen(shell);
    }
    ui_arrows_move_focus(ui, SDLK_UP, SDLK_DOWN);
    if (ui_take_key(ui, SDLK_RETURN)) {
        play(shell);
    } else if (ui_take_key(ui, SDLK_F1)) {
        open_rules_of_game(shell);
    } else if (shell->app->has_game && ui_take_key(ui, SDLK_ESCAPE)) {
        shell_close(shell);
    }
}

void open_home_screen(Shell *shell) {
    static const ScreenKind KIND = {home_pass, NULL, 1, .floating = false};
    shell_return_to_play(shell);
    shell_open(shell, &KIND);
}
