// Nobody at a table can afford to play against one rival, so rivals are not searched for their
// worst reply. Each weighs a few moves by their own score, and plays one by chance, the better ones
// more often. The planner's side always plays the move that scores best.
#include "ai/scenario.h"

#include "ai/hashing.h"
#include "ai/odds.h"
#include "ai/policy.h"

enum {
    // A player weighs so many moves, of those guessed to be within a margin of the best.
    OWN_MOVES = 5,
    OWN_MARGIN = 70,
    RIVAL_MOVES = 4,
    RIVAL_MARGIN = 50,
    // A rival's move is half as likely for each this much that it scores worse than their best.
    RIVAL_HALF_LIFE = 16,
    TRUST_PERCENT = 92, // what lies one move further on is believed this much
};
_Static_assert(OWN_MOVES >= RIVAL_MOVES, "the options have room for the planner's");

// The moves that a player weighs, with their own scores and the planner's.
typedef struct {
    int count;
    ScoredMove moves[OWN_MOVES];
    int32_t planner_scores[OWN_MOVES];
} Options;

static int surprise_after(const Scenario *scenario, const Node *node, Move move, int score,
                          int ply);

static Options weigh(const Scenario *scenario, const Node *node, int most, int margin) {
    Move moves[OWN_MOVES];
    Options options;
    options.count = policy_shortlist(node, 0, most, margin, moves);
    node_score_moves_for(node, scenario->root->mover, moves, options.count, options.moves,
                         options.planner_scores);
    counter_add(scenario->counter, options.count);
    return options;
}

static int own_turn(const Scenario *scenario, const Node *node, Options *options, int ply) {
    const ScoredMove best = pick_best(options->moves, options->count);
    return score_of(best) + surprise_after(scenario, node, move_of(best), score_of(best), ply);
}

// What the rival's move does to the planner at once is averaged over all their options. Only what
// comes of it later is left to chance.
static int rival_turn(const Scenario *scenario, const Node *node, const Options *options, int ply) {
    int top = -VALUE_INFINITE;
    for (int i = 0; i < options->count; i++) {
        top = max_int(top, score_of(options->moves[i]));
    }
    const uint64_t luck = random_at((uint64_t)scenario->number, (uint64_t)ply);
    int total = 0;
    int sum = 0;
    int chosen = 0;
    int most_wanted = -VALUE_INFINITE;
    for (int i = 0; i < options->count; i++) {
        const ScoredMove scored = options->moves[i];
        const int odds = odds_behind(top - score_of(scored), RIVAL_HALF_LIFE);
        total += odds;
        sum += odds * (options->planner_scores[i] - options->planner_scores[0]);
        const int wanted =
            score_of(scored) + odds_noise(hash_move(move_of(scored), luck), RIVAL_HALF_LIFE);
        chosen = wanted > most_wanted ? i : chosen;
        most_wanted = max_int(most_wanted, wanted);
    }
    // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): the top move has full odds.
    return options->planner_scores[0] + sum / total +
           surprise_after(scenario, node, move_of(options->moves[chosen]),
                          options->planner_scores[chosen], ply);
}

// Over each six scenarios a die shows every face once, which takes most of the luck out of them.
static void imagine_die(const Scenario *scenario, Position *position, int ply) {
    const uint64_t offset = random_at((uint64_t)(scenario->number / DIE_FACES), (uint64_t)ply) >> 8;
    position->dice[position->die_index] =
        (uint8_t)(1 + ((uint64_t)scenario->number + offset) % DIE_FACES);
}

// `move` is number `ply` after the planner's first, and `score` is the planner's once it is made.
static int surprise_after(const Scenario *scenario, const Node *node, Move move, int score,
                          int ply) {
    if (ply == scenario->horizon) {
        return 0;
    }
    Node child;
    node_play(node, move, &child);
    counter_add(scenario->counter, EXPANSION_NODES);
    Position *position = &child.position;
    // A finisher's time stands still, so scores beyond a finish cannot be compared with those
    // before.
    if (position->stopped != scenario->root->stopped) {
        return 0;
    }
    if (position->rules.dice && position->turn != scenario->root->turn) {
        imagine_die(scenario, position, ply);
    }
    const bool own = node->evaluator->stakes[scenario->root->mover].in[position->mover] < 0;
    Options options = own ? weigh(scenario, &child, OWN_MOVES, OWN_MARGIN)
                          : weigh(scenario, &child, RIVAL_MOVES, RIVAL_MARGIN);
    if (options.count <= 0) {
        return 0;
    }
    const int value = own ? own_turn(scenario, &child, &options, ply + 1)
                          : rival_turn(scenario, &child, &options, ply + 1);
    return (value - score) * TRUST_PERCENT / 100;
}

int scenario_surprise(const Scenario *scenario, const Node *root, ScoredMove scored) {
    return surprise_after(scenario, root, move_of(scored), score_of(scored), 0);
}
