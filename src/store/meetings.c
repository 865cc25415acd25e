#include "store/meetings.h"

#include "base/memory.h"
#include "base/text.h"
#include "store/json_write.h"

#include <stdlib.h>
#include <string.h>

static const JsonFormat FORMAT = {"chinese-checkers-meetings", N_("a list of games between people"),
                                  1};

void meetings_free(Meetings *meetings) {
    free(meetings->entries);
    *meetings = (Meetings){0};
}

bool meeting_of(const Record *record, Meeting *meeting) {
    const Position *position = &record->game.now;
    *meeting = (Meeting){0};
    text_copy(meeting->id, sizeof meeting->id, record->id);
    for (Player player = 0; player < position->players; player++) {
        if (!seat_has_profile(&record->seats[player])) {
            continue;
        }
        if (position->places[player] == 0) {
            return false;
        }
        meeting->placings[meeting->count++] =
            (Placing){record->seats[player].profile, position->places[player],
                      position->rules.teams > 0 ? position_team(position, player) + 1 : 0};
    }
    return meeting->count > 1;
}

static Meeting *append(Meetings *meetings) {
    meetings->entries = memory_reserve(meetings->entries, &meetings->capacity, meetings->count + 1,
                                       sizeof(Meeting));
    return &meetings->entries[meetings->count++];
}

bool meetings_add(Meetings *meetings, const Meeting *meeting) {
    for (int i = 0; i < meetings->count; i++) {
        if (strcmp(meetings->entries[i].id, meeting->id) == 0) {
            return false;
        }
    }
    *append(meetings) = *meeting;
    return true;
}

// All zero for someone who was not there.
static Placing placing_of(const Meeting *meeting, ProfileId person) {
    for (int i = 0; i < meeting->count; i++) {
        if (profile_id_equal(meeting->placings[i].profile, person)) {
            return meeting->placings[i];
        }
    }
    return (Placing){0};
}

HeadToHead meetings_between(const Meetings *meetings, ProfileId person, ProfileId other) {
    HeadToHead score = {0};
    for (int i = 0; i < meetings->count; i++) {
        const Placing theirs = placing_of(&meetings->entries[i], other);
        const Placing ours = theirs.place > 0 ? placing_of(&meetings->entries[i], person) : theirs;
        if (ours.place > 0 && (ours.team == 0 || ours.team != theirs.team)) {
            score.won += ours.place < theirs.place;
            score.lost += ours.place > theirs.place;
            score.drawn += ours.place == theirs.place;
        }
    }
    return score;
}

static bool read_placing(const cJSON *item, Placing *placing, Error *error) {
    return json_require(item, "profile", error) && json_require(item, "place", error) &&
           json_id(item, "profile", placing->profile.text, sizeof placing->profile.text, error) &&
           json_int(item, "place", 1, MAX_PLAYERS, &placing->place, error) &&
           json_int(item, "team", 0, MAX_TEAMS, &placing->team, error);
}

static bool read_meeting(const cJSON *item, Meeting *meeting, Error *error) {
    *meeting = (Meeting){0};
    const cJSON *people = NULL;
    if (!json_require(item, "id", error) || !json_require(item, "people", error) ||
        !json_id(item, "id", meeting->id, sizeof meeting->id, error) ||
        !json_array(item, "people", &people, error)) {
        return false;
    }
    if (cJSON_GetArraySize(people) > MAX_PLAYERS) {
        return error_set(error, _("\"people\" lists more than six"));
    }
    const cJSON *person = NULL;
    cJSON_ArrayForEach (person, people) {
        if (!read_placing(person, &meeting->placings[meeting->count++], error)) {
            return false;
        }
    }
    return true;
}

static bool read_meetings(const cJSON *root, void *value, Error *error) {
    Meetings *meetings = value;
    const cJSON *games = NULL;
    if (!json_require(root, "games", error) || !json_array(root, "games", &games, error)) {
        return false;
    }
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, games) {
        if (!read_meeting(item, append(meetings), error)) {
            return error_set(error, _("in entry %d of \"%s\", %s"), meetings->count, "games",
                             error_cause(error));
        }
    }
    return true;
}

bool meetings_parse(const char *bytes, size_t size, Meetings *meetings, Error *error) {
    Meetings read = {0};
    if (!json_read_document(bytes, size, &FORMAT, read_meetings, &read, error)) {
        meetings_free(&read);
        return false;
    }
    *meetings = read;
    return true;
}

char *meetings_print(const Meetings *meetings) {
    cJSON *root = json_new_document(&FORMAT);
    cJSON *games = json_put_array(root, "games");
    for (int i = 0; i < meetings->count; i++) {
        const Meeting *meeting = &meetings->entries[i];
        cJSON *game = json_put_object(games, NULL);
        json_put_string(game, "id", meeting->id);
        cJSON *people = json_put_array(game, "people");
        for (int seat = 0; seat < meeting->count; seat++) {
            cJSON *person = json_put_object(people, NULL);
            json_put_string(person, "profile", meeting->placings[seat].profile.text);
            json_put_int(person, "place", meeting->placings[seat].place);
            json_put_count(person, "team", meeting->placings[seat].team);
        }
    }
    return json_finish_document(root);
}
