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
    char ends[16];
    text_format(ends, sizeof ends, "%d\u2013%d", ply->path.holes[0], path_end(&ply->path));
    label(ui, cut_left(&cell, label_width(ui, ends, SMALL(0)) + 7), ends, SMALL(THEME_TEXT));
    Name kind = wording_ply(ply);
    if (label_width(ui, kind.text, SMALL(0)) > cell.w && ply->kind != PLY_SWAP) {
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

// Turns can be skipped, so a round ends where the order of the seats comes round again.
static bool opens_round(const Game *game, int index) {
    if (index == 0) {
        return true;
    }
    const int players = game->start.players;
    const int seat = (game->plies[index].player - game->start.mover + players) % players;
    const int before = (game->plies[index - 1].player - game->start.mover + players) % players;
    return seat < before || (seat == before && !game->start.rules.dice);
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

static void move_row(Shell *shell, Rect line, const Record *record, Row row) {
    const Rect number = cut_left(&line, row.round < 100 ? 22 : 30);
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
    for (Row row = {0}; next_row(&record->game, &row);) {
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
            move_row(shell, line, record, row);
        }
    }
    scroll_end(ui, &list->scroll, rest);
}
