// Paints only what has changed. Screens draw every frame whole, but their strokes are merely noted.
// Each tile of the frame gets a fingerprint of the strokes that touch it, and is painted only if
// that differs from the frame before.
#pragma once

#include "ui/kit/pixels.h"

// Paints the part of `subject` that lies in `box`. A pixel must not depend on the box it comes in.
typedef void Painter(const Image *target, PixelBox box, const void *subject);

typedef struct {
    Painter *painter;
    const void *subject; // is copied, and compared byte by byte: it should have no padding
    size_t size;
    void *shared; // a shared block that the subject points to and nobody changes, or NULL
} Stroke;

typedef struct Scene Scene;

Scene *scene_create(void);
void scene_destroy(Scene *scene);

// Starts a frame. The picture must be as the last scene_paint left it, or else be forgotten.
void scene_begin(Scene *scene, Image picture);
// `box` lies inside the picture, and is not empty.
void scene_add(Scene *scene, PixelBox box, Stroke stroke);

// Valid until the next frame.
typedef struct {
    const PixelBox *boxes;
    int count;
} Repainted;

Repainted scene_paint(Scene *scene);
// Has the next scene_paint paint everything.
void scene_forget(Scene *scene);
