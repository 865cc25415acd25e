#include "engine/options.h"

#include "ai/ai.h"
#include "base/text.h"
#include "platform/system.h"

typedef enum {
    OPTION_PLAYERS,
    OPTION_BLOCKING,
    OPTION_GOAL_LOCK,
    OPTION_LONG_HOPS,
    OPTION_SIDE_POINTS, // the last that starts a new game
    OPTION_DIE,
    OPTION_LEVEL,
    OPTION_SEED,
    OPTION_THREADS,
    OPTION_HASH,
} Option;
enum { OPTION_COUNT = OPTION_HASH + 1 };

static const char *const NAMES[OPTION_COUNT] = {"Players",    "Blocking", "GoalLock", "LongHops",
                                                "SidePoints", "Die",      "Level",    "Seed",
                                                "Threads",    "Hash"};
static const char *const PLAYERS_WORDS[] = {"1", "2", "3", "4", "6"};
static const char *const CHECK_WORDS[] = {"false", "true"};

// A choice of words, whose value is an index; or without them a number from `low` to `high`.
typedef struct {
    const char *const *words;
    int low, high;
    int usual;
} Range;

static Range choice(const char *const words[], int count, int usual) {
    return (Range){words, 0, count - 1, usual};
}

static Range range_of(Option option, const Ceilings *ceilings) {
    switch (option) {
    case OPTION_PLAYERS:
        return choice(PLAYERS_WORDS, COUNT_OF(PLAYERS_WORDS), 1);
    case OPTION_BLOCKING:
        return choice(BLOCKING_WORDS, BLOCKING_COUNT, BLOCKING_FILLED);
    case OPTION_GOAL_LOCK:
    case OPTION_LONG_HOPS:
        return choice(CHECK_WORDS, COUNT_OF(CHECK_WORDS), false);
    case OPTION_SIDE_POINTS:
        return choice(SIDE_POINTS_WORDS, SIDE_POINTS_COUNT, SIDE_POINTS_OPEN);
    case OPTION_DIE:
        return (Range){NULL, 0, DIE_FACES, 0};
    case OPTION_LEVEL:
        return choice(LEVEL_WORDS, LEVEL_COUNT, LEVEL_EXPERT);
    case OPTION_THREADS:
        return (Range){NULL, 1, ceilings->threads, 1};
    case OPTION_HASH:
        return (Range){NULL, 1, ceilings->hash_mib, min_int(DEFAULT_HASH_MIB, ceilings->hash_mib)};
    case OPTION_SEED:
        break; // too wide for a Range
    }
    return (Range){0};
}

static void assign(Options *options, Option option, int value) {
    switch (option) {
    case OPTION_PLAYERS:
        options->players = PLAYERS_WORDS[value][0] - '0';
        break;
    case OPTION_BLOCKING:
        options->rules.blocking = (Blocking)value;
        break;
    case OPTION_GOAL_LOCK:
        options->rules.goal_lock = value != 0;
        break;
    case OPTION_LONG_HOPS:
        options->rules.long_hops = value != 0;
        break;
    case OPTION_SIDE_POINTS:
        options->rules.side_points = (SidePoints)value;
        break;
    case OPTION_DIE:
        options->die = value;
        break;
    case OPTION_LEVEL:
        options->level = (Level)value;
        break;
    case OPTION_THREADS:
        options->threads = value;
        break;
    case OPTION_HASH:
        options->hash_mib = value;
        break;
    case OPTION_SEED:
        break;
    }
}

Options options_default(const Ceilings *ceilings) {
    Options options = {.seed = system_fresh_seed()};
    for (int option = 0; option < OPTION_COUNT; option++) {
        assign(&options, (Option)option, range_of((Option)option, ceilings).usual);
    }
    return options;
}

void options_describe(const Ceilings *ceilings, const Output *output) {
    for (int option = 0; option < OPTION_COUNT; option++) {
        const Range range = range_of((Option)option, ceilings);
        char line[160];
        text_format(line, sizeof line, "option name %s type ", NAMES[option]);
        if (option == OPTION_SEED) {
            text_append(line, sizeof line, "string default random");
        } else if (!range.words) {
            text_append(line, sizeof line, "spin default %d min %d max %d", range.usual, range.low,
                        range.high);
        } else if (range.words == CHECK_WORDS) {
            text_append(line, sizeof line, "check default %s", range.words[range.usual]);
        } else {
            text_append(line, sizeof line, "combo default %s", range.words[range.usual]);
            for (int i = 0; i <= range.high; i++) {
                text_append(line, sizeof line, " var %s", range.words[i]);
            }
        }
        output_line(output, line);
    }
}

static bool read_seed(const char *word, uint64_t *seed, Error *error) {
    const bool negative = word[0] == '-';
    uint64_t magnitude = 0;
    if (text_is(word, "random")) {
        *seed = system_fresh_seed();
    } else if (text_to_u64(word + negative, &magnitude)) {
        *seed = negative ? 0 - magnitude : magnitude;
    } else {
        return error_set(error, "Seed takes a 64-bit integer or random, found %s",
                         word_quoted(word).text);
    }
    return true;
}

static bool read_value(const char *word, const char *name, Range range, int *value, Error *error) {
    if (!range.words) {
        return word_to_int(word, name, range.low, range.high, value, error);
    }
    *value = text_find(word, range.words, range.high + 1);
    if (*value >= 0) {
        return true;
    }
    char choices[64] = "";
    for (int i = 0; i <= range.high; i++) {
        text_append(choices, sizeof choices, " %s,", range.words[i]);
    }
    return error_set(error, "%s takes one of%s found %s", name, choices, word_quoted(word).text);
}

bool options_set(Options *options, Words *words, const Ceilings *ceilings, bool *new_game,
                 Error *error) {
    if (!words_expect(words, "name", error)) {
        return false;
    }
    const char *name = words_next(words);
    const int option = text_find(name, NAMES, OPTION_COUNT);
    if (option < 0) {
        return error_set(error, "expected an option's name, found %s", word_quoted(name).text);
    }
    if (!words_expect(words, "value", error)) {
        return false;
    }
    const char *word = words_next(words);
    if (!words_expect_end(words, error)) {
        return false;
    }
    *new_game = option <= OPTION_SIDE_POINTS;
    if (option == OPTION_SEED) {
        return read_seed(word, &options->seed, error);
    }
    int value = 0;
    if (!read_value(word, NAMES[option], range_of((Option)option, ceilings), &value, error)) {
        return false;
    }
    assign(options, (Option)option, value);
    return true;
}
