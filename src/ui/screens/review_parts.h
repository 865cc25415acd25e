// The parts of the Review screen.
#pragma once

#include "app/review.h"
#include "coach/phrases.h"
#include "ui/board/placement.h"
#include "ui/kit/scroll.h"
#include "ui/shell.h"

// The lead after every move. A click or a drag chooses a move; returns whether one did.
bool review_graph(Review *review, Ui *ui, Rect rect);
// Each player's accuracy, and the subject's longest chain and costliest moves. Returns whether a
// move was chosen.
bool review_summary(Review *review, Shell *shell, Scroll *scroll, Rect area);
// The marked moves, one to a row. With `reveal`, scrolls to the one on the board.
void review_moves(Review *review, Shell *shell, Scroll *scroll, Rect area, bool reveal);

// "It cost about 2 moves. A chain of 5 hops was open."
Phrase review_explain(const Review *review, const Judgement *judgement, Player mover);

// An arrow along the better move, with a word beside it for those who cannot tell its colour.
void review_mark_better(Ui *ui, const Placement *placement, const Path *path);
// Play from here.
void review_practice_button(const Review *review, Shell *shell, Rect rect,
                            const Position *position);

// Tries a judged move again, and then the same player's later slips.
void open_retry_screen(Shell *shell, Review *review, int ply);
