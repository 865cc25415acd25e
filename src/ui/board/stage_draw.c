// What a stage draws: the board, the marble in hand, and one line of words over it.
#include "ui/board/stage_parts.h"

#include "app/wording.h"
#include "game/movegen.h"
#include "ui/board/dice.h"
#include "ui/board/palette.h"

#define LIFTED_HEIGHT 0.45F
#define DRAGGED_HEIGHT 0.8F
#define GHOST_FADE 0.5F

static Colour mover_colour(const Stage *stage) {
    return stage->match->record.seats[stage_position(stage)->mover].colour;
}

static HoleSet lit_targets(const Stage *stage, const Shell *shell) {
    const MoveHelp help = shell->app->settings.move_help;
    if (help == MOVE_HELP_NONE) {
        return (HoleSet){{0}};
    }
    return picker_targets(&stage->picker, match_position(stage->match), help);
}

static void draw_ghost(const Stage *stage, Shell *shell, Hole hole) {
    MarbleLook ghost = board_view_marble(&stage->view, shell, mover_colour(stage));
    ghost.fade = GHOST_FADE;
    if (!holeset_has(match_position(stage->match)->occupied, hole)) {
        art_draw_glass(shell->art, &shell->ui, placement_of(&stage->view.placement, hole), ghost);
    }
}

static void draw_route_preview(const Stage *stage, Shell *shell, HoleSet targets) {
    const Hole aim = stage_aim(stage, &shell->ui);
    Path route = stage->picker.path;
    if (aim != NO_HOLE && holeset_has(targets, aim)) {
        if (shell->app->settings.move_help == MOVE_HELP_HOP_BY_HOP) {
            route.holes[route.length++] = aim;
        } else {
            route = path_shortest(match_position(stage->match), (Move){route.holes[0], aim});
        }
        draw_ghost(stage, shell, aim);
        shell->ui.pointer_is_hand |= stage->cursor == NO_HOLE;
    }
    mark_route(&shell->ui, &stage->view.placement, &route);
}

static void draw_marble_in_hand(const Stage *stage, Shell *shell) {
    Ui *ui = &shell->ui;
    const Path *path = &stage->picker.path;
    MarbleLook look = board_view_marble(&stage->view, shell, mover_colour(stage));
    look.height = LIFTED_HEIGHT;
    if (stage->grip == GRIP_DRAGGING) {
        look.height = DRAGGED_HEIGHT;
        art_draw_marble(shell->art, ui, ui->pointer, look);
    } else if (stage->leg_began && path->length > 1) {
        const Hole from = path->holes[path->length - 2];
        const Flight leg = {.from = from,
                            .to = path_end(path),
                            .progress = (float)(ui->now - stage->leg_began) / stage_leg_ms(shell),
                            .hops = board_steps_between(from, path_end(path)) > 1};
        board_view_draw_flight(&stage->view, shell, leg, look);
    } else {
        art_draw_marble(shell->art, ui, placement_of(&stage->view.placement, path_end(path)), look);
    }
}

static void draw_hint(const Stage *stage, Shell *shell) {
    int rank = 0;
    const Move hint = match_hint(stage->match, &rank);
    if (move_exists(hint)) {
        const Path route = path_shortest(match_position(stage->match), hint);
        draw_ghost(stage, shell, hint.to);
        mark_arrow(&shell->ui, &stage->view.placement, &route, THEME_ACCENT);
    }
}

static HoleSet swaps_on_offer(const Stage *stage) {
    if (!stage_is_still(stage) || !match_person_to_move(stage->match)) {
        return (HoleSet){{0}};
    }
    return movegen_swap_targets(match_position(stage->match));
}

static void draw_under_marbles(const Stage *stage, Shell *shell, bool frozen) {
    Ui *ui = &shell->ui;
    const Placement *placement = &stage->view.placement;
    const Position *position = stage_position(stage);
    if (position_is_over(position)) {
        return;
    }
    const Paint *paint = palette(mover_colour(stage));
    if (!frozen) {
        mark_point(ui, placement, position_goal(position, position->mover),
                   rgba_mix(paint->ink, THEME_TEXT, 0.45F));
    }
    mark_targets(ui, placement, holeset_minus(lit_targets(stage, shell), position->occupied));
    const Hole aim = stage_aim(stage, ui);
    if (!frozen && stage_is_still(stage) && match_person_to_move(stage->match) && aim != NO_HOLE &&
        position_owner(position, aim) == position->mover) {
        draw_soft_disc(&ui->canvas, placement_of(placement, aim), 0.52F * placement->spacing,
                       0.14F * placement->spacing, 0xE0FFF3D0);
    }
    if (picker_holds_marble(&stage->picker)) {
        mark_rings(ui, placement, holeset_of(stage->picker.path.holes[0]), THEME_ACCENT);
    }
}

