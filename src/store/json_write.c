#include "store/json_write.h"

#include "base/memory.h"
#include "base/text.h"

#include <inttypes.h>
#include <string.h>

static cJSON *put(cJSON *parent, const char *key, cJSON *item) {
    if (key) {
        cJSON_AddItemToObjectCS(parent, key, memory_checked(item));
    } else {
        cJSON_AddItemToArray(parent, memory_checked(item));
    }
    return item;
}

cJSON *json_new_object(void) {
    return memory_checked(cJSON_CreateObject());
}

cJSON *json_new_document(const JsonFormat *format) {
    cJSON *root = json_new_object();
    json_put_string(root, "format", format->name);
    put(root, "version", cJSON_CreateNumber(1));
    return root;
}

void json_need_version(cJSON *root, int version) {
    cJSON *item = cJSON_GetObjectItemCaseSensitive(root, "version");
    cJSON_SetNumberHelper(item, max_int(item->valueint, version));
}

char *json_finish_document(cJSON *root) {
    char *text = memory_checked(cJSON_Print(root));
    cJSON_Delete(root);
    const size_t size = strlen(text) + sizeof "\n";
    text = memory_resize(text, size, 1);
    text_append(text, size, "\n");
    return text;
}

char *json_finish_line(cJSON *root) {
    char *text = memory_checked(cJSON_PrintUnformatted(root));
    cJSON_Delete(root);
    return text;
}

cJSON *json_put_object(cJSON *parent, const char *key) {
    return put(parent, key, cJSON_CreateObject());
}

cJSON *json_put_array(cJSON *parent, const char *key) {
    return put(parent, key, cJSON_CreateArray());
}

void json_put_string(cJSON *parent, const char *key, const char *value) {
    put(parent, key, cJSON_CreateString(value));
}

// As digits: cJSON would print a round date as 1.8e+12.
void json_put_int(cJSON *parent, const char *key, int64_t value) {
    char digits[24];
    text_format(digits, sizeof digits, "%" PRId64, value);
    put(parent, key, cJSON_CreateRaw(digits));
}

void json_put_bool(cJSON *parent, const char *key, bool value) {
    put(parent, key, cJSON_CreateBool(value));
}

void json_put_null(cJSON *parent, const char *key) {
    put(parent, key, cJSON_CreateNull());
}

void json_put_tree(cJSON *parent, const char *key, cJSON *tree) {
    put(parent, key, tree);
}

void json_put_count(cJSON *parent, const char *key, int value) {
    if (value != 0) {
        json_put_int(parent, key, value);
    }
}

void json_put_flag(cJSON *parent, const char *key, bool value) {
    if (value) {
        json_put_bool(parent, key, true);
    }
}
