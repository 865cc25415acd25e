// Turns the bytes of a text file, however an editor saved it, into checked UTF-8.
#pragma once

#include "base/error.h"

#include <stddef.h>

// Reads UTF-8 and UTF-16, with or without a byte order mark. Gives a string for the caller to
// free, or NULL when the bytes are neither or hold a zero character.
char *encoding_to_utf8(const char *bytes, size_t size, Error *error);
