// A value is captured with one memcpy, then the fix-ups that were worked out for its type when
// the Capturer was made. The block may move as it grows, so places in it are held as Refs.
#include "scene/capture.h"

#include "base/table.h"

enum { ASSET_CACHE_SIZE = 256, LOOK_AHEAD = 16 };

typedef enum FixKind {
    FIX_FALLBACK,
    FIX_CONSTANT,
    FIX_ASSET,
    FIX_STRING,
    FIX_POINTER,
    FIX_BUILT,
    FIX_INTERFACE,
    FIX_INTERFACES, // a slice of them
    FIX_SLICE,
} FixKind;

typedef struct Fix {
    // Most fields are omitted, and need nothing. It is made only if the eight bytes at `offset`
    // have one of these bits, or if there are none.
    uint64_t bits;
    uint32_t offset;
    FixKind kind;
    const ReflectType *type;
    const void *fallback;
    SceneAssetKind asset;
    const struct Plan *target; // of a pointer or slice
    struct Route *routes;      // of an interface: one for each source type
} Fix;

typedef struct Settling {
    void (*settle)(void *value, const void *fallback);
    const void *fallback;
    uint32_t offset;
} Settling;

typedef struct Plan {
    uint32_t size;
    ARRAY(Fix) fixes;
    ARRAY(Settling) settlings; // after the fixes; a field's comes before its struct's
} Plan;

// Where a source type keeps its variant. It is found the first time the type is met.
typedef struct Route {
    const Plan *plan;
    SceneVariant variant;
    uint32_t offset;
} Route;

typedef struct KnownAsset {
    const char *name;
    SceneAsset captured;
    uint64_t capture; // the one whose block holds `captured.name`
} KnownAsset;

struct Capturer {
    CapturerDesc desc;
    Arena arena;
    Table plans, assets[SCENE_ASSET_KINDS];
    const Plan *scene_plan;
    struct {
        String spelling; // static, so its place stands for its bytes
        KnownAsset *asset;
    } asset_cache[SCENE_ASSET_KINDS][ASSET_CACHE_SIZE];
    uint64_t capture;
    bool has_met[SCENE_VARIANT_COUNT];

    // Of the capture in progress.
    const uint8_t *base;
    CapturedScene *out;
    uint32_t depth, nodes;
    Error *error;
};

static const Plan *plan_of(Capturer *capturer, const ReflectType *type);

// SCENE_ASSET_KINDS for a string that names no asset.
static SceneAssetKind asset_kind_of(const ReflectType *type) {
    static const ReflectType *const types[SCENE_ASSET_KINDS] = {
        [SCENE_ASSET_MESH] = &reflect_SceneMesh,     [SCENE_ASSET_IMAGE] = &reflect_SceneImage,
        [SCENE_ASSET_SHADER] = &reflect_SceneShader, [SCENE_ASSET_SOUND] = &reflect_SceneSound,
        [SCENE_ASSET_FONT] = &reflect_SceneFont,     [SCENE_ASSET_CLIP] = &reflect_SceneClip,
        [SCENE_ASSET_JOINT] = &reflect_SceneJoint};
    SceneAssetKind kind = 0;
    while (kind < SCENE_ASSET_KINDS && types[kind] != type) kind++;
    return kind;
}

static void settle_word(void *value, const void *fallback) {
    if (bytes_are_zero(value, sizeof(uint64_t))) memcpy(value, fallback, sizeof(uint64_t));
}

// Those of a Fix.
static uint64_t telling_bits(const Fix *fix) {
    if (fix->kind == FIX_FALLBACK || (fix->kind == FIX_ASSET && fix->asset == SCENE_ASSET_MESH) ||
        (fix->kind == FIX_CONSTANT && !reflect_constant_of(fix->type, 0)))
        return 0;
    uint64_t bits = 0;
    memset(&bits, 0xFF, MIN(fix->type->size, sizeof bits));
    return bits;
}

