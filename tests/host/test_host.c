// The host without sockets or threads, so that a test decides what happens between a request, its
// saving and its answer. Every state that it sends is checked against its disk at that moment.
#include "base/sentence.h"
#include "game/movegen.h"
#include "host/host.h"
#include "host/news.h"
#include "host/table_file.h"
#include "host/thought.h"
#include "platform/system.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { GUESTS = 8, NO_FAULT = -1 };

typedef struct {
    Visitor *visitor;
    Secret token;
    TableView view;
    Position position;
    SeatSet computers;
    int moves, states;
    int fault;
    bool dismissed;
} Guest;

static struct {
    FilePath folder;
    HostOptions options;
    Host *host;
    Secret table, owner;
    Guest guests[GUESTS];
    int64_t now;
    Error logged;
} the;

static void assert_on_disk(const News *news) {
    SharedTable saved;
    assert_true(shelf_load(&the.options.shelf, the.table, &saved, NULL));
    assert_int_equal(saved.serial, news->view.serial);
    assert_int_equal(saved.record.game.count, news->record.game.count);
    assert_int_equal(game_common_moves(&saved.record.game, &news->record.game),
                     saved.record.game.count);
    assert_int_equal(shared_table_open_seats(&saved), news->view.open);
    shared_table_free(&saved);
}

static void hear(void *peer, const char *text) {
    Guest *guest = peer;
    News news;
    assert_true(news_parse(text, strlen(text), &news));
    if (news.kind == NEWS_TABLE) {
        the.table = news.table;
        the.owner = news.owner;
    } else if (news.kind == NEWS_SEAT) {
        guest->token = news.token;
    } else if (news.kind == NEWS_ERROR) {
        guest->fault = news.fault;
    } else if (news.kind == NEWS_STATE) {
        assert_on_disk(&news);
        assert_true(position_is_over(&news.record.game.now) || !strstr(text, "\"seed\""));
        guest->view = news.view;
        guest->position = news.record.game.now;
        guest->moves = news.record.game.count;
        guest->computers = seats_of_kind(&news.record, SEAT_COMPUTER);
        guest->states++;
    }
    record_free(&news.record);
}

static void dismiss(void *peer) {
    ((Guest *)peer)->dismissed = true;
}

static void wake(void *context) {
}

static void log_line(const char *line) {
    error_set(&the.logged, "%s", line);
}

static int64_t clock_ms(void) {
    return the.now;
}

static void hang_up(Guest *guest) {
    if (guest->visitor) {
        host_see_off(guest->visitor);
    }
    *guest = (Guest){.token = guest->token};
}

static void close_host(void) {
    host_stop(the.host);
    for (int i = 0; i < GUESTS; i++) {
        hang_up(&the.guests[i]);
    }
    host_close(the.host);
}

static int set_up(void **state __attribute__((unused))) {
    memset(&the, 0, sizeof the);
    the.folder = scratch_create();
    the.options = (HostOptions){.most_tables = 2,
                                .most_connections = GUESTS,
                                .send = hear,
                                .dismiss = dismiss,
                                .wake = wake,
                                .log = log_line,
                                .clock_ms = clock_ms,
                                .date_ms = system_date_ms};
    assert_true(shelf_locate(&the.options.shelf, the.folder.text, NULL));
    the.host = host_open(&the.options);
    return 0;
}

static int tear_down(void **state __attribute__((unused))) {
    close_host();
    scratch_remove(&the.folder);
    return 0;
}

// It is not saved, and so not answered, before the next tick.
static void post(Guest *guest, Request request) {
    guest->visitor = guest->visitor ? guest->visitor : host_admit(the.host, guest);
    guest->fault = NO_FAULT;
    char *text = request_print(&request);
    host_receive(guest->visitor, text, strlen(text));
    free(text);
}

static int ask(Guest *guest, Request request) {
    post(guest, request);
    host_tick(the.host);
    return guest->fault;
}

static int create(Table table) {
    Record record;
    record_init(&record, &table, 0);
    const int fault = ask(&the.guests[0], (Request){ASK_CREATE, .record = &record, .hints = true});
    record_free(&record);
    return fault;
}

