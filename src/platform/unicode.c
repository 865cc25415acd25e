#include "platform/unicode.h"

#include "base/text.h"

#include <glib.h>

static char *folded(const char *text) {
    g_autofree char *lower = g_utf8_casefold(text, -1);
    return g_utf8_normalize(lower, -1, G_NORMALIZE_ALL);
}

bool unicode_alike(const char *a, const char *b) {
    g_autofree char *first = folded(a);
    g_autofree char *second = folded(b);
    return g_strcmp0(first, second) == 0;
}

static bool sets_direction(gunichar character) {
    return (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

void unicode_one_line(char *out, size_t size, const char *text, int most) {
    out[0] = '\0';
    for (; *text && most > 0; text = g_utf8_find_next_char(text, NULL)) {
        const gunichar character = g_utf8_get_char(text);
        const bool blank = g_unichar_iscntrl(character) || g_unichar_isspace(character);
        if (!sets_direction(character) && !(blank && out[0] == '\0')) {
            const int length = blank ? 1 : (int)(g_utf8_find_next_char(text, NULL) - text);
            text_append(out, size, "%.*s", length, blank ? " " : text);
            most--;
        }
    }
    text_trim(out);
}
