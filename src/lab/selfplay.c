#include "lab/selfplay.h"

#include "ai/hashing.h"
#include "game/referee.h"
#include "lab/lookahead.h"

enum {
    // Exploration: how often a move is chosen by score plus noise, and how often at random.
    NOISY_PERCENT = 10,
    NOISE = 150,
    RANDOM_PERCENT = 1,
    RANDOM_OPENING_TURNS = 3,
    // Now and then a player moves at random for many turns, as a beginner or a spoiler might.
    RANDOM_WALK_PERCENT = 4,
    RANDOM_WALK_TURNS = 40,
    // A game that goes nowhere for this many rounds has nothing more to teach.
    IDLE_ROUNDS = 8,
    STANDARD_DUEL_PERCENT = 75,
    MAX_CORRECTION = 2 * ONE_MOVE,
};

// How much of a target comes from how the game went on, and not from the look-ahead.
static const float LAMBDA = 0.7F;

// The moves that each player is expected to need.
typedef struct {
    int left[MAX_PLAYERS];
} Estimates;

// A position that the game went through.
typedef struct {
    Player players[2]; // whose views the example holds
    Estimates estimates;
    bool explored; // the move played says nothing about best play
} Visit;

static bool chance(Random *random, int percent) {
    return random_below(random, 100) < percent;
}

static Position random_start(NetworkKind kind, Random *random) {
    static const int TABLE_SIZES[] = {3, 3, 4, 4, 6};
    for (;;) {
        Rules rules = rules_variant(random_below(random, RULES_VARIANT_COUNT));
        const int size = TABLE_SIZES[random_below(random, COUNT_OF(TABLE_SIZES))];
        const int players = kind == NETWORK_SOLITAIRE ? 1 : chance(random, 50) ? 2 : size;
        if (network_kind(rules, players) != kind) {
            continue;
        }
        if (players == 1 || (kind == NETWORK_DUEL && chance(random, STANDARD_DUEL_PERCENT))) {
            rules = rules_of_preset(PRESET_STANDARD);
        }
        return referee_start(rules, players, random_next(random));
    }
}

// A young network goes round in circles, which raises its estimates without end unless they are
// capped. This cap is more than any unblocked army needs, and always points towards the goal.
static int most_moves_needed(int distance) {
    return 5 * ONE_MOVE + min_int(distance * ONE_MOVE, 14 * ONE_MOVE + distance * ONE_MOVE / 3);
}

static Estimates static_estimates(const Node *node) {
    Estimates estimates = {{0}};
    for (Player player = 0; player < node->position.players; player++) {
        estimates.left[player] = min_int(node_moves_left(node, player),
                                         most_moves_needed(node->position.distance[player]));
    }
    return estimates;
}

// The estimates after the move that looks best, with that move counted in.
static Estimates searched_estimates(const Node *node, int depth, Move *best) {
    const Player mover = node->position.mover;
    const bool searches = depth > 0 && node->position.players == 2 && !node->position.rules.dice &&
                          position_racing_count(&node->position) == 2;
    const RankedMove searched = lookahead_best(node, searches ? depth : 0);
    *best = searched.move;
    Node child;
    node_play(node, *best, &child);
    Estimates estimates = static_estimates(&child);
    estimates.left[mover] += ONE_MOVE;
    if (searches) {
        // The search finds only the lead, so the two players share what is new in it.
        const int correction = clamp_int(searched.value - node_static_score(&child, mover),
                                         -MAX_CORRECTION, MAX_CORRECTION);
        estimates.left[mover] -= correction / 2;
        estimates.left[1 - mover] += correction - correction / 2;
    }
    return estimates;
}

static Move noisy_move(const Node *node, int noise, uint64_t seed) {
    MoveList list;
    movegen_list(&node->position, &list);
    const int count = list.count;
    ScoredMove scored_moves[MAX_MOVES];
    node_score_moves(node, list.moves, count, scored_moves);
    for (int i = 0; i < count; i++) {
        const Move move = move_of(scored_moves[i]);
        const uint64_t hash = hash_move(move, seed);
        scored_moves[i] =
            scored_move(move, score_of(scored_moves[i]) + (int)(hash % (uint64_t)noise));
    }
    return move_of(pick_best(scored_moves, count));
}

