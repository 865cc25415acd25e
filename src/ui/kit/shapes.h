// Shapes with smooth edges, in layout units.
#pragma once

#include "ui/kit/canvas.h"

void draw_rounded(const Canvas *canvas, Rect rect, float radius, Rgba colour);
// The line lies inside the rectangle.
void draw_rounded_outline(const Canvas *canvas, Rect rect, float radius, float width, Rgba colour);
// A rounded rectangle whose edge fades out over `blur`.
void draw_shadow(const Canvas *canvas, Rect rect, float radius, float blur, Rgba colour);

void draw_disc(const Canvas *canvas, Vec centre, float radius, Rgba colour);
void draw_soft_disc(const Canvas *canvas, Vec centre, float radius, float blur, Rgba colour);
void draw_ring(const Canvas *canvas, Vec centre, float radius, float width, Rgba colour);

enum { MAX_SHAPE_POINTS = 40 };

// Round ends and joints. A translucent line is no darker where it meets itself.
void draw_line(const Canvas *canvas, Vec from, Vec to, float width, Rgba colour);
void draw_polyline(const Canvas *canvas, const Vec points[], int count, float width, Rgba colour);

// A convex polygon, grown by `margin` into one with round corners.
void draw_polygon(const Canvas *canvas, const Vec corners[], int count, float margin, Rgba colour);
void draw_polygon_outline(const Canvas *canvas, const Vec corners[], int count, float margin,
                          float width, Rgba colour);
