#include "lab/arguments.h"

#include "base/text.h"
#include "platform/command_line.h"
#include "platform/system.h"
#include "words/refusals.h"

#include <string.h>

static const char USAGE_TO_RULES[] =
    "Usage: chinese-checkers-lab match FIRST SECOND [OPTION VALUE]...\n"
    "       chinese-checkers-lab ladder [OPTION VALUE]...\n"
    "       chinese-checkers-lab even [OPTION VALUE]...\n"
    "       chinese-checkers-lab fair PLAYER [OPTION VALUE]...\n"
    "       chinese-checkers-lab train FOLDER [OPTION VALUE]...\n"
    "\n"
    "A player is a strength from 1 to 30; easy, medium, hard or expert; a model of a person,\n"
    "which is toddler, random, learner, child, casual or greedy; selfish, an expert that\n"
    "ignores its partners; distance, a search that only counts steps; or engine=COMMAND.\n"
    "Expert and the last three take limits after commas: nodes=N, ms=N, depth=N, threads=N.\n"
    "\n"
    "match: FIRST takes each seat in turn, and SECOND the others.\n"
    "  --games N      200\n"
    "  --players N    2 (default) to 6\n"
    "  --marbles N    6, 10 (default) or 15\n"
    "  --teams N      2 or 3; FIRST then takes each team's seats in turn\n"
    "  --head-start N extra turns for each of FIRST's seats, after the opening\n"
    "  --rules LIST   standard (default) or traditional, and any of these, separated by commas:\n"
    "                ";
static const char USAGE_FROM_RULES[] =
    "\n"
    "  --opening N    random moves for each player; 2\n"
    "  --jobs N       games at once; 1\n"
    "  --sprt ELO     stop once FIRST is shown to be that much better, or not better\n"
    "  --seed N       1\n"
    "\n"
    "ladder: a match of each strength against the one below. After all of them, for two players,\n"
    "it prints the handicaps that space them evenly. It takes match's options but --sprt, and:\n"
    "  --from N       2\n"
    "  --to N         29\n"
    "  --gap N        play every Nth strength, against the one N below; 1\n"
    "\n"
    "even: the same matches for two, in which the weaker has the head start that Make it even\n"
    "proposes. It also finds the one that is truly even. It takes ladder's options; --gap is 3.\n"
    "\n"
    "fair: PLAYER starts as a newcomer, and meets the strengths that a fair game would give them.\n"
    "It takes --rules, --marbles and --seed, and:\n"
    "  --people N     how often to start afresh; 20\n"
    "  --games N      for each; 30\n"
    "  --hints N      play the hint on N percent of the moves\n"
    "  --gives-up N   abandon a game when N steps behind\n"
    "  --improves N   a model grows into greedy over N games\n"
    "\n"
    "train: writes each network and its checkpoint to FOLDER. Run it again to resume.\n"
    "  --seed N       1\n"
    "  --effort N     percent of the full training; 100\n"
    "  --rounds N     stop each network after N more rounds, to be resumed later\n"
    "  --threads N    one for each core; at most 8 are used\n"
    "  --only NAME    one network, named as its file in assets/networks is: duel, table, ...\n";

typedef struct {
    char text[32];
} RuleWord;

// A toggle is turned on by its key, written with dashes. Any other switch is set by its value.
static RuleWord rule_word(Switch which, int value) {
    const SwitchInfo *info = &SWITCHES[which];
    RuleWord word;
    text_copy(word.text, sizeof word.text, info->is_toggle ? info->key : info->words[value]);
    for (char *at = word.text; (at = strchr(at, '_'));) {
        *at = '-';
    }
    return word;
}

void arguments_print_usage(FILE *out) {
    fputs(USAGE_TO_RULES, out);
    for (Switch which = 0; which < SWITCH_COUNT; which++) {
        for (int value = SWITCHES[which].is_toggle; value < SWITCHES[which].value_count; value++) {
            fprintf(out, " %s", rule_word(which, value).text);
        }
    }
    fputs(USAGE_FROM_RULES, out);
}

static bool read_int(const char *text, int low, int high, int *value, Error *error) {
    uint64_t number = 0;
    if (!text_to_u64(text, &number) || number < (uint64_t)low || number > (uint64_t)high) {
        return error_set(error, "\"%s\" is not a number from %d to %d", text, low, high);
    }
    *value = (int)number;
    return true;
}

static bool read_seed(const char *text, uint64_t *seed, Error *error) {
    return text_to_u64(text, seed) || error_set(error, "\"%s\" is not a number below 2^64", text);
}

static bool read_marbles(const char *text, Rules *rules, Error *error) {
    uint64_t marbles = 0;
    return (text_to_u64(text, &marbles) && army_of_size(marbles, &rules->army)) ||
           error_set(error, "\"%s\" is not 6, 10 or 15", text);
}

static bool read_teams(const char *text, Rules *rules, Error *error) {
    uint64_t teams = 0;
    return (text_to_u64(text, &teams) && rules_set_teams(rules, teams)) ||
           error_set(error, "\"%s\" is not 0, 2 or 3", text);
}

