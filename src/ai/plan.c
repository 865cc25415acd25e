// A plan of one player's next moves, for tables and for dice.
//
// Nobody at a table can afford to play against one rival, so the others are not searched but
// forecast: in every line, each makes the move that is best for them at a glance. The
// planner branches alone, and so sees several of its own turns ahead.
#include "ai/tree.h"

#include "ai/hashing.h"
#include "base/random.h"

enum {
    // The others may not do as forecast, so what lies beyond their moves is not wholly believed.
    TRUST_PERCENT = 55,
    // Imagined rolls are noisy, so the network's own glance counts as this many of them.
    GLANCE_SAMPLES = 12,
    // How many moves are weighed against the field, and how far behind the best they may look.
    PLANNED_MOVES = 10,
    FORECAST_MOVES = 4,
    SHORTLIST_MARGIN = 80,
};

// The field is the rivals' mean: a move lost by every one of them is worth one of the planner's
// own.
static int field_share(const Position *position, int moves) {
    return moves / max_int(position->players - 1, 1);
}

// A player's standing against the field.
static int standing_of(Explorer *explorer, const Node *node, Player player) {
    int field = 0;
    for (Player other = 0; other < node->position.players; other++) {
        field += other == player ? 0 : node_moves_left(node, other);
    }
    meter_charge(&explorer->meter, 2 * node->position.players);
    return field_share(&node->position, field) - node_moves_left(node, player);
}

static int standing(Explorer *explorer, const Node *node) {
    return standing_of(explorer, node, explorer->player);
}

static bool is_settled(const Explorer *explorer, const Node *node) {
    return !position_is_racing(&node->position, explorer->player);
}

// The mover's best moves, up to `most` of them, with the mover's standing after each. The network
// picks them by the mover's own way home, which is cheap; only then are the others' views asked.
static int shortlist(Explorer *explorer, const Node *node, int most, Choice choices[]) {
    MoveList list;
    node_list_moves(node, 0, &list);
    node_rate(node, list.moves, list.count, choices);
    meter_charge(&explorer->meter, list.count + EXPANSION_NODES);
    if (node->position.players <= 2) {
        return list.count; // such merits leave nobody out
    }
    int count = 0;
    for (; count < min_int(most, list.count); count++) {
        const int merit = choice_merit(choices_take_best(choices + count, list.count - count));
        if (merit < choice_merit(choices[0]) - SHORTLIST_MARGIN) {
            break;
        }
    }
    for (int i = 0; i < count; i++) {
        Node child;
        node_play(node, choice_move(choices[i]), &child);
        choices[i] = choice_make(choice_move(choices[i]),
                                 standing_of(explorer, &child, node->position.mover));
    }
    return count;
}

// What a move adds to the planner's standing by being over and done with.
static int time_taken(const Explorer *explorer, const Position *position) {
    return position->mover == explorer->player ? -ONE_MOVE : field_share(position, ONE_MOVE);
}

// Plays the move that the mover likes best at a glance. False if the die allows none.
static bool forecast(Explorer *explorer, const Node *node, Node *child) {
    Choice choices[MAX_MOVES];
    const int count = shortlist(explorer, node, FORECAST_MOVES, choices);
    if (count > 0) {
        node_play(node, choice_move(choices_take_best(choices, count)), child);
    }
    return count > 0;
}

// The standing after one more round of glances, with imagined dice. Over each six samples every die
// shows every face once, which takes most of the luck out of their mean.
static int play_out_round(Explorer *explorer, const Node *start, int sample) {
    Node nodes[2];
    nodes[0] = *start;
    const int moves = DICE_PER_TURN * position_racing_count(&start->position);
    int value = 0;
    int played = 0;
    for (; played < moves && !is_settled(explorer, &nodes[played % 2]); played++) {
        Node *node = &nodes[played % 2];
        const uint64_t offset = random_at((uint64_t)(sample / DIE_FACES), (uint64_t)played) >> 8;
        node->position.dice[node->position.die_index] =
            (uint8_t)(1 + ((uint64_t)sample + offset) % DIE_FACES);
        if (!forecast(explorer, node, &nodes[(played + 1) % 2])) {
            break;
        }
        value += time_taken(explorer, &node->position);
    }
    return value + standing(explorer, &nodes[played % 2]);
}

