#include "ui/kit/widgets.h"

#include "base/text.h"

static Rgba surface_colour(ButtonLook look, Response response, bool disabled) {
    const bool down = response.held && response.hovered;
    if (disabled) {
        return look == BUTTON_QUIET ? 0 : rgba_fade(THEME_CARD, 0.5F);
    }
    if (look == BUTTON_PRIMARY) {
        return down ? rgba_mix(THEME_ACCENT, THEME_ON_ACCENT, 0.18F)
                    : rgba_mix(THEME_ACCENT, THEME_TEXT, response.hovered ? 0.3F : 0);
    }
    if (down) {
        return THEME_WELL;
    }
    return response.hovered ? THEME_HOVER : look == BUTTON_QUIET ? 0 : THEME_CARD;
}

Response clickable(Ui *ui, Widget widget, Rect rect, ButtonLook look) {
    const Response response = ui_widget(ui, widget, rect);
    const Rgba surface = surface_colour(look, response, widget.flags & WIDGET_DISABLED);
    if (surface) {
        draw_rounded(&ui->canvas, rect, CORNER, surface);
    }
    ui_focus_ring(ui, response, rect, CORNER);
    return response;
}

bool button(Ui *ui, Rect rect, Button spec) {
    const Widget widget = {spec.id, ROLE_BUTTON, spec.text,
                           .flags = spec.disabled ? WIDGET_DISABLED : WIDGET_PLAIN};
    const Response response = clickable(ui, widget, rect, spec.look);
    Rgba ink = spec.look == BUTTON_PRIMARY ? THEME_ON_ACCENT : THEME_TEXT;
    ink = spec.disabled ? THEME_DISABLED : ink;
    if (spec.symbol == SYMBOL_NONE) {
        label(ui, rect_inset(rect, 4, 0), spec.text, centred(STRONG(ink)));
    } else {
        symbol(ui, rect_centre(rect), spec.symbol, ink);
        spec.tooltip = spec.tooltip ? spec.tooltip : spec.text;
    }
    ui_tooltip(ui, response, rect, spec.tooltip);
    return response.clicked ||
           (spec.key && !spec.disabled && ui_take_chord(ui, spec.modifiers, spec.key));
}

bool drop_down(Ui *ui, Rect rect, const char *id, const char *title, const char *value) {
    const Widget widget = {id, ROLE_BUTTON, title, .value = value};
    const bool clicked = clickable(ui, widget, rect, BUTTON_PLAIN).clicked;
    symbol(ui, rect_centre(cut_right(&rect, 30)), SYMBOL_DOWN, THEME_MUTED);
    cut_left(&rect, 12);
    label(ui, rect, value, STRONG(THEME_TEXT));
    return clicked;
}

void fold(Ui *ui, Rect rect, const char *id, const char *title, bool *unfolded) {
    rect.w = min_float(rect.w, label_width(ui, title, STRONG(0)) + 50);
    const Widget widget = {id, ROLE_TOGGLE, title, .value = *unfolded ? _("Shown") : _("Hidden")};
    *unfolded ^= clickable(ui, widget, rect, BUTTON_QUIET).clicked;
    symbol(ui, rect_centre(cut_left(&rect, 34)), *unfolded ? SYMBOL_UP : SYMBOL_DOWN, THEME_MUTED);
    label(ui, rect, title, STRONG(THEME_MUTED));
}

static int choose_by_key(Ui *ui, Response group, int count, int chosen) {
    if (group.focused && ui_take_key(ui, SDLK_LEFT)) {
        return clamp_int(chosen - 1, 0, count - 1);
    }
    if (group.focused && ui_take_key(ui, SDLK_RIGHT)) {
        return chosen >= count ? 0 : min_int(chosen + 1, count - 1);
    }
    if (group.focused && ui_take_key(ui, SDLK_SPACE)) {
        return chosen + 1 >= count ? 0 : chosen + 1;
    }
    return chosen;
}

