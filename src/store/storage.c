#include "store/storage.h"

#include "base/memory.h"
#include "base/text.h"
#include "platform/folder.h"
#include "store/json_text.h"

#include <stdlib.h>
#include <string.h>

typedef enum { DATA_GAME, DATA_SOLITAIRE, DATA_STATS, DATA_SETTINGS, DATA_PROGRESS } DataFile;
enum { DATA_FILE_COUNT = 5, MAX_NOTICES = 2 * DATA_FILE_COUNT, MAX_KEPT_ASIDE = 100000 };

static const struct {
    const char *name;
    const char *title;
    const char *instead; // what comes of it being unreadable
} FILES[DATA_FILE_COUNT] = {
    [DATA_GAME] = {"game.json", "Your game", "it cannot be resumed"},
    [DATA_SOLITAIRE] = {"solitaire.json", "Your solitaire", "it starts afresh"},
    [DATA_STATS] = {"stats.json", "Your statistics", "they start from zero"},
    [DATA_SETTINGS] = {"settings.json", "Your settings", "the usual ones are in use"},
    [DATA_PROGRESS] = {"progress.json", "Your progress", "it starts afresh"},
};

struct Storage {
    FilePath folder; // empty when there is none to be had
    FolderLock *lock;
    bool guest;
    // A file of that name holds something that we have not read, and must be moved before saving.
    bool unread[DATA_FILE_COUNT];
    Error notices[MAX_NOTICES];
    int notice_count;
};

// Where the next notice is written, or NULL when the player has enough to read.
static Error *new_notice(Storage *storage) {
    return storage->notice_count < MAX_NOTICES ? &storage->notices[storage->notice_count++] : NULL;
}

bool storage_next_notice(Storage *storage, Error *notice) {
    if (storage->notice_count == 0) {
        return false;
    }
    *notice = storage->notices[0];
    storage->notice_count--;
    memmove(storage->notices, storage->notices + 1, (size_t)storage->notice_count * sizeof *notice);
    return true;
}

static bool has_folder(const Storage *storage, Error *error) {
    return storage->folder.text[0] != '\0' || error_set(error, "there is no data folder");
}

bool storage_path(const Storage *storage, const char *name, FilePath *path, Error *error) {
    return has_folder(storage, error) && file_path_join(path, storage->folder.text, name, error);
}

// Also called before each save, since the folder may have gone, or come, while we ran.
static LockResult claim_folder(Storage *storage, Error *error) {
    if (folder_lock_covers(storage->lock, storage->folder.text)) {
        return LOCK_TAKEN;
    }
    folder_unlock(storage->lock);
    storage->lock = NULL;
    for (int file = 0; file < DATA_FILE_COUNT; file++) {
        storage->unread[file] = true;
    }
    if (!has_folder(storage, error) || !folder_create(storage->folder.text, error)) {
        return LOCK_FAILED;
    }
    const LockResult result = folder_lock(storage->folder.text, &storage->lock, error);
    if (result == LOCK_BUSY) {
        error_set(error, "another window is using the data folder");
    }
    return result;
}

Storage *storage_open(const char *folder) {
    Storage *storage = memory_zeroed(1, sizeof *storage);
    FilePath *path = &storage->folder;
    Error cause = {"the path is too long"};
    if (folder ? !text_copy(path->text, sizeof path->text, folder)
               : !folder_for_data("chinese-checkers", path, &cause)) {
        path->text[0] = '\0';
        error_set(new_notice(storage), "Nothing will be saved: %s. Name one with --data-dir.",
                  cause.text);
        return storage;
    }
    switch (claim_folder(storage, &cause)) {
    case LOCK_TAKEN:
        memset(storage->unread, 0, sizeof storage->unread);
        break;
    case LOCK_BUSY:
        storage->guest = true;
        error_set(new_notice(storage),
                  "The game is open in another window, so nothing in this one will be saved.");
        break;
    case LOCK_FAILED:
        error_set(new_notice(storage), "Nothing can be saved: %s (%s).", cause.text, path->text);
        break;
    }
    return storage;
}