// The value of a position whose dice are still to be rolled.
static int expect_dice(Explorer *explorer, const Node *node, int depth) {
    const int sets = depth * depth / (4 * PLY * PLY); // none until two plies are left
    int sum = GLANCE_SAMPLES * standing(explorer, node);
    for (int sample = 0; sample < sets * DIE_FACES && !explorer->meter.stopped; sample++) {
        sum += play_out_round(explorer, node, sample);
    }
    return sum / (GLANCE_SAMPLES + sets * DIE_FACES);
}

static int plan_move(Explorer *explorer, const Node *node, Move move, int depth);

// The value of a position with the planner on move.
static int choose(Explorer *explorer, const Node *node, int depth) {
    const uint64_t key = hash_position(&node->position);
    const Finding known = transpositions_find(explorer->table, key);
    if (known.bound == BOUND_EXACT && known.depth >= depth) {
        return known.value;
    }
    Choice choices[MAX_MOVES];
    const int count = shortlist(explorer, node, PLANNED_MOVES, choices);
    RankedMove best = {NO_MOVE, -VALUE_INFINITE};
    for (int i = 0; i < count && !explorer->meter.stopped; i++) {
        const Choice choice = choices_take_best(choices + i, count - i);
        const int reduced =
            depth - tree_reduction(choice_merit(choices[0]) - choice_merit(choice), i);
        if (reduced <= 0) {
            break;
        }
        const int value = plan_move(explorer, node, choice_move(choice), reduced);
        if (value > best.value) {
            best = (RankedMove){choice_move(choice), value};
        }
    }
    if (!explorer->meter.stopped) {
        transpositions_store(explorer->table, key,
                             (Finding){best.move, best.value, depth, BOUND_EXACT});
    }
    return best.value;
}

// The value of a position that the planner has just moved into.
static int look_on(Explorer *explorer, Node nodes[2], int depth) {
    int value = 0;
    int played = 0;
    for (; nodes[played % 2].position.mover != explorer->player; played++) {
        const Node *node = &nodes[played % 2];
        if (is_settled(explorer, node) || !forecast(explorer, node, &nodes[(played + 1) % 2])) {
            return value + standing(explorer, node);
        }
        value += time_taken(explorer, &node->position);
    }
    return value + choose(explorer, &nodes[played % 2], depth);
}

static int plan_move(Explorer *explorer, const Node *node, Move move, int depth) {
    Node nodes[2];
    node_play(node, move, &nodes[0]);
    const Position *next = &nodes[0].position;
    const int glance = standing(explorer, &nodes[0]);
    if (depth <= PLY || is_settled(explorer, &nodes[0])) {
        return glance - ONE_MOVE;
    }
    if (next->rules.dice) {
        const bool same_turn = next->turn == node->position.turn;
        return (same_turn ? choose : expect_dice)(explorer, &nodes[0], depth - PLY) - ONE_MOVE;
    }
    const int foreseen = look_on(explorer, nodes, depth - PLY);
    return glance + (foreseen - glance) * TRUST_PERCENT / 100 - ONE_MOVE;
}

int plan_search(Explorer *explorer, const Node *node, Choice choice, int depth, int alpha,
                int beta) {
    (void)alpha;
    (void)beta;
    // A standing is measured against the field; what is reported is the lead over its best.
    const int change =
        plan_move(explorer, node, choice_move(choice), depth) - standing(explorer, node);
    return node_lead(node, explorer->player) + change +
           (node->position.players == 1 ? ONE_MOVE : 0);
}
