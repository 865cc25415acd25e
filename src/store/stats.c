#include "store/stats.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

void stats_free(Stats *stats) {
    free(stats->entries);
    *stats = (Stats){0};
}

static void measure_lead(const Game *game, Player person, StatsEntry *entry) {
    const Position *start = &game->start;
    const Position *now = &game->now;
    const int race = start->layout->start_distance;
    const bool finished = now->ending == ENDING_FINISHED;
    const int nearest = finished ? 0 : min_int(now->distance[0], now->distance[1]);
    const int covered = min_int(start->distance[0], start->distance[1]) - nearest;
    entry->progress = clamp_int(100 * covered / race, 1, 100);
    entry->lead = (position_lead(now, person) - position_lead(start, person)) *
                  STANDARD_LAYOUT.start_distance / race;
    if (finished) {
        // Under `filled` the winner may have further to go than the loser.
        entry->lead = entry->place == 1 ? max_int(entry->lead, 1) : min_int(entry->lead, -1);
    }
}

bool stats_entry_of(const Record *record, int64_t date_ms, StatsEntry *entry) {
    const Position *now = &record->game.now;
    const Player person = roster_sole_person(record_roster(record));
    if (person == NO_PLAYER || now->players < 2) {
        return false;
    }
    *entry = (StatsEntry){
        .date_ms = date_ms,
        .rules = now->rules,
        .players = now->players,
        .place = now->places[person],
        .resigned = record->game.resigned == person,
        .moves = game_moves_by(&record->game, person),
        .used_undo = record->used_undo,
        .used_hint = record->used_hint,
        .reviewed = record->reviewed,
        .retaken_moves = record->retaken_moves,
        .hinted_moves = record->hinted_moves,
    };
    if (now->players == 2) {
        measure_lead(&record->game, person, entry);
    }
    text_copy(entry->id, sizeof entry->id, record->id);
    for (Player player = 0; player < now->players; player++) {
        if (player != person && !seat_is(&record->seats[player], SEAT_COMPUTER)) {
            return false;
        }
        entry->occupants[player] = record->seats[player].occupant;
        if (!position_same_team(now, player, person) && entry->place > 0 &&
            now->places[player] == entry->place) {
            entry->shared = true;
        }
    }
    // Undoing back to the start does not make a game one in which no move was made.
    bool has_moved = false;
    for (int i = 0; i < record->game.total; i++) {
        has_moved = has_moved || record->game.plies[i].player == person;
    }
    return entry->place > 0 || has_moved;
}

StatsEntry *stats_find(const Stats *stats, const char *id) {
    for (int i = 0; i < stats->count; i++) {
        if (strcmp(stats->entries[i].id, id) == 0) {
            return &stats->entries[i];
        }
    }
    return NULL;
}

bool stats_add(Stats *stats, const StatsEntry *entry) {
    StatsEntry *known = stats_find(stats, entry->id);
    if (known) {
        // In its old place, or the wins on either side of it would join into one streak.
        const bool supersedes = stats_entry_supersedes(entry, known);
        *known = supersedes ? *entry : *known;
        return supersedes;
    }
    stats->entries =
        memory_reserve(stats->entries, &stats->capacity, stats->count + 1, sizeof *entry);
    stats->entries[stats->count++] = *entry;
    return true;
}

bool stats_withdraw_abandoned(Stats *stats, const char *id) {
    StatsEntry *known = stats_find(stats, id);
    if (!known || known->place > 0) {
        return false;
    }
    stats->count--;
    memmove(known, known + 1, (size_t)(stats->entries + stats->count - known) * sizeof *known);
    return true;
}

Player stats_person(const StatsEntry *entry) {
    Player person = 0;
    while (person < entry->players - 1 && entry->occupants[person].kind != SEAT_PERSON) {
        person++;
    }
    return person;
}

int stats_head_start(const StatsEntry *entry) {
    const int teams = entry->rules.teams;
    const int own = team_of(teams, stats_person(entry));
    int turns[MAX_PLAYERS] = {0};
    for (Player player = 0; player < entry->players; player++) {
        turns[team_of(teams, player)] += entry->rules.head_starts[player];
    }
    int most = 0;
    for (int team = 0; team < MAX_PLAYERS; team++) {
        most = team == own ? most : max_int(most, turns[team]);
    }
    return turns[own] - most;
}

int stats_strongest(const StatsEntry *entry) {
    const int own = team_of(entry->rules.teams, stats_person(entry));
    int strongest = MIN_STRENGTH;
    for (Player player = 0; player < entry->players; player++) {
        if (team_of(entry->rules.teams, player) != own) {
            strongest = max_int(strongest, entry->occupants[player].strength);
        }
    }
    return strongest;
}

static bool is_table_of(const StatsEntry *entry, TableKind kind, Level strongest) {
    return entry->rules.army == kind.army && entry->players == kind.players &&
           entry->rules.teams == kind.teams && stats_strongest_level(entry) == strongest;
}

static bool passes(const StatsEntry *entry, StatsFilter filter) {
    const Preset wanted = filter == STATS_TRADITIONAL ? PRESET_TRADITIONAL : PRESET_STANDARD;
    return filter == STATS_ALL_RULES || rules_preset(entry->rules) == wanted;
}

static void count_duel(DuelTotals *totals, const StatsEntry *entry) {
    const int streak = totals->streak;
    totals->games++;
    totals->streak = 0;
    if (entry->place == 0) {
        totals->abandoned++;
    } else if (entry->place > 1) {
        totals->lost++;
    } else if (entry->shared) {
        totals->drawn++;
    } else if (stats_is_aided_win(entry)) {
        totals->won_aided++;
    } else {
        totals->won_unaided++;
        totals->streak = streak + 1;
        totals->best_streak = max_int(totals->best_streak, totals->streak);
        if (totals->fewest_moves == 0 || entry->moves < totals->fewest_moves) {
            totals->fewest_moves = entry->moves;
        }
    }
}

DuelTotals stats_duels(const Stats *stats, Army army, Level level, StatsFilter filter) {
    DuelTotals totals = {0};
    for (int i = 0; i < stats->count; i++) {
        const StatsEntry *entry = &stats->entries[i];
        if (is_table_of(entry, (TableKind){army, .players = 2}, level) && passes(entry, filter)) {
            count_duel(&totals, entry);
        }
    }
    return totals;
}

PlaceTotals stats_places(const Stats *stats, TableKind kind, Level strongest) {
    PlaceTotals totals = {0};
    for (int i = 0; i < stats->count; i++) {
        const StatsEntry *entry = &stats->entries[i];
        if (is_table_of(entry, kind, strongest)) {
            totals.games++;
            if (entry->place == 0) {
                totals.abandoned++;
            } else {
                totals.places[entry->place - 1]++;
            }
        }
    }
    return totals;
}
