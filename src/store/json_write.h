// Building JSON. Like base/memory.h these never fail: cJSON alone would leave a value out when
// memory runs short, and a file with a move missing is worse than no new file.
#pragma once

#include "store/json_read.h"

cJSON *json_new_object(void);
// An object with its "format", at "version" 1.
cJSON *json_new_document(const JsonFormat *format);
// Whoever writes what only a later version can say raises the document to it, so that a file which
// needs nothing new stays readable by earlier releases.
void json_need_version(cJSON *root, int version);
// Deletes the tree and gives its text, for the caller to free.
char *json_finish_document(cJSON *root);
// The same on one line, for a message.
char *json_finish_line(cJSON *root);

// Each adds to an object, or with a NULL key to a list. The key must outlive the tree.
cJSON *json_put_object(cJSON *parent, const char *key);
cJSON *json_put_array(cJSON *parent, const char *key);
void json_put_string(cJSON *parent, const char *key, const char *value);
void json_put_int(cJSON *parent, const char *key, int64_t value);
void json_put_bool(cJSON *parent, const char *key, bool value);
void json_put_null(cJSON *parent, const char *key);
// Takes over `tree`.
void json_put_tree(cJSON *parent, const char *key, cJSON *tree);
// These are written only when they are not false or zero.
void json_put_count(cJSON *parent, const char *key, int value);
void json_put_flag(cJSON *parent, const char *key, bool value);
