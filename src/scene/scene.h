// The Scene: all that a game shows, as plain data. These structs have the layout of the script's
// own. Consumers read a captured copy (scene/capture.h), in which every default is filled in.
#pragma once

#include "scene/collider.h"
#include "scene/environment.h"
#include "scene/shape.h"
#include "scene/sound.h"
#include "scene/ui_controls.h"

// The values of Interface.type in a captured Scene: (constant, struct, JSON tag).
// clang-format off
#define SCENE_NODE_VARIANTS(V) \
    V(SCENE_GROUP, SceneGroup, "Group") \
    V(SCENE_DRAW, SceneDraw, "Draw") \
    V(SCENE_AMBIENT_LIGHT, SceneAmbientLight, "Light.Ambient") \
    V(SCENE_DIRECTIONAL_LIGHT, SceneDirectionalLight, "Light.Directional") \
    V(SCENE_POINT_LIGHT, ScenePointLight, "Light.Point") \
    V(SCENE_SPOT_LIGHT, SceneSpotLight, "Light.Spot") \
    V(SCENE_SPRITE, SceneSprite, "Sprite") \
    V(SCENE_TEXT, SceneText, "Text") \
    V(SCENE_GIZMO, SceneGizmo, "Gizmo") \
    V(SCENE_SPEAKER, SceneSpeaker, "Speaker") \
    V(SCENE_COLLIDER, SceneCollider, "Collider")
#define SCENE_ELEMENT_VARIANTS(V) \
    V(SCENE_UI_BOX, UiBox, "Box") \
    V(SCENE_UI_TEXT, UiText, "Text") \
    V(SCENE_UI_IMAGE, UiImage, "Image") \
    V(SCENE_UI_BUTTON, UiButton, "Button") \
    V(SCENE_UI_TOGGLE, UiToggle, "Toggle") \
    V(SCENE_UI_SLIDER, UiSlider, "Slider") \
    V(SCENE_UI_FIELD, UiField, "Field") \
    V(SCENE_UI_LIST, UiList, "List")
#define SCENE_VARIANT_CONSTANT(constant, ...) constant,
typedef enum SceneVariant {
    SCENE_NIL,
    SCENE_NODE_VARIANTS(SCENE_VARIANT_CONSTANT)
    SCENE_ELEMENT_VARIANTS(SCENE_VARIANT_CONSTANT)
    SHAPE_VARIANTS(SCENE_VARIANT_CONSTANT)
    SCENE_VARIANT_COUNT
} SceneVariant;
// clang-format on

// Space.types of a captured Scene.
extern const ReflectType *const scene_variants[SCENE_VARIANT_COUNT];

DECLARE_TYPE(SceneNode, Interface);
DECLARE_TYPE(SceneNodes, Slice);
DECLARE_TYPE(SceneMaterialRef, Ref);
DECLARE_TYPE(ScenePoseRef, Ref);
DECLARE_TYPE(SceneAttachments, Slice);
DECLARE_TYPE(SceneViews, Slice);
typedef double SceneParams[4];
extern const ReflectType reflect_SceneParams;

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
      .fallback = &(const Color){0, 0, 0, 1, true}) \
    F(S, SceneImage, color_map, "Image", "image", "Image replaces the mesh's colour texture.") \
    F(S, SceneImage, finish_map, "FinishMap", "finish_map", "FinishMap has roughness in green and metalness in blue, as in glTF.") \
    F(S, SceneImage, normal_map, "NormalMap", "normal_map", "NormalMap gives bumps, with green pointing up.") \
    F(S, SceneImage, occlusion_map, "OcclusionMap", "occlusion_map", "OcclusionMap dims ambient light by its red.") \
    F(S, SceneImage, emissive_map, "EmissiveMap", "emissive_map", "EmissiveMap multiplies Emissive, or glows by itself if that is omitted.") \
    F(S, Vector2, tiling, "Tiling", "tiling", "Tiling is how many times the textures repeat; once if omitted.") \
    F(S, Vector2, offset, "Offset", "offset", "Offset slides the textures, in widths and heights.") \
    F(S, double, cutoff, "Cutoff", "cutoff", "Cutoff, if given, cuts holes where the Image's alpha is below it.") \
    F(S, Bool, blend, "Blend", "blend", "Blend makes the Image's alpha an opacity.") \
    F(S, Bool, unlit, "Unlit", "unlit", "Unlit shows the colour whatever the lights.") \
    F(S, Bool, double_sided, "DoubleSided", "double_sided", "DoubleSided draws back faces too.") \
    F(S, Bool, pixelated, "Pixelated", "pixelated", "Pixelated keeps the Image's pixels sharp.") \
    F(S, SceneShader, shader, "Shader", "shader", "Shader is a .glsl file under assets/ that changes the surface.") \
    F(S, SceneParams, params, "Params", "params", "Params reach the Shader as the vec4 params.")
