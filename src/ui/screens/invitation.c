#include "ui/screens/together.h"

#include "ui/kit/qr_code.h"

#include <SDL_clipboard.h>

#define MOST_CODE_SIDE 250.0F
#define COPY_HEIGHT 40.0F
#define TITLE_HEIGHT 40.0F
#define CARD_WIDTH 380.0F
#define CAPTION_ROOM 36.0F // for the lines that the board shows at its foot

static const char *reach_of(const Visit *visit, const Invitation *link) {
    if (invitation_is_loopback(link)) {
        return _("This link works only on this computer. For other devices, host on a network "
                 "that they share, or on a server.");
    }
    return ticket_is_hosted_here(&visit->ticket)
               ? _("It works on this network, while the game is open. For someone further away, "
                   "choose a server when you set the table up, or share a VPN with them.")
               : _("It opens in any browser that can reach this address, with nothing to install.");
}

static const char *excuse_of(const Visit *visit) {
    return visit->trouble.text[0] ? visit->trouble.text : _("Connecting…");
}

// Of all but the code.
static float words_height(Ui *ui, float width, const Visit *visit) {
    if (!visit_has_link(visit)) {
        return paragraph_height(ui, width, excuse_of(visit), BODY(0));
    }
    const Invitation link = visit_invitation(visit);
    return 2 * line_height(SMALL(0)) + COPY_HEIGHT + 3 * GAP +
           paragraph_height(ui, width, reach_of(visit, &link), SMALL(0));
}

// The table's id has a line of its own.
static void link_lines(Ui *ui, Rect *area, Invitation link) {
    const TextStyle style = centred(SMALL(THEME_TEXT));
    const Secret table = link.table;
    link.table = (Secret){""};
    label(ui, cut_top(area, line_height(style)), invitation_link(&link).text, style);
    labelf(ui, cut_top(area, line_height(style)), style, "#%s", table.text);
}

void invitation_panel(Shell *shell, Rect *area, bool *copied) {
    Ui *ui = &shell->ui;
    const Visit *visit = shell->app->visit;
    if (!visit_has_link(visit)) {
        paragraph(ui, area, excuse_of(visit), centred(BODY(THEME_TEXT)));
        return;
    }
    const Invitation link = visit_invitation(visit);
    const float side = min_float(MOST_CODE_SIDE, area->h - words_height(ui, area->w, visit));
    const Rect square = rect_around(rect_centre(cut_top(area, side)), side, side);
    if (ui_is_drawing(ui)) {
        qr_code_draw(&ui->canvas, square, invitation_link(&link).text);
    }
    cut_top(area, GAP);
    link_lines(ui, area, link);
    cut_top(area, GAP);
    if (button(ui,
               rect_around(rect_centre(cut_top(area, COPY_HEIGHT)), MOST_CODE_SIDE, COPY_HEIGHT),
               (Button){"copy-link", *copied ? _("Copied") : _("Copy link"), .look = BUTTON_PRIMARY,
                        .tooltip = _("To paste into a message (Ctrl+C)"), SDLK_c, KEYS_CTRL})) {
        *copied = SDL_SetClipboardText(invitation_link(&link).text) == 0;
    }
    cut_top(area, GAP);
    paragraph(ui, area, reach_of(visit, &link), centred(SMALL(THEME_MUTED)));
}

void invitation_card(Shell *shell, Rect board, bool *copied) {
    Ui *ui = &shell->ui;
    const Visit *visit = shell->app->visit;
    const float wanted = 2 * PADDING + TITLE_HEIGHT + (visit_has_link(visit) ? MOST_CODE_SIDE : 0) +
                         words_height(ui, CARD_WIDTH - 2 * PADDING, visit);
    const Rect card =
        rect_around(rect_centre(board), CARD_WIDTH, min_float(wanted, board.h - 2 * CAPTION_ROOM));
    floating_card(ui, card);
    Rect inside = rect_inset(card, PADDING, PADDING);
    Rect title = cut_top(&inside, TITLE_HEIGHT);
    label(ui, cut_top(&title, 28),
          visit_has_link(visit) ? _("Scan the code, or send the link")
                                : _("On the way to the table"),
          centred(HEADING(THEME_TEXT)));
    invitation_panel(shell, &inside, copied);
}