static Table people(int players) {
    Table table = table_default();
    table.players = players;
    for (Player player = 0; player < players; player++) {
        table.seats[player].occupant = PERSON;
    }
    return table;
}

static Guest *seat_everyone(Table table) {
    assert_int_equal(create(table), NO_FAULT);
    for (Player player = 0; player < table.players; player++) {
        assert_int_equal(ask(&the.guests[player], (Request){ASK_JOIN, the.table}), NO_FAULT);
    }
    return the.guests;
}

static Request good_move(const Guest *guest) {
    Random random = {guest->view.serial};
    return (Request){ASK_MOVE, .serial = guest->view.serial,
                     .move = path_of_ends(test_eager_move(&guest->position, &random))};
}

TEST(a_move_that_cannot_be_saved_is_not_played) {
    Guest *guests = seat_everyone(people(2));
    const FilePath obstacle = scratch_path(&the.options.shelf.folder,
                                           say("%s.json.tmp", secret_digest(the.table).text).text);
    assert_int_equal(mkdir(obstacle.text, 0700), 0);
    const int states = guests[1].states;
    assert_int_equal(ask(&guests[0], good_move(&guests[0])), FAULT_NOT_SAVED);
    assert_int_equal(guests[1].states, states);
    assert_contains(the.logged.text, "cannot save tables/");
    assert_null(strstr(the.logged.text, the.table.text));
    assert_int_equal(rmdir(obstacle.text), 0);
    assert_int_equal(ask(&guests[0], good_move(&guests[0])), NO_FAULT);
    assert_int_equal(guests[1].moves, 1);
}

TEST(a_move_is_played_even_if_its_player_hangs_up_while_it_is_saved) {
    Guest *guests = seat_everyone(people(2));
    post(&guests[0], good_move(&guests[0]));
    assert_int_equal(guests[1].moves, 0);
    hang_up(&guests[0]);
    host_tick(the.host);
    assert_int_equal(guests[1].moves, 1);
    assert_int_equal(guests[1].view.connected, seatset_of(1));
}

TEST(of_two_who_reach_for_the_last_seat_one_gets_it) {
    Guest *guests = the.guests;
    create(people(2));
    for (int i = 0; i < 3; i++) {
        post(&guests[i], (Request){ASK_JOIN, the.table});
    }
    host_tick(the.host);
    assert_int_equal(guests[1].view.yours, seatset_of(1));
    assert_int_equal(guests[2].fault, FAULT_TABLE_FULL);
}

TEST(a_damaged_table_is_left_as_it_is_and_others_play_on) {
    create(people(2));
    const Secret damaged = the.table;
    const Sentence name = say("%s.json", secret_digest(damaged).text);
    scratch_write(&the.options.shelf.folder, name.text, "{\"format\": ");
    Guest *guests = seat_everyone(people(2));
    assert_int_equal(ask(&guests[2], (Request){ASK_JOIN, damaged}), FAULT_NOT_SAVED);
    assert_file_holds(&the.options.shelf.folder, name.text, "{\"format\": ");
    assert_int_equal(create(people(2)), FAULT_TOO_MANY_TABLES);
    assert_int_equal(ask(&guests[0], good_move(&guests[0])), NO_FAULT);
}

TEST(a_window_serves_only_its_own_table) {
    create(people(2));
    const Secret earlier = the.table;
    create(people(2));
    close_host();
    the.options.most_tables = 0;
    the.options.only_table = the.table;
    the.host = host_open(&the.options);
    assert_int_equal(create(people(2)), FAULT_NO_CREATE);
    assert_int_equal(ask(&the.guests[0], (Request){ASK_JOIN, earlier}), FAULT_NOT_HOSTED);
    assert_int_equal(ask(&the.guests[0], (Request){ASK_JOIN, secret_make()}), FAULT_NO_TABLE);
    assert_int_equal(ask(&the.guests[0], (Request){ASK_JOIN, the.table}), NO_FAULT);
}

