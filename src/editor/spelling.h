// Values as a person would write them in a scene file: "#ff8800", Degrees(0, 90, 0), (1, 2, 0).
#pragma once

#include "editor/stage.h"
#include "sim/state/path.h"

// The kinds of value that have a form, and a control, of their own.
typedef enum Form {
    FORM_PLAIN,
    FORM_ENTITY,
    FORM_COLOR,
    FORM_ROTATION,
    FORM_SCALING,
    FORM_VECTOR, // a few floats with one-letter names
} Form;

Form form_of(const ReflectType *type);

// Pitch, yaw and roll, as Degrees(...) takes them.
Vector3 rotation_degrees(Quaternion rotation);
Quaternion rotation_from_degrees(Vector3 degrees);
// "#rrggbb" or "#rrggbbaa", of the nearest colour that has such a name.
const char *color_spelling(Color color, Arena *arena);
double color_encode(double linear);
// With no exponent where it can, and no ".0".
const char *number_spelling(double value, Arena *arena);
// To this many places, so that what a drag computes is short to write.
double number_rounded(double value, int places);

// The name by which the file's entry for `from` can refer to another entity.
const char *spell_entity(const Stage *stage, Entity from, Entity to, Arena *arena, Error *error);
// A component's or a relation's type, with its package if the bare name means another.
const char *spell_type(const Stage *stage, const ReflectType *type, Arena *arena);
// A value of the stage's heap, to be written in the entry for `from`. NULL if it cannot be.
const char *spell_value(const Stage *stage, Entity from, Place place, Arena *arena, Error *error);