static void add_fixes(Capturer *capturer, Plan *plan, const ReflectType *type, uint32_t offset,
                      const void *fallback) {
    Arena *arena = &capturer->arena;
    for (uint32_t i = 0; i < type->field_count; i++) {
        const ReflectField *field = &type->fields[i];
        add_fixes(capturer, plan, field->type, offset + field->offset, field->fallback);
    }
    for (uint32_t i = 0; i < type->length; i++)
        add_fixes(capturer, plan, type->element, offset + i * type->element->size, NULL);

    if (type->settle || (fallback && type->size == sizeof(uint64_t))) {
        Settling settling = {type->settle ? type->settle : settle_word, fallback, offset};
        ARRAY_PUSH_IN(arena, plan->settlings, settling);
        return;
    }
    Fix fix = {.offset = offset, .type = type, .fallback = fallback};
    if (fallback) {
        fix.kind = FIX_FALLBACK;
    } else if (type->constants) {
        fix.kind = FIX_CONSTANT;
    } else if (type->kind == REFLECT_STRING) {
        fix.asset = asset_kind_of(type);
        fix.kind = fix.asset < SCENE_ASSET_KINDS ? FIX_ASSET : FIX_STRING;
    } else if (type->variants || (type->kind == REFLECT_SLICE && type->element->variants)) {
        fix.kind = type->variants ? FIX_INTERFACE : FIX_INTERFACES;
        fix.type = type->variants ? type : type->element;
        fix.routes = ARENA_ARRAY(arena, Route, capturer->desc.type_count);
    } else if (type == &reflect_SceneGeometryRef || type == &reflect_SceneGridRef) {
        fix.kind = FIX_BUILT;
    } else if (type->kind == REFLECT_POINTER || type->kind == REFLECT_SLICE) {
        fix.kind = type->kind == REFLECT_POINTER ? FIX_POINTER : FIX_SLICE;
        fix.target = plan_of(capturer, type->element);
    } else {
        return;
    }
    fix.bits = telling_bits(&fix);
    ARRAY_PUSH_IN(arena, plan->fixes, fix);
}

static const Plan *plan_of(Capturer *capturer, const ReflectType *type) {
    uintptr_t address = (uintptr_t)type;
    TableValue *known = table_add(&capturer->plans, &capturer->arena, TABLE_KEY(address));
    if (known->pointer) return known->pointer;
    Plan *plan = known->pointer = ARENA_NEW(&capturer->arena, Plan);
    plan->size = type->size;
    add_fixes(capturer, plan, type, 0, NULL);
    return plan;
}

// Looks for one of the interface's variants exactly `depth` embedded fields down in `type`.
static bool search_embedded(const ReflectType *interface, const ReflectType *type, uint32_t offset,
                            int depth, Route *route) {
    for (uint32_t i = 0; depth > 0 && i < type->field_count; i++) {
        const ReflectField *field = &type->fields[i];
        if (field->embedded &&
            search_embedded(interface, field->type, offset + field->offset, depth - 1, route))
            return true;
    }
    for (uint32_t i = 0; depth == 0 && i < interface->variant_count; i++) {
        const ReflectType *variant = interface->variants[i].type;
        if (strcmp(variant->name, type->name) != 0 || !reflect_same_layout(variant, type)) continue;
        while (scene_variants[route->variant] != variant) route->variant++;
        route->offset = offset;
        return true;
    }
    return false;
}

SceneVariant capture_variant_of(const ReflectType *interface, const ReflectType *held,
                                uint32_t *offset) {
    // An interface refers to its value either way, so a pointer needs no further step.
    const ReflectType *type = held->kind == REFLECT_POINTER ? held->element : held;
    Route route = {0};
    for (int depth = 0; depth < 16 && !search_embedded(interface, type, 0, depth, &route);) depth++;
    *offset = route.offset;
    return route.variant;
}

static bool find_route(Capturer *capturer, const ReflectType *interface, const ReflectType *held,
                       Route *route) {
    route->variant = capture_variant_of(interface, held, &route->offset);
    if (route->variant != SCENE_NIL) {
        route->plan = plan_of(capturer, scene_variants[route->variant]);
        capturer->has_met[route->variant] = true;
        return true;
    }
    return error_set(capturer->error,
                     "a %s cannot be shown as a %s: embed the struct itself, not a pointer or an "
                     "interface",
                     held->name, interface->name);
}

static bool grow(Capturer *capturer, uint64_t needed) {
    if (needed > SCENE_MOST_BYTES)
        return error_set(capturer->error, "the Scene is larger than the limit of %d MiB",
                         SCENE_MOST_BYTES >> 20);
    CapturedScene *out = capturer->out;
    out->space = (uint32_t)MIN(MAX(needed * 3 / 2, 1 << 14), SCENE_MOST_BYTES);
    out->bytes = memory_resize(out->bytes, out->space);
    return true;
}

// Copies bytes to the end of the block. Returns 0 at the limit.
static inline Ref append(Capturer *capturer, const void *data, uint64_t size) {
    CapturedScene *out = capturer->out;
    Ref start = out->size;
    uint64_t end = align_up(start + size, 8);
    uint64_t readable = end + sizeof(uint64_t); // for the last field's Fix
    if (UNLIKELY(readable > out->space) && !grow(capturer, readable)) return 0;
    memcpy(out->bytes + start, data, size);
    out->size = (uint32_t)end;
    return start;
}

static inline void *at(const Capturer *capturer, Ref ref) { return capturer->out->bytes + ref; }

