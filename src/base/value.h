// Go's == and a hash that agrees with it, for any reflected value.
#pragma once

#include "base/reflect.h"

enum {
    VALUE_DEEPEST = 2000,       // values inside values, through interfaces
    VALUE_MOST_BOXES = 1 << 22, // interfaces in one value, which sharing can multiply
};

// Why two values could not be compared. The zero value means that they could.
typedef struct ValueFault {
    const ReflectType *incomparable; // an interface held a slice, map or function
    bool too_deep;                   // or it has too many boxes
    // The rest is no fault.
    bool has_nan;   // the value that was hashed, which therefore equals nothing
    uint32_t boxes; // that were opened
    uint64_t bytes; // of strings, that were read
} ValueFault;

static inline bool value_faulted(ValueFault fault) { return fault.incomparable || fault.too_deep; }

bool value_equal(Space space, const ReflectType *type, const void *a, const void *b,
                 ValueFault *fault);
// It depends on addresses, so it is for tables only.
uint64_t value_hash(Space space, const ReflectType *type, const void *value, ValueFault *fault);
// Whether == can be used on the type; what an interface holds may still not be.
bool value_is_comparable(const ReflectType *type);
// Whether values of the type are equal exactly when their bytes are.
bool value_is_plain(const ReflectType *type);

// Where the value that an interface holds is.
static inline const void *value_in_interface(Space space, const Interface *value) {
    if (reflect_is_reference(space.types[value->type])) return &value->data;
    return space_at(space, value->data);
}
