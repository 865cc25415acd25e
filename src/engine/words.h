// Takes a command line apart, word by word.
#pragma once

#include "base/error.h"

#include <stdint.h>

// What is left of a line. Words are cut out of it in place.
typedef struct {
    char *rest;
} Words;

// An empty string at the end of the line.
const char *words_next(Words *words);

bool words_expect(Words *words, const char *keyword, Error *error);
bool words_expect_end(Words *words, Error *error);

// Errors call the value `name`.
bool word_to_number(const char *word, const char *name, uint64_t low, uint64_t high,
                    uint64_t *value, Error *error);
bool word_to_int(const char *word, const char *name, int low, int high, int *value, Error *error);

// A word as an error shows it: quoted, short and in printable ASCII; or "nothing".
typedef struct {
    char text[48];
} QuotedWord;

QuotedWord word_quoted(const char *word);
