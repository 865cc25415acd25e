// The statistics as a file. docs/files.md describes the keys.
#include "store/stats.h"

#include "base/memory.h"
#include "base/text.h"
#include "store/table_json.h"

#include <stdlib.h>
#include <string.h>

static const JsonFormat FORMAT = {"chinese-checkers-stats", N_("a statistics file"), 2};

static bool read_table(const cJSON *item, StatsEntry *entry, Error *error) {
    Table table = {0};
    if (!rules_from_json(item, &table.rules, error) || !seats_from_json(item, &table, error)) {
        return false;
    }
    int people = 0;
    entry->rules = table.rules;
    entry->players = table.players;
    for (Player player = 0; player < table.players; player++) {
        entry->occupants[player] = table.seats[player].occupant;
        people += seat_is(&table.seats[player], SEAT_PERSON);
    }
    return (people == 1 && table.players > 1) ||
           error_set(error, _("\"players\" must be one person and at least one computer"));
}

static bool read_entry(const cJSON *item, StatsEntry *entry, Error *error) {
    *entry = (StatsEntry){0};
    if (!cJSON_IsObject(item)) {
        return error_set(error, _("there is %s instead of an object"), json_excerpt(item).text);
    }
    if (!json_require(item, "id", error) ||
        !json_id(item, "id", entry->id, sizeof entry->id, error)) {
        return false;
    }
    return json_int64(item, "date_ms", 0, MAX_DATE_MS, &entry->date_ms, error) &&
           read_table(item, entry, error) && json_require(item, "place", error) &&
           json_int(item, "place", 0, entry->rules.teams > 0 ? entry->rules.teams : entry->players,
                    &entry->place, error) &&
           json_require(item, "moves", error) &&
           json_int(item, "moves", 0, MAX_GAME_MOVES, &entry->moves, error) &&
           json_int(item, "lead", -MAX_LEAD, MAX_LEAD, &entry->lead, error) &&
           json_int(item, "progress", 0, 100, &entry->progress, error) &&
           json_bool(item, "shared", &entry->shared, error) &&
           json_bool(item, "resigned", &entry->resigned, error) &&
           json_int(item, "retaken_moves", 0, MAX_GAME_MOVES, &entry->retaken_moves, error) &&
           json_int(item, "hinted_moves", 0, MAX_GAME_MOVES, &entry->hinted_moves, error) &&
           json_bool(item, "used_undo", &entry->used_undo, error) &&
           json_bool(item, "reviewed", &entry->reviewed, error) &&
           json_bool(item, "used_hint", &entry->used_hint, error);
}

typedef struct {
    const char *id;
    int index;
} IdPlace;

static int by_id_then_index(const void *a, const void *b) {
    const IdPlace *first = a;
    const IdPlace *second = b;
    const int order = strcmp(first->id, second->id);
    return order != 0 ? order : first->index - second->index;
}

// Files merged by hand can hold a game twice. This leaves what stats_add would, without its search
// for each entry.
static void drop_repeats(Stats *stats) {
    IdPlace *sorted = memory_zeroed((size_t)stats->count, sizeof *sorted);
    bool *dropped = memory_zeroed((size_t)stats->count, sizeof *dropped);
    for (int i = 0; i < stats->count; i++) {
        sorted[i] = (IdPlace){stats->entries[i].id, i};
    }
    qsort(sorted, (size_t)stats->count, sizeof *sorted, by_id_then_index);
    for (int i = 1, standing = sorted[0].index; i < stats->count; i++) {
        const int next = sorted[i].index;
        if (strcmp(sorted[i].id, stats->entries[standing].id) != 0) {
            standing = next;
            continue;
        }
        if (stats_entry_supersedes(&stats->entries[next], &stats->entries[standing])) {
            stats->entries[standing] = stats->entries[next];
        }
        dropped[next] = true;
    }
    int kept = 0;
    for (int i = 0; i < stats->count; i++) {
        if (!dropped[i]) {
            stats->entries[kept++] = stats->entries[i];
        }
    }
    stats->count = kept;
    free(sorted);
    free(dropped);
}

static bool read_stats(const cJSON *root, void *value, Error *error) {
    Stats *stats = value;
    const cJSON *games = NULL;
    if (!json_require(root, "games", error) || !json_array(root, "games", &games, error)) {
        return false;
    }
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, games) {
        stats->entries =
            memory_reserve(stats->entries, &stats->capacity, stats->count + 1, sizeof(StatsEntry));
        if (!read_entry(item, &stats->entries[stats->count++], error)) {
            return error_set(error, _("in game %d, %s"), stats->count, error_cause(error));
        }
    }
    drop_repeats(stats);
    return true;
}

bool stats_parse(const char *bytes, size_t size, Stats *stats, Error *error) {
    Stats read = {0};
    if (!json_read_document(bytes, size, &FORMAT, read_stats, &read, error)) {
        stats_free(&read);
        return false;
    }
    *stats = read;
    return true;
}

// In the short forms, since this file grows for as long as the game is played.
static void write_entry(cJSON *root, cJSON *item, const StatsEntry *entry) {
    json_put_string(item, "id", entry->id);
    json_put_int(item, "date_ms", entry->date_ms);
    const Preset preset = rules_preset(entry->rules);
    table_need_version(root, entry->rules, entry->players);
    if (preset == PRESET_CUSTOM || entry->rules.army != ARMY_TEN || entry->rules.teams > 0) {
        rules_to_json(item, entry->rules);
    } else {
        json_put_string(item, "rules", PRESET_WORDS[preset]);
    }
    cJSON *players = json_put_array(item, "players");
    for (Player player = 0; player < entry->players; player++) {
        occupant_to_json(root, players, entry->occupants[player], entry->rules.head_starts[player]);
    }
    json_put_int(item, "place", entry->place);
    json_put_int(item, "moves", entry->moves);
    json_put_count(item, "lead", entry->lead);
    json_put_count(item, "progress", entry->progress);
    json_put_flag(item, "shared", entry->shared);
    json_put_flag(item, "resigned", entry->resigned);
    json_put_flag(item, "used_undo", entry->used_undo);
    json_put_flag(item, "used_hint", entry->used_hint);
    json_put_flag(item, "reviewed", entry->reviewed);
    json_put_count(item, "retaken_moves", entry->retaken_moves);
    json_put_count(item, "hinted_moves", entry->hinted_moves);
}

char *stats_print(const Stats *stats) {
    cJSON *root = json_new_document(&FORMAT);
    cJSON *games = json_put_array(root, "games");
    for (int i = 0; i < stats->count; i++) {
        write_entry(root, json_put_object(games, NULL), &stats->entries[i]);
    }
    return json_finish_document(root);
}
