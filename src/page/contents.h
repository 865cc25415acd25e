// The list of the page's files, which cmake/Page.cmake writes.
#pragma once

#include <stddef.h>

typedef struct {
    const char *path;
    const unsigned char *bytes;
    const size_t *size;
} PageEntry;

// Ends with an entry that has no path.
extern const PageEntry PAGE_CONTENTS[];
