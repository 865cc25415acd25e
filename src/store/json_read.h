// Typed reading of JSON, shared by every kind of file.
//
// Keys match whatever their letter case, spaces, dashes and underscores. A key that is missing or
// null leaves the value as it was, and so does a failure. Errors are clauses that name the key.
#pragma once

#include "store/json_text.h"

#include <stdint.h>

// The last moment of the year 9999.
#define MAX_DATE_MS INT64_C(253402300799999)

typedef struct {
    const char *name;  // the value of "format"
    const char *title; // "a game record", marked with N_()
    int version;       // the latest
} JsonFormat;

// Parses a file, checks its "format" and "version", and gives its object to `read`.
typedef bool JsonReader(const cJSON *root, void *value, Error *error);
bool json_read_document(const char *bytes, size_t size, const JsonFormat *format, JsonReader *read,
                        void *value, Error *error);
// The same for a document within another.
bool json_read_tree(const cJSON *root, const JsonFormat *format, JsonReader *read, void *value,
                    Error *error);

bool json_require(const cJSON *object, const char *key, Error *error);

// These give NULL for a missing key.
bool json_any(const cJSON *object, const char *key, const cJSON **value, Error *error);
bool json_object(const cJSON *object, const char *key, const cJSON **value, Error *error);
bool json_array(const cJSON *object, const char *key, const cJSON **value, Error *error);

bool json_bool(const cJSON *object, const char *key, bool *value, Error *error);
bool json_int(const cJSON *object, const char *key, int low, int high, int *value, Error *error);
bool json_int64(const cJSON *object, const char *key, int64_t low, int64_t high, int64_t *value,
                Error *error);
// The string belongs to the tree.
bool json_string(const cJSON *object, const char *key, const char **value, Error *error);
// Refuses text that does not fit.
bool json_text(const cJSON *object, const char *key, char *value, size_t size, Error *error);
// The same without the spaces round it.
bool json_id(const cJSON *object, const char *key, char *value, size_t size, Error *error);
// The index of one of `words`.
bool json_word(const cJSON *object, const char *key, const char *const words[], int count,
               int *value, Error *error);
// The same for an item in hand, which errors call `key`.
bool json_item_word(const cJSON *item, const char *key, const char *const words[], int count,
                    int *value, Error *error);

// An item as a message shows it.
JsonExcerpt json_excerpt(const cJSON *item);
