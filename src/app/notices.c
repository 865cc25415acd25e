#include "app/notices.h"

#include <string.h>

void notices_add(Notices *notices, const char *text) {
    for (int i = 0; i < notices->count; i++) {
        if (strcmp(notices->items[i].text, text) == 0) {
            return;
        }
    }
    if (notices->count == MAX_NOTICES) {
        notices_dismiss_oldest(notices);
    }
    error_set(&notices->items[notices->count++], "%s", text);
}

void notices_dismiss_oldest(Notices *notices) {
    if (notices->count > 0) {
        notices->count--;
        memmove(notices->items, notices->items + 1, (size_t)notices->count * sizeof(Error));
    }
}
