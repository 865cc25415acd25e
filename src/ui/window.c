#include "ui/window.h"

#include "base/memory.h"
#include "platform/system.h"
#include "ui/screens/screens.h"

#include <stdlib.h>

enum {
    // Presenting a frame does not wait for the display, so animations are paced here.
    FRAME_MS = 16,
    SIZE_SAVE_DELAY_MS = 1000,
    SPEAKER_CHECK_MS = 1000,
};

static int64_t real_clock_ms(void) {
    return system_microseconds() / 1000;
}

void window_wake(void) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

Window *window_open(App *app, WindowOptions options, Error *error) {
    Window *window = memory_zeroed(1, sizeof *window);
    const bool sized = options.width > 0;
    if (!display_open(&window->display, sized ? options.width : app->settings.window_width,
                      sized ? options.height : app->settings.window_height, sized, error)) {
        free(window);
        return NULL;
    }
    app->settings.full_screen &= !sized;
    display_set_full_screen(&window->display, app->settings.full_screen);
    window->speaker = speaker_create();
    window->clock_ms = options.clock_ms ? options.clock_ms : real_clock_ms;
    window->size_save_due = UI_NEVER;
    shell_init(&window->shell, app,
               options.sounds.play ? options.sounds : speaker_sink(window->speaker));
    open_play_screen(&window->shell);
    if (!app->has_game) {
        open_new_game_screen(&window->shell);
    }
    return window;
}

void window_close(Window *window) {
    if (window->size_save_due != UI_NEVER) {
        app_save_settings(window->shell.app);
    }
    shell_free(&window->shell);
    speaker_destroy(window->speaker);
    display_close(&window->display);
    free(window);
}

static void run_pass(Window *window, Canvas canvas, Input input) {
    Shell *shell = &window->shell;
    ui_begin_pass(&shell->ui, canvas, input, window->clock_ms());
    shell_pass(shell);
    handle_global_shortcuts(shell);
    ui_end_pass(&shell->ui);
}

static void handle_input(Window *window, Input input) {
    run_pass(window, display_measure(&window->display), input);
    window->frame_due = 0;
}

static void handle_pointer(Window *window, Input input, int x, int y) {
    window->shell.ui.pointer = display_locate(&window->display, x, y);
    handle_input(window, input);
}

static void handle_button(Window *window, const SDL_MouseButtonEvent *event) {
    const bool down = event->state == SDL_PRESSED;
    if (event->button == SDL_BUTTON_LEFT) {
        const Input input = {down ? INPUT_PRESS : INPUT_RELEASE, .again = event->clicks > 1};
        handle_pointer(window, input, event->x, event->y);
    } else if (event->button == SDL_BUTTON_X1 && down) {
        handle_input(window, (Input){.kind = INPUT_KEY, .key = SDLK_ESCAPE});
    }
}

static void handle_key(Window *window, const SDL_KeyboardEvent *event) {
    const SDL_Keysym key = event->keysym;
    const SDL_Keycode code = key.sym == SDLK_KP_ENTER ? SDLK_RETURN : key.sym;
    // Held down, these would run on through the next dialog or screen. Typing comes as text.
    const bool is_letter = code >= SDLK_a && code <= SDLK_z && !(key.mod & (KMOD_CTRL | KMOD_GUI));
    const bool once_only = is_letter || code == SDLK_RETURN || code == SDLK_SPACE ||
                           code == SDLK_ESCAPE || code == SDLK_F11;
    if ((key.mod & KMOD_ALT) || (event->repeat && once_only)) {
        return;
    }
    const int modifiers = (key.mod & (KMOD_CTRL | KMOD_GUI) ? KEYS_CTRL : 0) |
                          (key.mod & KMOD_SHIFT ? KEYS_SHIFT : 0);
    handle_input(window,
                 (Input){.kind = INPUT_KEY, .key = code, .modifiers = (Modifiers)modifiers});
}

