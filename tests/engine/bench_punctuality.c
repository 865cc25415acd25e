// Measures how late `bestmove` comes after `go movetime` and `stop`, as a client sees it.
#include "base/text.h"
#include "platform/system.h"
#include "support/desktop.h"
#include "support/program.h"

#include <stdlib.h>

enum { SEARCHES = 100 };

typedef enum { BY_MOVETIME, BY_STOP } Cutoff;

static int ascending(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

// From the deadline to `bestmove`, in microseconds.
static int lateness(const Program *engine, Cutoff how, int milliseconds) {
    char line[1 << 14];
    int64_t due = 0;
    if (how == BY_STOP) {
        program_send(engine, "go infinite");
        test_sleep_microseconds(milliseconds * 1000);
        due = system_microseconds();
        program_send(engine, "stop");
    } else {
        text_format(line, sizeof line, "go movetime %d", milliseconds);
        due = system_microseconds() + (int64_t)milliseconds * 1000;
        program_send(engine, line);
    }
    program_await(engine, "bestmove", line, sizeof line);
    return (int)(system_microseconds() - due);
}

static void measure(const Program *engine, int players, Cutoff how, int milliseconds) {
    char line[64];
    text_format(line, sizeof line, "setoption name Players value %d\nisready", players);
    program_send(engine, line);
    program_await(engine, "readyok", line, sizeof line);

    int late[SEARCHES];
    for (int i = 0; i < SEARCHES; i++) {
        late[i] = lateness(engine, how, milliseconds);
    }
    qsort(late, SEARCHES, sizeof *late, ascending);
    const int median = late[SEARCHES / 2];
    printf("%d players, %s %d ms: late by %.2f ms in the median, %.2f ms at worst\n", players,
           how == BY_STOP ? "stop after" : "movetime of", milliseconds, median / 1000.0,
           late[SEARCHES - 1] / 1000.0);
}

int main(void) {
    Program engine = program_start(&(Launch){.arguments = STRINGS(ENGINE_PROGRAM)});
    for (Cutoff how = BY_MOVETIME; how <= BY_STOP; how++) {
        measure(&engine, 2, how, 10);
        measure(&engine, 2, how, 100);
        measure(&engine, 6, how, 20);
        measure(&engine, 1, how, 20);
    }
    Outcome outcome = program_finish(&engine);
    outcome_free(&outcome);
    return outcome.status;
}
