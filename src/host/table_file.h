// A shared table as a file. docs/files.md describes the keys.
#pragma once

#include "host/shared_table.h"

// Fills `table`, but for its id, and only on success.
bool shared_table_parse(const char *bytes, size_t size, SharedTable *table, Error *error);
// JSON text, for the caller to free.
char *shared_table_print(const SharedTable *table);
