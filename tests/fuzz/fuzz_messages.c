// Whatever comes over the network, or is pasted: a request, a host's answer, or a link.
#include "fuzz.h"
#include "host/news.h"
#include "host/state.h"
#include "net/invitation.h"

static uint64_t fixed_seed(void) {
    return 14;
}

// Any table that a host agrees to make must be one that its guests can follow.
static void check_table(const Record *record) {
    SharedTable table = shared_table_create(record, true, true);
    char *common = state_print_common(&table, (Presence){0});
    char *state = state_print(common, &table, seatset_of(0), true);
    News news;
    REQUIRE(news_parse(state, strlen(state), &news));
    REQUIRE(game_common_moves(&news.record.game, &record->game) == record->game.count);
    record_free(&news.record);
    free(state);
    free(common);
    shared_table_free(&table);
}

static char *reprint_request(const char *bytes, size_t size, Error *error) {
    Request request;
    Objection objection;
    if (!request_parse(bytes, size, fixed_seed, &request, &objection)) {
        *error = objection.cause;
        return NULL;
    }
    if (request.record) {
        check_table(request.record);
    }
    char *text = request_print(&request);
    request_free(&request);
    return text;
}

static void check_link(const char *bytes, size_t size) {
    char *text = strndup(bytes, size);
    Invitation link;
    if (invitation_read(text, &link)) {
        REQUIRE(!strpbrk(invitation_link(&link).text, " \r\n"));
    }
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    News news;
    if (news_parse((const char *)data, size, &news)) {
        record_free(&news.record);
    }
    check_link((const char *)data, size);
    return fuzz_file(reprint_request, data, size);
}
