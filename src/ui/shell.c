#include "ui/shell.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

// Either side of a notice: room for its symbol, and for its button.
#define NOTICE_SIDE 76.0F

void shell_init(Shell *shell, App *app, SoundSink sounds) {
    *shell = (Shell){.app = app,
                     .ui = {.glyphs = glyphs_create(), .pointer = {-1, -1}},
                     .art = art_create(),
                     .sounds = sounds};
}

static void free_closed(Shell *shell) {
    while (shell->closed_count > 0) {
        const Screen *screen = &shell->closed[--shell->closed_count];
        if (screen->kind->release) {
            screen->kind->release(screen->state);
        }
        free(screen->state);
    }
}

void shell_free(Shell *shell) {
    while (shell->depth > 0) {
        shell_close(shell);
    }
    free_closed(shell);
    free(shell->screens);
    free(shell->closed);
    art_destroy(shell->art);
    glyphs_destroy(shell->ui.glyphs);
}

static void switch_screen(Shell *shell, const ScreenKind *kind, WidgetId focus) {
    if (!kind->floating) {
        worker_cancel(shell->app->worker);
    }
    ui_restart(&shell->ui, focus);
}

void *shell_open(Shell *shell, const ScreenKind *kind) {
    shell->screens =
        memory_reserve(shell->screens, &shell->capacity, shell->depth + 1, sizeof(Screen));
    if (shell->depth > 0) {
        shell->screens[shell->depth - 1].focus = shell->ui.focus;
    }
    void *state = memory_zeroed(1, kind->size);
    shell->screens[shell->depth++] = (Screen){kind, state, 0};
    switch_screen(shell, kind, 0);
    return state;
}

void shell_close(Shell *shell) {
    const Screen screen = shell->screens[--shell->depth];
    shell->closed = memory_reserve(shell->closed, &shell->closed_capacity, shell->closed_count + 1,
                                   sizeof(Screen));
    shell->closed[shell->closed_count++] = screen;
    switch_screen(shell, screen.kind,
                  shell->depth > 0 ? shell->screens[shell->depth - 1].focus : 0);
}

void shell_close_floating(Shell *shell) {
    while (shell->screens[shell->depth - 1].kind->floating) {
        shell_close(shell);
    }
}

void shell_go_home(Shell *shell) {
    while (shell->depth > 1) {
        shell_close(shell);
    }
    ui_restart(&shell->ui, 0);
}

void *shell_return_to(Shell *shell, const ScreenKind *kind) {
    for (int i = shell->depth - 1; i >= 0; i--) {
        if (shell->screens[i].kind == kind) {
            while (shell->depth > i + 1) {
                shell_close(shell);
            }
            return shell->screens[i].state;
        }
    }
    return NULL;
}

// Cuts its room off the top of the window, so that it hides nothing.
static void notice_pass(Shell *shell) {
    Ui *ui = &shell->ui;
    Error notice = shell->app->notices.items[0];
    char *line_end = strchr(notice.text, '\n');
    const char *details = line_end ? line_end + 1 : "";
    if (line_end) {
        *line_end = '\0';
    }
    const float width = ui->bounds.w - 2 * NOTICE_SIDE;
    const float height = paragraph_height(ui, width, notice.text, BODY(0)) +
                         paragraph_height(ui, width, details, SMALL(0));
    Rect strip = cut_top(&ui->bounds, max_float(height, 36) + GAP);
    canvas_fill(&ui->canvas, strip, THEME_WELL);
    canvas_fill(&ui->canvas, cut_bottom(&strip, 1.5F), THEME_ACCENT);
    symbol(ui, rect_centre(cut_left(&strip, NOTICE_SIDE)), SYMBOL_WARNING, THEME_ACCENT);
    const Rect place = rect_around(rect_centre(cut_right(&strip, NOTICE_SIDE)), 56, 34);
    Rect words = rect_around(rect_centre(strip), width, height);
    paragraph(ui, &words, notice.text, BODY(THEME_TEXT));
    paragraph(ui, &words, details, SMALL(THEME_MUTED));
    if (button(ui, place, (Button){"OK", .tooltip = "Dismiss (Esc)", .key = SDLK_ESCAPE})) {
        notices_dismiss_oldest(&shell->app->notices);
    }
}

void shell_pass(Shell *shell) {
    Ui *ui = &shell->ui;
    free_closed(shell);
    const Rect window = ui->bounds;
    const int notices = shell->app->notices.count;
    if (notices > 0) {
        notice_pass(shell);
    }
    const int depth = shell->depth;
    int first = depth - 1;
    while (first > 0 && shell->screens[first].kind->floating) {
        first--;
    }
    for (int i = first; i < min_int(depth, shell->depth); i++) {
        ui->inert = i < depth - 1;
        ui->scope = 0;
        shell->screens[i].kind->pass(shell->screens[i].state, shell);
    }
    ui->bounds = window;
    if (shell->app->notices.count != notices) {
        ui_animate(ui);
    }
}

void shell_set_title(Shell *shell, const char *title) {
    text_format(shell->title, sizeof shell->title, "%s - Chinese Checkers", title);
}

void shell_play_sound(Shell *shell, Sound sound, int rise) {
    if (shell->app->settings.sound) {
        shell->sounds.play(shell->sounds.context, sound, rise);
    }
}

Page shell_page_begin(Shell *shell, const char *title, float max_width) {
    shell_set_title(shell, title);
    return page_begin(&shell->ui, title, max_width, true);
}

void shell_page_end(Shell *shell, const Page *page) {
    if (page->back || ui_take_key(&shell->ui, SDLK_ESCAPE)) {
        shell_close(shell);
    }
}
