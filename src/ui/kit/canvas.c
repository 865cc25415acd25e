#include "ui/kit/canvas.h"

#include "base/memory.h"
#include "base/util.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

// Multiplies all four channels by `factor` / 256, two at a time.
static uint32_t scale_pixel(uint32_t pixel, uint32_t factor) {
    return ((pixel & 0x00FF00FF) * factor >> 8 & 0x00FF00FF) |
           ((pixel >> 8 & 0x00FF00FF) * factor & 0xFF00FF00);
}

// From 0..255 to 0..256.
static uint32_t as_factor(uint32_t alpha) {
    return alpha + (alpha >> 7);
}

static uint32_t factor_of(float share) {
    return (uint32_t)(clamp_float(share, 0, 1) * 256 + 0.5F);
}

static uint32_t over(uint32_t above, uint32_t below) {
    return above + scale_pixel(below, 256 - (above >> 24));
}

static uint32_t premultiply(Rgba colour) {
    return scale_pixel(colour | 0xFF000000, as_factor(colour >> 24));
}

Rgba rgba_fade(Rgba colour, float opacity) {
    return (colour & 0x00FFFFFF) | ((colour >> 24) * factor_of(opacity) >> 8) << 24;
}

Rgba rgba_mix(Rgba from, Rgba to, float t) {
    Rgba mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const float channel =
            mix_float((float)(from >> shift & 255), (float)(to >> shift & 255), t);
        mixed |= (uint32_t)(clamp_float(channel, 0, 255) + 0.5F) << shift;
    }
    return mixed;
}

uint32_t pixel_make(float red, float green, float blue, float alpha) {
    const float full = 255 * clamp_float(alpha, 0, 1);
    return (uint32_t)full << 24 | (uint32_t)(full * clamp_float(red, 0, 1)) << 16 |
           (uint32_t)(full * clamp_float(green, 0, 1)) << 8 |
           (uint32_t)(full * clamp_float(blue, 0, 1));
}

Image image_create(int width, int height) {
    return (Image){memory_zeroed((size_t)width * (size_t)height, sizeof(uint32_t)), width, height};
}

void image_free(Image *image) {
    free(image->pixels);
    *image = (Image){0};
}

Canvas canvas_of_image(const Image *image) {
    return (Canvas){.pixels = image->pixels,
                    .width = image->width,
                    .height = image->height,
                    .stride = image->width,
                    .scale = 1,
                    .clip = {0, 0, (float)image->width, (float)image->height}};
}

static int to_pixel(const Canvas *canvas, float units) {
    return (int)floorf(units * canvas->scale + 0.5F);
}

static PixelBox clip_box(const Canvas *canvas, PixelBox box) {
    const Rect clip = canvas->clip;
    box.left = max_int(box.left, max_int(0, to_pixel(canvas, clip.x)));
    box.top = max_int(box.top, max_int(0, to_pixel(canvas, clip.y)));
    box.right = min_int(box.right, min_int(canvas->width, to_pixel(canvas, clip.x + clip.w)));
    box.bottom = min_int(box.bottom, min_int(canvas->height, to_pixel(canvas, clip.y + clip.h)));
    return canvas->pixels && box.left < box.right ? box : (PixelBox){0};
}

static PixelBox round_box(const Canvas *canvas, Rect rect) {
    return (PixelBox){to_pixel(canvas, rect.x), to_pixel(canvas, rect.y),
                      to_pixel(canvas, rect.x + rect.w), to_pixel(canvas, rect.y + rect.h)};
}

PixelBox canvas_box(const Canvas *canvas, Rect rect) {
    const PixelBox box = round_box(canvas, rect);
    return clip_box(canvas, (PixelBox){box.left - 1, box.top - 1, box.right + 1, box.bottom + 1});
}

Rect canvas_snap(const Canvas *canvas, Rect rect) {
    const PixelBox box = round_box(canvas, rect);
    return (Rect){(float)box.left / canvas->scale, (float)box.top / canvas->scale,
                  (float)(box.right - box.left) / canvas->scale,
                  (float)(box.bottom - box.top) / canvas->scale};
}

static uint32_t *canvas_row(const Canvas *canvas, int y) {
    return canvas->pixels + (ptrdiff_t)y * canvas->stride;
}

void canvas_span(const Canvas *canvas, int y, int left, int right, Rgba colour) {
    uint32_t *row = canvas_row(canvas, y);
    if (colour >> 24 == 255) {
        for (int x = left; x < right; x++) {
            row[x] = colour;
        }
        return;
    }
    const uint32_t pixel = premultiply(colour);
    for (int x = left; x < right; x++) {
        row[x] = over(pixel, row[x]);
    }
}

