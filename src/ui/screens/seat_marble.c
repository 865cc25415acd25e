#include "ui/screens/seat_marble.h"

void seat_marble(Shell *shell, Vec centre, float radius, Colour colour) {
    if (colour == COLOUR_BLACK) {
        draw_disc(&shell->ui.canvas, centre, radius + 1.2F, THEME_DISABLED); // or it would vanish
    }
    const MarbleLook look = {colour, shell->app->settings.marks, radius, 0, 0};
    art_draw_glass(shell->art, &shell->ui, centre, look);
}
