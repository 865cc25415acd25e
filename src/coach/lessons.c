#include "coach/lessons.h"

#include "base/i18n.h"
#include "coach/facts.h"

#include <stddef.h>

enum { LEARNER = 0, LONG_LADDER = 4 };

static const char WRONG_WAY[] =
    N_("That did not bring the marble nearer. Your goal is at the top.");

static bool hits_target(const Attempt *attempt) {
    return path_end(&attempt->ply.path) == attempt->task->target;
}

static bool enters_goal(const Attempt *attempt) {
    return position_marbles_in_goal(&attempt->after, LEARNER) >
           position_marbles_in_goal(attempt->before, LEARNER);
}

static const char *check_step_forward(const Attempt *attempt) {
    if (attempt->ply.kind != PLY_STEPS) {
        return N_(
            "That was a hop, which comes next. For now, go to a hole right beside the marble.");
    }
    return attempt->gain > 0 ? NULL : WRONG_WAY;
}

static const char *check_step_to_ring(const Attempt *attempt) {
    return hits_target(attempt) ? NULL
                                : N_("That is not the ringed hole. Take the marble beside it.");
}

static const char *check_hop_forward(const Attempt *attempt) {
    if (attempt->ply.kind != PLY_HOPS) {
        return N_(
            "That was a step. Take a marble from the second row and jump over the one in front.");
    }
    return attempt->gain > 0 ? NULL : WRONG_WAY;
}

static const char *check_hop_to_ring(const Attempt *attempt) {
    return hits_target(attempt) ? NULL
                                : N_("Take the marble that touches the red one, and jump over.");
}

static const char *check_chain_to_ring(const Attempt *attempt) {
    if (hits_target(attempt)) {
        return NULL;
    }
    return attempt->ply.kind == PLY_HOPS
               ? N_("That stopped short of the ring. Look for a marble that can hop all the way.")
               : N_("That was a step, and a step ends the move. A chain is made of hops only.");
}

static const char *check_ladder_built(const Attempt *attempt) {
    const Ladder ladder = facts_best_ladder(&attempt->after, LEARNER);
    return ladder.gain >= 2 * LONG_LADDER
               ? NULL
               : N_("The ladder still has a gap. One step sideways will close it.");
}

static const char *check_ladder_climbed(const Attempt *attempt) {
    return attempt->gain >= facts_best_ladder(attempt->before, LEARNER).gain
               ? NULL
               : N_("The ladder goes further than that. Start at the bottom and hop to the very "
                    "top.");
}

static const char *check_last_marble_moved(const Attempt *attempt) {
    if (attempt->ply.path.holes[0] != facts_last_marble(attempt->before, LEARNER).hole) {
        return N_("Your last marble is still waiting. It is the one nearest the bottom.");
    }
    return attempt->gain > 0 ? NULL : WRONG_WAY;
}

static const char *check_last_marble_chained(const Attempt *attempt) {
    const char *objection = check_last_marble_moved(attempt);
    if (objection || ply_hops(&attempt->ply) > 1) {
        return objection;
    }
    return N_("That is the right marble, but it can go much further. Let it hop on.");
}

static const char *check_deep_entry(const Attempt *attempt) {
    if (!enters_goal(attempt)) {
        return N_("That brought no new marble into the goal. Take one from outside.");
    }
    return hits_target(attempt) ? NULL : N_("That marble now blocks the door. Go on to the ring.");
}

static const char *check_finish(const Attempt *attempt) {
    return position_goal_complete(&attempt->after, LEARNER)
               ? NULL
               : N_("Your goal still has an empty hole. One step will fill it.");
}

static const char *check_home_left(const Attempt *attempt) {
    const HoleSet home = position_home_holes(attempt->before, LEARNER);
    return holeset_is_empty(holeset_common(home, attempt->after.marbles[LEARNER]))
               ? NULL
               : N_("Your marble still fills a hole for Red, who wins by filling the last one.");
}

