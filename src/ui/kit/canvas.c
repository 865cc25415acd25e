#include "ui/kit/canvas.h"

Canvas canvas_of_image(const Image *image) {
    return (Canvas){.image = image,
                    .width = image->width,
                    .height = image->height,
                    .scale = 1,
                    .clip = {0, 0, (float)image->width, (float)image->height}};
}

static int to_pixel(const Canvas *canvas, float units) {
    return (int)floorf(units * canvas->scale + 0.5F);
}

static PixelBox round_box(const Canvas *canvas, Rect rect) {
    return (PixelBox){to_pixel(canvas, rect.x), to_pixel(canvas, rect.y),
                      to_pixel(canvas, rect.x + rect.w), to_pixel(canvas, rect.y + rect.h)};
}

PixelBox canvas_box(const Canvas *canvas, Rect rect) {
    const PixelBox box = round_box(canvas, rect);
    return (PixelBox){box.left - 1, box.top - 1, box.right + 1, box.bottom + 1};
}

Rect canvas_snap(const Canvas *canvas, Rect rect) {
    const PixelBox box = round_box(canvas, rect);
    return (Rect){(float)box.left / canvas->scale, (float)box.top / canvas->scale,
                  (float)(box.right - box.left) / canvas->scale,
                  (float)(box.bottom - box.top) / canvas->scale};
}

void canvas_stroke(const Canvas *canvas, PixelBox box, Stroke stroke) {
    const PixelBox whole = {0, 0, canvas->width, canvas->height};
    box = box_common(box, box_common(whole, round_box(canvas, canvas->clip)));
    if (box_is_empty(box)) {
        return;
    }
    if (canvas->scene) {
        scene_add(canvas->scene, box, stroke);
    } else if (canvas->image) {
        stroke.painter(canvas->image, box, stroke.subject);
    }
}

typedef struct {
    PixelBox place;
    Rgba top, bottom;
} Gradient;

static void paint_gradient(const Image *target, PixelBox box, const void *subject) {
    const Gradient *gradient = subject;
    const PixelBox place = gradient->place;
    for (int y = box.top; y < box.bottom; y++) {
        const float t = (float)(y - place.top) / (float)(place.bottom - place.top);
        const Rgba colour = gradient->top == gradient->bottom
                                ? gradient->top
                                : rgba_mix(gradient->top, gradient->bottom, t);
        blend_colour(image_at(target, box.left, y), box.right - box.left, colour, 1);
    }
}

void canvas_gradient(const Canvas *canvas, Rect rect, Rgba top, Rgba bottom) {
    const Gradient gradient = {round_box(canvas, rect), top, bottom};
    canvas_stroke(canvas, gradient.place,
                  (Stroke){paint_gradient, &gradient, sizeof gradient, NULL});
}

void canvas_fill(const Canvas *canvas, Rect rect, Rgba colour) {
    canvas_gradient(canvas, rect, colour, colour);
}

typedef struct {
    const uint8_t *alpha;
    int stride, left, top;
    Rgba colour;
} Stencil;

static void paint_stencil(const Image *target, PixelBox box, const void *subject) {
    const Stencil *stencil = subject;
    for (int y = box.top; y < box.bottom; y++) {
        const uint8_t *alpha = stencil->alpha + (ptrdiff_t)(y - stencil->top) * stencil->stride;
        blend_mask(image_at(target, box.left, y), box.right - box.left, stencil->colour,
                   alpha + (box.left - stencil->left));
    }
}

void canvas_mask(const Canvas *canvas, const Mask *mask, Vec top_left, Rgba colour) {
    const int left = to_pixel(canvas, top_left.x);
    const int top = to_pixel(canvas, top_left.y);
    const Stencil stencil = {mask->alpha, mask->stride, left - mask->first, top, colour};
    canvas_stroke(canvas, (PixelBox){left, top, left + mask->width, top + mask->height},
                  (Stroke){paint_stencil, &stencil, sizeof stencil, mask->alpha});
}

typedef struct {
    const uint32_t *pixels;
    int width, height, stride;
    float opacity;
    PixelBox place;
} Sprite;

static void paint_sprite(const Image *target, PixelBox box, const void *subject) {
    const Sprite *sprite = subject;
    for (int y = box.top; y < box.bottom; y++) {
        const uint32_t *from = sprite->pixels + (ptrdiff_t)(y - sprite->place.top) * sprite->stride;
        blend_pixels(image_at(target, box.left, y), box.right - box.left,
                     from + (box.left - sprite->place.left), sprite->opacity);
    }
}

static void paint_stretched(const Image *target, PixelBox box, const void *subject) {
    enum { AT_ONCE = 256, FRACTION_BITS = 16 };
    const Sprite *sprite = subject;
    const PixelBox place = sprite->place;
    const int step = (sprite->width << FRACTION_BITS) / (place.right - place.left);
    for (int left = box.left; left < box.right; left += AT_ONCE) {
        const int count = min_int(AT_ONCE, box.right - left);
        uint32_t picked[AT_ONCE];
        // Enlarging shows the same row of the image several times running.
        for (int y = box.top, picked_row = -1; y < box.bottom; y++) {
            const int row = (y - place.top) * sprite->height / (place.bottom - place.top);
            const uint32_t *from = sprite->pixels + (ptrdiff_t)row * sprite->stride;
            for (int x = 0; x < count && row != picked_row; x++) {
                picked[x] = from[(left - place.left + x) * step >> FRACTION_BITS];
            }
            picked_row = row;
            blend_pixels(image_at(target, left, y), count, picked, sprite->opacity);
        }
    }
}

static void draw_sprite(const Canvas *canvas, Painter *painter, const Image *image, PixelBox place,
                        float opacity) {
    const Sprite sprite = {image->pixels, image->width, image->height,
                           image->stride, opacity,      place};
    canvas_stroke(canvas, place, (Stroke){painter, &sprite, sizeof sprite, image->pixels});
}

void canvas_image(const Canvas *canvas, const Image *image, Vec centre, float opacity) {
    const int left = to_pixel(canvas, centre.x - (float)image->width / 2 / canvas->scale);
    const int top = to_pixel(canvas, centre.y - (float)image->height / 2 / canvas->scale);
    draw_sprite(canvas, paint_sprite, image,
                (PixelBox){left, top, left + image->width, top + image->height}, opacity);
}

void canvas_stretch(const Canvas *canvas, const Image *image, Rect rect) {
    draw_sprite(canvas, paint_stretched, image, round_box(canvas, rect), 1);
}
