// The host of shared tables, for the window and the server alike. It alone judges moves, and it
// saves each change before it announces it. Sockets and clocks are passed in; hosting.h has real
// ones. All calls are for one thread.
#pragma once

#include "host/shelf.h"

typedef struct Host Host;
typedef struct Visitor Visitor; // one connection

enum { IDLE_TABLE_DAYS = 60 };

typedef struct {
    Shelf shelf;
    Secret only_table; // if there is one, no other on the shelf is served
    int most_tables;   // with 0 it makes none, and deletes none
    int most_connections;
    int saving_threads, thinking_threads; // with 0, the tick does the work
    // Neither may call the host back.
    void (*send)(void *peer, const char *text);
    void (*dismiss)(void *peer);
    void (*wake)(void *context); // from any thread, when a tick is due
    void *context;
    void (*log)(const char *line); // may be NULL
    int64_t (*clock_ms)(void);
    int64_t (*date_ms)(void);
} HostOptions;

Host *host_open(const HostOptions *options);
// Tells everyone at `only_table` that it is gone for good, and dismisses them.
void host_announce_closing(Host *host);
// Finishes the saves in hand, and sends nothing more. Visitors may leave before or after.
void host_stop(Host *host);
// Once every visitor has left.
void host_close(Host *host);

Visitor *host_admit(Host *host, void *peer);
void host_receive(Visitor *visitor, const char *bytes, size_t size);
void host_refuse_too_large(Visitor *visitor);
void host_see_off(Visitor *visitor);

// Due after each of those four. Returns in how many milliseconds it is due in any case.
int host_tick(Host *host);
