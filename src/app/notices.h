// Things that the player must be told, which stay until dismissed. All zero is empty.
#pragma once

#include "base/error.h"

enum { MAX_NOTICES = 12 };

typedef struct {
    Error items[MAX_NOTICES]; // oldest first
    int count;
} Notices;

// Details may follow on a second line. A notice that is already waiting is not added again.
void notices_add(Notices *notices, const char *text);
void notices_dismiss_oldest(Notices *notices);
