// Relations: typed links between two entities, each in a ring at either end.
#include "world/storage.h"

static bool embeds(const ReflectType *type, const char *marker) {
    for (uint32_t i = 0; i < type->field_count; i++)
        if (type->fields[i].embedded && strcmp(type->fields[i].type->name, marker) == 0)
            return true;
    return false;
}

static bool is_symmetric(const ReflectType *type) { return embeds(type, "world.Symmetric"); }

WorldRelation *relation_of(const World *world, const ReflectType *type) {
    WorldRelation *relations = WORLD_ITEMS(world, WorldRelation, world->state->relations);
    for (uint32_t i = 0; i < world->state->relations.count; i++)
        if (relations[i].values.type == type->slice->number) return &relations[i];
    return NULL;
}

static WorldLink *links_of(const World *world, const WorldRelation *relation) {
    return WORLD_ITEMS(world, WorldLink, relation->links);
}

static uint32_t oldest_link(const World *world, const WorldRelation *relation, uint32_t index,
                            WorldSide side) {
    return index < relation->oldest.count
               ? WORLD_ITEMS(world, WorldEnds, relation->oldest)[index].at[side]
               : 0;
}

static Ref link_value(const World *world, const WorldRelation *relation, uint32_t link) {
    return column_data(world, relation->values) + link * column_type(world, relation->values)->size;
}

bool world_next_neighbour(World *world, WorldNeighbours *walk) {
    const WorldRelation *relation =
        record_of(world, walk->entity) ? relation_of(world, walk->type) : NULL;
    if (!relation) return false;
    const WorldLink *links = links_of(world, relation);
    for (;; walk->is_turned = true, walk->link = 0) {
        WorldSide side = walk->side ^ walk->is_turned;
        uint32_t oldest = oldest_link(world, relation, entity_index(walk->entity), side);
        uint32_t next = walk->link ? links[walk->link].next.at[side] : oldest;
        if (next && (next != oldest || !walk->link)) {
            walk->link = next;
            walk->other = world_entity_at(world, links[next].entity.at[!side]);
            walk->value = link_value(world, relation, next);
            return true;
        }
        if (walk->is_turned || !is_symmetric(walk->type)) return false;
    }
}

static WorldNeighbours find_link(World *world, Entity from, Entity to, const ReflectType *type) {
    WorldNeighbours walk = {type, from, WORLD_FROM};
    while (world_next_neighbour(world, &walk))
        if (walk.other == to) return walk;
    return (WorldNeighbours){0};
}

Ref world_relation(World *world, Entity from, Entity to, const ReflectType *type) {
    return find_link(world, from, to, type).value;
}

static void remove_link(World *world, WorldRelation *relation, uint32_t number) {
    WorldLink *links = links_of(world, relation), link = links[number];
    for (WorldSide side = WORLD_FROM; side <= WORLD_TO; side++) {
        uint32_t next = link.next.at[side], previous = link.previous.at[side];
        uint32_t *oldest =
            &WORLD_ITEMS(world, WorldEnds, relation->oldest)[link.entity.at[side]].at[side];
        links[previous].next.at[side] = next;
        links[next].previous.at[side] = previous;
        if (*oldest == number) *oldest = next == number ? 0 : next;
    }
    links[number] = (WorldLink){.next.at[0] = relation->unused};
    relation->unused = number;
    component_write(world, column_type(world, relation->values),
                    link_value(world, relation, number), NULL);
}

// The relation of this type, with room for one more link between indices up to `highest`.
static WorldRelation *make_room(World *world, const ReflectType *type, uint32_t highest) {
    const ReflectType *relations = STATE_FIELD(world, relations);
    WorldRelation *relation = relation_of(world, type);
    if (!relation) {
        relation = storage_push(world, &world->state->relations, relations);
        if (!relation) return NULL;
        if (!storage_resize_boxed(world, &relation->values, type->slice, 0))
            return world->state->relations.count--, NULL;
    }
    uint32_t capacity = MAX(relation->links.count * 2, 8);
    bool is_full = !relation->unused && relation->used + 1 >= relation->links.count;
    if (is_full &&
        (!storage_resize_boxed(world, &relation->values, type->slice, capacity) ||
         !storage_resize(world, &relation->links,
                         field_type(relations->element, offsetof(WorldRelation, links)), capacity)))
        return NULL;
    bool is_covered =
        highest < relation->oldest.count ||
        storage_resize(world, &relation->oldest,
                       field_type(relations->element, offsetof(WorldRelation, oldest)),
                       highest + highest / 2 + 8);
    return is_covered ? relation : NULL;
}