// Lets the last player race on alone, since the moves that this takes are the winner's lead.
static bool play_on(Node *node) {
    Position *position = &node->position;
    referee_play_on(position);
    return !position_is_over(position) &&
           position->idle_moves < IDLE_ROUNDS * position_racing_count(position);
}

static Player previous_racer(const Position *position) {
    Player player = position->mover;
    do {
        player = (player + position->players - 1) % position->players;
    } while (!position_is_racing(position, player));
    return player == position->mover ? NO_PLAYER : player;
}

static Example mirrored(Example example) {
    for (int v = 0; v < 2; v++) {
        Features *features = &example.views[v].features;
        for (int i = 0; i < features->count && features->active[i] < FEATURE_ALWAYS; i++) {
            const int hole = features->active[i] % HOLE_COUNT;
            features->active[i] = (uint8_t)(features->active[i] - hole + MIRROR_IMAGE[hole]);
        }
    }
    return example;
}

// The targets start as minus what distance explains; set_targets adds the moves needed.
static Example example_of(const Node *node, const Visit *visit) {
    Example example = {0};
    for (int v = 0; v < 2 && visit->players[v] != NO_PLAYER; v++) {
        const Player player = visit->players[v];
        Sample *sample = &example.views[v];
        sample->features = features_seen_by(&node->position, player);
        sample->head = v == 0 ? HEAD_MOVING : HEAD_WAITING;
        sample->target = -(float)(STEP_COST * node->position.distance[player]) / ONE_MOVE;
    }
    return example;
}

static void set_targets(const Visit visits[], int count, Estimates end, Example examples[]) {
    float left[MAX_PLAYERS];
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        left[player] = (float)end.left[player] / ONE_MOVE;
    }
    for (int t = count - 1; t >= 0; t--) {
        const Visit *visit = &visits[t];
        const float lambda = visit->explored ? 0 : LAMBDA;
        left[visit->players[0]] += 1;
        for (Player player = 0; player < MAX_PLAYERS; player++) {
            left[player] = lambda * left[player] +
                           (1 - lambda) * (float)visit->estimates.left[player] / ONE_MOVE;
        }
        for (int v = 0; v < 2 && visit->players[v] != NO_PLAYER; v++) {
            examples[t].views[v].target += left[visit->players[v]];
        }
    }
}

int selfplay_game(const Selfplay *selfplay, Random *random, Example examples[MAX_GAME_EXAMPLES]) {
    const Position start = random_start(selfplay->kind, random);
    int random_moves[MAX_PLAYERS] = {0};
    for (Player player = 0; player < start.players; player++) {
        const bool walks = chance(random, RANDOM_WALK_PERCENT);
        random_moves[player] =
            random_below(random, walks ? RANDOM_WALK_TURNS : RANDOM_OPENING_TURNS);
    }
    Visit visits[MAX_SELFPLAY_MOVES];
    Node nodes[2];
    node_start(&nodes[0], &selfplay->evaluator, &start);
    int count = 0;
    for (; count < MAX_SELFPLAY_MOVES && play_on(&nodes[count % 2]); count++) {
        const Node *node = &nodes[count % 2];
        const Player mover = node->position.mover;
        Move best = NO_MOVE;
        visits[count] = (Visit){.players = {mover, previous_racer(&node->position)},
                                .estimates = searched_estimates(node, selfplay->depth, &best)};
        examples[count] = example_of(node, &visits[count]);
        Move move = best;
        if (random_moves[mover]-- > 0 || chance(random, RANDOM_PERCENT)) {
            move = noisy_move(node, 2 * MOST_MOVES_LEFT, random_next(random));
        } else if (chance(random, NOISY_PERCENT)) {
            move = noisy_move(node, NOISE, random_next(random));
        }
        visits[count].explored = !move_equal(move, best);
        node_play(node, move, &nodes[(count + 1) % 2]);
    }
    set_targets(visits, count, static_estimates(&nodes[count % 2]), examples);
    for (int i = 0; i < count; i++) {
        examples[count + i] = mirrored(examples[i]);
    }
    return 2 * count;
}
