#include "ui/screens/statistics_parts.h"

#include "app/seating.h"
#include "base/memory.h"
#include "ui/kit/chart.h"
#include "words/listing.h"
#include "words/names.h"
#include "words/standing.h"

#include <stdlib.h>

#define CARD_HEIGHT 214.0F

enum { LEAST_SMOOTHING = 5, SMOOTHED_STRETCHES = 20 };

typedef struct {
    ChartPoint *points;
    int count;
    int64_t first_ms, last_ms;
} Series;

static Series series_for(const Stats *stats) {
    return (Series){.points = memory_zeroed((size_t)stats->count + 1, sizeof(ChartPoint))};
}

static void series_add(Series *series, float value, const StatsEntry *entry) {
    series->first_ms = series->count == 0 ? entry->date_ms : series->first_ms;
    series->last_ms = entry->date_ms;
    series->points[series->count++] = (ChartPoint){value, entry->place == 1 && !entry->shared};
}

static void chart_card(Ui *ui, Rect card, const char *title, const char *note, const Series *series,
                       int smoothing) {
    draw_rounded(&ui->canvas, card, CORNER, THEME_CARD);
    Rect rest = rect_inset(card, 16, 10);
    Rect head = cut_top(&rest, 32);
    label(ui, cut_left(&head, label_width(ui, title, HEADING(0)) + GAP), title,
          HEADING(THEME_TEXT));
    if (series->count == 0) {
        label(ui, rest, _("It appears after a whole game against one computer."),
              centred(SMALL(THEME_MUTED)));
        return;
    }
    label(ui, head, note, right_aligned(SMALL(THEME_MUTED)));
    const Rect dates = cut_bottom(&rest, 20);
    label(ui, dates, listing_day(series->first_ms).text, SMALL(THEME_MUTED));
    label(ui, dates, listing_day(series->last_ms).text, right_aligned(SMALL(THEME_MUTED)));
    chart_draw(ui, rest, (Chart){series->points, series->count, smoothing, THEME_COOL});
}

void statistics_charts(const App *app, Ui *ui, Rect *area, Army army) {
    const Stats *stats = &app->ledger.stats;
    const Rect cards = cut_top(area, CARD_HEIGHT);
    if (!ui_is_drawing(ui)) {
        return;
    }
    Series ratings = series_for(stats);
    Series moves = series_for(stats);
    Rating rating = rating_first(app_person(app)->profile.experience);
    for (int i = 0; i < stats->count; i++) {
        const StatsEntry *entry = &stats->entries[i];
        if (rating_update(&rating, entry)) {
            series_add(&ratings, (float)rating.value, entry);
        }
        if (entry->players == 2 && entry->rules.army == army && entry->place > 0 &&
            !entry->resigned) {
            series_add(&moves, (float)entry->moves, entry);
        }
    }
    const Sentence title = ratings.count > 0 ? standing_rating(rating.value) : say(_("Rating"));
    const Sentence next =
        say(_("A fair game: %s"), strength_title(rating_next_strength(rating)).text);
    chart_card(ui, rect_column(cards, 0, 2, GAP), title.text, next.text, &ratings, 1);
    chart_card(ui, rect_column(cards, 1, 2, GAP), _("Moves per game"), _("Gold dots are wins"),
               &moves, max_int(LEAST_SMOOTHING, moves.count / SMOOTHED_STRETCHES));
    free(ratings.points);
    free(moves.points);
}
