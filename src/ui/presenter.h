// The picture that a window shows, and its way to the screen.
#pragma once

#include "ui/kit/scene.h"

#include <SDL.h>

// Without a renderer, the picture is the window's own surface, and nothing is copied.
typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    Image picture;
} Presenter;

// If it fails, SDL_GetError says why.
bool presenter_open(Presenter *presenter, SDL_Window *window);
void presenter_close(Presenter *presenter);

void presenter_measure(const Presenter *presenter, int *pixels_wide, int *pixels_high);
// Fits the picture to the window. False if there is no room for one.
bool presenter_prepare(Presenter *presenter);
void presenter_show(Presenter *presenter, Repainted repainted);
// For when the renderer has lost its textures.
void presenter_reset(Presenter *presenter);