TEST(the_computer_waits_for_a_move_to_be_seen_and_plays_for_nobody) {
    Table table = table_default();
    table.seats[1].occupant = COMPUTER_AT(1);
    create(table);
    Guest *guest = &the.guests[0];
    ask(guest, (Request){ASK_JOIN, the.table});
    ask(guest, good_move(guest));
    assert_int_equal(guest->moves, 1);
    hang_up(guest);
    the.now += 60000;
    host_tick(the.host);
    SharedTable saved;
    assert_true(shelf_load(&the.options.shelf, the.table, &saved, NULL));
    assert_int_equal(saved.record.game.count, 1);
    shared_table_free(&saved);
    ask(guest, (Request){ASK_JOIN, the.table, guest->token});
    assert_int_equal(guest->moves, 2);
}

TEST(the_more_searches_wait_the_less_time_each_gets) {
    enum { SEARCHES = 100 };
    Crew *crew = crew_create(thought_crew(0));
    const Position start = referee_start((Rules){0}, 2, 0);
    int total_ms = 0;
    for (int i = 0; i < SEARCHES; i++) {
        Thought *thought = thought_begin(crew, NULL, &start, MAX_STRENGTH, false);
        assert_in_range(thought->milliseconds, 1, 1000);
        total_ms += thought->milliseconds;
        thought_abandon(thought);
    }
    assert_in_range(total_ms, 1000, SEARCHES * 100);
    for (int i = 0; i < SEARCHES; i++) {
        free(crew_collect(crew));
    }
    crew_destroy(crew);
}

// Gains as little, and as late, as the stall rule allows.
static Path dawdle(const Position *position) {
    const Player mover = position->mover;
    const int wanted = position->lowest_distance[mover] - (position->idle_moves > 50 ? 1 : 0);
    MoveList list;
    movegen_list(position, &list);
    Move best = NO_MOVE;
    int least_miss = INT_MAX;
    for (int i = 0; i < list.count; i++) {
        Position after = *position;
        referee_play(&after, list.moves[i], NULL);
        const int miss = abs(4 * (after.distance[mover] - wanted) - 1);
        if (miss < least_miss && !position_is_over(&after)) {
            least_miss = miss;
            best = list.moves[i];
        }
    }
    return path_of_ends(best);
}

TEST(a_game_at_the_limit_of_moves_can_only_be_resigned) {
    const Table table = people(2);
    Record record;
    record_init(&record, &table, 0);
    while (record.game.count < MAX_TABLE_MOVES - 1) {
        const Path path = dawdle(&record.game.now);
        assert_true(game_play(&record.game, &path, NULL));
    }
    Guest *guests = the.guests;
    assert_int_equal(ask(&guests[0], (Request){ASK_CREATE, .record = &record}), NO_FAULT);
    record_free(&record);
    ask(&guests[0], (Request){ASK_JOIN, the.table});
    ask(&guests[1], (Request){ASK_JOIN, the.table});
    assert_int_equal(ask(&guests[1], good_move(&guests[1])), NO_FAULT);
    assert_int_equal(ask(&guests[0], good_move(&guests[0])), FAULT_NOT_NOW);
    assert_int_equal(guests[0].moves, MAX_TABLE_MOVES);
    assert_int_equal(ask(&guests[0], (Request){.ask = ASK_RESIGN}), NO_FAULT);
    assert_int_equal(guests[1].position.ending, ENDING_RESIGNED);
}

static Request any_request(const Guest *guest, Random *random) {
    static const Ask OTHERS[] = {ASK_SAY,    ASK_UNDO,    ASK_ANSWER,  ASK_ANSWER,
                                 ASK_ANSWER, ASK_REMATCH, ASK_REMATCH, ASK_RESIGN,
                                 ASK_LEAVE,  ASK_REMOVE,  ASK_COMPUTER};
    if (!guest->view.yours) {
        const int way = random_below(random, 4);
        return (Request){ASK_JOIN, the.table, way < 2 ? guest->token : (Secret){""},
                         .watch = way == 0};
    }
    if (random_below(random, 5) > 0 && !position_is_over(&guest->position)) {
        return good_move(guest);
    }
    return (Request){OTHERS[random_below(random, COUNT_OF(OTHERS))],
                     .owner = random_below(random, 2) ? the.owner : (Secret){""},
                     .agree = random_below(random, 4) > 0,
                     .player = random_below(random, MAX_PLAYERS), .strength = 1};
}

