#include "ui/screens/seat_marble.h"

void panel_marble(Shell *shell, Vec centre, MarbleLook look) {
    if (look.colour == COLOUR_BLACK) {
        draw_disc(&shell->ui.canvas, centre, look.radius + 1.2F,
                  THEME_DISABLED); // or it would vanish
    }
    art_draw_glass(shell->art, &shell->ui, centre, look);
}

void seat_marble(Shell *shell, Vec centre, float radius, Colour colour) {
    panel_marble(shell, centre, (MarbleLook){colour, shell->app->settings.marks, .radius = radius});
}

void player_marble(Shell *shell, Vec centre, float radius, Roster roster, Player player) {
    panel_marble(shell, centre,
                 (MarbleLook){roster.seats[player].colour, shell->app->settings.marks,
                              .radius = radius, .pattern = pattern_of(roster.teams, player)});
}
