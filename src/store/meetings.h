// One person's games against other people of the household: one entry for each game's id.
#pragma once

#include "store/record.h"

typedef struct {
    ProfileId profile;
    int place;
    int team; // from 1; 0 in a game without teams
} Placing;

typedef struct {
    char id[ID_BYTES];
    Placing placings[MAX_PLAYERS]; // of those who have a profile
    int count;
} Meeting;

// All zero is empty.
typedef struct {
    Meeting *entries; // oldest first
    int count;
    int capacity;
} Meetings;

void meetings_free(Meetings *meetings);

// False unless two or more people with profiles played the game, and all of them have their place.
bool meeting_of(const Record *record, Meeting *meeting);
// Returns whether the game is new to them.
bool meetings_add(Meetings *meetings, const Meeting *meeting);

// At a larger table, to be placed higher than someone is to beat them. Partners do not meet.
typedef struct {
    int won, lost, drawn;
} HeadToHead;

HeadToHead meetings_between(const Meetings *meetings, ProfileId person, ProfileId other);

bool meetings_parse(const char *bytes, size_t size, Meetings *meetings, Error *error);
// JSON text, for the caller to free.
char *meetings_print(const Meetings *meetings);
