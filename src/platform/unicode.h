// What takes Unicode's tables to tell.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Whether two UTF-8 texts differ at most in letter case and in how their accents are encoded.
bool unicode_alike(const char *a, const char *b);

// Copies a stranger's UTF-8 text as one trimmed line of at most `most` characters, without the
// controls that could break a line or turn the text round it.
void unicode_one_line(char *out, size_t size, const char *text, int most);
