// The asset browser's pictures.
#include "editor/sketch.h"

#include "harness.h"

static const uint8_t *pixel(const Bitmap *picture, int x, int y) {
    return picture->pixels + 4 * (size_t)(y * SKETCH_SIDE + x);
}

TEST(a_mesh_is_fitted_in_lit_from_above_and_hides_what_is_behind) {
    Assets *assets = assets_create((FileSystem){0});
    Frame frame = {0};
    CHECK(!sketch_frame(&frame, assets).pixels);
    ARRAY_PUSH(frame.draws, {0, ASSET_CUBE, {900}, {0, 0, 0, 1}, {50, 50, 50}, {1, 0, 0, 1}});
    ARRAY_PUSH(frame.draws, {0, ASSET_SPHERE, {900}, {0, 0, 0, 1}, {40, 40, 40}, {0, 1, 0, 1}});
    Bitmap picture = sketch_frame(&frame, assets);
    const uint8_t *top = pixel(&picture, 56, 22), *side = pixel(&picture, 85, 62);
    CHECK(top[3] == 255 && side[3] == 255 && pixel(&picture, 2, 2)[3] == 0);
    CHECK(top[0] > side[0] + 30 && side[0] > 0 && side[1] == 0);
    bitmap_free(&picture);
    frame_free(&frame);
    assets_destroy(assets);
}
