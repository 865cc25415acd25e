#include "lab/contestant.h"

#include "base/text.h"
#include "game/notation.h"
#include "lab/ccp_client.h"
#include "lab/distance_search.h"
#include "words/refusals.h"

#include <string.h>

static bool parse_limit(const char *text, SearchLimits *limits, Error *error) {
    enum { NODES, MILLISECONDS, DEPTH, THREADS };
    static const char *const NAMES[] = {"nodes", "ms", "depth", "threads"};
    static const uint64_t LARGEST[] = {UINT64_MAX, 3600000, 100, MAX_SEARCH_THREADS};
    char name[16];
    const size_t length = strcspn(text, "=");
    text_format(name, sizeof name, "%.*s", (int)length, text);
    const int limit = text_find(name, NAMES, COUNT_OF(NAMES));
    if (limit < 0) {
        return error_set(error, "\"%s\" is not nodes, ms, depth or threads", name);
    }
    uint64_t value = 0;
    if (!text[length] || !text_to_u64(text + length + 1, &value) || value < 1 ||
        value > LARGEST[limit]) {
        return error_set(error, "\"%s\" needs a number from 1 to %llu", name,
                         (unsigned long long)LARGEST[limit]);
    }
    if (limit == NODES) {
        limits->nodes = value;
    } else if (limit == MILLISECONDS) {
        limits->milliseconds = (int)value;
    } else if (limit == DEPTH) {
        limits->depth = (int)value;
    } else {
        limits->threads = (int)value;
    }
    return true;
}

PlayerSpec player_spec_of_strength(int strength) {
    PlayerSpec spec = {.kind = PLAYER_EXPERT, .limits = {.milliseconds = EXPERT_MILLISECONDS}};
    if (strength < MAX_STRENGTH) {
        spec = (PlayerSpec){.kind = PLAYER_STRENGTH, .strength = strength};
    }
    text_format(spec.name, sizeof spec.name, "%d", strength);
    return spec;
}

static bool parse_kind(const char *word, PlayerSpec *spec, Error *error) {
    static const char ENGINE[] = "engine=";
    int strength = 0;
    *spec = (PlayerSpec){0};
    if (strength_from_text(word, &strength)) {
        *spec = player_spec_of_strength(strength);
    } else if (text_is(word, "selfish")) {
        *spec = player_spec_of_strength(MAX_STRENGTH);
        spec->selfish = true;
    } else if (text_is(word, "distance")) {
        *spec = (PlayerSpec){.kind = PLAYER_DISTANCE, .limits.milliseconds = EXPERT_MILLISECONDS};
    } else if (model_from_text(word, &spec->model)) {
        spec->kind = PLAYER_MODEL;
    } else if (strncmp(word, ENGINE, sizeof ENGINE - 1) == 0) {
        spec->kind = PLAYER_ENGINE;
        text_copy(spec->command, sizeof spec->command, word + sizeof ENGINE - 1);
    } else {
        return error_set(
            error, "\"%s\" is not a level, a strength from %d to %d, a model or engine=COMMAND",
            word, MIN_STRENGTH, MAX_STRENGTH);
    }
    return true;
}

bool player_spec_parse(const char *text, PlayerSpec *spec, Error *error) {
    char part[sizeof spec->name];
    if (strlen(text) >= sizeof spec->name) {
        return error_set(error, "a player's description is too long");
    }
    size_t length = strcspn(text, ",");
    text_format(part, sizeof part, "%.*s", (int)length, text);
    if (!parse_kind(part, spec, error)) {
        return false;
    }
    text_copy(spec->name, sizeof spec->name, text);
    if (text[length] && (spec->kind == PLAYER_STRENGTH || spec->kind == PLAYER_MODEL)) {
        return error_set(error, "\"%s\" takes no limits", part);
    }
    SearchLimits given = {0};
    while (text[length]) {
        text += length + 1;
        length = strcspn(text, ",");
        text_format(part, sizeof part, "%.*s", (int)length, text);
        if (!parse_limit(part, &given, error)) {
            return false;
        }
    }
    if (!given.nodes && !given.depth && !given.milliseconds) {
        given.milliseconds = spec->limits.milliseconds;
    }
    spec->limits = given;
    return true;
}

bool contestant_start(Contestant *contestant, const PlayerSpec *spec, Rules rules, int players,
                      Error *error) {
    *contestant = (Contestant){.spec = spec};
    if (spec->kind == PLAYER_DISTANCE && (players != 2 || rules.dice)) {
        return error_set(error, "%s plays only games for two without dice", spec->name);
    }
    if (spec->kind == PLAYER_STRENGTH || spec->kind == PLAYER_EXPERT) {
        contestant->searcher = searcher_create(0);
        if (spec->selfish) {
            searcher_ignore_partners(contestant->searcher);
        }
        return searcher_reserve(contestant->searcher, DEFAULT_HASH_MIB, spec->limits.threads,
                                error) ||
               error_prefix(error, "cannot start %s: ", spec->name);
    }
    if (spec->kind != PLAYER_ENGINE) {
        return true;
    }
    contestant->process = process_start(spec->command, error);
    return (contestant->process &&
            ccp_handshake(contestant->process, rules, players, spec->limits.threads, error)) ||
           error_prefix(error, "cannot start %s: ", spec->name);
}

void contestant_stop(Contestant *contestant) {
    searcher_destroy(contestant->searcher);
    process_end(contestant->process);
}

bool contestant_new_game(Contestant *contestant, Error *error) {
    if (contestant->searcher) {
        searcher_forget(contestant->searcher);
    }
    return !contestant->process || ccp_new_game(contestant->process, error) ||
           error_prefix(error, "%s: ", contestant->spec->name);
}

static Move choose(const Contestant *contestant, const Position *position, uint64_t seed) {
    const PlayerSpec *spec = contestant->spec;
    switch (spec->kind) {
    case PLAYER_MODEL:
        return model_move(spec->model, position, seed);
    case PLAYER_DISTANCE:
        return distance_search(position, &spec->limits);
    case PLAYER_STRENGTH:
        return ai_choose_move(contestant->searcher, position, spec->strength, seed,
                              &(SearchLimits){0});
    default:
        return ai_choose_move(contestant->searcher, position, MAX_STRENGTH, seed, &spec->limits);
    }
}

static bool propose(Contestant *contestant, const Position *position, uint64_t seed, Path *path,
                    Error *error) {
    if (contestant->process) {
        return ccp_move(contestant->process, position, &contestant->spec->limits, path, error);
    }
    *path = path_of_ends(choose(contestant, position, seed));
    return true;
}

bool contestant_move(Contestant *contestant, const Position *position, uint64_t seed, Move *move,
                     Error *error) {
    Path proposed;
    Path route;
    if (!propose(contestant, position, seed, &proposed, error)) {
        return error_prefix(error, "%s: ", contestant->spec->name);
    }
    Refusal refusal;
    if (!path_check(position, &proposed, &route, &refusal)) {
        return error_set(error, "%s played the illegal move %s: %s", contestant->spec->name,
                         notation_write_path(&proposed).text, refusal_text(&refusal, true).text);
    }
    *move = path_move(&route);
    return true;
}
