#include "game/referee.h"

#include "base/random.h"
#include "game/movegen.h"

#include <stddef.h>
#include <string.h>

static void exchange(Position *position, Player player, Move move) {
    const Player other = position_owner(position, move.to);
    position_take(position, player, move.from);
    if (other != NO_PLAYER) {
        position_take(position, other, move.to);
        position_put(position, other, move.from);
    }
    position_put(position, player, move.to);
}

static Hole lowest_hole(HoleSet set) {
    Hole lowest = NO_HOLE;
    FOR_EACH_HOLE (hole, set) {
        lowest = hole < lowest ? hole : lowest;
    }
    return lowest;
}

// Lets foreign marbles out of a finisher's goal, where they could be walled in for good.
static void clear_goal(Position *position, Player player, Consequences *consequences) {
    const HoleSet goal = position_goal_holes(position, player);
    while (!holeset_equal(goal, position->marbles[player])) {
        const Move move = {lowest_hole(holeset_minus(position->marbles[player], goal)),
                           lowest_hole(holeset_minus(goal, position->marbles[player]))};
        exchange(position, player, move);
        consequences->exchanges[consequences->exchange_count++] = move;
    }
}

static void stop_racing(Position *position, Player player) {
    position->stopped = (uint8_t)(position->stopped | 1U << player);
}

static void place_team(Position *position, int team, int place) {
    for (Player member = team; member < position->players;
         member += position_team_count(position)) {
        position->places[member] = (uint8_t)place;
        stop_racing(position, member);
    }
}

static bool team_is_racing(const Position *position, int team) {
    for (Player member = team; member < position->players;
         member += position_team_count(position)) {
        if (position_is_racing(position, member)) {
            return true;
        }
    }
    return false;
}

// Gives every team still racing one of the places from `first`, by distance. A member who has
// finished adds nothing to it, having had the exchange of marbles.
static void end_game(Position *position, Ending ending, int first) {
    const Position before = *position;
    const int teams = position_team_count(position);
    for (int team = 0; team < teams; team++) {
        if (!team_is_racing(&before, team)) {
            continue;
        }
        int place = first;
        for (int other = 0; other < teams; other++) {
            place += team_is_racing(&before, other) &&
                     position_team_distance(&before, other) < position_team_distance(&before, team);
        }
        place_team(position, team, place);
    }
    position->ending = ending;
    position->mover = NO_PLAYER;
    position->in_extra_turn = false;
    position->die_index = 0;
    position->dice[0] = position->dice[1] = 0;
}

static int next_place(const Position *position) {
    int place = 1;
    for (int team = 0; team < position_team_count(position); team++) {
        place += position->places[team] > 0;
    }
    return place;
}

static Player next_finisher(const Position *position) {
    for (int i = 0; i < position->players; i++) {
        const Player player = (position->mover + i) % position->players;
        if (position_is_racing(position, player) && position_goal_complete(position, player)) {
            return player;
        }
    }
    return NO_PLAYER;
}

static void award_places(Position *position, Consequences *consequences) {
    while (!position_is_over(position)) {
        const Player player = next_finisher(position);
        if (player == NO_PLAYER) {
            return;
        }
        const int team = position_team(position, player);
        stop_racing(position, player);
        if (!team_is_racing(position, team)) {
            place_team(position, team, next_place(position));
        }
        consequences->finishers[consequences->finisher_count++] = player;
        if (position->players > 2) {
            clear_goal(position, player, consequences);
        }
        if (next_place(position) >= position_team_count(position)) {
            end_game(position, ENDING_FINISHED, next_place(position));
        }
    }
}

// Whether any racing player has come nearer than ever before.
static bool note_lowest_distances(Position *position) {
    bool progress = false;
    for (Player player = 0; player < position->players; player++) {
        if (position->distance[player] < position->lowest_distance[player]) {
            position->lowest_distance[player] = position->distance[player];
            progress |= position_is_racing(position, player);
        }
    }
    return progress;
}

Roll referee_roll(uint64_t seed, const ToldRolls *told, uint32_t turn) {
    if (told && turn - told->first_turn < (uint32_t)told->count) {
        return told->rolls[turn - told->first_turn];
    }
    const uint64_t x = random_at(seed, turn);
    return (Roll){{(uint8_t)(1 + x % DIE_FACES), (uint8_t)(1 + x / DIE_FACES % DIE_FACES)}};
}

static void roll(Position *position, const ToldRolls *told) {
    position->die_index = 0;
    if (position->rules.dice) {
        const Roll rolled = referee_roll(position->seed, told, position->turn);
        memcpy(position->dice, rolled.dice, sizeof position->dice);
    }
}

static void pass_to_next_racer(Position *position) {
    do {
        position->mover = (position->mover + 1) % position->players;
    } while (!position_is_racing(position, position->mover));
}

// On to the mover's second die or extra turn, or to the next player's turn.
static void advance(Position *position, const ToldRolls *told) {
    if (position->rules.dice && position->die_index + 1 < DICE_PER_TURN &&
        position_is_racing(position, position->mover)) {
        position->die_index++;
        return;
    }
    uint8_t *extra_turns = &position->extra_turns[position->mover];
    position->in_extra_turn = *extra_turns > 0 && !position->in_extra_turn &&
                              position_is_racing(position, position->mover);
    if (position->in_extra_turn) {
        (*extra_turns)--;
    } else {
        pass_to_next_racer(position);
    }
    position->turn++;
    roll(position, told);
}