DECLARE_STRUCT(SceneMaterial, SCENE_MATERIAL_FIELDS);

#define SCENE_ATTACHMENT_FIELDS(F, S) \
    F(S, SceneJoint, joint, "Joint", "joint", "Joint is the name of a node in the mesh's file.") \
    F(S, SceneNodes, children, "Children", "children", "Children move and turn with the Joint, and keep their own size.")
DECLARE_STRUCT(SceneAttachment, SCENE_ATTACHMENT_FIELDS);

#define SCENE_POSE_FIELDS(F, S) \
    F(S, SceneClip, clip, "Clip", "clip", "Clip is an animation's name, or its number if it has none; the rest pose if omitted.") \
    F(S, double, time, "Time", "time", "Time is in seconds from the start of Clip.") \
    F(S, SceneClip, fade_clip, "FadeClip", "fade_clip", "FadeClip is a second animation, mixed in.", .write_json = write_fade_clip) \
    F(S, double, fade_time, "FadeTime", "fade_time", "FadeTime is in seconds from the start of FadeClip.") \
    F(S, double, fade, "Fade", "fade", "Fade is the share of FadeClip, from 0 to 1.") \
    F(S, Bool, loop, "Loop", "loop", "Loop repeats both clips. Otherwise each holds its last key.") \
    F(S, SceneAttachments, attachments, "Attached", "attached", "Attached are the nodes that ride on its joints.")
DECLARE_STRUCT(ScenePose, SCENE_POSE_FIELDS);

#define SCENE_DRAW_FIELDS(F, S) \
    F(S, int64_t, id, "ID", "id", "ID pairs a Draw with the last step's, so that it moves smoothly; 0 pairs with none.") \
    F(S, SceneMesh, mesh, "Mesh", "mesh", \
      "Mesh is a path under assets/, or cube (if omitted), sphere, plane, capsule or cylinder.") \
    F(S, Vector3, position, "Pos", "pos", "Pos is the position within the parent Group.") \
    F(S, SceneScaling, scale, "Scale", "scale", "Scale stretches the mesh before it is turned.") \
    F(S, Quaternion, rotation, "Rot", "rot", "Rot is the rotation within the parent Group.", \
      .json_then = "\"scale_rot\":{\"x\":0,\"y\":0,\"z\":0,\"w\":1}") \
    F(S, Color, tint, "Tint", "tint", "Tint multiplies the mesh's colour; white if omitted.", \
      .fallback = &color_white) \
    F(S, ScenePoseRef, pose, "Pose", "pose", "Pose animates the mesh, unless nil.") \
    F(S, SceneMaterialRef, material, "Material", "material", "Material changes the mesh's own surface, unless nil.") \
    F(S, SceneGeometryRef, geometry, "Geometry", NULL, "Geometry is shown in place of Mesh, unless nil.") \
    F(S, SceneGridRef, voxels, "Voxels", NULL, "Voxels is shown in place of Mesh and Geometry, unless nil.")
DECLARE_STRUCT(SceneDraw, SCENE_DRAW_FIELDS);

