#include "engine/replay.h"

#include "base/text.h"
#include "game/notation.h"

static void append_list(ReplayLine *line, const char *key, const uint8_t values[], int count) {
    text_append(line->text, sizeof line->text, ", \"%s\": [", key);
    for (int i = 0; i < count; i++) {
        text_append(line->text, sizeof line->text, "%s%d", i > 0 ? ", " : "", values[i]);
    }
    text_append(line->text, sizeof line->text, "]");
}

ReplayLine replay_describe(const Position *position) {
    const bool over = position_is_over(position);
    char player[16] = "null";
    if (!over) {
        text_format(player, sizeof player, "%d", position->mover);
    }
    ReplayLine line;
    text_format(line.text, sizeof line.text, "{\"cells\": \"%s\", \"player\": %s, \"over\": %s",
                notation_write_cells(position).text, player, over ? "true" : "false");
    append_list(&line, "places", position->places, position->players);
    if (position->rules.dice) {
        append_list(&line, "dice", position->dice + position->die_index,
                    over ? 0 : DICE_PER_TURN - position->die_index);
    }
    text_append(line.text, sizeof line.text, "}");
    return line;
}
