// Pixels, and blending into them. Frames are drawn on the processor: edges are smooth at any
// size, the picture is the same on every machine, and no graphics card is needed.
#pragma once

#include "ui/kit/geometry.h"

#include <stdint.h>

// 0xAARRGGBB, not premultiplied.
typedef uint32_t Rgba;

Rgba rgba_fade(Rgba colour, float opacity);
Rgba rgba_mix(Rgba from, Rgba to, float t);
// A premultiplied pixel from channels between 0 and 1.
uint32_t pixel_make(float red, float green, float blue, float alpha);

// Premultiplied pixels. All zero is no image.
typedef struct {
    uint32_t *pixels;
    int width, height;
} Image;

Image image_create(int width, int height);
void image_free(Image *image);

// Coverage alone, to be drawn in any colour.
typedef struct {
    uint8_t *alpha;
    int width, height, stride;
} Mask;

typedef struct {
    int left, top, right, bottom;
} PixelBox;

typedef struct {
    uint32_t *pixels; // NULL in a pass that only handles input: nothing is drawn then
    int width, height, stride;
    float scale; // pixels to a layout unit
    Rect clip;
} Canvas;

// Draws into an image, one pixel to the unit.
Canvas canvas_of_image(const Image *image);
// The pixels that a rectangle touches, inside the clip. Empty when nothing is being drawn.
PixelBox canvas_box(const Canvas *canvas, Rect rect);
// Moves the edges to whole pixels, so that they are crisp.
Rect canvas_snap(const Canvas *canvas, Rect rect);

// Blends into the pixels from `left` up to `right`, which must lie inside the canvas.
void canvas_span(const Canvas *canvas, int y, int left, int right, Rgba colour);
// The same for one pixel that is covered in part.
void canvas_dot(const Canvas *canvas, int x, int y, Rgba colour, float cover);

void canvas_fill(const Canvas *canvas, Rect rect, Rgba colour);
// From the top down.
void canvas_gradient(const Canvas *canvas, Rect rect, Rgba top, Rgba bottom);

// These draw pixel for pixel.
void canvas_mask(const Canvas *canvas, const Mask *mask, Vec top_left, Rgba colour);
void canvas_image(const Canvas *canvas, const Image *image, Vec centre, float opacity);
// Quick and rough, for the moments while the window is being resized.
void canvas_stretch(const Canvas *canvas, const Image *image, Rect rect);
