// A Frame is one picture's worth of a game: the last two Scenes blended, with the tree of nodes
// flattened into world space. It is what a renderer takes. Every number in a draw, a light or the
// camera is finite, and colours are linear.
#pragma once

#include "scene/capture.h"

typedef struct FrameDraw {
    int64_t id;
    uint32_t mesh;
    float position[3];
    float rotation[4]; // a unit quaternion, x y z w
    float scale[3];    // applied first; may be zero or negative
    float tint[4];
    float roughness, metallic; // from 0 to 1, or negative for the mesh's own
    float emissive[3];         // added to the mesh's own
} FrameDraw;

typedef struct FrameDirectionalLight {
    float direction[3]; // of travel; unit length
    float color[3];
    bool shadow;
} FrameDirectionalLight;

typedef struct FramePointLight {
    float position[3];
    float range; // positive
    float color[3];
} FramePointLight;

// Where a Sprite or a Text is. The axes are as long as its Scale makes one unit.
typedef struct FramePlane {
    float origin[3], across[3], up[3];
    int32_t layer;
} FramePlane;

typedef struct FrameSprite {
    int64_t id;
    FramePlane plane;
    uint32_t image; // or 0
    float size[2];  // either may be 0, for omitted
    float frame[4]; // as a SceneRect
    float tint[4];
    bool pixelated;
} FrameSprite;

typedef struct FrameText {
    FramePlane plane;
    Text value; // in the Scene
    float size, color[4];
    SceneAlign align;
} FrameText;

// One stroke of a Gizmo.
typedef struct FrameLine {
    float from[3], to[3], color[4];
    bool flat;
} FrameLine;

// `forward` and `up` are unit length and at right angles.
typedef struct FrameCamera {
    float eye[3], forward[3], up[3];
    float fov_y;  // radians, between 0 and pi
    float height; // of an orthographic view; otherwise 0
} FrameCamera;

// The zero value is ready to build into, and building into it again reuses its memory.
typedef struct Frame {
    FrameCamera camera;
    FrameCamera camera_2d; // not in use if its height is 0
    float background[3];
    float ambient[3];       // the sum of the ambient lights
    ARRAY(FrameDraw) draws; // these lists are in depth-first order
    ARRAY(FrameDirectionalLight) directional_lights;
    ARRAY(FramePointLight) point_lights;
    ARRAY(FrameSprite) sprites;
    ARRAY(FrameText) texts;
    ARRAY(FrameLine) lines;
    Space space;  // the newer Scene's, which the UI refers into
    UiElement ui; // nil if there is none; its numbers are the game's own, and may be anything
    struct FramePairing *pairing; // private
} Frame;

// Blends from `previous` (alpha 0) to `current` (alpha 1); `previous` may be NULL. Draws and
// Groups are paired by id, and one with no partner appears in place. The Frame refers to `current`.
void frame_build(Frame *frame, const CapturedScene *previous, const CapturedScene *current,
                 double alpha);
void frame_free(Frame *frame);
