#include "fuzz.h"
#include "rating/rating.h"

static int games_at_level(const Stats *stats, Army army, Level level) {
    int games = stats_duels(stats, army, level, STATS_ALL_RULES).games;
    for (int players = 3; players <= MAX_PLAYERS; players++) {
        for (int teams = 0; teams <= MAX_TEAMS; teams++) {
            games += stats_places(stats, (TableKind){army, players, teams}, level).games;
        }
    }
    return games;
}

static void require_every_game_counted_once(const Stats *stats) {
    int games = 0;
    for (int i = 0; i < ARMY_COUNT * LEVEL_COUNT; i++) {
        games += games_at_level(stats, (Army)(i / LEVEL_COUNT), (Level)(i % LEVEL_COUNT));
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
