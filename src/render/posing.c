// A pose's rows are: where the primitive is in the rig's rows; each morph target's weight; and
// three rows of a matrix for each joint.
#include "render/posing.h"

Bounds posing_pack(PoseRows *rows, const Model *model, const ModelPart *part, RigPose pose) {
    const Rig *rig = &model->rig;
    const RigDeformation *deformation = &model->primitives.items[part->primitive].deformation;
    ARRAY_PUSH(*rows, (RigRow){{(float)deformation->first_row, (float)deformation->first_vertex,
                                (float)deformation->sets, (float)deformation->targets}});
    float growth = 0;
    for (uint32_t i = 0; i < deformation->targets; i++) {
        float weight = pose.weights[rig->nodes.items[part->node].first_weight + i];
        growth += fabsf(weight) * deformation->farthest_morph;
        ARRAY_PUSH(*rows, (RigRow){{weight}});
    }
    Float3 margin = {growth, growth, growth};
    if (deformation->sets == 0)
        return bounds_around(bounds_center(deformation->bounds),
                             float3_add(bounds_reach(deformation->bounds), margin));

    Bounds bounds = BOUNDS_EMPTY;
    for (uint32_t i = 0; i < deformation->joint_count; i++) {
        const RigJoint *joint = &rig->joints.items[deformation->first_joint + i];
        Matrix m = matrix_multiply(&pose.nodes[joint->node], &joint->inverse_bind);
        ARRAY_PUSH(*rows, (RigRow){{m.x.x, m.y.x, m.z.x, m.origin.x}});
        ARRAY_PUSH(*rows, (RigRow){{m.x.y, m.y.y, m.z.y, m.origin.y}});
        ARRAY_PUSH(*rows, (RigRow){{m.x.z, m.y.z, m.z.z, m.origin.z}});
        if (joint->bounds.low.x > joint->bounds.high.x) continue;
        Bounds grown = {float3_subtract(joint->bounds.low, margin),
                        float3_add(joint->bounds.high, margin)};
        bounds = bounds_join(bounds, matrix_bounds(&m, grown));
    }
    return bounds;
}
