// What is drawn on the board besides marbles: routes, rings, outlines and numbers.
#pragma once

#include "game/path.h"
#include "ui/board/placement.h"
#include "ui/kit/ui.h"

// A faint line where a marble has travelled.
void mark_trail(Ui *ui, const Placement *placement, const Path *path, Rgba colour);
// Dots along the route that a click would play.
void mark_route(Ui *ui, const Placement *placement, const Path *path);
// A bold arrow along a route that is being pointed out, with a ring where it starts.
void mark_arrow(Ui *ui, const Placement *placement, const Path *path, Rgba colour);

// Lights up empty holes that can be reached.
void mark_targets(Ui *ui, const Placement *placement, HoleSet holes);
// Rings that are wide enough to go round a marble.
void mark_rings(Ui *ui, const Placement *placement, HoleSet holes, Rgba colour);
void mark_cursor(Ui *ui, const Placement *placement, Hole hole);
void mark_point(Ui *ui, const Placement *placement, int point, Rgba colour);
// On the `lowered` holes a number sits at the edge, clear of the mark on the marble.
void mark_numbers(Ui *ui, const Placement *placement, HoleSet lowered);
