// Builds a Frame: walks the newer Scene, and adds each node where it is shown in the world.
#include "scene/frame.h"

#include "scene/frame/cameras.h"
#include "scene/frame/numbers.h"
#include "scene/frame/pairing.h"
#include "scene/outlines.h"

// Adds the last Draw, not yet counted, once for each model.
static void add_built(Frame *frame, const SceneModels *models) {
    const uint32_t *ids = space_at(frame->space, models->ids);
    FrameDraw draw = frame->draws.items[frame->draws.count];
    for (uint32_t i = 0; i < models->count; i++) {
        draw.mesh = ids[i];
        ARRAY_PUSH(frame->draws, draw);
    }
}

static uint32_t add_look(Frame *frame, const SceneMaterial *material) {
    static const FrameLook plain;
    FrameLook look = {{material->color_map.id, material->finish_map.id, material->normal_map.id,
                       material->occlusion_map.id, material->emissive_map.id},
                      material->shader.id,
                      {bounded(material->tiling.x), bounded(material->tiling.y)},
                      {bounded(material->offset.x), bounded(material->offset.y)},
                      .cutoff = amount(material->cutoff, 1),
                      material->blend,
                      material->unlit,
                      material->double_sided,
                      material->pixelated};
    for (int i = 0; i < 4; i++) look.params[i] = bounded(material->params[i]);
    if (text_equal(TABLE_KEY(look), TABLE_KEY(plain))) return 0;
    TableValue *known = table_add(&frame->pairing->looks, &frame->pairing->arena, TABLE_KEY(look));
    if (!known->number) {
        ARRAY_PUSH(frame->looks, look);
        known->number = frame->looks.count;
    }
    return (uint32_t)known->number;
}

// A time is blended only while its clip stays the same and runs forward.
static uint32_t add_pose(Frame *frame, const ScenePose *from, const ScenePose *to) {
    double alpha = frame->pairing->alpha;
    bool same[] = {from->clip.id == to->clip.id, from->fade_clip.id == to->fade_clip.id};
    double starts[] = {from->time, from->fade_time};
    FramePose pose = {
        {space_at(frame->space, to->clip.name), space_at(frame->space, to->fade_clip.name)},
        {to->time, to->fade_time},
        amount(same[0] && same[1] ? from->fade + (to->fade - from->fade) * alpha : to->fade, 1),
        to->loop};
    for (int i = 0; i < 2; i++) {
        if (same[i] && starts[i] < pose.times[i])
            pose.times[i] = starts[i] + (pose.times[i] - starts[i]) * alpha;
        if (!isfinite(pose.times[i])) pose.times[i] = 0;
    }
    ARRAY_PUSH(frame->poses, pose);
    return frame->poses.count;
}

// The rotation that is left of a transform once its scale is taken out.
static Quaternion rotation_within(const Matrix *m) {
    Float3 x = float3_normalize(m->x), z = float3_normalize(float3_cross(x, m->y)),
           y = float3_cross(z, x);
    // Each is the rotation times one of its own components; the largest is the most exact.
    const Quaternion multiples[] = {{1 + x.x - y.y - z.z, x.y + y.x, x.z + z.x, y.z - z.y},
                                    {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z},
                                    {x.z + z.x, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x},
                                    {y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z}};
    Quaternion best = {0};
    for (size_t i = 0; i < COUNT_OF(multiples); i++)
        if (quaternion_dot(multiples[i], multiples[i]) > quaternion_dot(best, best))
            best = multiples[i];
    return quaternion_normalize(best);
}

static void add_nodes(Frame *frame, SceneNodes nodes, const Parent *parent);

static void add_attached(Frame *frame, const SceneDraw *draw, FrameDraw shown, Pose pose) {
    FramePairing *pairing = frame->pairing;
    Roster *groups = &pairing->rosters[SCENE_GROUP];
    SceneAttachments list = ((const ScenePose *)space_at(frame->space, draw->pose))->attachments;
    const SceneAttachment *attachments = space_at(frame->space, list.data);
    Matrix stretch = matrix_from_pose((Float3){0}, (float[]){0, 0, 0, 1}, float3_of(shown.scale));
    for (uint32_t i = 0; i < list.count; i++) {
        Matrix joint = MATRIX_IDENTITY;
        if (frame->joints.place)
            frame->joints.place(frame->joints.context, &shown, &frame->poses.items[shown.pose - 1],
                                space_at(frame->space, attachments[i].joint.name), &pairing->arena,
                                &joint);
        joint = matrix_multiply(&stretch, &joint);
        Pose placed = compose(&pose, (Pose){{joint.origin.x, joint.origin.y, joint.origin.z},
                                            rotation_within(&joint)});
        const Older *older = take_partner(groups, attachment_id(draw, i));
        add_nodes(frame, attachments[i].children,
                  &(Parent){placed, placed,
                            older ? (uint32_t)(older - groups->nodes.items) : NO_PARTNER});
    }
}

