#include "ui/display.h"

#include "base/util.h"
#include "platform/system.h"
#include "store/settings.h"
#include "ui/kit/assets.h"

#include <SDL_image.h>
#include <locale.h>
#include <string.h>

enum { ICON_PIXELS = 128 };

static bool driver_is(const char *name) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return driver && strcmp(driver, name) == 0;
}

bool display_connect(Error *error) {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_MOUSE_DOUBLE_CLICK_RADIUS, "4");
    SDL_SetHint(SDL_HINT_MOUSE_DOUBLE_CLICK_TIME, "400");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint("SDL_APP_NAME", "Chinese Checkers");
    const int muted = system_mute_errors(); // drivers that SDL merely tries complain too
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    system_unmute_errors(muted);
    if (!started) {
        return error_set(error, "cannot open a display: %s", SDL_GetError());
    }
    // With no display SDL falls back on a driver that shows nothing. That must be asked for.
    const char *wanted = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    if ((driver_is("offscreen") || driver_is("dummy")) && !(wanted && wanted[0])) {
        SDL_Quit();
        return error_set(error, "there is no display to open a window on; "
                                "start the game from a desktop, or set DISPLAY");
    }
    return true;
}

void display_disconnect(void) {
    // SDL wakes the event loop through a second connection to X. If that message arrives after the
    // window has gone, closing the connection reads an error, and Xlib exits with status 1.
    if (!driver_is("x11")) {
        SDL_Quit();
    }
}

static void set_icon(SDL_Window *window) {
    SDL_RWops *file = SDL_RWFromConstMem(asset_icon, (int)asset_icon_size);
    SDL_Surface *icon = IMG_LoadSizedSVG_RW(file, ICON_PIXELS, ICON_PIXELS);
    SDL_RWclose(file);
    if (icon) {
        SDL_SetWindowIcon(window, icon);
        SDL_FreeSurface(icon);
    }
}

bool display_open(Display *display, int width, int height, bool exact, Error *error) {
    SDL_Rect room;
    if (!exact && SDL_GetDisplayUsableBounds(0, &room) == 0) {
        width = clamp_int(width, MIN_WINDOW_WIDTH, room.w);
        height = clamp_int(height, MIN_WINDOW_HEIGHT, room.h);
    }
    *display = (Display){0};
    display->window =
        SDL_CreateWindow("Chinese Checkers", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                         height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!display->window || !presenter_open(&display->presenter, display->window)) {
        error_set(error, "cannot open a window: %s", SDL_GetError());
        display_close(display);
        return false;
    }
    display->scene = scene_create();
    SDL_SetWindowMinimumSize(display->window, MIN_WINDOW_WIDTH, MIN_WINDOW_HEIGHT);
    set_icon(display->window);
    display->hand = SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_HAND);
    return true;
}

void display_close(Display *display) {
    SDL_FreeCursor(display->hand);
    scene_destroy(display->scene);
    presenter_close(&display->presenter);
    if (display->window) {
        SDL_DestroyWindow(display->window);
    }
    *display = (Display){0};
}

// Pixels to one of the window's own units: more than 1 on a dense display.
static float pixel_density(const Display *display, int *pixels_wide, int *pixels_high) {
    int units_wide = 1;
    SDL_GetWindowSize(display->window, &units_wide, NULL);
    presenter_measure(&display->presenter, pixels_wide, pixels_high);
    return (float)*pixels_wide / (float)max_int(1, units_wide);
}

Canvas display_measure(const Display *display) {
    Canvas canvas = {0};
    const float density = pixel_density(display, &canvas.width, &canvas.height);
    const float width = (float)max_int(1, canvas.width);
    const float height = (float)max_int(1, canvas.height);
    // The interface grows with the window, in steps so that resizing seldom needs new fonts. It
    // is 1 at 1280 by 800, and small windows get no less than they have room for.
    const float roomy = min_float(max_float(width, height) / 1200, min_float(width, height) / 800);
    const float tight = min_float(width / 800, height / 600);
    canvas.scale = max_float(floorf(roomy * 20) / 20, min_float(tight, 0.9F * density));
    canvas.clip = (Rect){0, 0, width / canvas.scale, height / canvas.scale};
    return canvas;
}

Vec display_locate(const Display *display, int x, int y) {
    int width = 0;
    int height = 0;
    const float factor = pixel_density(display, &width, &height) / display_measure(display).scale;
    return vec_scale((Vec){(float)x + 0.5F, (float)y + 0.5F}, factor);
}

Canvas display_begin_frame(Display *display) {
    Canvas canvas = display_measure(display);
    display->in_frame = presenter_prepare(&display->presenter);
    if (display->in_frame) {
        scene_begin(display->scene, display->presenter.picture);
        canvas.scene = display->scene;
    }
    return canvas;
}

void display_present(Display *display) {
    if (display->in_frame) {
        presenter_show(&display->presenter, scene_paint(display->scene));
    }
    display->in_frame = false;
}

void display_repaint(Display *display) {
    scene_forget(display->scene);
}

void display_recover(Display *display) {
    presenter_reset(&display->presenter);
    display_repaint(display);
}

void display_set_title(Display *display, const char *title) {
    if (strcmp(SDL_GetWindowTitle(display->window), title) == 0) {
        return;
    }
    // X11 keeps the old title when the locale cannot spell the new one. But a title set under a
    // Unicode locale is lost on older tools, so that is only for the names that need it.
    if (SDL_utf8strlen(title) != strlen(title)) {
        setlocale(LC_CTYPE, "C.UTF-8");
    }
    SDL_SetWindowTitle(display->window, title);
    setlocale(LC_CTYPE, "C");
}

void display_set_hand(Display *display, bool hand) {
    if (hand != display->hand_shown && display->hand) {
        display->hand_shown = hand;
        SDL_SetCursor(hand ? display->hand : SDL_GetDefaultCursor());
    }
}

void display_set_full_screen(Display *display, bool full_screen) {
    if (full_screen != display->full_screen) {
        display->full_screen = full_screen;
        SDL_SetWindowFullscreen(display->window, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        display_repaint(display); // the surface is new, even if its address and size are not
    }
}
