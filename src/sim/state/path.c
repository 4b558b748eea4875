// Finds the place that a path names.
#include "sim/state/path.h"

#include "base/number.h"
#include "base/suggest.h"
#include "sim/sim.h"

enum { MOST_INDIRECTIONS = 64, MOST_LISTED = 24 };

State state_of(const Sim *sim) {
    return (State){sim_vm(sim), {sim_state_type(sim), sim_state(sim)}};
}

Place state_variables(const Vm *vm, bool is_shared) {
    return is_shared ? (Place){vm->space.types[vm->program->shared_type], vm->shared}
                     : (Place){vm->space.types[vm->program->instance_type], vm->instance};
}

bool state_owns_variable(const Vm *vm, const char *name) {
    const char *dot = strrchr(name, '.');
    if (text_starts_with(text_of(name), "pawl/")) return strcmp(dot, ".setup") != 0; // that is code
    if (!dot || text_starts_with(text_of(name), "internal/random.")) return true;
    size_t size = (size_t)(dot - name);
    ARRAY_EACH (file, vm->program->files)
        if (strncmp(file->name, name, size) == 0 && file->name[size] == '/' && file->is_library)
            return false;
    return true;
}

Place state_field(Place owner, Text name) {
    const ReflectField *fields = owner.type->fields;
    for (uint32_t i = 0; i < owner.type->field_count; i++)
        if (text_is(name, fields[i].name))
            return (Place){fields[i].type, owner.at + fields[i].offset, owner.is_boxed};
    for (uint32_t i = 0; i < owner.type->field_count; i++) {
        Place inner = {fields[i].type, owner.at + fields[i].offset, owner.is_boxed};
        if (fields[i].embedded && (inner = state_field(inner, name)).type) return inner;
    }
    return (Place){0};
}

Place state_follow(const Vm *vm, Place place) {
    for (int i = 0; i < MOST_INDIRECTIONS; i++) {
        const Interface *value = space_at(vm->space, place.at);
        if (place.type->kind == REFLECT_POINTER && value->data) {
            place = (Place){place.type->element, value->data};
        } else if (place.type->kind == REFLECT_INTERFACE && value->type) {
            const ReflectType *held = vm->space.types[value->type];
            place = (Place){held, reflect_is_reference(held) ? place.at : value->data, true};
        } else {
            break;
        }
    }
    return place;
}

bool state_parse_integer(const ReflectType *type, Text text, void *value) {
    bool is_negative = text_starts_with(text, "-") && type->kind == REFLECT_INT;
    uint64_t bits, most = UINT64_MAX >> (64 - type->size * 8 + (type->kind == REFLECT_INT));
    Text digits = {text.data + is_negative, text.size - is_negative};
    if (number_parse_unsigned(digits, &bits) != NUMBER_OK || bits > most + is_negative)
        return false;
    if (is_negative) bits = 0 - bits;
    memcpy(value, &bits, type->size);
    return true;
}

bool state_out_of_memory(Error *error) {
    return error_set(error, "the value does not fit in the game's heap");
}

bool state_new_string(const Vm *vm, Text text, String *string, Error *error) {
    *string = (String){0};
    if (text.size == 0) return true;
    *string = (String){heap_allocate(vm->heap, HEAP_TYPE_BYTE, text.size), (uint32_t)text.size};
    if (string->data) memcpy(space_at(vm->space, string->data), text.data, text.size);
    return string->data || state_out_of_memory(error);
}

static Ref find_string_key(const Vm *vm, const MapShape *shape, Ref map, Text key) {
    MapCursor cursor = {0};
    for (Ref entry; (entry = map_next(vm->space, shape, map, &cursor, UINT32_MAX));) {
        const String *string = space_at(vm->space, entry + sizeof(MapEntry));
        if (text_equal(space_text(vm->space, *string), key)) return entry + shape->value_offset;
    }
    return 0;
}

static bool parse_key(const ReflectType *type, Text key, Slot *parsed) {
    if (type->kind == REFLECT_INT || type->kind == REFLECT_UINT)
        return state_parse_integer(type, key, parsed);
    parsed->bits = text_is(key, "true");
    return type->kind == REFLECT_BOOL && (parsed->bits || text_is(key, "false"));
}

bool state_entry(const Vm *vm, Place place, Text key, bool adds, Place *value, Error *error) {
    const MapShape *shape = &script_type(place.type)->map;
    Ref *map = space_at(vm->space, place.at);
    bool is_string = shape->key->kind == REFLECT_STRING;
    ValueFault fault = {0};
    Slot parsed = {0};
    if (!is_string && !parse_key(shape->key, key, &parsed))
        return error_set(error, "\"%.*s\" is not a key of a %s", TEXT_ARGUMENTS(key),
                         place.type->name);
    *value =
        (Place){place.type->element, is_string ? find_string_key(vm, shape, *map, key)
                                               : map_find(vm->space, shape, *map, &parsed, &fault)};
    if (value->at) return true;
    if (!adds || (!*map && place.is_boxed))
        return error_set(error, "the map has no key \"%.*s\"", TEXT_ARGUMENTS(key));
    if (is_string && !state_new_string(vm, key, &parsed.string, error)) return false;
    if (!*map) *map = map_create(vm->heap, shape, 0);
    if (*map) value->at = map_insert(vm->heap, shape, *map, &parsed, &fault);
    return value->at || state_out_of_memory(error);
}

