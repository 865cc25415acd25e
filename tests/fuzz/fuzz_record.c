#include "fuzz.h"
#include "store/archive.h"

static char *reprint(const char *bytes, size_t size, Error *error) {
    Record record;
    if (!record_parse(bytes, size, &record, error)) {
        return NULL;
    }
    const ArchiveName name = archive_name_of(&record);
    REQUIRE(!strchr(name.text, '/') && strstr(name.text, ".json"));
    char *text = record_print(&record);
    record_free(&record);
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return fuzz_file(reprint, data, size);
}
