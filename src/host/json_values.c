#include "host/json_values.h"

bool json_secret(const cJSON *object, const char *key, Secret *secret, Error *error) {
    const char *text = NULL;
    if (!json_string(object, key, &text, error)) {
        return false;
    }
    *secret = text ? secret_read(text) : *secret;
    return !text || secret_exists(*secret) ||
           error_set(error, _("\"%s\" must be %d hexadecimal digits"), key, SECRET_DIGITS);
}

void json_put_secret(cJSON *object, const char *key, Secret secret) {
    if (secret_exists(secret)) {
        json_put_string(object, key, secret.text);
    }
}

bool json_seats(const cJSON *object, const char *key, SeatSet *seats, Error *error) {
    const cJSON *list = NULL;
    if (!json_array(object, key, &list, error)) {
        return false;
    }
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, list) {
        if (!cJSON_IsNumber(item) || item->valueint < 0 || item->valueint >= MAX_PLAYERS) {
            return error_set(error, _("\"%s\" must be seats from 0 to %d"), key, MAX_PLAYERS - 1);
        }
        *seats |= seatset_of(item->valueint);
    }
    return true;
}

void json_put_seats(cJSON *object, const char *key, SeatSet seats) {
    cJSON *list = json_put_array(object, key);
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        if (seatset_has(seats, player)) {
            json_put_int(list, NULL, player);
        }
    }
}
