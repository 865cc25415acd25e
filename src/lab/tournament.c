#include "lab/tournament.h"

#include "base/memory.h"
#include "base/random.h"
#include "game/referee.h"
#include "platform/thread.h"

#include <stdlib.h>

// The gain that the sequential test reports on when it is not asked to stop the match.
enum { DEFAULT_SPRT_ELO = 20 };

typedef struct {
    double score, lead;
    int margin;
    bool stalled;
    uint64_t signature; // of its moves
} Outcome;

typedef struct {
    bool played;
    Outcome outcomes[MAX_PLAYERS];
} Round;

// What the jobs share.
typedef struct {
    const Tournament *tournament;
    Mutex *lock;
    int rounds, next_round, recorded_rounds;
    Round *results;
    Standings standings;
    uint64_t *signatures; // a hash set, never more than half full
    size_t signature_slots;
    bool failed;
    Error error;
} Scoreboard;

typedef struct {
    Scoreboard *board;
    Contestant contestants[2];
    Thread *thread;
} Job;

// The games of a round: one for each team, or each seat.
static int side_count(const Tournament *tournament) {
    return tournament->rules.teams > 0 ? tournament->rules.teams : tournament->players;
}

static Position with_head_start(Position position, Player seat, const int turns[]) {
    for (; seat < position.players; seat += position_team_count(&position)) {
        position.rules.head_starts[seat] = position.extra_turns[seat] = (uint8_t)turns[seat];
    }
    return position;
}

static Position random_opening(const Tournament *tournament, Random *random) {
    Position position = referee_start(tournament->rules, tournament->players, random_next(random));
    for (int i = 0;
         i < tournament->opening_turns * tournament->players && !position_is_over(&position); i++) {
        MoveList list;
        movegen_list(&position, &list);
        referee_play(&position, list.moves[random_below(random, list.count)], NULL);
    }
    return position;
}

static double share_of_first(const Position *position, Player seat) {
    int firsts = 0;
    for (Player player = 0; player < position_team_count(position); player++) {
        firsts += position->places[player] == 1;
    }
    return position->places[seat] == 1 ? 1.0 / firsts : 0;
}

static bool play_game(Job *job, Position position, Player seat, uint64_t seed, Outcome *outcome,
                      Error *error) {
    if (!contestant_new_game(&job->contestants[0], error) ||
        !contestant_new_game(&job->contestants[1], error)) {
        return false;
    }
    *outcome = (Outcome){.signature = (uint64_t)seat};
    for (Player player = 0; player < position.players; player++) {
        FOR_EACH_HOLE (hole, position.marbles[player]) {
            outcome->signature = random_at(outcome->signature, hole);
        }
    }
    Position first_finish = position;
    for (Random random = {seed}; !position_is_over(&position);) {
        Move move;
        if (!contestant_move(
                &job->contestants[!position_same_team(&position, position.mover, seat)], &position,
                random_next(&random), &move, error)) {
            return false;
        }
        const bool all_racing = position_winner(&position) == NO_PLAYER;
        referee_play(&position, move, NULL);
        if (all_racing) {
            first_finish = position;
        }
        outcome->signature = random_at(outcome->signature, (uint64_t)move.from << 8 | move.to);
    }
    int leads[MAX_PLAYERS];
    ai_estimate_leads(&first_finish, leads);
    outcome->lead = leads[seat] / 100.0;
    outcome->margin = position_lead(&first_finish, seat);
    outcome->score = share_of_first(&position, seat);
    outcome->stalled = position.ending != ENDING_FINISHED;
    return true;
}

static double log_ratio(const Tournament *tournament, const Standings *standings) {
    const int elo = tournament->sprt_elo ? tournament->sprt_elo : DEFAULT_SPRT_ELO;
    return sprt_log_ratio(&standings->scores, 1.0 / side_count(tournament), elo);
}

// Notes the signature as well.
static bool was_played_before(Scoreboard *board, uint64_t signature) {
    signature |= 1; // an empty slot is 0
    size_t slot = (size_t)(signature / 2 % board->signature_slots);
    while (board->signatures[slot] && board->signatures[slot] != signature) {
        slot = (slot + 1) % board->signature_slots;
    }
    const bool known = board->signatures[slot] != 0;
    board->signatures[slot] = signature;
    return known;
}

static void record_round(Scoreboard *board, const Outcome outcomes[]) {
    const Tournament *tournament = board->tournament;
    Standings *standings = &board->standings;
    double score = 0;
    double lead = 0;
    for (Player seat = 0; seat < side_count(tournament); seat++) {
        const Outcome *outcome = &outcomes[seat];
        standings->games++;
        standings->repeats += was_played_before(board, outcome->signature);
        standings->stalls += outcome->stalled;
        standings->wins += outcome->score == 1;
        standings->shared_wins += outcome->score > 0 && outcome->score < 1;
        running_add(&standings->margins, outcome->margin);
        score += outcome->score;
        lead += outcome->lead;
    }
    running_add(&standings->scores, score / side_count(tournament));
    running_add(&standings->leads, lead / side_count(tournament));
    standings->verdict = sprt_verdict(log_ratio(tournament, standings));
    if (tournament->progress) {
        fprintf(tournament->progress, "\r%d of %d games: %.1f%% ± %.1f  ", standings->games,
                board->rounds * side_count(tournament), 100 * running_mean(&standings->scores),
                100 * score_margin(&standings->scores));
        fflush(tournament->progress);
    }
}

static bool is_decided(const Scoreboard *board) {
    return board->failed || (board->tournament->sprt_elo && board->standings.verdict != SPRT_OPEN);
}

