// Calls a player who has looked away from a shared table: a sound, and a title that flashes until
// they are back.
#pragma once

#include "ui/display.h"
#include "ui/shell.h"

typedef struct {
    int64_t due; // when the title changes next; UI_NEVER while nobody is being called
    bool lit;
} Call;

// Any sign of the player ends the call.
void call_notice(Call *call, const SDL_Event *event);
// Sets the window's title, which is the shell's unless a call flashes it.
void call_tick(Call *call, Shell *shell, Display *display, int64_t now);
