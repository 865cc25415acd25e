// Profiles: what belongs to whom, and what is shared.
#include "app/headless.h"

#include "app/rivalries.h"
#include "app/seating.h"
#include "app/table.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    FilePath folder;
    App *app;
} House;

static int set_up(void **state) {
    House *house = *state = calloc(1, sizeof *house);
    house->folder = scratch_create();
    house->app = headless_open(&house->folder);
    return 0;
}

static int tear_down(void **state) {
    House *house = *state;
    app_close(house->app);
    scratch_remove(&house->folder);
    free(house);
    return 0;
}

static App *restart(House *house) {
    app_close(house->app);
    return house->app = headless_open(&house->folder);
}

static const char *playing(const App *app) {
    return app_person(app)->profile.name;
}

static void win_against_easy(App *app) {
    headless_start_won_game(app);
    headless_play(app, "102-111");
}

// The first is to move. A name that nobody has stands for a guest.
static void start_between(App *app, const char *first, const char *second) {
    Table table = table_default();
    const char *names[] = {first, second};
    for (Player player = 0; player < 2; player++) {
        const Person *person = app_find_named(app, names[player]);
        table.seats[player].occupant = PERSON;
        seating_place(app, &table, player, person ? person->id : GUEST);
    }
    app_switch_to(app, seating_owner(app, &table));
    app_start_game(app, &table, 0);
}

static void beat(App *app, const char *winner, const char *loser) {
    start_between(app, loser, winner);
    match_resign(&app->game);
}

static void assert_score(App *app, int pair, int won, int lost) {
    const Rivalries rivalries = rivalries_load(app);
    assert_true(pair < rivalries.count);
    assert_int_equal(rivalries.items[pair].score.won, won);
    assert_int_equal(rivalries.items[pair].score.lost, lost);
    free(rivalries.items);
}

static void the_releases_files_are_the_first_profile_whole_and_in_place(void **state) {
    static const char *const NAMES[] = {"game.json", "stats.json", "settings.json", "progress.json",
                                        "solitaire.json"};
    House *house = *state;
    const FilePath released = {TEST_DATA "/files/v1"};
    char *texts[COUNT_OF(NAMES)];
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const FilePath path = scratch_path(&released, NAMES[i]);
        texts[i] = test_read_file(path.text);
        scratch_write(&house->folder, NAMES[i], texts[i]);
    }
    App *app = restart(house);
    const int games = app->ledger.stats.count;
    assert_true(games > 0 && app->has_game);
    assert_false(app_knows_people(app) || app_needs_experience(app));
    assert_int_equal(scratch_count(&house->folder), COUNT_OF(NAMES) + 1); // and the lock

    app_switch_to_named(app, "Ben");
    assert_int_equal(app->ledger.stats.count, 0);
    assert_false(app->has_game);
    win_against_easy(app);
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        assert_file_holds(&house->folder, NAMES[i], texts[i]);
        free(texts[i]);
    }
    app_switch_to_named(app, "player 1");
    assert_int_equal(app->household.count, 2);
    assert_int_equal(app->ledger.stats.count, games);
    assert_int_equal(app->game.record.game.count, 4);
}

static void each_has_their_own_things_and_the_last_chosen_comes_back(void **state) {
    House *house = *state;
    App *app = house->app;
    app_switch_to_named(app, "Anna");
    assert_int_equal(app->household.count, 1); // nobody had played, so the first profile is hers
    win_against_easy(app);
    app->settings.marks = true;
    app->settings.window.width = 900;
    app_save_settings(app);
    app->progress.lessons_done = 1;
    app_save_progress(app);

    app_switch_to_named(app, "Ben");
    assert_int_equal(app->settings.window.width, 900);
    app = restart(house);
    assert_string_equal(playing(app), "Ben");
    assert_false(app->settings.marks || app->progress.lessons_done || app->has_game);
    assert_int_equal(app->ledger.stats.count + headless_past_games(app), 0);

    app_switch_to_named(app, "Anna");
    app = restart(house);
    assert_true(app->settings.marks && app->progress.lessons_done && app->has_game);
    assert_int_equal(app_rating(app).games, 1);
    assert_int_equal(headless_past_games(app), 1);
}

