// What goes into the statistics, and what does not.
#include "ui/rig.h"

#include <stdio.h>
#include <sys/stat.h>

// White wins with 102-111.
static Rig *rig_about_to_win(const char *players) {
    const Position start = test_position(
        (Rules){0}, "102 112 113 114 115 116 117 118 119 120 | 50 51 52 53 54 55 56 57 58 59", 0);
    return rig_with_game(players, &start, "");
}

static DuelTotals against_easy(const Rig *rig) {
    return stats_duels(&rig->app->ledger.stats, ARMY_TEN, LEVEL_EASY, STATS_ALL_RULES);
}

static int past_games(const Rig *rig) {
    ArchiveList list = archive_list(rig->app->storage);
    const int count = list.count;
    archive_list_free(&list);
    return count;
}

static void start_another(Rig *rig) {
    rig_click(rig, "new-game");
    rig_click(rig, "start");
    if (rig_control(rig, "confirm")) {
        rig_click(rig, "confirm");
    }
}

TEST(a_win_counts_once_whatever_follows) {
    Rig *rig = rig_about_to_win("human,easy");
    rig_type_move(rig, "102-111");
    rig_restart(rig); // before the marble has even landed
    assert_sees(rig, "You win!");
    assert_sees(rig, "Against Easy: 1 won, 0 lost");
    rig_click(rig, "undo");
    rig_restart(rig);
    rig_click(rig, "redo");
    rig_settle(rig);
    assert_int_equal(past_games(rig), 1);
    rig_click(rig, "undo");
    rig_resign(rig);
    start_another(rig);
    assert_int_equal(rig->app->ledger.stats.count, 1);
    assert_int_equal(against_easy(rig).won_unaided, 1);
    rig_click(rig, "statistics");
    assert_sees(rig, "Easy 1\u201316 100% won of 1 game Won unaided 1 Won with help 0");
    rig_destroy(rig);
}

TEST(a_win_is_celebrated_and_then_the_window_rests) {
    Rig *rig = rig_about_to_win("human,easy");
    rig_type_move(rig, "102-111");
    rig_advance(rig, 1000);
    assert_int_equal(rig_times_heard(rig, SOUND_WIN), 1);
    assert_true(rig->window->frame_due != UI_NEVER);
    rig_settle(rig);
    assert_true(rig->window->frame_due == UI_NEVER);
    const Vec rematch = rect_centre(rig_control(rig, "rematch")->bounds);
    rig_click_at(rig, rematch);
    assert_sees(rig, "Computer's move");
    rig_settle(rig);
    assert_true(rect_contains(rig_control(rig, "hint")->bounds, rematch));
    rig_click_again(rig, rematch);
    assert_false(rig->app->game.record.used_hint);
    assert_int_equal(rig_game(rig)->count, 1);
    rig_destroy(rig);
}

TEST(a_win_after_a_hint_or_an_undo_is_shown_apart) {
    for (int use_hint = 0; use_hint < 2; use_hint++) {
        Rig *rig = rig_about_to_win("human,easy");
        if (!use_hint) {
            rig_type_move(rig, "102-101");
        }
        rig_click(rig, use_hint ? "hint" : "undo");
        rig_restart(rig);
        rig_type_move(rig, "102-111");
        assert_int_equal(against_easy(rig).won_aided, 1);
        assert_int_equal(against_easy(rig).best_streak, 0);
        assert_int_equal(against_easy(rig).fewest_moves, 0);
        rig_settle(rig);
        assert_sees(rig, "Won with help. Against Easy: 1 won");
        rig_destroy(rig);
    }
}

TEST(resigning_is_a_loss_and_giving_up_is_abandoning_once_a_move_is_made) {
    Rig *rig = rig_about_to_win("human,easy");
    rig_type_move(rig, "102-111");
    start_another(rig);
    start_another(rig);
    assert_int_equal(against_easy(rig).games, 1);
    assert_int_equal(against_easy(rig).streak, 1);
    rig_type_move(rig, "8-17");
    rig_click(rig, "new-game");
    rig_click(rig, "start");
    assert_sees(rig, "count as abandoned");
    rig_click(rig, "cancel");
    assert_int_equal(against_easy(rig).abandoned, 0);
    rig_click(rig, "back");
    start_another(rig);
    assert_int_equal(against_easy(rig).abandoned, 1);
    assert_int_equal(against_easy(rig).streak, 0);
    rig_resign(rig);
    assert_sees(rig, "You resigned.");
    assert_int_equal(against_easy(rig).lost, 1);
    assert_int_equal(past_games(rig), 3);
    rig_destroy(rig);
}

TEST(hot_seat_and_handed_over_games_leave_the_statistics_alone) {
    Rig *rig = rig_about_to_win("human,human");
    rig_type_move(rig, "102-111");
    assert_int_equal(rig->app->ledger.stats.count, 0);
    assert_int_equal(past_games(rig), 1);
    rig_destroy(rig);

    rig = rig_about_to_win("human,human");
    rig_click(rig, "menu");
    rig_click(rig, "hand-over-a-seat");
    rig_seat_computer(rig, 2, "easy");
    rig_click(rig, "confirm");
    rig_restart(rig);
    rig_type_move(rig, "102-111");
    rig_settle(rig);
    assert_sees(rig, "You win!");
    assert_int_equal(rig->app->ledger.stats.count, 0);
    rig_destroy(rig);
}

