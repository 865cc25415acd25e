#include "ui/screens/statistics_parts.h"

#include "words/names.h"
#include "words/switches.h"

#define LINE_HEIGHT 25.0F
#define SWITCH_WIDTH 300.0F

void share_bar(Ui *ui, Rect bar, const Share shares[], int count, int total) {
    draw_rounded(&ui->canvas, bar, bar.h / 2, THEME_WELL);
    const Rect clip = ui->canvas.clip;
    Rect rest = bar;
    for (int i = 0; i < count && total > 0; i++) {
        const Rect part = cut_left(&rest, bar.w * (float)shares[i].count / (float)total);
        ui->canvas.clip = rect_common(clip, rect_inset(part, 0, -1));
        draw_rounded(&ui->canvas, bar, bar.h / 2, shares[i].colour);
    }
    ui->canvas.clip = clip;
}

static void figure_line(Ui *ui, Rect line, const char *name, int value, bool known) {
    label(ui, line, name, SMALL(THEME_MUTED));
    char text[16] = "\u2013";
    if (known) {
        text_format(text, sizeof text, "%d", value);
    }
    label(ui, line, text, right_aligned(STRONG(THEME_TEXT)));
}

static void duel_card(Ui *ui, Rect card, Level level, DuelTotals totals) {
    const Share shares[] = {{_("Won unaided"), totals.won_unaided, THEME_ACCENT},
                            {_("Won with help"), totals.won_aided, 0xFFB08F4AU},
                            {_("Drawn"), totals.drawn, THEME_COOL},
                            {_("Lost"), totals.lost, THEME_BAD},
                            {_("Abandoned"), totals.abandoned, THEME_DISABLED}};
    draw_rounded(&ui->canvas, card, CORNER, THEME_CARD);
    Rect rest = rect_inset(card, card.w > 220 ? 18 : 14, 12);
    const Rect title = cut_top(&rest, 30);
    label(ui, title, level_title(level), HEADING(THEME_TEXT));
    label(ui, title, band_range(level).text, right_aligned(SMALL(THEME_MUTED)));
    if (totals.games > 0) {
        const int won = totals.won_unaided + totals.won_aided;
        labelf(ui, cut_top(&rest, 26), SMALL(THEME_MUTED),
               PLURAL("%d%% won of %d game", "%d%% won of %d games", totals.games),
               (won * 200 + totals.games) / (2 * totals.games), totals.games);
    } else {
        label(ui, cut_top(&rest, 26), _("No games yet"), SMALL(THEME_MUTED));
    }
    share_bar(ui, rect_inset(cut_top(&rest, 26), 0, 8), shares, COUNT_OF(shares), totals.games);
    for (int i = 0; i < COUNT_OF(shares); i++) {
        Rect line = cut_top(&rest, LINE_HEIGHT);
        draw_disc(&ui->canvas, rect_centre(cut_left(&line, 9)), 4, shares[i].colour);
        cut_left(&line, 7);
        figure_line(ui, line, shares[i].name, shares[i].count, true);
    }
    canvas_fill(&ui->canvas, rect_inset(cut_top(&rest, 13), 0, 5.8F), THEME_HOVER);
    figure_line(ui, cut_top(&rest, LINE_HEIGHT), _("Streak"), totals.streak, true);
    figure_line(ui, cut_top(&rest, LINE_HEIGHT), _("Best streak"), totals.best_streak, true);
    figure_line(ui, cut_top(&rest, LINE_HEIGHT), _("Fewest moves"), totals.fewest_moves,
                totals.fewest_moves > 0);
}

void statistics_duels(Ui *ui, Rect *area, const Stats *stats, Army army, StatsFilter *filter) {
    const Option filters[] = {{"all", _("All rules")},
                              {"standard", preset_title(PRESET_STANDARD)},
                              {"traditional", preset_title(PRESET_TRADITIONAL)}};
    Rect heading = cut_top(area, 38);
    *filter = (StatsFilter)segmented(ui, "rules", _("Rules"), cut_right(&heading, SWITCH_WIDTH),
                                     filters, COUNT_OF(filters), (int)*filter);
    label(ui, heading, _("Against one computer"), HEADING(THEME_TEXT));
    cut_top(area, GAP);
    const Rect cards = cut_top(area, 8 * LINE_HEIGHT + 120);
    for (Level level = 0; (int)level < LEVEL_COUNT; level++) {
        duel_card(ui, rect_column(cards, (int)level, LEVEL_COUNT, GAP), level,
                  stats_duels(stats, army, level, *filter));
    }
    cut_top(area, 8);
    paragraph(ui, area,
              _("Beside each level are the strengths that it covers. Help is a head start, an "
                "undo, a hint, or a "
                "review before the end. Streaks and "
                "fewest moves count unaided wins only."),
              SMALL(THEME_MUTED));
}