void canvas_dot(const Canvas *canvas, int x, int y, Rgba colour, float cover) {
    uint32_t *pixel = canvas_row(canvas, y) + x;
    *pixel = over(scale_pixel(premultiply(colour), factor_of(cover)), *pixel);
}

void canvas_fill(const Canvas *canvas, Rect rect, Rgba colour) {
    canvas_gradient(canvas, rect, colour, colour);
}

void canvas_gradient(const Canvas *canvas, Rect rect, Rgba top, Rgba bottom) {
    const PixelBox whole = round_box(canvas, rect);
    const PixelBox box = clip_box(canvas, whole);
    for (int y = box.top; y < box.bottom; y++) {
        const float t = (float)(y - whole.top) / (float)(whole.bottom - whole.top);
        canvas_span(canvas, y, box.left, box.right, top == bottom ? top : rgba_mix(top, bottom, t));
    }
}

void canvas_mask(const Canvas *canvas, const Mask *mask, Vec top_left, Rgba colour) {
    const int left = to_pixel(canvas, top_left.x);
    const int top = to_pixel(canvas, top_left.y);
    const PixelBox box =
        clip_box(canvas, (PixelBox){left, top, left + mask->width, top + mask->height});
    const uint32_t pixel = premultiply(colour);
    for (int y = box.top; y < box.bottom; y++) {
        uint32_t *row = canvas_row(canvas, y);
        const uint8_t *alpha = mask->alpha + (ptrdiff_t)(y - top) * mask->stride;
        for (int x = box.left; x < box.right; x++) {
            row[x] = over(scale_pixel(pixel, as_factor(alpha[x - left])), row[x]);
        }
    }
}

static void blend_row(uint32_t *row, const uint32_t *from, int count, uint32_t factor) {
    for (int x = 0; x < count; x++) {
        row[x] = over(scale_pixel(from[x], factor), row[x]);
    }
}

// Four pixels, and the same as eight pairs of channels: every processor can multiply those at once.
typedef uint32_t Pixels __attribute__((vector_size(16)));
typedef uint16_t Pairs __attribute__((vector_size(16)));
enum { PIXELS_AT_ONCE = 4 };

static Pixels over_at_once(Pixels above, Pixels below) {
    const Pixels through = 256 - (above >> 24);
    const Pairs factor = (Pairs)(through | through << 16);
    const Pairs low = ((Pairs)below & 0xFF) * factor >> 8;
    const Pairs high = ((Pairs)below >> 8) * factor & 0xFF00;
    return above + (Pixels)(low | high);
}

// An image that is not faded: most of the frame comes through here.
static void place_row(uint32_t *row, const uint32_t *from, int count) {
    int x = 0;
    for (; x + PIXELS_AT_ONCE <= count; x += PIXELS_AT_ONCE) {
        Pixels above;
        Pixels below;
        memcpy(&above, from + x, sizeof above);
        const uint32_t all = from[x] & from[x + 1] & from[x + 2] & from[x + 3];
        if (all >> 24 != 255) {
            memcpy(&below, row + x, sizeof below);
            above = over_at_once(above, below);
        }
        memcpy(row + x, &above, sizeof above);
    }
    for (; x < count; x++) {
        row[x] = over(from[x], row[x]);
    }
}

void canvas_image(const Canvas *canvas, const Image *image, Vec centre, float opacity) {
    const int left = to_pixel(canvas, centre.x - (float)image->width / 2 / canvas->scale);
    const int top = to_pixel(canvas, centre.y - (float)image->height / 2 / canvas->scale);
    const PixelBox box =
        clip_box(canvas, (PixelBox){left, top, left + image->width, top + image->height});
    for (int y = box.top; y < box.bottom; y++) {
        uint32_t *row = canvas_row(canvas, y) + box.left;
        const uint32_t *from =
            image->pixels + (ptrdiff_t)(y - top) * image->width + box.left - left;
        if (opacity < 1) {
            blend_row(row, from, box.right - box.left, factor_of(opacity));
        } else {
            place_row(row, from, box.right - box.left);
        }
    }
}

void canvas_stretch(const Canvas *canvas, const Image *image, Rect rect) {
    const PixelBox whole = round_box(canvas, rect);
    const PixelBox box = clip_box(canvas, whole);
    // In 16.16 fixed point.
    const int step = (image->width << 16) / max_int(1, whole.right - whole.left);
    for (int y = box.top; y < box.bottom; y++) {
        uint32_t *row = canvas_row(canvas, y);
        const int from_y = (y - whole.top) * image->height / (whole.bottom - whole.top);
        const uint32_t *from = image->pixels + (ptrdiff_t)from_y * image->width;
        for (int x = box.left; x < box.right; x++) {
            row[x] = over(from[(x - whole.left) * step >> 16], row[x]);
        }
    }
}
