#include "ui/screens/table_form.h"

#include "app/balance.h"
#include "app/seating.h"
#include "app/table.h"
#include "ui/dialog.h"
#include "ui/kit/text_field.h"
#include "ui/screens/people.h"
#include "ui/screens/seat_marble.h"
#include "words/names.h"
#include "words/switches.h"

#define ROW_HEIGHT 38.0F
#define ROW_GAP 8.0F
#define SWATCH 76.0F
#define CHOICE_WIDTH 206.0F
#define WIDE_CHOICE_WIDTH 330.0F

Occupant kind_choice(Shell *shell, Rect rect, Player player, Occupant occupant,
                     bool offers_invite) {
    const Option options[] = {[SEAT_PERSON] = {"human", _("Person")},
                              [SEAT_COMPUTER] = {"computer", _("Computer")},
                              [SEAT_REMOTE] = {"invite", _("Invite")}};
    const SeatKind kind = (SeatKind)segmented(
        &shell->ui, say("seat-%d", player + 1).text, say(_("Seat %d"), player + 1).text, rect,
        options, COUNT_OF(options) - !offers_invite, (int)occupant.kind);
    return kind == occupant.kind ? occupant
           : kind == SEAT_PERSON ? PERSON
           : kind == SEAT_REMOTE ? REMOTE_PERSON
                                 : app_fair_computer(shell->app);
}

void strength_button(Shell *shell, Rect rect, Player player, Occupant *occupant) {
    if (drop_down(&shell->ui, rect, say("strength-of-%d", player + 1).text, _("Strength"),
                  occupant_title(*occupant).text)) {
        open_strength_picker(shell, occupant);
    }
}

typedef struct {
    Table *table;
    Player player;
} ColourDialog;

static void colour_pass(void *state, Shell *shell) {
    const ColourDialog *dialog = state;
    Ui *ui = &shell->ui;
    const Rect card = dialog_begin(ui, COLOUR_COUNT * SWATCH + 2 * PADDING, 184);
    Rect inside = rect_inset(card, PADDING, PADDING - 4);
    label(ui, cut_top(&inside, 32), _("Pick a colour"), HEADING(THEME_TEXT));
    label(ui, cut_top(&inside, 26), _("Whoever has it already gets this seat’s in exchange."),
          SMALL(THEME_MUTED));
    cut_top(&inside, 6);
    for (Colour colour = 0; (int)colour < COLOUR_COUNT; colour++) {
        Rect swatch = rect_column(inside, (int)colour, COLOUR_COUNT, 4);
        const bool own = dialog->table->seats[dialog->player].colour == colour;
        const ButtonLook look = own ? BUTTON_PLAIN : BUTTON_QUIET;
        const Widget widget = {COLOUR_WORDS[colour], ROLE_OPTION, .label = colour_title(colour)};
        if (clickable(ui, widget, swatch, look).clicked) {
            table_give_colour(dialog->table, dialog->player, colour);
            shell_close(shell);
        }
        label(ui, cut_bottom(&swatch, 32), colour_title(colour), centred(SMALL(THEME_TEXT)));
        seat_marble(shell, vec_add(rect_centre(swatch), (Vec){0, 4}), 20, colour);
    }
    ui_arrows_move_focus(ui, SDLK_LEFT, SDLK_RIGHT);
    dialog_end(shell, card);
}

static void colour_button(Shell *shell, Rect swatch, Table *table, Player player) {
    static const ScreenKind COLOURS = {colour_pass, NULL, sizeof(ColourDialog), .floating = true};
    Ui *ui = &shell->ui;
    const Seat *seat = &table->seats[player];
    const Sentence id = say("colour-%d", player + 1);
    const Widget widget = {id.text, ROLE_BUTTON, _("Pick a colour"),
                           .value = colour_title(seat->colour)};
    const Response response = clickable(ui, widget, swatch, BUTTON_PLAIN);
    player_marble(shell, rect_centre(swatch), 13, table_roster(table), player);
    ui_tooltip(ui, response, swatch, widget.label);
    if (response.clicked) {
        *(ColourDialog *)shell_open(shell, &COLOURS) = (ColourDialog){table, player};
    }
}

