#include "engine/words.h"

#include "base/text.h"

#include <inttypes.h>

const char *words_next(Words *words) {
    char *start = words->rest + (text_skip_spaces(words->rest) - words->rest);
    char *end = start;
    while (*end != '\0' && text_space_length(end) == 0) {
        end++;
    }
    words->rest = end + text_space_length(end);
    *end = '\0';
    return start;
}

QuotedWord word_quoted(const char *word) {
    QuotedWord out = {"nothing"};
    if (*word != '\0') {
        char start[sizeof out.text - sizeof "\"...\""];
        const bool whole = text_copy(start, sizeof start, word);
        for (char *at = start; *at; at++) {
            *at = *at >= ' ' && *at <= '~' ? *at : '?';
        }
        text_format(out.text, sizeof out.text, "\"%s%s\"", start, whole ? "" : "...");
    }
    return out;
}

bool words_expect(Words *words, const char *keyword, Error *error) {
    const char *word = words_next(words);
    return text_is(word, keyword) ||
           error_set(error, "expected \"%s\", found %s", keyword, word_quoted(word).text);
}

bool words_expect_end(Words *words, Error *error) {
    const char *word = words_next(words);
    return *word == '\0' || error_set(error, "unexpected %s", word_quoted(word).text);
}

bool word_to_number(const char *word, const char *name, uint64_t low, uint64_t high,
                    uint64_t *value, Error *error) {
    uint64_t number = 0;
    if (!text_to_u64(word, &number) || number < low || number > high) {
        return error_set(error, "%s takes a number from %" PRIu64 " to %" PRIu64 ", found %s", name,
                         low, high, word_quoted(word).text);
    }
    *value = number;
    return true;
}

bool word_to_int(const char *word, const char *name, int low, int high, int *value, Error *error) {
    uint64_t number = 0;
    if (!word_to_number(word, name, (uint64_t)low, (uint64_t)high, &number, error)) {
        return false;
    }
    *value = (int)number;
    return true;
}
