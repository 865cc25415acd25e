#include "desktop/desktop.h"

#include "base/memory.h"
#include "base/text.h"
#include "ui/board/placement.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { POLL_MS = 10, POLLS = 6000, MAX_ARGUMENTS = 16 };

static void pause_briefly(void) {
    nanosleep(&(struct timespec){.tv_nsec = POLL_MS * 1000000L}, NULL);
}

int desktop_set_up(void **state) {
    Desktop *desktop = *state = memory_zeroed(1, sizeof(Desktop));
    desktop->folder = scratch_create();
    // Xvfb finds a free display, and prints its number once it is ready.
    desktop->server =
        program_start(&(Launch){STRINGS("/usr/bin/env", "Xvfb", "-displayfd", "1", "-screen", "0",
                                        "1280x800x24", "-nolisten", "tcp", "-noreset")});
    char number[16];
    program_await(&desktop->server, "", number, sizeof number);
    text_trim(number);
    text_format(desktop->display, sizeof desktop->display, "DISPLAY=:%s", number);
    return 0;
}

static int end_program(Program *program, int signal) {
    kill(program->id, signal);
    Outcome outcome = program_finish(program);
    const int status = outcome.status;
    outcome_free(&outcome);
    *program = (Program){0};
    return status;
}

int desktop_stop(Desktop *desktop, int signal) {
    return end_program(&desktop->game, signal);
}

int desktop_tear_down(void **state) {
    Desktop *desktop = *state;
    if (desktop->game.id > 0) {
        desktop_stop(desktop, SIGKILL);
    }
    end_program(&desktop->server, SIGTERM);
    scratch_remove(&desktop->folder);
    free(desktop);
    return 0;
}

static void append_words(const char *words[MAX_ARGUMENTS], const char *const *more) {
    int count = 0;
    while (words[count]) {
        count++;
    }
    while (*more && count < MAX_ARGUMENTS - 1) {
        words[count++] = *more++;
    }
}

// Returns whether it succeeded, and its output if `answer` is not NULL.
static bool xdotool(const Desktop *desktop, const char *const *words, char *answer, size_t size) {
    const char *arguments[MAX_ARGUMENTS] = {"/usr/bin/env", "xdotool"};
    append_words(arguments, words);
    Outcome outcome = program_run(&(Launch){arguments, STRINGS(desktop->display), ""});
    const bool succeeded = outcome.status == 0;
    if (answer) {
        text_copy(answer, size, outcome.output);
        text_trim(answer);
    }
    outcome_free(&outcome);
    return succeeded;
}

void desktop_start(Desktop *desktop, const char *const *arguments) {
    const char *words[MAX_ARGUMENTS] = {GAME_PROGRAM};
    append_words(words, STRINGS("--data-dir", desktop->folder.text, "--size", "1280x800"));
    append_words(words, arguments);
    desktop->game = program_start(&(Launch){
        words, STRINGS(desktop->display, "SDL_AUDIODRIVER=dummy", "SDL_VIDEODRIVER=x11")});
    // The title gets its first part with the first frame.
    for (int poll = 0; !xdotool(desktop, STRINGS("search", "--name", ". Chinese Checkers"),
                                desktop->window, sizeof desktop->window);
         poll++) {
        assert_true(poll < POLLS);
        pause_briefly();
    }
    assert_true(xdotool(desktop, STRINGS("windowfocus", "--sync", desktop->window), NULL, 0));
}

void desktop_click(const Desktop *desktop, Vec at) {
    char x[16];
    char y[16];
    text_format(x, sizeof x, "%d", (int)at.x);
    text_format(y, sizeof y, "%d", (int)at.y);
    assert_true(xdotool(
        desktop,
        STRINGS("mousemove", "--window", desktop->window, x, y, "click", "--delay", "1", "1"), NULL,
        0));
}

static TableLayout layout(void) {
    const Rect window = {0, 0, DESKTOP_WIDTH, DESKTOP_HEIGHT};
    Ui ui = {.canvas = {.scale = 1, .clip = window}, .bounds = window};
    return table_begin(&ui, 0, 2);
}

void desktop_click_move(const Desktop *desktop, Move move, int bottom_point) {
    const Placement placement = placement_fit(layout().board, bottom_point);
    desktop_click(desktop, placement_of(&placement, move.from));
    desktop_click(desktop, placement_of(&placement, move.to));
}

void desktop_click_button(const Desktop *desktop, int row, int index, int count) {
    const TableLayout table = layout();
    desktop_click(desktop, rect_centre(table_button(&table, row, index, count)));
}

void desktop_key(const Desktop *desktop, const char *key) {
    assert_true(xdotool(desktop, STRINGS("key", key), NULL, 0));
}

void desktop_type_move(const Desktop *desktop, Move move) {
    char text[16];
    text_format(text, sizeof text, "%d-%d", move.from, move.to);
    assert_true(xdotool(desktop, STRINGS("type", "--delay", "1", text), NULL, 0));
    desktop_key(desktop, "Return");
}

void desktop_await_title(const Desktop *desktop, const char *part) {
    char title[256] = "";
    for (int poll = 0; poll < POLLS && !strstr(title, part); poll++) {
        pause_briefly();
        xdotool(desktop, STRINGS("getwindowname", desktop->window), title, sizeof title);
    }
    assert_contains(title, part);
}

Record desktop_await_game(const Desktop *desktop, bool (*is_ready)(const Record *, int),
                          int value) {
    const FilePath path = scratch_path(&desktop->folder, "game.json");
    Record record = {0};
    for (int poll = 0; poll < POLLS; poll++) {
        if (record_read_file(path.text, &record, NULL)) {
            if (is_ready(&record, value)) {
                return record;
            }
            record_free(&record);
        }
        pause_briefly();
    }
    fail_msg("the saved game never became ready (%d)", value);
    return record;
}

bool person_to_move_after(const Record *record, int count) {
    const Position *now = &record->game.now;
    return record->game.count >= count &&
           (position_is_over(now) ? record->archived
                                  : record->seats[now->mover].control == CONTROL_HUMAN);
}

bool moves_in_force_are(const Record *record, int count) {
    return record->game.count == count;
}

Stats desktop_stats(const Desktop *desktop) {
    char *text = test_read_file(scratch_path(&desktop->folder, "stats.json").text);
    Stats stats = {0};
    assert_true(stats_parse(text, strlen(text), &stats, NULL));
    free(text);
    return stats;
}
