#include "fuzz.h"
#include "host/state.h"
#include "host/table_file.h"

static char *reprint(const char *bytes, size_t size, Error *error) {
    SharedTable table;
    if (!shared_table_parse(bytes, size, &table, error)) {
        return NULL;
    }
    free(state_print_common(&table, (Presence){0}));
    char *text = shared_table_print(&table);
    shared_table_free(&table);
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return fuzz_file(reprint, data, size);
}
