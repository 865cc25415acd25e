// A match on the board, to be played by mouse and keyboard. The real game, practice, lessons,
// puzzles and solitaire are all a Stage with a panel of their own beside it.
#pragma once

#include "app/picker.h"
#include "base/text.h"
#include "game/notation.h"
#include "ui/board/view.h"

typedef enum { TONE_PLAIN, TONE_GOOD, TONE_BAD } Tone;

// What a screen adds to the board for one pass. All zero adds nothing.
typedef struct {
    const char *prompt; // a standing line, shown while nothing more urgent is
    HoleSet rings;      // holes to point out
    Path arrow;         // a route to point out
    bool frozen;        // no moves are taken
} StageExtras;

typedef enum { GRIP_NONE, GRIP_PRESSED, GRIP_PRESSED_AGAIN, GRIP_DRAGGING } Grip;

typedef struct {
    Match *match;
    BoardView view;
    uint32_t record_serial, change_serial; // of the match, as last seen
    int narrated;                          // the moves that have been announced
    int64_t still_since;                   // when the last marble, or die, came to rest
    int64_t roll_ends;

    Picker picker;
    int64_t leg_began; // of the hop just added, hop by hop; 0 once it has landed
    Grip grip;
    Vec grip_at;
    Hole cursor; // of the keyboard, or NO_HOLE
    float cursor_column;
    PathText typed;
    Path to_confirm;

    Error message;
    Tone message_tone;
    int64_t message_ends;
} Stage;

void stage_init(Stage *stage, Match *match);

// One pass: runs the match, takes the board's input and draws it. Call it before the panel.
void stage_pass(Stage *stage, Shell *shell, Rect area, const StageExtras *extras);
// The keys for undo, redo and hint.
void stage_shortcuts(Stage *stage, Shell *shell);
// The buttons for the same.
void stage_undo_button(Stage *stage, Shell *shell, Rect rect);
void stage_redo_button(Stage *stage, Shell *shell, Rect rect);
void stage_hint_button(Stage *stage, Shell *shell, Rect rect);

// Whether the picture has caught up with the match.
bool stage_is_still(const Stage *stage);
// The position that is on the screen, which is behind the match's during an animation.
const Position *stage_position(const Stage *stage);
void stage_skip_animation(Stage *stage);

// Shows a line over the board for a few seconds.
void stage_say(Stage *stage, const Shell *shell, Tone tone, const char *text);