void storage_close(Storage *storage) {
    if (storage) {
        folder_unlock(storage->lock);
        free(storage);
    }
}

bool storage_is_guest(const Storage *storage) {
    return storage->guest;
}

// The lock keeps the name free between looking and using it.
static bool find_aside_path(const Storage *storage, DataFile file, FilePath *path, Error *error) {
    for (int number = 1; number <= MAX_KEPT_ASIDE; number++) {
        char name[64];
        text_format(name, sizeof name, "%s.kept-%d", FILES[file].name, number);
        if (!storage_path(storage, name, path, error)) {
            return false;
        }
        if (!file_may_exist(path->text)) {
            return true;
        }
    }
    return error_set(error, "no free name can be found for it");
}

static bool move_aside(Storage *storage, DataFile file, FilePath *aside, Error *error) {
    FilePath path;
    if (!storage_path(storage, FILES[file].name, &path, error)) {
        return false;
    }
    if (file_may_exist(path.text) && !(find_aside_path(storage, file, aside, error) &&
                                       file_rename(path.text, aside->text, error))) {
        return error_prefix(error, "the old %s must be kept and cannot be moved, as ",
                            FILES[file].name);
    }
    storage->unread[file] = false;
    return true;
}

// The first line is for any player, and the second for one who would mend the file. `aside` is NULL
// when that is still in its place.
static void tell_of_fault(Storage *storage, const char *subject, const char *instead,
                          const Error *cause, const FilePath *aside) {
    error_set(new_notice(storage),
              "%s could not be read, so %s.\nThe file is kept as %s. Details: %s", subject, instead,
              aside ? strrchr(aside->text, '/') + 1 : "it was", cause->text);
}

typedef bool Parser(const FileContents *contents, void *value, Error *error);

static bool load(Storage *storage, DataFile file, Parser *parse, void *value) {
    FilePath path;
    if ((!storage->lock && !storage->guest) ||
        !storage_path(storage, FILES[file].name, &path, NULL) || !file_may_exist(path.text)) {
        return false;
    }
    FileContents contents;
    Error cause;
    const bool read =
        file_read(path.text, MAX_FILE_BYTES, &contents, &cause) && parse(&contents, value, &cause);
    free(contents.bytes);
    if (!read) {
        FilePath aside = {"/"};
        storage->unread[file] = true;
        const bool moved = !storage->guest && move_aside(storage, file, &aside, NULL);
        tell_of_fault(storage, FILES[file].title, FILES[file].instead, &cause,
                      moved ? &aside : NULL);
    }
    return read;
}

bool storage_write(Storage *storage, const char *subfolder, const char *name, const char *text,
                   Error *error) {
    FilePath folder;
    FilePath path;
    return storage->guest ||
           (json_within_limits(text, error) && claim_folder(storage, error) == LOCK_TAKEN &&
            storage_path(storage, subfolder, &folder, error) && folder_create(folder.text, error) &&
            file_path_join(&path, folder.text, name, error) &&
            file_replace(path.text, text, strlen(text), error));
}

static bool make_way(Storage *storage, DataFile file, Error *error) {
    FilePath aside = {""};
    if (storage->unread[file] && !move_aside(storage, file, &aside, error)) {
        return false;
    }
    if (aside.text[0] != '\0') {
        error_set(new_notice(storage),
                  "%s had an earlier file, which has not been read.\nIt is kept as %s.",
                  FILES[file].title, strrchr(aside.text, '/') + 1);
    }
    return true;
}

// Frees `text`.
static bool save(Storage *storage, DataFile file, char *text, Error *error) {
    const bool saved =
        storage->guest ||
        (claim_folder(storage, error) == LOCK_TAKEN && make_way(storage, file, error) &&
         storage_write(storage, ".", FILES[file].name, text, error));
    free(text);
    if (!saved && error) {
        error_prefix(error, "%s could not be saved: ", FILES[file].title);
        text_append(error->text, sizeof error->text, ".");
    }
    return saved;
}

