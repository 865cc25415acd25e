// Where a host is, and which of its tables is meant: "http://192.168.1.20:7121/#TABLE".
#pragma once

#include "net/secret.h"

enum { DEFAULT_PORT = 7121, MAX_PORT = 65535 };

typedef struct {
    char text[256];
} HostName;

typedef struct {
    bool secure;   // over TLS
    HostName host; // a name or a number, without brackets; empty for no address at all
    int port;
    char path[256]; // begins and ends with a slash
    Secret table;   // none in a server's address
} Invitation;

typedef struct {
    char text[640];
} Link;

// A decimal number from 0 to MAX_PORT.
bool port_read(const char *text, int *port);

// Reads a link as people paste it, or a server's address. Without a scheme, one that has a port is
// plain HTTP, and one that has none is HTTPS.
bool invitation_read(const char *text, Invitation *invitation);
Link invitation_link(const Invitation *invitation);
// "example.org" or "[::1]:7121", as the Host header has it and as messages name it.
Link invitation_authority(const Invitation *invitation);
// Whether it names this very computer, and so is of no use to another.
bool invitation_is_loopback(const Invitation *invitation);
