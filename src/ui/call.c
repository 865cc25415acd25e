#include "ui/call.h"

#include "app/visit_words.h"

enum { FLASH_MS = 1000 };

void call_notice(Call *call, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN ||
        event->type == SDL_MOUSEMOTION ||
        (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED)) {
        call->due = UI_NEVER;
    }
}

static Sentence calling_title(const Shell *shell) {
    const App *app = shell->app;
    if (visit_awaits_answer(app->visit)) {
        const Roster roster = record_roster(&app->game.record);
        const Sentence question = proposal_text(&app->visit->view.proposal, roster);
        return sentence_plain(say("● %s", question.text).text);
    }
    return say(_("● Your turn · %s"), shell->title.text);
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
    display_set_title(display, marked ? calling_title(shell).text : shell->title.text);
}
