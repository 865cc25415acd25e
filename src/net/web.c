#include "net/web.h"

#include "base/memory.h"
#include "base/util.h"

#include <stdlib.h>
#include <string.h>

enum { HEADER_ROOM = 1024 };

static PageFile plain_text(const char *text) {
    return (PageFile){"text/plain; charset=utf-8", (const unsigned char *)text, strlen(text)};
}

static bool write_headers(struct lws *socket, unsigned status, const PageFile *body) {
    static const char *const HEADERS[][2] = {{"content-security-policy:", PAGE_SECURITY_POLICY},
                                             {"x-content-type-options:", "nosniff"},
                                             {"referrer-policy:", "no-referrer"},
                                             {"cache-control:", "no-cache"},
                                             {"allow:", "GET, HEAD"}};
    unsigned char room[LWS_PRE + HEADER_ROOM];
    unsigned char *const start = room + LWS_PRE;
    unsigned char *const end = room + sizeof room;
    unsigned char *at = start;
    int failed = lws_add_http_common_headers(socket, status, body->type, body->size, &at, end);
    for (int i = 0; i < COUNT_OF(HEADERS) && !failed; i++) {
        failed = lws_add_http_header_by_name(socket, (const unsigned char *)HEADERS[i][0],
                                             (const unsigned char *)HEADERS[i][1],
                                             (int)strlen(HEADERS[i][1]), &at, end);
    }
    return !failed && lws_finalize_write_http_header(socket, start, &at, end) == 0;
}

int web_begin_answer(struct lws *socket, const char *path, PageFile *body) {
    const bool is_head = lws_hdr_total_length(socket, WSI_TOKEN_HEAD_URI) > 0;
    if (!is_head && lws_hdr_total_length(socket, WSI_TOKEN_GET_URI) == 0) {
        const PageFile nothing = plain_text("");
        write_headers(socket, HTTP_STATUS_METHOD_NOT_ALLOWED, &nothing);
        return -1;
    }
    const bool found = page_file(path, body);
    if (!found) {
        *body = plain_text("There is nothing here. Check the link, or ask for it again.\n");
    }
    if (!write_headers(socket, found ? HTTP_STATUS_OK : HTTP_STATUS_NOT_FOUND, body)) {
        return -1;
    }
    if (is_head) {
        *body = (PageFile){0};
        return lws_http_transaction_completed(socket);
    }
    lws_callback_on_writable(socket);
    return 0;
}

int web_finish_answer(struct lws *socket, PageFile *body) {
    if (!body->bytes) {
        return 0;
    }
    unsigned char *room = memory_zeroed(LWS_PRE + body->size + 1, 1);
    memcpy(room + LWS_PRE, body->bytes, body->size);
    const int written = lws_write(socket, room + LWS_PRE, body->size, LWS_WRITE_HTTP_FINAL);
    free(room);
    *body = (PageFile){0};
    return written < 0 ? -1 : lws_http_transaction_completed(socket);
}
