// The message that tells everyone at a table how it stands.
#pragma once

#include "host/shared_table.h"

typedef struct {
    SeatSet connected;
    int watchers;
} Presence;

// What is the same for everyone, and that completed for one of them. The caller frees both.
char *state_print_common(const SharedTable *table, Presence presence);
char *state_print(const char *common, const SharedTable *table, SeatSet seats, bool maker);