static bool anyone_can_move(const Position *position) {
    for (Player player = 0; player < position->players; player++) {
        if (position_is_racing(position, player) &&
            movegen_can_move(position, player, position->rules.dice ? DIE_FACES : 0)) {
            return true;
        }
    }
    return false;
}

static void skip_until_a_move(Position *position, const ToldRolls *told,
                              Consequences *consequences) {
    while (!movegen_can_move(position, position->mover, position_die(position))) {
        if (!anyone_can_move(position)) {
            end_game(position, ENDING_DEADLOCK, next_place(position));
            return;
        }
        consequences->skipped[position->mover] = true;
        advance(position, told);
    }
}

void referee_play(Position *position, Move move, Consequences *consequences) {
    referee_play_told(position, move, NULL, consequences);
}

void referee_play_told(Position *position, Move move, const ToldRolls *told,
                       Consequences *consequences) {
    Consequences unwanted;
    consequences = consequences ? consequences : &unwanted;
    *consequences = (Consequences){0};

    exchange(position, position->mover, move);
    award_places(position, consequences);
    const bool progress = note_lowest_distances(position) || consequences->finisher_count > 0;
    position->idle_moves = progress ? 0 : position->idle_moves + 1;
    if (position_is_over(position)) {
        return;
    }
    if (position->players > 1 && position->idle_moves >= position_stall_limit(position)) {
        end_game(position, ENDING_STALL, next_place(position));
        return;
    }
    advance(position, told);
    skip_until_a_move(position, told, consequences);
}

Player referee_opponent_finished_by(const Position *position, Move move) {
    Position after = *position;
    Consequences consequences;
    referee_play(&after, move, &consequences);
    // Finishing first oneself, or a partner, is no gift to anybody.
    const bool gift = consequences.finisher_count > 0 &&
                      !position_same_team(&after, consequences.finishers[0], position->mover);
    return gift ? consequences.finishers[0] : NO_PLAYER;
}

void referee_play_on(Position *position) {
    if (position->ending != ENDING_FINISHED) {
        return;
    }
    const Position end = *position;
    for (Player player = end.players - 1; player >= 0; player--) {
        if (!position_goal_complete(&end, player) && movegen_can_move(&end, player, 1)) {
            position->stopped = (uint8_t)(position->stopped & ~(1U << player));
            position->ending = ENDING_NONE;
            position->mover = player;
            position->dice[0] = position->dice[1] = position->rules.dice ? DIE_FACES / 2 : 0;
        }
    }
    for (Player player = 0; player < end.players; player++) {
        if (team_is_racing(position, position_team(position, player))) {
            position->places[player] = 0;
        }
    }
}

void referee_resign(Position *position, Player player) {
    const int first = next_place(position);
    place_team(position, position_team(position, player), position_team_count(position));
    end_game(position, ENDING_RESIGNED, first);
}

static bool place_marbles(Position *position, const Cells *cells, Refusal *refusal) {
    const Layout *layout = position->layout;
    for (Hole hole = 0; hole < HOLE_COUNT; hole++) {
        const Player owner = (Player)cells->owner[hole];
        if (owner >= position->players) {
            return refuse(refusal,
                          (Refusal){REFUSED_UNSEATED_OWNER, .hole = hole, .player = owner});
        }
        if (owner != NO_PLAYER && !holeset_has(layout->holes, hole)) {
            return refuse(refusal, (Refusal){REFUSED_OFF_THE_BOARD, .hole = hole});
        }
        if (owner != NO_PLAYER) {
            position_put(position, owner, hole);
        }
    }
    for (Player player = 0; player < position->players; player++) {
        const int count = holeset_count(position->marbles[player]);
        if (count != layout->army) {
            return refuse(refusal, (Refusal){REFUSED_ARMY_SIZE, .player = player, .count = count,
                                             .limit = layout->army});
        }
        position->distance[player] =
            (int16_t)(position->distance[player] - layout->full_goal_steps);
        position->lowest_distance[player] = position->distance[player];
    }
    return true;
}

bool referee_start_from(Position *position, Rules rules, int players, uint64_t seed,
                        const Cells *cells, Player mover, Refusal *refusal) {
    if (players != 1 && !rules_seat(rules, players, refusal)) {
        return false;
    }
    if (mover < 0 || mover >= players) {
        return refuse(refusal, (Refusal){REFUSED_UNSEATED_MOVER, .player = mover});
    }
    rules.teams = players == 1 ? 0 : rules.teams;
    Position start = {.layout = army_layout(rules.army),
                      .rules = rules,
                      .players = players,
                      .mover = mover,
                      .seed = seed};
    if (!place_marbles(&start, cells, refusal)) {
        return false;
    }
    Consequences consequences = {0};
    award_places(&start, &consequences);
    note_lowest_distances(&start);
    if (!position_is_over(&start)) {
        if (!position_is_racing(&start, mover)) {
            pass_to_next_racer(&start);
        }
        roll(&start, NULL);
        skip_until_a_move(&start, NULL, &consequences);
    }
    *position = start;
    return true;
}

Position referee_start(Rules rules, int players, uint64_t seed) {
    const Cells cells = cells_at_start(army_layout(rules.army), players);
    Position position = {0};
    referee_start_from(&position, rules, players, seed, &cells, 0, NULL);
    memcpy(position.extra_turns, rules.head_starts, sizeof position.extra_turns);
    return position;
}
