#include "host/news.h"

#include "host/json_values.h"
#include "platform/unicode.h"
#include "store/record_json.h"

#include <limits.h>

// A later host may have more words than we know.
static int word_or(const cJSON *object, const char *key, const char *const words[], int count,
                   int otherwise) {
    json_word(object, key, words, count, &otherwise, NULL);
    return otherwise;
}

static bool read_seats(const cJSON *root, int players, TableView *view) {
    static const char *const OPEN[] = {"open"};
    const cJSON *list = NULL;
    if (!json_array(root, "seats", &list, NULL) || cJSON_GetArraySize(list) != players) {
        return false;
    }
    Player player = 0;
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, list) {
        bool connected = false;
        json_bool(item, "connected", &connected, NULL);
        view->connected |= connected ? seatset_of(player) : 0;
        view->open |= word_or(item, "kind", OPEN, 1, -1) == 0 ? seatset_of(player) : 0;
        view->stand_ins[player++] =
            (StandIn)word_or(item, "stand_in", STAND_IN_WORDS, STAND_IN_COUNT, STAND_IN_NONE);
    }
    return true;
}

static bool may(const cJSON *root, Ask ask) {
    const cJSON *list = NULL;
    json_array(root, "may", &list, NULL);
    int unused = 0;
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, list) {
        if (json_item_word(item, "may", &ASK_WORDS[ask], 1, &unused, NULL)) {
            return true;
        }
    }
    return false;
}

static ProposalKind proposal_kind(const cJSON *object, const char *key) {
    return (ProposalKind)word_or(object, key, PROPOSAL_WORDS, PROPOSAL_KIND_COUNT, PROPOSAL_NONE);
}

static bool read_proposal(const cJSON *root, int players, Proposal *proposal) {
    const cJSON *item = NULL;
    json_object(root, "request", &item, NULL);
    proposal->kind = proposal_kind(item, "kind");
    return json_int(item, "player", 0, players - 1, &proposal->proposer, NULL) &&
           json_seats(item, "agreed", &proposal->agreed, NULL) &&
           json_seats(item, "awaited", &proposal->awaited, NULL);
}

static bool read_state(const cJSON *root, News *news) {
    TableView *view = &news->view;
    const cJSON *record = NULL;
    int protocol = PROTOCOL_VERSION;
    if (!json_int(root, "protocol", 1, PROTOCOL_VERSION, &protocol, NULL) ||
        !json_object(root, "record", &record, NULL) || !record ||
        !record_from_json(record, &news->record, NULL)) {
        return false;
    }
    const int players = news->record.game.start.players;
    view->may_undo = may(root, ASK_UNDO);
    view->may_resign = may(root, ASK_RESIGN);
    view->may_rematch = may(root, ASK_REMATCH);
    return players > 1 && news->record.id[0] &&
           json_int(root, "serial", 0, INT_MAX, &view->serial, NULL) &&
           json_bool(root, "waiting", &view->waiting, NULL) &&
           json_bool(root, "hints", &view->hints, NULL) &&
           json_bool(root, "maker", &view->maker, NULL) &&
           json_int(root, "watchers", 0, INT_MAX, &view->watchers, NULL) &&
           json_seats(root, "yours", &view->yours, NULL) && view->yours >> players == 0 &&
           read_seats(root, players, view) && read_proposal(root, players, &view->proposal);
}

static bool read_error(const cJSON *root, News *news) {
    enum { MOST_CAUSE_CHARACTERS = 200 };
    const char *cause = "";
    json_string(root, "cause", &cause, NULL);
    unicode_one_line(news->cause.text, sizeof news->cause.text, cause, MOST_CAUSE_CHARACTERS);
    const int general = word_or(root, "code", FAULT_CODES, FAULT_COUNT, FAULT_COUNT);
    news->fault = (Fault)word_or(root, "detail", FAULT_CODES, FAULT_COUNT, general);
    news->about = (Ask)word_or(root, "about", ASK_WORDS, ASK_UNKNOWN, ASK_UNKNOWN);
    return true;
}

static bool read_news(const cJSON *root, News *news) {
    static const char *const WORDS[NEWS_OTHER] = {"table", "seat",     "state",
                                                  "said",  "declined", "error"};
    news->kind = (NewsKind)word_or(root, "type", WORDS, NEWS_OTHER, NEWS_OTHER);
    const int phrase = word_or(root, "phrase", PHRASE_WORDS, PHRASE_COUNT, -1);
    switch (news->kind) {
    case NEWS_TABLE:
        return json_secret(root, "table", &news->table, NULL) && secret_exists(news->table) &&
               json_secret(root, "owner", &news->owner, NULL);
    case NEWS_SEAT:
        return json_secret(root, "token", &news->token, NULL);
    case NEWS_STATE:
        return read_state(root, news);
    case NEWS_SAID:
    case NEWS_DECLINED:
        news->kind = news->kind == NEWS_SAID && phrase < 0 ? NEWS_OTHER : news->kind;
        news->phrase = (Phrase)max_int(phrase, 0);
        news->proposal = proposal_kind(root, "request");
        return json_int(root, "player", 0, MAX_PLAYERS - 1, &news->player, NULL);
    case NEWS_ERROR:
        return read_error(root, news);
    case NEWS_OTHER:
        break;
    }
    return true;
}

bool news_parse(const char *bytes, size_t size, News *news) {
    *news = (News){0};
    cJSON *root = json_parse(bytes, size, NULL);
    const bool read = cJSON_IsObject(root) && read_news(root, news);
    cJSON_Delete(root);
    if (!read) {
        record_free(&news->record);
    }
    return read;
}