static Ref add_link(World *world, const ReflectType *type, WorldEnds ends) {
    WorldRelation *relation = make_room(world, type, MAX(ends.at[WORLD_FROM], ends.at[WORLD_TO]));
    if (!relation) return 0;
    WorldLink *links = links_of(world, relation);
    uint32_t number = relation->unused ? relation->unused : ++relation->used;
    if (relation->unused) relation->unused = links[number].next.at[0];
    links[number] = (WorldLink){ends, {{number, number}}, {{number, number}}};
    for (WorldSide side = WORLD_FROM; side <= WORLD_TO; side++) {
        uint32_t *oldest = &WORLD_ITEMS(world, WorldEnds, relation->oldest)[ends.at[side]].at[side];
        if (!*oldest) *oldest = number;
        uint32_t newest = links[*oldest].previous.at[side];
        links[number].next.at[side] = *oldest;
        links[number].previous.at[side] = newest;
        links[newest].next.at[side] = links[*oldest].previous.at[side] = number;
    }
    return link_value(world, relation, number);
}

static Entity first_neighbour(World *world, const ReflectType *type, Entity entity,
                              WorldSide side) {
    WorldNeighbours walk = {type, entity, side};
    return world_next_neighbour(world, &walk) ? walk.other : 0;
}

static bool check_link(World *world, Entity from, Entity to, const ReflectType *type) {
    if (from == to)
        return world_fail(world, "an entity cannot have the relation %s to itself", type->name);
    if (!embeds(type, "world.Tree") || !first_neighbour(world, type, from, WORLD_TO)) return true;
    // The count bounds the walk, in case a reload made a tree of a relation that had cycles.
    uint32_t steps = world->state->count;
    for (Entity above = to; above && steps--;
         above = first_neighbour(world, type, above, WORLD_FROM))
        if (above == from)
            return world_fail(world, "%s would form a cycle: entity %u is already below entity %u",
                              type->name, entity_index(to), entity_index(from));
    return true;
}

bool world_relate(World *world, Entity from, Entity to, WorldValue relation) {
    const ReflectType *type = relation.type;
    if (!record_of(world, from) || !record_of(world, to)) return true;
    if (world->deferrals && from != to)
        return world_postpone(world, WORLD_RELATE, from, to, relation);
    Entity old = embeds(type, "world.Tree") ? first_neighbour(world, type, from, WORLD_FROM) : 0;
    if (!check_link(world, from, to, type)) return false;
    if (old && old != to) {
        if (!world_unrelate(world, from, old, type)) return false;
        // An observer of that may have done anything, so the link is removed for sure and all is
        // checked again.
        WorldNeighbours again = {type, from, WORLD_FROM};
        if (world_next_neighbour(world, &again))
            remove_link(world, relation_of(world, type), again.link);
        return world_relate(world, from, to, relation);
    }
    Ref existing = world_relation(world, from, to, type);
    Ref value = existing
                    ? existing
                    : add_link(world, type, (WorldEnds){{entity_index(from), entity_index(to)}});
    if (!value) return false;
    component_write(world, type, value, relation.value);
    return existing || !is_watched(world, WORLD_RELATE, type) ||
           world_tell(world, (WorldNotice){WORLD_RELATE, type, from, to});
}

bool world_unrelate(World *world, Entity from, Entity to, const ReflectType *type) {
    if (world->deferrals)
        return world_postpone(world, WORLD_UNRELATE, from, to, (WorldValue){type});
    if (is_watched(world, WORLD_UNRELATE, type) && world_relation(world, from, to, type) &&
        !world_tell(world, (WorldNotice){WORLD_UNRELATE, type, from, to}))
        return false;
    uint32_t link = find_link(world, from, to, type).link;
    if (link) remove_link(world, relation_of(world, type), link);
    return true;
}

bool relations_tell_ending(World *world, Entity entity) {
    for (uint32_t i = 0; i < world->state->relations.count; i++) {
        const ReflectType *type = column_type(
            world, WORLD_ITEMS(world, WorldRelation, world->state->relations)[i].values);
        if (!is_watched(world, WORLD_UNRELATE, type)) continue;
        // As many times as there are links now, since an observer may keep making more.
        for (WorldSide side = WORLD_FROM; side <= WORLD_TO; side++) {
            uint32_t count = 0;
            for (WorldNeighbours walk = {type, entity, side}; world_next_neighbour(world, &walk);)
                count++;
            for (Entity other; count-- && (other = first_neighbour(world, type, entity, side));)
                if (!world_unrelate(world, side ? other : entity, side ? entity : other, type))
                    return false;
        }
    }
    return true;
}

void relations_forget(World *world, uint32_t index) {
    WorldRelation *relations = WORLD_ITEMS(world, WorldRelation, world->state->relations);
    for (uint32_t i = 0; i < world->state->relations.count; i++)
        for (WorldSide side = WORLD_FROM; side <= WORLD_TO; side++)
            for (uint32_t link; (link = oldest_link(world, &relations[i], index, side));)
                remove_link(world, &relations[i], link);
}
