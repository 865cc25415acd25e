#include "fuzz.h"
#include "store/progress.h"

static char *reprint(const char *bytes, size_t size, Error *error) {
    Progress progress;
    return progress_parse(bytes, size, &progress, error) ? progress_print(&progress) : NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return fuzz_file(reprint, data, size);
}
