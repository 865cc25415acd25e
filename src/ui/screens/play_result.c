#include "ui/screens/play_panel.h"

#include "app/wording.h"
#include "ui/screens/seat_marble.h"

#define ROW_GAP 6.0F

static void place_row(Shell *shell, Rect row, const Record *record, Player player) {
    Ui *ui = &shell->ui;
    const Game *game = &record->game;
    const int place = game->now.places[player];
    draw_rounded(&ui->canvas, row, CORNER, THEME_CARD);
    if (place == 1) {
        draw_rounded_outline(&ui->canvas, row, CORNER, 2, THEME_ACCENT);
    }
    label(ui, cut_right(&row, 46), wording_place(place),
          centred(STRONG(place == 1 ? THEME_ACCENT : THEME_MUTED)));
    seat_marble(shell, rect_centre(cut_left(&row, 46)), 13, record->seats[player].colour);
    const Rect lines = rect_around(rect_centre(row), row.w, min_float(row.h - 9, 42));

    Rect top = rect_row(lines, 0, 2, 0);
    const Name name = wording_label(record, player);
    const Name detail = wording_seat_detail(record, player);
    const float name_width = min_float(label_width(ui, name.text, STRONG(0)) + 8, top.w);
    label(ui, cut_left(&top, name_width), name.text, STRONG(THEME_TEXT));
    if (label_width(ui, detail.text, SMALL(0)) <= top.w) {
        label(ui, top, detail.text, SMALL(THEME_MUTED));
    }
    const int moves = game_moves_by(game, player);
    const char *chain = row.w > 200 ? "longest chain" : "chain of";
    labelf(ui, rect_row(lines, 1, 2, 0), SMALL(THEME_MUTED), "%d move%s \u00B7 %s %d", moves,
           text_plural(moves), chain, game_longest_chain(game, player));
}

static Sentence duel_record(const Stats *stats, Control opponent) {
    const DuelTotals totals = stats_duels(stats, control_level(opponent), STATS_ALL_RULES);
    Sentence words;
    text_format(words.text, sizeof words.text, "Against %s: %d won, %d lost",
                control_title(opponent), totals.won_unaided + totals.won_aided, totals.lost);
    if (totals.drawn > 0) {
        text_append(words.text, sizeof words.text, ", %d drawn", totals.drawn);
    }
    text_append(words.text, sizeof words.text, ".");
    if (totals.streak > 1) {
        text_append(words.text, sizeof words.text, " That is %d unaided wins in a row.",
                    totals.streak);
    }
    if (totals.fewest_moves > 0) {
        text_append(words.text, sizeof words.text, " Your quickest win took %d moves.",
                    totals.fewest_moves);
    }
    return words;
}

static Sentence record_at_level(const Stats *stats, const Record *record) {
    const int players = record->game.start.players;
    Sentence words = {""};
    StatsEntry entry;
    if (!stats_entry_of(record, 0, &entry)) {
        return words;
    }
    const Control strongest = stats_strongest_control(&entry);
    if (players == 2) {
        text_format(words.text, sizeof words.text, "%s%s",
                    stats_is_aided_win(&entry) ? "Won with help. " : "",
                    duel_record(stats, strongest).text);
        return words;
    }
    const TableTotals totals = stats_tables(stats, players, control_level(strongest));
    text_format(words.text, sizeof words.text, "Tables of %d with %s: %d played, %d won.", players,
                control_title(strongest), totals.games, totals.places[0]);
    return words;
}

void result_panel(Shell *shell, Scroll *scroll, Rect area, const Record *record) {
    Ui *ui = &shell->ui;
    const Position *end = &record->game.now;
    const Verdict verdict = wording_verdict(record);
    const Sentence standing = record_at_level(&shell->app->ledger.stats, record);
    const float words = paragraph_height(ui, area.w, verdict.sentence.text, BODY(0)) +
                        paragraph_height(ui, area.w, standing.text, SMALL(0)) + 2 * GAP;
    const float row_height = clamp_float((area.h - words) / (float)end->players - ROW_GAP, 42, 62);

    Rect rest = scroll_begin(ui, scroll, area);
    if (verdict.sentence.text[0]) {
        paragraph(ui, &rest, verdict.sentence.text, BODY(THEME_TEXT));
        cut_top(&rest, GAP);
    }
    for (int place = 1; place <= end->players; place++) {
        for (Player player = 0; player < end->players; player++) {
            if (end->places[player] == place) {
                place_row(shell, cut_top(&rest, row_height), record, player);
                cut_top(&rest, ROW_GAP);
            }
        }
    }
    cut_top(&rest, GAP - ROW_GAP);
    paragraph(ui, &rest, standing.text, SMALL(THEME_MUTED));
    scroll_end(ui, scroll, rest);
}
