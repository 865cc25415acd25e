// How far from the end of Expert's games a win is proved, within a budget of nodes.
#include "ai/positions.h"

#include "ai/root.h"

#include <stdio.h>
#include <stdlib.h>

enum { GAMES = 100, FURTHEST = 12, PLAYING_NODES = 20000 };

// Counts the winner's races by the moves that they went on to take, and those that were announced.
static void count_game(Searcher *searcher, int players, uint64_t seed, uint64_t nodes, int races[],
                       int proved[]) {
    Position history[2][FURTHEST];
    int moves[2] = {0};
    Position position = played_on(referee_start((Rules){0}, players, 0), 4, &(Random){seed});
    while (!position_is_over(&position)) {
        history[position.mover][moves[position.mover]++ % FURTHEST] = position;
        const SearchLimits limits = {.nodes = PLAYING_NODES};
        referee_play(&position, ai_choose_move(searcher, &position, MAX_STRENGTH, seed, &limits),
                     NULL);
    }
    const Player winner = position_winner(&position);
    for (int left = 1; left <= FURTHEST; left++) {
        const Position *before = &history[winner][(moves[winner] - left) % FURTHEST];
        if (race_is_on(before)) {
            RankedMove best;
            ai_rank_moves(searcher, before, &(SearchLimits){.nodes = nodes}, &best, 1);
            races[left]++;
            proved[left] += best.wins_in != 0;
        }
    }
}

int main(int count, char *arguments[]) {
    const long players = count == 3 ? strtol(arguments[1], NULL, 10) : 0;
    if (players != 1 && players != 2) {
        fputs("Usage: bench_proof 1|2 NODES, for one player or two\n", stderr);
        return 2;
    }
    Searcher *searcher = searcher_create(DEFAULT_HASH_MIB);
    int races[FURTHEST + 1] = {0};
    int proved[FURTHEST + 1] = {0};
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        count_game(searcher, (int)players, seed, strtoull(arguments[2], NULL, 10), races, proved);
    }
    for (int left = 1; left <= FURTHEST; left++) {
        printf("%2d moves from the end: proved in %d of %d races\n", left, proved[left],
               races[left]);
    }
    searcher_destroy(searcher);
    return 0;
}
