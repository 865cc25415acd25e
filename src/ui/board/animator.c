#include "ui/board/animator.h"

#include "ui/kit/geometry.h"

#include <stdlib.h>

// More moves than a round of six with dice: showing them would only be a blur.
enum { MAX_BACKLOG = 14 };

void animator_jump(Animator *animator, const Game *game, int count) {
    *animator = (Animator){.shown = count, .position = game_position_at(game, count)};
}

static int leg_count(const Animator *animator) {
    return animator->phase == PHASE_EXCHANGE ? 1 : animator->ply.path.length - 1;
}

static float legs_flown(const Animator *animator, int64_t now) {
    return clamp_float((float)(now - animator->began) / animator->leg_ms, 0,
                       (float)leg_count(animator));
}

static void take_off(Animator *animator, const Game *game, int count, int64_t now, float pace) {
    const int backlog = abs(count - animator->shown);
    animator->backwards = count < animator->shown;
    const int index = animator->shown - animator->backwards;
    animator->ply = game->plies[index];
    animator->before = game_position_at(game, index);
    Position after = animator->before;
    game_replay(game, index, &after, &animator->consequences);
    const float time_factor = min_float(animator->backwards ? 0.65F : 1, 1.5F / (float)backlog);
    animator->leg_ms = (float)pace_leg_ms(&animator->ply) * pace * time_factor;
    animator->phase = PHASE_MOVE;
    animator->began = now;
    animator->legs_landed = 0;
}

// The move in the air is wanted the other way after all: it turns round where it is.
static void turn_round(Animator *animator, int64_t now) {
    const float remaining = (float)leg_count(animator) - legs_flown(animator, now);
    animator->shown += animator->backwards ? -1 : 1;
    animator->backwards = !animator->backwards;
    animator->began = now - (int64_t)(remaining * animator->leg_ms);
    animator->legs_landed = (int)remaining;
}

static void land(Animator *animator, const Game *game, int64_t now, float pace) {
    if (animator->phase == PHASE_MOVE) {
        animator->shown = min_int(animator->shown + (animator->backwards ? -1 : 1), game->total);
        animator->position = game_position_at(game, animator->shown);
    }
    const bool exchanging = animator->phase == PHASE_MOVE && !animator->backwards &&
                            animator->consequences.exchange_count > 0;
    animator->phase = exchanging ? PHASE_EXCHANGE : PHASE_REST;
    animator->began = now;
    animator->leg_ms = EXCHANGE_MS * pace;
    animator->legs_landed = 0;
}

int animator_update(Animator *animator, const Game *game, int count, int64_t now, float pace) {
    if (animator->phase == PHASE_REST && animator->shown == count) {
        return NO_LANDING;
    }
    if (pace == 0 || abs(count - animator->shown) > MAX_BACKLOG || animator->shown > game->total) {
        animator_jump(animator, game, count);
        return 0;
    }
    int landing = NO_LANDING;
    if (animator->phase == PHASE_MOVE &&
        (animator->backwards ? count >= animator->shown : count <= animator->shown)) {
        turn_round(animator, now);
    }
    if (animator->phase != PHASE_REST && (int)legs_flown(animator, now) > animator->legs_landed) {
        animator->legs_landed = (int)legs_flown(animator, now);
        const int legs_left = leg_count(animator) - animator->legs_landed;
        landing = animator->backwards ? legs_left : animator->legs_landed - 1;
        if (legs_left == 0) {
            land(animator, game, now, pace);
        }
    }
    if (animator->phase == PHASE_REST && animator->shown != count) {
        take_off(animator, game, count, now, pace);
    }
    return landing;
}

// Lifts whatever marble is in `from`.
static void fly(Picture *picture, Hole lifted, Flight flight) {
    flight.player = (Player)picture->resting.owner[lifted];
    if (flight.player != NO_PLAYER && picture->flight_count < MAX_FLIGHTS) {
        picture->resting.owner[lifted] = NO_PLAYER;
        picture->flights[picture->flight_count++] = flight;
    }
}

static void fly_both_ways(Picture *picture, Move move, float progress) {
    fly(picture, move.to, (Flight){.from = move.to, .to = move.from, .progress = progress});
    fly(picture, move.from,
        (Flight){.from = move.from, .to = move.to, .progress = progress, .hops = true});
}

Picture animator_picture(const Animator *animator, int64_t now) {
    if (animator->phase == PHASE_REST) {
        return (Picture){.resting = position_cells(&animator->position)};
    }
    Picture picture = {.resting = position_cells(&animator->before)};
    const Path *path = &animator->ply.path;
    const Move move = path_move(path);
    const float flown = legs_flown(animator, now);
    const float along = animator->backwards ? (float)leg_count(animator) - flown : flown;
    if (animator->phase == PHASE_EXCHANGE) {
        const int8_t displaced = picture.resting.owner[move.to];
        picture.resting.owner[move.to] = picture.resting.owner[move.from];
        picture.resting.owner[move.from] = displaced;
        for (int i = 0; i < animator->consequences.exchange_count; i++) {
            fly_both_ways(&picture, animator->consequences.exchanges[i], along);
        }
    } else if (animator->ply.kind == PLY_SWAP) {
        fly_both_ways(&picture, move, along);
    } else {
        const int leg = min_int((int)along, leg_count(animator) - 1);
        fly(&picture, move.from,
            (Flight){.from = path->holes[leg],
                     .to = path->holes[leg + 1],
                     .progress = along - (float)leg,
                     .hops = animator->ply.kind == PLY_HOPS});
    }
    return picture;
}
