// A game being played: whose turn it is, the computer's moves, undo, redo and hints. The real
// game, solitaire, practice and lessons are all matches; they differ in who listens for changes.
#pragma once

#include "app/host.h"
#include "app/worker.h"
#include "store/record.h"

enum { MAX_HINTS = 5 };

typedef struct Match Match;

typedef enum {
    CHANGE_NEW_MOVE, // played, as opposed to redone; or a resignation
    CHANGE_OTHER,
} MatchChange;

// Told after every change to the record, so that it can be saved.
typedef void MatchListener(void *context, Match *match, MatchChange change);

typedef struct {
    RankedMove moves[MAX_HINTS];
    int count; // 0 until the search has answered
    int asked; // how often in this position
} Hints;

struct Match {
    Record record;
    uint32_t record_serial; // counts the records that this match has held
    uint32_t change_serial; // counts every change of position or of who plays
    MatchChange last_change;
    bool paused;        // the computers wait
    bool hurrying;      // only computers still race, and nobody wants to watch
    Player vacated;     // the seat that a person handed over last, or NO_PLAYER
    Move computer_move; // thought out but not yet played, or NO_MOVE
    Hints hints;
    Ticket ticket;
    Worker *worker;
    const Host *host;
    MatchListener *listener; // may be NULL
    void *context;
};

// Both take over `record`.
void match_init(Match *match, Record record, Worker *worker, const Host *host);
void match_replace(Match *match, Record record);
void match_free(Match *match);

static inline const Position *match_position(const Match *match) {
    return &match->record.game.now;
}

bool match_is_person(const Match *match, Player player);
bool match_person_to_move(const Match *match);
int match_people(const Match *match);
int match_people_racing(const Match *match);
// How many moves the computers make between two turns of a person.
int match_computer_moves_per_round(const Match *match);

// Starts or collects the search that the position calls for. Call it while the match is on
// screen, and it runs; stop calling, and it rests.
void match_think(Match *match);
// Plays the move that the computer has thought out, if it has one.
bool match_play_computer_move(Match *match);

void match_pause(Match *match, bool paused);
// Once no person is racing, the computers play the rest at once.
void match_skip_to_result(Match *match);

// A person's move. The error says why it was refused.
bool match_play(Match *match, const Path *path, Error *error);
// The opponent whose goal a legal move would fill for them, or NO_PLAYER.
Player match_opponent_finished_by(const Match *match, Move move);

// Back to before the last move that a person made; one move when there is no person.
bool match_can_undo(const Match *match);
void match_undo(Match *match);
// Forward by a person's move and the computers' replies to it.
bool match_can_redo(const Match *match);
void match_redo(Match *match);

// Asking again goes on to the next best move.
void match_ask_hint(Match *match);
// NO_MOVE while there is none to show. `rank` is 0 for the best move.
Move match_hint(const Match *match, int *rank);
bool match_awaits_hint(const Match *match);

// Who would resign: the mover in a game of two people, or the only person still racing.
Player match_resigner(const Match *match);
void match_resign(Match *match);

// Hands a seat to a computer, or back. The game then stays out of the statistics.
void match_hand_over(Match *match, Player player, Control control);
// The same players and rules, except that the last person to leave gets their seat back.
Table match_rematch_table(const Match *match);
