#include "reference.h"

#include <stdlib.h>
#include <string.h>

enum { ROWS = 17, COLUMNS = 25, OFF = -1 };

// Holes lie on a grid of half columns, as they are printed.
typedef struct {
    int at[ROWS][COLUMNS];
    int x[HOLE_COUNT], y[HOLE_COUNT];
    int steps[POINT_COUNT][HOLE_COUNT];
    Cells cells;
    Rules rules;
    int home, goal;
    int point_rows[POINT_COUNT];
} Board;

static int beyond(const Board *board, int hole, int direction, int count) {
    static const int DX[] = {2, 1, -1, -2, -1, 1};
    static const int DY[] = {0, 1, 1, 0, -1, -1};
    const int x = board->x[hole] + DX[direction] * count;
    const int y = board->y[hole] + DY[direction] * count;
    return x >= 0 && x < COLUMNS && y >= 0 && y < ROWS ? board->at[y][x] : OFF;
}

static void count_steps(const Board *board, int tip, int steps[HOLE_COUNT]) {
    memset(steps, OFF, HOLE_COUNT * sizeof steps[0]);
    int queue[HOLE_COUNT] = {tip};
    steps[tip] = 0;
    for (int head = 0, tail = 1; head < tail; head++) {
        for (int direction = 0; direction < 6; direction++) {
            const int next = beyond(board, queue[head], direction, 1);
            if (next != OFF && steps[next] == OFF) {
                steps[next] = steps[queue[head]] + 1;
                queue[tail++] = next;
            }
        }
    }
}

static void lay_out(Board *board) {
    static const int LENGTHS[ROWS] = {1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1};
    static const int TIPS[][POINT_COUNT] = {{0, 22, 110, 120, 98, 10}, {4, 33, 96, 116, 87, 24}};
    static const int SMALL_LENGTHS[ROWS] = {0, 0, 1, 2, 3, 10, 9, 8, 7, 8, 9, 10, 3, 2, 1, 0, 0};
    const bool small = board->rules.army == ARMY_SIX;
    memset(board->at, OFF, sizeof board->at);
    for (int y = 0, hole = 0; y < ROWS; y++) {
        for (int i = 0; i < LENGTHS[y]; i++, hole++) {
            board->x[hole] = 13 - LENGTHS[y] + 2 * i;
            board->y[hole] = y;
            if (!small || abs(board->x[hole] - COLUMNS / 2) < SMALL_LENGTHS[y]) {
                board->at[y][board->x[hole]] = hole;
            }
        }
    }
    for (int point = 0; point < POINT_COUNT; point++) {
        count_steps(board, TIPS[small][point], board->steps[point]);
        board->point_rows[point] = small                                                 ? 3
                                   : board->rules.army == ARMY_FIFTEEN && point % 3 == 0 ? 5
                                                                                         : 4;
    }
}

static bool in_point(const Board *board, int point, int hole) {
    return board->steps[point][hole] != OFF && board->steps[point][hole] < board->point_rows[point];
}

static bool is_empty(const Board *board, int hole) {
    return hole != OFF && board->cells.owner[hole] == NO_PLAYER;
}

static int hop(const Board *board, int at, int direction) {
    int gap = 1;
    while (board->rules.long_hops && is_empty(board, beyond(board, at, direction, gap))) {
        gap++;
    }
    const int over = beyond(board, at, direction, gap);
    if (over == OFF || is_empty(board, over)) {
        return OFF;
    }
    for (int i = gap + 1; i <= 2 * gap; i++) {
        if (!is_empty(board, beyond(board, at, direction, i))) {
            return OFF;
        }
    }
    return beyond(board, at, direction, 2 * gap);
}

// Keeps for each hole the most legs that were still in hand on getting there.
static void travel(const Board *board, int at, bool by_hops, int left, int in_hand[HOLE_COUNT]) {
    in_hand[at] = left;
    for (int direction = 0; direction < 6 && left > 0; direction++) {
        const int to = by_hops ? hop(board, at, direction) : beyond(board, at, direction, 1);
        if (is_empty(board, to) && in_hand[to] < left - 1 &&
            !(board->rules.goal_lock && in_point(board, board->goal, at) &&
              !in_point(board, board->goal, to))) {
            travel(board, to, by_hops, left - 1, in_hand);
        }
    }
}

static bool may_end(const Board *board, int hole) {
    for (int point = 0; point < POINT_COUNT; point++) {
        if (in_point(board, point, hole) && point != board->home && point != board->goal) {
            return board->rules.side_points == SIDE_POINTS_OPEN;
        }
    }
    return true;
}

// Returns whether any of the marble's moves lowers its distance.
static bool add_marble(Board *board, int from, int die, bool legal[HOLE_COUNT]) {
    int walked[HOLE_COUNT];
    int hopped[HOLE_COUNT];
    memset(walked, OFF, sizeof walked);
    memset(hopped, OFF, sizeof hopped);
    const int8_t owner = board->cells.owner[from];
    board->cells.owner[from] = NO_PLAYER;
    travel(board, from, false, die ? die : 1, walked);
    travel(board, from, true, die ? die : HOLE_COUNT, hopped);
    board->cells.owner[from] = owner;
    bool advances = false;
    for (int to = 0; to < HOLE_COUNT; to++) {
        legal[to] = to != from && (walked[to] != OFF || hopped[to] != OFF) && may_end(board, to);
        advances |= legal[to] && board->steps[board->goal][to] < board->steps[board->goal][from];
    }
    return advances;
}

void reference_moves(const Position *position, ReferenceMoves *moves) {
    static const int HOMES[][6] = {[2] = {0, 3},
                                   [3] = {0, 2, 4},
                                   [4] = {0, 1, 3, 4},
                                   [5] = {0, 1, 2, 3, 4},
                                   [6] = {0, 1, 2, 3, 4, 5}};
    const Player mover = position->mover;
    Board board = {.cells = position_cells(position), .rules = position->rules};
    board.home = HOMES[position->players][mover];
    board.goal = (board.home + 3) % 6;
    lay_out(&board);
    memset(moves, 0, sizeof *moves);
    bool advances = false;
    for (int from = 0; from < HOLE_COUNT; from++) {
        if (board.cells.owner[from] == mover) {
            advances |= add_marble(&board, from, position_die(position), moves->legal[from]);
        }
    }
    for (int from = 0; from < HOLE_COUNT && board.rules.blocking == BLOCKING_SWAP; from++) {
        for (int to = 0; to < HOLE_COUNT && !advances; to++) {
            moves->legal[from][to] |= board.cells.owner[from] == mover &&
                                      !in_point(&board, board.goal, from) &&
                                      in_point(&board, board.goal, to) && !is_empty(&board, to) &&
                                      board.cells.owner[to] != mover;
        }
    }
}
