#include "app/match.h"

enum {
    HINT_MILLISECONDS = 600,
    // Shared by the computers of one round. Each thinks during the animation before its own.
    ROUND_THINKING_MILLISECONDS = 3500,
    HURRIED_MILLISECONDS = 10,
};

typedef struct {
    Position position;
    SearchLimits limits;
    MoveChooser *choose_move;
    Level level;
    Move move;
} MoveSearch;

static void search_for_move(void *data, Searcher *searcher, const atomic_bool *stop) {
    MoveSearch *search = data;
    search->limits.stop = stop;
    search->move = search->choose_move(searcher, &search->position, search->level,
                                       search->position.seed, &search->limits);
}

typedef struct {
    Position position;
    SearchLimits limits;
    Hints hints;
} HintSearch;

static void search_for_hints(void *data, Searcher *searcher, const atomic_bool *stop) {
    HintSearch *search = data;
    search->limits.stop = stop;
    search->hints.count =
        ai_rank_moves(searcher, &search->position, &search->limits, search->hints.moves, MAX_HINTS);
}

static void forget_thoughts(Match *match) {
    worker_withdraw(match->worker, match->ticket);
    match->computer_move = NO_MOVE;
    match->hints = (Hints){0};
    match->change_serial++;
}

static void tell_listener(Match *match, MatchChange change) {
    if (match->listener) {
        match->listener(match->context, match, change);
    }
}

static void changed(Match *match, MatchChange change) {
    match->last_change = change;
    forget_thoughts(match);
    tell_listener(match, change);
}

void match_init(Match *match, Record record, Worker *worker, const Host *host) {
    *match = (Match){.worker = worker, .host = host};
    match_replace(match, record);
}

void match_replace(Match *match, Record record) {
    match_free(match);
    match->record = record;
    match->record_serial++;
    match->vacated = NO_PLAYER;
    match->hurrying = false;
    // A move by the computer would cost the watcher the moves that they had undone.
    match->paused = match_people(match) == 0 && match_can_redo(match);
}

void match_free(Match *match) {
    forget_thoughts(match);
    record_free(&match->record);
}

bool match_is_person(const Match *match, Player player) {
    return player != NO_PLAYER && match->record.seats[player].control == CONTROL_HUMAN;
}

bool match_person_to_move(const Match *match) {
    return match_is_person(match, match_position(match)->mover);
}

int match_people(const Match *match) {
    int people = 0;
    for (Player player = 0; player < match_position(match)->players; player++) {
        people += match_is_person(match, player);
    }
    return people;
}

int match_people_racing(const Match *match) {
    const Position *position = match_position(match);
    int people = 0;
    for (Player player = 0; player < position->players; player++) {
        people += match_is_person(match, player) && position_is_racing(position, player);
    }
    return people;
}

int match_computer_moves_per_round(const Match *match) {
    const Position *position = match_position(match);
    const int computers = position_racing_count(position) - match_people_racing(match);
    return computers * moves_per_turn(position->rules);
}

static int thinking_time(const Match *match) {
    const int moves = moves_per_turn(match_position(match)->rules);
    const int share = ROUND_THINKING_MILLISECONDS / match_computer_moves_per_round(match);
    return match->hurrying ? HURRIED_MILLISECONDS : min_int(EXPERT_MILLISECONDS / moves, share);
}

static bool awaits_computer(const Match *match) {
    return !position_is_over(match_position(match)) && !match_person_to_move(match) &&
           !match->paused && !move_exists(match->computer_move);
}

// Asking again would bring the same answer, and the table would wait for ever.
static Move legal_or_any(const Position *position, Move move) {
    if (movegen_is_legal(position, move)) {
        return move;
    }
    MoveList list;
    movegen_list(position, &list);
    return list.moves[0];
}

static void think_of_move(Match *match) {
    const Position *position = match_position(match);
    MoveSearch search = {
        .position = *position,
        .limits = {.milliseconds = thinking_time(match), .threads = match->host->search_threads},
        .choose_move = match->host->choose_move,
        .level = control_level(match->record.seats[position->mover].control)};
    if (worker_ask(match->worker, &match->ticket, search_for_move, &search, sizeof search)) {
        match->computer_move = legal_or_any(position, search.move);
    }
}

static void think_of_hints(Match *match) {
    HintSearch search = {
        .position = *match_position(match),
        .limits = {.milliseconds = HINT_MILLISECONDS, .threads = match->host->search_threads},
        .hints = match->hints};
    if (worker_ask(match->worker, &match->ticket, search_for_hints, &search, sizeof search)) {
        match->hints = search.hints;
    }
}

void match_think(Match *match) {
    if (match_awaits_hint(match)) {
        think_of_hints(match);
    } else if (awaits_computer(match)) {
        think_of_move(match);
    }
}

