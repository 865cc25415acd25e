#include "host/shelf.h"

#include "base/text.h"
#include "host/table_file.h"
#include "platform/folder.h"
#include "store/json_text.h"

#include <stdlib.h>
#include <string.h>

static const char SUFFIX[] = ".json";

bool shelf_locate(Shelf *shelf, const char *data_folder, Error *error) {
    return file_path_join(&shelf->folder, data_folder, "tables", error);
}

static bool path_of(const Shelf *shelf, Secret id, FilePath *path, Error *error) {
    char name[sizeof(SecretDigest) + sizeof SUFFIX];
    text_format(name, sizeof name, "%s%s", secret_digest(id).text, SUFFIX);
    return file_path_join(path, shelf->folder.text, name, error);
}

bool shelf_has(const Shelf *shelf, Secret id) {
    FilePath path;
    return path_of(shelf, id, &path, NULL) && file_may_exist(path.text);
}

bool shelf_load(const Shelf *shelf, Secret id, SharedTable *table, Error *error) {
    FilePath path;
    FileContents file = {0};
    const bool loaded = path_of(shelf, id, &path, error) &&
                        file_read(path.text, MAX_FILE_BYTES, &file, error) &&
                        shared_table_parse(file.bytes, file.size, table, error);
    free(file.bytes);
    table->id = id;
    return loaded;
}

bool shelf_save(const Shelf *shelf, const SharedTable *table, Error *error) {
    FilePath path;
    char *text = shared_table_print(table);
    const bool saved =
        path_of(shelf, table->id, &path, error) &&
        (folder_exists(shelf->folder.text) || folder_create(shelf->folder.text, error)) &&
        file_replace(path.text, text, strlen(text), error);
    free(text);
    return saved;
}

void shelf_delete(const Shelf *shelf, Secret id) {
    FilePath path;
    if (path_of(shelf, id, &path, NULL)) {
        file_remove(path.text, NULL);
    }
}

typedef struct {
    const Shelf *shelf;
    int64_t before_ms;
    bool (*in_use)(const char *digest, void *context);
    void *context;
    int remaining;
} Tidying;

static bool tidy_one(const char *name, void *context) {
    Tidying *tidying = context;
    SecretDigest digest;
    text_copy(digest.text, sizeof digest.text, name);
    const char *ending = name + strlen(digest.text);
    const bool is_table = strcmp(ending, SUFFIX) == 0;
    FilePath path;
    int64_t saved_ms = 0;
    if ((is_table || strcmp(ending, ".json.tmp") == 0) && // which a crash may have left
        file_path_join(&path, tidying->shelf->folder.text, name, NULL)) {
        const bool idle = file_date(path.text, &saved_ms) && saved_ms < tidying->before_ms &&
                          !tidying->in_use(digest.text, tidying->context);
        tidying->remaining += !(idle && file_remove(path.text, NULL)) && is_table;
    }
    return true;
}

int shelf_tidy(const Shelf *shelf, int64_t before_ms,
               bool (*in_use)(const char *digest, void *context), void *context) {
    Tidying tidying = {shelf, before_ms, in_use, context, 0};
    folder_list(shelf->folder.text, tidy_one, &tidying);
    return tidying.remaining;
}
