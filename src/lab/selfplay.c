#include "lab/selfplay.h"

#include "ai/hashing.h"
#include "ai/policy.h"
#include "ai/solver.h"
#include "game/referee.h"

#include <string.h>

enum {
    // Exploration: how often a move is chosen by score plus noise, and how often at random.
    NOISY_PERCENT = 10,
    NOISE = 150,
    NOISY_MOVES = 12,
    RANDOM_PERCENT = 1,
    RANDOM_OPENING_TURNS = 3,
    // Now and then a player moves at random for many turns, as a beginner or a spoiler might.
    RANDOM_WALK_PERCENT = 4,
    RANDOM_WALK_TURNS = 40,
    // A game that goes nowhere for this many rounds has nothing more to teach.
    IDLE_ROUNDS = 8,
    // The share of games that keep to Standard rules, but for long hops and dice.
    STANDARD_PERCENT = 60,
    TEAMS_PERCENT = 25, // of the games that could have them
    // The share of moves that teach the policy. A quiz is cheap beside a look-ahead.
    QUIZ_PERCENT = 12,
    LOOKAHEAD_QUIZ_PERCENT = 35,
    GUIDE_WIDTH = 256,
    GUIDE_OPENING_MOVES = 8,
    // The shares of games that follow a guide to its end, and that set out from somewhere along it.
    FOLLOWING_PERCENT = 10,
    BRANCHING_PERCENT = 80,
    BRANCH_NOISY_PERCENT = 60, // for the first move of those
    MAX_CORRECTION = 2 * ONE_MOVE,
};

// How much of a target comes from how the game went on, and not from the look-ahead.
static const float DUEL_LAMBDA = 0.7F;
static const float TABLE_LAMBDA = 0.8F;

// The moves that each player is expected to need.
typedef struct {
    int left[MAX_PLAYERS];
} Estimates;

// What was thought at a step of the game.
typedef struct {
    Estimates estimates;
    bool explored; // the move played says nothing about best play
} Visit;

static bool chance(Random *random, int percent) {
    return random_below(random, 100) < percent;
}

