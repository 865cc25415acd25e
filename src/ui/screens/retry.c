// Try again: the positions in which a reviewed game went wrong, one after another.
#include "app/retry.h"
#include "app/wording.h"
#include "ui/screens/exercise_stage.h"
#include "ui/screens/review_parts.h"
#include "ui/screens/side_panel.h"

typedef struct {
    Retry retry;
    ExerciseStage view;
} RetryScreen;

static void draw_outcome(const Retry *retry, Ui *ui, Rect *body) {
    const AnalysedMove *original = retry_original(retry);
    const Exercise *exercise = &retry->exercise;
    const Judgement *judgement = &retry->judgement;
    if (exercise->state == EXERCISE_WAITING) {
        side_note(ui, body, "One moment\u2026", "Your move is being looked at.", THEME_MUTED);
    } else if (exercise->state == EXERCISE_SHOWN) {
        side_note(ui, body, "The better move", "The green arrow shows it.", THEME_ACCENT);
    } else if (exercise->state == EXERCISE_SOLVED && judgement->mark == MARK_BEST) {
        side_note(ui, body, "You found it!", "That is the best move.", THEME_GOOD);
    } else if (exercise->state == EXERCISE_SOLVED) {
        side_note(ui, body, "Good move!", "That is within half a move of the best.", THEME_GOOD);
    } else if (exercise->misses > 0 && retry_repeated_original(retry)) {
        side_note(ui, body, "The same move", "That is the move of the game. Look for another.",
                  THEME_ACCENT);
    } else if (exercise->misses > 0) {
        char heading[48];
        text_format(heading, sizeof heading, "%s. Try again", phrase_mark(judgement->mark));
        side_note(ui, body, heading,
                  review_explain(retry->review, judgement, original->ply.player).text,
                  side_mark_colour(judgement->mark));
    }
}

static void draw_body(const Retry *retry, Ui *ui, Rect body) {
    const AnalysedMove *original = retry_original(retry);
    char text[256];
    text_format(text, sizeof text, "The game went %d\u2013%d here. %s", original->ply.path.holes[0],
                path_end(&original->ply.path),
                review_explain(retry->review, &original->judgement, original->ply.player).text);
    side_text(ui, &body, text);
    draw_outcome(retry, ui, &body);
}

static void board_pass(RetryScreen *screen, Shell *shell, Rect area) {
    const Retry *retry = &screen->retry;
    const AnalysedMove *original = retry_original(retry);
    const Stage *stage = &screen->view.stage;
    const bool open = retry->exercise.state == EXERCISE_OPEN;
    exercise_stage_pass(
        &screen->view, shell, area,
        (StageExtras){.prompt = open ? "Find a better move than the one with the arrow." : NULL});
    if (!stage_is_still(stage) || picker_holds_marble(&stage->picker)) {
        return;
    }
    const bool over = exercise_is_over(&retry->exercise);
    if (open) {
        mark_arrow(&shell->ui, &stage->view.placement, &original->ply.path, THEME_BAD);
    }
    if (over) {
        review_mark_better(&shell->ui, &stage->view.placement,
                           &retry->exercise.match.record.game.plies[0].path);
    }
}

// Returns whether the walk is over.
static bool buttons_pass(RetryScreen *screen, Shell *shell, const TableLayout *layout) {
    Ui *ui = &shell->ui;
    Retry *retry = &screen->retry;
    const int next = retry_next_ply(retry);
    const Rect first = table_button(layout, 0, 0, 1);
    const Rect second = table_button(layout, 1, 0, 1);
    bool onward = false;
    if (exercise_is_over(&retry->exercise)) {
        review_practice_button(retry->review, shell, first, match_position(&retry->exercise.match));
        onward = side_go_on(ui, second, next == NO_PLY ? "Back to the review" : "Next");
    } else {
        if (exercise_help_button(&screen->view, ui, first,
                                 (Button){"Show the answer", .tooltip = "Play the better move (A)",
                                          .key = SDLK_a})) {
            retry_show_answer(retry);
        }
        onward =
            button(ui, second, (Button){"Skip", .tooltip = "Leave this one (S)", .key = SDLK_s});
    }
    if (onward && next != NO_PLY) {
        retry_go_to(retry, next);
    }
    return onward && next == NO_PLY;
}

static void retry_pass(void *state, Shell *shell) {
    RetryScreen *screen = state;
    Retry *retry = &screen->retry;
    retry_think(retry);
    TableLayout layout = table_begin(&shell->ui, SIDE_HEAD_HEIGHT, 2);
    board_pass(screen, shell, layout.board);
    draw_body(retry, &shell->ui, layout.body);

    const AnalysedMove *original = retry_original(retry);
    const int left = retry_count_left(retry);
    char where[64];
    text_format(where, sizeof where, "%s, %s",
                seat_short_name(&retry->review->record.seats[original->ply.player]).text,
                wording_round(original->before.rules, original->round).text);
    if (left > 0) {
        text_append(where, sizeof where, " \u00b7 %d more to try", left);
    }
    const bool finished = buttons_pass(screen, shell, &layout);
    side_end(shell, side_head(shell, &layout.head, "Try again", where) || finished);
}

static void retry_release(void *state) {
    retry_free(&((RetryScreen *)state)->retry);
}

void open_retry_screen(Shell *shell, Review *review, int ply) {
    static const ScreenKind KIND = {retry_pass, retry_release, .size = sizeof(RetryScreen)};
    RetryScreen *screen = shell_open(shell, &KIND);
    retry_init(&screen->retry, review, ply);
    exercise_stage_init(&screen->view, &screen->retry.exercise);
}