#define SCENE_GROUP_FIELDS(F, S) \
    F(S, int64_t, id, "ID", "id", "ID pairs a Group with the last step's; 0 pairs with none. Draws have their own IDs.") \
    F(S, Vector3, position, "Pos", "pose.pos", "Pos is the position within the parent Group.") \
    F(S, Quaternion, rotation, "Rot", "pose.rot", "Rot is the rotation within the parent Group.") \
    F(S, SceneNodes, children, "Children", "children", "Children move and turn with the Group; nil ones are skipped.")
DECLARE_STRUCT(SceneGroup, SCENE_GROUP_FIELDS);

// Sprites and Texts start alike, so that one piece of code places both.
#define SCENE_FLAT_FIELDS(F, S) \
    F(S, int64_t, id, "ID", "id", "ID pairs it with the last step's of its kind, so that it moves smoothly; 0 pairs with none.") \
    F(S, Vector3, position, "Pos", "pos", "Pos is the position within the parent Group.") \
    F(S, Quaternion, rotation, "Rot", "rot", "Rot is the rotation within the parent Group. Unturned, it faces +Z.") \
    F(S, SceneScaling, scale, "Scale", "scale", "Scale multiplies the Size.") \
    F(S, int64_t, layer, "Layer", "layer", "Layer orders Sprites and Texts: a higher one covers a lower one.")
typedef struct SceneFlat { SCENE_FLAT_FIELDS(DECLARE_MEMBER, SceneFlat) } SceneFlat;

#define SCENE_SPRITE_FIELDS(F, S) \
    SCENE_FLAT_FIELDS(F, S) \
    F(S, SceneImage, image, "Image", "image", "Image is a PNG or JPEG file under assets/. With none, the Sprite is all Tint.") \
    F(S, Vector2, size, "Size", "size", "Size is in world units. An omitted side keeps the Frame's shape; with neither, it is 1 high.") \
    F(S, Rectangle2, frame, "Frame", "frame", "Frame is the part of the Image to show, in its pixels; all of it if omitted.") \
    F(S, Color, tint, "Tint", "tint", "Tint multiplies the Image's colours; white if omitted.", .fallback = &color_white) \
    F(S, Bool, flip_x, "FlipX", "flip_x", "FlipX swaps left and right.") \
    F(S, Bool, flip_y, "FlipY", "flip_y", "FlipY swaps top and bottom.") \
    F(S, Bool, pixelated, "Pixelated", "pixelated", "Pixelated keeps the Image's pixels sharp, for pixel art.")
DECLARE_STRUCT(SceneSprite, SCENE_SPRITE_FIELDS);

#define SCENE_ALIGN_CONSTANTS(C) \
    C(SCENE_ALIGN_CENTER, 0, "Center", "Center", "Center puts the middle of each line at Pos.") \
    C(SCENE_ALIGN_LEFT, 1, "Left", "Left", "Left starts each line at Pos.") \
    C(SCENE_ALIGN_RIGHT, 2, "Right", "Right", "Right ends each line at Pos.")
DECLARE_ENUM(SceneAlign, SCENE_ALIGN_CONSTANTS);

#define SCENE_TEXT_FIELDS(F, S) \
    SCENE_FLAT_FIELDS(F, S) \
    F(S, String, text, "Text", "text", "Text is what it says. It may have several lines.") \
    F(S, double, size, "Size", "size", "Size is the height of the em in world units; 0.5 if omitted.", \
      .fallback = &(const double){0.5}) \
    F(S, Color, color, "Color", "color", "Color is white if omitted.", .fallback = &color_white) \
    F(S, SceneAlign, align, "Align", "align", "Align is Center, Left or Right.")
DECLARE_STRUCT(SceneText, SCENE_TEXT_FIELDS);

#define SCENE_OUTLINE_CONSTANTS(C) \
    C(SCENE_OUTLINE_LINE, 0, "LineOutline", "Line", "LineOutline runs from Pos to Pos plus Dir.") \
    C(SCENE_OUTLINE_ARROW, 1, "ArrowOutline", "Arrow", "ArrowOutline is a line with a head at its end.") \
    C(SCENE_OUTLINE_BOX, 2, "BoxOutline", "Box", "BoxOutline is the edges of a cube one unit wide.") \
    C(SCENE_OUTLINE_RING, 3, "RingOutline", "Ring", "RingOutline is a circle one unit wide that faces Dir, or +Z.") \
    C(SCENE_OUTLINE_SPHERE, 4, "SphereOutline", "Sphere", "SphereOutline is three rings, one unit wide.")
