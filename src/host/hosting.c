#include "host/hosting.h"

#include "base/memory.h"
#include "host/host.h"
#include "platform/system.h"
#include "platform/thread.h"

#include <stdlib.h>

struct Hosting {
    Listener *listener;
    Host *host;
    Thread *thread;
};

// These fit the listener and the host to each other.

static void *admit(void *host, Peer *peer) {
    return host_admit(host, peer);
}

static void receive(void *visitor, const char *bytes, size_t size) {
    host_receive(visitor, bytes, size);
}

static void refuse_too_large(void *visitor) {
    host_refuse_too_large(visitor);
}

static void see_off(void *visitor) {
    host_see_off(visitor);
}

static int tick(void *host) {
    return host_tick(host);
}

static void send_text(void *peer, const char *text) {
    peer_send(peer, text);
}

static void dismiss(void *peer) {
    peer_dismiss(peer);
}

static void wake(void *listener) {
    listener_wake(listener);
}

Hosting *hosting_open(const HostingOptions *options, ListenFault *fault) {
    Listener *listener = listener_open(&options->listen, fault);
    if (!listener) {
        return NULL;
    }
    const HostOptions host = {.shelf = options->shelf,
                              .only_table = options->only_table,
                              .most_tables = options->most_tables,
                              .most_connections = options->listen.connections,
                              .saving_threads = options->saving_threads,
                              .thinking_threads = options->thinking_threads,
                              .send = send_text,
                              .dismiss = dismiss,
                              .wake = wake,
                              .context = listener,
                              .log = options->log,
                              .clock_ms = system_milliseconds,
                              .date_ms = system_date_ms};
    Hosting *hosting = memory_zeroed(1, sizeof *hosting);
    *hosting = (Hosting){listener, .host = host_open(&host)};
    return hosting;
}

Invitation hosting_address(const Hosting *hosting) {
    return listener_address(hosting->listener);
}

void hosting_run(Hosting *hosting) {
    listener_run(hosting->listener,
                 (Service){admit, receive, refuse_too_large, see_off, tick, hosting->host});
}

static void run(void *hosting) {
    hosting_run(hosting);
}

bool hosting_start(Hosting *hosting) {
    hosting->thread = thread_start(run, hosting);
    return hosting->thread != NULL;
}

void hosting_stop(Hosting *hosting) {
    listener_stop(hosting->listener);
}

static void end_thread(Hosting *hosting) {
    if (hosting->thread) {
        hosting_stop(hosting);
        thread_join(hosting->thread);
        hosting->thread = NULL;
    }
}

void hosting_announce_closing(Hosting *hosting) {
    end_thread(hosting);
    host_announce_closing(hosting->host);
    listener_flush(hosting->listener);
}

void hosting_close(Hosting *hosting) {
    end_thread(hosting);
    host_stop(hosting->host);
    listener_close(hosting->listener);
    host_close(hosting->host);
    free(hosting);
}