static bool read_head_start(const char *text, Tournament *tournament, Error *error) {
    int turns = 0;
    const bool read = read_int(text, 0, MAX_HEAD_START, &turns, error);
    for (Player seat = 0; seat < MAX_PLAYERS; seat++) {
        tournament->head_starts[seat] = turns;
    }
    return read;
}

static bool read_rule(const char *word, bool first, Rules *rules, Error *error) {
    const int preset = text_find(word, PRESET_WORDS, PRESET_COUNT);
    if (preset >= 0) {
        rules_set_preset(rules, (Preset)preset);
        return first ||
               error_set(error, "the preset \"%s\" must come before the rules that change it",
                         word);
    }
    for (Switch which = 0; which < SWITCH_COUNT; which++) {
        for (int value = SWITCHES[which].is_toggle; value < SWITCHES[which].value_count; value++) {
            if (text_is(word, rule_word(which, value).text)) {
                rules_set(rules, which, value);
                return true;
            }
        }
    }
    return error_set(error, "\"%s\" is not a preset or a rule", word);
}

static bool read_rules(const char *list, Rules *rules, Error *error) {
    const char *const start = list;
    do {
        char word[32];
        const size_t length = strcspn(list, ",");
        text_format(word, sizeof word, "%.*s", (int)length, list);
        if (!read_rule(word, list == start, rules, error)) {
            return false;
        }
        list += length;
    } while (*list++);
    return true;
}

static const struct option MATCH_OPTIONS[] = {
    {"games", required_argument, NULL, 'g'},
    {"players", required_argument, NULL, 'p'},
    {"rules", required_argument, NULL, 'r'},
    {"opening", required_argument, NULL, 'o'},
    {"jobs", required_argument, NULL, 'j'},
    {"sprt", required_argument, NULL, 't'},
    {"seed", required_argument, NULL, 's'},
    {"marbles", required_argument, NULL, 'm'},
    {"teams", required_argument, NULL, 'e'},
    {"head-start", required_argument, NULL, 'h'},
    {0},
};

static bool read_match_option(int letter, const char *value, void *target, Error *error) {
    Tournament *tournament = target;
    switch (letter) {
    case 'g':
        return read_int(value, 1, 1000000, &tournament->games, error);
    case 'p':
        return read_int(value, 2, MAX_PLAYERS, &tournament->players, error);
    case 'm':
        return read_marbles(value, &tournament->rules, error);
    case 'e':
        return read_teams(value, &tournament->rules, error);
    case 'h':
        return read_head_start(value, tournament, error);
    case 'r':
        return read_rules(value, &tournament->rules, error);
    case 'o':
        return read_int(value, 0, 20, &tournament->opening_turns, error);
    case 'j':
        return read_int(value, 1, 64, &tournament->jobs, error);
    case 't':
        return read_int(value, 1, 1000, &tournament->sprt_elo, error);
    case 's':
        return read_seed(value, &tournament->seed, error);
    default:
        return error_set(error, "match has no such option");
    }
}

static const struct option LADDER_OPTIONS[] = {
    {"games", required_argument, NULL, 'g'},
    {"players", required_argument, NULL, 'p'},
    {"rules", required_argument, NULL, 'r'},
    {"opening", required_argument, NULL, 'o'},
    {"jobs", required_argument, NULL, 'j'},
    {"seed", required_argument, NULL, 's'},
    {"from", required_argument, NULL, 'F'},
    {"to", required_argument, NULL, 'T'},
    {"gap", required_argument, NULL, 'G'},
    {"marbles", required_argument, NULL, 'm'},
    {"teams", required_argument, NULL, 'e'},
    {"head-start", required_argument, NULL, 'h'},
    {0},
};

static bool read_ladder_option(int letter, const char *value, void *target, Error *error) {
    LadderPlan *plan = target;
    switch (letter) {
    case 'F':
        return read_int(value, MIN_STRENGTH + 1, MAX_STRENGTH, &plan->from, error);
    case 'T':
        return read_int(value, MIN_STRENGTH + 1, MAX_STRENGTH, &plan->to, error);
    case 'G':
        return read_int(value, 1, MAX_STRENGTH - MIN_STRENGTH, &plan->gap, error);
    case 0:
        return error_set(error, "ladder has no such option");
    default:
        return read_match_option(letter, value, &plan->match, error);
    }
}

static const struct option PAIRING_OPTIONS[] = {
    {"people", required_argument, NULL, 'p'},
    {"games", required_argument, NULL, 'g'},
    {"rules", required_argument, NULL, 'r'},
    {"hints", required_argument, NULL, 'h'},
    {"gives-up", required_argument, NULL, 'u'},
    {"improves", required_argument, NULL, 'i'},
    {"seed", required_argument, NULL, 's'},
    {"marbles", required_argument, NULL, 'm'},
    {0},
};

