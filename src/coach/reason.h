// Why one move is better than another. A reason is a fact about the board and the two moves: the
// search has no say in it, so it can always be checked by looking.
#pragma once

#include "game/path.h"

typedef enum {
    REASON_NONE,           // nothing simple tells the two moves apart
    REASON_FINISH_MISSED,  // the better move finishes
    REASON_FINISHED_RIVAL, // the move fills the goal of `rival`
    REASON_CHAIN_MISSED,   // the better move is a chain of `amount` hops, and gains more
    REASON_LADDER_GIVEN,   // the move opens a ladder of `amount` hops for `rival`
    REASON_LADDER_LEFT,    // `rival` has a ladder of `amount` hops, which the better move spoils
    REASON_STRAGGLER,      // the last marble stays `amount` steps behind; the better move is its
    REASON_BACKWARDS,      // the move loses `amount` steps
    REASON_LADDER_UNBUILT, // the better move sets up the mover's own ladder of `amount` hops
    REASON_LADDER_BROKEN,  // the move breaks that ladder, which the better move keeps
    REASON_RIVAL_FREED,    // the last marble of `rival` can hop forward, and after the better move
                           // cannot
    REASON_PARTNER_LADDER, // the better move leaves the partner in `rival` a ladder of `amount`
                           // hops
    REASON_GAINS_LESS,     // the better move gains `amount` more steps
    REASON_DRIFTS,         // the marble heads for the edge
    REASON_REAR_FIRST,     // the better move advances a marble that is `amount` steps further back
} ReasonKind;

typedef struct {
    ReasonKind kind;
    int amount;
    Player rival;  // or NO_PLAYER
    Path evidence; // the ladder or the marble spoken of, if any
} Reason;

// The weightiest of the reasons that hold. Both moves are legal.
Reason reason_find(const Position *position, Move played, Move better);
