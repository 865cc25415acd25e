#include "ui/screens/play_panel.h"

#include "app/wording.h"
#include "ui/screens/seat_marble.h"

#define ROW_HEIGHT 28.0F
#define CAPTION_HEIGHT 42.0F
enum { MOVES_PER_ROW = 2, LEAST_ROWS = 2 };

static void move_cell(Shell *shell, Rect cell, const Record *record, int index, bool latest) {
    Ui *ui = &shell->ui;
    const Ply *ply = &record->game.plies[index];
    if (latest) {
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

static void move_row(Shell *shell, Rect line, const Record *record, int row, int count) {
    Ui *ui = &shell->ui;
    const Position *start = &record->game.start;
    if (start->players == 2 && !start->rules.dice) {
        // Only here is a row one round of the game.
        labelf(ui, cut_left(&line, row < 99 ? 22 : 30), right_aligned(SMALL(THEME_MUTED)), "%d",
               row + 1);
        cut_left(&line, 4);
    }
    for (int column = 0; column < MOVES_PER_ROW; column++) {
        const int index = row * MOVES_PER_ROW + column;
        if (index < count) {
            move_cell(shell, rect_column(line, column, MOVES_PER_ROW, 2), record, index,
                      index == count - 1);
        }
    }
}

void move_list_panel(Shell *shell, MoveListView *list, Rect area, const Record *record, int count) {
    Ui *ui = &shell->ui;
    if (area.h < CAPTION_HEIGHT + LEAST_ROWS * ROW_HEIGHT || count == 0) {
        return;
    }
    Rect caption = cut_top(&area, CAPTION_HEIGHT);
    label(ui, cut_bottom(&caption, 28), "Moves", CAPTION(THEME_MUTED));
    area.h = floorf(area.h / ROW_HEIGHT) * ROW_HEIGHT;
    const int rows = (count + MOVES_PER_ROW - 1) / MOVES_PER_ROW;
    if (count != list->followed_count || area.h != list->followed_height) {
        list->followed_count = count;
        list->followed_height = area.h;
        list->scroll.offset = max_float(0, (float)rows * ROW_HEIGHT - area.h);
    }
    Rect rest = scroll_begin(ui, &list->scroll, area);
    const int first = (int)(list->scroll.offset / ROW_HEIGHT);
    const int end = min_int(rows, (int)ceilf((list->scroll.offset + area.h) / ROW_HEIGHT - 0.01F));
    for (int row = first; row < end && ui_is_drawing(ui); row++) {
        move_row(shell, (Rect){rest.x, rest.y + (float)row * ROW_HEIGHT, rest.w, ROW_HEIGHT},
                 record, row, count);
    }
    cut_top(&rest, (float)rows * ROW_HEIGHT);
    scroll_end(ui, &list->scroll, rest);
}
