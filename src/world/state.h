// What the world keeps in the simulation heap. It is all ordinary reflected values, so snapshots,
// hashes, saves and reloads need no code for it.
#pragma once

#include "scene/scene.h"

// An index below, and above it a generation that tells the index's users apart. 0 is none.
DECLARE_TYPE(Entity, int64_t);
DECLARE_TYPE(WorldAny, Interface);
DECLARE_TYPE(WorldAnys, Slice);
DECLARE_TYPE(WorldIndices, Slice);
DECLARE_TYPE(WorldRecords, Slice);
DECLARE_TYPE(WorldTables, Slice);
DECLARE_TYPE(WorldLinks, Slice);
DECLARE_TYPE(WorldRelations, Slice);
DECLARE_TYPE(WorldChanges, Slice);
typedef struct WorldEnds {
    uint32_t at[2]; // by WorldSide
} WorldEnds;
extern const ReflectType reflect_WorldEnds;
DECLARE_TYPE(WorldEndsList, Slice);

// A link is in two rings: with the others from the same entity, and with those to the same one.
typedef enum WorldSide { WORLD_FROM, WORLD_TO } WorldSide;

// WorldRecord.table
enum { WORLD_UNUSED, WORLD_RESERVED, WORLD_FIRST_TABLE };

// clang-format off
#define WORLD_RECORD_FIELDS(F, S) \
    F(S, uint32_t, row, "row", "row", "row is in the table; or the next unused record; or where a waiting spawn is in changes.") \
    F(S, uint16_t, table, "table", "table", "table is 0 if unused, 1 while a spawn waits, or 2 more than its index.") \
    F(S, uint16_t, generation, "generation", "generation", "generation counts the entities that had this index before.")
DECLARE_STRUCT(WorldRecord, WORLD_RECORD_FIELDS);

#define WORLD_TABLE_FIELDS(F, S) \
    F(S, WorldAnys, columns, "columns", "columns", "columns holds a []T as long as rows for each component T.") \
    F(S, WorldIndices, rows, "rows", "rows", "rows holds the entities' indices. Like the columns, it is zero past count.") \
    F(S, uint32_t, count, "count", "count", "count is the number of entities.")
DECLARE_STRUCT(WorldTable, WORLD_TABLE_FIELDS);

#define WORLD_LINK_FIELDS(F, S) \
    F(S, WorldEnds, entity, "entity", "entity", "entity holds the indices of the two ends; zeros in an unused link.") \
    F(S, WorldEnds, next, "next", "next", "next continues each ring; its first also lists the unused links.") \
    F(S, WorldEnds, previous, "previous", "previous", "previous is the other way round each ring.")
DECLARE_STRUCT(WorldLink, WORLD_LINK_FIELDS);

#define WORLD_RELATION_FIELDS(F, S) \
    F(S, WorldAny, values, "values", "values", "values holds a []R as long as links.") \
    F(S, WorldLinks, links, "links", "links", "links leaves its first element unused.") \
    F(S, WorldEndsList, oldest, "oldest", "oldest", "oldest gives, by entity index, the first link of each ring.") \
    F(S, uint32_t, used, "used", "used", "used is the highest link ever made.") \
    F(S, uint32_t, unused, "unused", "unused", "unused is the first link that is free again, or 0.")
DECLARE_STRUCT(WorldRelation, WORLD_RELATION_FIELDS);

#define WORLD_CHANGE_FIELDS(F, S) \
    F(S, Entity, entity, "entity", "entity", "entity is the one to change.") \
    F(S, Entity, other, "other", "other", "other is the far end of a relation.") \
    F(S, WorldAny, value, "value", "value", "value is what to add, or a nil slice of what to remove.") \
    F(S, uint32_t, event, "event", "event", "event says which change it is.")
DECLARE_STRUCT(WorldChange, WORLD_CHANGE_FIELDS);

#define WORLD_STATE_FIELDS(F, S) \
    F(S, WorldRecords, records, "records", "records", "records is by entity index, from 1.") \
    F(S, WorldTables, tables, "tables", "tables", "tables has one for each set of components there has been.") \
    F(S, WorldRelations, relations, "relations", "relations", "relations has one for each type of relation.") \
    F(S, WorldAnys, resources, "resources", "resources", "resources holds a []T of one element for each resource T.") \
    F(S, WorldChanges, changes, "changes", "changes", "changes are waiting for a system or a query to end.") \
    F(S, uint64_t, shape, "shape", "shape", "shape is a hash of the tables' components, for caches to check.") \
    F(S, uint32_t, unused, "unused", "unused", "unused is the first record that is free again, or 0.") \
    F(S, uint32_t, count, "count", "count", "count is the number of living entities.")
DECLARE_STRUCT(WorldState, WORLD_STATE_FIELDS);

#define WORLD_TRANSFORM_FIELDS(F, S) \
    F(S, Vector3, position, "Pos", "pos", "Pos is the position within the parent.") \
    F(S, Quaternion, rotation, "Rot", "rot", "Rot is the rotation within the parent; none if omitted.") \
    F(S, SceneScaling, scale, "Scale", "scale", "Scale stretches the entity and its children; 1 if omitted.")
DECLARE_STRUCT(WorldTransform, WORLD_TRANSFORM_FIELDS);

#define WORLD_GLOBAL_FIELDS(F, S) \
    F(S, Vector3, position, "Pos", "pos", "Pos is the position in the world.") \
    F(S, Quaternion, rotation, "Rot", "rot", "Rot is the rotation in the world.") \
    F(S, Vector3, scale, "Scale", "scale", "Scale is the product of the scales above it, axis by axis.")
DECLARE_STRUCT(WorldGlobal, WORLD_GLOBAL_FIELDS);
// clang-format on
