// A small picture of a Frame's meshes and sprites, drawn with no GPU.
#pragma once

#include "assets/assets.h"
#include "assets/model.h"

enum { SKETCH_SIDE = 112 };

// All of them are fitted in, on a clear ground. It has no pixels if there was nothing to see.
Bitmap sketch_frame(const Frame *frame, Assets *assets);
// Where a sprite is, as the transform of a square from -1 to 1.
Matrix sketch_sprite_box(const Assets *assets, const FrameSprite *sprite);
