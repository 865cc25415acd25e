#include "fuzz.h"
#include "store/settings.h"

static char *reprint(const char *bytes, size_t size, Error *error) {
    Settings settings;
    Error warning;
    if (!settings_parse(bytes, size, &settings, &warning, error)) {
        return NULL;
    }
    unsigned colours = 0;
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        colours |= 1U << settings.table.seats[player].colour;
    }
    REQUIRE(__builtin_popcount(colours) == MAX_PLAYERS);
    return settings_print(&settings);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return fuzz_file(reprint, data, size);
}
