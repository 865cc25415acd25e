#include "fuzz.h"
#include "rating/rating.h"

static void require_every_game_counted_once(const Stats *stats) {
    int games = 0;
    for (int level = 0; level < LEVEL_COUNT; level++) {
        games += stats_duels(stats, ARMY_TEN, (Level)level, STATS_ALL_RULES).games;
        for (int players = 3; players <= MAX_PLAYERS; players++) {
            games += stats_places(stats, (TableKind){.players = players}, (Level)level).games;
        }
    }
    REQUIRE(games == stats->count);
}

static char *reprint(const char *bytes, size_t size, Error *error) {
    Stats stats;
    if (!stats_parse(bytes, size, &stats, error)) {
        return NULL;
    }
    require_every_game_counted_once(&stats);
    const Rating rating = rating_of(&stats, EXPERIENCE_UNKNOWN);
    REQUIRE(rating.value >= MIN_STRENGTH && rating.value <= MAX_STRENGTH && rating.uncertainty > 0);
    char *text = stats_print(&stats);
    stats_free(&stats);
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return fuzz_file(reprint, data, size);
}
