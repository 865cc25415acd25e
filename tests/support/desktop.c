#include "support/desktop.h"

#include "base/memory.h"
#include "base/text.h"
#include "platform/system.h"
#include "support/testing.h"

#include <regex.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>

// Only a failing test waits this long.
enum { PATIENCE_MICROSECONDS = 60000000, POLL_MICROSECONDS = 20000 };

void test_sleep_microseconds(int microseconds) {
    nanosleep(&(struct timespec){microseconds / 1000000, microseconds % 1000000 * 1000L}, NULL);
}

int desktop_start(void **state) {
    Program *server = memory_zeroed(1, sizeof *server);
    *server = program_start(
        &(Launch){.arguments = STRINGS("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24",
                                       "-nolisten", "tcp", "-noreset")});
    char display[16] = ":";
    program_await(server, "", display + 1, sizeof display - 1);
    setenv("DISPLAY", display, 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    *state = server;
    return 0;
}

int desktop_stop(void **state) {
    Program *server = *state;
    kill(server->id, SIGTERM);
    Outcome outcome = program_finish(server);
    outcome_free(&outcome);
    free(server);
    return 0;
}

void desktop_xdotool(const char *const arguments[]) {
    Outcome outcome = program_run(&(Launch){.arguments = arguments, .input = ""});
    assert_int_equal(outcome.status, 0);
    outcome_free(&outcome);
}

// Not `search --name`, which reads an older property than the one that window managers show.
static bool focus_and_find_in_title(const Program *game, const char *title) {
    char id[16];
    text_format(id, sizeof id, "%d", (int)game->id);
    Outcome outcome = program_run(&(Launch){
        .arguments = STRINGS("xdotool", "search", "--all", "--onlyvisible", "--pid", id, "--class",
                             "chinese-checkers", "windowfocus", "%1", "getwindowname", "%1"),
        .input = ""});
    regex_t pattern;
    assert_int_equal(regcomp(&pattern, title, REG_EXTENDED | REG_ICASE | REG_NOSUB), 0);
    const bool found = outcome.status == 0 && regexec(&pattern, outcome.output, 0, NULL, 0) == 0;
    regfree(&pattern);
    outcome_free(&outcome);
    return found;
}

void desktop_await_title(const Program *game, const char *title) {
    const int64_t deadline = system_microseconds() + PATIENCE_MICROSECONDS;
    while (!focus_and_find_in_title(game, title)) {
        if (system_microseconds() > deadline) {
            kill(game->id, SIGKILL);
            fail_msg("the window's title did not become \"%s\"", title);
        }
        test_sleep_microseconds(POLL_MICROSECONDS);
    }
}

void desktop_end_game(Program *game) {
    kill(game->id, SIGTERM);
    Outcome outcome = program_finish(game);
    if (outcome.status != 0) {
        fail_msg("the game ended with %d: %s", outcome.status, outcome.errors);
    }
    outcome_free(&outcome);
}
