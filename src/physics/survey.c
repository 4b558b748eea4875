// A few queries look at a ball round every Collider, four at a time. Many are worth a tree.
#include "physics/survey.h"

#include <stdlib.h>

#include "base/table.h"
#include "physics/algebra.h"

#define MERE_TOUCH 1e-5f

enum { FEW_QUERIES = 64 };

static const Vector3 unscaled = {1, 1, 1};

void survey_begin(Survey *survey, Space space) {
    survey->space = space;
    survey->entries.count = survey->balls.count = survey->groups.count = survey->firsts.count = 0;
    survey->tree.count = survey->contacts.count = survey->rays.count = survey->overlaps.count = 0;
    survey->is_ascending = true;
    ARRAY_PUSH(survey->groups, PLACEMENT_ORIGIN);
}

uint32_t survey_add_group(Survey *survey, uint32_t parent, Vector3 position, Quaternion rotation) {
    ARRAY_PUSH(survey->groups,
               placement_within(survey->groups.items[parent],
                                placement_narrow(position, quaternion_normalize(rotation))));
    return survey->groups.count - 1;
}

static bool is_in_reach(Float3 point) {
    return squared(point) <= 3 * FORM_FURTHEST * FORM_FURTHEST;
}

const char *survey_add(Survey *survey, uint32_t group, Ref ref) {
    const SceneCollider *collider = space_at(survey->space, ref);
    Float3 center = float3_narrow(collider->position);
    if (group) center = placed(survey->groups.items[group], center);
    if (!is_in_reach(center)) return "has a position that is not a number, or is over 1e6 away";
    Float3 sides = float3_narrow(collider->shape.size);
    float radius = length(sides) / 2;
    // The usual shapes need no more than this.
    if (collider->shape.kind < SCENE_SHAPE_BOX || collider->shape.kind > SCENE_SHAPE_SPHERE ||
        !(least(sides) >= FORM_SMALLEST && radius < FORM_FURTHEST / 2)) {
        Form form;
        const char *fault = form_measure(&collider->shape, unscaled, &form);
        if (fault) return fault;
        form_attach(&form, survey->space, collider->shape.solid);
        Bounds bounds = form_bounds(&form, PLACEMENT_ORIGIN);
        radius = length(float3_max(bounds.high, negated(bounds.low)));
    }
    uint32_t lane = survey->entries.count % 4;
    survey->is_ascending &= !survey->entries.count || collider->id > survey->last_id;
    survey->last_id = collider->id;
    ARRAY_PUSH(survey->entries, {ref, group});
    if (lane == 0) ARRAY_PUSH(survey->balls, {.radius = {0}});
    SurveyBalls *balls = &ARRAY_LAST(survey->balls);
    balls->x[lane] = center.x, balls->y[lane] = center.y, balls->z[lane] = center.z;
    balls->radius[lane] = radius;
    return NULL;
}

static const SceneCollider *collider_at(const Survey *survey, uint32_t entry) {
    return space_at(survey->space, survey->entries.items[entry].collider);
}

static uint32_t *first_place(const Survey *survey, int64_t id) {
    for (uint64_t at = hash_mix((uint64_t)id) >> 8;; at++) {
        uint32_t *place = &survey->firsts.items[at & (survey->firsts.count - 1)];
        if (!*place || collider_at(survey, *place - 1)->id == id) return place;
    }
}

static void index_ids(Survey *survey) {
    uint32_t room = 4;
    while (room < 2 * survey->entries.count) room *= 2;
    ARRAY_RESERVE(survey->firsts, room);
    memset(survey->firsts.items, 0, room * sizeof(uint32_t));
    survey->firsts.count = room;
    for (uint32_t entry = survey->entries.count; entry > 0; entry--)
        *first_place(survey, collider_at(survey, entry - 1)->id) = entry;
}

