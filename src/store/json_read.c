#include "store/json_read.h"

#include "base/sentence.h"

#include <limits.h>
#include <string.h>

JsonExcerpt json_excerpt(const cJSON *item) {
    JsonExcerpt out = {""};
    if (cJSON_IsString(item)) {
        out = json_quote(item->valuestring, strlen(item->valuestring));
    } else if (cJSON_IsNumber(item)) {
        text_format(out.text, sizeof out.text, "%.15g", item->valuedouble);
    } else if (cJSON_IsBool(item)) {
        text_copy(out.text, sizeof out.text, cJSON_IsTrue(item) ? "true" : "false");
    } else if (cJSON_IsNull(item)) {
        text_copy(out.text, sizeof out.text, "null");
    } else {
        text_copy(out.text, sizeof out.text, cJSON_IsArray(item) ? _("a list") : _("an object"));
    }
    return out;
}

typedef enum { TYPE_OBJECT, TYPE_LIST, TYPE_BOOL, TYPE_NUMBER, TYPE_TEXT } JsonType;

static bool check_type(const cJSON *item, const char *key, JsonType type, Error *error) {
    static cJSON_bool (*const IS_TYPE[])(const cJSON *) = {[TYPE_OBJECT] = cJSON_IsObject,
                                                           [TYPE_LIST] = cJSON_IsArray,
                                                           [TYPE_BOOL] = cJSON_IsBool,
                                                           [TYPE_NUMBER] = cJSON_IsNumber,
                                                           [TYPE_TEXT] = cJSON_IsString};
    if (IS_TYPE[type](item)) {
        return true;
    }
    const JsonExcerpt found = json_excerpt(item);
    switch (type) {
    case TYPE_OBJECT:
        return error_set(error, _("\"%s\" must be an object, not %s"), key, found.text);
    case TYPE_LIST:
        return error_set(error, _("\"%s\" must be a list, not %s"), key, found.text);
    case TYPE_BOOL:
        return error_set(error, _("\"%s\" must be true or false, not %s"), key, found.text);
    case TYPE_NUMBER:
        return error_set(error, _("\"%s\" must be a number, not %s"), key, found.text);
    case TYPE_TEXT:
        break;
    }
    return error_set(error, _("\"%s\" must be text in quotes, not %s"), key, found.text);
}

static const char *skip_separators(const char *key) {
    for (key = text_skip_spaces(key); *key == '_' || *key == '-';) {
        key = text_skip_spaces(key + 1);
    }
    return key;
}

// Were "goalLock" an unknown key, the game would silently get other rules than were meant.
static bool key_matches(const char *written, const char *key) {
    for (;; written++, key++) {
        written = skip_separators(written);
        key += *key == '_';
        if (*key == '\0' || (*written != *key && *written != *key - 'a' + 'A')) {
            return *key == '\0' && *written == '\0';
        }
    }
}

// Not cJSON_Compare, which takes exponential time over nested objects.
static bool same_value(const cJSON *a, const cJSON *b) {
    char *a_text = cJSON_PrintUnformatted(a);
    char *b_text = cJSON_PrintUnformatted(b);
    const bool same = a_text && b_text && strcmp(a_text, b_text) == 0;
    cJSON_free(a_text);
    cJSON_free(b_text);
    return same;
}

bool json_any(const cJSON *object, const char *key, const cJSON **value, Error *error) {
    const cJSON *found = NULL;
    const cJSON *item = NULL;
    *value = NULL;
    cJSON_ArrayForEach (item, object) {
        if (item->string && key_matches(item->string, key)) {
            if (found && !same_value(found, item)) {
                return error_set(error, _("\"%s\" is given twice, with different values"), key);
            }
            found = item;
        }
    }
    *value = cJSON_IsNull(found) ? NULL : found;
    return true;
}

bool json_require(const cJSON *object, const char *key, Error *error) {
    const cJSON *item = NULL;
    return json_any(object, key, &item, error) &&
           (item || error_set(error, _("\"%s\" is missing"), key));
}

static bool find_typed(const cJSON *object, const char *key, JsonType type, const cJSON **item,
                       Error *error) {
    return json_any(object, key, item, error) && (!*item || check_type(*item, key, type, error));
}

bool json_object(const cJSON *object, const char *key, const cJSON **value, Error *error) {
    return find_typed(object, key, TYPE_OBJECT, value, error);
}

