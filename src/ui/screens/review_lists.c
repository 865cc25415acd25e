// The Review screen's two lists: the summary, and the marked moves.
#include "ui/screens/review_parts.h"

#include "ui/board/palette.h"
#include "ui/screens/seat_marble.h"
#include "ui/screens/side_panel.h"
#include "words/narration.h"

#define ROW_HEIGHT 28.0F
#define PLAYER_HEIGHT 34.0F

static void draw_seat_marble(const Review *review, Shell *shell, Rect place, Player player) {
    player_marble(shell, rect_centre(place), 8, record_roster(&review->record), player);
}

// Shows the move if it is clicked, and says so. The widget's value goes at the right end.
static bool move_row(Review *review, Shell *shell, Rect row, int ply, Widget widget, Rgba colour) {
    Ui *ui = &shell->ui;
    const AnalysedMove *move = &review->analysis.moves[ply];
    const Move ends = path_move(&move->ply.path);
    const Sentence id = say("%s-%d", widget.id, ply + 1);
    const Sentence title = say("%d\u2013%d", ends.from, ends.to);
    widget = (Widget){id.text, ROLE_LIST_ITEM, title.text, widget.value, widget.flags};
    if (ply + 1 == review->shown) {
        draw_rounded(&ui->canvas, row, CORNER, THEME_CARD);
    }
    const bool clicked = clickable(ui, widget, row, BUTTON_QUIET).clicked;
    if (ply + 1 == review->shown) {
        draw_rounded_outline(&ui->canvas, row, CORNER, 1.5F, THEME_ACCENT);
    }
    row = rect_inset(row, 8, 0);
    labelf(ui, cut_left(&row, move->round < 100 ? 20 : 28), right_aligned(SMALL(THEME_MUTED)), "%d",
           move->round);
    draw_seat_marble(review, shell, cut_left(&row, 32), move->ply.player);
    label(ui, cut_left(&row, 66), title.text, SMALL(THEME_TEXT));
    label(ui, row, widget.value, right_aligned(CAPTION(colour)));
    if (clicked) {
        review_show(review, ply + 1);
    }
    return clicked;
}

void review_moves(Review *review, Shell *shell, Scroll *scroll, Rect area, bool reveal) {
    const int count = review->analysis.count;
    if (reveal) {
        scroll->view = area;
        // With a row either side, so that it can be seen what comes next.
        const int top = clamp_int(review->shown - 2, 0, max_int(0, count - 3));
        scroll_reveal(scroll, (float)top * ROW_HEIGHT, 3 * ROW_HEIGHT);
    }
    Rect content = scroll_begin(&shell->ui, scroll, area);
    const int first = (int)(scroll->offset / ROW_HEIGHT);
    const int end = min_int(count, first + (int)(area.h / ROW_HEIGHT) + 2);
    for (int ply = first; ply < end; ply++) {
        const AnalysedMove *move = &review->analysis.moves[ply];
        const Mark mark = move->judgement.mark;
        const Rect row = {content.x, content.y + (float)ply * ROW_HEIGHT, content.w, ROW_HEIGHT};
        const Widget widget = {"move", .value = move->judged ? phrase_mark(mark) : "",
                               .flags = WIDGET_NO_TAB};
        move_row(review, shell, row, ply, widget, side_mark_colour(mark));
    }
    cut_top(&content, (float)count * ROW_HEIGHT);
    scroll_end(&shell->ui, scroll, content);
}

static void caption(Ui *ui, Rect *area, const char *text) {
    Rect line = cut_top(area, 30);
    label(ui, cut_bottom(&line, 24), text, CAPTION(THEME_MUTED));
}

static void accuracy_row(Review *review, Shell *shell, Rect row, Player player) {
    Ui *ui = &shell->ui;
    const Summary summary = analysis_summary(&review->analysis, player);
    const Colour colour = review->record.seats[player].colour;
    if (player == review->subject) {
        draw_rounded(&ui->canvas, row, CORNER, THEME_CARD);
    }
    const Sentence id = say("player-%d", player + 1);
    const Sentence name = roster_name(record_roster(&review->record), player);
    const Sentence accuracy =
        summary.judged > 0 ? say(_("%d%%"), summary.accuracy) : (Sentence){""};
    if (clickable(ui, (Widget){id.text, ROLE_LIST_ITEM, name.text, .value = accuracy.text}, row,
                  BUTTON_QUIET)
            .clicked) {
        review->subject = player;
        review->in_full |= review_is_of_beginner(review); // or this row would fold away
    }
    row = rect_inset(row, 8, 0);
    draw_seat_marble(review, shell, cut_left(&row, 18), player);
    cut_left(&row, 8);
    const Rect figure = cut_right(&row, 48);
    const Rect bar = cut_right(&row, row.w * 0.4F);
    cut_right(&row, 6);
    label(ui, row, name.text, BODY(THEME_TEXT));
    progress_bar(ui, rect_around(rect_centre(bar), bar.w, 7), (float)summary.accuracy / 100,
                 palette(colour)->ink);
    label(ui, figure, accuracy.text, right_aligned(STRONG(THEME_TEXT)));
}

