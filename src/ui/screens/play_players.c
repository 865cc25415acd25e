#include "ui/screens/play_panel.h"

#include "app/visit_words.h"
#include "ui/board/palette.h"
#include "ui/screens/seat_marble.h"
#include "words/narration.h"

#define CARD_HEIGHT 70.0F
#define CHIP_HEIGHT 48.0F
#define LEAST_CHIP_HEIGHT 40.0F
#define LEAST_CHIP_WIDTH 190.0F
#define CARD_GAP 7.0F
// Cards shrink to chips before the move list is left less than this.
#define LIST_ROOM 150.0F

typedef struct {
    Sentence text;
    bool stands_out;
} Status;

static Status status_of(const Stage *stage, const Visit *visit, Player player) {
    const Match *match = stage->match;
    const Position *position = stage_position(stage);
    const bool thinking = player == position->mover && stage_is_still(stage) &&
                          !(visit && pause_heading(visit)) &&
                          match_seat_is(match, player, SEAT_COMPUTER);
    const int place = position->places[player];
    if (!position_is_racing(position, player)) {
        return (Status){place > 0 ? say(_("Finished %s"), place_title(place)) : say(_("All in")),
                        true};
    }
    const char *absence = visit ? absence_text(visit, record_roster(&match->record), player) : NULL;
    if (absence) {
        return (Status){say("%s", absence), true};
    }
    const Sentence head_start = narrate_head_start(position, player);
    if (head_start.text[0] && !(thinking && match->paused)) {
        return (Status){head_start, position->in_extra_turn && player == position->mover};
    }
    if (thinking) {
        return (Status){.text = say(match->paused ? _("paused") : _("thinking…"))};
    }
    return (Status){.text = roster_detail(record_roster(&match->record), player)};
}

// The last steps are too few to show, so a part of the bar is kept for the finish itself.
static float progress_of(const Position *position, Player player) {
    const float covered =
        1 - (float)position->distance[player] / (float)position->layout->start_distance;
    return position_goal_complete(position, player) ? 1 : 0.9F * covered;
}

static void player_card(Shell *shell, Rect card, const Stage *stage, Player player) {
    Ui *ui = &shell->ui;
    const Record *record = &stage->match->record;
    const Position *position = stage_position(stage);
    const Colour colour = record->seats[player].colour;
    const bool chip = card.h < CARD_HEIGHT;
    if (player == position->mover) {
        draw_rounded_outline(&ui->canvas, card, CORNER, 2, THEME_ACCENT);
    }
    player_marble(shell, rect_centre(cut_left(&card, chip ? 46 : 64)), chip ? 13 : 18,
                  record_roster(record), player);
    cut_right(&card, chip ? 10 : 16);
    const Rect lines = rect_around(rect_centre(card), card.w, chip ? 36 : 48);

    Rect top = rect_row(lines, 0, 2, 0);
    const Status status = status_of(stage, stage->match->hosted ? shell->app->visit : NULL, player);
    const TextStyle status_style =
        right_aligned(status.stands_out ? CAPTION(THEME_ACCENT) : SMALL(THEME_MUTED));
    label(ui, cut_right(&top, label_width(ui, status.text.text, status_style) + 6),
          status.text.text, status_style);
    label(ui, top, roster_name(record_roster(record), player).text, STRONG(THEME_TEXT));

    Rect bottom = rect_row(lines, 1, 2, 0);
    labelf(ui, cut_right(&bottom, 46), right_aligned(SMALL(THEME_MUTED)), "%d/%d",
           position_marbles_in_goal(position, player), position->layout->army);
    progress_bar(ui, rect_around(rect_centre(bottom), bottom.w, chip ? 5 : 7),
                 progress_of(position, player), palette(colour)->ink);
}

// Partners share a card, under their team's name where there is room for it.
static void team_cards(Shell *shell, Rect *area, const Stage *stage) {
    const Position *position = stage_position(stage);
    const int teams = position->rules.teams;
    const int members = position->players / teams;
    const float gaps = (float)(teams - 1) * GAP;
    const bool cramped = (float)position->players * LEAST_CHIP_HEIGHT + gaps > area->h;
    const int columns = cramped && area->w >= (float)members * LEAST_CHIP_WIDTH ? members : 1;
    const int rows = members / columns;
    const float room = (area->h - gaps) / (float)teams;
    const float caption =
        room >= (float)rows * LEAST_CHIP_HEIGHT + TEAM_CAPTION_HEIGHT ? TEAM_CAPTION_HEIGHT : 0;
    const float height =
        clamp_float((room - caption) / (float)rows, LEAST_CHIP_HEIGHT, CHIP_HEIGHT);
    for (int team = 0; team < teams; team++) {
        cut_top(area, team > 0 ? GAP : 0);
        Rect card = cut_top(area, caption + (float)rows * height);
        draw_rounded(&shell->ui.canvas, card, CORNER, THEME_CARD);
        if (caption > 0) {
            team_caption(&shell->ui, cut_top(&card, caption), team);
        }
        for (int i = 0; i < members; i++) {
            const Rect row = rect_row(card, i / columns, rows, 0);
            player_card(shell, rect_column(row, i % columns, columns, 0), stage, team + i * teams);
        }
    }
}

void team_caption(Ui *ui, Rect line, int team) {
    cut_top(&line, 4);
    label(ui, rect_inset(line, 11, 0), team_title(team), CAPTION(THEME_MUTED));
}

void players_panel(Shell *shell, Rect *area, const Stage *stage) {
    if (stage_position(stage)->rules.teams > 0) {
        team_cards(shell, area, stage);
        return;
    }
    const int players = stage_position(stage)->players;
    const bool cramped = (float)players * (CHIP_HEIGHT + CARD_GAP) + LIST_ROOM > area->h;
    const int columns = players > 3 && cramped && area->w >= 2 * LEAST_CHIP_WIDTH ? 2 : 1;
    const int rows = (players + columns - 1) / columns;
    const bool roomy =
        players == 2 || (float)rows * (CARD_HEIGHT + CARD_GAP) + LIST_ROOM <= area->h;
    const float most = (area->h + CARD_GAP) / (float)rows - CARD_GAP;
    const float height = clamp_float(most, LEAST_CHIP_HEIGHT, roomy ? CARD_HEIGHT : CHIP_HEIGHT);
    const Rect grid = cut_top(area, (float)rows * (height + CARD_GAP) - CARD_GAP);
    for (Player player = 0; player < players; player++) {
        const Rect row = rect_row(grid, player / columns, rows, CARD_GAP);
        const Rect card = rect_column(row, player % columns, columns, CARD_GAP);
        draw_rounded(&shell->ui.canvas, card, CORNER, THEME_CARD);
        player_card(shell, card, stage, player);
    }
}
