// The dialog that takes a link to somebody's table.
#include "ui/screens/together.h"

#include "app/person.h"
#include "ui/kit/text_field.h"
#include "ui/screens/screens.h"

#define DIALOG_WIDTH 620.0F
#define CARD_PADDING 26.0F
#define FORM_HEIGHT 272.0F
#define TITLE_WIDTH 104.0F

typedef struct {
    App *app;
    char typed[500];
    char name[NAME_BYTES];
    Invitation link;
    bool watch;
    bool malformed;
    bool set_out; // so that once nobody is on the way any more, we are there
} JoinDialog;

static void set_out(void *context, Shell *shell) {
    JoinDialog *dialog = context;
    text_trim(dialog->name);
    app_join(shell->app, &dialog->link, dialog->name, dialog->watch);
    dialog->set_out = true;
}

static bool read_link(const JoinDialog *dialog, Invitation *link) {
    return invitation_read(dialog->typed, link) && secret_exists(link->table);
}

static void submit(JoinDialog *dialog, Shell *shell, bool watch) {
    const Visit *visit = shell->app->visit;
    dialog->watch = watch;
    dialog->malformed = !read_link(dialog, &dialog->link);
    if (dialog->malformed) {
        return;
    }
    // Whoever tries again has been asked already.
    if (dialog->set_out ||
        (visit && secret_matches(visit->ticket.address.table, dialog->link.table))) {
        set_out(dialog, shell);
    } else {
        ask_to_replace_game(shell, watch ? _("Watch") : _("Join"), set_out, dialog);
    }
}

typedef struct {
    const char *text;
    Rgba ink;
} Status;

static Status status_of(const JoinDialog *dialog) {
    const Visit *arrival = dialog->app->arrival;
    if (dialog->malformed) {
        return (Status){_("That is not a whole link. It ends in # and 32 letters and digits: copy "
                          "it again, or ask for a new one."),
                        THEME_BAD};
    }
    if (!arrival) {
        Invitation link;
        return (Status){read_link(dialog, &link) ? _("Join takes a seat, and Watch only looks on.")
                                                 : _("Paste the link that you were sent."),
                        THEME_MUTED};
    }
    return arrival->trouble.text[0] ? (Status){arrival->trouble.text, THEME_BAD}
                                    : (Status){_("Connecting…"), THEME_MUTED};
}

static Rect field_row(Ui *ui, Rect *area, const char *title) {
    Rect row = cut_top(area, 40);
    cut_top(area, GAP);
    label(ui, cut_left(&row, TITLE_WIDTH), title, STRONG(THEME_TEXT));
    return row;
}

static void join_pass(void *state, Shell *shell) {
    JoinDialog *dialog = state;
    Ui *ui = &shell->ui;
    if (dialog->set_out && !shell->app->arrival) {
        shell_return_to_play(shell);
        return;
    }
    const Status status = status_of(dialog);
    const float status_height =
        paragraph_height(ui, DIALOG_WIDTH - 2 * CARD_PADDING, status.text, BODY(0));
    const Rect card = dialog_begin(
        ui, DIALOG_WIDTH, FORM_HEIGHT + max_float(status_height, 2 * line_height(BODY(0))) - 20);
    Rect inside = rect_inset(card, CARD_PADDING, CARD_PADDING - 4);
    shell_set_title(shell, _("Join a table"));
    label(ui, cut_top(&inside, 34), _("Join a table"), HEADING(THEME_TEXT));
    cut_top(&inside, GAP);
    if (text_field(ui, "link", _("Link"), field_row(ui, &inside, _("Link")), dialog->typed,
                   sizeof dialog->typed, "http://…")) {
        dialog->malformed = false;
    }
    text_field(ui, "name", _("Your name"), field_row(ui, &inside, _("Your name")), dialog->name,
               sizeof dialog->name, _("Name"));
    paragraph(ui, &inside, status.text, BODY(status.ink));
    const Rect row = cut_bottom(&inside, CONTROL_HEIGHT);
    if (button(ui, rect_column(row, 0, 3, GAP), (Button){"cancel", .text = _("Cancel")})) {
        shell_close(shell);
    }
    if (button(ui, rect_column(row, 1, 3, GAP),
               (Button){"watch", _("Watch"), .tooltip = _("Look on, without a seat")})) {
        submit(dialog, shell, true);
    }
    if (button(ui, rect_column(row, 2, 3, GAP),
               (Button){"join", _("Join"), .look = BUTTON_PRIMARY, .key = SDLK_RETURN})) {
        submit(dialog, shell, false);
    }
    dialog_end(shell, card);
}

static void join_release(void *state) {
    app_stop_joining(((JoinDialog *)state)->app);
}

static JoinDialog *open_with(Shell *shell, const char *link) {
    static const ScreenKind KIND = {join_pass, join_release, sizeof(JoinDialog), .floating = true};
    JoinDialog *dialog = shell_return_to(shell, &KIND);
    if (!dialog) {
        shell_close_floating(shell);
        dialog = shell_open(shell, &KIND);
        dialog->app = shell->app;
        text_copy(dialog->name, sizeof dialog->name, app_person(shell->app)->profile.name);
    }
    text_copy(dialog->typed, sizeof dialog->typed, link);
    ui_focus(&shell->ui, link[0] ? "name" : "link");
    return dialog;
}

void open_join_dialog(Shell *shell, const char *link) {
    open_with(shell, link);
}

void start_joining(Shell *shell, const Invitation *link) {
    JoinDialog *dialog = open_with(shell, invitation_link(link).text);
    dialog->link = *link;
    set_out(dialog, shell);
}
