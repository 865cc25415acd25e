// The board and the marbles, painted at the size shown and kept while that size lasts.
#pragma once

#include "ui/board/glass.h"
#include "ui/board/wood.h"
#include "ui/kit/ui.h"

typedef struct Art Art;

Art *art_create(void);
void art_destroy(Art *art);

// Each point in use is tinted for the player who is heading there.
void art_draw_board(Art *art, Ui *ui, const Placement *placement, const Seat seats[], int players);

typedef struct {
    Colour colour;
    bool marked;
    float radius;
    float height; // above the board, in radii: its shadow stays behind
    float fade;   // 0 is solid; a faded marble casts no shadow
    Pattern pattern;
} MarbleLook;

void art_draw_shadow(Art *art, Ui *ui, Vec at, MarbleLook look);
// The marble alone, for boards that draw all the shadows first.
void art_draw_glass(Art *art, Ui *ui, Vec at, MarbleLook look);
void art_draw_marble(Art *art, Ui *ui, Vec at, MarbleLook look);
