// Keeps the books for the real game: game.json, the statistics and the past games.
//
// game.json is written first and says what is still owed to the other two, and every step can be
// repeated without harm. So whenever the program is cut off, the next start completes the job,
// and a game is counted exactly once.
#pragma once

#include "app/host.h"
#include "store/archive.h"

typedef struct {
    Storage *storage;
    const Host *host;
    Stats stats;
    bool stats_unsaved;
    bool has_stale_copy; // the game in progress is still among the past games too
    // Games that have left the board but could not be filed yet. While there is one, game.json
    // still holds it and is not overwritten.
    Record *unfiled;
    int unfiled_count, unfiled_capacity;
} Ledger;

void ledger_open(Ledger *ledger, Storage *storage, const Host *host);
void ledger_close(Ledger *ledger);

// Saves the game in progress, and counts and files it if it has ended. On failure, calling it
// again tries again.
bool ledger_save(Ledger *ledger, Record *record, Error *error);
// Notes that a game has come onto the board from a file. Returns whether a ledger_save is owed.
bool ledger_adopt(Ledger *ledger, Record *record);

// Notes that a game is leaving the board. The next ledger_save writes that down.
void ledger_give_up(Ledger *ledger, const Record *record);

// Play that goes on from a game that has ended is a new game, and one that does not count.
void ledger_branch_if_ended(const Ledger *ledger, Record *record);

bool ledger_reset_stats(Ledger *ledger, Error *error);
