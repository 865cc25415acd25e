// Principal variation search, steered by the network.
//
// Valuing a move costs far less than playing it, so each node values all of its moves. That orders
// them, and tells how much depth each deserves: the tree is deep along plausible lines, and a move
// that throws away a turn is hardly looked at.
#include "ai/tree.h"

#include "ai/hashing.h"

enum {
    // How far a search is likely to move a value at most: this, and so much more for each ply.
    LEAST_SWING = 20,
    SWING_PER_PLY = 12,
};

static int search(Explorer *explorer, const Node *node, int depth, int alpha, int beta);

// How far searching a move to `depth` may take its value from its merit.
static int swing(int depth) {
    return depth <= PLY ? 0 : LEAST_SWING + (depth - PLY) * SWING_PER_PLY / PLY;
}

int duel_search(Explorer *explorer, const Node *node, Choice choice, int depth, int alpha,
                int beta) {
    const int merit = choice_merit(choice);
    const int margin = swing(depth);
    if (margin == 0 || merit + margin <= alpha) {
        return merit + margin;
    }
    if (merit - margin >= beta) {
        return merit - margin;
    }
    Node child;
    node_play(node, choice_move(choice), &child);
    if (position_is_over(&child.position)) {
        return merit;
    }
    // A player with no move is skipped.
    return child.position.mover == node->position.mover
               ? search(explorer, &child, depth - PLY, alpha, beta)
               : -search(explorer, &child, depth - PLY, -beta, -alpha);
}

// A move that is expected to fail gets a cheap chance to prove otherwise before a full search.
static int search_later_move(Explorer *explorer, const Node *node, Choice choice, int depth,
                             int reduced, int alpha, int beta) {
    int value = duel_search(explorer, node, choice, reduced, alpha, alpha + 1);
    if (value > alpha && reduced < depth) {
        value = duel_search(explorer, node, choice, depth, alpha, alpha + 1);
    }
    if (value > alpha && value < beta) {
        value = duel_search(explorer, node, choice, depth, alpha, beta);
    }
    return value;
}

// Values every move, and searches them from the best down. `best` may hold one searched already.
static void search_moves(Explorer *explorer, const Node *node, const MoveList *list, int depth,
                         int alpha, int beta, RankedMove *best) {
    Choice choices[MAX_MOVES];
    node_rate(node, list->moves, list->count, choices);
    meter_charge(&explorer->meter, list->count);
    const Move searched = best->move;
    for (int i = 0; i < list->count && best->value < beta && !explorer->meter.stopped; i++) {
        const Choice choice = choices_take_best(choices + i, list->count - i);
        if (move_equal(choice_move(choice), searched)) {
            continue;
        }
        alpha = max_int(alpha, best->value);
        const int reduced =
            depth - tree_reduction(choice_merit(choices[0]) - choice_merit(choice), i);
        const int value =
            move_exists(best->move)
                ? search_later_move(explorer, node, choice, depth, reduced, alpha, beta)
                : duel_search(explorer, node, choice, depth, alpha, beta);
        if (value > best->value) {
            *best = (RankedMove){choice_move(choice), value};
        }
        // The moves after one that was not worth playing out are worse still.
        if (choice_merit(choice) + swing(reduced) <= alpha) {
            break;
        }
    }
}

static bool settles(const Finding *finding, int depth, int alpha, int beta) {
    return finding->depth >= depth && (finding->bound == BOUND_EXACT ||
                                       (finding->bound == BOUND_LOWER && finding->value >= beta) ||
                                       (finding->bound == BOUND_UPPER && finding->value <= alpha));
}

static int search(Explorer *explorer, const Node *node, int depth, int alpha, int beta) {
    const uint64_t key = hash_position(&node->position);
    const Finding known = transpositions_find(explorer->table, key);
    if (settles(&known, depth, alpha, beta)) {
        return known.value;
    }
    MoveList list;
    node_list_moves(node, 0, &list);
    meter_charge(&explorer->meter, EXPANSION_NODES);

    // The move that was best before may settle the matter without the rest being valued.
    RankedMove best = {NO_MOVE, -VALUE_INFINITE};
    if (move_exists(known.move) && movegen_find(&list, known.move) >= 0) {
        Choice choice;
        node_rate(node, &known.move, 1, &choice);
        best = (RankedMove){known.move, duel_search(explorer, node, choice, depth, alpha, beta)};
    }
    if (best.value < beta) {
        search_moves(explorer, node, &list, depth, alpha, beta, &best);
    }
    if (!explorer->meter.stopped && depth >= known.depth) {
        const Bound bound = best.value >= beta    ? BOUND_LOWER
                            : best.value <= alpha ? BOUND_UPPER
                                                  : BOUND_EXACT;
        transpositions_store(explorer->table, key, (Finding){best.move, best.value, depth, bound});
    }
    return best.value;
}