static Position random_start(const NetworkRole *role, Random *random) {
    static const int TABLE_SIZES[] = {3, 3, 3, 4, 4, 4, 4, 5, 6, 6};
    const int players = role->company == COMPANY_TABLE
                            ? TABLE_SIZES[random_below(random, COUNT_OF(TABLE_SIZES))]
                            : 1 + (role->company == COMPANY_DUEL);
    Rules rules = {0};
    if (players > 1 && !chance(random, STANDARD_PERCENT)) {
        rules = rules_variant(random_below(random, RULES_VARIANT_COUNT));
    }
    rules.army = role->army;
    rules.dice = role->pace == PACE_DICE;
    rules.long_hops = role->pace == PACE_LONG_HOPS || (rules.dice && rules.long_hops);
    if ((players == 4 || players == 6) && chance(random, TEAMS_PERCENT)) {
        rules.teams = players == 6 && chance(random, 50) ? 3 : 2;
    }
    return referee_start(rules, players, random_next(random));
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

// The estimates at `child`, after the move that looks best, with that move counted in.
static Estimates searched_estimates(const Node *node, const Node *child, int correction) {
    const Position *position = &node->position;
    Estimates estimates = static_estimates(child);
    correction = clamp_int(correction, -MAX_CORRECTION, MAX_CORRECTION);
    // A duel's search finds only the lead, so the two players share what is new in it.
    if (position->players == 2 && position_racing_count(position) == 2) {
        estimates.left[1 - position->mover] += correction - correction / 2;
        correction /= 2;
    }
    estimates.left[position->mover] += ONE_MOVE - correction;
    return estimates;
}

// With dice there are too many moves for those that go back to be worth a look.
static int most_lost(const Node *node) {
    return node->position.rules.dice ? 0 : 1;
}

static void set_quiz(const Node *node, Quiz *quiz) {
    quiz->count =
        policy_shortlist(node, most_lost(node), MAX_QUIZ_MOVES, MOST_MOVES_LEFT, quiz->moves);
    ScoredMove scored_moves[MAX_QUIZ_MOVES];
    node_score_moves(node, quiz->moves, quiz->count, scored_moves);
    for (int i = 0; i < quiz->count; i++) {
        quiz->scores[i] = (int16_t)score_of(scored_moves[i]);
    }
}

static Move noisy_move(const Node *node, Lookahead lookahead, uint64_t seed) {
    Move moves[MAX_MOVES];
    const int count =
        lookahead.values_every_move
            ? policy_shortlist(node, most_lost(node), MAX_MOVES, MOST_MOVES_LEFT, moves)
            : policy_shortlist(node, most_lost(node), NOISY_MOVES, 2 * NOISE, moves);
    ScoredMove scored_moves[MAX_MOVES];
    node_score_moves(node, moves, count, scored_moves);
    for (int i = 0; i < count; i++) {
        const int noise = (int)(hash_move(moves[i], seed) % NOISE);
        scored_moves[i] = scored_move(moves[i], score_of(scored_moves[i]) + noise);
    }
    return move_of(pick_best(scored_moves, count));
}

static Move random_move(const Position *position, Random *random) {
    MoveList list;
    movegen_list(position, &list);
    return list.moves[random_below(random, list.count)];
}

// Lets the last player race on alone, since the moves that this takes are the winner's lead.
static bool play_on(Node *node) {
    Position *position = &node->position;
    referee_play_on(position);
    return !position_is_over(position) &&
           position->idle_moves < IDLE_ROUNDS * position_racing_count(position);
}

// The targets start as minus what distance explains; set_targets adds the moves needed.
static void begin_step(const Node *node, Step *step) {
    const Position *position = &node->position;
    memcpy(step->marbles, position->marbles, sizeof step->marbles);
    step->mover = position->mover;
    step->quiz.count = 0;
    for (Player player = 0; player < position->players; player++) {
        step->heads[player] =
            (int8_t)(position_is_racing(position, player) ? node_head(node, player) : NO_HEAD);
        step->targets[player] = -(float)(STEP_COST * position->distance[player]) / ONE_MOVE;
    }
}

static void set_targets(const Visit visits[], Estimates end, Episode *episode) {
    const int players = episode->start.players;
    float left[MAX_PLAYERS];
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        left[player] = (float)end.left[player] / ONE_MOVE;
    }
    for (int t = episode->count - 1; t >= 0; t--) {
        Step *step = &episode->steps[t];
        const float lambda = visits[t].explored ? 0 : players > 2 ? TABLE_LAMBDA : DUEL_LAMBDA;
        left[step->mover] += 1;
        for (Player player = 0; player < players; player++) {
            left[player] = lambda * left[player] +
                           (1 - lambda) * (float)visits[t].estimates.left[player] / ONE_MOVE;
            step->targets[player] += left[player];
        }
    }
}

// How a game sets out.
typedef struct {
    int random_moves[MAX_PLAYERS];
    int first_noisy_percent;
} Opening;

