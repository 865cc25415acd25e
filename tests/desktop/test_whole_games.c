// Games played in the real window, killed and resumed.
#include "desktop/desktop.h"

#include "ai/ai.h"

#include <signal.h>

static void make_it_quick(const Desktop *desktop) {
    scratch_write(
        &desktop->folder, "settings.json",
        "{\"format\": \"chinese-checkers-settings\", \"version\": 1, \"speed\": \"off\"}");
}

static Move strong_move(const Position *position) {
    Searcher *searcher = searcher_create(1);
    RankedMove best;
    assert_int_equal(ai_rank_moves(searcher, position, &(SearchLimits){.nodes = 30000}, &best, 1),
                     1);
    searcher_destroy(searcher);
    return best.move;
}

// Plays the first player's moves by mouse, until `until` moves are in force or the game is over.
static Record play_until(const Desktop *desktop, int until) {
    Record record = desktop_await_game(desktop, person_to_move_after, 0);
    while (record.game.count < until && !position_is_over(&record.game.now)) {
        desktop_click_move(desktop, strong_move(&record.game.now), 0);
        const int count = record.game.count + 1;
        record_free(&record);
        record = desktop_await_game(desktop, person_to_move_after, count);
    }
    return record;
}

static void kill_and_resume(Desktop *desktop, const Record *before) {
    assert_int_equal(desktop_stop(desktop, SIGKILL), -SIGKILL);
    desktop_start(desktop, STRINGS(NULL));
    desktop_await_title(desktop, "Your move");
    Record after = desktop_await_game(desktop, moves_in_force_are, before->game.count);
    assert_same_position(&after.game.now, &before->game.now);
    assert_int_equal(after.game.total, before->game.total);
    assert_string_equal(after.id, before->id);
    record_free(&after);
}

static bool hint_was_used(const Record *record, int unused) {
    (void)unused;
    return record->used_hint;
}

static void await_and_drop(const Desktop *desktop, bool (*is_ready)(const Record *, int),
                           int value) {
    Record record = desktop_await_game(desktop, is_ready, value);
    record_free(&record);
}

static void a_whole_game_by_mouse_with_undo_hint_and_a_kill_is_won_and_counted(void **state) {
    Desktop *desktop = *state;
    make_it_quick(desktop);
    desktop_start(desktop, STRINGS("--players", "human,easy", "--seed", "1"));
    Record record = play_until(desktop, 10);
    record_free(&record);
    desktop_click_button(desktop, 0, 0, 3); // Undo
    await_and_drop(desktop, moves_in_force_are, 8);
    desktop_click_button(desktop, 0, 2, 3); // Hint
    record = desktop_await_game(desktop, hint_was_used, 0);
    assert_int_equal(record.game.total, 10);

    kill_and_resume(desktop, &record);
    record_free(&record);
    desktop_click_button(desktop, 0, 1, 3); // Redo
    await_and_drop(desktop, moves_in_force_are, 10);
    record = play_until(desktop, MAX_GAME_MOVES);
    record_free(&record);
    desktop_await_title(desktop, "You win!");

    desktop_click_button(desktop, 1, 1, 2);
    desktop_await_title(desktop, "Statistics");
    Stats stats = desktop_stats(desktop);
    const DuelTotals totals = stats_duels(&stats, LEVEL_EASY, STATS_ALL_RULES);
    assert_int_equal(totals.games, 1);
    assert_int_equal(totals.won_aided, 1);
    stats_free(&stats);
    assert_int_equal(desktop_stop(desktop, SIGTERM), 0);
}

static void play_kill_resume_and_play_on(Desktop *desktop, int moves) {
    Record record = play_until(desktop, moves);
    kill_and_resume(desktop, &record);
    const int resumed_at = record.game.count;
    record_free(&record);
    record = play_until(desktop, test_size(resumed_at + moves, MAX_GAME_MOVES));
    assert_true(record.game.count > resumed_at);
    record_free(&record);
}

static void a_traditional_game_of_six_is_killed_and_resumed(void **state) {
    Desktop *desktop = *state;
    make_it_quick(desktop);
    desktop_start(desktop, STRINGS("--players", "human,easy,medium,hard,easy,medium", "--rules",
                                   "traditional", "--seed", "2"));
    play_kill_resume_and_play_on(desktop, 12);
}

static void a_dice_game_is_killed_between_two_dice_and_resumed(void **state) {
    Desktop *desktop = *state;
    make_it_quick(desktop);
    scratch_write(&desktop->folder, "game.json",
                  "{\"format\": \"chinese-checkers-game\", \"version\": 1, \"seed\": \"3\","
                  " \"rules\": {\"dice\": true}, \"moves\": [],"
                  " \"players\": [{\"control\": \"human\"}, {\"control\": \"medium\"}]}");
    desktop_start(desktop, STRINGS(NULL));
    play_kill_resume_and_play_on(desktop, 5);
}

static bool has_at_least(const Record *record, int count) {
    return record->game.count >= count;
}

static void six_computers_start_on_an_empty_folder_and_think_again_after_a_kill(void **state) {
    Desktop *desktop = *state;
    desktop_start(desktop, STRINGS("--players", "easy,medium,hard,expert,easy,easy"));
    await_and_drop(desktop, has_at_least, 3);
    desktop_stop(desktop, SIGKILL);
    Record record = desktop_await_game(desktop, has_at_least, 0);
    desktop_start(desktop, STRINGS(NULL));
    await_and_drop(desktop, has_at_least, record.game.count + 3);
    record_free(&record);
    desktop_key(desktop, "ctrl+q");
    assert_int_equal(desktop_stop(desktop, 0), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_DESKTOP(a_whole_game_by_mouse_with_undo_hint_and_a_kill_is_won_and_counted),
        ON_DESKTOP(a_traditional_game_of_six_is_killed_and_resumed),
        ON_DESKTOP(a_dice_game_is_killed_between_two_dice_and_resumed),
        ON_DESKTOP(six_computers_start_on_an_empty_folder_and_think_again_after_a_kill),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
