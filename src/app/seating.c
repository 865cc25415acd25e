#include "app/seating.h"

#include "app/person.h"
#include "app/saving.h"
#include "app/table.h"

#include <string.h>

Rating app_rating(const App *app) {
    return rating_of(&app->ledger.stats, app_person(app)->profile.experience);
}

Occupant app_fair_computer(const App *app) {
    Occupant computer = FAIR_COMPUTER;
    computer.strength = rating_next_strength(app_rating(app));
    return computer;
}

bool app_needs_experience(const App *app) {
    return app_person(app)->profile.experience == EXPERIENCE_UNKNOWN && app_rating(app).games == 0;
}

void app_set_experience(App *app, Experience experience) {
    app_person(app)->profile.experience = experience;
    app_save_profile(app);
    if (experience == EXPERIENCE_NEW) {
        app->settings.table.rules.army = ARMY_SIX;
        app_save_settings(app);
    }
}

Table seating_fair_table(const App *app) {
    Table table = table_default();
    table.rules = app->settings.table.rules;
    table.rules.teams = 0;
    memset(table.rules.head_starts, 0, sizeof table.rules.head_starts);
    table.seats[1].occupant = FAIR_COMPUTER;
    table_give_colour(&table, 0, app_person(app)->profile.colour);
    return table;
}

static const Person *person_in(const App *app, const Seat *seat) {
    return seat_has_profile(seat) ? household_find(&app->household, seat->profile) : NULL;
}

static void make_guest(Seat *seat) {
    seat->profile = GUEST;
    (seat_is(seat, SEAT_PERSON) ? seat->name : seat->former_name)[0] = '\0';
}

static void name_after(const App *app, Seat *seat, const Person *person) {
    text_copy(seat->name, sizeof seat->name, app_name_of(app, person).text);
}

void seating_place(const App *app, Table *table, Player player, ProfileId id) {
    seating_complete(app, table); // the household may have grown since
    Seat *seat = &table->seats[player];
    const Person *person = household_find(&app->household, id);
    if (!person) {
        if (seat_has_profile(seat)) {
            make_guest(seat);
        }
        seat->profile = GUEST;
        return;
    }
    bool colour_is_free = true;
    for (Seat *other = table->seats; other < table->seats + MAX_PLAYERS; other++) {
        if (profile_id_equal(other->profile, id)) {
            make_guest(other);
        }
        colour_is_free &= other == seat || other >= table->seats + table->players ||
                          !seat_has_profile(other) || other->colour != person->profile.colour;
    }
    seat->profile = id;
    name_after(app, seat, person);
    if (colour_is_free) {
        table_give_colour(table, player, person->profile.colour);
    }
}

static bool is_seated(const Table *table, Player end, ProfileId id) {
    for (const Seat *seat = table->seats; seat < table->seats + end; seat++) {
        if (seat_is(seat, SEAT_PERSON) && profile_id_equal(seat->profile, id)) {
            return true;
        }
    }
    return false;
}

void seating_complete(const App *app, Table *table) {
    Seat *first = NULL;
    bool open = app_knows_people(app);
    const Occupant fair = app_fair_computer(app);
    for (Player player = 0; player < table->players; player++) {
        Seat *seat = &table->seats[player];
        seat->occupant = seat->occupant.fair ? fair : seat->occupant;
        const Person *person = person_in(app, seat);
        if (person && !is_seated(table, player, person->id)) {
            name_after(app, seat, person);
        } else if (seat_has_profile(seat)) {
            make_guest(seat);
        }
        if (seat_is(seat, SEAT_PERSON)) {
            first = first ? first : seat;
            open &= seat == first ? !seat->profile.text[0] : !seat_has_profile(seat);
        }
    }
    // Among several, a name that was typed is somebody's own.
    const bool alone = roster_sole_person(table_roster(table)) != NO_PLAYER;
    if (open && first && (!first->name[0] || alone)) {
        first->profile = app->playing;
        name_after(app, first, app_person(app));
    }
}

ProfileId seating_owner(const App *app, const Table *table) {
    for (Player player = 0; player < table->players; player++) {
        const Person *person = person_in(app, &table->seats[player]);
        if (person && !is_seated(table, table->players, app->playing)) {
            return person->id;
        }
    }
    return app->playing;
}

Table seating_usual_table(const App *app) {
    Table table = app->settings.table;
    Table unchosen = settings_default().table;
    unchosen.rules.army = table.rules.army;
    if (table_equal(&table, &unchosen)) {
        table_give_colour(&table, 0, app_person(app)->profile.colour);
    }
    seating_complete(app, &table);
    return table;
}

Table seating_friendly_table(const App *app) {
    Table table = seating_usual_table(app);
    const Player person = roster_sole_person(table_roster(&table));
    if (person == NO_PLAYER || roster_has(table_roster(&table), SEAT_REMOTE)) {
        return table;
    }
    const Player friend = person == 0 ? 1 : 0;
    seat_give_to(&table.seats[friend], PERSON);
    // With one other in the house, it is most likely them.
    const Person *people = app->household.people;
    if (app->household.count == 2) {
        const bool first_sits = profile_id_equal(table.seats[person].profile, people[0].id);
        seating_place(app, &table, friend, people[first_sits].id);
    }
    return table;
}

void seating_follow_names(const App *app, Record *record) {
    if (tickets_for_game(&app->tickets, record->id)) {
        return; // the names at a shared table are its host's to say
    }
    for (Seat *seat = record->seats; seat < record->seats + MAX_PLAYERS; seat++) {
        const Person *person = person_in(app, seat);
        if (person && !position_is_over(&record->game.now)) {
            name_after(app, seat, person);
        }
    }
}
