// The tests' renderer and Frame.
#include "render/studio.h"

#include <GLES3/gl3.h>

#include "platform/offscreen.h"

static const float slope = 0.4f;

static Studio studio;
static Offscreen *offscreen;

static void check(bool succeeded) {
    if (!succeeded) test_fail(__FILE__, __LINE__, "%s", studio.shelf.error.cause);
}

Studio *studio_open(void) {
    if (!offscreen) check((offscreen = offscreen_open(&studio.shelf.error)));
    renderer_destroy(studio.renderer);
    shelf_clear(&studio.shelf);
    shelf_put_square(&studio.shelf);
    check((studio.renderer = renderer_create(offscreen_loader(offscreen), studio.shelf.assets,
                                             &studio.shelf.error)));
    frame_free(&studio.frame);
    studio.frame = (Frame){0};
    studio_look(AT(0, 0, 5), AT(0, 0, -1), AT(0, 1, 0));
    return &studio;
}

void studio_look(Float3 eye, Float3 forward, Float3 up) {
    studio.frame.camera = (FrameCamera){{eye.x, eye.y, eye.z},
                                        {forward.x, forward.y, forward.z},
                                        {up.x, up.y, up.z},
                                        2 * atanf(slope)};
}

FrameDraw *studio_add(AssetId mesh, Float3 position, Float3 scale) {
    ARRAY_PUSH(studio.frame.draws, (FrameDraw){.mesh = mesh,
                                               .position = {position.x, position.y, position.z},
                                               .rotation = {0, 0, 0, 1},
                                               .scale = {scale.x, scale.y, scale.z},
                                               .tint = {1, 1, 1, 1},
                                               .roughness = 1});
    return &ARRAY_LAST(studio.frame.draws);
}

FrameDraw *studio_add_glowing(AssetId mesh, Float3 position, Float3 scale, Float3 glow) {
    FrameDraw *draw = studio_add(mesh, position, scale);
    memcpy(draw->emissive, &glow, sizeof draw->emissive);
    return draw;
}

void studio_sun(Float3 direction, float strength, bool shadow) {
    Float3 unit = float3_normalize(direction);
    ARRAY_PUSH(
        studio.frame.directional_lights,
        (FrameDirectionalLight){{unit.x, unit.y, unit.z}, {strength, strength, strength}, shadow});
}

void studio_ambient(float strength) {
    for (int i = 0; i < 3; i++) studio.frame.ambient[i] = strength;
}

void studio_shoot_at(Viewport viewport) {
    check(renderer_capture(studio.renderer, &studio.frame, viewport, &studio.picture,
                           &studio.shelf.error));
    CHECK_INT(((PFNGLGETERRORPROC)offscreen_loader(offscreen).find("glGetError"))(), GL_NO_ERROR);
}

void studio_shoot(void) { studio_shoot_at((Viewport){SIDE, SIDE}); }

Pixel studio_pixel(int x, int y) {
    CHECK(x >= 0 && x < studio.picture.width && y >= 0 && y < studio.picture.height);
    const uint8_t *bytes = picture_at(&studio.picture, x, y);
    CHECK_INT(bytes[3], 255);
    return (Pixel){bytes[0], bytes[1], bytes[2]};
}

Pixel studio_pixel_of(Float3 point) {
    const FrameCamera *camera = &studio.frame.camera;
    Float3 forward = float3_of(camera->forward), up = float3_of(camera->up);
    Float3 offset = float3_subtract(point, float3_of(camera->eye));
    float middle = (float)studio.picture.height / 2;
    float scale = middle / (slope * float3_dot(offset, forward));
    return studio_pixel((int)(middle + scale * float3_dot(offset, float3_cross(forward, up))),
                        (int)(middle - scale * float3_dot(offset, up)));
}
