#include "engine/search.h"

#include "base/memory.h"
#include "base/text.h"
#include "game/notation.h"
#include "game/referee.h"

#include <inttypes.h>

// Room for a line's own words, and for each move with what surrounds it.
enum { LINE_BYTES = 160, MOVE_BYTES = sizeof(PathText) + 64 };

static PathText move_text(const Position *position, Move move) {
    const Path path = path_shortest(position, move);
    return notation_write_path(&path);
}

static uint64_t nodes_per_second(uint64_t nodes, int64_t microseconds) {
    return (uint64_t)((double)nodes * 1e6 / (double)(microseconds > 0 ? microseconds : 1));
}

char *search_list_moves(const Position *position) {
    MoveList list = {0};
    if (position) {
        movegen_list(position, &list);
    }
    const size_t size = LINE_BYTES + (size_t)list.count * MOVE_BYTES;
    char *line = memory_zeroed(size, 1);
    text_copy(line, size, "moves");
    for (int i = 0; i < list.count; i++) {
        text_append(line, size, " %s", move_text(position, list.moves[i]).text);
    }
    return line;
}

typedef struct {
    const Request *request;
    const Output *output;
} Listener;

static void write_info(const SearchProgress *progress, void *context) {
    const Listener *listener = context;
    char line[LINE_BYTES + MAX_LINE_MOVES * MOVE_BYTES];
    text_format(line, sizeof line, "info depth %d nodes %" PRIu64 " nps %" PRIu64 " score cp %d",
                progress->depth, progress->nodes,
                nodes_per_second(progress->nodes, progress->microseconds), progress->value);
    if (listener->request->shows_wins && progress->wins_in != 0) {
        text_append(line, sizeof line, " wins %d", progress->wins_in);
    }
    text_append(line, sizeof line, " pv");
    Position position = listener->request->position;
    // What follows the die that was given would rest on rolls that the client has not made.
    const int length = position.rules.dice ? min_int(progress->length, 1) : progress->length;
    for (int i = 0; i < length; i++) {
        text_append(line, sizeof line, " %s", move_text(&position, progress->line[i]).text);
        referee_play(&position, progress->line[i], NULL);
    }
    output_line(listener->output, line);
}

static char *analysis_line(const Position *position, const RankedMove ranked[], int count) {
    const size_t size = LINE_BYTES + (size_t)count * MOVE_BYTES;
    char *line = memory_zeroed(size, 1);
    text_format(line, size, "analysis {\"value\": %d, \"moves\": [",
                count > 0 ? ranked[0].value : 0);
    for (int i = 0; i < count; i++) {
        text_append(line, size, "%s{\"move\": \"%s\", \"value\": %d", i > 0 ? ", " : "",
                    move_text(position, ranked[i].move).text, ranked[i].value);
        if (ranked[i].wins_in != 0) {
            text_append(line, size, ", \"wins_in\": %d", ranked[i].wins_in);
        }
        text_append(line, size, "}");
    }
    text_append(line, size, "]}");
    return line;
}

static char *bestmove_line(const Position *position, const RankedMove ranked[], int count) {
    const PathText move = count > 0 ? move_text(position, ranked[0].move) : (PathText){"0000"};
    char *line = memory_zeroed(LINE_BYTES + MOVE_BYTES, 1);
    text_format(line, LINE_BYTES + MOVE_BYTES, "bestmove %s", move.text);
    return line;
}

static void keep_progress(const SearchProgress *progress, void *kept) {
    *(SearchProgress *)kept = *progress;
}

// The levels below Expert choose in silence, so their `info` is a one-ply search of the move
// chosen.
static void report_choice(Searcher *searcher, const Position *position, Move move,
                          const SearchLimits *limits) {
    SearchProgress progress = {.depth = 1};
    const SearchLimits shallow = {.depth = 1, .report = keep_progress, .listener = &progress};
    RankedMove best;
    RankedMove chosen;
    ai_compare_move(searcher, position, &shallow, move, &best, &chosen);
    progress.value = chosen.value;
    progress.wins_in = chosen.wins_in;
    progress.length = 1;
    progress.line[0] = move;
    limits->report(&progress, limits->listener);
}

static int find_moves(Searcher *searcher, const Request *request, const SearchLimits *limits,
                      RankedMove ranked[]) {
    if (request->kind != REQUEST_LEVEL_MOVE) {
        return ai_rank_moves(searcher, &request->position, limits, ranked, request->multi_pv);
    }
    ranked[0].move =
        ai_choose_move(searcher, &request->position, request->strength, request->seed, limits);
    if (request->strength < MAX_STRENGTH) {
        report_choice(searcher, &request->position, ranked[0].move, limits);
    }
    return 1;
}

static char *perft_line(const Request *request, const atomic_bool *stop) {
    const uint64_t count = ai_perft(&request->position, request->limits.depth, stop);
    char *line = memory_zeroed(LINE_BYTES, 1);
    if (*stop) {
        text_copy(line, LINE_BYTES, "error perft was stopped");
    } else {
        text_format(line, LINE_BYTES, "perft %" PRIu64, count);
    }
    return line;
}

static char *bench_line(const atomic_bool *stop) {
    uint64_t nodes = 0;
    int64_t microseconds = 0;
    ai_bench(stop, &nodes, &microseconds);
    char *line = memory_zeroed(LINE_BYTES, 1);
    if (*stop) {
        text_copy(line, LINE_BYTES, "error bench was stopped");
    } else {
        text_format(line, LINE_BYTES, "bench nodes %" PRIu64 " nps %" PRIu64, nodes,
                    nodes_per_second(nodes, microseconds));
    }
    return line;
}

char *search_run(Searcher *searcher, const Request *request, const atomic_bool *stop,
                 const Output *output) {
    if (request->kind == REQUEST_PERFT) {
        return perft_line(request, stop);
    }
    if (request->kind == REQUEST_BENCH) {
        return bench_line(stop);
    }
    const bool analysing = request->kind == REQUEST_ANALYSIS;
    Listener listener = {request, output};
    SearchLimits limits = request->limits;
    limits.stop = stop;
    limits.report = analysing ? NULL : write_info;
    limits.listener = &listener;

    RankedMove ranked[MAX_MOVES];
    const int count = request->has_move ? find_moves(searcher, request, &limits, ranked) : 0;
    return analysing ? analysis_line(&request->position, ranked, count)
                     : bestmove_line(&request->position, ranked, count);
}
