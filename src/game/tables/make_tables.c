// Run by the build: prints the constant tables of board.h and the layouts of layout.h.
#include "game/tables/star.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

// The pars are from G. Bell, "The shortest game of Chinese Checkers and related problems", 2009.
static const StarShape STANDARD_SHAPE = {.point_rows = 4, .home_rows = 4, .par = 27};
static const StarShape QUICK_SHAPE = {
    .point_rows = 3, .home_rows = 3, .par = 17, .early_arrivals = true};
static const StarShape FIFTEEN_SHAPE = {.point_rows = 4, .home_rows = 5, .early_arrivals = true};

static const Axial DIRECTIONS[DIRECTION_COUNT] = {{1, 0},  {0, 1},  {-1, 1},
                                                  {-1, 0}, {0, -1}, {1, -1}};

static int hole_at(const HoleInfo holes[], Axial at) {
    for (int hole = 0; hole < HOLE_COUNT; hole++) {
        if (holes[hole].q == at.q && holes[hole].r == at.r) {
            return hole;
        }
    }
    return NO_HOLE;
}

static int neighbour(const HoleInfo holes[], int hole, int direction) {
    const Axial step = DIRECTIONS[direction];
    return hole_at(holes, (Axial){holes[hole].q + step.q, holes[hole].r + step.r});
}

static void print_set(HoleSet set) {
    printf("{{%" PRIu64 "u, %" PRIu64 "u, %" PRIu64 "u, %" PRIu64 "u}},\n", set.bits[0],
           set.bits[1], set.bits[2], set.bits[3]);
}

static void print_hole_tables(const HoleInfo holes[]) {
    puts("const HoleInfo HOLES[HOLE_COUNT] = {");
    for (const HoleInfo *hole = holes; hole < holes + HOLE_COUNT; hole++) {
        printf("{%d, %d, %d, %d},\n", hole->q, hole->r, hole->class_index, hole->bit);
    }
    puts("};\nconst Hole HOLE_AT_BIT[CLASS_COUNT][64] = {");
    for (int hole = 0; hole < HOLE_COUNT; hole++) {
        printf("[%d][%d] = %d,\n", holes[hole].class_index, holes[hole].bit, hole);
    }
    puts("};\nconst Hole NEIGHBOUR[HOLE_COUNT][DIRECTION_COUNT] = {");
    for (int hole = 0; hole < HOLE_COUNT; hole++) {
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            printf("[%d][%d] = %d,\n", hole, direction, neighbour(holes, hole, direction));
        }
    }
    puts("};");
}

static void print_symmetries(const HoleInfo holes[]) {
    puts("const Hole SEEN_FROM_POINT[POINT_COUNT][HOLE_COUNT] = {");
    for (int hole = 0; hole < HOLE_COUNT; hole++) {
        Axial seen = {holes[hole].q, holes[hole].r};
        for (int point = 0; point < POINT_COUNT; point++) {
            printf("[%d][%d] = %d,\n", point, hole, hole_at(holes, seen));
            // A sixth of a turn, which brings each point to where the one before it was.
            seen = (Axial){seen.q + seen.r, -seen.q};
        }
    }
    puts("};\nconst Hole MIRROR_IMAGE[HOLE_COUNT] = {");
    for (int hole = 0; hole < HOLE_COUNT; hole++) {
        printf("%d,\n", hole_at(holes, (Axial){-holes[hole].q - holes[hole].r, holes[hole].r}));
    }
    puts("};");
}

static void print_neighbours(const Grid *grid) {
    puts("const HoleSet NEIGHBOURS[HOLE_COUNT] = {");
    for (const HoleInfo *hole = grid->holes; hole < grid->holes + HOLE_COUNT; hole++) {
        print_set(star_ring(grid, (Axial){hole->q, hole->r}, 1, 1));
    }
    puts("};");
}

static void print_point(const Layout *layout, int point) {
    printf(".points[%d] = ", point);
    print_set(layout->points[point]);
    for (int hole = 0; hole < HOLE_COUNT; hole++) {
        printf(".steps_to_tip[%d][%d] = %d,\n", point, hole, layout->steps_to_tip[point][hole]);
    }
    for (int most = 0; most <= MAX_STEPS_APART; most++) {
        printf(".within_steps_of_tip[%d][%d] = ", point, most);
        print_set(layout->within_steps_of_tip[point][most]);
    }
}

static void print_layout(const char *name, StarShape shape) {
    const Layout layout = star_layout(shape);
    printf("_Static_assert(%d <= MAX_ARMY && %d <= MAX_MARBLES, \"%s has too many marbles\");\n",
           layout.army, layout.army * layout.most_players, name);
    printf("const Layout %s = {\n", name);
    printf(".army = %d, .point_rows = %d, .most_players = %d, .full_goal_steps = %d,\n",
           layout.army, layout.point_rows, layout.most_players, layout.full_goal_steps);
    printf(".start_distance = %d, .par = %d, .early_arrivals = %d, .holes = ",
           layout.start_distance, layout.par, layout.early_arrivals);
    print_set(layout.holes);
    for (int hole = 0; hole < HOLE_COUNT; hole++) {
        printf(".point_of[%d] = %d,\n", hole, layout.point_of[hole]);
    }
    for (int players = 1; players <= MAX_PLAYERS; players++) {
        for (Player player = 0; player < players; player++) {
            printf(".homes[%d][%d] = %d,\n", players, player, layout.homes[players][player]);
        }
    }
    for (int point = 0; point < POINT_COUNT; point++) {
        print_point(&layout, point);
    }
    puts("};");
}

int main(int argc, char **argv) {
    if (argc != 2 || !freopen(argv[1], "w", stdout)) {
        fputs("make_tables: give the path of a file to write\n", stderr);
        return EXIT_FAILURE;
    }
    const Grid grid = star_grid();
    puts("// Written by make_tables.\n#include \"game/layout.h\"");
    print_hole_tables(grid.holes);
    print_symmetries(grid.holes);
    print_neighbours(&grid);
    print_layout("STANDARD_LAYOUT", STANDARD_SHAPE);
    print_layout("QUICK_LAYOUT", QUICK_SHAPE);
    print_layout("FIFTEEN_LAYOUT", FIFTEEN_SHAPE);
    return fclose(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
