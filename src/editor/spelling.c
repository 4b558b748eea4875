// The inverse of sim/data/parts.c.
#include "editor/spelling.h"

#include <stdlib.h>

#include "base/number.h"
#include "base/real.h"
#include "editor/rewrite.h"

enum { MOST_DEPTH = 32, MOST_VECTOR_FIELDS = 4, ANGLE_PLACES = 3 };

static const double degree = REAL_PI / 180;

Form form_of(const ReflectType *type) {
    if (strcmp(type->name, reflect_Entity.name) == 0) return FORM_ENTITY;
    if (type->kind != REFLECT_STRUCT) return FORM_PLAIN;
    if (reflect_same_layout(type, &reflect_Color)) return FORM_COLOR;
    if (reflect_same_layout(type, &reflect_Quaternion)) return FORM_ROTATION;
    if (reflect_same_layout(type, &reflect_SceneScaling)) return FORM_SCALING;
    bool is_vector = type->field_count >= 2 && type->field_count <= MOST_VECTOR_FIELDS;
    for (uint32_t i = 0; i < type->field_count; i++)
        is_vector &= type->fields[i].type->kind == REFLECT_FLOAT &&
                     type->fields[i].type->size == 8 && strlen(type->fields[i].name) == 1;
    return is_vector ? FORM_VECTOR : FORM_PLAIN;
}

double number_rounded(double value, int places) {
    double scale = pow(10, places);
    return fabs(value) < 1e9 ? round(value * scale) / scale + 0.0 : value;
}

const char *number_spelling(double value, Arena *arena) {
    if (!isfinite(value)) return isnan(value) ? "NaN" : value < 0 ? "-inf" : "inf";
    Buffer out = {0};
    number_format(&out, value + 0.0, 'v', -1, 64);
    const char *text = text_copy(arena, buffer_view(&out));
    buffer_free(&out);
    return text;
}

Vector3 rotation_degrees(Quaternion rotation) {
    rotation = quaternion_normalize(rotation);
    Vector3 x = quaternion_rotate(rotation, (Vector3){1, 0, 0}),
            y = quaternion_rotate(rotation, (Vector3){0, 1, 0}),
            z = quaternion_rotate(rotation, (Vector3){0, 0, 1});
    double level = hypot(z.x, z.z);
    // Looking straight up or down, yaw and roll are one turn.
    Vector3 angles = level < 1e-7 ? (Vector3){atan2(-z.y, level), atan2(-x.z, x.x), 0}
                                  : (Vector3){atan2(-z.y, level), atan2(z.x, z.z), atan2(x.y, y.y)};
    return (Vector3){number_rounded(angles.x / degree, ANGLE_PLACES),
                     number_rounded(angles.y / degree, ANGLE_PLACES),
                     number_rounded(angles.z / degree, ANGLE_PLACES)};
}

Quaternion rotation_from_degrees(Vector3 degrees) {
    Vector3 half = vector_scale(degrees, degree / 2);
    return quaternion_multiply((Quaternion){0, sin(half.y), 0, cos(half.y)},
                               quaternion_multiply((Quaternion){sin(half.x), 0, 0, cos(half.x)},
                                                   (Quaternion){0, 0, sin(half.z), cos(half.z)}));
}

double color_encode(double linear) {
    return linear <= 0.0031308 ? linear * 12.92 : 1.055 * pow(linear, 1 / 2.4) - 0.055;
}

static unsigned byte_of(double share) { return (unsigned)lround(fmin(fmax(share, 0), 1) * 255); }

const char *color_spelling(Color color, Arena *arena) {
    return text_format(arena, color.a >= 1 ? "#%02x%02x%02x" : "#%02x%02x%02x%02x",
                       byte_of(color_encode(color.r)), byte_of(color_encode(color.g)),
                       byte_of(color_encode(color.b)), byte_of(color.a));
}

