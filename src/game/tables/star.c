#include "game/tables/star.h"

#include <stdlib.h>

// The star is two large triangles laid over each other.
static bool in_star(int point_rows, int q, int r) {
    const int edge = point_rows;
    return (q >= -edge && r >= -edge && q + r <= edge) ||
           (q <= edge && r <= edge && q + r >= -edge);
}

static int steps(HoleInfo from, Axial to) {
    const int q = from.q - to.q;
    const int r = from.r - to.r;
    return (abs(q) + abs(r) + abs(q + r)) / 2;
}

static HoleInfo describe(int q, int r) {
    const int column = q + GRID_RADIUS;
    const int row = r + GRID_RADIUS;
    // Moving every bit down by 4 brings the star's last row inside the word.
    return (HoleInfo){.q = (int8_t)q,
                      .r = (int8_t)r,
                      .class_index = (uint8_t)(column % 2 + row % 2 * 2),
                      .bit = (uint8_t)(row / 2 * 8 + column / 2 - 4)};
}

Grid star_grid(void) {
    Grid grid = {0};
    int count = 0;
    for (int r = -GRID_RADIUS; r <= GRID_RADIUS; r++) {
        for (int q = -GRID_RADIUS; q <= GRID_RADIUS; q++) {
            if (in_star(GRID_POINT_ROWS, q, r)) {
                grid.holes[count++] = describe(q, r);
            }
        }
    }
    return grid;
}

// holeset_add needs the very tables that are being made.
static void add_hole(HoleSet *set, HoleInfo hole) {
    set->bits[hole.class_index] |= UINT64_C(1) << hole.bit;
}

HoleSet star_ring(const Grid *grid, Axial centre, int nearest, int farthest) {
    HoleSet ring = {{0}};
    for (const HoleInfo *hole = grid->holes; hole < grid->holes + HOLE_COUNT; hole++) {
        if (steps(*hole, centre) >= nearest && steps(*hole, centre) <= farthest) {
            add_hole(&ring, *hole);
        }
    }
    return ring;
}

static void add_point(Layout *layout, const Grid *grid, int point, int rows) {
    static const Axial TOWARDS_TIP[POINT_COUNT] = {{1, -2}, {2, -1}, {1, 1},
                                                   {-1, 2}, {-2, 1}, {-1, -1}};
    const Axial tip = {TOWARDS_TIP[point].q * layout->point_rows,
                       TOWARDS_TIP[point].r * layout->point_rows};
    for (int most = 0; most <= MAX_STEPS_APART; most++) {
        layout->within_steps_of_tip[point][most] =
            holeset_common(layout->holes, star_ring(grid, tip, 0, most));
    }
    layout->points[point] = layout->within_steps_of_tip[point][rows - 1];
    for (Hole hole = 0; hole < HOLE_COUNT; hole++) {
        const HoleInfo info = grid->holes[hole];
        layout->steps_to_tip[point][hole] = (uint8_t)steps(info, tip);
        if (in_star(layout->point_rows, info.q, info.r) && steps(info, tip) < rows) {
            layout->point_of[hole] = (int8_t)point;
        }
    }
}

// Evenly round the board; four players come out at points 0, 1, 3 and 4, and five at 0 to 4.
static void add_seats(Layout *layout) {
    for (int players = 1; players <= layout->most_players; players++) {
        for (Player player = 0; player < players; player++) {
            layout->homes[players][player] = (uint8_t)(player * POINT_COUNT / players);
        }
    }
}

static void measure_crossing(Layout *layout) {
    const int goal = board_opposite_point(0);
    for (Hole hole = 0; hole < HOLE_COUNT; hole++) {
        if (layout->point_of[hole] == 0) {
            layout->army++;
            layout->start_distance += layout->steps_to_tip[goal][hole];
            layout->full_goal_steps += layout->steps_to_tip[0][hole];
        }
    }
    layout->start_distance -= layout->full_goal_steps;
}

Layout star_layout(StarShape shape) {
    const Grid grid = star_grid();
    Layout layout = {.point_rows = shape.point_rows,
                     .most_players = shape.home_rows > shape.point_rows ? 2 : MAX_PLAYERS,
                     .par = shape.par,
                     .early_arrivals = shape.early_arrivals};
    for (Hole hole = 0; hole < HOLE_COUNT; hole++) {
        layout.point_of[hole] = NO_POINT;
        if (in_star(shape.point_rows, grid.holes[hole].q, grid.holes[hole].r)) {
            add_hole(&layout.holes, grid.holes[hole]);
        }
    }
    for (int point = 0; point < POINT_COUNT; point++) {
        const bool in_duel = point == 0 || point == board_opposite_point(0);
        add_point(&layout, &grid, point, in_duel ? shape.home_rows : shape.point_rows);
    }
    add_seats(&layout);
    measure_crossing(&layout);
    return layout;
}
