// Keeps an application under test off the network, whatever is typed into it.
#pragma once

#include "app/services.h"

static inline Line *open_loopback_line(const Invitation *address, int heartbeat_ms,
                                       void (*wake)(void)) {
    return invitation_is_loopback(address) ? line_open(address, heartbeat_ms, wake) : NULL;
}

static inline void keep_to_loopback(Services *services) {
    services->open_line = open_loopback_line;
    services->listen_address = "127.0.0.1";
    services->port = 0;
}