const char *spell_entity(const Stage *stage, Entity from, Entity to, Arena *arena, Error *error) {
    const PrefabNode *node = stage_node(stage, to), *nodes = stage->prefab->nodes.items;
    if (node == nodes) return "/";
    // A longer path tells namesakes apart.
    const char *path = NULL;
    for (; node && node != nodes && (path || node->name.size); node = &nodes[node->parent]) {
        if (!node->name.size) continue;
        path = text_format(arena, "%s%s%s", node->name.data, path ? "/" : "", path ? path : "");
        uint32_t found;
        Ron name = {RON_STRING, .file = stage->prefab->document->file, .text = text_of(path)};
        if (prefab_resolve(stage->prefab, (uint32_t)(from - stage->first), 0, &name, &found,
                           error) &&
            found == to - stage->first)
            return path;
    }
    error_set(error, "a file refers to an entity by its name; give that one a name of its own");
    return NULL;
}

const char *spell_type(const Stage *stage, const ReflectType *type, Arena *arena) {
    Error error;
    Ron name = {RON_NAME, .text = text_of(ron_type_name(type))};
    return prefabs_find_type(&stage->typed, &name, NULL, arena, &error) == type
               ? name.text.data
               : text_format(arena, "r#%s", type->name);
}

typedef struct Speller {
    const Stage *stage;
    Entity from;
    Space space;
    Arena *arena;
    Error *error;
    Buffer out;
} Speller;

static void write_numbers(Speller *self, const char *name, const double *numbers, uint32_t count) {
    buffer_format(&self->out, "%s(", name);
    for (uint32_t i = 0; i < count; i++)
        buffer_format(&self->out, "%s%s", i ? ", " : "", number_spelling(numbers[i], self->arena));
    buffer_byte(&self->out, ')');
}

static void write_color(Speller *self, Color color) {
    const char *name = color_spelling(color, self->arena);
    Color named;
    color_parse(text_of(name), &named);
    if (fabs(named.r - color.r) + fabs(named.g - color.g) + fabs(named.b - color.b) +
            fabs(named.a - color.a) <
        1e-9)
        buffer_format(&self->out, "\"%s\"", name);
    else
        write_numbers(self, "", (double[]){color.r, color.g, color.b, color.a},
                      color.a == 1 ? 3 : 4);
}

static void write_form(Speller *self, Place place, Form form) {
    const void *value = space_at(self->space, place.at);
    if (form != FORM_VECTOR && bytes_are_zero(value, place.type->size)) {
        buffer_string(&self->out, "None");
    } else if (form == FORM_COLOR) {
        write_color(self, *(const Color *)value);
    } else if (form == FORM_ROTATION) {
        Vector3 angles = rotation_degrees(*(const Quaternion *)value);
        write_numbers(self, "Degrees", (double[]){angles.x, angles.y, angles.z}, 3);
    } else if (form == FORM_SCALING) {
        const SceneScaling *scale = value;
        if (scale->x == scale->y && scale->y == scale->z)
            buffer_string(&self->out, number_spelling(scale->x, self->arena));
        else
            write_numbers(self, "", value, 3);
    } else {
        write_numbers(self, "", value, place.type->field_count);
    }
}

static bool write_value(Speller *self, Place place, int depth);

static bool write_fields(Speller *self, Place place, int depth, bool *is_first) {
    bool is_flagged = ron_set_flag(place.type);
    for (uint32_t i = 0; i < place.type->field_count; i++) {
        const ReflectField *field = &place.type->fields[i];
        Place inner = {field->type, place.at + field->offset};
        // A struct may hold defaults that a zero overrides.
        bool is_implied = !is_flagged && !field->initial &&
                          (field->type->kind != REFLECT_STRUCT || form_of(field->type)) &&
                          bytes_are_zero(space_at(self->space, inner.at), field->type->size);
        if (field->is_private || strcmp(field->name, "_") == 0 || is_implied ||
            field->type->kind == REFLECT_FUNCTION)
            continue;
        if (field->embedded && field->type->kind == REFLECT_STRUCT) {
            if (!write_fields(self, inner, depth, is_first)) return false;
            continue;
        }
        size_t start = self->out.size;
        buffer_format(&self->out, "%s%s: ", *is_first ? "" : ", ",
                      ron_field_name(field, self->arena));
        if (!write_value(self, inner, depth)) return false;
        if (!field->initial && (text_ends_with(buffer_view(&self->out), ": ()") ||
                                text_ends_with(buffer_view(&self->out), ": None")))
            self->out.size = start;
        else
            *is_first = false;
    }
    return true;
}