const Lesson LESSONS[LESSON_COUNT] = {
    {N_("The step"),
     N_("Move a marble to the next hole."),
     2,
     {{.players = 1,
       .marbles = {{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}},
       .target = NO_HOLE,
       .guided = true,
       .instruction = N_("Your marbles race to the point at the top. Click a glowing one, and then "
                         "a lit hole right next to it."),
       .check = check_step_forward,
       .praise = N_("That is a step: one marble, one hole.")},
      {.players = 1,
       .marbles = {{0, 1, 2, 3, 4, 5, 6, 7, 9, 41}},
       .target = 40,
       .guided = true,
       .instruction =
           N_("A step may go any way, even sideways or back. Step into the ringed hole."),
       .check = check_step_to_ring,
       .praise = N_("Steps are slow, but they put a marble just where you want it.")}}},
    {N_("The hop"),
     N_("Jump over a marble."),
     2,
     {{.players = 1,
       .marbles = {{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}},
       .target = NO_HOLE,
       .guided = true,
       .instruction =
           N_("A marble can jump over its neighbour into the empty hole just beyond. Hop "
              "forward with one from the second row."),
       .check = check_hop_forward,
       .praise = N_("A hop goes twice as far as a step.")},
      {.players = 2,
       .marbles = {{0, 1, 2, 3, 4, 5, 6, 7, 8, 50},
                   {60, 112, 113, 114, 115, 116, 117, 118, 119, 120}},
       .target = 70,
       .guided = true,
       .instruction = N_("You may hop over any colour. Hop over the red marble into the ring."),
       .check = check_hop_to_ring,
       .praise = N_("The red marble stays where it is. Nothing is ever captured.")}}},
    {N_("The chain"),
     N_("Hop again and again in one move."),
     2,
     {{.players = 1,
       .marbles = {{0, 1, 2, 3, 4, 5, 6, 7, 8, 29}},
       .target = 41,
       .instruction = N_("After a hop, the same marble may hop again. Reach the ring with two hops "
                         "in one move."),
       .check = check_chain_to_ring,
       .praise = N_("Two hops, and still only one move.")},
      {.players = 1,
       .marbles = {{0, 1, 2, 3, 4, 7, 29, 51, 69, 91}},
       .target = 104,
       .instruction = N_("A chain may turn after each hop. Find the marble that can zigzag all the "
                         "way to the ring."),
       .check = check_chain_to_ring,
       .praise = N_("Right across the board in one move! Chains win games.")}}},
    {N_("Building a ladder"),
     N_("Lay out marbles for the others to climb."),
     2,
     {{.players = 1,
       .marbles = {{0, 1, 2, 3, 4, 7, 29, 50, 70, 92}},
       .target = 51,
       .instruction = N_("Marbles with one empty hole between them make a ladder. This one has a "
                         "rung out of place. Mend it."),
       .check = check_ladder_built,
       .praise = N_("That small step has opened a long road.")},
      {.target = NO_HOLE,
       .instruction = N_("Now climb it. Take a marble from your home as far up as it will go."),
       .check = check_ladder_climbed,
       .praise =
           N_("The ladder is still there for the next marble. Mind that others can use it too.")}}},
    {N_("No stragglers"),
     N_("Bring the last marble along."),
     2,
     {{.players = 1,
       .marbles = {{16, 29, 51, 70, 80, 91, 92, 103, 104, 105}},
       .target = NO_HOLE,
       .instruction =
           N_("A marble left alone has nothing to hop over and must walk. Bring your last "
              "marble up with a chain while you still can."),
       .check = check_last_marble_chained,
       .praise = N_("On foot, that would have taken a move for every row.")},
      {.target = NO_HOLE,
       .instruction = N_("Now another marble is last. Move it up to join the others."),
       .check = check_last_marble_moved,
       .praise = N_("The race ends when your last marble arrives, not your first.")}}},
    {N_("Filling the goal"),
     N_("Fill the back first and keep the door open."),
     3,
     {{.players = 1,
       .marbles = {{91, 104, 105, 111, 112, 114, 116, 117, 119, 120}},
       .target = 118,
       .instruction = N_("Marbles that stop at the door of the goal block the rest. Bring one from "
                         "outside right to the ring at the back."),
       .check = check_deep_entry,
       .praise = N_("The deepest hole is filled, and the door is still open.")},
      {.target = 115,
       .instruction = N_("Now fill the next deepest hole, again from outside."),
       .check = check_deep_entry,
       .praise = N_("Only the door is left.")},
      {.target = NO_HOLE,
       .instruction = N_("Bring the last marble in."),
       .check = check_finish,
       .praise = N_("Three marbles in three moves, and the goal is full.")}}},
    {N_("Do not block"),
     N_("Why blocking does not pay."),
     2,
     {{.players = 2,
       .marbles = {{7, 60, 69, 70, 80, 91, 92, 103, 104, 105}, {0, 1, 2, 3, 4, 5, 6, 8, 18, 29}},
       .target = NO_HOLE,
       .instruction = N_("You kept a marble at home to block Red. But under Standard rules any "
                         "marble helps to fill a goal, and Red is one step from winning. Get out!"),
       .check = check_home_left,
       .praise = N_("Now Red has two holes to fill. Your blocker was only doing Red's work.")},
      {.players = 2,
       .marbles = {{80, 104, 111, 112, 114, 115, 116, 117, 118, 119},
                   {0, 1, 2, 3, 4, 15, 16, 28, 40, 120}},
       .target = NO_HOLE,
       .instruction = N_("This time Red has left a marble in your goal. Win in one move."),
       .check = check_finish,
       .praise = N_("You won with only nine marbles in. The blocker counted for you.")}}},
};

Position task_start(const Task *task, const Position *previous) {
    if (task->players == 0) {
        return *previous;
    }
    Cells cells = cells_at_start(&STANDARD_LAYOUT, 0);
    for (Player player = 0; player < task->players; player++) {
        for (int i = 0; i < STANDARD_LAYOUT.army; i++) {
            cells.owner[task->marbles[player][i]] = (int8_t)player;
        }
    }
    Position start = {0};
    referee_start_from(&start, rules_of_preset(PRESET_STANDARD), task->players, 0, &cells, LEARNER,
                       NULL);
    return start;
}

const char *task_objection(const Task *task, const Position *position, const Ply *ply) {
    const Move move = path_move(&ply->path);
    const Attempt attempt = {task, position, facts_after(position, move), *ply,
                             position_gain(position, LEARNER, move)};
    return task->check(&attempt);
}

void task_passing_moves(const Task *task, const Position *position, MoveList *passing) {
    movegen_list(position, passing);
    int kept = 0;
    for (int i = 0; i < passing->count; i++) {
        const Ply ply = facts_ply(position, passing->moves[i]);
        if (!task_objection(task, position, &ply)) {
            passing->moves[kept++] = passing->moves[i];
        }
    }
    passing->count = kept;
}

Move task_solution(const Task *task, const Position *position) {
    MoveList passing;
    task_passing_moves(task, position, &passing);
    Move best = NO_MOVE;
    for (int i = 0; i < passing.count; i++) {
        const Move move = passing.moves[i];
        if (!move_exists(best) ||
            position_gain(position, LEARNER, move) > position_gain(position, LEARNER, best)) {
            best = move;
        }
    }
    return best;
}
