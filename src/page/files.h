// The files of the guests' page, which are compiled in. Its source is in site/.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// The page runs only its own files, and talks only to the host that served it.
#define PAGE_SECURITY_POLICY                                                                       \
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "                    \
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "            \
    "require-trusted-types-for 'script'"

typedef struct {
    const char *type; // for Content-Type
    const unsigned char *bytes;
    size_t size;
} PageFile;

// `path` is that of a request, such as "/" or "/main.js". False if the page has no such file.
bool page_file(const char *path, PageFile *file);
