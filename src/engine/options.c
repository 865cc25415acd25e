#include "engine/options.h"

#include "ai/ai.h"
#include "base/text.h"
#include "game/notation.h"
#include "platform/system.h"
#include "words/refusals.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
    OPTION_PLAYERS,
    OPTION_MARBLES,
    OPTION_TEAMS,
    OPTION_HEAD_START,
    OPTION_FIRST_SWITCH, // and the other switches, in their order
    OPTION_DIE = OPTION_FIRST_SWITCH + SWITCH_COUNT,
    OPTION_LEVEL,
    OPTION_STRENGTH,
    OPTION_SEED,
    OPTION_THREADS,
    OPTION_HASH,
    OPTION_SHOW_WINS,
    OPTION_COUNT,
} Option;

static const char *const PLAYERS_WORDS[] = {"1", "2", "3", "4", "5", "6"};
static const char *const MARBLES_WORDS[] = {"6", "10", "15"};
static const char *const TEAMS_WORDS[] = {"0", "2", "3"};
static const char *const TOGGLE_WORDS[] = {"false", "true"};

// A choice of words, whose value is an index; or without them a number from `low` to `high`.
typedef struct {
    const char *name; // NULL for a switch that the protocol does not offer
    const char *const *words;
    bool is_toggle;
    int low, high;
} OptionInfo;

static Switch switch_of(Option option) {
    return (Switch)(option - OPTION_FIRST_SWITCH);
}

static OptionInfo info_of(Option option, const ResourceCaps *caps) {
    switch (option) {
    case OPTION_PLAYERS:
        return (OptionInfo){"Players", PLAYERS_WORDS, .high = COUNT_OF(PLAYERS_WORDS) - 1};
    case OPTION_MARBLES:
        return (OptionInfo){"Marbles", MARBLES_WORDS, .high = COUNT_OF(MARBLES_WORDS) - 1};
    case OPTION_TEAMS:
        return (OptionInfo){"Teams", TEAMS_WORDS, .high = COUNT_OF(TEAMS_WORDS) - 1};
    case OPTION_HEAD_START:
        return (OptionInfo){.name = "HeadStart"}; // a list
    case OPTION_DIE:
        return (OptionInfo){"Die", .high = DIE_FACES};
    case OPTION_LEVEL:
        return (OptionInfo){"Level", LEVEL_WORDS, .high = LEVEL_COUNT - 1};
    case OPTION_STRENGTH:
        return (OptionInfo){"Strength", .low = MIN_STRENGTH, .high = MAX_STRENGTH};
    case OPTION_SEED:
        return (OptionInfo){.name = "Seed"}; // too wide for an int
    case OPTION_THREADS:
        return (OptionInfo){"Threads", .low = 1, .high = caps->threads};
    case OPTION_HASH:
        return (OptionInfo){"Hash", .low = 1, .high = caps->hash_mib};
    case OPTION_SHOW_WINS:
        return (OptionInfo){"ShowWins", TOGGLE_WORDS, .is_toggle = true, .high = 1};
    default: {
        const SwitchInfo *info = &SWITCHES[switch_of(option)];
        return (OptionInfo){info->option, info->words, info->is_toggle,
                            .high = info->value_count - 1};
    }
    }
}

static void assign(Options *options, Option option, int value) {
    switch (option) {
    case OPTION_PLAYERS:
        options->players = value + 1;
        break;
    case OPTION_MARBLES:
        army_of_size(strtoull(MARBLES_WORDS[value], NULL, 10), &options->rules.army);
        break;
    case OPTION_TEAMS:
        rules_set_teams(&options->rules, strtoull(TEAMS_WORDS[value], NULL, 10));
        break;
    case OPTION_DIE:
        options->die = value;
        break;
    case OPTION_LEVEL:
        options->strength = level_strength((Level)value);
        break;
    case OPTION_STRENGTH:
        options->strength = value;
        break;
    case OPTION_HEAD_START:
    case OPTION_SEED:
        break;
    case OPTION_THREADS:
        options->threads = value;
        break;
    case OPTION_HASH:
        options->hash_mib = value;
        break;
    case OPTION_SHOW_WINS:
        options->shows_wins = value;
        break;
    default:
        rules_set(&options->rules, switch_of(option), value);
    }
}

static int find_number(int number, const char *const words[], int count) {
    char word[16];
    text_format(word, sizeof word, "%d", number);
    return text_find(word, words, count);
}

static int value_of(const Options *options, Option option) {
    switch (option) {
    case OPTION_PLAYERS:
        return options->players - 1;
    case OPTION_MARBLES:
        return find_number(army_layout(options->rules.army)->army, MARBLES_WORDS,
                           COUNT_OF(MARBLES_WORDS));
    case OPTION_TEAMS:
        return find_number(options->rules.teams, TEAMS_WORDS, COUNT_OF(TEAMS_WORDS));
    case OPTION_DIE:
        return options->die;
    case OPTION_LEVEL:
        return (int)strength_band(options->strength);
    case OPTION_STRENGTH:
        return options->strength;
    case OPTION_HEAD_START:
    case OPTION_SEED:
        return 0;
    case OPTION_THREADS:
        return options->threads;
    case OPTION_HASH:
        return options->hash_mib;
    case OPTION_SHOW_WINS:
        return options->shows_wins;
    default:
        return rules_get(options->rules, switch_of(option));
    }
}

Options options_default(const ResourceCaps *caps) {
    return (Options){.players = 2,
                     .strength = MAX_STRENGTH,
                     .seed = system_fresh_seed(),
                     .threads = 1,
                     .hash_mib = min_int(DEFAULT_HASH_MIB, caps->hash_mib)};
}

