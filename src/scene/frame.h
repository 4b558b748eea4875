// A Frame is one picture's worth of a game: the last two Scenes blended, with the tree of nodes
// flattened into world space. It is what a renderer takes. Every number in a draw, a light or the
// camera is finite, and colours are linear.
#pragma once

#include "base/matrix.h"
#include "base/table.h"
#include "scene/capture.h"

enum { FRAME_LOOK_IMAGES = 5, FRAME_MOST_VIEWS = 16 };

// The parts of a Material that Draws must agree on to share a draw call. It has no padding.
typedef struct FrameLook {
    uint32_t
        images[FRAME_LOOK_IMAGES]; // in the order of the Material's fields; 0 for the mesh's own
    uint32_t shader;
    float tiling[2], offset[2], params[4], cutoff;
    bool blend, unlit, double_sided, pixelated;
} FrameLook;

typedef struct FramePose {
    const char *clips[2]; // in the Scene
    double times[2];
    float fade;
    bool loops;
} FramePose;

typedef struct FrameDraw {
    int64_t id;
    uint32_t mesh;
    float position[3];
    float rotation[4]; // a unit quaternion, x y z w
    float scale[3];    // applied first; may be zero or negative
    float tint[4];
    float roughness, metallic; // from 0 to 1, or negative for the mesh's own
    float emissive[3];         // added to the mesh's own
    uint32_t look, pose;       // one more than a place in the Frame's list, or 0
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
    bool shadow, is_spot;
    float direction[3]; // of a spot, as these angles are
    float inner, outer;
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
    float frame[4]; // as a Rectangle2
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

typedef struct FrameView {
    FrameCamera camera;
    float area[4];  // as a Rectangle2
    uint32_t image; // or 0 for the window
    int width, height;
} FrameView;

typedef struct FrameEnvironment {
    bool has_gradient, has_fog_color;
    float sky[3][3]; // top, horizon and ground
    uint32_t sky_image;
    float sky_intensity;
    float fog_density, fog_start, fog_color[3];
    float exposure, bloom, occlusion, shadow_distance;
    SceneTone tone;
    SceneEdges edges;
} FrameEnvironment;

// Gives the transform from a joint's space to its mesh's, or false if there is no such joint.
typedef struct JointFinder {
    void *context;
    bool (*place)(void *context, const FrameDraw *draw, const FramePose *pose, const char *joint,
                  Arena *arena, Matrix *out);
} JointFinder;

// The zero value is ready to build into, and building into it again reuses its memory.
typedef struct Frame {
    FrameCamera camera;
    FrameCamera camera_2d; // not in use if its height is 0
    ARRAY(FrameView) views;
    FrameEnvironment environment;
    ScenePick pick;
    float background[3];
    float ambient[3];       // the sum of the ambient lights
    ARRAY(FrameDraw) draws; // these lists are in depth-first order
    ARRAY(FrameDirectionalLight) directional_lights;
    ARRAY(FramePointLight) point_lights;
    ARRAY(FrameSprite) sprites;
    ARRAY(FrameText) texts;
    ARRAY(FrameLine) lines;
    ARRAY(FrameLook) looks;
    ARRAY(FramePose) poses;
    Shapes shapes, backdrop; // the newer Scene's, as they are
    ShapeCanvas canvas;
    JointFinder joints; // set by its owner; without one, attached nodes sit at their mesh's origin
    Space space;        // the newer Scene's, which the UI refers into
    UiElement ui;       // nil if there is none; its numbers are the game's own, and may be anything
    const struct UiState *ui_state; // set by its owner, or NULL: the focus, and what has scrolled
    // Set by its owner. Unless NULL, its shapes and UI fill the window, and this Frame is drawn
    // under them as though `inset` (left, top, width and height, in logical pixels) were all of it.
    const struct Frame *panels;
    float inset[4];
    struct FramePairing *pairing; // private
} Frame;

// Blends from `previous` (alpha 0) to `current` (alpha 1); `previous` may be NULL. Draws and
// Groups are paired by id, and one with no partner appears in place. The Frame refers to `current`.
void frame_build(Frame *frame, const CapturedScene *previous, const CapturedScene *current,
                 double alpha);
void frame_free(Frame *frame);

// A camera or a View as a Frame has it when nothing is blended.
FrameCamera frame_camera(const SceneCamera *camera);
FrameCamera frame_camera_2d(const SceneCamera2D *camera);
FrameView frame_view(const SceneView *view);
