#include "lab/ccp_client.h"

#include "base/text.h"
#include "game/notation.h"
#include "platform/system.h"
#include "words/refusals.h"

#include <string.h>

enum {
    LINE_BYTES = 512,
    // How late a timed answer may be, on a busy machine, and how long any other may take.
    GRACE_MILLISECONDS = 1000,
    TIMEOUT_MILLISECONDS = 60000,
};

PRINTF_LIKE(3, 4) static bool send_line(Process *engine, Error *error, const char *format, ...) {
    char line[LINE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(line, sizeof line, format, arguments);
    va_end(arguments);
    return process_write_line(engine, line, error);
}

static bool starts_with(const char *line, const char *word) {
    return strncmp(line, word, strlen(word)) == 0;
}

// Reads up to the line that starts with `word`. A complaint on the way is a failure, if `strict`.
static bool await(Process *engine, const char *word, int milliseconds, bool strict,
                  char line[LINE_BYTES], Error *error) {
    const int64_t deadline = system_microseconds() + milliseconds * INT64_C(1000);
    while (process_read_line(engine, deadline, line, LINE_BYTES, error)) {
        if (starts_with(line, word)) {
            return true;
        }
        if (strict && starts_with(line, "error")) {
            return error_set(error, "it said \"%s\"", line);
        }
    }
    return false;
}

static bool await_ready(Process *engine, bool strict, Error *error) {
    char line[LINE_BYTES];
    return send_line(engine, error, "isready") &&
           await(engine, "readyok", TIMEOUT_MILLISECONDS, strict, line, error);
}

static bool send_table(Process *engine, Rules rules, int players, Error *error) {
    char turns[LINE_BYTES] = "";
    for (Player player = 0; player < players; player++) {
        text_append(turns, sizeof turns, "%s%d", player > 0 ? "," : "", rules.head_starts[player]);
    }
    return (players == 2 || send_line(engine, error, "setoption name Players value %d", players)) &&
           (rules.army == ARMY_TEN || send_line(engine, error, "setoption name Marbles value %d",
                                                army_layout(rules.army)->army)) &&
           (rules.teams == 0 ||
            send_line(engine, error, "setoption name Teams value %d", rules.teams)) &&
           (!rules_have_head_start(rules) ||
            send_line(engine, error, "setoption name HeadStart value %s", turns));
}

static bool send_switches(Process *engine, Rules rules, Error *error) {
    for (Switch which = 0; which < SWITCH_COUNT; which++) {
        const SwitchInfo *info = &SWITCHES[which];
        const int value = rules_get(rules, which);
        if (info->option && value != 0 &&
            !send_line(engine, error, "setoption name %s value %s", info->option,
                       info->words[value])) {
            return false;
        }
    }
    return true;
}

bool ccp_handshake(Process *engine, Rules rules, int players, int threads, Error *error) {
    char line[LINE_BYTES];
    return send_line(engine, error, "ccp") &&
           await(engine, "ccpok", TIMEOUT_MILLISECONDS, true, line, error) &&
           send_table(engine, rules, players, error) && send_switches(engine, rules, error) &&
           (threads <= 1 || send_line(engine, error, "setoption name Threads value %d", threads)) &&
           await_ready(engine, true, error);
}

bool ccp_new_game(Process *engine, Error *error) {
    // This is our own extension, of which another engine may well complain.
    return send_line(engine, error, "newgame") && await_ready(engine, false, error);
}

static bool send_go(Process *engine, const SearchLimits *limits, Error *error) {
    char line[LINE_BYTES] = "go";
    if (limits->milliseconds) {
        text_append(line, sizeof line, " movetime %d", limits->milliseconds);
    }
    if (limits->nodes) {
        text_append(line, sizeof line, " nodes %llu", (unsigned long long)limits->nodes);
    }
    if (limits->depth) {
        text_append(line, sizeof line, " depth %d", limits->depth);
    }
    return process_write_line(engine, line, error);
}

bool ccp_move(Process *engine, const Position *position, const SearchLimits *limits, Path *path,
              Error *error) {
    static const char ANSWER[] = "bestmove ";
    const int timeout =
        limits->milliseconds ? limits->milliseconds + GRACE_MILLISECONDS : TIMEOUT_MILLISECONDS;
    char line[LINE_BYTES];
    if ((position->rules.dice &&
         !send_line(engine, error, "setoption name Die value %d", position_die(position))) ||
        !send_line(engine, error, "position cells %s player %d ply %u",
                   notation_write_cells(position).text, position->mover, position->turn) ||
        !send_go(engine, limits, error) || !await(engine, ANSWER, timeout, true, line, error)) {
        return false;
    }
    char *move = line + sizeof ANSWER - 1;
    move[strcspn(move, " ")] = '\0';
    Refusal refusal;
    return notation_read_path(move, path, &refusal) ||
           error_set(error, "it answered \"%s\": %s", line, refusal_text(&refusal, true).text);
}
