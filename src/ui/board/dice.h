// The turn's two dice, in the board's top left corner.
#pragma once

#include "game/position.h"
#include "ui/board/placement.h"
#include "ui/kit/ui.h"

// `rolling` runs from 1 down to 0 while they tumble. The die in use is ringed; a spent one fades.
void dice_draw(Ui *ui, const Placement *placement, const Position *position, float rolling,
               Rgba player_colour);