bool options_check(const Options *options, Error *error) {
    Refusal refusal;
    if (!rules_seat(options->rules, options->players, &refusal)) {
        return refusal_error(&refusal, error);
    }
    return options->head_start_count == 0 || options->head_start_count == options->players ||
           error_set(error, "HeadStart needs a number for each of the %d players, and has %d",
                     options->players, options->head_start_count);
}

static void append_head_starts(char *line, size_t size, const Options *options) {
    text_append(line, size, "string default %s", options->head_start_count == 0 ? "none" : "");
    for (Player player = 0; player < options->head_start_count; player++) {
        text_append(line, size, "%s%d", player > 0 ? "," : "", options->rules.head_starts[player]);
    }
}

void options_describe(const Options *options, const ResourceCaps *caps, const Output *output) {
    for (Option option = 0; option < OPTION_COUNT; option++) {
        const OptionInfo info = info_of(option, caps);
        if (!info.name) {
            continue;
        }
        char line[160];
        text_format(line, sizeof line, "option name %s type ", info.name);
        if (option == OPTION_HEAD_START) {
            append_head_starts(line, sizeof line, options);
        } else if (option == OPTION_SEED && options->seed_is_fixed) {
            text_append(line, sizeof line, "string default %" PRIu64, options->seed);
        } else if (option == OPTION_SEED) {
            text_append(line, sizeof line, "string default random");
        } else if (!info.words) {
            text_append(line, sizeof line, "spin default %d min %d max %d",
                        value_of(options, option), info.low, info.high);
        } else if (info.is_toggle) {
            text_append(line, sizeof line, "check default %s",
                        info.words[value_of(options, option)]);
        } else {
            text_append(line, sizeof line, "combo default %s",
                        info.words[value_of(options, option)]);
            for (int i = 0; i <= info.high; i++) {
                text_append(line, sizeof line, " var %s", info.words[i]);
            }
        }
        output_line(output, line);
    }
}

static bool find_option(const char *name, const ResourceCaps *caps, Option *option, Error *error) {
    for (*option = 0; *option < OPTION_COUNT; (*option)++) {
        const char *known = info_of(*option, caps).name;
        if (known && text_is(name, known)) {
            return true;
        }
    }
    return error_set(error, "expected an option's name, found %s", token_quoted(name).text);
}

static bool read_seed(const char *token, Options *options, Error *error) {
    const bool negative = token[0] == '-';
    uint64_t magnitude = 0;
    if (text_is(token, "random")) {
        options->seed = system_fresh_seed();
    } else if (text_to_u64(token + negative, &magnitude)) {
        options->seed = negative ? 0 - magnitude : magnitude;
    } else {
        return error_set(error, "Seed takes a 64-bit integer or random, found %s",
                         token_quoted(token).text);
    }
    options->seed_is_fixed = !text_is(token, "random");
    return true;
}

static bool read_head_starts(const char *token, Options *options, Error *error) {
    uint8_t turns[MAX_PLAYERS] = {0};
    int count = 0;
    if (!text_is(token, "none") && !notation_read_head_starts(token, turns, &count)) {
        return error_set(
            error,
            "HeadStart takes none, or for each seat a number from 0 to %d as in 3,0, found %s",
            MAX_HEAD_START, token_quoted(token).text);
    }
    memcpy(options->rules.head_starts, turns, sizeof turns);
    options->head_start_count = count;
    return true;
}

static bool read_value(const char *token, OptionInfo info, int *value, Error *error) {
    if (!info.words) {
        return token_to_int(token, info.name, info.low, info.high, value, error);
    }
    *value = text_find(token, info.words, info.high + 1);
    if (*value >= 0) {
        return true;
    }
    char choices[64] = "";
    for (int i = 0; i <= info.high; i++) {
        text_append(choices, sizeof choices, " %s,", info.words[i]);
    }
    return error_set(error, "%s takes one of%s found %s", info.name, choices,
                     token_quoted(token).text);
}

static bool set(Options *options, Option option, const char *token, const ResourceCaps *caps,
                Error *error) {
    if (option == OPTION_SEED) {
        return read_seed(token, options, error);
    }
    if (option == OPTION_HEAD_START) {
        return read_head_starts(token, options, error);
    }
    int value = 0;
    if (!read_value(token, info_of(option, caps), &value, error)) {
        return false;
    }
    assign(options, option, value);
    return true;
}

bool options_set(Options *options, Tokens *tokens, const ResourceCaps *caps, bool *new_game,
                 Error *error) {
    Option option = OPTION_COUNT;
    if (!tokens_expect(tokens, "name", error) ||
        !find_option(tokens_next(tokens), caps, &option, error) ||
        !tokens_expect(tokens, "value", error)) {
        return false;
    }
    const char *token = tokens_next(tokens);
    *new_game = option < OPTION_DIE;
    return tokens_expect_end(tokens, error) && set(options, option, token, caps, error);
}

bool options_set_argument(Options *options, const char *argument, const ResourceCaps *caps,
                          Error *error) {
    const char *equals = strchr(argument, '=');
    if (!equals) {
        return error_set(error, "expected NAME=VALUE, found %s", token_quoted(argument).text);
    }
    char name[sizeof(QuotedToken)];
    text_format(name, sizeof name, "%.*s", (int)(equals - argument), argument);
    Option option = OPTION_COUNT;
    return find_option(name, caps, &option, error) && set(options, option, equals + 1, caps, error);
}
