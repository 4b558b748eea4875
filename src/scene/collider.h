// The shapes of things that collide, the Scene's Collider nodes, and the queries that ask about
// them.
#pragma once

#include "scene/built.h"

DECLARE_TYPE(ScenePoints, Slice);
DECLARE_TYPE(SceneIds, Slice);
DECLARE_TYPE(SceneSolidRef, Ref); // nil once captured
DECLARE_TYPE(SceneQueries, Slice);
DECLARE_TYPE(SceneContacts, Slice);
DECLARE_TYPE(SceneRayHits, Slice);
DECLARE_TYPE(SceneOverlaps, Slice);

// clang-format off
#define SCENE_SHAPE_KIND_CONSTANTS(C) \
    C(SCENE_SHAPE_CUBE, 0, "CubeShape", "Cube", "CubeShape is a box one unit wide, whatever the Size.") \
    C(SCENE_SHAPE_BOX, 1, "BoxShape", "Box", "BoxShape fills the Size.") \
    C(SCENE_SHAPE_SPHERE, 2, "SphereShape", "Sphere", "SphereShape is as wide as the Size's largest side.") \
    C(SCENE_SHAPE_CAPSULE, 3, "CapsuleShape", "Capsule", "CapsuleShape stands along Y. Its height includes its round ends.") \
    C(SCENE_SHAPE_HULL, 4, "HullShape", "Hull", "HullShape is the convex hull of its Solid.") \
    C(SCENE_SHAPE_MESH, 5, "MeshShape", "Mesh", "MeshShape is the triangles of its Solid.") \
    C(SCENE_SHAPE_VOXELS, 6, "VoxelsShape", "Voxels", "VoxelsShape is the filled cells of its Solid.")
DECLARE_ENUM(SceneShapeKind, SCENE_SHAPE_KIND_CONSTANTS);

#define SCENE_SOLID_FIELDS(F, S) \
    F(S, String, mesh, "Mesh", NULL, "Mesh names a model, as a Draw does.") \
    F(S, ScenePoints, points, "Points", NULL, "Points stand for Mesh, if there are any. Each three are a triangle of a MeshShape.") \
    F(S, SceneGeometryRef, geometry, "Geometry", NULL, "Geometry stands for both, unless nil.") \
    F(S, SceneGridRef, voxels, "Voxels", NULL, "Voxels is for a VoxelsShape, which follows its edits.") \
    F(S, SceneIndices, cooked, "cooked", NULL, "cooked is the hull or the triangles' tree, made when first needed.")
DECLARE_STRUCT(SceneSolid, SCENE_SOLID_FIELDS);

#define SCENE_SHAPE_FIELDS(F, S) \
    F(S, SceneShapeKind, kind, "Kind", NULL, "Kind says which shape it is.") \
    F(S, SceneSolidRef, solid, "Solid", NULL, "Solid is what a hull, a mesh or voxels are made from.") \
    F(S, Vector3, size, "Size", NULL, "Size is the width, height and depth; for a Solid, a scale that is 1 if omitted.")
DECLARE_STRUCT(SceneShape, SCENE_SHAPE_FIELDS);

#define SCENE_COLLIDER_FIELDS(F, S) \
    F(S, int64_t, id, "ID", "id", "ID is what queries and their results call it. Of two with one ID, the first counts.") \
    F(S, Vector3, position, "Pos", "pos", "Pos is the position within the parent Group.") \
    F(S, Quaternion, rotation, "Rot", "rot", "Rot is the rotation within the parent Group.") \
    F(S, SceneShape, shape, "Shape", "shape", "Shape comes from package physics; a unit cube if omitted.") \
    F(S, uint32_t, layer, "Layer", NULL, "Layer has a bit for each layer that it is on; 1 if omitted.") \
    F(S, uint32_t, mask, "Mask", NULL, "Mask has a bit for each layer that it has contacts with; all if omitted.")
DECLARE_STRUCT(SceneCollider, SCENE_COLLIDER_FIELDS);