// The count of entries if there is none.
static uint32_t first_with(const Survey *survey, int64_t id) {
    uint32_t count = survey->entries.count, low = 0;
    if (!survey->is_ascending) return MIN(*first_place(survey, id) - 1, count);
    for (uint32_t high = count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (collider_at(survey, middle)->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low < count && collider_at(survey, low)->id == id ? low : count;
}

static void build_tree(Survey *survey) {
    survey->leaves.count = 0;
    for (uint32_t i = 0; i < survey->entries.count; i++) {
        const SurveyBalls *balls = &survey->balls.items[i / 4];
        Float3 center = {balls->x[i % 4], balls->y[i % 4], balls->z[i % 4]};
        ARRAY_PUSH(survey->leaves, tree_leaf(i, bounds_around(center, all(balls->radius[i % 4]))));
    }
    survey->tree.count = tree_room(survey->entries.count);
    ARRAY_RESERVE(survey->tree, survey->tree.count);
    tree_build((Tree){&(TreeHeader){0}, survey->tree.items, NULL, &survey->leaves});
}

static Form locate(const Survey *survey, uint32_t entry, Placement *at) {
    const SceneCollider *collider = collider_at(survey, entry);
    Form form;
    form_measure(&collider->shape, unscaled, &form);
    form_attach(&form, survey->space, collider->shape.solid);
    *at = placement_within(
        survey->groups.items[survey->entries.items[entry].group],
        placement_narrow(collider->position, quaternion_normalize(collider->rotation)));
    return form;
}

typedef struct Question {
    Survey *survey;
    const SceneQuery *query;
    Sweep sweep;
    uint32_t layer, mask;
    bool has_hit;
    SceneRayHit hit;
} Question;

static bool counts(const Question *self, uint32_t entry) {
    const Survey *survey = self->survey;
    const SceneCollider *collider = collider_at(survey, entry);
    const int64_t *excluded = space_at(survey->space, self->query->exclude.data), id = collider->id;
    for (uint32_t i = 0; i < self->query->exclude.count; i++)
        if (excluded[i] == id) return false;
    return self->mask & (collider->layer ? collider->layer : 1) &&
           (!collider->mask || collider->mask & self->layer) &&
           (id == 0 || (id != self->query->owner &&
                        (survey->is_ascending || first_with(survey, id) == entry)));
}

static float try_entry(void *context, uint32_t entry, float limit) {
    Question *self = context;
    const SceneQuery *query = self->query;
    if (!counts(self, entry)) return limit;
    int64_t id = collider_at(self->survey, entry)->id, owner = query->owner;
    Placement at;
    Form form = locate(self->survey, entry, &at);
    Sweep *sweep = &self->sweep;
    Impact impact;
    if (query->kind == SCENE_QUERY_CONTACTS || query->kind == SCENE_QUERY_OVERLAP) {
        // The lower id goes first, so that a pair is the same whichever of them asks.
        if (!(owner < id
                  ? form_overlap(&sweep->form, sweep->from, &form, at, -MERE_TOUCH, &impact)
                  : form_overlap(&form, at, &sweep->form, sweep->from, -MERE_TOUCH, &impact)))
            return limit;
        if (query->kind == SCENE_QUERY_OVERLAP)
            ARRAY_PUSH(self->survey->overlaps, {owner, query->slot, id});
        else
            ARRAY_PUSH(self->survey->contacts,
                       {MIN(owner, id), MAX(owner, id), float3_widen(plus(impact.normal, all(0))),
                        impact.distance});
        return limit;
    }
    bool has_hit =
        query->kind == SCENE_QUERY_RAY
            ? form_ray(&form, at, sweep->from.position, sweep->direction, sweep->distance, &impact)
            : form_sweep(&form, at, sweep, &impact);
    if (!has_hit ||
        (self->has_hit && (impact.distance > self->hit.distance ||
                           (impact.distance == self->hit.distance && id > self->hit.id))))
        return limit;
    self->has_hit = true;
    self->hit = (SceneRayHit){owner,
                              query->slot,
                              id,
                              float3_widen(impact.point),
                              float3_widen(plus(impact.normal, all(0))),
                              impact.distance};
    return impact.distance + FORM_SLOP;
}

typedef int32_t FourMask __attribute__((vector_size(16)));

ALWAYS_INLINE bool any(FourMask mask) {
#if defined(__SSE__)
    return __builtin_ia32_movmskps((SurveyFour)mask);
#else
    return mask[0] | mask[1] | mask[2] | mask[3];
#endif
}

// A ball round the whole path rules out most, and the distance from its line most of the rest.
static void scan(Question *self, TreeSweep path) {
    const Survey *survey = self->survey;
    const SurveyBalls *first = survey->balls.items;
    Float3 way = path.way, middle = along(path.origin, way, path.limit / 2);
    float reach = length(path.reach) + FORM_SLOP, whole_reach = reach + 0.501f * path.limit;
    for (uint32_t i = 0, count = survey->balls.count; i < count; i++) {
        const SurveyBalls *balls = first + i;
        SurveyFour x = balls->x - middle.x, y = balls->y - middle.y, z = balls->z - middle.z;
        SurveyFour radius = balls->radius + whole_reach;
        if (LIKELY(!any(x * x + y * y + z * z <= radius * radius))) continue;
        x = balls->x - path.origin.x, y = balls->y - path.origin.y, z = balls->z - path.origin.z;
        SurveyFour t = x * way.x + y * way.y + z * way.z;
        x -= t * way.x, y -= t * way.y, z -= t * way.z, radius = balls->radius + reach;
        FourMask is_near = (x * x + y * y + z * z <= radius * radius) & (t >= -radius);
        for (uint32_t lane = 0; any(is_near) && lane < 4 && 4 * i + lane < survey->entries.count;
             lane++)
            if (is_near[lane] && t[lane] - radius[lane] <= path.limit)
                path.limit = try_entry(self, 4 * i + lane, path.limit);
    }
}

static int compare_overlaps(const void *a, const void *b) {
    int64_t first = ((const SceneOverlap *)a)->id, second = ((const SceneOverlap *)b)->id;
    return (first > second) - (first < second);
}

// Colliders with no id can make pairs that differ only in their numbers.
static int compare_contacts(const void *a, const void *b) {
    const SceneContact *p = a, *q = b;
    if (p->a != q->a) return p->a < q->a ? -1 : 1;
    return p->b != q->b ? (p->b < q->b ? -1 : 1) : memcmp(p, q, sizeof *p);
}

static const char *pose_question(Question *self) {
    const SceneQuery *query = self->query;
    Sweep *sweep = &self->sweep;
    sweep->from = placement_narrow(query->position, quaternion_normalize(query->rotation));
    if (!is_in_reach(sweep->from.position) || !vector_is_finite(query->direction) ||
        isnan(query->distance))
        return "has a position, a direction or a distance that is not a number";
    if (query->kind != SCENE_QUERY_OVERLAP) {
        sweep->direction = float3_narrow(vector_normalize(query->direction));
        sweep->distance = (float)MIN(query->distance, 4 * FORM_FURTHEST);
    }
    if (query->kind == SCENE_QUERY_RAY) return NULL;
    const char *fault = form_measure(&query->shape, unscaled, &sweep->form);
    if (fault) return fault;
    form_attach(&sweep->form, self->survey->space, query->shape.solid);
    return form_has_pieces(&sweep->form) ? "has a mesh or voxels for its Shape; use a hull" : NULL;
}

static const char *answer(Survey *survey, const SceneQuery *query) {
    Question self = {survey, query, .layer = ~0u, .mask = query->mask ? query->mask : ~0u};
    Sweep *sweep = &self.sweep;
    if (query->kind == SCENE_QUERY_CONTACTS) {
        uint32_t entry = first_with(survey, query->owner);
        if (entry == survey->entries.count || !query->owner) return NULL;
        const SceneCollider *own = collider_at(survey, entry);
        sweep->form = locate(survey, entry, &sweep->from);
        self.layer = own->layer ? own->layer : 1, self.mask &= own->mask ? own->mask : ~0u;
    } else {
        const char *fault = pose_question(&self);
        if (fault) return fault;
        if (query->kind != SCENE_QUERY_OVERLAP &&
            (squared(sweep->direction) == 0 || sweep->distance < 0))
            return NULL;
    }
    Bounds bounds = query->kind == SCENE_QUERY_RAY
                        ? (Bounds){sweep->from.position, sweep->from.position}
                        : form_bounds(&sweep->form, sweep->from);
    TreeSweep path = {bounds_center(bounds), sweep->direction, bounds_reach(bounds),
                      sweep->distance};
    uint32_t first = survey->overlaps.count;
    if (survey->tree.count)
        tree_sweep(survey->tree.items, path, try_entry, &self);
    else
        scan(&self, path);
    if (self.has_hit) ARRAY_PUSH(survey->rays, self.hit);
    if (survey->overlaps.count > first)
        qsort(survey->overlaps.items + first, survey->overlaps.count - first, sizeof(SceneOverlap),
              compare_overlaps);
    return NULL;
}

const char *survey_answer(Survey *survey, const SceneQuery *queries, uint32_t count,
                          uint32_t *culprit) {
    if (!survey->is_ascending) index_ids(survey);
    if (count > FEW_QUERIES) build_tree(survey);
    Table asked = {0};
    arena_reset(&survey->arena);
    for (*culprit = 0; *culprit < count; ++*culprit) {
        const SceneQuery *query = &queries[*culprit];
        if (query->kind > SCENE_QUERY_SWEEP) return "is of no known Kind";
        int64_t key[] = {query->kind, query->owner, query->slot};
        if (table_add(&asked, &survey->arena, TABLE_KEY(key))->number++) continue;
        const char *fault = answer(survey, query);
        if (fault) return fault;
    }
    SceneContact *contacts = survey->contacts.items;
    uint32_t kept = 0;
    if (contacts) qsort(contacts, survey->contacts.count, sizeof *contacts, compare_contacts);
    ARRAY_EACH (contact, survey->contacts)
        if (!kept || compare_contacts(contact, &contacts[kept - 1])) contacts[kept++] = *contact;
    survey->contacts.count = kept;
    return NULL;
}

void survey_free(Survey *survey) {
    ARRAY_FREE(survey->entries);
    ARRAY_FREE(survey->balls);
    ARRAY_FREE(survey->groups);
    ARRAY_FREE(survey->firsts);
    ARRAY_FREE(survey->tree);
    ARRAY_FREE(survey->leaves);
    ARRAY_FREE(survey->contacts);
    ARRAY_FREE(survey->rays);
    ARRAY_FREE(survey->overlaps);
    arena_free(&survey->arena);
}
