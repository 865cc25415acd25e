#include "ui/screens/play_panel.h"

#include "app/wording.h"
#include "ui/screens/seat_marble.h"

#define ROW_HEIGHT 28.0F
#define CAPTION_HEIGHT 42.0F
enum { MOVES_PER_ROW = 2, LEAST_ROWS = 2 };

static void move_cell(Shell *shell, Rect cell, const Record *record, int index) {
    Ui *ui = &shell->ui;
    const Ply *ply = &record->game.plies[index];
    if (index == record->game.count - 1) {
        draw_rounded(&ui->canvas, rect_inset(cell, 0, 1), 6, THEME_CARD);
    }
    seat_marble(shell, rect_centre(cut_left(&cell, 21)), 5.5F, record->seats[ply->player].colour);
    cut_right(&cell, 6);
    // Judged on a long entry, so that the whole list is written one way.
    const bool roomy = label_width(ui, "100\u2013100 2 hops", SMALL(0)) + 4 <= cell.w;
    char ends[16];
    text_format(ends, sizeof ends, "%d\u2013%d", ply->path.holes[0], path_end(&ply->path));
    label(ui, cut_left(&cell, label_width(ui, ends, SMALL(0)) + 7), ends, SMALL(THEME_TEXT));
    Name kind = wording_ply(ply);
    if (!roomy && kind.text[0] && ply->kind == PLY_HOPS) {
        text_format(kind.text, sizeof kind.text, "\u00D7%d", ply->path.length - 1);
    }
    if (label_width(ui, kind.text, SMALL(0)) <= cell.w) {
        label(ui, cell, kind.text, SMALL(THEME_MUTED));
    }
}

// Each round begins a row, and takes as many as it needs.
typedef struct {
    int first, end; // plies
    int round;
} Row;

static bool opens_round(const Game *game, int index) {
    return game_opens_round(game, index, game->plies[index].player);
}

// Steps from a row of all zero to the first, and so on. False after the last.
static bool next_row(const Game *game, Row *row) {
    if (row->end == game->count) {
        return false;
    }
    row->first = row->end++;
    row->round += opens_round(game, row->first);
    while (row->end < min_int(game->count, row->first + MOVES_PER_ROW) &&
           !opens_round(game, row->end)) {
        row->end++;
    }
    return true;
}

static void move_row(Shell *shell, Rect line, const Record *record, Row row, int rounds) {
    const Rect number = cut_left(&line, rounds < 100 ? 22 : 30);
    cut_left(&line, 4);
    if (opens_round(&record->game, row.first)) {
        labelf(&shell->ui, number, right_aligned(SMALL(THEME_MUTED)), "%d", row.round);
    }
    for (int index = row.first; index < row.end; index++) {
        move_cell(shell, rect_column(line, index - row.first, MOVES_PER_ROW, 2), record, index);
    }
}

void move_list_panel(Shell *shell, MoveListView *list, Rect area, const Record *record) {
    Ui *ui = &shell->ui;
    const int count = record->game.count;
    if (area.h < CAPTION_HEIGHT + LEAST_ROWS * ROW_HEIGHT || count == 0) {
        return;
    }
    Rect caption = cut_top(&area, CAPTION_HEIGHT);
    label(ui, cut_bottom(&caption, 28), "Moves", CAPTION(THEME_MUTED));
    area.h = floorf(area.h / ROW_HEIGHT) * ROW_HEIGHT;
    int rows = 0;
    Row last = {0};
    while (next_row(&record->game, &last)) {
        rows++;
    }
    if (count != list->followed_count || area.h != list->followed_height) {
        list->followed_count = count;
        list->followed_height = area.h;
        list->scroll.offset = max_float(0, (float)rows * ROW_HEIGHT - area.h);
    }
    Rect rest = scroll_begin(ui, &list->scroll, area);
    for (Row row = {0}; next_row(&record->game, &row);) {
        const Rect line = cut_top(&rest, ROW_HEIGHT);
        if (ui_is_drawing(ui) && rect_common(line, area).h > 0.5F) {
            move_row(shell, line, record, row, last.round);
        }
    }
    scroll_end(ui, &list->scroll, rest);
}
