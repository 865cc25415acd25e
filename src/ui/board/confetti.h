// The celebration of a win: a function of the time alone.
#pragma once

#include "ui/kit/ui.h"

// Draws nothing, and asks for no frames, once it is over.
void confetti_draw(Ui *ui, Rect area, int64_t began);
