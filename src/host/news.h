// A message from the host, as far as a guest that knows the rules has use for it.
#pragma once

#include "host/request.h"

// What a state says besides the record.
typedef struct {
    int serial;
    bool waiting, hints, maker;
    bool may_undo, may_resign, may_rematch;
    SeatSet yours, open, connected;
    StandIn stand_ins[MAX_PLAYERS];
    int watchers;
    Proposal proposal;
} TableView;

typedef enum {
    NEWS_TABLE,
    NEWS_SEAT,
    NEWS_STATE,
    NEWS_SAID,
    NEWS_DECLINED,
    NEWS_ERROR,
    NEWS_OTHER, // to be ignored
} NewsKind;

typedef struct {
    NewsKind kind;
    Secret table, owner, token;
    TableView view;
    Record record; // a state's, replayed through the rules
    Player player;
    Phrase phrase;
    ProposalKind proposal;
    Fault fault; // FAULT_COUNT for one that this release does not know
    Ask about;
    Error cause;
} News;

// False for what is malformed, or a state in a later protocol. Otherwise the caller frees `record`.
bool news_parse(const char *bytes, size_t size, News *news);
