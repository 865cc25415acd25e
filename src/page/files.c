#include "page/files.h"

#include "base/util.h"
#include "page/contents.h"

#include <string.h>

static const char *type_of(const char *path) {
    static const struct {
        const char *extension, *type;
    } TYPES[] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".json", "application/json"},
        {".svg", "image/svg+xml"},
    };
    for (int i = 0; i < COUNT_OF(TYPES); i++) {
        if (strcmp(strrchr(path, '.'), TYPES[i].extension) == 0) {
            return TYPES[i].type;
        }
    }
    return "application/octet-stream";
}

bool page_file(const char *path, PageFile *file) {
    const char *wanted = strcmp(path, "/") == 0 ? "/index.html" : path;
    for (const PageEntry *entry = PAGE_CONTENTS; entry->path; entry++) {
        if (strcmp(entry->path, wanted) == 0) {
            *file = (PageFile){type_of(entry->path), entry->bytes, *entry->size};
            return true;
        }
    }
    return false;
}