static bool refuse_field(const Place *owners, size_t count, Text name, Error *error) {
    Suggestion suggestion = {.wanted = name};
    Buffer known = {0};
    for (size_t i = 0; i < count; i++)
        for (uint32_t k = 0; k < owners[i].type->field_count; k++)
            suggestion_consider(&suggestion, text_of(owners[i].type->fields[k].name));
    const ReflectType *type = owners[0].type;
    if (suggestion.best.data)
        buffer_format(&known, "; did you mean %s?", suggestion.best.data);
    else
        for (uint32_t k = 0; k < MIN(type->field_count, MOST_LISTED); k++)
            buffer_format(&known, "%s%s", k ? ", " : "; it has ", type->fields[k].name);
    error_set(error, "%s has no field \"%.*s\"%s", type->name, TEXT_ARGUMENTS(name),
              buffer_view(&known).data);
    buffer_free(&known);
    return false;
}

static bool enter_element(const Vm *vm, Place *place, Text name, Error *error) {
    Place first = {place->type->element, place->at, place->is_boxed};
    uint64_t index, count = place->type->length;
    if (place->type->kind == REFLECT_SLICE) {
        const Slice *slice = space_at(vm->space, place->at);
        first = (Place){first.type, slice->data};
        count = slice->count;
    }
    if (number_parse_unsigned(name, &index) != NUMBER_OK || index >= count)
        return error_set(error, "there is no element %.*s in a %s of length %u",
                         TEXT_ARGUMENTS(name), place->type->name, (uint32_t)count);
    *place = (Place){first.type, first.at + (uint32_t)index * first.type->size, first.is_boxed};
    return true;
}

static bool enter(const Vm *vm, Place *place, Text name, bool adds, Error *error) {
    Place owner = *place = state_follow(vm, *place);
    switch (owner.type->kind) {
    case REFLECT_STRUCT:
        *place = state_field(owner, name);
        return place->type || refuse_field(&owner, 1, name, error);
    case REFLECT_ARRAY:
    case REFLECT_SLICE: return enter_element(vm, place, name, error);
    case REFLECT_MAP: return state_entry(vm, owner, name, adds, place, error);
    default:
        return error_set(
            error, "a %s%s has no \"%.*s\"",
            owner.type->kind == REFLECT_POINTER || owner.type->kind == REFLECT_INTERFACE ? "nil "
                                                                                         : "",
            owner.type->name, TEXT_ARGUMENTS(name));
    }
}

static Text take_until(Text *path, const char *stops) {
    size_t size = 0;
    while (size < path->size && !strchr(stops, path->data[size])) size++;
    Text taken = {path->data, size};
    *path = (Text){path->data + size, path->size - size};
    return taken;
}

static bool take_prefix(Text *path, const char *prefix) {
    if (!text_starts_with(*path, prefix)) return false;
    *path = (Text){path->data + strlen(prefix), path->size - strlen(prefix)};
    return true;
}

// Takes `.name`, `[name]` or `["name"]`.
static bool take_name(Text *path, Text *name) {
    if (take_prefix(path, "[\"")) {
        *name = take_until(path, "\"");
        return take_prefix(path, "\"]");
    }
    bool is_dotted = take_prefix(path, ".");
    if (!is_dotted && !take_prefix(path, "[")) return false;
    *name = take_until(path, is_dotted ? ".[" : "]");
    return name->size > 0 && (is_dotted || take_prefix(path, "]"));
}

// Another package's variable is written as in Go, with the last part of the package's path.
static Place take_shared_variable(Place shared, Text *path) {
    for (uint32_t i = 0; i < shared.type->field_count; i++) {
        const ReflectField *field = &shared.type->fields[i];
        Text rest = *path;
        if (!take_prefix(&rest, path_name(field->name)) ||
            (rest.size && !strchr(".[", rest.data[0])))
            continue;
        *path = rest;
        return (Place){field->type, shared.at + field->offset};
    }
    return (Place){0};
}

Place state_root(State state, Text name) {
    Place place = state_field(state.game, name);
    if (!place.type) place = state_field(state_variables(state.vm, false), name);
    if (place.type) return place;
    place = take_shared_variable(state_variables(state.vm, true), &name);
    return name.size ? (Place){0} : place;
}

bool state_find(State state, Text path, bool adds_keys, Place *place, Error *error) {
    *place = state.game;
    if (path.size > PATH_MOST_BYTES)
        return error_set(error, "a path may have at most %d bytes", PATH_MOST_BYTES);
    Text rest = path, name = take_until(&rest, ".[");
    if (name.size) {
        const Place owners[] = {state.game, state_variables(state.vm, false)};
        *place = state_field(owners[0], name);
        if (!place->type) *place = state_field(owners[1], name);
        if (!place->type) {
            rest = path;
            *place = take_shared_variable(state_variables(state.vm, true), &rest);
        }
        if (!place->type) return refuse_field(owners, COUNT_OF(owners), name, error);
    }
    while (rest.size) {
        if (!take_name(&rest, &name))
            return error_set(error, "\"%.*s\" is not a path; write one like Paddles[0].Pos.Z",
                             TEXT_ARGUMENTS(path));
        if (!enter(state.vm, place, name, adds_keys && rest.size == 0, error)) return false;
    }
    return true;
}
