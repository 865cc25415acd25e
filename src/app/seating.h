// Fills the seats of a table with the household's people, and with a computer to suit them.
#pragma once

#include "app/state.h"
#include "rating/rating.h"

// Of the one who is playing.
Rating app_rating(const App *app);
Occupant app_fair_computer(const App *app);
// Whether a fair game would have nothing to go by.
bool app_needs_experience(const App *app);
// Someone who is new to the game begins on the quick board.
void app_set_experience(App *app, Experience experience);

// The one who is playing, in their own colour, against the computer at a fair strength, on the
// board and with the switches that they chose last time.
Table seating_fair_table(const App *app);
// The table that they chose last time.
Table seating_usual_table(const App *app);
// The same, with a second person at it if there was none.
Table seating_friendly_table(const App *app);

// They leave any other seat, and get their own colour unless another of the household has it.
void seating_place(const App *app, Table *table, Player player, ProfileId id);
// Settles what a table leaves open. Names and fair strengths are today's, and whoever has been
// deleted is a guest. Where nobody has said who sits where, the one who is playing sits first.
void seating_complete(const App *app, Table *table);
// Whose game it would be: theirs who is playing, unless only others of the household are seated.
ProfileId seating_owner(const App *app, const Table *table);

// A game that goes on calls people what they are called now.
void seating_follow_names(const App *app, Record *record);
