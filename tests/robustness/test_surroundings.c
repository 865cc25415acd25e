// The real program where things are not as they should be.
#include "base/text.h"
#include "robustness/evening.h"
#include "support/desktop.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const char GAME[] = GAME_PROGRAM;

#define TWO_PEOPLE "--players", "human,human"
#define NO_DISPLAY STRINGS("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
#define UNSEEN(...) (&(Launch){.arguments = STRINGS(GAME, __VA_ARGS__), .environment = NO_DISPLAY})

static Program start_and_move(const char *const arguments[], const char *const environment[]) {
    Program game = program_start(&(Launch){.arguments = arguments, .environment = environment});
    desktop_await_title(&game, "White");
    XDOTOOL("type", "8-17\r");
    desktop_await_title(&game, "Red");
    return game;
}

static void play_a_move(const char *const arguments[], const char *const environment[]) {
    Program game = start_and_move(arguments, environment);
    desktop_end_game(&game);
}

static int moves_saved(const FilePath *folder, const char *name) {
    const FilePath path = scratch_path(folder, name);
    Record record;
    assert_true(record_read_file(path.text, &record, NULL));
    const int count = record.game.count;
    record_free(&record);
    return count;
}

TEST(a_missing_folder_with_spaces_and_accents_and_no_sound_device) {
    const FilePath parent = scratch_create();
    const FilePath folder = scratch_path(&parent, "Zoë's jeux/données 100%s");
    play_a_move(STRINGS(GAME, TWO_PEOPLE, "--data-dir", folder.text),
                STRINGS("SDL_AUDIODRIVER=absent"));
    assert_int_equal(moves_saved(&folder, "game.json"), 1);
    scratch_remove(&parent);
}

TEST(an_empty_xdg_data_home_means_the_usual_folder) {
    const FilePath home = scratch_create();
    char setting[sizeof home.text + 8];
    text_format(setting, sizeof setting, "HOME=%s", home.text);
    play_a_move(STRINGS(GAME, TWO_PEOPLE), STRINGS(setting, "XDG_DATA_HOME="));
    assert_int_equal(moves_saved(&home, ".local/share/chinese-checkers/game.json"), 1);
    scratch_remove(&home);
}

TEST(without_a_home_or_a_usable_folder_play_goes_on) {
    play_a_move(STRINGS(GAME, TWO_PEOPLE), STRINGS("HOME", "XDG_DATA_HOME"));
    play_a_move(STRINGS(GAME, TWO_PEOPLE, "--data-dir", "/dev/null/games"), NULL);
}

TEST(with_no_room_for_a_byte_play_goes_on_and_the_old_game_is_whole) {
    const FilePath folder = scratch_create();
    app_close(evening_open_and_act(&folder, "P"));
    char *before = evening_state_at_next_start(&folder);
    play_a_move(STRINGS("sh", "-c", "trap '' XFSZ; ulimit -f 0; exec \"$@\"", "sh", GAME,
                        "--data-dir", folder.text),
                NULL);
    char *after = evening_state_at_next_start(&folder);
    assert_string_equal(after, before);
    assert_false(scratch_has(&folder, "game.json.tmp"));
    free(before);
    free(after);
    scratch_remove(&folder);
}

TEST(a_read_only_folder_is_read_and_the_player_is_told_once) {
    enum { NOBODY = 65534 };
    const FilePath folder = scratch_create();
    umask(022);
    app_close(evening_open_and_act(&folder, "Pmm"));
    assert_int_equal(chmod(folder.text, 0555), 0);
    const uid_t user = geteuid();
    assert_int_equal(seteuid(user == 0 ? NOBODY : user), 0); // nothing is read-only to root
    App *app = evening_open(&folder);
    evening_act(app, 'm');
    evening_act(app, 'm');
    assert_int_equal(seteuid(user), 0);

    assert_int_equal(app->game.record.game.count, 4);
    assert_int_equal(app->notices.count, 1);
    assert_string_equal(app->notices.items[0].sentence.text,
                        "Your game could not be saved: permission is denied.");
    assert_int_equal(moves_saved(&folder, "game.json"), 2);
    assert_int_equal(chmod(folder.text, 0700), 0);
    app_close(app);
    assert_int_equal(moves_saved(&folder, "game.json"), 4);
    scratch_remove(&folder);
}

TEST(with_every_file_damaged_the_game_starts_and_keeps_them) {
    static const char *const NAMES[] = {"game.json", "stats.json", "settings.json",
                                        "progress.json"};
    const FilePath folder = scratch_create();
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        scratch_write(&folder, NAMES[i], NAMES[i]);
    }
    play_a_move(STRINGS(GAME, TWO_PEOPLE, "--data-dir", folder.text), NULL);
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        char kept[64];
        text_format(kept, sizeof kept, "%s.kept-1", NAMES[i]);
        assert_file_holds(&folder, kept, NAMES[i]);
    }
    scratch_remove(&folder);
}