DECLARE_ENUM(SceneOutline, SCENE_OUTLINE_CONSTANTS);

#define SCENE_GIZMO_FIELDS(F, S) \
    F(S, SceneOutline, outline, "Outline", "outline", "Outline is what to draw.") \
    F(S, Bool, flat, "Flat", "flat", "Flat shows it through the Sprites' camera.") \
    F(S, Vector3, position, "Pos", "pos", "Pos is the start of a line, or the middle of anything else.") \
    F(S, Vector3, direction, "Dir", "dir", "Dir is the way from a line's start to its end, or the way a ring faces.") \
    F(S, Quaternion, rotation, "Rot", "rot", "Rot turns a box, a sphere, or a ring with no Dir.") \
    F(S, SceneScaling, scale, "Scale", "scale", "Scale is the size of a box, ring or sphere.") \
    F(S, Color, color, "Color", "color", "Color is green if omitted.", .fallback = &(const Color){0, 1, 0, 1, true})
DECLARE_STRUCT(SceneGizmo, SCENE_GIZMO_FIELDS);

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
    F(S, double, range, "Range", "range", "Range is the distance at which the light ends. A zero Range gives no light.") \
    F(S, Bool, shadow, "Shadow", "shadow", "Shadow asks for shadows, which the nearest such lights get.")
DECLARE_STRUCT(ScenePointLight, SCENE_POINT_LIGHT_FIELDS);

#define SCENE_SPOT_LIGHT_FIELDS(F, S) \
    SCENE_POINT_LIGHT_FIELDS(F, S) \
    F(S, Vector3, direction, "Dir", "dir", "Dir is the way it points. A zero Dir gives no light.") \
    F(S, double, inner, "Inner", "inner", "Inner is the angle from Dir, in radians, at which it starts to fade.") \
    F(S, double, outer, "Outer", "outer", "Outer is the angle from Dir at which it ends, up to 90 degrees; 45 if omitted.", \
      .fallback = &(const double){0.7853981633974483})
DECLARE_STRUCT(SceneSpotLight, SCENE_SPOT_LIGHT_FIELDS);

#define SCENE_CAMERA_FIELDS(F, S) \
    F(S, Vector3, eye, "Eye", "eye", "Eye is where the camera is. If it equals Target, it stands 5 above and 10 behind.") \
    F(S, Vector3, target, "Target", "target", "Target is the point at the centre of the picture.") \
    F(S, Vector3, up, "Up", "up", "Up points to the top of the picture; +Y if omitted.", \
      .fallback = &(const Vector3){0, 1, 0}) \
    F(S, double, fov_y, "FovY", "fov_y", "FovY is the vertical field of view in radians; 60 degrees if omitted.", \
      .fallback = &(const double){1.0471975511965976}) \
    F(S, double, height, "Height", "height", \
      "Height, if given, makes the view orthographic and this many units high. An omitted Eye then looks along -Z.")
DECLARE_STRUCT(SceneCamera, SCENE_CAMERA_FIELDS);

#define SCENE_CAMERA_2D_FIELDS(F, S) \
    F(S, Vector3, position, "Pos", "pos", "Pos is the point at the centre of the picture.") \
    F(S, Quaternion, rotation, "Rot", "rot", "Rot turns the camera, which looks along -Z.") \
    F(S, double, height, "Height", "height", "Height is how many units the picture spans. If omitted, the Camera is used instead.")
DECLARE_STRUCT(SceneCamera2D, SCENE_CAMERA_2D_FIELDS);

#define SCENE_VIEW_FIELDS(F, S) \
    F(S, SceneCamera, camera, "Camera", "camera", "Camera is the point of view.") \
    F(S, Rectangle2, area, "Area", "area", "Area is its part of the target, from 0 to 1. Views that omit it split the target between them.") \
    F(S, SceneImage, image, "Image", "image", "Image, such as \"view:mirror\", names a picture to draw instead of the window.") \
    F(S, Vector2, size, "Size", "size", "Size is the Image's, in pixels; 512 a side if omitted.")
