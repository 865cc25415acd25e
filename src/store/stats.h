// Statistics: one entry for each game's id. Every total is derived from the entries.
#pragma once

#include "store/record.h"

enum { MAX_LEAD = 999 };

// One person's game against one or more computers.
typedef struct {
    char id[ID_BYTES];
    int64_t date_ms;
    Rules rules;
    int players;
    Occupant occupants[MAX_PLAYERS];
    int place;   // the person's, or their team's; 0 for an abandoned game
    bool shared; // a rival has the same place: in first place, a draw
    bool resigned;
    int moves; // the person's
    bool used_undo;
    bool used_hint;
    bool reviewed;
    int retaken_moves, hinted_moves;
    // Against one computer: the steps by which the person led, as on the standard board, when this
    // percentage of the race had been run. Both are 0 where they are not known.
    int lead, progress;
} StatsEntry;

// All zero is empty.
typedef struct {
    StatsEntry *entries; // oldest first
    int count;
    int capacity;
} Stats;

void stats_free(Stats *stats);

// The entry for a game as it stands: the person's place once it is settled, else abandoned. False
// for a game that does not count: not one person against computers, or abandoned before the
// person had made any move.
bool stats_entry_of(const Record *record, int64_t date_ms, StatsEntry *entry);

// Where the person sat.
Player stats_person(const StatsEntry *entry);
// By how many extra turns their side began ahead of every other. Negative if behind one.
int stats_head_start(const StatsEntry *entry);

static inline bool stats_is_aided_win(const StatsEntry *entry) {
    return entry->place == 1 && !entry->shared &&
           (entry->used_undo || entry->used_hint || stats_head_start(entry) > 0);
}

// Of two entries for one game, whether the later takes the place of the earlier.
static inline bool stats_entry_supersedes(const StatsEntry *later, const StatsEntry *earlier) {
    return earlier->place == 0 && (later->place > 0 || later->moves > earlier->moves);
}

// NULL when that game has no entry.
StatsEntry *stats_find(const Stats *stats, const char *id);
// Returns whether anything changed. An id that is there already changes nothing, except that an
// abandoned game which was taken up again gives way to what came of it.
bool stats_add(Stats *stats, const StatsEntry *entry);
// Removes that game if it is there as abandoned. Returns whether it was.
bool stats_withdraw_abandoned(Stats *stats, const char *id);

// The strongest computer that the person played against.
int stats_strongest(const StatsEntry *entry);

static inline Level stats_strongest_level(const StatsEntry *entry) {
    return strength_band(stats_strongest(entry));
}

typedef enum { STATS_ALL_RULES, STATS_STANDARD, STATS_TRADITIONAL } StatsFilter;

typedef struct {
    int games; // abandoned ones included
    int won_unaided, won_aided, lost, drawn, abandoned;
    int streak;       // unaided wins in a row, up to now; any other result ends it
    int best_streak;  // likewise
    int fewest_moves; // in an unaided win; 0 for none
} DuelTotals;

// Two-player games on one board against the strengths of one level's band.
DuelTotals stats_duels(const Stats *stats, Army army, Level level, StatsFilter filter);

typedef struct {
    int games; // abandoned ones included
    int places[MAX_PLAYERS];
    int abandoned;
} PlaceTotals;

typedef struct {
    Army army;
    int players, teams;
} TableKind;

// Games of three or more in which the strongest rival was of that level.
PlaceTotals stats_places(const Stats *stats, TableKind kind, Level strongest);

bool stats_parse(const char *bytes, size_t size, Stats *stats, Error *error);
// JSON text, for the caller to free.
char *stats_print(const Stats *stats);
