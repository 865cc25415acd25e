// The folder in which a host keeps its tables, one file each. A file is named by a digest of the
// table's id, so that a name in a log or a backup lets nobody in. An error is the bare cause.
#pragma once

#include "host/shared_table.h"
#include "platform/file.h"

typedef struct {
    FilePath folder;
} Shelf;

// `data_folder` is the one that the shelf is in.
bool shelf_locate(Shelf *shelf, const char *data_folder, Error *error);

bool shelf_has(const Shelf *shelf, Secret id);
bool shelf_load(const Shelf *shelf, Secret id, SharedTable *table, Error *error);
// From any thread, but one at a time for each table.
bool shelf_save(const Shelf *shelf, const SharedTable *table, Error *error);
// As far as it can.
void shelf_delete(const Shelf *shelf, Secret id);

#define DAY_MS (INT64_C(24) * 60 * 60 * 1000)

// Deletes the tables that were last saved before that date, unless they are `in_use`. Returns how
// many remain.
int shelf_tidy(const Shelf *shelf, int64_t before_ms,
               bool (*in_use)(const char *digest, void *context), void *context);
