// Where drawing goes, in layout units. Frames are drawn on the processor: edges are smooth at any
// size, the picture is the same on every machine, and no graphics card is needed.
#pragma once

#include "ui/kit/geometry.h"
#include "ui/kit/scene.h"

// With neither a scene nor an image, as in a pass that only handles input, nothing is drawn.
typedef struct {
    Scene *scene;       // notes strokes for later
    const Image *image; // is painted at once
    int width, height;
    float scale; // pixels to a layout unit
    Rect clip;
} Canvas;

// Draws into an image, one pixel to the unit.
Canvas canvas_of_image(const Image *image);
// The pixels that a rectangle touches.
PixelBox canvas_box(const Canvas *canvas, Rect rect);
// Moves the edges to whole pixels, so that they are crisp.
Rect canvas_snap(const Canvas *canvas, Rect rect);

// Draws the part of a stroke that lies in `box` and inside the clip.
void canvas_stroke(const Canvas *canvas, PixelBox box, Stroke stroke);

void canvas_fill(const Canvas *canvas, Rect rect, Rgba colour);
// From the top down.
void canvas_gradient(const Canvas *canvas, Rect rect, Rgba top, Rgba bottom);

// These draw pixel for pixel.
void canvas_mask(const Canvas *canvas, const Mask *mask, Vec top_left, Rgba colour);
void canvas_image(const Canvas *canvas, const Image *image, Vec centre, float opacity);
// Quick and rough, for the moments while the window is being resized.
void canvas_stretch(const Canvas *canvas, const Image *image, Rect rect);
