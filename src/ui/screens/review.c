// Review: step through a game, and see what each move cost and what was better.
#include "ui/screens/review_parts.h"

#include "ui/board/playback.h"
#include "ui/screens/learning.h"
#include "ui/screens/side_panel.h"
#include "words/narration.h"

#define TABS_HEIGHT 34.0F
#define PROGRESS_HEIGHT 4.0F
#define NOTE_ROOM 112.0F

typedef enum { TAB_SUMMARY, TAB_MOVES } Tab;

typedef struct {
    Review review;
    Playback playback;
    Tab tab;
    Scroll summary, moves;
    int revealed; // the move that the list last scrolled to
    float wheel;  // turned, but less than a notch
} ReviewScreen;

static void step_to(ReviewScreen *screen, int count) {
    review_show(&screen->review, count);
    screen->tab = TAB_MOVES;
}

static void show_judgement(const AnalysedMove *move, BoardView *view) {
    const Judgement *judgement = &move->judgement;
    // Where the marble stood, since the better move may start there or hop over it.
    view->ghosts = holeset_of(move->ply.path.holes[0]);
    view->ghost_player = move->ply.player;
    if (!move->judged || judgement->mark == MARK_BEST) {
        view->arrows[0] =
            (Arrow){move->ply.path, .colour = move->judged ? THEME_GOOD : THEME_MUTED};
        return;
    }
    if (review_is_slip(move) && judgement->reason.rival != NO_PLAYER) {
        view->route = judgement->reason.evidence;
    }
    // The two may begin alike, so the shorter goes on top.
    const bool played_is_shorter = move->ply.path.length < judgement->better.length;
    view->arrows[played_is_shorter] =
        (Arrow){move->ply.path, .colour = side_mark_colour(judgement->mark)};
    view->arrows[!played_is_shorter] = review_better_arrow(&judgement->better);
}

static void board_pass(ReviewScreen *screen, Shell *shell, Rect area) {
    const Review *review = &screen->review;
    const Record *record = &review->record;
    const Settings *settings = &shell->app->settings;
    Playback *playback = &screen->playback;
    // One move forward is played out. Anything else is a jump, and shown at once.
    const int ahead = review->shown - playback->animator.shown;
    if (ahead < 0 || ahead > 1) {
        animator_jump(&playback->animator, &record->game, review->shown - (ahead == 2));
    }
    playback_update(playback, shell, &record->game, review->shown,
                    0.7F * pace_of_speed(settings->speed));
    // Without the usual trails, which would crowd the arrows.
    BoardView view = playback_view(playback, record, shell->ui.now);
    view.numbered = settings->hole_numbers;
    const AnalysedMove *move = review_shown_move(review);
    if (move && screen->tab == TAB_MOVES) {
        view.dice = &move->before;
        if (playback_is_at(playback, review->shown)) {
            show_judgement(move, &view);
        }
    }
    const Placement placement = playback_placement(playback, area);
    board_view_draw(&view, shell, &placement);
}

static Sentence describe_lead(const Review *review) {
    const Analysis *analysis = &review->analysis;
    const Roster roster = record_roster(&review->record);
    const Player subject = review->subject;
    const int place = analysis_position(analysis, review->shown)->places[subject];
    int lead = 0;
    if (!analysis_is_complete(analysis)) {
        return say(_("Looking at the moves: %d of %d"), analysis->judged_count, analysis->count);
    }
    const ProvedWin win = analysis_proved_win(analysis, review->shown);
    if (win.moves > 0) {
        return phrase_proved_win(roster, win.winner, win.moves);
    }
    if ((place && roster.players > 2) || !analysis_lead(analysis, review->shown, subject, &lead)) {
        if (roster.teams > 0) {
            return say(_("%s finished %s"), team_title(team_of(roster.teams, subject)),
                       place_title(place));
        }
        return roster_is_you(roster, subject)
                   ? say(_("You finished %s"), place_title(place))
                   : say(_("%s finished %s"), roster_name(roster, subject).text,
                         place_title(place));
    }
    return phrase_lead(roster, subject, lead, place > 0);
}

static void draw_note(const Review *review, Ui *ui, Rect area) {
    const AnalysedMove *move = review_shown_move(review);
    if (!move) {
        side_note(ui, &area, _("The start"),
                  review->analysis.count > 0 ? _("Step through the game with the arrows below.")
                                             : _("No move was made in this game."),
                  THEME_MUTED);
        return;
    }
    const Mark mark = move->judgement.mark;
    const Roster roster = record_roster(&review->record);
    Sentence text = say(_("Being looked at…"));
    if (review_is_slip(move)) {
        text = phrase_slip(&move->judgement, roster, move->ply.player);
    } else if (move->judged) {
        text = say(mark == MARK_BEST ? _("No better move was found.")
                                     : _("It cost less than half a move."));
    }
    Sentence heading =
        narrate_whose_round(roster, move->ply.player, move->before.rules, move->round);
    if (move->judged) {
        // TRANSLATORS: a player's move, and the mark that it was given.
        heading = say(_("%s: %s"), heading.text, phrase_mark(mark));
    }
    side_note(ui, &area, heading.text, text.text,
              move->judged ? side_mark_colour(mark) : THEME_MUTED);
}

