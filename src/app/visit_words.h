// What happens at a shared table, and on the way to it, in sentences that say what to do.
#pragma once

#include "app/visit.h"

const char *phrase_text(Phrase phrase);
// The question to those who must agree.
Sentence proposal_text(const Proposal *proposal, Roster roster);

// A word for a seat whose person is not there; otherwise NULL.
const char *absence_text(const Visit *visit, Roster roster, Player player);
// The same for any seat.
Sentence presence_text(const Visit *visit, Roster roster, Player player);

// `visit` may be NULL in these two. A heading while nobody can move; otherwise NULL.
const char *pause_heading(const Visit *visit);
// What the game is waiting for, unless that is only a move.
Sentence situation_text(const Visit *visit, const Record *record);

Sentence line_trouble(LineNews news, const Invitation *address);
// For NEWS_ERROR.
Sentence fault_text(const News *news);
Sentence listen_trouble(ListenFault fault, const char *address, int port);
