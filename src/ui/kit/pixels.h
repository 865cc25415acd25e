// Colours, pictures, and the blending of one row of pixels into another.
#pragma once

#include "base/util.h"

#include <stdbool.h>
#include <stddef.h>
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
    int width, height, stride;
} Image;

// The pixels are a shared block, so that a scene can hold on to them.
Image image_create(int width, int height);
void image_free(Image *image);

static inline uint32_t *image_at(const Image *image, int x, int y) {
    return image->pixels + (ptrdiff_t)y * image->stride + x;
}

// Coverage alone, to be drawn in any colour: the columns from `first` on of a shared block.
typedef struct {
    uint8_t *alpha;
    int first, width, height, stride;
} Mask;

typedef struct {
    int left, top, right, bottom;
} PixelBox;

static inline PixelBox box_common(PixelBox a, PixelBox b) {
    return (PixelBox){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                      min_int(a.bottom, b.bottom)};
}

static inline bool box_is_empty(PixelBox box) {
    return box.left >= box.right || box.top >= box.bottom;
}

// Each of these lays `count` pixels over those of `row`.
void blend_colour(uint32_t *row, int count, Rgba colour, float cover);
void blend_mask(uint32_t *row, int count, Rgba colour, const uint8_t *alpha);
void blend_pixels(uint32_t *row, int count, const uint32_t *from, float opacity);