static void body_pass(ReviewScreen *screen, Shell *shell, Rect body) {
    const Option tabs[] = {
        [TAB_SUMMARY] = {"summary", _("Summary")}, [TAB_MOVES] = {"moves", _("Moves")}};
    Ui *ui = &shell->ui;
    Review *review = &screen->review;
    screen->tab = (Tab)segmented(ui, "show", _("Show"), cut_top(&body, TABS_HEIGHT), tabs,
                                 COUNT_OF(tabs), (int)screen->tab);
    cut_top(&body, GAP - 2);
    if (screen->tab == TAB_SUMMARY) {
        screen->revealed = NO_PLY;
        if (review_summary(review, shell, &screen->summary, body)) {
            screen->tab = TAB_MOVES;
        }
        return;
    }
    // The note has fixed room, so that the list under it stays put from move to move.
    draw_note(review, ui, cut_top(&body, NOTE_ROOM));
    const bool reveal = screen->revealed != review->shown || screen->moves.view.h != body.h;
    screen->revealed = review->shown;
    review_moves(review, shell, &screen->moves, body, reveal);
}

static void stepping_pass(ReviewScreen *screen, Ui *ui, const BoardPage *page) {
    const int shown = screen->review.shown;
    const int last = screen->review.analysis.count;
    const struct {
        Button button;
        SDL_Keycode key;
        int count;
    } steps[] = {
        {{"start", C_("of a game", "Start"), SYMBOL_FIRST, .tooltip = _("To the start (Home)")},
         SDLK_HOME,
         0},
        {{"previous", _("Previous"), SYMBOL_PREVIOUS, .tooltip = _("One move back (Left)")},
         SDLK_LEFT,
         shown - 1},
        {{"next", _("Next"), SYMBOL_NEXT, .tooltip = _("One move on (Right)")},
         SDLK_RIGHT,
         shown + 1},
        {{"end", _("End"), SYMBOL_LAST, .tooltip = _("To the end (End)")}, SDLK_END, last},
    };
    for (int i = 0; i < COUNT_OF(steps); i++) {
        Button spec = steps[i].button;
        spec.disabled = clamp_int(steps[i].count, 0, last) == shown;
        if (button(ui, board_page_button(page, 0, i, COUNT_OF(steps)), spec) ||
            ui_take_key(ui, steps[i].key)) {
            step_to(screen, steps[i].count);
        }
    }
    screen->wheel += ui_take_wheel(ui, ui->bounds);
    const int turned = (int)screen->wheel + ui_take_key(ui, SDLK_DOWN) - ui_take_key(ui, SDLK_UP);
    screen->wheel -= truncf(screen->wheel);
    if (turned != 0) {
        step_to(screen, shown + turned);
    }
}

// The move on the board if it went wrong, and otherwise the subject's first that did.
static int ply_to_retry(const ReviewScreen *screen) {
    const Review *review = &screen->review;
    if (screen->tab == TAB_MOVES && review_is_slip(review_shown_move(review))) {
        return review->shown - 1;
    }
    return review_next_slip(review, review->subject, NO_PLY);
}

static void actions_pass(ReviewScreen *screen, Shell *shell, Rect row) {
    Ui *ui = &shell->ui;
    Review *review = &screen->review;
    // Where a better move is drawn for the player, that is the move to play.
    const AnalysedMove *move = review_shown_move(review);
    const bool replay =
        screen->tab == TAB_MOVES && review_is_slip(move) && move->ply.player == review->subject;
    const Position *position = analysis_position(&review->analysis, review->shown - replay);
    const int ply = ply_to_retry(screen);
    const Rect left = cut_left(&row, (row.w - GAP) * 0.56F);
    cut_left(&row, GAP);
    practice_button(shell, left, review, position);
    if (button(ui, row,
               (Button){"try-again", _("Try again"), .look = BUTTON_PRIMARY,
                        .disabled = ply == NO_PLY,
                        .tooltip = _("Look for better moves where it went wrong (Enter)"),
                        .key = SDLK_RETURN})) {
        screen->tab = TAB_MOVES;
        open_retry_screen(shell, review, ply);
    }
}

static void review_pass(void *state, Shell *shell) {
    ReviewScreen *screen = state;
    Review *review = &screen->review;
    const Analysis *analysis = &review->analysis;
    Ui *ui = &shell->ui;
    const float graph_height = clamp_float(ui->bounds.h * 0.3F - 100, 80, 144);
    BoardPage page = board_page_begin(ui, SIDE_HEAD_HEIGHT + graph_height + GAP, 2);
    board_pass(screen, shell, page.board);

    const Rect graph = cut_bottom(&page.head, graph_height);
    if (!analysis_is_complete(analysis)) {
        const Vec above = {rect_centre(graph).x, graph.y - GAP / 2};
        progress_bar(ui, rect_around(above, graph.w, PROGRESS_HEIGHT),
                     (float)analysis->judged_count / (float)analysis->count, THEME_ACCENT);
    }
    if (review_graph(review, ui, graph)) {
        screen->tab = TAB_MOVES;
    }
    body_pass(screen, shell, page.body);
    stepping_pass(screen, ui, &page);
    const Sentence lead = describe_lead(review);
    const bool closed = side_head(shell, &page.head, C_("title", "Review"), lead.text);
    if (!analysis_is_complete(analysis)) {
        shell_set_title(shell, _("Review (under way)"));
    }
    playback_turn_button(&screen->playback, ui, page.board);
    actions_pass(screen, shell, board_page_button(&page, 1, 0, 1));
    side_end(shell, closed);
}

static void review_release(void *state) {
    review_free(&((ReviewScreen *)state)->review);
}

void open_review_screen(Shell *shell, const Record *record, const char *file) {
    static const ScreenKind KIND = {review_pass, review_release, .size = sizeof(ReviewScreen)};
    shell_close_floating(shell);
    if (shell->screens[shell->depth - 1].kind == &KIND) {
        shell_close(shell); // one record after another does not pile up
    }
    ReviewScreen *screen = shell_open(shell, &KIND);
    review_init(&screen->review, shell->app, record, file);
    screen->playback = playback_of(&screen->review.record, screen->review.shown);
    shell_set_activity(shell, review_activity(&screen->review));
}
