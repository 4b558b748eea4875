// The descriptions of the world's types.
#include "world/state.h"

#define DESCRIBE_LIST(List, Element, name) \
    DESCRIBE_TYPE(List, REFLECT_SLICE, name, .element = &reflect_##Element)

DESCRIBE_TYPE(Entity, REFLECT_INT, "world.Entity",
              .doc = "An Entity names a thing in the world, and never another once that is "
                     "destroyed. 0 is none.");
DESCRIBE_TYPE(WorldAny, REFLECT_INTERFACE, "any");
DESCRIBE_TYPE(WorldEnds, REFLECT_ARRAY, "[2]uint32", .element = &reflect_uint32_t, .length = 2);
DESCRIBE_LIST(WorldAnys, WorldAny, "[]any");
DESCRIBE_LIST(WorldIndices, uint32_t, "[]uint32");
DESCRIBE_LIST(WorldEndsList, WorldEnds, "[][2]uint32");
DESCRIBE_LIST(WorldRecords, WorldRecord, "[]world.record");
DESCRIBE_LIST(WorldTables, WorldTable, "[]world.table");
DESCRIBE_LIST(WorldLinks, WorldLink, "[]world.link");
DESCRIBE_LIST(WorldRelations, WorldRelation, "[]world.relation");
DESCRIBE_LIST(WorldChanges, WorldChange, "[]world.change");
DESCRIBE_STRUCT(WorldRecord, WORLD_RECORD_FIELDS, "world.record",
                "A record says where an entity is.");
DESCRIBE_STRUCT(WorldTable, WORLD_TABLE_FIELDS, "world.table",
                "A table holds the entities that have one set of components.");
DESCRIBE_STRUCT(WorldLink, WORLD_LINK_FIELDS, "world.link", "A link relates two entities.");
DESCRIBE_STRUCT(WorldRelation, WORLD_RELATION_FIELDS, "world.relation",
                "A relation holds the links of one type.");
DESCRIBE_STRUCT(WorldChange, WORLD_CHANGE_FIELDS, "world.change",
                "A change is one that has been deferred.");
DESCRIBE_STRUCT(WorldState, WORLD_STATE_FIELDS, "world.state", "A state is a whole world.");
DESCRIBE_STRUCT(
    WorldTransform, WORLD_TRANSFORM_FIELDS, "world.Transform",
    "A Transform places an entity relative to its parent, or to the world if it has none.");
DESCRIBE_STRUCT(WorldGlobal, WORLD_GLOBAL_FIELDS, "world.Global",
                "A Global comes with every Transform, and says where that put the entity when "
                "transforms were last propagated.");
