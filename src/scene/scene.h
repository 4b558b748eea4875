// The Scene: all that a game shows, as plain data. These structs have the layout of the script's
// own. Consumers read a captured copy (scene/capture.h), in which every default is filled in.
#pragma once

#include "scene/ui.h"

// The values of Interface.type in a captured Scene: (constant, struct, JSON tag).
// clang-format off
#define SCENE_NODE_VARIANTS(V) \
    V(SCENE_GROUP, SceneGroup, "Group") \
    V(SCENE_DRAW, SceneDraw, "Draw") \
    V(SCENE_AMBIENT_LIGHT, SceneAmbientLight, "Light.Ambient") \
    V(SCENE_DIRECTIONAL_LIGHT, SceneDirectionalLight, "Light.Directional") \
    V(SCENE_POINT_LIGHT, ScenePointLight, "Light.Point")
#define SCENE_ELEMENT_VARIANTS(V) \
    V(SCENE_UI_BOX, UiBox, "Box") \
    V(SCENE_UI_TEXT, UiText, "Text")
#define SCENE_VARIANT_CONSTANT(constant, ...) constant,
typedef enum SceneVariant {
    SCENE_NIL,
    SCENE_NODE_VARIANTS(SCENE_VARIANT_CONSTANT)
    SCENE_ELEMENT_VARIANTS(SCENE_VARIANT_CONSTANT)
    SCENE_VARIANT_COUNT
} SceneVariant;
// clang-format on

// Space.types of a captured Scene.
extern const ReflectType *const scene_variants[SCENE_VARIANT_COUNT];

// A string in a script, which the capture replaces with the mesh that it names.
typedef union SceneMesh {
    String spelling;
    struct {
        Ref name;    // NUL-terminated
        uint32_t id; // in the asset store
    };
} SceneMesh;
extern const ReflectType reflect_SceneMesh;

DECLARE_TYPE(SceneNode, Interface);
DECLARE_TYPE(SceneNodes, Slice);
DECLARE_TYPE(SceneMaterialRef, Ref);

// clang-format off
#define SCENE_SCALING_FIELDS(F, S) \
    F(S, double, x, "X", "x", "X multiplies the width. A literal that omits it keeps the width.") \
    F(S, double, y, "Y", "y", "Y multiplies the height. A literal that omits it keeps the height.") \
    F(S, double, z, "Z", "z", "Z multiplies the depth. A literal that omits it keeps the depth.") \
    F(S, Bool, set, "set", NULL, "set tells a factor of zero from an omitted one.")
DECLARE_STRUCT(SceneScaling, SCENE_SCALING_FIELDS);

// Once captured, `value` is from 0 to 1, or negative for the mesh's own.
#define SCENE_OVERRIDE_FIELDS(F, S) \
    F(S, double, value, "Value", NULL, "Value is from 0 to 1.") \
    F(S, Bool, set, "set", NULL, "set tells a value of zero from an omitted one.")
DECLARE_STRUCT(SceneOverride, SCENE_OVERRIDE_FIELDS);

#define SCENE_MATERIAL_FIELDS(F, S) \
    F(S, SceneOverride, roughness, "Roughness", "roughness", "Roughness is 0 for a mirror finish and 1 for matte.") \
    F(S, SceneOverride, metallic, "Metallic", "metallic", "Metallic is 1 for bare metal and 0 for all else.") \
    F(S, Color, emissive, "Emissive", "emissive", "Emissive is a glow added to the surface. It lights nothing else.", \
      .fallback = &(const Color){0, 0, 0, 1, true})
DECLARE_STRUCT(SceneMaterial, SCENE_MATERIAL_FIELDS);

#define SCENE_DRAW_FIELDS(F, S) \
    F(S, int64_t, id, "ID", "id", "ID pairs a Draw with the last step's, so that it moves smoothly; 0 pairs with none.") \
    F(S, SceneMesh, mesh, "Mesh", "mesh", \
      "Mesh is a path under assets/, or cube (if omitted), sphere, plane, capsule or cylinder.") \
    F(S, Vector3, position, "Pos", "pos", "Pos is the position within the parent Group.") \
    F(S, SceneScaling, scale, "Scale", "scale", "Scale stretches the mesh before it is turned.") \
    F(S, Quaternion, rotation, "Rot", "rot", "Rot is the rotation within the parent Group.", \
      .json_then = "\"scale_rot\":{\"x\":0,\"y\":0,\"z\":0,\"w\":1}") \
    F(S, Color, tint, "Tint", "tint", "Tint multiplies the mesh's colour; white if omitted.", \
      .fallback = &color_white, \
      .json_then = "\"pose\":{\"clip\":0,\"time\":0,\"fade_clip\":0,\"fade_time\":0,\"fade\":0}") \
    F(S, SceneMaterialRef, material, "Material", "material", "Material changes the mesh's own surface, unless nil.")
DECLARE_STRUCT(SceneDraw, SCENE_DRAW_FIELDS);

