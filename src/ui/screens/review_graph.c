// The graph of the lead. Two players share one line, shaded for whoever is ahead; with more, each
// player or team has one.
#include "ui/screens/review_parts.h"

#include "ui/board/palette.h"

#define SCALE_WIDTH 26.0F
#define CAPTION_HEIGHT 16.0F

enum { LEAST_REACH = 2 * WHOLE_MOVE, MOST_POINTS = 1000 };

typedef struct {
    const Review *review;
    Rect plot;
    int above, below; // the leads at the top and bottom edges, both positive
    int stride;       // moves to a point
} Graph;

static bool has_line(const Review *review, Player player) {
    const Position *start = &review->record.game.start;
    return position_same_team(start, player, review->subject)
               ? player == review->subject
               : start->players > 2 && player == position_team(start, player);
}

static Rgba ink_of(const Review *review, Player player) {
    return palette(review->record.seats[player].colour)->ink;
}

static int whole_moves_above(int lead) {
    return (lead + WHOLE_MOVE - 1) / WHOLE_MOVE * WHOLE_MOVE;
}

// Six lines that jump at every move are a tangle, so a table has one point to a round. A very long
// game has fewer still.
static int stride_for(const Analysis *analysis) {
    const int players = analysis->end.players;
    return (players > 2 ? players : 1) * (1 + analysis->count / MOST_POINTS);
}

// The count of moves at the point after `count`, which ends with the last move and then past it.
static int next_point(const Graph *graph, int count) {
    const int last = graph->review->analysis.count;
    return count < last ? min_int(count + graph->stride, last) : last + 1;
}

static Graph graph_fit(const Review *review, Rect plot) {
    const Analysis *analysis = &review->analysis;
    Graph graph = {review, plot, LEAST_REACH, LEAST_REACH, stride_for(analysis)};
    for (Player player = 0; player < analysis->end.players; player++) {
        for (int count = 0; count <= analysis->count; count = next_point(&graph, count)) {
            int lead = 0;
            if (has_line(review, player) && analysis_standing(analysis, count, player, &lead)) {
                graph.above = max_int(graph.above, whole_moves_above(lead));
                graph.below = max_int(graph.below, whole_moves_above(-lead));
            }
        }
    }
    return graph;
}

static Vec graph_point(const Graph *graph, int count, int lead) {
    const float across = (float)count / (float)max_int(1, graph->review->analysis.count);
    const float down = (float)(graph->above - lead) / (float)(graph->above + graph->below);
    return (Vec){graph->plot.x + graph->plot.w * across,
                 graph->plot.y + graph->plot.h * clamp_float(down, 0, 1)};
}

// One upright strip for each pixel, so that neighbours neither overlap nor leave a seam.
static void shade(const Graph *graph, Ui *ui, Vec from, Vec to) {
    const Review *review = graph->review;
    const float level = graph_point(graph, 0, 0).y;
    const float scale = ui->canvas.scale;
    const Player rival = (review->subject + 1) % review->analysis.end.players;
    for (int column = (int)ceilf(from.x * scale); column < (int)ceilf(to.x * scale); column++) {
        const float x = (float)column / scale;
        const float y = mix_float(from.y, to.y, (x - from.x) / (to.x - from.x));
        const Rgba colour = rgba_fade(ink_of(review, y < level ? review->subject : rival), 0.3F);
        canvas_fill(&ui->canvas, (Rect){x, min_float(y, level), 1 / scale, fabsf(y - level)},
                    colour);
    }
}

static void draw_lead(const Graph *graph, Ui *ui, Player player) {
    const Review *review = graph->review;
    const Analysis *analysis = &review->analysis;
    Vec last = {0};
    bool joined = false;
    for (int count = 0; count <= analysis->count; count = next_point(graph, count)) {
        int lead = 0;
        const bool known = analysis_standing(analysis, count, player, &lead);
        const Vec point = graph_point(graph, count, lead);
        if (known && joined) {
            if (analysis->end.players <= 2) {
                shade(graph, ui, last, point);
            }
            draw_line(&ui->canvas, last, point, player == review->subject ? 2.2F : 1.4F,
                      ink_of(review, player));
        }
        last = point;
        joined = known;
    }
}

static void draw_mistakes(const Graph *graph, Ui *ui) {
    const Review *review = graph->review;
    const bool gentle = review_is_gentle(review);
    for (int ply = review_next_slip(review, review->subject, NO_PLY); ply != NO_PLY;
         ply = review_next_slip(review, review->subject, ply)) {
        int lead = 0;
        if ((gentle || review->analysis.moves[ply].judgement.mark == MARK_MISTAKE) &&
            analysis_standing(&review->analysis, ply + 1, review->subject, &lead)) {
            draw_disc(&ui->canvas, graph_point(graph, ply + 1, lead), 4.4F, THEME_WELL);
            draw_disc(&ui->canvas, graph_point(graph, ply + 1, lead), 3.2F,
                      gentle ? THEME_ACCENT : THEME_BAD);
        }
    }
}

static void draw_graph(const Review *review, Ui *ui, Rect rect, Rect plot) {
    const Graph graph = graph_fit(review, plot);
    draw_rounded(&ui->canvas, rect, CORNER, THEME_WELL);
    const float level = graph_point(&graph, 0, 0).y;
    canvas_fill(&ui->canvas, (Rect){plot.x, level - 0.5F, plot.w, 1}, THEME_LINE);
    Rect scale = {rect.x, plot.y - 6, plot.x - rect.x, plot.h + 12};
    const TextStyle style = centred(SMALL(THEME_MUTED));
    labelf(ui, cut_top(&scale, 18), style, "+%d", graph.above / WHOLE_MOVE);
    labelf(ui, cut_bottom(&scale, 18), style, "\u2212%d", graph.below / WHOLE_MOVE);
    label(ui, (Rect){plot.x, rect.y + 2, plot.w, CAPTION_HEIGHT + 2}, _("Moves ahead"),
          SMALL(THEME_MUTED));
    const int players = review->analysis.end.players;
    for (int i = 1; i <= players; i++) {
        const Player player = (review->subject + i) % players; // the subject's goes on top
        if (has_line(review, player)) {
            draw_lead(&graph, ui, player);
        }
    }
    draw_mistakes(&graph, ui);
    const float x = graph_point(&graph, review->shown, 0).x;
    draw_line(&ui->canvas, (Vec){x, plot.y}, (Vec){x, rect.y + rect.h - 4}, 1.6F, THEME_ACCENT);
}

bool review_graph(Review *review, Ui *ui, Rect rect) {
    Rect plot = rect_inset(rect, 8, 8);
    cut_left(&plot, SCALE_WIDTH);
    cut_top(&plot, CAPTION_HEIGHT);
    const Sentence shown = say("%d", review->shown);
    const Widget widget = {"graph", ROLE_SLIDER, _("Graph of the lead"), shown.text, WIDGET_NO_TAB};
    const Response response = ui_widget(ui, widget, rect);
    if (response.held) {
        const float across = (ui->pointer.x - plot.x) / plot.w;
        review_show(review, (int)lroundf(across * (float)review->analysis.count));
    }
    ui_tooltip(ui, response, rect, _("Moves ahead or behind. Click to go to a move"));
    if (ui_is_drawing(ui)) {
        draw_graph(review, ui, rect, plot);
    }
    return response.held;
}