static KnownAsset *look_up_asset(Capturer *capturer, SceneAssetKind kind, String spelling) {
    Text name = {(const char *)capturer->base + spelling.data, spelling.size};
    if (name.size == 0 && kind == SCENE_ASSET_MESH) name = TEXT("cube");
    TableValue *known = table_find(&capturer->assets[kind], name);
    if (known) return known->pointer;
    uint32_t id = 0;
    const CapturerDesc *desc = &capturer->desc;
    if (name.size && !desc->find_asset(desc->context, kind, name, &id, capturer->error))
        return NULL;
    KnownAsset *asset = ARENA_NEW(&capturer->arena, KnownAsset);
    *asset = (KnownAsset){text_copy(&capturer->arena, name), {.id = id}};
    return table_add(&capturer->assets[kind], &capturer->arena, name)->pointer = asset;
}

static inline bool fix_asset(Capturer *capturer, SceneAssetKind kind, Ref place) {
    String spelling = ((SceneAsset *)at(capturer, place))->spelling;
    uint32_t slot = (spelling.data * 0x9e3779b1u >> 16) % ASSET_CACHE_SIZE;
    KnownAsset *asset = capturer->asset_cache[kind][slot].asset;
    if (UNLIKELY(!asset || memcmp(&capturer->asset_cache[kind][slot].spelling, &spelling,
                                  sizeof spelling) != 0)) {
        asset = look_up_asset(capturer, kind, spelling);
        if (!asset) return false;
        const CapturerDesc *desc = &capturer->desc;
        if (spelling.size == 0 ||
            (desc->is_static && desc->is_static(desc->context, spelling.data))) {
            capturer->asset_cache[kind][slot].spelling = spelling;
            capturer->asset_cache[kind][slot].asset = asset;
        }
    }
    if (UNLIKELY(asset->capture != capturer->capture)) {
        asset->captured.name = append(capturer, asset->name, strlen(asset->name) + 1);
        if (!asset->captured.name) return false;
        asset->capture = capturer->capture;
    }
    *(SceneAsset *)at(capturer, place) = asset->captured;
    return true;
}

static bool fix_built(Capturer *capturer, const ReflectType *type, Ref place) {
    const uint32_t *ids;
    SceneModels models = {0};
    if (!capturer->desc.build(capturer->desc.context, type, *(Ref *)at(capturer, place), &ids,
                              &models.count, capturer->error))
        return false;
    if (models.count && !(models.ids = append(capturer, ids, models.count * sizeof *ids)))
        return false;
    Ref copy = append(capturer, &models, sizeof models);
    *(Ref *)at(capturer, place) = copy;
    return copy;
}

static bool apply(Capturer *capturer, const Plan *plan, Ref value);

// Copies what the Ref at `place` leads to, and points it at the copy. `plan` is NULL for bytes.
static bool fix_reference(Capturer *capturer, Ref place, const Plan *plan, uint32_t count) {
    const uint8_t *source = capturer->base + *(Ref *)at(capturer, place);
    Ref copy = append(capturer, source, (uint64_t)count * (plan ? plan->size : 1));
    if (!copy) return false;
    *(Ref *)at(capturer, place) = copy;
    if (!plan || plan->fixes.count + plan->settlings.count == 0) return true;
    for (uint32_t i = 0; i < count; i++)
        if (!apply(capturer, plan, copy + i * plan->size)) return false;
    return true;
}

// Asks early for a node that is coming up, and for the place that it will go.
static inline void prefetch(const Capturer *capturer, Ref node) {
    const CapturedScene *out = capturer->out;
    for (uint32_t line = 0; line < 192; line += 64) {
        __builtin_prefetch(capturer->base + node + line);
        if (out->space - out->size > 4096)
            __builtin_prefetch(out->bytes + out->size + 3072 + line, 1);
    }
}

// Captures the `count` interfaces at `first`, closing up the nil ones, and sets how many are left.
static bool fix_interfaces(Capturer *capturer, const Fix *fix, Ref first, uint32_t *count) {
    if (*count == 0) return true;
    if (++capturer->depth > SCENE_MOST_DEPTH)
        return error_set(
            capturer->error,
            "the Scene is nested more than %d deep; does a Group or Box contain itself?",
            SCENE_MOST_DEPTH);
    if (*count > SCENE_MOST_NODES - capturer->nodes)
        return error_set(capturer->error,
                         "the Scene has more than %d nodes, shapes and UI elements",
                         SCENE_MOST_NODES);
    capturer->nodes += *count;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < *count; i++) {
        const Interface *items = at(capturer, first), item = items[i];
        if (*count - i > LOOK_AHEAD) prefetch(capturer, items[i + LOOK_AHEAD].data);
        if (!item.type || !item.data) continue;
        Route *route = &fix->routes[item.type];
        if (UNLIKELY(!route->plan) &&
            !find_route(capturer, fix->type, capturer->desc.types[item.type], route))
            return false;
        Ref copy = append(capturer, capturer->base + item.data + route->offset, route->plan->size);
        if (!copy || !apply(capturer, route->plan, copy)) return false;
        ((Interface *)at(capturer, first))[kept++] = (Interface){copy, route->variant};
    }
    capturer->depth--;
    *count = kept;
    return true;
}

