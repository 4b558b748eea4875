// Reads and writes script values as JSON.
#include "sim/state/json.h"

#include <math.h>
#include <stdio.h>

#include "base/number.h"
#include "sim/sim.h"
#include "sim/world/binding.h"

typedef struct Writing {
    JsonWriter *writer;
    const Vm *vm;
    size_t end; // the size at which the output is too long
    int most_depth, depth;
    Place ancestors[STATE_MOST_DEPTH];
} Writing;

static double read_real(const void *value, uint32_t size) {
    return size == 4 ? *(const float *)value : *(const double *)value;
}

static void write_real(JsonWriter *writer, const void *value, uint32_t size) {
    double real = read_real(value, size);
    if (isfinite(real))
        number_format(json_begin_value(writer), real, 'v', -1, (int)size * 8);
    else
        json_string(writer, text_of(isnan(real) ? "NaN" : real > 0 ? "+Inf" : "-Inf"));
}

static void write_remark(JsonWriter *writer, const char *kind, const char *name) {
    Buffer text = {0};
    buffer_format(&text, "<%s%s>", kind, name);
    json_string(writer, buffer_view(&text));
    buffer_free(&text);
}

static void write_place(Writing *self, Place place);

static bool has_room(const Writing *self) { return self->writer->out->size < self->end; }

static void write_elements(Writing *self, Place first, uint32_t count) {
    json_open(self->writer, '[');
    for (uint32_t i = 0; i < count && has_room(self); i++)
        write_place(self, (Place){first.type, first.at + i * first.type->size});
    json_close(self->writer, ']');
}

static void write_key(Writing *self, Place key) {
    JsonWriter *writer = self->writer;
    bool is_string = key.type->kind == REFLECT_STRING;
    if (!is_string) buffer_byte(json_begin_value(writer), '"');
    if (!is_string) writer->needs_comma = false;
    write_place(self, key);
    buffer_string(writer->out, is_string ? ":" : "\":");
    writer->needs_comma = false;
}

// An object if its keys can be written as text, and otherwise a list of pairs.
static void write_map(Writing *self, const ReflectType *type, Ref map) {
    const MapShape *shape = &script_type(type)->map;
    bool is_object = type->key->kind <= REFLECT_UINT || type->key->kind == REFLECT_STRING;
    MapCursor cursor = {0};
    json_open(self->writer, is_object ? '{' : '[');
    for (Ref entry;
         has_room(self) && (entry = map_next(self->vm->space, shape, map, &cursor, UINT32_MAX));) {
        if (!is_object) json_open(self->writer, '[');
        (is_object ? write_key : write_place)(self, (Place){type->key, entry + sizeof(MapEntry)});
        write_place(self, (Place){type->element, entry + shape->value_offset});
        if (!is_object) json_close(self->writer, ']');
    }
    json_close(self->writer, is_object ? '}' : ']');
}

static void write_struct(Writing *self, Place place) {
    json_open(self->writer, '{');
    for (uint32_t i = 0; i < place.type->field_count && has_room(self); i++) {
        const ReflectField *field = &place.type->fields[i];
        if (strcmp(field->name, "_") == 0) continue;
        json_text_key(self->writer, text_of(field->name));
        write_place(self, (Place){field->type, place.at + field->offset});
    }
    json_close(self->writer, '}');
}

static void write_container(Writing *self, Place place) {
    const ReflectType *type = place.type;
    const Slice *slice = space_at(self->vm->space, place.at);
    bool is_cycle = false;
    for (int i = 0; i < self->depth; i++)
        is_cycle |= self->ancestors[i].at == place.at && self->ancestors[i].type == type;
    if (is_cycle || self->depth == self->most_depth) {
        write_remark(self->writer, is_cycle ? "back to " : "", type->name);
        return;
    }
    self->ancestors[self->depth++] = place;
    switch (type->kind) {
    case REFLECT_STRUCT: write_struct(self, place); break;
    case REFLECT_MAP: write_map(self, type, slice->data); break;
    case REFLECT_ARRAY: write_elements(self, (Place){type->element, place.at}, type->length); break;
    default: write_elements(self, (Place){type->element, slice->data}, slice->count);
    }
    self->depth--;
}

static void write_function(Writing *self, Ref closure) {
    const uint32_t *number = space_at(self->vm->space, closure);
    if (closure)
        write_remark(self->writer, "func ", self->vm->program->functions.items[*number].name);
    else
        json_raw(self->writer, TEXT("null"));
}

static void write_place(Writing *self, Place place) {
    place = state_follow(self->vm, place);
    const char *value = space_at(self->vm->space, place.at);
    uint32_t size = place.type->size;
    switch (place.type->kind) {
    case REFLECT_BOOL:
    case REFLECT_INT:
    case REFLECT_UINT:
    case REFLECT_STRING: json_value(self->writer, place.type, value); break;
    case REFLECT_FLOAT: write_real(self->writer, value, size); break;
    case REFLECT_COMPLEX:
        json_open(self->writer, '[');
        write_real(self->writer, value, size / 2);
        write_real(self->writer, value + size / 2, size / 2);
        json_close(self->writer, ']');
        break;
    case REFLECT_FUNCTION: write_function(self, *(const Ref *)value); break;
    case REFLECT_POINTER:
    case REFLECT_INTERFACE: json_raw(self->writer, TEXT("null")); break;
    default: write_container(self, place);
    }
}

