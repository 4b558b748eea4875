// The descriptions of shapes, Colliders and queries, and their JSON in the Bridge's protocol.
#include "scene/collider.h"

#include "base/json.h"

// No consumer of a Scene needs a Solid, so it is not copied.
static void drop_solid(void *value, const void *fallback) {
    (void)fallback;
    *(SceneSolidRef *)value = 0;
}

static void write_vector(JsonWriter *writer, const char *key, Vector3 vector) {
    json_value(json_key(writer, key), &reflect_Vector3, &vector);
}

// The protocol gives half sizes.
static void write_shape(JsonWriter *writer, const void *value) {
    const SceneShape *shape = value;
    Vector3 half = vector_scale(shape->size, 0.5);
    double radius = MAX(half.x, half.z);
    json_open(writer, '{');
    switch (shape->kind) {
    case SCENE_SHAPE_CUBE: write_vector(writer, "Box", (Vector3){0.5, 0.5, 0.5}); break;
    case SCENE_SHAPE_BOX: write_vector(writer, "Box", half); break;
    case SCENE_SHAPE_SPHERE: json_number(json_key(writer, "Sphere"), MAX(radius, half.y)); break;
    case SCENE_SHAPE_CAPSULE:
        json_open(json_key(writer, "Capsule"), '{');
        json_number(json_key(writer, "radius"), radius);
        json_number(json_key(writer, "half_height"), MAX(half.y - radius, 0));
        json_close(writer, '}');
        break;
    default:
        write_vector(writer, reflect_constant_of(&reflect_SceneShapeKind, shape->kind)->key,
                     vector_length(half) > 0 ? shape->size : (Vector3){1, 1, 1});
    }
    json_close(writer, '}');
}

static void write_question(JsonWriter *writer, const SceneQuery *query) {
    json_open(writer, '{');
    json_integer(json_key(writer, "owner"), query->owner);
    json_integer(json_key(writer, "slot"), query->slot);
    if (query->kind != SCENE_QUERY_RAY) write_shape(json_key(writer, "shape"), &query->shape);
    write_vector(writer, query->kind == SCENE_QUERY_OVERLAP ? "pos" : "origin", query->position);
    if (query->kind != SCENE_QUERY_OVERLAP) {
        write_vector(writer, "dir", query->direction);
        json_number(json_key(writer, "max_distance"), query->distance);
    }
    json_value(json_key(writer, "exclude"), &reflect_SceneIds, &query->exclude);
    json_close(writer, '}');
}

static void write_query(JsonWriter *writer, const void *value) {
    const SceneQuery *query = value;
    json_open(writer, '{');
    json_key(writer, reflect_constant_of(&reflect_SceneQueryKind, query->kind)->key);
    if (query->kind == SCENE_QUERY_CONTACTS)
        json_integer(writer, query->owner);
    else
        write_question(writer, query);
    json_close(writer, '}');
}

DESCRIBE_TYPE(ScenePoints, REFLECT_SLICE, "[]vec.V3", .element = &reflect_Vector3);
DESCRIBE_TYPE(SceneIds, REFLECT_SLICE, "[]int", .element = &reflect_int64_t);
DESCRIBE_ENUM(SceneShapeKind, SCENE_SHAPE_KIND_CONSTANTS, "scene.ShapeKind",
              "A ShapeKind is a kind of Shape.");
DESCRIBE_STRUCT(SceneSolid, SCENE_SOLID_FIELDS, "scene.Solid",
                "A Solid is what a Shape is made from. Its points are read once.");
DESCRIBE_TYPE(SceneSolidRef, REFLECT_POINTER, "*scene.Solid", .element = &reflect_SceneSolid,
              .settle = drop_solid);
DESCRIBE_STRUCT(SceneShape, SCENE_SHAPE_FIELDS, "scene.Shape",
                "A Shape is the room that something takes up. Package physics makes them.",
                .write_json = write_shape);
DESCRIBE_STRUCT(SceneCollider, SCENE_COLLIDER_FIELDS, "scene.Collider",
                "A Collider is an unseen Shape that the Scene's Queries can find.");
DESCRIBE_ENUM(SceneQueryKind, SCENE_QUERY_KIND_CONSTANTS, "scene.QueryKind",
              "A QueryKind is a kind of Query.");
DESCRIBE_STRUCT(SceneQuery, SCENE_QUERY_FIELDS, "scene.Query",
                "A Query asks about the Scene's Colliders. The next step finds the answer in "
                "physics.Results.",
                .write_json = write_query);
DESCRIBE_TYPE(SceneQueries, REFLECT_SLICE, "[]scene.Query", .element = &reflect_SceneQuery);
DESCRIBE_STRUCT(SceneContact, SCENE_CONTACT_FIELDS, "scene.Contact",
                "A Contact is two Colliders that overlap.");
DESCRIBE_STRUCT(SceneOverlap, SCENE_OVERLAP_FIELDS, "scene.Overlap",
                "An Overlap is a Collider that a query's Shape overlaps.");
DESCRIBE_STRUCT(SceneRayHit, SCENE_RAY_HIT_FIELDS, "scene.RayHit",
                "A RayHit is the first Collider that a ray or a sweep met.");
DESCRIBE_TYPE(SceneContacts, REFLECT_SLICE, "[]scene.Contact", .element = &reflect_SceneContact);
DESCRIBE_TYPE(SceneRayHits, REFLECT_SLICE, "[]scene.RayHit", .element = &reflect_SceneRayHit);
DESCRIBE_TYPE(SceneOverlaps, REFLECT_SLICE, "[]scene.Overlap", .element = &reflect_SceneOverlap);
DESCRIBE_STRUCT(SceneResults, SCENE_RESULTS_FIELDS, "scene.Results",
                "Results are the answers to a Scene's Queries. A miss has no row.");
