// Two real windows at one table, brought together by the code on the screen.
#include "desktop/sitting.h"

#include "base/sentence.h"

#include <signal.h>
#include <string.h>

static void *sittings[2];

static int set_up(void **state __attribute__((unused))) {
    return sitting_set_up(&sittings[0]) | sitting_set_up(&sittings[1]);
}

static int tear_down(void **state __attribute__((unused))) {
    return sitting_tear_down(&sittings[0]) | sitting_tear_down(&sittings[1]);
}

static bool screen_has_code_for(const Sitting *sitting, const char *link) {
    const FilePath picture = scratch_path(&sitting->folder, "screen.png");
    RUN_TOOL("import", "-window", "root", picture.text);
    Outcome outcome = program_run(
        &(Launch){STRINGS("zbarimg", "--quiet", "--raw", "--nodbus", picture.text), .input = ""});
    const bool found = text_is(outcome.output, link);
    outcome_free(&outcome);
    return found;
}

static void play(const Sitting *mover, const Sitting *other, const char *move, int count) {
    desktop_await_title(&mover->game, "Your move");
    XDOTOOL("type", move);
    Record record = sitting_await_game(other, moves_in_force_are, count);
    record_free(&record);
}

TEST(a_guest_joins_by_the_code_and_both_outlast_a_killed_host) {
    Sitting *host = sittings[0];
    Sitting *guest = sittings[1];
    sitting_start_unsized(host, STRINGS("--size=640x480", "--players", "human,human", "--host",
                                        "--listen", "127.0.0.1", "--port", "0"));
    char line[256];
    program_await(&host->game, "invitation http://127.0.0.1:", line, sizeof line);
    const char *link = strchr(line, ' ') + 1;
    desktop_await_title(&host->game, "Waiting for guests");
    AWAIT(screen_has_code_for(host, link));

    const char *program = GAME_PROGRAM;
    const char *port = strrchr(link, ':') + 1;
    assert_refusal(&(Launch){STRINGS(program, "--data-dir", guest->folder.text, "--players",
                                     "human,human", "--host", "--listen", "127.0.0.1", "--port",
                                     say("%.*s", (int)strcspn(port, "/"), port).text)},
                   1, "is in use");
    sitting_start_unsized(guest, STRINGS("--size=640x480", "--profile", "Mia", "--join", link));
    play(host, guest, "8-17\r", 1);
    desktop_await_title(&host->game, "Mia's move");
    sitting_stop(host, SIGKILL);
    desktop_await_title(&guest->game, "Connecting");
    sitting_start_unsized(host, STRINGS("--size=640x480"));
    play(guest, host, "115-104\r", 2);
    assert_int_equal(sitting_stop(guest, SIGTERM), 0);
    assert_int_equal(sitting_stop(host, SIGTERM), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test_setup_teardown(
        a_guest_joins_by_the_code_and_both_outlast_a_killed_host, set_up, tear_down)};
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}
