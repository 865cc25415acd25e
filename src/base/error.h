// Why something failed, in words for the person who has to put it right.
#pragma once

#include "base/util.h"

#include <stdbool.h>

typedef struct {
    char text[320];
} Error;

// Both return false, so that a failure is one statement. `error` may be NULL.
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
bool error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