static bool read_pairing_option(int letter, const char *value, void *target, Error *error) {
    Pairing *pairing = target;
    switch (letter) {
    case 'p':
        return read_int(value, 1, 100000, &pairing->people, error);
    case 'g':
        return read_int(value, EARLY_GAMES, 100000, &pairing->games, error);
    case 'r':
        return read_rules(value, &pairing->rules, error);
    case 'm':
        return read_marbles(value, &pairing->rules, error);
    case 'h':
        return read_int(value, 0, 100, &pairing->hints, error);
    case 'u':
        return read_int(value, 1, 100, &pairing->gives_up, error);
    case 'i':
        return pairing->player.kind == PLAYER_MODEL
                   ? read_int(value, 1, 100000, &pairing->improves, error)
                   : error_set(error, "only a model can improve");
    case 's':
        return read_seed(value, &pairing->seed, error);
    default:
        return error_set(error, "fair has no such option");
    }
}

static const struct option TRAINING_OPTIONS[] = {
    {"seed", required_argument, NULL, 's'},   {"effort", required_argument, NULL, 'e'},
    {"rounds", required_argument, NULL, 'r'}, {"threads", required_argument, NULL, 't'},
    {"only", required_argument, NULL, 'o'},   {0},
};

static bool read_training_option(int letter, const char *value, void *target, Error *error) {
    TrainingPlan *plan = target;
    switch (letter) {
    case 's':
        return read_seed(value, &plan->seed, error);
    case 'e':
        return read_int(value, 1, 10000, &plan->effort, error);
    case 'r':
        return read_int(value, 1, 1000000, &plan->rounds_per_run, error);
    case 't':
        return read_int(value, 1, MAX_SEARCH_THREADS, &plan->threads, error);
    case 'o':
        plan->only = NETWORK_COUNT - 1;
        while (plan->only >= 0 && !text_is(value, NETWORK_ROLES[plan->only].name)) {
            plan->only--;
        }
        return plan->only >= 0 || error_set(error, "there is no network called \"%s\"", value);
    default:
        return error_set(error, "train has no such option");
    }
}

// `letter` is 0 for anything that is not one of the command's options.
typedef bool OptionReader(int letter, const char *value, void *target, Error *error);

static bool read_options(CommandLine line, OptionReader *read, void *target, Error *error) {
    for (Argument next; (next = command_line_next(&line)).kind != ARGUMENT_END;) {
        if (!read(next.option ? next.option->val : 0, next.value ? next.value : "", target,
                  error)) {
            return error_prefix(error, "%s: ", next.word);
        }
    }
    return true;
}

static const Tournament USUAL_MATCH = {
    .players = 2, .games = 200, .opening_turns = 2, .jobs = 1, .seed = 1};

static bool check_table(const Tournament *tournament, Error *error) {
    Refusal refusal;
    return rules_seat(tournament->rules, tournament->players, &refusal) ||
           refusal_error(&refusal, error);
}

bool arguments_for_match(int count, char *const words[], Tournament *tournament, Error *error) {
    *tournament = USUAL_MATCH;
    for (int side = 0; side < 2; side++) {
        if (side == count) {
            return error_set(error, "a match needs two players");
        }
        if (!player_spec_parse(words[side], &tournament->specs[side], error)) {
            return false;
        }
    }
    return read_options(command_line_open(count - 1, words + 1, MATCH_OPTIONS), read_match_option,
                        tournament, error) &&
           check_table(tournament, error);
}

static bool read_ladder_plan(int count, char *const words[], int gap, LadderPlan *plan,
                             Error *error) {
    *plan = (LadderPlan){.match = USUAL_MATCH, .to = MAX_STRENGTH - 1, .gap = gap};
    if (!read_options(command_line_open(count, words, LADDER_OPTIONS), read_ladder_option, plan,
                      error) ||
        !check_table(&plan->match, error)) {
        return false;
    }
    plan->from = max_int(plan->from, MIN_STRENGTH + plan->gap);
    return plan->from <= plan->to ||
           error_set(error, "--to: %d is below the first strength to measure, %d", plan->to,
                     plan->from);
}

bool arguments_for_ladder(int count, char *const words[], LadderPlan *plan, Error *error) {
    return read_ladder_plan(count, words, 1, plan, error);
}

bool arguments_for_evenness(int count, char *const words[], LadderPlan *plan, Error *error) {
    return read_ladder_plan(count, words, 3, plan, error) &&
           ((plan->match.players == 2 && plan->match.head_starts[0] == 0) ||
            error_set(error, "even is for two players, and chooses their head start itself"));
}

bool arguments_for_pairing(int count, char *const words[], Pairing *pairing, Error *error) {
    *pairing = (Pairing){.people = 20, .games = 30, .seed = 1};
    if (count == 0) {
        return error_set(error, "fair needs a player");
    }
    return player_spec_parse(words[0], &pairing->player, error) &&
           read_options(command_line_open(count, words, PAIRING_OPTIONS), read_pairing_option,
                        pairing, error);
}

bool arguments_for_training(int count, char *const words[], TrainingPlan *plan, Error *error) {
    if (count == 0 || words[0][0] == '-' || words[0][0] == '\0') {
        return error_set(error, "training needs a folder");
    }
    *plan = (TrainingPlan){
        .folder = words[0], .only = -1, .seed = 1, .effort = 100, .threads = system_core_count()};
    return read_options(command_line_open(count, words, TRAINING_OPTIONS), read_training_option,
                        plan, error);
}
