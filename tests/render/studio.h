// A place to set up a small Frame and look at its picture. All tests share one off-screen context.
#pragma once

#include "assets/shelf.h"
#include "render/render.h"

enum { SIDE = 96, MIDDLE = SIDE / 2 };

typedef struct Studio {
    Shelf shelf;
    Renderer *renderer;
    Frame frame;
    Picture picture;
} Studio;

typedef struct Pixel {
    int r, g, b;
} Pixel;

// No assets but the square, no lights and a black background. The camera is 5 metres along +Z,
// facing the origin, where it sees from -2 to 2.
Studio *studio_open(void);
void studio_look(Float3 eye, Float3 forward, Float3 up);
// The result is white and matte, and lasts until the next is added.
FrameDraw *studio_add(AssetId mesh, Float3 position, Float3 scale);
FrameDraw *studio_add_glowing(AssetId mesh, Float3 position, Float3 scale, Float3 glow);
void studio_sun(Float3 direction, float strength, bool shadow);
void studio_ambient(float strength);

void studio_shoot(void);
void studio_shoot_at(Viewport viewport);
Pixel studio_pixel(int x, int y);
// The pixel that shows a point in the world.
Pixel studio_pixel_of(Float3 point);

#define AT(...) ((Float3){__VA_ARGS__})
#define SIZE(metres) ((Float3){metres, metres, metres})
#define CHECK_PIXEL(pixel, red, green, blue, tolerance) \
    do {                                                \
        Pixel got = pixel;                              \
        CHECK_NEAR(got.r, red, tolerance);              \
        CHECK_NEAR(got.g, green, tolerance);            \
        CHECK_NEAR(got.b, blue, tolerance);             \
    } while (0)