bool state_write_json(JsonWriter *writer, const Vm *vm, Place place, int depth, Error *error) {
    Writing self = {writer, vm, writer->out->size + STATE_MOST_JSON_BYTES,
                    MIN(depth, STATE_MOST_DEPTH)};
    writer->space = vm->space;
    write_place(&self, place);
    return has_room(&self) ||
           error_set(error, "the value is over %d MB of JSON; ask for a part, or a lesser depth",
                     STATE_MOST_JSON_BYTES >> 20);
}

static bool refuse(const ReflectType *type, const char *wanted, Error *error) {
    return error_set(error, "a value of type %s must be %s", type->name, wanted);
}

static bool assign_real(const ReflectType *type, void *value, const Json *json, Error *error) {
    double real = 0;
    bool is_text = json->kind == JSON_NUMBER || json->kind == JSON_STRING;
    if (!is_text || number_parse(json->text, (int)type->size * 8, &real) != NUMBER_OK ||
        (json->kind == JSON_STRING && isfinite(real)))
        return refuse(type, "a number within its range", error);
    memcpy(value, type->size == 4 ? (void *)&(float){(float)real} : (void *)&real, type->size);
    return true;
}

// The constant of the type that a string names, or NULL.
static const ReflectConstant *constant_in(const ReflectType *type, const Json *json) {
    return json->kind == JSON_STRING ? reflect_constant_keyed(type, json->text) : NULL;
}

// Clients that have only floats write 2.0 or 1e3, which are exact up to 2^53.
static bool assign_integer(const ReflectType *type, void *value, const Json *json) {
    const ReflectConstant *constant = constant_in(type, json);
    if (constant) memcpy(value, &constant->value, type->size);
    if (json->kind != JSON_NUMBER) return constant;
    if (state_parse_integer(type, json->text, value)) return true;
    if (!(fabs(json->number) < 0x1p53) || json->number != floor(json->number)) return false;
    char digits[24];
    snprintf(digits, sizeof digits, "%lld", (long long)json->number);
    return state_parse_integer(type, text_of(digits), value);
}

static bool assign(const Vm *vm, Place place, const Json *json, int depth, Error *error);

static bool assign_elements(const Vm *vm, Place place, const Json *json, int depth, Error *error) {
    const ReflectType *element = place.type->element;
    uint32_t count = 0;
    if (json->kind != JSON_ARRAY) return refuse(place.type, "a list", error);
    for (const Json *item = json->first; item; item = item->next) count++;
    Ref at = place.at;
    if (place.type->kind == REFLECT_SLICE) {
        at = heap_allocate(vm->heap, script_type(element)->id, count);
        if (!at) return state_out_of_memory(error);
        *(Slice *)space_at(vm->space, place.at) = (Slice){at, count, count};
    } else if (count != place.type->length) {
        return refuse(place.type, "a list of that length", error);
    }
    for (const Json *item = json->first; item; item = item->next, at += element->size)
        if (!assign(vm, (Place){element, at}, item, depth, error)) return false;
    return true;
}

static bool assign_members(const Vm *vm, Place place, const Json *json, int depth, Error *error) {
    if (json->kind != JSON_OBJECT) return refuse(place.type, "an object", error);
    bool is_map = place.type->kind == REFLECT_MAP;
    Ref *map = space_at(vm->space, place.at);
    if (is_map && !(*map = map_create(vm->heap, &script_type(place.type)->map, 0)))
        return state_out_of_memory(error);
    for (const Json *member = json->first; member; member = member->next) {
        Place inner = state_field(place, member->key);
        if (is_map && !state_entry(vm, place, member->key, true, &inner, error)) return false;
        if (!inner.type)
            return error_set(error, "%s has no field \"%.*s\"", place.type->name,
                             (int)MIN(member->key.size, 200), member->key.data);
        if (!assign(vm, inner, member, depth, error)) return false;
    }
    return true;
}

static bool assign(const Vm *vm, Place place, const Json *json, int depth, Error *error) {
    const ReflectType *type = place.type;
    void *value = space_at(vm->space, place.at);
    if (++depth > 4 * JSON_MOST_DEPTH) return refuse(type, "null", error);
    if (json->kind == JSON_NULL && type->kind > REFLECT_STRING && type->kind != REFLECT_ARRAY &&
        type->kind != REFLECT_STRUCT) {
        memset(value, 0, type->size);
        return true;
    }
    switch (type->kind) {
    case REFLECT_BOOL:
        *(bool *)value = json->number != 0;
        return json->kind == JSON_BOOL || refuse(type, "true or false", error);
    case REFLECT_INT:
    case REFLECT_UINT:
        return assign_integer(type, value, json) ||
               refuse(type,
                      type->constant_count ? "one of its constants, or a whole number"
                                           : "a whole number within its range",
                      error);
    case REFLECT_FLOAT: return assign_real(type, value, json, error);
    case REFLECT_STRING:
        return json->kind == JSON_STRING ? state_new_string(vm, json->text, value, error)
                                         : refuse(type, "a string", error);
    case REFLECT_POINTER:
        if (!*(Ref *)value)
            *(Ref *)value = heap_allocate(vm->heap, script_type(type->element)->id, 1);
        return *(Ref *)value ? assign(vm, (Place){type->element, *(Ref *)value}, json, depth, error)
                             : state_out_of_memory(error);
    case REFLECT_ARRAY:
    case REFLECT_SLICE: return assign_elements(vm, place, json, depth, error);
    case REFLECT_MAP:
    case REFLECT_STRUCT: return assign_members(vm, place, json, depth, error);
    default: return error_set(error, "a value of type %s cannot be written as JSON", type->name);
    }
}

