#include "host/table_file.h"

#include "host/json_values.h"
#include "store/record_json.h"

#include <limits.h>

static const JsonFormat FORMAT = {"chinese-checkers-table", N_("a shared table"), 1};

static bool read_holder(const cJSON *item, Holder *holder, Error *error) {
    int stand_in = STAND_IN_NONE;
    const bool read = json_secret(item, "token", &holder->token, error) &&
                      json_secret(item, "key", &holder->key, error) &&
                      json_word(item, "stand_in", STAND_IN_WORDS, STAND_IN_COUNT, &stand_in, error);
    holder->stand_in = secret_exists(holder->token) ? (StandIn)stand_in : STAND_IN_NONE;
    return read;
}

static bool read_holders(const cJSON *root, SharedTable *table, Error *error) {
    const cJSON *list = NULL;
    if (!json_array(root, "seats", &list, error)) {
        return false;
    }
    const int players = shared_table_position(table)->players;
    if (cJSON_GetArraySize(list) != players || players < 2) {
        return error_set(error, _("\"seats\" must have an entry for each of two or more players"));
    }
    Holder *holder = table->holders;
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, list) {
        if (!read_holder(item, holder++, error)) {
            return false;
        }
    }
    return true;
}

static bool read_table(const cJSON *root, void *value, Error *error) {
    enum { MOST = INT_MAX / 2 }; // which leaves room to count on
    SharedTable *table = value;
    const cJSON *record = NULL;
    return json_secret(root, "owner", &table->owner, error) &&
           json_int(root, "serial", 0, MOST, &table->serial, error) &&
           json_int(root, "game", 1, MOST, &table->game, error) &&
           json_bool(root, "hints", &table->hints, error) &&
           json_bool(root, "quick", &table->quick, error) && json_require(root, "record", error) &&
           json_object(root, "record", &record, error) &&
           record_from_json(record, &table->record, error) && read_holders(root, table, error);
}

bool shared_table_parse(const char *bytes, size_t size, SharedTable *table, Error *error) {
    SharedTable read = {.game = 1};
    if (!json_read_document(bytes, size, &FORMAT, read_table, &read, error)) {
        shared_table_free(&read);
        return false;
    }
    *table = read;
    return true;
}

char *shared_table_print(const SharedTable *table) {
    cJSON *root = json_new_document(&FORMAT);
    json_put_secret(root, "owner", table->owner);
    json_put_int(root, "serial", table->serial);
    json_put_int(root, "game", table->game);
    json_put_flag(root, "hints", table->hints);
    json_put_flag(root, "quick", table->quick);
    cJSON *seats = json_put_array(root, "seats");
    for (Player player = 0; player < shared_table_position(table)->players; player++) {
        const Holder *holder = &table->holders[player];
        cJSON *item = json_put_object(seats, NULL);
        json_put_secret(item, "token", holder->token);
        json_put_secret(item, "key", holder->key);
        if (holder->stand_in != STAND_IN_NONE) {
            json_put_string(item, "stand_in", STAND_IN_WORDS[holder->stand_in]);
        }
    }
    json_put_tree(root, "record", record_to_json(&table->record));
    return json_finish_document(root);
}
