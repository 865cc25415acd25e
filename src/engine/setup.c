#include "engine/setup.h"

#include "base/text.h"
#include "game/movegen.h"
#include "game/notation.h"
#include "game/referee.h"
#include "words/refusals.h"

Setup setup_at_start(const Options *options) {
    return (Setup){.position = referee_start(options->rules, options->players, 0)};
}

static bool read_cells(Setup *setup, const Options *options, Tokens *tokens, Error *error) {
    uint64_t ply = 0;
    setup->as_given = true;
    Refusal refusal;
    return (notation_read_cells(tokens_next(tokens), &setup->cells, &refusal) ||
            refusal_error(&refusal, error)) &&
           tokens_expect(tokens, "player", error) &&
           token_to_int(tokens_next(tokens), "player", 0, options->players - 1, &setup->player,
                        error) &&
           tokens_expect(tokens, "ply", error) &&
           token_to_number(tokens_next(tokens), "ply", 0, UINT32_MAX, &ply, error) &&
           (referee_start_from(&setup->position, options->rules, options->players, 0, &setup->cells,
                               setup->player, &refusal) ||
            refusal_error(&refusal, error));
}

static bool read_moves(Setup *setup, Tokens *tokens, Error *error) {
    const char *token = tokens_next(tokens);
    if (*token == '\0') {
        return true;
    }
    if (!text_is(token, "moves")) {
        return error_set(error, "expected \"moves\", found %s", token_quoted(token).text);
    }
    for (int number = 1; *(token = tokens_next(tokens)) != '\0'; number++) {
        Path written;
        Path route;
        Refusal refusal;
        if (!notation_read_path(token, &written, &refusal) ||
            !path_check(&setup->position, &written, &route, &refusal)) {
            return error_set(error, "move %d, %s, is illegal: %s", number, token_quoted(token).text,
                             refusal_text(&refusal, true).text);
        }
        referee_play(&setup->position, path_move(&route), NULL);
        setup->as_given = false;
    }
    return true;
}

bool setup_read(Setup *setup, const Options *options, Tokens *tokens, Error *error) {
    Setup read = setup_at_start(options);
    const char *kind = tokens_next(tokens);
    if (text_is(kind, "cells")) {
        if (!read_cells(&read, options, tokens, error)) {
            return false;
        }
    } else if (!text_is(kind, "startpos")) {
        return error_set(error, "expected \"startpos\" or \"cells\", found %s",
                         token_quoted(kind).text);
    }
    if (!read_moves(&read, tokens, error)) {
        return false;
    }
    *setup = read;
    return true;
}

// The referee rolls its own dice, so it is given a seed whose first roll begins with `die`.
static uint64_t seed_that_rolls(Rules rules, int players, int die) {
    for (uint64_t seed = 0;; seed++) {
        if (referee_start(rules, players, seed).dice[0] == die) {
            return seed;
        }
    }
}

bool setup_position_to_move(const Setup *setup, int die, Position *position) {
    *position = setup->position;
    if (die == 0) {
        return !position_is_over(position);
    }
    position->rules.dice = true;
    if (setup->as_given) {
        const uint64_t seed = seed_that_rolls(position->rules, position->players, die);
        referee_start_from(position, position->rules, position->players, seed, &setup->cells,
                           setup->player, NULL);
        if (position->turn > 0 || position->die_index > 0) {
            return false; // the die was lost
        }
    }
    // As the turn's last die, since the protocol tells of no other.
    position->die_index = DICE_PER_TURN - 1;
    position->dice[0] = position->dice[1] = (uint8_t)die;
    return !position_is_over(position) && movegen_can_move(position, position->mover, die);
}