static void play_episode(const Selfplay *selfplay, Opening opening, Random *random,
                         Episode *episode) {
    Evaluator evaluator = {.network = selfplay->network, .kernels = kernels_fastest()};
    Visit visits[MAX_EPISODE_STEPS];
    Node nodes[2];
    node_start(&nodes[0], &evaluator, &episode->start);
    int count = 0;
    for (int stopped = -1; count < MAX_EPISODE_STEPS && play_on(&nodes[count % 2]); count++) {
        const Node *node = &nodes[count % 2];
        Node *child = &nodes[(count + 1) % 2];
        if (node->position.stopped != stopped || node->position.rules.teams > 0) {
            evaluator_set_stakes(&evaluator, node, ATTITUDE_LOYAL);
            stopped = node->position.stopped;
        }
        begin_step(node, &episode->steps[count]);
        if (chance(random, selfplay->lookahead.depth > 0 ? LOOKAHEAD_QUIZ_PERCENT : QUIZ_PERCENT)) {
            set_quiz(node, &episode->steps[count].quiz);
        }
        const Foresight best = lookahead_best(node, most_lost(node), selfplay->lookahead);
        node_play(node, move_of(best.scored), child);
        visits[count].estimates =
            searched_estimates(node, child, best.value - score_of(best.scored));
        Move move = move_of(best.scored);
        if (opening.random_moves[node->position.mover]-- > 0 || chance(random, RANDOM_PERCENT)) {
            move = random_move(&node->position, random);
        } else if (chance(random, count == 0 ? opening.first_noisy_percent : NOISY_PERCENT)) {
            move = noisy_move(node, selfplay->lookahead, random_next(random));
        }
        visits[count].explored = !move_equal(move, move_of(best.scored));
        if (visits[count].explored) {
            node_play(node, move, child);
        }
    }
    episode->count = count;
    set_targets(visits, static_estimates(&nodes[count % 2]), episode);
}

static void start_alone(const Selfplay *selfplay, const Position *position, Evaluator *evaluator,
                        Node *node) {
    *evaluator = (Evaluator){.network = selfplay->network, .kernels = kernels_fastest()};
    node_start(node, evaluator, position);
    evaluator_set_stakes(evaluator, node, ATTITUDE_LOYAL);
}

bool selfplay_find_guide(const Selfplay *selfplay, Random *random, Route *guide) {
    Position position = random_start(&NETWORK_ROLES[selfplay->kind], random);
    for (int moves = random_below(random, GUIDE_OPENING_MOVES); moves > 0; moves--) {
        referee_play(&position, random_move(&position, random), NULL);
    }
    Evaluator evaluator;
    Node node;
    start_alone(selfplay, &position, &evaluator, &node);
    MoveList moves;
    movegen_list(&position, &moves);
    const SearchLimits none = {0};
    Budget budget;
    budget_start(&budget, &none);
    return beam_solve(&node, &moves, GUIDE_WIDTH, &(NodeCounter){.budget = &budget}, guide);
}

// The targets are simply the moves that the guide has left.
static void follow_guide(const Selfplay *selfplay, Random *random, Episode *episode) {
    const Route *guide = selfplay->guide;
    Position position = episode->start = guide->start;
    for (episode->count = 0; episode->count < guide->length; episode->count++) {
        Step *step = &episode->steps[episode->count];
        Evaluator evaluator;
        Node node;
        start_alone(selfplay, &position, &evaluator, &node);
        begin_step(&node, step);
        step->targets[0] += (float)(guide->length - episode->count);
        if (chance(random, QUIZ_PERCENT)) {
            set_quiz(&node, &step->quiz);
        }
        referee_play(&position, guide->moves[episode->count], NULL);
    }
}

void selfplay_game(const Selfplay *selfplay, Random *random, Episode *episode) {
    const Route *guide = selfplay->guide;
    Opening opening = {.first_noisy_percent = NOISY_PERCENT};
    if (guide && chance(random, FOLLOWING_PERCENT)) {
        follow_guide(selfplay, random, episode);
        return;
    }
    if (guide && chance(random, BRANCHING_PERCENT)) {
        episode->start = guide->start;
        for (int i = 0, along = random_below(random, guide->length); i < along; i++) {
            referee_play(&episode->start, guide->moves[i], NULL);
        }
        opening.first_noisy_percent = BRANCH_NOISY_PERCENT;
    } else {
        episode->start = random_start(&NETWORK_ROLES[selfplay->kind], random);
        for (Player player = 0; player < episode->start.players; player++) {
            const bool walks = chance(random, RANDOM_WALK_PERCENT);
            opening.random_moves[player] =
                random_below(random, walks ? RANDOM_WALK_TURNS : RANDOM_OPENING_TURNS);
        }
    }
    play_episode(selfplay, opening, random, episode);
}