static DataFile file_of_slot(Slot slot) {
    return slot == SLOT_GAME ? DATA_GAME : DATA_SOLITAIRE;
}

static bool parse_record(const FileContents *contents, Slot slot, Record *record, Error *error) {
    if (!record_parse(contents->bytes, contents->size, record, error)) {
        return false;
    }
    const bool solitaire = record->game.start.players == 1;
    if (solitaire != (slot == SLOT_SOLITAIRE)) {
        record_free(record);
        return error_set(error, "it is a game for %s player",
                         solitaire ? "only one" : "more than one");
    }
    return true;
}

static bool parse_game(const FileContents *contents, void *value, Error *error) {
    return parse_record(contents, SLOT_GAME, value, error);
}

static bool parse_solitaire(const FileContents *contents, void *value, Error *error) {
    return parse_record(contents, SLOT_SOLITAIRE, value, error);
}

bool storage_load_record(Storage *storage, Slot slot, Record *record) {
    return load(storage, file_of_slot(slot), slot == SLOT_GAME ? parse_game : parse_solitaire,
                record);
}

static bool parse_stats(const FileContents *contents, void *stats, Error *error) {
    return stats_parse(contents->bytes, contents->size, stats, error);
}

Stats storage_load_stats(Storage *storage) {
    Stats stats = {0};
    load(storage, DATA_STATS, parse_stats, &stats);
    return stats;
}

static bool parse_progress(const FileContents *contents, void *progress, Error *error) {
    return progress_parse(contents->bytes, contents->size, progress, error);
}

Progress storage_load_progress(Storage *storage) {
    Progress progress = {0};
    load(storage, DATA_PROGRESS, parse_progress, &progress);
    return progress;
}

typedef struct {
    Storage *storage;
    Settings settings;
    bool needs_mending;
} SettingsLoad;

// A file with a bad setting is copied aside, not moved: its good settings are never out of place.
static bool parse_settings(const FileContents *contents, void *value, Error *error) {
    SettingsLoad *loading = value;
    Storage *storage = loading->storage;
    Error warning;
    if (!settings_parse(contents->bytes, contents->size, &loading->settings, &warning, error)) {
        return false;
    }
    if (warning.text[0] != '\0') {
        FilePath aside;
        const bool copied = !storage->guest &&
                            find_aside_path(storage, DATA_SETTINGS, &aside, NULL) &&
                            file_create(aside.text, contents->bytes, contents->size, NULL);
        storage->unread[DATA_SETTINGS] = !copied;
        loading->needs_mending = copied;
        tell_of_fault(storage, "Some of your settings", "those are back to normal", &warning,
                      copied ? &aside : NULL);
    }
    return true;
}

Settings storage_load_settings(Storage *storage) {
    SettingsLoad loading = {.storage = storage, .settings = settings_default()};
    load(storage, DATA_SETTINGS, parse_settings, &loading);
    if (loading.needs_mending) {
        // Should this fail, the next start only says the same again.
        storage_save_settings(storage, &loading.settings, NULL);
    }
    return loading.settings;
}

bool storage_save_record(Storage *storage, Slot slot, const Record *record, Error *error) {
    return save(storage, file_of_slot(slot), record_print(record), error);
}

bool storage_save_stats(Storage *storage, const Stats *stats, Error *error) {
    return save(storage, DATA_STATS, stats_print(stats), error);
}

bool storage_save_settings(Storage *storage, const Settings *settings, Error *error) {
    return save(storage, DATA_SETTINGS, settings_print(settings), error);
}

bool storage_save_progress(Storage *storage, const Progress *progress, Error *error) {
    return save(storage, DATA_PROGRESS, progress_print(progress), error);
}
