#include "ui/screens/table_form.h"

#include "ui/kit/text_field.h"

#define CHOICE_WIDTH 236.0F

void inviting_form(Ui *ui, Rect *area, InvitingChoices *choices) {
    const Option options[] = {{"here", _("This computer")}, {"server", _("A server")}};
    cut_top(area, 6);
    const Rect place = setting_row(ui, area, _("Host the table on"),
                                   choices->on_server ? _("For anyone who can reach the server.")
                                                      : _("For any device on this network."),
                                   CHOICE_WIDTH);
    choices->on_server = segmented(ui, "host-on", _("Host the table on"), place, options,
                                   COUNT_OF(options), choices->on_server) == 1;
    if (choices->on_server) {
        text_field(ui, "server", _("The server’s address"), cut_top(area, 38), choices->server.text,
                   sizeof choices->server.text, _("Its address, such as games.example.org"));
        cut_top(area, GAP + 2);
    }
    switch_row(ui, area, "allow-hints", _("Allow hints"), _("For everyone at the table."),
               &choices->hints);
}