static void a_name_is_text_and_never_a_path(void **state) {
    static const char *const NAMES[] = {
        "Zo\u00EB", "../../x", "/", "%s%n", "\u5C0F\u660E", "guest", "\u0414\u0438\u043C\u0430",
        "."};
    House *house = *state;
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        app_switch_to_named(house->app, NAMES[i]);
    }
    App *app = restart(house);
    assert_int_equal(app->notices.count, 0);
    const FilePath profiles = scratch_path(&house->folder, "profiles");
    assert_int_equal(scratch_count(&profiles), COUNT_OF(NAMES) - 1);
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        assert_string_equal(app->household.people[i].profile.name, NAMES[i]);
    }
    app_switch_to_named(app, " ZOE\u0308 ");
    assert_string_equal(playing(app), NAMES[0]);
    app_switch_to_named(app, "\u0434\u0438\u043C\u0430");
    assert_int_equal(app->household.count, COUNT_OF(NAMES));
}

static void a_game_between_people_is_each_ones_once(void **state) {
    App *app = ((House *)*state)->app;
    app_switch_to_named(app, "Anna");
    app_switch_to_named(app, "Ben");
    app_switch_to_named(app, "Cleo");
    beat(app, "Anna", "Ben"); // which hands over from Cleo
    assert_string_equal(playing(app), "Ben");
    match_undo(&app->game);
    headless_play(app, "8-17");
    match_resign(&app->game); // another ending, which is kept but not counted
    beat(app, "Anna", "Ben");
    beat(app, "Ben", "Anna");
    beat(app, "Ben", "a visitor");
    assert_score(app, 0, 1, 2);
    assert_int_equal(headless_past_games(app), 5);
    assert_int_equal(app->ledger.stats.count, 0);

    app_switch_to_named(app, "Anna");
    assert_score(app, 0, 2, 1);
    assert_int_equal(headless_past_games(app), 4);
    app_reset_stats(app);
    app_switch_to_named(app, "Cleo");
    assert_score(app, 0, 1, 2); // the others' score, which Ben has kept
    assert_int_equal(headless_past_games(app), 0);
}

static void a_guest_against_the_computer_moves_nobodys_rating(void **state) {
    App *app = ((House *)*state)->app;
    Table table = table_default();
    seating_place(app, &table, 0, GUEST);
    app_start_game(app, &table, 0);
    headless_play(app, "8-17 115-104");
    match_resign(&app->game);
    assert_int_equal(app->ledger.stats.count, 0);
    assert_int_equal(headless_past_games(app), 1);
}

static void a_fair_game_follows_the_answer_and_then_the_results(void **state) {
    App *app = ((House *)*state)->app;
    int strengths[EXPERIENCE_COUNT];
    for (int answer = EXPERIENCE_NEW; answer < EXPERIENCE_COUNT; answer++) {
        app_set_experience(app, (Experience)answer);
        Table table = seating_fair_table(app);
        table.rules.army = ARMY_TEN;
        app_start_game(app, &table, 0);
        strengths[answer] = app->game.record.seats[1].occupant.strength;
        assert_true(answer == EXPERIENCE_NEW || strengths[answer] > strengths[answer - 1]);
    }
    // Twelve moves of getting nowhere, and then a new game.
    for (int move = 0; move < 12; move++) {
        const Position *position = match_position(&app->game);
        const Hole out = position_owner(position, 14) == 0 ? 14 : 6;
        const Move shuffle = position_owner(position, 20 - out) == NO_PLAYER
                                 ? (Move){out, (Hole)(20 - out)}
                                 : test_random_move(position, &(Random){1});
        const Path path = path_of_ends(shuffle);
        assert_true(match_play(&app->game, SEAT_PERSON, &path, NULL));
        headless_settle(app);
    }
    const Table again = table_for_rematch(&app->game.record);
    app_start_game(app, &again, 0);
    assert_true(app->game.record.seats[0].occupant.strength < strengths[EXPERIENCE_STRONG]);
}

static void a_new_name_shows_in_the_game_in_progress(void **state) {
    House *house = *state;
    App *app = house->app;
    app_switch_to_named(app, "Anna");
    app_switch_to_named(app, "Ben");
    start_between(app, "Anna", "Ben");
    app_edit_person(app, app_find_named(app, "Anna")->id, &(Profile){.name = "Annie"});
    assert_string_equal(app->game.record.seats[0].name, "Annie");
    assert_string_equal(restart(house)->game.record.seats[0].name, "Annie");
}

static void deleting_takes_all_of_one_persons_things_and_no_others(void **state) {
    House *house = *state;
    App *app = house->app;
    static const char *const NAMES[] = {"Anna", "Ben", "Cleo"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        app_switch_to_named(app, NAMES[i]);
        win_against_easy(app);
    }
    start_between(app, "Ben", "Cleo");
    app_delete_person(app, app_find_named(app, "Ben")->id);
    match_resign(&app->game); // he is still at the table
    app_switch_to_named(app, "Anna");
    scratch_write(&house->folder, "stats.json.kept-1", "hers");
    app_delete_person(app, app->playing);
    assert_string_equal(playing(app), "Cleo");

    app = restart(house);
    const FilePath profiles = scratch_path(&house->folder, "profiles");
    assert_int_equal(scratch_count(&house->folder), 2); // that folder and the lock
    assert_int_equal(scratch_count(&profiles), 1);
    assert_int_equal(app->household.count, 1);
    assert_int_equal(app->ledger.stats.count, 1);
    assert_int_equal(headless_past_games(app), 2);
    const Table rematch = table_for_rematch(&app->game.record);
    app_start_game(app, &rematch, 0);
    assert_true(profile_id_equal(app->game.record.seats[1].profile, GUEST));
}

