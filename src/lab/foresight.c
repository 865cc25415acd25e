#include "lab/foresight.h"

enum {
    REACH_PER_RANK = 8,
    LEAST_SWING = 20, // how far looking on may move a merit, however short the reach
};

static RankedMove search(const Node *node, int most_lost, int reach, int alpha, int beta);

static int value_of(const Node *node, Choice choice, int reach, int alpha, int beta) {
    const int merit = choice_merit(choice);
    const int swing = LEAST_SWING + reach / 3;
    if (reach <= REACH_PER_PLY || merit + swing <= alpha || merit - swing >= beta) {
        return merit;
    }
    Node child;
    node_play(node, choice_move(choice), &child);
    if (position_is_over(&child.position) || child.position.mover == node->position.mover) {
        return merit;
    }
    return -search(&child, 0, reach - REACH_PER_PLY, -beta, -alpha).value;
}

static RankedMove search(const Node *node, int most_lost, int reach, int alpha, int beta) {
    MoveList list;
    node_list_moves(node, most_lost, &list);
    Choice choices[MAX_MOVES];
    node_rate(node, list.moves, list.count, choices);
    RankedMove best = {NO_MOVE, -VALUE_INFINITE};
    for (int i = 0; i < list.count && best.value < beta; i++) {
        const Choice choice = choices_take_best(choices + i, list.count - i);
        const int left =
            reach - (choice_merit(choices[0]) - choice_merit(choice)) - i * REACH_PER_RANK;
        if (i > 0 && left <= 0) {
            break;
        }
        const int value = value_of(node, choice, left, max_int(alpha, best.value), beta);
        if (value > best.value) {
            best = (RankedMove){choice_move(choice), value};
        }
    }
    return best;
}

RankedMove foresight_best(const Node *node, int reach) {
    return search(node, node->position.rules.dice ? 0 : 1, reach, -VALUE_INFINITE, VALUE_INFINITE);
}
