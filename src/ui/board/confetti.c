#include "ui/board/confetti.h"

#include "base/random.h"
#include "ui/board/palette.h"

enum { PIECES = 140, CONFETTI_MS = 3200 };

void confetti_draw(Ui *ui, Rect area, int64_t began) {
    const float seconds = (float)(ui->now - began) / 1000;
    if (ui->now - began >= CONFETTI_MS) {
        return;
    }
    Canvas canvas = ui->canvas;
    canvas.clip = rect_common(canvas.clip, area);
    const float size = min_float(area.w, area.h);
    const float opacity = smooth_step(CONFETTI_MS / 1000.0F, CONFETTI_MS / 1000.0F - 0.8F, seconds);
    Random random = {0};
    for (int i = 0; i < PIECES; i++) {
        // Thrown out from the middle, slowed by the air, and then drifting down.
        const float speed = 0.12F + 0.5F * random_unit(&random);
        const Vec throw = vec_polar(speed * size, TAU * random_unit(&random));
        const float fall = 0.05F + 0.06F * random_unit(&random);
        const float spin = seconds * (4 + 8 * random_unit(&random)) + (float)i;
        Vec at = vec_add(rect_centre(area), vec_scale(throw, 1 - expf(-3.2F * seconds)));
        at.y += size * (fall * seconds * seconds - 0.1F * min_float(seconds, 1));
        const Vec arm = vec_polar(0.008F * size, spin);
        draw_line(&canvas, vec_sub(at, arm), vec_add(at, arm),
                  size * (0.004F + 0.005F * fabsf(sinf(spin * 0.7F))),
                  rgba_fade(palette((Colour)(i % COLOUR_BLACK))->ink, opacity));
    }
    ui_animate(ui);
}