static void a_damaged_profile_is_kept_aside_and_explained_and_costs_nothing_else(void **state) {
    House *house = *state;
    App *app = house->app;
    app_switch_to_named(app, "Anna");
    app_switch_to_named(app, "Ben");
    win_against_easy(app);
    FilePath own;
    assert_true(storage_path(app->storage, ".", &own, NULL));
    const ProfileId ben = app->playing;
    scratch_write(&own, "profile.json", "{\"name\": \"Be");

    app = restart(house);
    assert_int_equal(app->notices.count, 1);
    assert_contains(app->notices.items[0].sentence.text, "name and marble could not be read");
    assert_contains(app->notices.items[0].sentence.text,
                    say("profiles/%s/profile.json.kept-1", ben.text).text);
    assert_file_holds(&own, "profile.json.kept-1", "{\"name\": \"Be");
    assert_string_equal(playing(app), "Anna");
    app_switch_to_named(app, "Player 2");
    assert_int_equal(app->ledger.stats.count, 1);
    assert_int_equal(restart(house)->notices.count, 0);
}

static void someone_who_came_in_a_second_window_is_saved_when_it_takes_over(void **state) {
    House *house = *state;
    app_switch_to_named(house->app, "Anna");
    App *second = headless_open(&house->folder);
    app_switch_to_named(second, "Ben");
    win_against_easy(second);
    app_switch_to_named(house->app, "Cleo");
    app_close(house->app);
    house->app = second;

    App *app = restart(house);
    assert_int_equal(app->household.count, 3);
    app_switch_to_named(app, "Ben");
    assert_int_equal(app->ledger.stats.count, 1);
}

static void a_folder_that_cannot_be_written_holds_nobody_else_up(void **state) {
    House *house = *state;
    App *app = house->app;
    app_switch_to_named(app, "Anna");
    app_switch_to_named(app, "Ben");
    FilePath own;
    assert_true(storage_path(app->storage, ".", &own, NULL));
    scratch_write(&own, "games", "not a folder");
    app_switch_to_named(app, "Anna");
    beat(app, "Anna", "Ben");
    assert_contains(app->notices.items[0].sentence.text, "could not be kept for everyone");
    win_against_easy(app);
    assert_true(app_can_save(app));
    app = restart(house);
    assert_int_equal(headless_past_games(app), 2);
    assert_score(app, 0, 1, 0);
}

static void a_hint_does_not_make_up_for_a_review(void **state) {
    App *app = ((House *)*state)->app;
    double ratings[2];
    for (int hints = 0; hints < 2; hints++) {
        app_reset_stats(app);
        headless_start_won_game(app);
        headless_play(app, "102-101 50-40 101-102 40-50");
        match_note_help(&app->game);
        if (hints > 0) {
            match_ask_hint(&app->game);
        }
        headless_play(app, "102-111");
        ratings[hints] = app_rating(app).value;
    }
    assert_true(ratings[1] < ratings[0]);
}

#define IN_A_HOUSE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_HOUSE(the_releases_files_are_the_first_profile_whole_and_in_place),
        IN_A_HOUSE(each_has_their_own_things_and_the_last_chosen_comes_back),
        IN_A_HOUSE(a_name_is_text_and_never_a_path),
        IN_A_HOUSE(a_game_between_people_is_each_ones_once),
        IN_A_HOUSE(a_guest_against_the_computer_moves_nobodys_rating),
        IN_A_HOUSE(a_fair_game_follows_the_answer_and_then_the_results),
        IN_A_HOUSE(a_new_name_shows_in_the_game_in_progress),
        IN_A_HOUSE(deleting_takes_all_of_one_persons_things_and_no_others),
        IN_A_HOUSE(a_damaged_profile_is_kept_aside_and_explained_and_costs_nothing_else),
        IN_A_HOUSE(a_folder_that_cannot_be_written_holds_nobody_else_up),
        IN_A_HOUSE(a_hint_does_not_make_up_for_a_review),
        IN_A_HOUSE(someone_who_came_in_a_second_window_is_saved_when_it_takes_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