static void draw_mark_counts(Ui *ui, Rect row, const Summary *summary) {
    float spare = row.w;
    for (Mark mark = MARK_BEST; mark <= MARK_MISTAKE; mark++) {
        spare -= label_width(ui, phrase_mark(mark), SMALL(0));
    }
    for (Mark mark = MARK_BEST; mark <= MARK_MISTAKE; mark++) {
        Rect cell =
            cut_left(&row, label_width(ui, phrase_mark(mark), SMALL(0)) + spare / MARK_COUNT);
        label(ui, cut_bottom(&cell, 18), phrase_mark(mark), centred(SMALL(THEME_MUTED)));
        labelf(ui, cell, centred(HEADING(side_mark_colour(mark))), "%d", summary->marks[mark]);
    }
}

static bool highlights(Review *review, Shell *shell, Rect *area, const Summary *summary) {
    Ui *ui = &shell->ui;
    bool chosen = false;
    if (summary->costliest.count > 0) {
        caption(ui, area, _("Moves that cost most"));
    }
    for (int i = 0; i < summary->costliest.count; i++) {
        const int ply = summary->costliest.plies[i];
        const Judgement *judgement = &review->analysis.moves[ply].judgement;
        const Sentence cost = phrase_moves(judgement->cost);
        chosen |=
            move_row(review, shell, cut_top(area, ROW_HEIGHT), ply,
                     (Widget){"costly", .value = cost.text}, side_mark_colour(judgement->mark));
    }
    if (summary->longest_chain > 0) {
        const Sentence hops =
            say(PLURAL("%d hop", "%d hops", summary->longest_chain), summary->longest_chain);
        caption(ui, area, _("Longest chain"));
        chosen |= move_row(review, shell, cut_top(area, ROW_HEIGHT), summary->longest_chain_ply,
                           (Widget){"chain", .value = hops.text}, THEME_GOOD);
    }
    return chosen;
}

static bool full_summary(Review *review, Shell *shell, Rect *area) {
    Ui *ui = &shell->ui;
    caption(ui, area, _("Accuracy"));
    for (Player player = 0; player < review->analysis.end.players; player++) {
        accuracy_row(review, shell, cut_top(area, PLAYER_HEIGHT), player);
    }
    const Summary summary = analysis_summary(&review->analysis, review->subject);
    const Roster roster = record_roster(&review->record);
    const Sentence whose = roster_is_you(roster, review->subject)
                               ? say(_("Your moves"))
                               : say(_("%s’s moves"), roster_name(roster, review->subject).text);
    caption(ui, area, whose.text);
    draw_mark_counts(ui, cut_top(area, 42), &summary);
    return highlights(review, shell, area, &summary);
}

static bool gentle_summary(Review *review, Shell *shell, Rect *area) {
    const Summary summary = analysis_summary(&review->analysis, review->subject);
    const Roster roster = record_roster(&review->record);
    const Sentence best =
        roster_is_you(roster, review->subject)
            ? say(_("Your best moves"))
            : say(_("%s’s best moves"), roster_name(roster, review->subject).text);
    bool chosen = false;
    if (summary.finest.count > 0) {
        caption(&shell->ui, area, best.text);
    }
    for (int i = 0; i < summary.finest.count; i++) {
        const int ply = summary.finest.plies[i];
        const int gain = analysis_gain(&review->analysis.moves[ply]);
        const Sentence value = say(PLURAL("%d step on", "%d steps on", gain), gain);
        chosen |= move_row(review, shell, cut_top(area, ROW_HEIGHT), ply,
                           (Widget){"fine", .value = value.text}, THEME_GOOD);
    }
    if (summary.costliest.count > 0) {
        caption(&shell->ui, area, _("Chances to do even better"));
    }
    for (int i = 0; i < summary.costliest.count; i++) {
        const int ply = summary.costliest.plies[i];
        const Sentence value = phrase_moves(review->analysis.moves[ply].judgement.cost);
        chosen |= move_row(review, shell, cut_top(area, ROW_HEIGHT), ply,
                           (Widget){"chance", .value = value.text}, THEME_ACCENT);
    }
    return chosen;
}

bool review_summary(Review *review, Shell *shell, Scroll *scroll, Rect area) {
    Ui *ui = &shell->ui;
    Rect content = scroll_begin(ui, scroll, area);
    const bool foldable = review->in_full || review_is_of_beginner(review);
    const bool chosen =
        (review_is_gentle(review) ? gentle_summary : full_summary)(review, shell, &content);
    if (foldable) {
        cut_top(&content, 4);
        fold(ui, cut_top(&content, PLAYER_HEIGHT), "all-figures", _("All the figures"),
             &review->in_full);
    }
    scroll_end(ui, scroll, content);
    return chosen;
}