static bool write_items(Speller *self, Place first, uint32_t count, int depth) {
    buffer_byte(&self->out, '[');
    for (uint32_t i = 0; i < count; i++) {
        if (i) buffer_string(&self->out, ", ");
        if (!write_value(self, (Place){first.type, first.at + i * first.type->size}, depth))
            return false;
    }
    buffer_byte(&self->out, ']');
    return true;
}

static bool write_map(Speller *self, const ReflectType *type, Ref map, int depth) {
    const MapShape *shape = &script_type(type)->map;
    MapCursor cursor = {0};
    const char *gap = "";
    buffer_byte(&self->out, '{');
    for (Ref entry; (entry = map_next(self->space, shape, map, &cursor, UINT32_MAX)); gap = ", ") {
        buffer_string(&self->out, gap);
        if (!write_value(self, (Place){type->key, entry + sizeof(MapEntry)}, depth)) return false;
        buffer_string(&self->out, ": ");
        if (!write_value(self, (Place){type->element, entry + shape->value_offset}, depth))
            return false;
    }
    buffer_byte(&self->out, '}');
    return true;
}

static bool write_value(Speller *self, Place place, int depth) {
    const ReflectType *type = place.type;
    const void *value = space_at(self->space, place.at);
    Form form = form_of(type);
    if (++depth > MOST_DEPTH) return error_set(self->error, "the value is nested too deeply");
    if (form == FORM_ENTITY && *(const Entity *)value) {
        const char *name =
            spell_entity(self->stage, self->from, *(const Entity *)value, self->arena, self->error);
        if (name) ron_write_string(text_of(name), &self->out);
        return name;
    }
    if (form) {
        write_form(self, place, form);
    } else if (type->kind == REFLECT_FLOAT && type->size == sizeof(double)) {
        buffer_string(&self->out, number_spelling(*(const double *)value, self->arena));
    } else if (type->kind == REFLECT_STRUCT &&
               !(ron_set_flag(type) && bytes_are_zero(value, type->size))) {
        buffer_byte(&self->out, '(');
        if (!write_fields(self, place, depth, &(bool){true})) return false;
        buffer_byte(&self->out, ')');
    } else if (type->kind == REFLECT_ARRAY) {
        return write_items(self, (Place){type->element, place.at}, type->length, depth);
    } else if (type->kind == REFLECT_SLICE) {
        const Slice *slice = value;
        return write_items(self, (Place){type->element, slice->data}, slice->count, depth);
    } else if (type->kind == REFLECT_MAP) {
        return write_map(self, type, *(const Ref *)value, depth);
    } else if (type->kind == REFLECT_POINTER && *(const Ref *)value) {
        return write_value(self, (Place){type->element, *(const Ref *)value}, depth);
    } else {
        const Ron *ron = ron_from_value(self->space, type, value, self->arena, self->error);
        if (!ron) return false;
        ron_write(ron, &self->out);
    }
    return true;
}

const char *spell_value(const Stage *stage, Entity from, Place place, Arena *arena, Error *error) {
    Speller speller = {stage, from, sim_vm(stage->sim)->space, arena, error};
    const char *text =
        write_value(&speller, place, 0) ? text_copy(arena, buffer_view(&speller.out)) : NULL;
    buffer_free(&speller.out);
    return text;
}