TEST(a_rematch_gives_back_the_last_seat_that_was_handed_over) {
    Rig *rig = rig_about_to_win("human,easy");
    rig_click(rig, "menu");
    rig_click(rig, "hand-over-a-seat");
    rig_seat_computer(rig, 1, "hard");
    rig_click(rig, "confirm");
    rig_await_moves(rig, MAX_GAME_MOVES);
    rig_settle(rig);
    rig_restart(rig);
    rig_click(rig, "rematch");
    rig_settle(rig);
    assert_sees(rig, "Your move");
    rig_destroy(rig);

    rig = rig_about_to_win("hard,medium");
    rig_await_moves(rig, MAX_GAME_MOVES);
    rig_settle(rig);
    rig_click(rig, "rematch");
    assert_int_equal(occupant_index(rig->app->game.record.seats[1].occupant),
                     occupant_index(COMPUTER(LEVEL_HARD)));
    assert_int_equal(occupant_index(rig->app->game.record.seats[0].occupant),
                     occupant_index(COMPUTER(LEVEL_MEDIUM)));
    rig_destroy(rig);
}

TEST(a_reset_asks_first_and_the_finished_game_is_not_counted_again) {
    Rig *rig = rig_about_to_win("human,easy");
    rig_type_move(rig, "102-111");
    rig_click(rig, "statistics");
    rig_click(rig, "rules/traditional");
    assert_false(rig_sees(rig, "100% won"));
    rig_click(rig, "reset");
    rig_key(rig, SDLK_ESCAPE);
    assert_int_equal(against_easy(rig).games, 1);
    rig_click(rig, "reset");
    rig_click(rig, "confirm");
    rig_restart(rig);
    assert_int_equal(against_easy(rig).games, 0);
    assert_int_equal(past_games(rig), 1);
    rig_destroy(rig);
}

TEST(an_unreadable_game_and_a_failed_save_are_reported_and_play_goes_on) {
    Rig *rig = rig_create();
    scratch_write(&rig->folder, "game.json", "{\"format\": ");
    rig_start(rig);
    assert_sees(rig, "game.json");
    rig_click(rig, "ok");
    assert_false(rig_sees(rig, "game.json"));
    rig_click(rig, "play");
    rig_click(rig, "new");
    assert_sees(rig, "Click one of your marbles");

    const FilePath game = scratch_path(&rig->folder, "game.json");
    assert_int_equal(remove(game.text), 0);
    assert_int_equal(mkdir(game.text, 0700), 0); // nothing can be renamed onto a folder
    rig_type_move(rig, "8-28");
    rig_settle(rig);
    assert_int_equal(rig_game(rig)->count, 2);
    assert_sees(rig, "could not be saved");
    assert_int_equal(rig->app->notices.count, 1);
    rig_destroy(rig);
}

TEST(a_game_taken_up_again_keeps_its_place_between_two_streaks) {
    Rig *rig = rig_with_game("human,easy", NULL, "8-17 115-104");
    start_another(rig);
    for (int win = 0; win < 2; win++) {
        StatsEntry entry = rig->app->ledger.stats.entries[0];
        entry.id[0] = (char)('a' + win);
        entry.place = 1;
        stats_add(&rig->app->ledger.stats, &entry);
    }
    rig_click(rig, "menu");
    rig_click(rig, "past-games");
    rig_click(rig, "review");
    rig_key(rig, SDLK_ESCAPE);
    rig_click(rig, "continue");
    assert_true(rig->app->game.record.used_hint);
    assert_int_equal(against_easy(rig).abandoned, 1);
    rig_resign(rig);
    assert_int_equal(against_easy(rig).abandoned, 0);
    assert_int_equal(against_easy(rig).lost, 1);
    assert_int_equal(against_easy(rig).streak, 2);
    rig_destroy(rig);
}

TEST(a_game_that_could_not_be_saved_is_saved_at_the_end_whatever_was_saved_between) {
    Rig *rig = rig_with_game("human,human", NULL, "");
    const FilePath game = scratch_path(&rig->folder, "game.json");
    assert_int_equal(remove(game.text), 0);
    assert_int_equal(mkdir(game.text, 0700), 0);
    rig_type_move(rig, "8-17");
    assert_int_equal(remove(game.text), 0);
    rig_key(rig, SDLK_F11);
    rig_restart(rig);
    assert_int_equal(rig_game(rig)->count, 1);
    rig_destroy(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_counts_once_whatever_follows),
        cmocka_unit_test(a_win_is_celebrated_and_then_the_window_rests),
        cmocka_unit_test(a_win_after_a_hint_or_an_undo_is_shown_apart),
        cmocka_unit_test(resigning_is_a_loss_and_giving_up_is_abandoning_once_a_move_is_made),
        cmocka_unit_test(hot_seat_and_handed_over_games_leave_the_statistics_alone),
        cmocka_unit_test(a_rematch_gives_back_the_last_seat_that_was_handed_over),
        cmocka_unit_test(a_reset_asks_first_and_the_finished_game_is_not_counted_again),
        cmocka_unit_test(an_unreadable_game_and_a_failed_save_are_reported_and_play_goes_on),
        cmocka_unit_test(a_game_taken_up_again_keeps_its_place_between_two_streaks),
        cmocka_unit_test(
            a_game_that_could_not_be_saved_is_saved_at_the_end_whatever_was_saved_between),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
