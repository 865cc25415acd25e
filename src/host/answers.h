// What a request at a table comes to, and who hears of it.
#pragma once

#include "host/room.h"

// Answers at once, or returns a change that must be saved first. For a join, the visitor may be in
// no room yet, or in another.
Change *answer_request(Room *room, Visitor *visitor, const Request *request);

// For a change that has been saved: applies it, and tells everyone.
void answer_change(Change *change);