// Cuts a line of the list of places into its columns: one for each place, then the abandoned.
static void place_columns(Rect *line, Rect *name, Rect columns[MAX_PLAYERS + 1]) {
    *line = rect_inset(*line, 16, 0);
    *name = cut_left(line, 200);
    columns[MAX_PLAYERS] = cut_right(line, 96);
    for (int place = MAX_PLAYERS - 1; place >= 0; place--) {
        columns[place] = cut_right(line, 44);
    }
    cut_right(line, GAP);
}

static void places_row(Ui *ui, Rect line, TableKind kind, Level level, PlaceTotals totals) {
    draw_rounded(&ui->canvas, line, CORNER, THEME_CARD);
    Rect name;
    Rect columns[MAX_PLAYERS + 1];
    place_columns(&line, &name, columns);
    const int sides = kind.teams > 0 ? kind.teams : kind.players;
    const Sentence title =
        kind.teams > 0
            ? say(_("%d teams of %d · %s"), sides, kind.players / sides, level_title(level))
            : say(PLURAL("%d player · %s", "%d players · %s", sides), sides, level_title(level));
    label(ui, name, title.text, STRONG(THEME_TEXT));
    Share shares[MAX_PLAYERS];
    for (int place = 0; place < sides; place++) {
        const float lateness = (float)(place - 1) / (float)(sides - 1);
        const Rgba colour = place == 0 ? THEME_ACCENT : rgba_mix(THEME_TEXT, THEME_LINE, lateness);
        shares[place] = (Share){NULL, totals.places[place], colour};
        labelf(ui, columns[place], centred(BODY(totals.places[place] ? THEME_TEXT : THEME_MUTED)),
               "%d", totals.places[place]);
    }
    labelf(ui, columns[MAX_PLAYERS], centred(BODY(THEME_MUTED)), "%d", totals.abandoned);
    share_bar(ui, rect_around(rect_centre(line), line.w, 10), shares, sides, totals.games);
}

static void places_heading(Ui *ui, Rect line) {
    Rect name;
    Rect columns[MAX_PLAYERS + 1];
    place_columns(&line, &name, columns);
    label(ui, name, _("Table · strongest level"), SMALL(THEME_MUTED));
    for (int place = 0; place < MAX_PLAYERS; place++) {
        label(ui, columns[place], place_title(place + 1), centred(SMALL(THEME_MUTED)));
    }
    label(ui, columns[MAX_PLAYERS], _("Abandoned"), centred(SMALL(THEME_MUTED)));
}

void statistics_tables(Ui *ui, Rect *area, const Stats *stats, Army army) {
    label(ui, cut_top(area, 38), _("Against several computers"), HEADING(THEME_TEXT));
    int rows = 0;
    static const TableKind KINDS[] = {{.players = 3},
                                      {.players = 4},
                                      {.players = 5},
                                      {.players = 6},
                                      {.players = 4, .teams = 2},
                                      {.players = 6, .teams = 2},
                                      {.players = 6, .teams = 3}};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        const TableKind kind = {army, KINDS[i].players, KINDS[i].teams};
        for (Level level = 0; (int)level < LEVEL_COUNT; level++) {
            const PlaceTotals totals = stats_places(stats, kind, level);
            if (totals.games == 0) {
                continue;
            }
            if (rows++ == 0) {
                places_heading(ui, cut_top(area, 28));
            }
            places_row(ui, cut_top(area, 40), kind, level, totals);
            cut_top(area, 6);
        }
    }
    if (rows == 0) {
        paragraph(ui, area,
                  _("Your places at tables of three or more, and in teams, will appear here."),
                  SMALL(THEME_MUTED));
    }
}