TEST(a_second_window_plays_and_writes_nothing) {
    const FilePath folder = scratch_create();
    const char *const *arguments = STRINGS(GAME, TWO_PEOPLE, "--data-dir", folder.text);
    Program first = start_and_move(arguments, NULL);
    const FilePath path = scratch_path(&folder, "game.json");
    char *saved = test_read_file(path.text);
    const int files = scratch_count(&folder);

    play_a_move(arguments, NULL);
    App *third = evening_open(&folder);
    assert_contains(third->notices.items[0].sentence.text, "another window");
    app_close(third);
    assert_file_holds(&folder, "game.json", saved);
    assert_int_equal(scratch_count(&folder), files);
    desktop_end_game(&first);
    free(saved);
    scratch_remove(&folder);
}

TEST(the_title_that_the_desktop_shows_follows_the_turn_in_any_locale) {
    const FilePath folder = scratch_create();
    scratch_write(&folder, "game.json",
                  "{\"format\":\"chinese-checkers-game\",\"version\":1,\"moves\":[],\"players\":"
                  "[\"human\",{\"control\":\"human\",\"name\":\"Zoë\"}]}");
    Program game = program_start(&(Launch){.arguments = STRINGS(GAME, "--data-dir", folder.text),
                                           .environment = STRINGS("LC_ALL=C")});
    desktop_await_title(&game, "White's move");
    XDOTOOL("type", "8-17\r");
    desktop_await_title(&game, "Zoë's move");
    desktop_end_game(&game);
    scratch_remove(&folder);
}

TEST(sigterm_ends_six_thinking_computers_cleanly) {
    const FilePath folder = scratch_create();
    Program game =
        program_start(&(Launch){.arguments = STRINGS(GAME, "--data-dir", folder.text, "--players",
                                                     "expert,expert,expert,expert,expert,expert")});
    desktop_await_title(&game, "Blue");
    desktop_end_game(&game);
    assert_true(moves_saved(&folder, "game.json") >= 2);
    scratch_remove(&folder);
}

TEST(no_display_is_said_plainly_and_touches_no_game) {
    const FilePath folder = scratch_create();
    Outcome outcome = program_run(UNSEEN(TWO_PEOPLE, "--data-dir", folder.text));
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.errors, "no display");
    assert_int_equal(scratch_count(&folder), 0);
    outcome_free(&outcome);
    scratch_remove(&folder);

    outcome = program_run(UNSEEN("--help"));
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.output, "--players");
    outcome_free(&outcome);
}

TEST(a_wrong_argument_is_named_on_one_line) {
    assert_refusal(UNSEEN("--fast"), 2, "--fast");
    assert_refusal(UNSEEN("--players"), 2, "--players");
    assert_refusal(UNSEEN("--players", "human,brutal"), 2, "brutal");
    assert_refusal(UNSEEN("--players", "easy,easy,easy,easy,easy,easy,easy"), 2, "--players");
    assert_refusal(UNSEEN("--rules", "standard"), 2, "--rules");
    assert_refusal(UNSEEN("--seed", "5"), 2, "--seed");
    assert_refusal(UNSEEN(TWO_PEOPLE, "--rules", "house"), 2, "house");
    assert_refusal(UNSEEN(TWO_PEOPLE, "--seed", "-1"), 2, "--seed");
    assert_refusal(UNSEEN(TWO_PEOPLE, "old.json"), 2, "old.json");
    assert_refusal(UNSEEN("--size", "big"), 2, "--size");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missing_folder_with_spaces_and_accents_and_no_sound_device),
        cmocka_unit_test(an_empty_xdg_data_home_means_the_usual_folder),
        cmocka_unit_test(without_a_home_or_a_usable_folder_play_goes_on),
        cmocka_unit_test(with_no_room_for_a_byte_play_goes_on_and_the_old_game_is_whole),
        cmocka_unit_test(a_read_only_folder_is_read_and_the_player_is_told_once),
        cmocka_unit_test(with_every_file_damaged_the_game_starts_and_keeps_them),
        cmocka_unit_test(a_second_window_plays_and_writes_nothing),
        cmocka_unit_test(the_title_that_the_desktop_shows_follows_the_turn_in_any_locale),
        cmocka_unit_test(sigterm_ends_six_thinking_computers_cleanly),
        cmocka_unit_test(no_display_is_said_plainly_and_touches_no_game),
        cmocka_unit_test(a_wrong_argument_is_named_on_one_line),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}
