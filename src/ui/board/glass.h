// Paints one glass marble, and its shadow.
#pragma once

#include "game/seat.h"
#include "ui/kit/canvas.h"

// `diameter` is in pixels. A marked marble bears its colour's own shape.
Image glass_paint(int diameter, Colour colour, bool marked);
Image glass_paint_shadow(int diameter);