static void person_button(Shell *shell, Rect rect, Table *table, Player player) {
    const Seat *seat = &table->seats[player];
    const bool alone = roster_sole_person(table_roster(table)) == player && !seat->profile.text[0];
    const char *who = seat_has_profile(seat) ? seat->name : alone ? _("You") : _("Guest");
    if (drop_down(&shell->ui, rect, say("person-of-%d", player + 1).text, _("Who sits here?"),
                  who)) {
        open_person_picker(shell, table, player);
    }
}

static void seat_row(Shell *shell, Rect row, Table *table, Player player) {
    Seat *seat = &table->seats[player];
    colour_button(shell, cut_left(&row, CONTROL_HEIGHT), table, player);
    cut_left(&row, ROW_GAP);
    const Occupant occupant =
        kind_choice(shell, cut_left(&row, WIDE_KIND_CHOICE_WIDTH), player, seat->occupant, true);
    const bool sat_down = occupant.kind == SEAT_PERSON && !seat_is(seat, SEAT_PERSON);
    seat_give_to(seat, occupant);
    if (sat_down && shell->app->household.count > 1) {
        open_person_picker(shell, table, player);
    }
    cut_left(&row, ROW_GAP);
    if (seat_is(seat, SEAT_REMOTE)) {
        label(&shell->ui, rect_inset(row, 4, 0), _("Joins by a link, from any device"),
              SMALL(THEME_MUTED));
        return;
    }
    const Rect detail = cut_left(&row, seat_has_profile(seat) ? row.w : STRENGTH_BUTTON_WIDTH);
    if (seat_is(seat, SEAT_COMPUTER)) {
        strength_button(shell, detail, player, &seat->occupant);
    } else {
        person_button(shell, detail, table, player);
    }
    if (!seat_has_profile(seat)) {
        cut_left(&row, ROW_GAP);
        text_field(&shell->ui, say("name-%d", player + 1).text, _("Name"), row, seat->name,
                   sizeof seat->name, _("Name"));
    }
}

static Rect form_heading(Ui *ui, Rect *area, const char *title, float control_width) {
    Rect row = cut_top(area, ROW_HEIGHT);
    cut_top(area, ROW_GAP + 2);
    const Rect control = cut_right(&row, control_width);
    label(ui, row, title, HEADING(THEME_TEXT));
    return control;
}

Army board_choice(Ui *ui, Rect rect, Army army, bool offers_long) {
    static const Army ARMIES[ARMY_COUNT] = {ARMY_SIX, ARMY_TEN, ARMY_FIFTEEN};
    const Option options[ARMY_COUNT] = {{"quick", army_title(ARMY_SIX)},
                                        {"classic", army_title(ARMY_TEN)},
                                        {"long", army_title(ARMY_FIFTEEN)}};
    int chosen = 0;
    while (chosen < ARMY_COUNT - 1 && ARMIES[chosen] != army) {
        chosen++;
    }
    return ARMIES[segmented(ui, "board", _("Board"), rect, options, ARMY_COUNT - !offers_long,
                            chosen)];
}

static void teams_form(Ui *ui, Rect *area, Table *table) {
    const bool four = table->players == 4;
    const Option options[] = {{"none", _("None")},
                              {"two", four ? _("Two pairs") : _("Two trios")},
                              {"three", _("Three pairs")}};
    const Rect place = form_heading(ui, area, _("Teams"), WIDE_CHOICE_WIDTH);
    const int chosen = segmented(ui, "teams", _("Teams"), place, options, COUNT_OF(options) - four,
                                 max_int(0, table->rules.teams - 1));
    table->rules.teams = chosen > 0 ? (uint8_t)(chosen + 1) : 0;
}

