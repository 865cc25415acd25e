#include "ui/kit/qr_code.h"

#include "base/memory.h"
#include "ui/kit/shapes.h"
#include "ui/kit/theme.h"

#include <qrencode.h>

enum { QUIET_MODULES = 4 }; // the white margin that the standard asks for

void qr_code_draw(const Canvas *canvas, Rect square, const char *text) {
    QRcode *code = memory_checked(QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M));
    const int count = code->width;
    const float module =
        floorf(square.w * canvas->scale / (float)(count + 2 * QUIET_MODULES)) / canvas->scale;
    const float side = module * (float)count;
    const Rect place = canvas_snap(canvas, rect_around(rect_centre(square), side, side));
    draw_rounded(canvas, square, CORNER, 0xFFFFFFFFU);
    for (int y = 0; y < count; y++) {
        for (int x = 0; x < count; x++) {
            const Rect cell = {place.x + module * (float)x, place.y + module * (float)y, module,
                               module};
            if (code->data[y * count + x] & 1) {
                canvas_fill(canvas, canvas_snap(canvas, cell), 0xFF000000U);
            }
        }
    }
    QRcode_free(code);
}