int segmented(Ui *ui, const char *id, const char *title, Rect rect, const Option options[],
              int count, int chosen) {
    draw_rounded(&ui->canvas, rect, CORNER, THEME_WELL);
    Rect rest = rect_inset(rect, 3, 3);
    float spare = rest.w;
    for (int i = 0; i < count; i++) {
        spare -= label_width(ui, options[i].title, CAPTION(0));
    }
    int choice = chosen;
    for (int i = 0; i < count; i++) {
        const Rect cell =
            cut_left(&rest, label_width(ui, options[i].title, CAPTION(0)) + spare / (float)count);
        const Sentence option_id = say("%s/%s", id, options[i].id);
        const Widget option = {option_id.text, ROLE_OPTION, options[i].title,
                               .flags = WIDGET_NO_TAB};
        const Response response = ui_widget(ui, option, cell);
        choice = response.clicked ? i : choice;
        if (i == chosen || response.hovered) {
            draw_rounded(&ui->canvas, cell, CORNER - 3, i == chosen ? THEME_LINE : THEME_CARD);
        }
        const Rgba ink = i == chosen || response.hovered ? THEME_TEXT : THEME_MUTED;
        label(ui, cell, options[i].title, centred(CAPTION(ink)));
    }
    // The group is one stop for the keyboard, and leaves Enter to the screen.
    const char *value = chosen < count ? options[chosen].title : NULL;
    const Response group =
        ui_widget(ui, (Widget){id, ROLE_CHOICE, title, value, WIDGET_NO_CLICK}, rect);
    ui_focus_ring(ui, group, rect, CORNER);
    return choose_by_key(ui, group, count, choice);
}

// Sits at the right end of `rect`. Returns the new state.
static bool toggle(Ui *ui, const char *id, const char *name, Rect rect, bool on) {
    const Rect track = rect_around(rect_centre(cut_right(&rect, 50)), 50, 28);
    const Widget widget = {id, ROLE_TOGGLE, name, .value = on ? _("On") : _("Off")};
    const Response response = ui_widget(ui, widget, rect_inset(track, -3, -6));
    const Rgba colour = on ? THEME_ACCENT : THEME_LINE;
    draw_rounded(&ui->canvas, track, 14, rgba_mix(colour, THEME_TEXT, response.hovered ? 0.2F : 0));
    const Vec knob = {on ? track.x + track.w - 14 : track.x + 14, rect_centre(track).y};
    draw_disc(&ui->canvas, knob, response.held ? 9 : 10, on ? THEME_ON_ACCENT : THEME_TEXT);
    ui_focus_ring(ui, response, track, 14);
    return on != response.clicked;
}

void progress_bar(Ui *ui, Rect rect, float share, Rgba colour) {
    draw_rounded(&ui->canvas, rect, rect.h / 2, THEME_WELL);
    if (share > 0) {
        rect.w = clamp_float(rect.w * share, rect.h, rect.w);
        draw_rounded(&ui->canvas, rect, rect.h / 2, colour);
    }
}

static Rect explained_row(Ui *ui, Rect *area, const char *name, const char *explanation,
                          float control_width, Rgba ink) {
    const float text_width = area->w - control_width - PADDING;
    const float height = 22 + paragraph_height(ui, text_width, explanation, SMALL(0));
    Rect row = cut_top(area, height);
    cut_top(area, GAP + 2);
    const Rect control =
        rect_around(rect_centre(cut_right(&row, control_width)), control_width, 38);
    row.w = text_width;
    label(ui, cut_top(&row, 22), name, STRONG(THEME_TEXT));
    paragraph(ui, &row, explanation, SMALL(ink));
    return control;
}

Rect setting_row(Ui *ui, Rect *area, const char *name, const char *explanation,
                 float control_width) {
    return explained_row(ui, area, name, explanation, control_width, THEME_MUTED);
}

Rect warning_row(Ui *ui, Rect *area, const char *name, const char *warning, float control_width) {
    return explained_row(ui, area, name, warning, control_width, THEME_ACCENT);
}

bool switch_row(Ui *ui, Rect *area, const char *id, const char *name, const char *explanation,
                bool *on) {
    const bool was_on = *on;
    *on = toggle(ui, id, name, setting_row(ui, area, name, explanation, 50), was_on);
    return *on != was_on;
}

void floating_card(Ui *ui, Rect rect) {
    draw_shadow(&ui->canvas, (Rect){rect.x, rect.y + 3, rect.w, rect.h}, CORNER + 4, 10,
                THEME_SHADOW);
    draw_rounded(&ui->canvas, rect, CORNER + 4, THEME_PANEL);
    draw_rounded_outline(&ui->canvas, rect, CORNER + 4, 1, THEME_LINE);
}
