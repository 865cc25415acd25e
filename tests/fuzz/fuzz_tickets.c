#include "app/tickets.h"
#include "fuzz.h"

static char *reprint(const char *bytes, size_t size, Error *error) {
    Tickets tickets;
    return tickets_parse(bytes, size, &tickets, error) ? tickets_print(&tickets) : NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return fuzz_file(reprint, data, size);
}
