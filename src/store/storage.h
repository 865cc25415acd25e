// The data folder. Opening it never fails: what goes wrong becomes a notice for the player, and
// the game starts. A file that cannot be read is kept aside, byte for byte, never overwritten.
#pragma once

#include "platform/file.h"
#include "store/progress.h"
#include "store/settings.h"
#include "store/stats.h"

typedef struct Storage Storage;

// `folder` is NULL for the platform's own. Creates the folder and takes its lock.
Storage *storage_open(const char *folder);
void storage_close(Storage *storage);

// True when another window holds the folder. Loading works; saving writes nothing and succeeds.
bool storage_is_guest(const Storage *storage);

// Takes the oldest sentence that opening or loading has left for the player.
bool storage_next_notice(Storage *storage, Error *notice);

typedef enum { SLOT_GAME, SLOT_SOLITAIRE } Slot;

// False when there is no such game, or it was unreadable.
bool storage_load_record(Storage *storage, Slot slot, Record *record);
// These give the defaults when the file is missing or unreadable.
Stats storage_load_stats(Storage *storage);
Settings storage_load_settings(Storage *storage);
Progress storage_load_progress(Storage *storage);

// Each writes a temporary file, syncs and renames it. The error is a sentence for the player.
bool storage_save_record(Storage *storage, Slot slot, const Record *record, Error *error);
bool storage_save_stats(Storage *storage, const Stats *stats, Error *error);
bool storage_save_settings(Storage *storage, const Settings *settings, Error *error);
bool storage_save_progress(Storage *storage, const Progress *progress, Error *error);

// For the other files of the folder. `name` is relative to it.
bool storage_path(const Storage *storage, const char *name, FilePath *path, Error *error);
// Replaces a file, in a subfolder that is made if need be. The error is the bare cause.
bool storage_write(Storage *storage, const char *subfolder, const char *name, const char *text,
                   Error *error);