#define SCENE_GROUP_FIELDS(F, S) \
    F(S, int64_t, id, "ID", "id", "ID pairs a Group with the last step's; 0 pairs with none. Draws have their own IDs.") \
    F(S, Vector3, position, "Pos", "pose.pos", "Pos is the position within the parent Group.") \
    F(S, Quaternion, rotation, "Rot", "pose.rot", "Rot is the rotation within the parent Group.") \
    F(S, SceneNodes, children, "Children", "children", "Children move and turn with the Group; nil ones are skipped.")
DECLARE_STRUCT(SceneGroup, SCENE_GROUP_FIELDS);

#define SCENE_AMBIENT_LIGHT_FIELDS(F, S) \
    F(S, Color, color, "Color", "", "Color carries the intensity; white if omitted.", .fallback = &color_white)
DECLARE_STRUCT(SceneAmbientLight, SCENE_AMBIENT_LIGHT_FIELDS);

#define SCENE_DIRECTIONAL_LIGHT_FIELDS(F, S) \
    F(S, Vector3, direction, "Dir", "dir", "Dir is the way the light travels. A zero Dir gives no light.") \
    F(S, Color, color, "Color", "color", "Color carries the intensity: 3.14 shows matte white as white.", \
      .fallback = &color_white) \
    F(S, Bool, shadow, "Shadow", "shadow", "Shadow marks the light as the one that casts shadows.")
DECLARE_STRUCT(SceneDirectionalLight, SCENE_DIRECTIONAL_LIGHT_FIELDS);

#define SCENE_POINT_LIGHT_FIELDS(F, S) \
    F(S, Vector3, position, "Pos", "pos", "Pos is the position within the parent Group.") \
    F(S, Color, color, "Color", "color", "Color carries the intensity at one metre.", .fallback = &color_white) \
    F(S, double, range, "Range", "range", "Range is the distance at which the light ends. A zero Range gives no light.")
DECLARE_STRUCT(ScenePointLight, SCENE_POINT_LIGHT_FIELDS);

#define SCENE_CAMERA_FIELDS(F, S) \
    F(S, Vector3, eye, "Eye", "eye", "Eye is where the camera is. If it equals Target, it stands 5 above and 10 behind.") \
    F(S, Vector3, target, "Target", "target", "Target is the point at the centre of the picture.") \
    F(S, Vector3, up, "Up", "up", "Up points to the top of the picture; +Y if omitted.", \
      .fallback = &(const Vector3){0, 1, 0}) \
    F(S, double, fov_y, "FovY", "fov_y", "FovY is the vertical field of view in radians; 60 degrees if omitted.", \
      .fallback = &(const double){1.0471975511965976})
DECLARE_STRUCT(SceneCamera, SCENE_CAMERA_FIELDS);

#define SCENE_ENVIRONMENT_FIELDS(F, S) \
    F(S, Color, background, "Background", "background", "Background shows where nothing is drawn; dark blue if omitted.", \
      .fallback = &(const Color){0.012, 0.016, 0.028, 1, true})
DECLARE_STRUCT(SceneEnvironment, SCENE_ENVIRONMENT_FIELDS);

#define SCENE_CURSOR_CONSTANTS(C) \
    C(SCENE_CURSOR_FREE, 0, "Free", "Free", "Free shows the pointer and lets it leave the window.") \
    C(SCENE_CURSOR_LOCKED, 1, "Locked", "Locked", "Locked hides the pointer and keeps it in the window.")
DECLARE_ENUM(SceneCursor, SCENE_CURSOR_CONSTANTS);

#define SCENE_FIELDS(F, S) \
    F(S, SceneCamera, camera, "Camera", "camera", "Camera is the point of view.") \
    F(S, SceneNodes, nodes, "Nodes", "nodes", "Nodes are the things and lights; nil ones are skipped.") \
    F(S, SceneCursor, cursor, "Cursor", "cursor", "Cursor is Free or Locked.", .json_then = "\"sky\":0") \
    F(S, UiElement, ui, "UI", "ui", "UI is drawn over all else. ui.Layers holds several panels.", \
      .write_json = write_ui, .json_then = "\"queries\":[]") \
    F(S, SceneEnvironment, environment, "Environment", "environment", "Environment is what surrounds the nodes.")
DECLARE_STRUCT(Scene, SCENE_FIELDS);

// What a step asks of the host, apart from its Scene.
#define SCENE_COMMAND_CONSTANTS(C) \
    C(SCENE_COMMAND_QUIT, 0, "Quit", "Quit", "Quit ends the run.") \
    C(SCENE_COMMAND_SAVE, 1, "Save", "Save", "Save writes the state to a file.") \
    C(SCENE_COMMAND_LOAD, 2, "Load", "Load", "Load reads the state from a file.")
DECLARE_ENUM(SceneCommand, SCENE_COMMAND_CONSTANTS);
// clang-format on
