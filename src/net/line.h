// A guest's connection to a host, which dials again by itself whenever it breaks. It runs on a
// thread of its own, and no call waits on the network.
#pragma once

#include "net/heartbeat.h"
#include "net/invitation.h"

typedef struct Line Line;

typedef enum {
    LINE_CONNECTED,
    LINE_MESSAGE,
    LINE_BROKEN,      // after it was connected
    LINE_UNREACHABLE, // nothing answers there
    LINE_UNTRUSTED,   // the host's certificate does not hold
    LINE_NOT_A_HOST,  // something answers, but has no tables
} LineNews;

typedef struct {
    LineNews news;
    char *message; // for the caller to free
} LineEvent;

// `wake` is called from the line's thread when there is an event. NULL if there is no thread for
// it.
Line *line_open(const Invitation *address, int heartbeat_ms, void (*wake)(void));
// What has been sent still goes out, as far as the socket takes it at once.
void line_close(Line *line);

// The oldest event; false if there is none.
bool line_next(Line *line, LineEvent *event);
// Lost unless the line is connected, and the caller has been told so.
void line_send(Line *line, const char *text);