bool json_array(const cJSON *object, const char *key, const cJSON **value, Error *error) {
    return find_typed(object, key, TYPE_LIST, value, error);
}

bool json_bool(const cJSON *object, const char *key, bool *value, Error *error) {
    const cJSON *item = NULL;
    if (!find_typed(object, key, TYPE_BOOL, &item, error)) {
        return false;
    }
    *value = item ? cJSON_IsTrue(item) : *value;
    return true;
}

bool json_int64(const cJSON *object, const char *key, int64_t low, int64_t high, int64_t *value,
                Error *error) {
    const cJSON *item = NULL;
    if (!find_typed(object, key, TYPE_NUMBER, &item, error)) {
        return false;
    }
    if (!item) {
        return true;
    }
    const double number = item->valuedouble;
    if (!(number >= (double)low && number <= (double)high) || number != (double)(int64_t)number) {
        return error_set(error, _("\"%s\" must be a whole number from %lld to %lld, not %s"), key,
                         (long long)low, (long long)high, json_excerpt(item).text);
    }
    *value = (int64_t)number;
    return true;
}

bool json_int(const cJSON *object, const char *key, int low, int high, int *value, Error *error) {
    int64_t wide = *value;
    const bool read = json_int64(object, key, low, high, &wide, error);
    *value = (int)wide;
    return read;
}

bool json_string(const cJSON *object, const char *key, const char **value, Error *error) {
    const cJSON *item = NULL;
    if (!find_typed(object, key, TYPE_TEXT, &item, error)) {
        return false;
    }
    *value = item ? item->valuestring : *value;
    return true;
}

bool json_text(const cJSON *object, const char *key, char *value, size_t size, Error *error) {
    const char *text = NULL;
    if (!json_string(object, key, &text, error)) {
        return false;
    }
    if (text && strlen(text) >= size) {
        return error_set(error, _("\"%s\" is longer than the limit of %zu bytes"), key, size - 1);
    }
    return !text || text_copy(value, size, text);
}

bool json_item_word(const cJSON *item, const char *key, const char *const words[], int count,
                    int *value, Error *error) {
    const int index = cJSON_IsString(item) ? text_find(item->valuestring, words, count) : -1;
    if (index >= 0) {
        *value = index;
        return true;
    }
    Sentence others = {""};
    for (int i = 0; i < count - 1; i++) {
        sentence_join(&others, LIST_GAP, words[i]);
    }
    const JsonExcerpt found = json_excerpt(item);
    return count == 1 ? error_set(error, _("\"%s\" must be %s, not %s"), key, words[0], found.text)
                      : error_set(error, _("\"%s\" must be %s or %s, not %s"), key, others.text,
                                  words[count - 1], found.text);
}

bool json_id(const cJSON *object, const char *key, char *value, size_t size, Error *error) {
    const bool read = json_text(object, key, value, size, error);
    text_trim(value);
    return read;
}

bool json_word(const cJSON *object, const char *key, const char *const words[], int count,
               int *value, Error *error) {
    const cJSON *item = NULL;
    return json_any(object, key, &item, error) &&
           (!item || json_item_word(item, key, words, count, value, error));
}

static bool check_header(const cJSON *root, const JsonFormat *format, Error *error) {
    int unused = 0;
    int version = 0;
    if (!cJSON_IsObject(root)) {
        return error_set(error, _("it is not %s, but %s"), _(format->title),
                         json_excerpt(root).text);
    }
    if (!json_require(root, "format", error) ||
        !json_word(root, "format", &format->name, 1, &unused, error)) {
        return error_set(error, _("it is not %s: %s"), _(format->title), error_cause(error));
    }
    if (!json_require(root, "version", error) ||
        !json_int(root, "version", 1, INT_MAX, &version, error)) {
        return false;
    }
    return version <= format->version ||
           error_set(error,
                     _("it is from a later release (version %d, and this one reads up to %d)"),
                     version, format->version);
}

bool json_read_tree(const cJSON *root, const JsonFormat *format, JsonReader *read, void *value,
                    Error *error) {
    return check_header(root, format, error) && read(root, value, error);
}

bool json_read_document(const char *bytes, size_t size, const JsonFormat *format, JsonReader *read,
                        void *value, Error *error) {
    cJSON *root = json_parse(bytes, size, error);
    const bool valid = root && json_read_tree(root, format, read, value, error);
    cJSON_Delete(root);
    return valid;
}
