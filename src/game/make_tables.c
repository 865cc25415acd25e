// Run by the build: prints the constant tables of board.h, worked out from the shape of the star.
#include "game/board.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { RADIUS = 8, HEXAGON_RADIUS = 4 };

typedef struct {
    int q, r;
} Axial;

static const Axial DIRECTIONS[DIRECTION_COUNT] = {{1, 0},  {0, 1},  {-1, 1},
                                                  {-1, 0}, {0, -1}, {1, -1}};
static const Axial TIPS[POINT_COUNT] = {{4, -8}, {8, -4}, {4, 4}, {-4, 8}, {-8, 4}, {-4, -4}};

// The star is two large triangles laid over each other.
static bool on_board(int q, int r) {
    const int edge = HEXAGON_RADIUS;
    return (q >= -edge && r >= -edge && q + r <= edge) ||
           (q <= edge && r <= edge && q + r >= -edge);
}

static int steps(HoleInfo from, Axial to) {
    const int q = from.q - to.q;
    const int r = from.r - to.r;
    return (abs(q) + abs(r) + abs(q + r)) / 2;
}

static HoleInfo describe(int q, int r) {
    const int column = q + RADIUS;
    const int row = r + RADIUS;
    // Moving every bit down by 4 brings the star's last row inside the word.
    HoleInfo hole = {.q = (int8_t)q,
                     .r = (int8_t)r,
                     .point = NO_POINT,
                     .class_index = (uint8_t)(column % 2 + row % 2 * 2),
                     .bit = (uint8_t)(row / 2 * 8 + column / 2 - 4)};
    for (int point = 0; point < POINT_COUNT; point++) {
        if (steps(hole, TIPS[point]) < HEXAGON_RADIUS) {
            hole.point = (int8_t)point;
        }
    }
    return hole;
}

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

// Prints the set of the holes from `nearest` to `farthest` steps away from `centre`.
static void print_ring(const HoleInfo holes[], Axial centre, int nearest, int farthest) {
    uint64_t bits[CLASS_COUNT] = {0};
    for (int hole = 0; hole < HOLE_COUNT; hole++) {
        if (steps(holes[hole], centre) >= nearest && steps(holes[hole], centre) <= farthest) {
            bits[holes[hole].class_index] |= UINT64_C(1) << holes[hole].bit;
        }
    }
    printf("{{%" PRIu64 "u, %" PRIu64 "u, %" PRIu64 "u, %" PRIu64 "u}}", bits[0], bits[1], bits[2],
           bits[3]);
}

static void print_hole_tables(const HoleInfo holes[]) {
    puts("const HoleInfo HOLES[HOLE_COUNT] = {");
    for (const HoleInfo *hole = holes; hole < holes + HOLE_COUNT; hole++) {
        printf("{%d, %d, %d, %d, %d},\n", hole->q, hole->r, hole->point, hole->class_index,
               hole->bit);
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
    puts("};\nconst uint8_t STEPS_TO_TIP[HOLE_COUNT][POINT_COUNT] = {");
    for (int hole = 0; hole < HOLE_COUNT; hole++) {
        for (int point = 0; point < POINT_COUNT; point++) {
            printf("[%d][%d] = %d,\n", hole, point, steps(holes[hole], TIPS[point]));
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

static void print_set_tables(const HoleInfo holes[]) {
    puts("const HoleSet NEIGHBOURS[HOLE_COUNT] = {");
    for (int hole = 0; hole < HOLE_COUNT; hole++) {
        print_ring(holes, (Axial){holes[hole].q, holes[hole].r}, 1, 1);
        puts(",");
    }
    puts("};\nconst HoleSet WITHIN_STEPS_OF_TIP[POINT_COUNT][MOST_STEPS + 1] = {");
    for (int point = 0; point < POINT_COUNT; point++) {
        for (int most = 0; most <= MOST_STEPS; most++) {
            printf("[%d][%d] = ", point, most);
            print_ring(holes, TIPS[point], 0, most);
            puts(",");
        }
    }
    puts("};\nconst HoleSet POINT_HOLES[POINT_COUNT] = {");
    for (int point = 0; point < POINT_COUNT; point++) {
        print_ring(holes, TIPS[point], 0, HEXAGON_RADIUS - 1);
        puts(",");
    }
    puts("};\nconst HoleSet ALL_HOLES =");
    print_ring(holes, (Axial){0, 0}, 0, RADIUS);
    puts(";");
}

int main(int argc, char **argv) {
    if (argc != 2 || !freopen(argv[1], "w", stdout)) {
        fputs("make_tables: give the path of a file to write\n", stderr);
        return EXIT_FAILURE;
    }
    HoleInfo holes[HOLE_COUNT] = {0};
    int count = 0;
    for (int r = -RADIUS; r <= RADIUS; r++) {
        for (int q = -RADIUS; q <= RADIUS; q++) {
            if (on_board(q, r)) {
                holes[count++] = describe(q, r);
            }
        }
    }
    puts("// Written by make_tables.\n#include \"game/board.h\"");
    print_hole_tables(holes);
    print_symmetries(holes);
    print_set_tables(holes);
    return fclose(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
