// One end of a WebSocket, the host's or a guest's: whole messages in, a queue out, and the
// heartbeat. Only src/net includes this.
#pragma once

#include <glib.h>
#include <libwebsockets.h>
#include <stdbool.h>

typedef struct {
    struct lws *socket;
    GString *incoming; // the part of a message that has come; NULL between messages
    GQueue outbox;
    size_t unsent;   // bytes in the outbox
    int quiet_beats; // since anything was heard
    bool ping_due;
    bool mid_message; // more of one is on its way
    bool closing;     // nothing more is queued, and what is read is thrown away
} Channel;

// What both ends ask of the library. It is silent, since its logs quote what peers send.
struct lws_context_creation_info channel_settings(const struct lws_protocols protocols[],
                                                  int sockets, void *user);
// The protocols[] entry of a connection with `size` bytes of state.
struct lws_protocols channel_protocol(lws_callback_function *callback, size_t size);

void channel_open(Channel *channel, struct lws *socket);
void channel_free(Channel *channel);

typedef enum { PIECE_PART, PIECE_LAST, PIECE_TOO_MUCH } Piece;

// After the last piece of a message, channel_take gives it, for the caller to free.
Piece channel_receive(Channel *channel, const void *bytes, size_t size, size_t limit);
GString *channel_take(Channel *channel);

void channel_send(Channel *channel, const char *text);
// Returns what the library's callback should: not 0 if the socket is to be closed.
int channel_write(Channel *channel);

// Closes once the queue has been sent, or at once.
void channel_finish(Channel *channel);
void channel_drop(Channel *channel);

// Due at every heartbeat: pings a quiet peer, and drops a silent one.
void channel_beat(Channel *channel);
void channel_heard(Channel *channel);
