// The controls that set up a table: who plays each seat, and the rules.
#pragma once

#include "ui/shell.h"

#define KIND_CHOICE_WIDTH 176.0F
#define WIDE_KIND_CHOICE_WIDTH 214.0F
#define STRENGTH_BUTTON_WIDTH 144.0F

// Person, Computer and, if wanted, Invite. Returns the new choice.
Occupant kind_choice(Shell *shell, Rect rect, Player player, Occupant occupant, bool offers_invite);
// A computer's strength, which a click lets the player change. `occupant` must stay in place.
void strength_button(Shell *shell, Rect rect, Player player, Occupant *occupant);
void open_strength_picker(Shell *shell, Occupant *occupant);

// Quick, Classic and, if wanted, Long. Returns the new choice.
Army board_choice(Ui *ui, Rect rect, Army army, bool offers_long);

// Each cuts the room that it took off the top of `area`.
// The players, and their teams where there can be any.
void seats_form(Shell *shell, Rect *area, Table *table);
// For a table with invited players.
void inviting_form(Ui *ui, Rect *area, InvitingChoices *choices);
// The switches are shown only while `unfolded`.
void rules_form(Ui *ui, Rect *area, Table *table, bool *unfolded);

typedef struct {
    bool unfolded;
    Sentence verdict; // of Make it even
    Table judged;     // the table that it holds for
} HeadStartForm;

void head_start_form(Shell *shell, Rect *area, Table *table, HeadStartForm *form);