static bool play_round(Job *job, int round, Outcome outcomes[], Error *error) {
    const Tournament *tournament = job->board->tournament;
    Random random = {random_at(tournament->seed, (uint64_t)round)};
    const Position opening = random_opening(tournament, &random);
    for (Player seat = 0; seat < side_count(tournament); seat++) {
        const Position start = with_head_start(opening, seat, tournament->head_starts);
        if (!play_game(job, start, seat, random_next(&random), &outcomes[seat], error)) {
            return error_prefix(error, "game %d: ", round * side_count(tournament) + seat + 1);
        }
    }
    return true;
}

static void work(void *argument) {
    Job *job = argument;
    Scoreboard *board = job->board;
    mutex_lock(board->lock);
    while (board->next_round < board->rounds && !is_decided(board)) {
        const int round = board->next_round++;
        mutex_unlock(board->lock);
        Error error;
        const bool played = play_round(job, round, board->results[round].outcomes, &error);
        mutex_lock(board->lock);
        board->results[round].played = played;
        if (!played && !board->failed) {
            board->failed = true;
            board->error = error;
        }
        // In their own order, so that where a sequential test stops does not depend on the jobs.
        while (board->recorded_rounds < board->rounds &&
               board->results[board->recorded_rounds].played && !is_decided(board)) {
            record_round(board, board->results[board->recorded_rounds++].outcomes);
        }
    }
    mutex_unlock(board->lock);
}

static void run_jobs(Job jobs[], int count) {
    int running = 1;
    while (running < count && (jobs[running].thread = thread_start(work, &jobs[running]))) {
        running++;
    }
    work(&jobs[0]);
    for (int i = 1; i < running; i++) {
        thread_join(jobs[i].thread);
    }
}

static bool start_jobs(Scoreboard *board, Job jobs[], Error *error) {
    const Tournament *tournament = board->tournament;
    // An engine is sent cells, so all that it learns from this is that somebody has a head start.
    Rules rules = tournament->rules;
    rules.head_starts[0] = (uint8_t)tournament->head_starts[0];
    int threads_per_job = 1;
    for (int i = 0; i < 2 * tournament->jobs; i++) {
        const PlayerSpec *spec = &tournament->specs[i % 2];
        jobs[i / 2].board = board;
        if (!contestant_start(&jobs[i / 2].contestants[i % 2], spec, rules, tournament->players,
                              error)) {
            return i < 2 ? false
                         : error_prefix(error, "job %d of %d: ", i / 2 + 1, tournament->jobs);
        }
        if (spec->kind == PLAYER_EXPERT) {
            threads_per_job = max_int(threads_per_job, spec->limits.threads);
        }
    }
    const int threads = tournament->jobs * threads_per_job;
    return ai_has_room(threads) ||
           error_set(error, "the system has no room for %d jobs on %d threads", tournament->jobs,
                     threads);
}

static bool make_scoreboard(Scoreboard *board, Error *error) {
    const Tournament *tournament = board->tournament;
    board->rounds = (tournament->games + side_count(tournament) - 1) / side_count(tournament);
    board->signature_slots = 2 * (size_t)board->rounds * (size_t)tournament->players;
    board->signatures = calloc(board->signature_slots, sizeof(uint64_t));
    board->results = calloc((size_t)board->rounds, sizeof *board->results);
    return (board->signatures && board->results) ||
           error_set(error, "there is not enough memory for %d games", tournament->games);
}

bool tournament_run(const Tournament *tournament, Standings *standings, Error *error) {
    Scoreboard board = {.tournament = tournament, .lock = mutex_create()};
    Job *jobs = memory_zeroed((size_t)tournament->jobs, sizeof *jobs);
    board.failed =
        !make_scoreboard(&board, &board.error) || !start_jobs(&board, jobs, &board.error);
    if (!board.failed) {
        run_jobs(jobs, tournament->jobs);
    }
    for (int i = 0; i < 2 * tournament->jobs; i++) {
        contestant_stop(&jobs[i / 2].contestants[i % 2]);
    }
    if (tournament->progress && board.standings.games > 0) {
        fputc('\n', tournament->progress);
    }
    mutex_destroy(board.lock);
    free(jobs);
    free(board.results);
    free(board.signatures);
    *standings = board.standings;
    return !board.failed || error_set(error, "%s", board.error.text);
}

void tournament_print(const Tournament *tournament, const Standings *standings, FILE *out) {
    static const char *const VERDICTS[] = {"undecided", "better", "not better"};
    const double chance = 1.0 / side_count(tournament);
    const double score = running_mean(&standings->scores);
    const double margin = score_margin(&standings->scores);
    fprintf(out, "%s against %s: first in %d of %d games, shared first in %d\n",
            tournament->specs[0].name, tournament->specs[1].name, standings->wins, standings->games,
            standings->shared_wins);
    fprintf(out,
            "score %.1f%% ± %.1f (chance %.1f%%), Elo %+.0f (%+.0f to %+.0f), lead %+.2f ± %.2f "
            "moves\n",
            100 * score, 100 * margin, 100 * chance, score_to_elo(score, chance),
            score_to_elo(score - margin, chance), score_to_elo(score + margin, chance),
            running_mean(&standings->leads), running_margin(&standings->leads));
    fprintf(out, "sequential test for %d Elo: %s (log ratio %+.2f); stalls %d, repeated games %d\n",
            tournament->sprt_elo ? tournament->sprt_elo : DEFAULT_SPRT_ELO,
            VERDICTS[standings->verdict], log_ratio(tournament, standings), standings->stalls,
            standings->repeats);
}