static void assert_all_agree(void) {
    const Guest *first = NULL;
    SeatSet taken = 0;
    for (const Guest *guest = the.guests; guest < the.guests + GUESTS; guest++) {
        if (guest->states > 0 && !guest->dismissed) {
            first = first ? first : guest;
            assert_int_equal(guest->view.serial, first->view.serial);
            assert_int_equal(taken & guest->view.yours, 0);
            taken |= guest->view.yours;
        }
    }
    assert_true(!first || first->view.connected == (taken | first->computers));
}

static void stir_crowd(Random *random) {
    Guest *guest = &the.guests[random_below(random, GUESTS)];
    const int choice = random_below(random, 200);
    if (choice == 0) {
        close_host();
        the.host = host_open(&the.options);
    } else if (choice < 8 || guest->dismissed) {
        hang_up(guest);
    } else if (choice < 140) {
        post(guest, any_request(guest, random));
    } else {
        the.now += 1000;
        host_tick(the.host);
        assert_all_agree();
    }
}

TEST(a_crowd_that_does_anything_in_any_order_sees_one_saved_game) {
    Random random = {14};
    int changes = 0;
    for (int round = 0; round < test_size(3, TEST_TABLE_COUNT); round++) {
        const Position start =
            test_table(round * 5 % TEST_TABLE_COUNT, (Rules){.dice = round % 2}, &random);
        Table table = people(start.players);
        table.rules = start.rules;
        tear_down(NULL);
        set_up(NULL);
        assert_int_equal(create(table), NO_FAULT);
        for (int step = 0; step < test_size(800, 2000); step++) {
            stir_crowd(&random);
        }
        SharedTable saved;
        assert_true(shelf_load(&the.options.shelf, the.table, &saved, NULL));
        changes += saved.serial;
        shared_table_free(&saved);
    }
    assert_true(changes > 20);
}

TEST(version_1_of_a_table_keeps_its_seats_and_its_game) {
    char *text = test_read_file(TEST_DATA "/files/v1/table.json");
    for (int pass = 0; pass < 2; pass++) {
        SharedTable table;
        assert_true(shared_table_parse(text, strlen(text), &table, NULL));
        assert_string_equal(table.owner.text, "00000000000000000000000000000001");
        assert_int_equal(
            shared_table_seats_of(&table, secret_read("00000000000000000000000000000002")), 1);
        assert_int_equal(table.holders[1].stand_in, STAND_IN_ABSENT);
        assert_int_equal(shared_table_open_seats(&table), 4);
        assert_int_equal(table.serial, 7);
        assert_int_equal(table.game, 2);
        assert_true(table.hints);
        assert_int_equal(table.record.game.count, 1);
        assert_string_equal(table.record.seats[0].name, "Zoë");
        free(text);
        text = shared_table_print(&table);
        shared_table_free(&table);
    }
    free(text);
}

#define HOSTED(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        HOSTED(a_move_that_cannot_be_saved_is_not_played),
        HOSTED(a_move_is_played_even_if_its_player_hangs_up_while_it_is_saved),
        HOSTED(of_two_who_reach_for_the_last_seat_one_gets_it),
        HOSTED(a_damaged_table_is_left_as_it_is_and_others_play_on),
        HOSTED(a_window_serves_only_its_own_table),
        HOSTED(the_computer_waits_for_a_move_to_be_seen_and_plays_for_nobody),
        cmocka_unit_test(the_more_searches_wait_the_less_time_each_gets),
        HOSTED(a_game_at_the_limit_of_moves_can_only_be_resigned),
        HOSTED(a_crowd_that_does_anything_in_any_order_sees_one_saved_game),
        cmocka_unit_test(version_1_of_a_table_keeps_its_seats_and_its_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
