// Every table is worked out by the compiler from the shape of the star, so all are constant.
#include "game/board.h"

#include <stdlib.h>

// NOLINTBEGIN(bugprone-macro-parentheses, misc-redundant-expression, bugprone-branch-clone)
// clang-format off

// EACH_HOLE(X, a) is X(q, r, a) for every hole in the order of their numbers, row by row.
#define ROW1(X, q, r, a) X((q), (r), a)
#define ROW2(X, q, r, a) ROW1(X, q, r, a) ROW1(X, q + 1, r, a)
#define ROW3(X, q, r, a) ROW2(X, q, r, a) ROW1(X, q + 2, r, a)
#define ROW4(X, q, r, a) ROW3(X, q, r, a) ROW1(X, q + 3, r, a)
#define ROW9(X, q, r, a) ROW4(X, q, r, a) ROW4(X, q + 4, r, a) ROW1(X, q + 8, r, a)
#define EACH_HOLE(X, a)                                                                            \
    ROW1(X, 4, -8, a) ROW2(X, 3, -7, a) ROW3(X, 2, -6, a) ROW4(X, 1, -5, a)                        \
    ROW9(X, -4, -4, a) ROW4(X, 5, -4, a)   ROW9(X, -4, -3, a) ROW3(X, 5, -3, a)                    \
    ROW9(X, -4, -2, a) ROW2(X, 5, -2, a)   ROW9(X, -4, -1, a) ROW1(X, 5, -1, a)                    \
    ROW9(X, -4, 0, a)                                                                              \
    ROW1(X, -5, 1, a) ROW9(X, -4, 1, a)    ROW2(X, -6, 2, a) ROW9(X, -4, 2, a)                     \
    ROW3(X, -7, 3, a) ROW9(X, -4, 3, a)    ROW4(X, -8, 4, a) ROW9(X, -4, 4, a)                     \
    ROW4(X, -4, 5, a) ROW3(X, -4, 6, a) ROW2(X, -4, 7, a) ROW1(X, -4, 8, a)

// The star is two large triangles laid over each other.
#define ON_BOARD(q, r)                                                                             \
    ((q >= -4 && r >= -4 && q + r <= 4) || (q <= 4 && r <= 4 && q + r >= -4))

// Holes are numbered row by row, which is symmetric about hole 60 at the centre. ROW_SPAN is how
// many numbers lie between the centre and q = 0 of the row `n` rows away.
#define ROW_SPAN(n) (n <= 4 ? n * (n + 19) / 2 : 64 - (8 - n) * (11 - n) / 2)
#define NUMBER(q, r) (60 + q + (r < 0 ? -ROW_SPAN((-r)) : ROW_SPAN(r)))
#define HOLE_OR_NONE(q, r) (Hole)(ON_BOARD((q), (r)) ? NUMBER((q), (r)) : NO_HOLE)

#define CLASS(q, r) ((q + 10) % 2 + (r + 10) % 2 * 2)
#define BIT(q, r) (((r + 10) / 2 * 8 + (q + 10) / 2 + 51) % 64)
#define POINT(q, r)                                                                                \
    (r < -4 ? 0 : q > 4 ? 1 : q + r > 4 ? 2 : r > 4 ? 3 : q < -4 ? 4 : q + r < -4 ? 5 : NO_POINT)
#define ABS(x) ((x) < 0 ? -(x) : (x))
#define STEPS(q, r) ((ABS(q) + ABS(r) + ABS((q) + (r))) / 2)

#define BIT_IF(condition, q, r, c)                                                                 \
    ((uint64_t)((condition) && CLASS((q), (r)) == c) << BIT((q), (r)))
#define AT(q, r, c) BIT_IF(ON_BOARD((q), (r)), q, r, c)
#define AROUND(q, r, c)                                                                            \
    AT(q + 1, r, c) | AT(q, r + 1, c) | AT(q - 1, r + 1, c) |                                      \
    AT(q - 1, r, c) | AT(q, r - 1, c) | AT(q + 1, r - 1, c)

#define INFO(q, r, _) {q, r, POINT(q, r), CLASS(q, r), BIT(q, r)},
const HoleInfo HOLES[HOLE_COUNT] = {EACH_HOLE(INFO, _)};

#define AT_BIT(q, r, _) [CLASS(q, r)][BIT(q, r)] = HOLE_OR_NONE(q, r),
const Hole HOLE_AT_BIT[CLASS_COUNT][64] = {EACH_HOLE(AT_BIT, _)};

#define BESIDE(q, r, _)                                                                            \
    {HOLE_OR_NONE(q + 1, r), HOLE_OR_NONE(q, r + 1), HOLE_OR_NONE(q - 1, r + 1),                   \
     HOLE_OR_NONE(q - 1, r), HOLE_OR_NONE(q, r - 1), HOLE_OR_NONE(q + 1, r - 1)},
const Hole NEIGHBOUR[HOLE_COUNT][DIRECTION_COUNT] = {EACH_HOLE(BESIDE, _)};

#define RING(q, r, _) {{AROUND(q, r, 0), AROUND(q, r, 1), AROUND(q, r, 2), AROUND(q, r, 3)}},
const HoleSet NEIGHBOURS[HOLE_COUNT] = {EACH_HOLE(RING, _)};

#define TO_TIPS(q, r, _)                                                                           \
    {STEPS(q - 4, r + 8), STEPS(q - 8, r + 4), STEPS(q - 4, r - 4),                                \
     STEPS(q + 4, r - 8), STEPS(q + 8, r - 4), STEPS(q + 4, r + 4)},
const uint8_t STEPS_TO_TIP[HOLE_COUNT][POINT_COUNT] = {EACH_HOLE(TO_TIPS, _)};

// The argument packs a point and a class as point * 4 + class.
#define IN_POINT(q, r, a) | BIT_IF(POINT(q, r) == (a) / 4, q, r, (a) % 4)
#define POINT_SET(p)                                                                               \
    {{0 EACH_HOLE(IN_POINT, p * 4), 0 EACH_HOLE(IN_POINT, p * 4 + 1),                              \
      0 EACH_HOLE(IN_POINT, p * 4 + 2), 0 EACH_HOLE(IN_POINT, p * 4 + 3)}}
const HoleSet POINT_HOLES[POINT_COUNT] = {
    POINT_SET(0), POINT_SET(1), POINT_SET(2), POINT_SET(3), POINT_SET(4), POINT_SET(5)};

#define ANY(q, r, c) | BIT_IF(true, q, r, c)
const HoleSet ALL_HOLES = {
    {0 EACH_HOLE(ANY, 0), 0 EACH_HOLE(ANY, 1), 0 EACH_HOLE(ANY, 2), 0 EACH_HOLE(ANY, 3)}};

// clang-format on
// NOLINTEND(bugprone-macro-parentheses, misc-redundant-expression, bugprone-branch-clone)

Hole board_hole_at(int q, int r) {
    return HOLE_OR_NONE(q, r);
}

int board_steps_between(Hole a, Hole b) {
    const int q = HOLES[a].q - HOLES[b].q;
    const int r = HOLES[a].r - HOLES[b].r;
    return (abs(q) + abs(r) + abs(q + r)) / 2;
}
