// What the libFuzzer targets share.
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Unlike assert(), this holds in every kind of build.
#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)0 : (fprintf(stderr, "not true: %s\n", #condition), abort()))

// Reads a file and gives it as we would write it, or NULL with the cause.
typedef char *Reprinter(const char *bytes, size_t size, Error *error);

// A file is either refused with a cause on one line, or means the same once saved and read again.
static inline int fuzz_file(Reprinter *reprint, const uint8_t *data, size_t size) {
    Error error = {""};
    char *first = reprint((const char *)data, size, &error);
    if (!first) {
        REQUIRE(error.text[0] != '\0' && !strchr(error.text, '\n'));
        return 0;
    }
    char *second = reprint(first, strlen(first), &error);
    REQUIRE(second && strcmp(first, second) == 0);
    free(first);
    free(second);
    return 0;
}