static void draw_board(Stage *stage, Shell *shell, Rect area, const StageExtras *extras) {
    Ui *ui = &shell->ui;
    const Record *record = &stage->match->record;
    const Placement *placement = &stage->view.placement;
    const bool holding = picker_holds_marble(&stage->picker);
    board_view_draw_board(&stage->view, shell, area, record);
    draw_under_marbles(stage, shell, extras->frozen);
    board_view_draw_marbles(&stage->view, shell, record,
                            holding ? stage->picker.path.holes[0] : NO_HOLE);
    mark_rings(ui, placement, holeset_union(extras->rings, swaps_on_offer(stage)), THEME_ACCENT);
    mark_arrow(ui, placement, &extras->arrow, THEME_ACCENT);
    draw_hint(stage, shell);
    if (holding) {
        draw_route_preview(stage, shell, lit_targets(stage, shell));
        draw_marble_in_hand(stage, shell);
    }
    if (shell->app->settings.hole_numbers || stage->typed.text[0]) {
        board_view_draw_numbers(&stage->view, shell);
    }
    if (stage->cursor != NO_HOLE) {
        mark_cursor(ui, placement, stage->cursor);
    }
    const Position *position = stage_position(stage);
    if (position->rules.dice && !position_is_over(position)) {
        const float rolling = clamp_float((float)(stage->roll_ends - ui->now) / ROLL_MS, 0, 1);
        dice_draw(ui, placement, position, rolling, palette(mover_colour(stage))->ink);
    }
}

// Lies over the rim, clear of the marble in the bottom tip, and grows upwards if it must.
static void draw_caption(Ui *ui, Rect area, const char *text, Tone tone) {
    static const Rgba EDGES[] = {
        [TONE_PLAIN] = THEME_LINE, [TONE_GOOD] = THEME_GOOD, [TONE_BAD] = THEME_BAD};
    const float most = area.w - 2 * GAP - 28;
    const bool roomy = area.h > 700 && label_width(ui, text, BODY(0)) < most;
    const TextStyle style = centred(roomy ? BODY(THEME_TEXT) : SMALL(THEME_TEXT));
    const float width = min_float(label_width(ui, text, style) + 2, most);
    const float height = paragraph_height(ui, width, text, style) + 9;
    const Rect box = rect_around((Vec){rect_centre(area).x, area.y + area.h - 3 - height / 2},
                                 width + 28, height);
    draw_rounded(&ui->canvas, box, 15, rgba_fade(THEME_WELL, 0.94F));
    draw_rounded_outline(&ui->canvas, box, 15, 1.5F, EDGES[tone]);
    Rect inside = rect_inset(box, 14, 4.5F);
    paragraph(ui, &inside, text, style);
}

static void draw_words(const Stage *stage, Ui *ui, Rect area, const char *prompt) {
    int rank = 0;
    const Move hint = match_hint(stage->match, &rank);
    Sentence line;
    if (stage->typed.text[0]) {
        text_format(line.text, sizeof line.text, "Move: %s_   Enter plays it, Esc cancels",
                    stage->typed.text);
        draw_caption(ui, area, line.text, TONE_PLAIN);
    } else if (ui->now < stage->message_ends) {
        draw_caption(ui, area, stage->message.text, stage->message_tone);
        ui_wake_at(ui, stage->message_ends);
    } else if (match_awaits_hint(stage->match)) {
        draw_caption(ui, area, "Looking for a good move\u2026", TONE_PLAIN);
    } else if (stage->picker.path.length > 1) {
        const bool goes_on = !holeset_is_empty(
            picker_targets(&stage->picker, match_position(stage->match), MOVE_HELP_HOP_BY_HOP));
        draw_caption(ui, area,
                     goes_on ? "Go on, or click the marble to stop here."
                             : "It can go no further. Click the marble to stop here.",
                     TONE_PLAIN);
    } else if (move_exists(hint)) {
        line = wording_hint(match_position(stage->match), hint, rank);
        draw_caption(ui, area, line.text, TONE_PLAIN);
    } else if (!holeset_is_empty(swaps_on_offer(stage))) {
        draw_caption(ui, area, "You may swap: pick a marble outside your goal, then a ringed one.",
                     TONE_GOOD);
    } else if (stage_is_still(stage) && match_person_to_move(stage->match) &&
               position_die(stage_position(stage)) > 0 && ui->now >= stage->roll_ends) {
        line = wording_die(stage_position(stage));
        draw_caption(ui, area, line.text, TONE_PLAIN);
    } else if (prompt) {
        draw_caption(ui, area, prompt, TONE_PLAIN);
    }
}

// At the top, where no other line can hide it.
static void draw_stall_countdown(const Stage *stage, Ui *ui, Rect area) {
    const int left = position_stall_countdown(stage_position(stage));
    if (left > 0) {
        char text[64];
        text_format(text, sizeof text, "No progress: the game ends in %d move%s", left,
                    text_plural(left));
        draw_caption(ui, cut_top(&area, 34), text, TONE_BAD);
    }
}

void stage_draw(Stage *stage, Shell *shell, Rect area, const StageExtras *extras) {
    if (ui_is_drawing(&shell->ui)) {
        draw_board(stage, shell, area, extras);
        draw_words(stage, &shell->ui, area, extras->prompt);
        draw_stall_countdown(stage, &shell->ui, area);
    }
    stage_done_button(stage, shell, area);
}