#define SCENE_QUERY_KIND_CONSTANTS(C) \
    C(SCENE_QUERY_CONTACTS, 0, "ContactsQuery", "ContactsOf", "ContactsQuery finds what the Owner's Collider overlaps.") \
    C(SCENE_QUERY_RAY, 1, "RayQuery", "Raycast", "RayQuery finds the first Collider along a ray.") \
    C(SCENE_QUERY_OVERLAP, 2, "OverlapQuery", "Overlap", "OverlapQuery finds the Colliders that a Shape overlaps.") \
    C(SCENE_QUERY_SWEEP, 3, "SweepQuery", "Sweep", "SweepQuery finds the first Collider that a moving Shape meets.")
DECLARE_ENUM(SceneQueryKind, SCENE_QUERY_KIND_CONSTANTS);

#define SCENE_QUERY_FIELDS(F, S) \
    F(S, SceneQueryKind, kind, "Kind", NULL, "Kind says what it asks.") \
    F(S, uint32_t, mask, "Mask", NULL, "Mask has a bit for each layer that it sees; all if omitted.") \
    F(S, int64_t, owner, "Owner", NULL, "Owner is the ID of the one who asks, whose own Collider is skipped.") \
    F(S, int64_t, slot, "Slot", NULL, "Slot tells an Owner's queries of one kind apart. Of two alike, the first counts.") \
    F(S, SceneShape, shape, "Shape", NULL, "Shape is for an overlap or a sweep.") \
    F(S, Vector3, position, "Pos", NULL, "Pos is in the world: the start of the ray, or where the Shape is.") \
    F(S, Quaternion, rotation, "Rot", NULL, "Rot turns the Shape.") \
    F(S, Vector3, direction, "Dir", NULL, "Dir is the way that a ray or a sweep goes. Its length does not matter.") \
    F(S, double, distance, "Distance", NULL, "Distance is how far it goes.") \
    F(S, SceneIds, exclude, "Exclude", NULL, "Exclude lists more IDs to skip.")
DECLARE_STRUCT(SceneQuery, SCENE_QUERY_FIELDS);

#define SCENE_CONTACT_FIELDS(F, S) \
    F(S, int64_t, a, "A", "a", "A is the lower ID.") \
    F(S, int64_t, b, "B", "b", "B is the higher.") \
    F(S, Vector3, normal, "Normal", "normal", "Normal points from A to B.") \
    F(S, double, depth, "Depth", "depth", "Depth is how far B must move along Normal to be clear.")
DECLARE_STRUCT(SceneContact, SCENE_CONTACT_FIELDS);

#define SCENE_OVERLAP_FIELDS(F, S) \
    F(S, int64_t, owner, "Owner", "owner", "Owner is the query's.") \
    F(S, int64_t, slot, "Slot", "slot", "Slot is the query's.") \
    F(S, int64_t, id, "ID", "id", "ID is that of the Collider that was found.")
DECLARE_STRUCT(SceneOverlap, SCENE_OVERLAP_FIELDS);

#define SCENE_RAY_HIT_FIELDS(F, S) \
    SCENE_OVERLAP_FIELDS(F, S) \
    F(S, Vector3, point, "Point", "point", "Point is on the Collider, in the world.") \
    F(S, Vector3, normal, "Normal", "normal", "Normal is the way that its surface faces there.") \
    F(S, double, distance, "Distance", "distance", "Distance is how far the ray or the Shape went.")
DECLARE_STRUCT(SceneRayHit, SCENE_RAY_HIT_FIELDS);

#define SCENE_RESULTS_FIELDS(F, S) \
    F(S, SceneContacts, contacts, "Contacts", "contacts", "Contacts has each overlapping pair once, in order of A and then B.") \
    F(S, SceneRayHits, rays, "Rays", "rays", "Rays has a row for each ray or sweep that hit, in the order asked.") \
    F(S, SceneOverlaps, overlaps, "Overlaps", "overlaps", "Overlaps is in the order asked, and then of ID.")
DECLARE_STRUCT(SceneResults, SCENE_RESULTS_FIELDS);
// clang-format on
