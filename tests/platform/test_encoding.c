#include "platform/encoding.h"
#include "support/testing.h"

#include <stdlib.h>

typedef struct {
    const char *bytes;
    size_t size;
    const char *expected;
} Case;

#define BYTES(literal) literal, sizeof(literal) - 1

TEST(every_usual_encoding_gives_the_same_text) {
    static const Case CASES[] = {
        {BYTES("{é😀"), "{é😀"},
        {BYTES("\xEF\xBB\xBF{é😀"), "{é😀"},
        {BYTES("\xFF\xFE{\0\xE9\0\x3D\xD8\0\xDE"), "{é😀"},
        {BYTES("\xFE\xFF\0{\0\xE9\xD8\x3D\xDE\0"), "{é😀"},
        {BYTES("{\0\xE9\0\x3D\xD8\0\xDE"), "{é😀"},
        {BYTES("\0{\0\xE9\xD8\x3D\xDE\0"), "{é😀"},
        {BYTES("\xFF\xFE\x0F\x5C\x0E\x66"), "小明"},
        {BYTES("\xFF\xFE"), ""},
        {BYTES(""), ""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char *text = encoding_to_utf8(CASES[i].bytes, CASES[i].size, NULL);
        assert_non_null(text);
        assert_string_equal(text, CASES[i].expected);
        free(text);
    }
}

TEST(what_is_not_text_is_refused_with_its_cause) {
    static const Case CASES[] = {
        {BYTES("Zo\xEB!"), "byte 3 is not valid UTF-8"},
        {BYTES("\xC0\xAF"), "not valid UTF-8"},         // overlong
        {BYTES("\xED\xA0\x80"), "not valid UTF-8"},     // a surrogate
        {BYTES("\xF4\x90\x80\x80"), "not valid UTF-8"}, // beyond Unicode
        {BYTES("ab\xE5\xB0"), "not valid UTF-8"},       // cut short
        {BYTES("\xFF\xFE{\0}"), "not valid UTF-16"},
        {BYTES("\xFF\xFE\x3D\xD8{\0"), "not valid UTF-16"},
        {BYTES("{}\0{}"), "zero byte"},
        {BYTES("\0\0\0\0"), "zero byte"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        assert_null(encoding_to_utf8(CASES[i].bytes, CASES[i].size, &error));
        assert_contains(error.text, CASES[i].expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_usual_encoding_gives_the_same_text),
        cmocka_unit_test(what_is_not_text_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
