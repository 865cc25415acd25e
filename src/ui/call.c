#include "ui/call.h"

enum { FLASH_MS = 1000 };

void call_notice(Call *call, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN ||
        event->type == SDL_MOUSEMOTION ||
        (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED)) {
        call->due = UI_NEVER;
    }
}

void call_tick(Call *call, Shell *shell, Display *display, int64_t now) {
    if (app_take_call(shell->app)) {
        shell_play_sound(shell, SOUND_CALL, 0);
        display_ask_for_attention(display);
        *call = (Call){.due = now};
    }
    if (!app_is_awaited(shell->app)) {
        call->due = UI_NEVER;
    }
    if (now >= call->due) {
        *call = (Call){now + FLASH_MS, !call->lit};
    }
    const bool marked = call->lit && call->due != UI_NEVER;
    display_set_title(display, marked ? say(_("● Your turn · %s"), shell->title.text).text
                                      : shell->title.text);
}
