#include "ai/network.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NETWORK_VERSION = 2 };

#define AS_ROLE(kind, name, army, company, pace) {#name, army, company, pace},
const NetworkRole NETWORK_ROLES[NETWORK_COUNT] = {EACH_NETWORK(AS_ROLE)};

int network_planes(Company company) {
    return company == COMPANY_ALONE ? 1 : company == COMPANY_DUEL ? 2 : POINT_COUNT;
}

WeightOffsets network_offsets(NetworkShape shape) {
    WeightOffsets at;
    at.leaving = (FEATURE_MARBLES + shape.planes * HOLE_COUNT) * shape_units(shape);
    at.entering = at.leaving + HOLE_COUNT * shape.policy_width;
    at.value_heads = at.entering + HOLE_COUNT * shape.policy_width;
    at.policy_head = at.value_heads + HEAD_COUNT * shape.value_width;
    at.end = at.policy_head + shape.policy_width;
    return at;
}

NetworkHeader network_header(NetworkShape shape) {
    return (NetworkHeader){.magic = "CC-NET\n",
                           .version = NETWORK_VERSION,
                           .rule_features = FEATURE_MARBLES,
                           .shape = shape};
}

size_t network_file_size(NetworkShape shape) {
    return sizeof(NetworkHeader) + (size_t)network_offsets(shape).end * sizeof(int16_t);
}

static bool is_width(int width) {
    return width > 0 && width < MAX_UNITS && width % WIDTH_STEP == 0;
}

bool network_open(Network *network, const void *bytes, size_t size, Error *error) {
    const NetworkHeader expected = network_header((NetworkShape){0});
    NetworkHeader header;
    if (size < sizeof header || memcmp(bytes, expected.magic, sizeof expected.magic) != 0) {
        return error_set(error, "not a network file");
    }
    memcpy(&header, bytes, sizeof header);
    if (header.version != expected.version || header.rule_features != expected.rule_features) {
        return error_set(error, "a network of version %u with %u rules, not version %u with %u",
                         header.version, header.rule_features, expected.version,
                         expected.rule_features);
    }
    const NetworkShape shape = header.shape;
    if (shape.planes < 1 || shape.planes > POINT_COUNT) {
        return error_set(error, "a network cannot have %d planes", shape.planes);
    }
    if (!is_width(shape.value_width) || !is_width(shape.policy_width) ||
        shape_units(shape) > MAX_UNITS) {
        return error_set(error, "a network cannot be %d and %d units wide", shape.value_width,
                         shape.policy_width);
    }
    if (size != network_file_size(shape)) {
        return error_set(error, "the network has %zu bytes, not %zu", size,
                         network_file_size(shape));
    }
    *network = (Network){shape, network_offsets(shape),
                         (const int16_t *)bytes + sizeof header / sizeof(int16_t)};
    return true;
}

NetworkKind network_kind(Rules rules, int players) {
    const Company company = players == 1   ? COMPANY_ALONE
                            : players == 2 ? COMPANY_DUEL
                                           : COMPANY_TABLE;
    // Solitaire is learned under Standard rules alone.
    const Pace pace = players == 1      ? PACE_SHORT_HOPS
                      : rules.dice      ? PACE_DICE
                      : rules.long_hops ? PACE_LONG_HOPS
                                        : PACE_SHORT_HOPS;
    for (int kind = 0; kind < NETWORK_COUNT; kind++) {
        const NetworkRole *role = &NETWORK_ROLES[kind];
        if (role->army == rules.army && role->company == company && role->pace == pace) {
            return (NetworkKind)kind;
        }
    }
    return NETWORK_FIFTEEN; // one of its two armies, racing alone
}

// The build compiles the files of assets/networks in under these names.
#define DECLARE(kind, name, ...)                                                                   \
    extern const unsigned char network_file_##name[];                                              \
    extern const size_t network_file_##name##_size;
EACH_NETWORK(DECLARE)

Network network_built_in(NetworkKind kind) {
#define DESCRIBE(kind, name, ...) {network_file_##name, &network_file_##name##_size},
    static const struct {
        const unsigned char *bytes;
        const size_t *size;
    } FILES[NETWORK_COUNT] = {EACH_NETWORK(DESCRIBE)};
    Network network = {0};
    Error error;
    if (!network_open(&network, FILES[kind].bytes, *FILES[kind].size, &error)) {
        fprintf(stderr, "This program was built with a bad %s.net: %s\n", NETWORK_ROLES[kind].name,
                error.text);
        abort();
    }
    return network;
}
