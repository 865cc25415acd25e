// Game records from outside: a file, or the clipboard. They are looked at, and never written.
#include "ui/screens/learning.h"
#include "ui/screens/screens.h"

#include <SDL_clipboard.h>
#include <string.h>

// Takes over `record`, which is NULL when `error` says why there is none.
static void review_or_explain(Shell *shell, Record *record, const Error *error) {
    if (record) {
        open_review_screen(shell, record);
        record_free(record);
    } else {
        notices_add(&shell->app->notices, error->text);
    }
}

void open_review_of_file(Shell *shell, const char *path) {
    Record record;
    Error error;
    const bool read = record_read_file(path, &record, &error);
    if (!read) {
        const char *slash = strrchr(path, '/');
        error_prefix(&error, "%s cannot be opened as a game: ", slash ? slash + 1 : path);
    }
    review_or_explain(shell, read ? &record : NULL, &error);
}

void open_review_of_clipboard(Shell *shell) {
    Record record;
    Error error;
    char *text = SDL_GetClipboardText();
    const bool read = record_parse(text, strlen(text), &record, &error);
    SDL_free(text);
    if (!read) {
        error_prefix(&error, "The clipboard holds no game record: ");
    }
    review_or_explain(shell, read ? &record : NULL, &error);
}
