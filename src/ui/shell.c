#include "ui/shell.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>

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

static Rect notice_place(Shell *shell) {
    Ui *ui = &shell->ui;
    if (shell->app->notices.count == 0) {
        return (Rect){0};
    }
    const float width = min_float(720, ui->bounds.w - 2 * PADDING);
    const float text =
        paragraph_height(ui, width - 136, shell->app->notices.items[0].text, BODY(0));
    return (Rect){(ui->bounds.w - width) / 2, GAP, width, max_float(text, 36) + 24};
}

static void notice_pass(Shell *shell, Rect card) {
    Ui *ui = &shell->ui;
    floating_card(ui, card);
    draw_rounded_outline(&ui->canvas, card, CORNER + 4, 1.5F, THEME_ACCENT);
    Rect inside = rect_inset(card, 12, 12);
    symbol(ui, rect_centre(cut_left(&inside, 40)), SYMBOL_WARNING, THEME_ACCENT);
    const Rect place = rect_around(rect_centre(cut_right(&inside, 60)), 60, 36);
    const char *text = shell->app->notices.items[0].text;
    inside.w -= 12;
    cut_top(&inside, (inside.h - paragraph_height(ui, inside.w, text, BODY(0))) / 2);
    paragraph(ui, &inside, text, BODY(THEME_TEXT));
    if (button(ui, place, (Button){"OK", .tooltip = "Dismiss (Esc)"})) {
        notices_dismiss_oldest(&shell->app->notices);
    }
}

void shell_pass(Shell *shell) {
    Ui *ui = &shell->ui;
    free_closed(shell);
    if (shell->app->notices.count > 0 && ui_take_key(ui, SDLK_ESCAPE)) {
        notices_dismiss_oldest(&shell->app->notices);
    }
    const Rect notice = notice_place(shell);
    // A click on the notice is not for the screen under it.
    const Input input = ui->input;
    const bool on_notice = rect_contains(notice, ui->pointer) && ui_take(ui, INPUT_PRESS);
    const int depth = shell->depth;
    int first = depth - 1;
    while (first > 0 && shell->screens[first].kind->floating) {
        first--;
    }
    ui->shield = notice;
    for (int i = first; i < min_int(depth, shell->depth); i++) {
        ui->inert = i < depth - 1;
        ui->scope = 0;
        shell->screens[i].kind->pass(shell->screens[i].state, shell);
    }
    ui->shield = (Rect){0};
    ui->input = on_notice ? input : ui->input;
    if (notice.w > 0) {
        notice_pass(shell, notice);
    } else if (shell->app->notices.count > 0) {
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
