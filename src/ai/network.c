#include "ai/network.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NETWORK_VERSION = 1 };

NetworkHeader network_header(int width) {
    return (NetworkHeader){.magic = "CC-NET\n",
                           .version = NETWORK_VERSION,
                           .features = FEATURE_COUNT,
                           .width = (uint32_t)width};
}

size_t network_file_size(int width) {
    return sizeof(NetworkHeader) + (FEATURE_COUNT + HEAD_COUNT) * (size_t)width * sizeof(int16_t);
}

bool network_open(Network *network, const void *bytes, size_t size, Error *error) {
    const NetworkHeader expected = network_header(0);
    NetworkHeader header;
    if (size < sizeof header || memcmp(bytes, expected.magic, sizeof expected.magic) != 0) {
        return error_set(error, "not a network file");
    }
    memcpy(&header, bytes, sizeof header);
    if (header.version != expected.version || header.features != expected.features) {
        return error_set(error, "a network of version %u with %u inputs, not version %u with %u",
                         header.version, header.features, expected.version, expected.features);
    }
    if (header.width == 0 || header.width > MAX_WIDTH || header.width % WIDTH_STEP != 0) {
        return error_set(error, "a network cannot be %u units wide", header.width);
    }
    const int width = (int)header.width;
    if (size != network_file_size(width)) {
        return error_set(error, "the network has %zu bytes, not %zu", size,
                         network_file_size(width));
    }
    const int16_t *rows = (const int16_t *)bytes + sizeof header / sizeof(int16_t);
    *network = (Network){width, rows, rows + FEATURE_COUNT * width};
    return true;
}

NetworkKind network_kind(Rules rules, int players) {
    if (players == 1) {
        return NETWORK_SOLITAIRE;
    }
    if (players == 2) {
        return rules.dice ? NETWORK_DUEL_DICE : rules.long_hops ? NETWORK_DUEL_LONG : NETWORK_DUEL;
    }
    return rules.dice ? NETWORK_TABLE_DICE : rules.long_hops ? NETWORK_TABLE_LONG : NETWORK_TABLE;
}

#define EACH_NETWORK(X)                                                                            \
    X(NETWORK_SOLITAIRE, network_solitaire)                                                        \
    X(NETWORK_DUEL_LONG, network_duel_long)                                                        \
    X(NETWORK_DUEL_DICE, network_duel_dice)                                                        \
    X(NETWORK_TABLE, network_table)                                                                \
    X(NETWORK_TABLE_LONG, network_table_long)                                                      \
    X(NETWORK_TABLE_DICE, network_table_dice)                                                      \
    X(NETWORK_DUEL, network_duel)

// The build compiles the files of assets/networks in under these names.
#define DECLARE(kind, symbol)                                                                      \
    extern const unsigned char(symbol)[];                                                          \
    extern const size_t symbol##_size;
EACH_NETWORK(DECLARE)

Network network_built_in(NetworkKind kind) {
#define DESCRIBE(kind, symbol) [kind] = {symbol, &symbol##_size, #symbol},
    static const struct {
        const unsigned char *bytes;
        const size_t *size;
        const char *name;
    } FILES[NETWORK_COUNT] = {EACH_NETWORK(DESCRIBE)};
    Network network = {0};
    Error error;
    if (!network_open(&network, FILES[kind].bytes, *FILES[kind].size, &error)) {
        fprintf(stderr, "This program was built with a bad %s: %s\n", FILES[kind].name, error.text);
        abort();
    }
    return network;
}