static void add_draw(Frame *frame, const SceneDraw *draw, const Parent *parent) {
    FramePairing *pairing = frame->pairing;
    Pose pose = {draw->position, draw->rotation};
    Vector3 scale = {draw->scale.x, draw->scale.y, draw->scale.z};
    const Older *older = take_partner(&pairing->rosters[SCENE_DRAW], draw->id);
    const SceneDraw *was = older ? space_at(pairing->space, older->node) : NULL;
    if (older) {
        const Roster *draws = &pairing->rosters[SCENE_DRAW];
        if (draws->expected + 12 < draws->nodes.count)
            for (uint32_t at = 0; at < offsetof(SceneDraw, tint) + 56; at += 64)
                __builtin_prefetch(space_at(pairing->space, older[12].node + at));
        pose = place_pair(pairing, older, (Pose){was->position, was->rotation}, parent, pose);
        scale = blend_vector((Vector3){was->scale.x, was->scale.y, was->scale.z}, scale,
                             pairing->alpha);
    } else if (parent->partner != ROOT) {
        pose = compose(&parent->shown, pose);
    }

    ARRAY_RESERVE(frame->draws, (size_t)frame->draws.count + 1);
    FrameDraw *out = &frame->draws.items[frame->draws.count];
    Quaternion q = pose.rotation;
    *out = (FrameDraw){.id = draw->id,
                       .mesh = draw->mesh.id,
                       .rotation = {(float)q.x, (float)q.y, (float)q.z, (float)q.w},
                       .tint[3] = amount(draw->tint.a, 1),
                       .roughness = -1,
                       .metallic = -1};
    store_color(out->tint, &draw->tint);
    if (draw->material) {
        const SceneMaterial *material = space_at(frame->space, draw->material);
        out->roughness = (float)material->roughness.value;
        out->metallic = (float)material->metallic.value;
        store_color(out->emissive, &material->emissive);
        bool glows = out->emissive[0] + out->emissive[1] + out->emissive[2] > 0;
        if (material->emissive_map.id && !glows) store_color(out->emissive, &color_white);
        out->look = add_look(frame, material);
    }
    if (!store_vector(out->position, pose.position) || !store_vector(out->scale, scale)) return;
    if (UNLIKELY(draw->voxels | draw->geometry)) {
        add_built(frame, space_at(frame->space, draw->voxels ? draw->voxels : draw->geometry));
        return;
    }
    frame->draws.count++;
    if (LIKELY(!draw->pose)) return;
    const ScenePose *now = space_at(frame->space, draw->pose);
    out->pose = add_pose(frame, was && was->pose ? space_at(pairing->space, was->pose) : now, now);
    add_attached(frame, draw, *out, pose);
}

static inline Vector3 scale_of(const SceneScaling *scale) {
    return (Vector3){scale->x, scale->y, scale->z};
}

// `node` starts as a SceneFlat does.
static inline bool place_flat(FramePairing *pairing, SceneVariant variant, const void *node,
                              const Parent *parent, FramePlane *out) {
    SceneFlat flat, was;
    memcpy(&flat, node, sizeof flat);
    Pose pose = {flat.position, flat.rotation};
    Vector3 scale = scale_of(&flat.scale);
    const Older *older = take_partner(&pairing->rosters[variant], flat.id);
    if (older) {
        memcpy(&was, space_at(pairing->space, older->node), sizeof was);
        pose = place_pair(pairing, older, (Pose){was.position, was.rotation}, parent, pose);
        scale = blend_vector(scale_of(&was.scale), scale, pairing->alpha);
    } else if (parent->partner != ROOT) {
        pose = compose(&parent->shown, pose);
    }
    out->layer = (int32_t)MIN(MAX(flat.layer, INT32_MIN), INT32_MAX);
    return store_vector(out->origin, pose.position) &&
           store_vector(out->across, quaternion_rotate(pose.rotation, (Vector3){scale.x, 0, 0})) &&
           store_vector(out->up, quaternion_rotate(pose.rotation, (Vector3){0, scale.y, 0}));
}

