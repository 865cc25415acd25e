// Answers plain HTTP requests with the page's compiled-in files, and nothing else. Only src/net
// includes this.
#pragma once

#include "page/files.h"

#include <libwebsockets.h>

// Both return what the library's callback should. The first leaves in `body` what the second sends.
int web_begin_answer(struct lws *socket, const char *path, PageFile *body);
int web_finish_answer(struct lws *socket, PageFile *body);
