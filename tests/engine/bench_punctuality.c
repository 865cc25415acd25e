// Measures how late `bestmove` comes after `go movetime`, as a client sees it through a pipe.
#include "base/text.h"
#include "platform/system.h"
#include "support/program.h"

#include <stdlib.h>

enum { SEARCHES = 100 };

static int ascending(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static void measure(const Program *engine, int players, int milliseconds) {
    char line[1 << 14];
    text_format(line, sizeof line, "setoption name Players value %d\nisready", players);
    program_send(engine, line);
    program_await(engine, "readyok", line, sizeof line);

    char go[32];
    text_format(go, sizeof go, "go movetime %d", milliseconds);
    int late[SEARCHES];
    for (int i = 0; i < SEARCHES; i++) {
        const int64_t start = system_microseconds();
        program_send(engine, go);
        program_await(engine, "bestmove", line, sizeof line);
        late[i] = (int)(system_microseconds() - start) - milliseconds * 1000;
    }
    qsort(late, SEARCHES, sizeof *late, ascending);
    const int median = late[SEARCHES / 2];
    printf("%d players, %s: late by %.2f ms in the median, %.2f ms at worst\n", players, go,
           median / 1000.0, late[SEARCHES - 1] / 1000.0);
}

int main(void) {
    Program engine = program_start(&(Launch){.arguments = STRINGS(ENGINE_PROGRAM)});
    measure(&engine, 2, 10);
    measure(&engine, 2, 100);
    measure(&engine, 6, 20);
    Outcome outcome = program_finish(&engine);
    outcome_free(&outcome);
    return outcome.status;
}
