// Games played in the real window, killed and resumed.
#include "desktop/sitting.h"

#include "ai/ai.h"

#include <signal.h>

static void make_it_quick(const Sitting *sitting) {
    scratch_write(
        &sitting->folder, "settings.json",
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
static Record play_until(const Sitting *sitting, int until) {
    Record record = sitting_await_game(sitting, person_to_move_after, 0);
    while (record.game.count < until && !position_is_over(&record.game.now)) {
        sitting_click_move(strong_move(&record.game.now));
        const int count = record.game.count + 1;
        record_free(&record);
        record = sitting_await_game(sitting, person_to_move_after, count);
    }
    return record;
}

static void kill_and_resume(Sitting *sitting, const Record *before) {
    assert_int_equal(sitting_stop(sitting, SIGKILL), -SIGKILL);
    sitting_start(sitting, STRINGS(NULL));
    desktop_await_title(&sitting->game, "Your move");
    Record after = sitting_await_game(sitting, moves_in_force_are, before->game.count);
    assert_same_position(&after.game.now, &before->game.now);
    assert_int_equal(after.game.total, before->game.total);
    assert_string_equal(after.id, before->id);
    record_free(&after);
}

static bool hint_was_used(const Record *record, int unused) {
    (void)unused;
    return record->used_hint;
}

static void await_and_drop(const Sitting *sitting, bool (*is_ready)(const Record *, int),
                           int value) {
    Record record = sitting_await_game(sitting, is_ready, value);
    record_free(&record);
}

static void a_whole_game_by_mouse_with_undo_hint_and_a_kill_is_won_and_counted(void **state) {
    Sitting *sitting = *state;
    make_it_quick(sitting);
    sitting_start(sitting, STRINGS("--players", "human,easy", "--seed", "1"));
    Record record = play_until(sitting, 10);
    record_free(&record);
    sitting_click_button(0, 0, 3); // Undo
    await_and_drop(sitting, moves_in_force_are, 8);
    sitting_click_button(0, 2, 3); // Hint
    record = sitting_await_game(sitting, hint_was_used, 0);
    assert_int_equal(record.game.total, 10);

    kill_and_resume(sitting, &record);
    record_free(&record);
    sitting_click_button(0, 1, 3); // Redo
    await_and_drop(sitting, moves_in_force_are, 10);
    record = play_until(sitting, MAX_GAME_MOVES);
    record_free(&record);
    desktop_await_title(&sitting->game, "You win!");

    sitting_click_button(1, 1, 2);
    desktop_await_title(&sitting->game, "Statistics");
    Stats stats = sitting_stats(sitting);
    const DuelTotals totals = stats_duels(&stats, ARMY_TEN, LEVEL_EASY, STATS_ALL_RULES);
    assert_int_equal(totals.games, 1);
    assert_int_equal(totals.won_aided, 1);
    stats_free(&stats);
    assert_int_equal(sitting_stop(sitting, SIGTERM), 0);
}

static void play_kill_resume_and_play_on(Sitting *sitting, int moves) {
    Record record = play_until(sitting, moves);
    kill_and_resume(sitting, &record);
    const int resumed_at = record.game.count;
    record_free(&record);
    record = play_until(sitting, test_size(resumed_at + moves, MAX_GAME_MOVES));
    assert_true(record.game.count > resumed_at);
    record_free(&record);
}

static void a_traditional_game_of_six_is_killed_and_resumed(void **state) {
    Sitting *sitting = *state;
    make_it_quick(sitting);
    sitting_start(sitting, STRINGS("--players", "human,easy,medium,hard,easy,medium", "--rules",
                                   "traditional", "--seed", "2"));
    play_kill_resume_and_play_on(sitting, 12);
}

static void a_dice_game_is_killed_between_two_dice_and_resumed(void **state) {
    Sitting *sitting = *state;
    make_it_quick(sitting);
    scratch_write(&sitting->folder, "game.json",
                  "{\"format\": \"chinese-checkers-game\", \"version\": 1, \"seed\": \"3\","
                  " \"rules\": {\"dice\": true}, \"moves\": [],"
                  " \"players\": [{\"control\": \"human\"}, {\"control\": \"medium\"}]}");
    sitting_start(sitting, STRINGS(NULL));
    play_kill_resume_and_play_on(sitting, 5);
}

static bool has_at_least(const Record *record, int count) {
    return record->game.count >= count;
}

static void six_computers_start_on_an_empty_folder_and_think_again_after_a_kill(void **state) {
    Sitting *sitting = *state;
    sitting_start(sitting, STRINGS("--players", "easy,medium,hard,expert,easy,easy"));
    await_and_drop(sitting, has_at_least, 3);
    sitting_stop(sitting, SIGKILL);
    Record record = sitting_await_game(sitting, has_at_least, 0);
    sitting_start(sitting, STRINGS(NULL));
    await_and_drop(sitting, has_at_least, record.game.count + 3);
    record_free(&record);
    XDOTOOL("key", "ctrl+q");
    assert_int_equal(sitting_stop(sitting, 0), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SITTING(a_whole_game_by_mouse_with_undo_hint_and_a_kill_is_won_and_counted),
        SITTING(a_traditional_game_of_six_is_killed_and_resumed),
        SITTING(a_dice_game_is_killed_between_two_dice_and_resumed),
        SITTING(six_computers_start_on_an_empty_folder_and_think_again_after_a_kill),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}