static void add_sprite(Frame *frame, const SceneSprite *sprite, const Parent *parent) {
    ARRAY_RESERVE(frame->sprites, (size_t)frame->sprites.count + 1);
    FrameSprite *out = &frame->sprites.items[frame->sprites.count];
    if (!place_flat(frame->pairing, SCENE_SPRITE, sprite, parent, &out->plane)) return;
    for (int i = 0; i < 3; i++) {
        if (sprite->flip_x) out->plane.across[i] *= -1;
        if (sprite->flip_y) out->plane.up[i] *= -1;
    }
    out->id = sprite->id;
    out->image = sprite->image.id;
    out->size[0] = amount(sprite->size.x, 1e9), out->size[1] = amount(sprite->size.y, 1e9);
    store_rect(out->frame, &sprite->frame);
    store_tint(out->tint, &sprite->tint);
    out->pixelated = sprite->pixelated;
    frame->sprites.count++;
}

static void add_text(Frame *frame, const SceneText *text, const Parent *parent) {
    FrameText out = {.value = space_text(frame->space, text->text),
                     .size = amount(text->size, 1e9),
                     .align = text->align};
    store_tint(out.color, &text->color);
    if (place_flat(frame->pairing, SCENE_TEXT, text, parent, &out.plane))
        ARRAY_PUSH(frame->texts, out);
}

static void add_gizmo(Frame *frame, const SceneGizmo *gizmo, const Parent *parent) {
    Stroke strokes[OUTLINE_MOST_STROKES];
    FrameLine line = {.flat = gizmo->flat};
    store_tint(line.color, &gizmo->color);
    for (int i = outline_trace(gizmo, strokes); i-- > 0;) {
        Pose from = compose(&parent->shown, (Pose){strokes[i].from});
        Pose to = compose(&parent->shown, (Pose){strokes[i].to});
        if (store_vector(line.from, from.position) && store_vector(line.to, to.position))
            ARRAY_PUSH(frame->lines, line);
    }
}

static void add_ambient_light(Frame *frame, const SceneAmbientLight *light) {
    float color[3];
    store_color(color, &light->color);
    for (int i = 0; i < 3; i++) frame->ambient[i] += color[i];
}

static void add_directional_light(Frame *frame, const SceneDirectionalLight *light,
                                  const Parent *parent) {
    Vector3 direction = vector_normalize(light->direction);
    if (!is_unit(direction)) return;
    FrameDirectionalLight out = {.shadow = light->shadow};
    store_vector(out.direction, quaternion_rotate(parent->shown.rotation, direction));
    store_color(out.color, &light->color);
    ARRAY_PUSH(frame->directional_lights, out);
}

// `out` holds what a spot light adds to a point light.
static void add_point_light(Frame *frame, const ScenePointLight *light, const Parent *parent,
                            FramePointLight out) {
    Pose pose = compose(&parent->shown, (Pose){light->position, origin.rotation});
    out.range = amount(light->range, 1e9);
    out.shadow = light->shadow;
    store_color(out.color, &light->color);
    if (store_vector(out.position, pose.position) && out.range > 0)
        ARRAY_PUSH(frame->point_lights, out);
}

static void add_spot_light(Frame *frame, const SceneSpotLight *light, const Parent *parent) {
    Vector3 direction = vector_normalize(light->direction);
    FramePointLight cone = {.is_spot = true, .outer = amount(light->outer, 1.5707)};
    cone.inner = amount(light->inner, cone.outer);
    store_vector(cone.direction, quaternion_rotate(parent->shown.rotation, direction));
    if (is_unit(direction))
        add_point_light(
            frame, &(ScenePointLight){light->position, light->color, light->range, light->shadow},
            parent, cone);
}

static Parent enter_group(FramePairing *pairing, const SceneGroup *group, const Parent *parent) {
    Pose local = {group->position, group->rotation};
    Parent inner = {compose(&parent->shown, local), compose(&parent->actual, local), NO_PARTNER};
    const Older *older = take_partner(&pairing->rosters[SCENE_GROUP], group->id);
    if (!older) return inner;
    const SceneGroup *was = space_at(pairing->space, older->node);
    inner.shown = place_pair(pairing, older, (Pose){was->position, was->rotation}, parent, local);
    inner.partner = (uint32_t)(older - pairing->rosters[SCENE_GROUP].nodes.items);
    return inner;
}

