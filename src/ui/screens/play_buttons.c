#include "ui/screens/play_panel.h"

#include "ui/screens/learning.h"
#include "ui/screens/screens.h"

void review_button(Shell *shell, Rect rect) {
    if (button(&shell->ui, rect,
               (Button){"review", _("Review"),
                        .tooltip = _("See where the game was won and lost (R)"), .key = SDLK_r})) {
        open_review_screen(shell, &shell->app->game.record, NULL);
    }
}

void new_game_button(Shell *shell, Rect rect) {
    if (button(&shell->ui, rect,
               (Button){"new-game", _("New game"), .tooltip = _("Set up another game (Ctrl+N)")})) {
        open_new_game_screen(shell);
    }
}
