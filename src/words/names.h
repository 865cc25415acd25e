// What players, colours, levels and places are called. Every screen names a player through here.
#pragma once

#include "base/sentence.h"
#include "game/seat.h"

const char *colour_title(Colour colour);
const char *level_title(Level level);
// A level's title, or "Strength 7".
Sentence strength_title(int strength);
// The strengths that statistics count under a level: "1–16".
Sentence band_range(Level level);
// "Person", "Fair game", or a computer's strength.
Sentence occupant_title(Occupant occupant);
// "Quick", "Classic" or "Long".
const char *army_title(Army army);
// Teams are called after the patterns on their marbles: "Solids", "Stripes" and "Spots".
const char *team_title(int team);
// "1st", "2nd" and so on.
const char *place_title(int place);

// Whether the player is called "You", and so needs sentences of their own.
bool roster_is_you(Roster roster, Player player);
// The typed name. Without one, the only person at the table is "You", a lone opponent of theirs is
// "Computer", and anyone else goes by their colour.
Sentence roster_name(Roster roster, Player player);
// What that name leaves unsaid: "White", "Red · Hard".
Sentence roster_detail(Roster roster, Player player);
