// What lets a model move: its tree of nodes, its clips, and what skins and morphs its vertices.
#pragma once

#include "base/matrix.h"
#include "base/text.h"
#include "scene/frame.h"

enum { RIG_MOST_NUMBERS = 1 << 25, RIG_MOST_ROWS = 1 << 23, RIG_NAME_SIZE = 96, RIG_NONE = -1 };

typedef struct RigLocal {
    Float3 position, scale;
    float rotation[4];
} RigLocal;

typedef struct RigNode {
    char name[RIG_NAME_SIZE];
    int32_t parent; // comes before it; or RIG_NONE
    bool is_moved;  // by some clip; otherwise `matrix` places it
    RigLocal rest;
    Matrix matrix;
    uint32_t first_weight, weight_count; // of its mesh's morph targets
} RigNode;

typedef enum RigPath { RIG_POSITION, RIG_ROTATION, RIG_SCALE, RIG_WEIGHTS } RigPath;
typedef enum RigCurve { RIG_LINEAR, RIG_STEP, RIG_CUBIC } RigCurve;

// One property of one node over time. A cubic key is three values: in-tangent, value, out-tangent.
typedef struct RigChannel {
    uint32_t node;
    RigPath path;
    RigCurve curve;
    uint32_t key_count, width; // `width` numbers make a value
    uint32_t times, values;    // places in Rig.numbers
} RigChannel;

typedef struct RigClip {
    char name[RIG_NAME_SIZE]; // its number, if the file gives none
    uint32_t first_channel, channel_count;
    float duration;
} RigClip;

typedef struct RigJoint {
    uint32_t node;
    Matrix inverse_bind;
    Bounds bounds; // of the vertices it moves, before they are posed; may be empty
} RigJoint;

typedef struct RigRow {
    float values[4];
} RigRow;

// How one primitive bends. Each vertex has these rows: its position and normal before any pose;
// for each set, four joints and their weights; for each target, a change of position and normal.
typedef struct RigDeformation {
    uint32_t sets, targets; // both 0 for a rigid primitive
    uint32_t first_row, first_vertex;
    uint32_t first_joint, joint_count;
    Bounds bounds;        // before any pose
    float farthest_morph; // that one target moves a vertex
} RigDeformation;

// The zero value is empty.
typedef struct Rig {
    ARRAY(RigNode) nodes;
    ARRAY(RigClip) clips;
    ARRAY(RigChannel) channels;
    ARRAY(RigJoint) joints;
    ARRAY(RigRow) rows;
    ARRAY(float) numbers, weights;
} Rig;

typedef struct RigPose {
    Matrix *nodes; // from each node's space to the model's
    float *weights;
} RigPose;

static inline uint32_t rig_vertex_rows(const RigDeformation *deformation) {
    return 2 * (1 + deformation->sets + deformation->targets);
}

// NULL if there is none of that name.
const RigNode *rig_find_node(const Rig *rig, const char *name);
// A clip that the rig lacks gives the rest pose.
RigPose rig_pose(const Rig *rig, const FramePose *pose, Arena *arena);
void rig_free(Rig *rig);