static void add_nodes(Frame *frame, SceneNodes nodes, const Parent *parent) {
    const SceneNode *items = space_at(frame->space, nodes.data);
    for (const SceneNode *node = items; node < items + nodes.count; node++) {
        const void *value = space_at(frame->space, node->data);
        prefetch_node(frame->space, node, items + nodes.count);
        switch (node->type) {
        case SCENE_DRAW: add_draw(frame, value, parent); break;
        case SCENE_SPRITE: add_sprite(frame, value, parent); break;
        case SCENE_TEXT: add_text(frame, value, parent); break;
        case SCENE_SPEAKER:
        case SCENE_COLLIDER: break;
        case SCENE_GIZMO: add_gizmo(frame, value, parent); break;
        case SCENE_AMBIENT_LIGHT: add_ambient_light(frame, value); break;
        case SCENE_DIRECTIONAL_LIGHT: add_directional_light(frame, value, parent); break;
        case SCENE_POINT_LIGHT: add_point_light(frame, value, parent, (FramePointLight){0}); break;
        case SCENE_SPOT_LIGHT: add_spot_light(frame, value, parent); break;
        case SCENE_GROUP: {
            Parent inner = enter_group(frame->pairing, value, parent);
            add_nodes(frame, ((const SceneGroup *)value)->children, &inner);
            break;
        }
        default: assert(!"a captured Scene holds only nodes here");
        }
    }
}

static FrameEnvironment convert_environment(const SceneEnvironment *from) {
    FrameEnvironment out = {
        .has_gradient = from->sky.top.a > 0 || from->sky.ground.a > 0,
        .has_fog_color = from->fog.color.a > 0,
        .sky_image = from->sky.image.id,
        .sky_intensity = amount(from->sky.intensity, 1e6),
        .fog_density = amount(from->fog.density, 1e6),
        .fog_start = amount(from->fog.start, 1e9),
        .exposure = amount(from->exposure, 32) - amount(-from->exposure, 32),
        .bloom = amount(from->bloom, 100),
        .occlusion = amount(from->occlusion, 1e3),
        .shadow_distance = amount(from->shadow_distance, 1e6),
        .tone = from->tone,
        .edges = from->edges,
    };
    store_color(out.sky[0], &from->sky.top);
    store_color(out.sky[1], &from->sky.horizon);
    store_color(out.sky[2], &from->sky.ground);
    store_color(out.fog_color, &from->fog.color);
    return out;
}

void frame_build(Frame *frame, const CapturedScene *previous, const CapturedScene *current,
                 double alpha) {
    if (!frame->pairing) frame->pairing = memory_allocate(sizeof *frame->pairing);
    if (alpha >= 1) previous = NULL;
    pairing_begin(frame->pairing, previous, alpha);

    const Scene *scene = captured_scene(current);
    frame->space = captured_space(current);
    frame->ui = scene->ui;
    frame_blend_cameras(frame, captured_scene(previous ? previous : current), scene, alpha);
    frame->looks.count = frame->poses.count = 0;
    frame->environment = convert_environment(&scene->environment);
    frame->pick = scene->pick;
    frame->shapes = scene->shapes;
    frame->backdrop = scene->backdrop;
    frame->canvas = scene->canvas;
    frame->sprites.count = frame->texts.count = frame->lines.count = 0;
    store_color(frame->background, &scene->environment.background);
    memset(frame->ambient, 0, sizeof frame->ambient);
    frame->draws.count = frame->directional_lights.count = frame->point_lights.count = 0;
    add_nodes(frame, scene->nodes, &(Parent){origin, origin, ROOT});
}

void frame_free(Frame *frame) {
    pairing_destroy(frame->pairing);
    ARRAY_FREE(frame->draws);
    ARRAY_FREE(frame->views);
    ARRAY_FREE(frame->looks);
    ARRAY_FREE(frame->poses);
    ARRAY_FREE(frame->sprites);
    ARRAY_FREE(frame->texts);
    ARRAY_FREE(frame->lines);
    ARRAY_FREE(frame->directional_lights);
    ARRAY_FREE(frame->point_lights);
    *frame = (Frame){0};
}