static bool fix_interface(Capturer *capturer, const Fix *fix, Ref place) {
    uint32_t count = 1;
    if (!fix_interfaces(capturer, fix, place, &count)) return false;
    if (count == 0) *(Interface *)at(capturer, place) = (Interface){0};
    return true;
}

static bool fix_slice(Capturer *capturer, const Fix *fix, Ref place) {
    uint32_t count = ((Slice *)at(capturer, place))->count;
    Plan items = {sizeof(Interface)};
    if (!fix_reference(capturer, place, fix->routes ? &items : fix->target, count)) return false;
    Ref first = *(Ref *)at(capturer, place);
    if (fix->routes && !fix_interfaces(capturer, fix, first, &count)) return false;
    *(Slice *)at(capturer, place) = (Slice){first, count, count};
    return true;
}

static inline bool make_fix(Capturer *capturer, const Fix *fix, Ref place) {
    void *field = at(capturer, place);
    const ReflectType *type = fix->type;
    switch (fix->kind) {
    case FIX_FALLBACK:
        if (bytes_are_zero(field, type->size)) memcpy(field, fix->fallback, type->size);
        return true;
    case FIX_CONSTANT:
        return reflect_constant_of(type, reflect_read_integer(type, field)) ||
               error_set(capturer->error, "%lld is not one of the constants of %s",
                         (long long)reflect_read_integer(type, field), type->name);
    case FIX_ASSET: return fix_asset(capturer, fix->asset, place);
    case FIX_STRING: return fix_reference(capturer, place, NULL, ((String *)field)->size);
    case FIX_POINTER: return fix_reference(capturer, place, fix->target, 1);
    case FIX_BUILT: return fix_built(capturer, type->element, place);
    case FIX_INTERFACE: return fix_interface(capturer, fix, place);
    default: return fix_slice(capturer, fix, place);
    }
}

static bool apply(Capturer *capturer, const Plan *plan, Ref value) {
    uint8_t *bytes = at(capturer, value);
    for (const Fix *fix = plan->fixes.items, *end = fix + plan->fixes.count; fix < end; fix++) {
        uint64_t word;
        memcpy(&word, bytes + fix->offset, sizeof word);
        if (LIKELY(!(word & fix->bits) && fix->bits)) continue;
        if (!make_fix(capturer, fix, value + fix->offset)) return false;
        bytes = at(capturer, value);
    }
    ARRAY_EACH (each, plan->settlings) each->settle(bytes + each->offset, each->fallback);
    return true;
}

static bool capture(Capturer *capturer, const Scene *scene) {
    capturer->capture++;
    capturer->depth = capturer->nodes = 0;
    capturer->out->size = SCENE_ROOT;
    Ref root = append(capturer, scene, sizeof *scene);
    memset(capturer->out->bytes, 0, SCENE_ROOT); // so that an omitted asset's name is ""
    return apply(capturer, capturer->scene_plan, root);
}

bool capturer_capture(Capturer *capturer, const uint8_t *base, const Scene *scene,
                      CapturedScene *out, Error *error) {
    capturer->base = base;
    capturer->out = out;
    capturer->error = error;
    if (capture(capturer, scene)) return true;
    capture(capturer, &(Scene){0});
    return false;
}

Capturer *capturer_create(const CapturerDesc *desc) {
    Capturer *capturer = memory_allocate(sizeof *capturer);
    capturer->desc = *desc;
    capturer->scene_plan = plan_of(capturer, &reflect_Scene);
    return capturer;
}

void capturer_destroy(Capturer *capturer) {
    if (capturer) arena_free(&capturer->arena);
    memory_free(capturer);
}

bool capturer_has_met(const Capturer *capturer, SceneVariant variant) {
    return capturer->has_met[variant];
}

void captured_clear(CapturedScene *captured) {
    Capturer *capturer = capturer_create(&(CapturerDesc){scene_variants, SCENE_VARIANT_COUNT});
    const uint64_t nothing = 0;
    Error error;
    bool succeeded =
        capturer_capture(capturer, (const uint8_t *)&nothing, &(Scene){0}, captured, &error);
    assert(succeeded);
    capturer_destroy(capturer);
}

void captured_assign(CapturedScene *captured, Text bytes) {
    captured->size = (uint32_t)bytes.size;
    if (captured->size > captured->space) {
        captured->space = captured->size;
        captured->bytes = memory_resize(captured->bytes, captured->space);
    }
    memcpy(captured->bytes, bytes.data, bytes.size);
}

void captured_free(CapturedScene *captured) {
    memory_free(captured->bytes);
    *captured = (CapturedScene){0};
}
