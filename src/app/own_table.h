// A table that this window hosts: its file, and its port. An error is a sentence for the player.
#pragma once

#include "app/state.h"

// Makes and saves a table for the game, with the people at this keyboard seated, and starts to
// host it. The record gets the table's id. NULL on failure.
Visit *own_table_open(App *app, Record *record, bool hints, Error *error);
// Hosts a visit's table again if that is due, and keeps trying while it cannot. Returns whether the
// visit can go on.
bool own_table_resume(App *app, Visit *visit, Tick *tick);
// For a table that is no longer hosted.
void own_table_delete(App *app, const Ticket *ticket);
