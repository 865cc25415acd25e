// A game put into words for its players: names, announcements, rules and results.
#pragma once

#include "store/record.h"

typedef struct {
    char text[NAME_BYTES];
} Name;

typedef struct {
    char text[2 * NAME_BYTES];
} Sentence;

// The typed name, or else the colour's: for use in a sentence.
Name wording_name(const Record *record, Player player);
// For lists of the players, where the only person is "You" and a lone opponent "Computer".
Name wording_label(const Record *record, Player player);
// What the label leaves unsaid: "White", "Red · Hard".
Name wording_seat_detail(const Record *record, Player player);
// "1st", "2nd" and so on.
const char *wording_place(int place);

// "Your move", "Red's move"; once the game is over, "You win!" and the like.
Sentence wording_heading(const Record *record, const Position *position);
// "Standard rules", or the switches that differ from those.
Sentence wording_rules(Rules rules);
// "move 7"; with dice, where a turn has two moves, "round 7".
Name wording_round(Rules rules, int round);
// "3 hops", "swap", or nothing for a single step or hop.
Name wording_ply(const Ply *ply);
// What the die in use allows.
Sentence wording_die(const Position *position);
Sentence wording_hint(const Position *position, Move move, int rank);

typedef struct {
    Sentence sentence; // empty when the move did nothing worth saying
    bool finish;       // somebody finished, and the game goes on
    bool new_roll;
} Narration;

// What followed from the move with that index: finishes, exchanges, swaps and skipped turns.
Narration wording_narrate(const Record *record, int ply);

typedef struct {
    Sentence sentence; // empty when the end is plain to see
    HoleSet holes;     // that the sentence is about
} Verdict;

// Why a game that is over has ended.
Verdict wording_verdict(const Record *record);

// For a list of games. "25 Dec 2031, 14:05", in local time.
Name wording_date(const Record *record);
// "You against Hard", or a list of the players.
Sentence wording_players(const Record *record);
// "You won", "Red won", "You came 3rd", "Draw" or "Unfinished".
Sentence wording_result(const Record *record);