DECLARE_STRUCT(SceneView, SCENE_VIEW_FIELDS);

#define SCENE_PICK_FIELDS(F, S) \
    F(S, Vector2, at, "At", "at", "At is in logical pixels from the window's top left.") \
    F(S, Bool, set, "set", "asked", "set tells the corner from no question.")
DECLARE_STRUCT(ScenePick, SCENE_PICK_FIELDS);

#define SCENE_CURSOR_CONSTANTS(C) \
    C(SCENE_CURSOR_FREE, 0, "Free", "Free", "Free shows the pointer and lets it leave the window.") \
    C(SCENE_CURSOR_LOCKED, 1, "Locked", "Locked", "Locked hides the pointer and keeps it in the window.") \
    C(SCENE_CURSOR_HIDDEN, 2, "Hidden", "Hidden", "Hidden is Free with no pointer drawn, for a game that draws its own.")
DECLARE_ENUM(SceneCursor, SCENE_CURSOR_CONSTANTS);

#define SCENE_FIELDS(F, S) \
    F(S, SceneCamera, camera, "Camera", "camera", "Camera is the point of view.") \
    F(S, SceneNodes, nodes, "Nodes", "nodes", "Nodes are the things and lights; nil ones are skipped.") \
    F(S, SceneCursor, cursor, "Cursor", "cursor", "Cursor is Free, Locked or Hidden.", .json_then = "\"sky\":0") \
    F(S, UiElement, ui, "UI", "ui", "UI is drawn over all else. ui.Layers holds several panels.", \
      .write_json = write_ui) \
    F(S, SceneQueries, queries, "Queries", "queries", "Queries ask about the Colliders among the Nodes. The next step finds the answers in physics.Results.") \
    F(S, SceneEnvironment, environment, "Environment", "environment", "Environment is what surrounds the nodes.") \
    F(S, SceneCamera2D, camera_2d, "Camera2D", "camera_2d", "Camera2D gives Sprites and Texts a view of their own, over the Camera's.") \
    F(S, SceneViews, views, "Views", "views", "Views are more cameras. If any draws to the window, the Camera does not.") \
    F(S, Bool, typing, "Typing", "typing", "Typing asks for typed text, and shows the keyboard on a touch screen. A ui.Field asks by itself.") \
    F(S, ScenePick, pick, "Pick", "pick", "Pick, made by PickAt, asks what is at a point. The answer comes in a later input.State.") \
    F(S, SoundMix, mix, "Mix", "mix", "Mix has the volume of all sound, and of each bus.") \
    F(S, Shapes, shapes, "Shapes", "shapes", "Shapes are painted in order, over the nodes and under the UI; nil ones are skipped.") \
    F(S, Shapes, backdrop, "Backdrop", "backdrop", "Backdrop is shapes that lie behind the nodes, where there is no sky.") \
    F(S, ShapeCanvas, canvas, "Canvas", "canvas", "Canvas places both lists of shapes in the window.") \
    F(S, SceneMovie, movie, "Movie", "movie", "Movie is what a movie tells its player.")
DECLARE_STRUCT(Scene, SCENE_FIELDS);

// What a step asks of the host, apart from its Scene.
#define SCENE_COMMAND_CONSTANTS(C) \
    C(SCENE_COMMAND_QUIT, 0, "Quit", "Quit", "Quit ends the run.") \
    C(SCENE_COMMAND_SAVE, 1, "Save", "Save", "Save writes the state to a file.") \
    C(SCENE_COMMAND_LOAD, 2, "Load", "Load", "Load reads the state from a file.") \
    C(SCENE_COMMAND_PLAY, 3, "Play", "Play", "Play starts a sound.") \
    C(SCENE_COMMAND_RUMBLE, 4, "Rumble", "Rumble", "Rumble shakes a gamepad.")
DECLARE_ENUM(SceneCommand, SCENE_COMMAND_CONSTANTS);
// clang-format on
