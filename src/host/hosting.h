// A host on a port, with real clocks and threads.
#pragma once

#include "host/shelf.h"
#include "net/listener.h"

typedef struct Hosting Hosting;

typedef struct {
    ListenOptions listen;
    Shelf shelf;
    Secret only_table; // a window's
    int most_tables;   // a server's
    int saving_threads, thinking_threads;
    void (*log)(const char *line); // may be NULL
} HostingOptions;

// NULL on failure.
Hosting *hosting_open(const HostingOptions *options, ListenFault *fault);
Invitation hosting_address(const Hosting *hosting);

// Serves until it is stopped.
void hosting_run(Hosting *hosting);
// The same on a thread of its own. False if there is none to be had.
bool hosting_start(Hosting *hosting);
// From any thread, or a signal handler.
void hosting_stop(Hosting *hosting);
// Stops, and tells everyone at `only_table` not to come back. It waits for nobody.
void hosting_announce_closing(Hosting *hosting);
// Stops too.
void hosting_close(Hosting *hosting);