static void remember_size(Window *window, int width, int height) {
    Settings *settings = &window->shell.app->settings;
    if (!settings->full_screen) {
        settings->window_width = clamp_int(width, MIN_WINDOW_WIDTH, MAX_WINDOW_SIDE);
        settings->window_height = clamp_int(height, MIN_WINDOW_HEIGHT, MAX_WINDOW_SIDE);
        window->size_save_due = window->clock_ms() + SIZE_SAVE_DELAY_MS;
    }
}

static void handle_window_event(Window *window, const SDL_WindowEvent *event) {
    if (event->event == SDL_WINDOWEVENT_SIZE_CHANGED) {
        remember_size(window, event->data1, event->data2);
    } else if (event->event == SDL_WINDOWEVENT_LEAVE && !window->shell.ui.pressed) {
        window->shell.ui.pointer = (Vec){-1, -1};
    }
    if (event->event != SDL_WINDOWEVENT_ENTER && event->event != SDL_WINDOWEVENT_LEAVE) {
        display_repaint(&window->display);
    }
    window->frame_due = 0;
}

static void handle_event(Window *window, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        window->shell.quitting = true;
        break;
    case SDL_MOUSEMOTION:
        handle_pointer(window, (Input){.kind = INPUT_POINTER}, event->motion.x, event->motion.y);
        window->frame_due = window->last_frame + FRAME_MS / 2; // a mouse reports far more often
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        handle_button(window, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        handle_input(window, (Input){.kind = INPUT_WHEEL, .wheel = -event->wheel.preciseY});
        break;
    case SDL_KEYDOWN:
        handle_key(window, &event->key);
        break;
    case SDL_TEXTINPUT:
        handle_input(window, (Input){.kind = INPUT_TEXT, .text = event->text.text});
        break;
    case SDL_DROPFILE:
        handle_input(window, (Input){.kind = INPUT_FILE, .text = event->drop.file});
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    case SDL_WINDOWEVENT:
        handle_window_event(window, &event->window);
        break;
    case SDL_RENDER_DEVICE_RESET:
    case SDL_RENDER_TARGETS_RESET:
        display_recover(&window->display);
        window->frame_due = 0;
        break;
    case SDL_USEREVENT:
        // An answer in the middle of an animation can wait for that animation's next frame.
        if (window->frame_due > window->last_frame + FRAME_MS) {
            window->frame_due = 0;
        }
        break;
    default:
        break;
    }
}

static void draw_frame(Window *window) {
    Shell *shell = &window->shell;
    Display *display = &window->display;
    display_set_full_screen(display, shell->app->settings.full_screen);
    window->last_frame = window->clock_ms();
    app_hold_save(shell->app);
    run_pass(window, display_begin_frame(display), (Input){0});
    display_present(display);
    if (app_release_save(shell->app)) {
        ui_animate(&shell->ui); // saving may have changed the statistics, or left a notice
    }
    display_set_title(display, shell->title);
    display_set_hand(display, shell->ui.pointer_is_hand);
    window->frames_drawn++;
    const int64_t earliest = window->last_frame + FRAME_MS;
    window->frame_due = shell->ui.wake_at > earliest ? shell->ui.wake_at : earliest;
}

void window_step(Window *window) {
    for (SDL_Event event; !window->shell.quitting && SDL_PollEvent(&event);) {
        handle_event(window, &event);
    }
    if (window->clock_ms() >= window->size_save_due) {
        window->size_save_due = UI_NEVER;
        app_save_settings(window->shell.app);
    }
    if (!window->shell.quitting && window->clock_ms() >= window->frame_due) {
        draw_frame(window);
    }
}

static void sleep_until_needed(Window *window) {
    const int64_t now = window->clock_ms();
    int64_t due =
        window->frame_due < window->size_save_due ? window->frame_due : window->size_save_due;
    if (due > now + SPEAKER_CHECK_MS && !speaker_rest(window->speaker)) {
        due = now + SPEAKER_CHECK_MS;
    }
    if (due == UI_NEVER) {
        SDL_WaitEvent(NULL);
    } else if (due > now) {
        SDL_WaitEventTimeout(NULL, (int)(due - now));
    }
}

void window_run(Window *window) {
    for (window_step(window); !window->shell.quitting; window_step(window)) {
        sleep_until_needed(window);
    }
}