static bool find_and_assign(State state, Text path, const Json *json, Error *error) {
    Place place;
    if (!state_find(state, path, true, &place, error)) return false;
    if (place.is_boxed)
        return error_set(error, "the value is held by an interface, so it cannot change");
    return assign(state.vm, place, json, 0, error);
}

bool state_set(Sim *sim, Text path, Text text, Error *error) {
    Arena arena = {0};
    Buffer before = {0};
    Heap *heap = vm_heap(sim_vm(sim));
    const Json *json = json_parse(text, &arena, error);
    heap_snapshot(heap, &before);
    heap_pause(heap);
    bool is_structural = text_is(path, WORLD_EDIT_PATH);
    bool succeeded = json && (is_structural || find_and_assign(state_of(sim), path, json, error));
    heap_resume(heap);
    if (succeeded && is_structural) succeeded = binding_edit(binding_of(sim_vm(sim)), json, error);
    // No step comes between this and the redraw to move what a changed Transform carries.
    if (succeeded && binding_of(sim_vm(sim)) && text_starts_with(path, "world."))
        world_propagate(binding_of(sim_vm(sim))->world);
    succeeded = succeeded && sim_redraw(sim, error);
    if (!succeeded) heap_restore(heap, buffer_view(&before), error);
    buffer_free(&before);
    arena_free(&arena);
    return succeeded;
}

bool condition_parse(Text text, Arena *arena, Condition *condition, Error *error) {
    static const char *const comparisons[] = {"==", "!=", "<=", ">=", "<", ">"};
    bool is_quoted = false;
    for (size_t at = 0; at < text.size; at++) {
        Text rest = {text.data + at, text.size - at}, path = {text.data, at};
        is_quoted ^= text.data[at] == '"';
        for (size_t i = 0; i < COUNT_OF(comparisons) && !is_quoted; i++) {
            if (!text_starts_with(rest, comparisons[i])) continue;
            while (text_ends_with(path, " ")) path.size--;
            size_t size = strlen(comparisons[i]);
            *condition = (Condition){
                path, {rest.data, size}, json_parse(text_after(rest, size), arena, error)};
            if (condition->value && condition->value->kind <= JSON_STRING) return true;
        }
    }
    return error_set(error, "a condition is a path, a comparison and a JSON value, as in "
                            "Scores[0] >= 5 or Paused == true");
}

// Negative, zero or positive as the value is below, at or above the JSON; NaN if unordered.
static bool compare(const Vm *vm, Place place, const Json *json, double *order) {
    const void *value = space_at(vm->space, place.at);
    ReflectKind kind = place.type->kind;
    if (json->kind == JSON_NULL) {
        *order = kind != REFLECT_POINTER && kind != REFLECT_INTERFACE; // it has been followed
    } else if (kind == REFLECT_STRING && json->kind == JSON_STRING) {
        *order = text_compare(space_text(vm->space, *(const String *)value), json->text);
    } else if (kind == REFLECT_FLOAT && json->kind == JSON_NUMBER) {
        *order = read_real(value, place.type->size) -
                 (place.type->size == 4 ? (float)json->number : json->number);
    } else if (constant_in(place.type, json)) {
        *order = (double)reflect_read_integer(place.type, value) -
                 (double)constant_in(place.type, json)->value;
    } else if (kind <= REFLECT_UINT &&
               json->kind == (kind == REFLECT_BOOL ? JSON_BOOL : JSON_NUMBER)) {
        int64_t integer = reflect_read_integer(place.type, value);
        *order = (kind == REFLECT_INT ? (double)integer : (double)(uint64_t)integer) - json->number;
    } else {
        return false;
    }
    return true;
}

bool condition_test(const Condition *condition, State state, bool *holds, Error *error) {
    Place place;
    double order;
    if (!state_find(state, condition->path, false, &place, error)) return false;
    if (!compare(state.vm, state_follow(state.vm, place), condition->value, &order))
        return error_set(error, "%.*s has type %s, which cannot be compared with that value",
                         TEXT_ARGUMENTS(condition->path), place.type->name);
    Text how = condition->comparison;
    *holds = text_is(how, "!=")
                 ? order != 0
                 : (how.size == 2 && order == 0) || (how.data[0] == '<' && order < 0) ||
                       (how.data[0] == '>' && order > 0);
    return true;
}
