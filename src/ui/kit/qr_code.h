// Text as a QR code, for a phone's camera.
#pragma once

#include "ui/kit/canvas.h"

// Black on white, as large as whole pixels allow in the square.
void qr_code_draw(const Canvas *canvas, Rect square, const char *text);