void match_pause(Match *match, bool paused) {
    match->paused = paused;
    if (paused) {
        worker_withdraw(match->worker, match->ticket);
    }
}

void match_skip_to_result(Match *match) {
    match->hurrying = match_people_racing(match) == 0;
}

static bool play(Match *match, const Path *path, Error *error) {
    if (!game_play(&match->record.game, path, error)) {
        return false;
    }
    changed(match, CHANGE_NEW_MOVE);
    return true;
}

bool match_play_computer_move(Match *match) {
    if (!move_exists(match->computer_move) || match->paused) {
        return false;
    }
    const Path path = path_of_ends(match->computer_move);
    match->computer_move = NO_MOVE;
    return play(match, &path, NULL);
}

bool match_play(Match *match, const Path *path, Error *error) {
    if (!position_is_over(match_position(match)) && !match_person_to_move(match)) {
        return error_set(error, "It is the computer's turn.");
    }
    return play(match, path, error);
}

Player match_opponent_finished_by(const Match *match, Move move) {
    Position after = *match_position(match);
    Consequences consequences;
    referee_play(&after, move, &consequences);
    // Finishing first oneself is no gift to anybody.
    const bool gift = consequences.finisher_count > 0 &&
                      consequences.finishers[0] != match_position(match)->mover;
    return gift ? consequences.finishers[0] : NO_PLAYER;
}

// Undo and redo come to rest just before the moves for which this holds.
static bool is_resting_point(const Match *match, int ply) {
    return match_is_person(match, match->record.game.plies[ply].player) || match_people(match) == 0;
}

// The number of moves in force after an undo, or -1.
static int undo_target(const Match *match) {
    const Game *game = &match->record.game;
    if (game->resigned != NO_PLAYER) {
        return game->count;
    }
    int ply = game->count - 1;
    while (ply >= 0 && !is_resting_point(match, ply)) {
        ply--;
    }
    return ply;
}

static void seek(Match *match, int count) {
    game_seek(&match->record.game, count);
    match->hurrying = false;
    match->paused = match_people(match) == 0;
    changed(match, CHANGE_OTHER);
}

bool match_can_undo(const Match *match) {
    return undo_target(match) >= 0;
}

void match_undo(Match *match) {
    if (match_can_undo(match)) {
        match->record.used_undo = true;
        seek(match, undo_target(match));
    }
}

bool match_can_redo(const Match *match) {
    return match->record.game.count < match->record.game.total;
}

void match_redo(Match *match) {
    if (match_can_redo(match)) {
        int ply = match->record.game.count + 1;
        while (ply < match->record.game.total && !is_resting_point(match, ply)) {
            ply++;
        }
        seek(match, ply);
    }
}

void match_ask_hint(Match *match) {
    if (!match_person_to_move(match) || match_awaits_hint(match)) {
        return;
    }
    match->hints.asked++;
    if (!match->record.used_hint) {
        match->record.used_hint = true;
        tell_listener(match, CHANGE_OTHER);
    }
}

Move match_hint(const Match *match, int *rank) {
    if (match->hints.count == 0) {
        return NO_MOVE;
    }
    *rank = (match->hints.asked - 1) % match->hints.count;
    return match->hints.moves[*rank].move;
}

bool match_awaits_hint(const Match *match) {
    return match->hints.asked > 0 && match->hints.count == 0;
}

Player match_resigner(const Match *match) {
    const Position *position = match_position(match);
    const int people = match_people_racing(match);
    if (position->players == 1 || people == 0) {
        return NO_PLAYER;
    }
    if (people > 1) {
        // With more still racing, one person giving up must not end the game for the rest.
        return position_racing_count(position) == 2 ? position->mover : NO_PLAYER;
    }
    Player person = 0;
    while (!match_is_person(match, person) || !position_is_racing(position, person)) {
        person++;
    }
    return person;
}

void match_resign(Match *match) {
    const Player player = match_resigner(match);
    if (player != NO_PLAYER) {
        game_resign(&match->record.game, player);
        changed(match, CHANGE_NEW_MOVE);
    }
}

void match_hand_over(Match *match, Player player, Control control) {
    if (match->record.seats[player].control != control) {
        match->vacated = match_is_person(match, player) ? player : match->vacated;
        match->record.seats[player].control = control;
        match->record.stats_closed = true;
        match->paused = match->hurrying = false;
        changed(match, CHANGE_OTHER);
    }
}

Table match_rematch_table(const Match *match) {
    Table table = record_table(&match->record);
    if (match_people(match) == 0 && match->vacated != NO_PLAYER) {
        table.seats[match->vacated].control = CONTROL_HUMAN;
    }
    return table;
}
