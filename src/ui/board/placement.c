#include "ui/board/placement.h"

#define ROW_PITCH 0.8660254F
#define BEYOND_THE_TIPS 0.9218F
#define OUTER_MARGIN 0.18F
// Kept free under the board, so that a line of words there clears the marble in the tip.
#define CAPTION_SHARE 0.018F
#define OFF_THE_STAR 1.25F

float board_radius(const Layout *layout) {
    return 2 * ROW_PITCH * (float)layout->point_rows + BEYOND_THE_TIPS;
}

Placement placement_fit(const Layout *layout, Rect area, int bottom_point) {
    cut_bottom(&area, CAPTION_SHARE * area.h);
    const float spacing = min_float(area.w, area.h) / (2 * (board_radius(layout) + OUTER_MARGIN));
    return (Placement){layout, rect_centre(area), max_float(spacing, 1), bottom_point};
}

Vec placement_of(const Placement *placement, Hole hole) {
    int q = (int)HOLES[hole].q;
    int r = (int)HOLES[hole].r;
    // Unturned, point 3 is at the bottom. Each of these turns is a sixth, clockwise.
    for (int point = placement->bottom_point; point % POINT_COUNT != 3; point++) {
        const int turned_r = q + r;
        q = -r;
        r = turned_r;
    }
    const Vec offset = {(float)q + (float)r / 2, (float)r * ROW_PITCH};
    return vec_add(placement->centre, vec_scale(offset, placement->spacing));
}

Hole placement_hole_at(const Placement *placement, Vec at) {
    Hole nearest = NO_HOLE;
    float least = OFF_THE_STAR * placement->spacing;
    FOR_EACH_HOLE (hole, placement->layout->holes) {
        const float distance = vec_distance(placement_of(placement, hole), at);
        if (distance < least) {
            nearest = hole;
            least = distance;
        }
    }
    return nearest;
}

void placement_corners(const Placement *placement, int point, Vec corners[3]) {
    const HoleSet holes = placement->layout->points[point];
    int count = 0;
    FOR_EACH_HOLE (hole, holes) {
        if (holeset_count(holeset_common(NEIGHBOURS[hole], holes)) == 2 && count < 3) {
            corners[count++] = placement_of(placement, hole);
        }
    }
}
