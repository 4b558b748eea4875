// The descriptions of the Scene's types, with the rules for what a game leaves unsaid.
#include "scene/scene.h"

#include "base/json.h"

static void settle_scaling(void *value, const void *fallback) {
    (void)fallback;
    SceneScaling *scale = value;
    if (scale->set) return;
    if (scale->x == 0) scale->x = 1;
    if (scale->y == 0) scale->y = 1;
    if (scale->z == 0) scale->z = 1;
}

static void settle_override(void *value, const void *fallback) {
    (void)fallback;
    SceneOverride *factor = value;
    bool is_given = factor->set || factor->value != 0;
    factor->value = !is_given ? -1 : factor->value > 0 ? MIN(factor->value, 1) : 0;
}

static void settle_camera(void *value, const void *fallback) {
    (void)fallback;
    SceneCamera *camera = value;
    if (vector_length(vector_subtract(camera->eye, camera->target)) == 0)
        camera->eye = vector_add(camera->target, (Vector3){0, camera->height > 0 ? 0 : 5, 10});
}

static void write_override(JsonWriter *writer, const void *value) {
    const SceneOverride *factor = value;
    json_number(writer, factor->value < 0 ? NAN : factor->value);
}

static void write_mesh(JsonWriter *writer, const void *value) {
    const SceneMesh *mesh = value;
    json_integer(writer, mesh->id);
    json_string(json_key(writer, "mesh_name"), text_of(space_at(writer->space, mesh->name)));
}

static void write_asset_name(JsonWriter *writer, const void *value) {
    json_string(writer, text_of(space_at(writer->space, ((const SceneAsset *)value)->name)));
}

static void write_clip_as(JsonWriter *writer, const SceneClip *clip, const char *name_key) {
    json_integer(writer, clip->id);
    if (clip->id) write_asset_name(json_key(writer, name_key), clip);
}

static void write_clip(JsonWriter *writer, const void *value) {
    write_clip_as(writer, value, "clip_name");
}

static void write_fade_clip(JsonWriter *writer, const void *value) {
    write_clip_as(writer, value, "fade_clip_name");
}

// The protocol has a pose on every Draw.
static void write_pose(JsonWriter *writer, const void *value) {
    Ref pose = *(const ScenePoseRef *)value;
    if (pose)
        json_value(writer, &reflect_ScenePose, space_at(writer->space, pose));
    else
        json_raw(writer,
                 TEXT("{\"clip\":0,\"time\":0,\"fade_clip\":0,\"fade_time\":0,\"fade\":0}"));
}

// The protocol has a list of roots, where a Scene has one or none.
static void write_ui(JsonWriter *writer, const void *value) {
    json_open(writer, '[');
    if (((const UiElement *)value)->type) json_value(writer, &reflect_UiElement, value);
    json_close(writer, ']');
}

DESCRIBE_TYPE(SceneMesh, REFLECT_STRING, "string", .write_json = write_mesh);
DESCRIBE_TYPE(SceneImage, REFLECT_STRING, "string", .write_json = write_asset_name);
DESCRIBE_TYPE(SceneFont, REFLECT_STRING, "string", .write_json = write_asset_name);
DESCRIBE_TYPE(SceneClip, REFLECT_STRING, "string", .write_json = write_clip);
DESCRIBE_TYPE(SceneJoint, REFLECT_STRING, "string", .write_json = write_asset_name);
DESCRIBE_TYPE(SceneParams, REFLECT_ARRAY, "[4]float64", .element = &reflect_double, .length = 4);
DESCRIBE_TYPE(SceneShader, REFLECT_STRING, "string", .write_json = write_asset_name);
DESCRIBE_STRUCT(
    SceneScaling, SCENE_SCALING_FIELDS, "scene.Scaling",
    "A Scaling is a factor for each axis, made by Scale or Uniform. The zero value is 1.",
    .settle = settle_scaling);
DESCRIBE_STRUCT(
    SceneOverride, SCENE_OVERRIDE_FIELDS, "scene.Override",
    "An Override, made by Factor, replaces a mesh's own value. The zero value keeps it.",
    .settle = settle_override, .write_json = write_override);
DESCRIBE_STRUCT(SceneMaterial, SCENE_MATERIAL_FIELDS, "scene.Material",
                "A Material says how a surface answers light. Draws may share one.");
DESCRIBE_TYPE(SceneMaterialRef, REFLECT_POINTER, "*scene.Material",
              .element = &reflect_SceneMaterial);
DESCRIBE_STRUCT(SceneAttachment, SCENE_ATTACHMENT_FIELDS, "scene.Attachment",
                "An Attachment carries nodes on one joint of a mesh.");
