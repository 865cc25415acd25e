// Playing with people elsewhere: inviting them, joining them, and leaving. While the game on the
// board has a ticket, app->visit is at its table; app->arrival is on its way to another.
#pragma once

#include "app/state.h"

// Starts a game at which every SEAT_REMOTE is open to guests, hosted here or on a server as
// `choices` say. `seed` may be NULL, and a server picks its own. The error is a sentence.
bool app_invite(App *app, const Table *table, const InvitingChoices *choices, const uint64_t *seed,
                Error *error);

// Sets out for a table. The game on the board gives way only once the host has let us in.
void app_join(App *app, const Invitation *link, const char *name, bool watch);
void app_stop_joining(App *app);

// Opens our seats, or closes a table that is hosted here. The game goes to the past games.
void app_leave_table(App *app);

// Due whenever another game has come onto the board.
void company_follow_board(App *app);
void company_advance(App *app, Tick *tick);
// Keeps every seat, for another day.
void company_close(App *app);

// Lost unless the game on the board is at its table.
void app_ask_table(App *app, Request request);

// Whether a shared table waits for a move or an answer from someone here.
bool app_is_awaited(const App *app);
// True once, when it has begun to.
bool app_take_call(App *app);