static void five_players_form(Shell *shell, Rect *area, Table *table) {
    Ui *ui = &shell->ui;
    const Rect place =
        warning_row(ui, area, _("Uneven seats"), five_players_caution(), CHOICE_WIDTH);
    if (button(ui, place,
               (Button){"seat-by-rating", _("Give them to the best"),
                        .tooltip = _("Move the two highest ratings to those seats")})) {
        balance_five_seats(shell->app, table);
    }
}

void seats_form(Shell *shell, Rect *area, Table *table) {
    const Option options[] = {{"two", _("Two")},
                              {"three", _("Three")},
                              {"four", _("Four")},
                              {"five", _("Five")},
                              {"six", _("Six")}};
    Ui *ui = &shell->ui;
    const Rect place = form_heading(ui, area, _("Players"), WIDE_CHOICE_WIDTH);
    table_set_players(table, 2 + segmented(ui, "players", _("Players"), place, options,
                                           COUNT_OF(options), table->players - 2));
    const Rect swap = {place.x - CONTROL_HEIGHT - ROW_GAP, place.y, CONTROL_HEIGHT, place.h};
    if (table->players == 2 &&
        button(ui, swap,
               (Button){"swap-sides", _("Swap sides"), SYMBOL_SWAP,
                        .tooltip = _("Swap sides: the upper seat moves first")})) {
        table_swap_sides(table);
    }
    for (Player player = 0; player < table->players; player++) {
        seat_row(shell, cut_top(area, ROW_HEIGHT), table, player);
        cut_top(area, ROW_GAP);
    }
    seating_complete(shell->app, table);
    if (rules_seat((Rules){.teams = 2}, table->players, NULL)) {
        teams_form(ui, area, table);
    } else if (table->players == 5) {
        five_players_form(shell, area, table);
    }
}

// A switch of two values is off or on; one of more is a choice.
static void switch_form(Ui *ui, Rect *area, Table *table, Switch which) {
    const SwitchInfo *info = &SWITCHES[which];
    const SwitchWords *words = switch_words(which);
    const int value = rules_get(table->rules, which);
    if (info->value_count == 2) {
        bool on = value != 0;
        switch_row(ui, area, info->key, _(words->title), _(words->values[1].explanation), &on);
        rules_set(&table->rules, which, on);
        return;
    }
    const char *warning = switch_warning(which, table->rules, table->players);
    const Rect place = warning ? warning_row(ui, area, _(words->title), warning, CHOICE_WIDTH)
                               : setting_row(ui, area, _(words->title),
                                             _(words->values[value].explanation), CHOICE_WIDTH);
    Option options[MAX_SWITCH_VALUES];
    for (int i = 0; i < info->value_count; i++) {
        options[i] = (Option){info->words[i], _(words->values[i].title)};
    }
    rules_set(&table->rules, which,
              segmented(ui, info->key, _(words->title), place, options, info->value_count, value));
}

void rules_form(Ui *ui, Rect *area, Table *table, bool *unfolded) {
    Option presets[PRESET_COUNT];
    for (int i = 0; i < PRESET_COUNT; i++) {
        presets[i] = (Option){PRESET_WORDS[i], preset_title((Preset)i)};
    }
    const Preset before = rules_preset(table->rules);
    const char *title = before == PRESET_CUSTOM ? _("Your own rules") : _("Rules");
    const Rect place = form_heading(ui, area, title, WIDE_CHOICE_WIDTH);
    const Preset preset =
        (Preset)segmented(ui, "rules", title, place, presets, PRESET_COUNT, (int)before);
    if (preset != before) {
        rules_set_preset(&table->rules, preset);
    }
    fold(ui, cut_top(area, ROW_HEIGHT), "more-rules", _("More rules"), unfolded);
    cut_top(area, GAP + 2);
    for (Switch which = 0; which < SWITCH_COUNT && *unfolded; which++) {
        switch_form(ui, area, table, which);
    }
}