DESCRIBE_TYPE(SceneAttachments, REFLECT_SLICE, "[]scene.Attachment",
              .element = &reflect_SceneAttachment);
DESCRIBE_STRUCT(ScenePose, SCENE_POSE_FIELDS, "scene.Pose",
                "A Pose is a moment of one clip, or a mix of two. The game keeps the time.");
DESCRIBE_TYPE(ScenePoseRef, REFLECT_POINTER, "*scene.Pose", .element = &reflect_ScenePose,
              .write_json = write_pose);
DESCRIBE_STRUCT(SceneSpotLight, SCENE_SPOT_LIGHT_FIELDS, "scene.SpotLight",
                "A SpotLight shines in a cone from one place.");
DESCRIBE_STRUCT(SceneDraw, SCENE_DRAW_FIELDS, "scene.Draw", "A Draw shows a mesh.");
DESCRIBE_STRUCT(SceneGroup, SCENE_GROUP_FIELDS, "scene.Group", "A Group carries other nodes.");
DESCRIBE_STRUCT(SceneSprite, SCENE_SPRITE_FIELDS, "scene.Sprite",
                "A Sprite is a flat, unlit picture, centred on its position.");
DESCRIBE_ENUM(SceneAlign, SCENE_ALIGN_CONSTANTS, "scene.Align",
              "An Align says where a Text lies about its position.");
DESCRIBE_STRUCT(SceneText, SCENE_TEXT_FIELDS, "scene.Text",
                "A Text is writing in the world, layered with the Sprites.");
DESCRIBE_ENUM(SceneOutline, SCENE_OUTLINE_CONSTANTS, "scene.Outline",
              "An Outline is the shape of a Gizmo.");
DESCRIBE_STRUCT(SceneGizmo, SCENE_GIZMO_FIELDS, "scene.Gizmo",
                "A Gizmo is an outline for debugging, drawn over all but the UI.");
DESCRIBE_STRUCT(SceneCamera2D, SCENE_CAMERA_2D_FIELDS, "scene.Camera2D",
                "A Camera2D is an orthographic view of the Sprites and Texts.");
DESCRIBE_STRUCT(SceneAmbientLight, SCENE_AMBIENT_LIGHT_FIELDS, "scene.AmbientLight",
                "An AmbientLight comes evenly from all around.");
DESCRIBE_STRUCT(SceneDirectionalLight, SCENE_DIRECTIONAL_LIGHT_FIELDS, "scene.DirectionalLight",
                "A DirectionalLight comes from far away, as the sun's does.");
DESCRIBE_STRUCT(ScenePointLight, SCENE_POINT_LIGHT_FIELDS, "scene.PointLight",
                "A PointLight shines in all directions from one place.");
DESCRIBE_INTERFACE(SceneNode, SCENE_NODE_VARIANTS, "scene.Node",
                   "A Node is something in the world, such as a Draw or a light, a pointer to one, "
                   "or a struct that embeds one.");
DESCRIBE_TYPE(SceneNodes, REFLECT_SLICE, "[]scene.Node", .element = &reflect_SceneNode);
DESCRIBE_STRUCT(SceneCamera, SCENE_CAMERA_FIELDS, "scene.Camera",
                "A Camera is a perspective or orthographic view.", .settle = settle_camera);
DESCRIBE_STRUCT(SceneView, SCENE_VIEW_FIELDS, "scene.View",
                "A View is a camera, and where its picture goes.");
DESCRIBE_TYPE(SceneViews, REFLECT_SLICE, "[]scene.View", .element = &reflect_SceneView);
DESCRIBE_STRUCT(ScenePick, SCENE_PICK_FIELDS, "scene.Pick",
                "A Pick asks what is at a point of the window.");
DESCRIBE_ENUM(SceneCursor, SCENE_CURSOR_CONSTANTS, "scene.Cursor",
              "A Cursor says what the mouse pointer does.");
DESCRIBE_STRUCT(Scene, SCENE_FIELDS, "scene.Scene",
                "A Scene is all that a game shows in one step.");
DESCRIBE_ENUM(SceneCommand, SCENE_COMMAND_CONSTANTS, "scene.Command",
              "A Command asks the host to act.");

#define VARIANT_ROW(constant, S, key) [constant] = &reflect_##S,
const ReflectType *const scene_variants[SCENE_VARIANT_COUNT] = {SCENE_NODE_VARIANTS(
    VARIANT_ROW) SCENE_ELEMENT_VARIANTS(VARIANT_ROW) SHAPE_VARIANTS(VARIANT_ROW)};
