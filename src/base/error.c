#include "base/error.h"

#include "base/text.h"

bool error_set(Error *error, const char *format, ...) {
    if (error) {
        va_list arguments;
        va_start(arguments, format);
        text_vformat(error->text, sizeof error->text, format, arguments);
        va_end(arguments);
    }
    return false;
}

bool error_prefix(Error *error, const char *format, ...) {
    if (error) {
        const Error cause = *error;
        va_list arguments;
        va_start(arguments, format);
        text_vformat(error->text, sizeof error->text, format, arguments);
        va_end(arguments);
        text_append(error->text, sizeof error->text, "%s", cause.text);
    }
    return false;
}
