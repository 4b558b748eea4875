// An image is a Vm's state as bytes that describe themselves: its types by name, and every object
// that it can reach. It means the same on any machine. Opening one gives a Vm that has no code but
// can be migrated from, so a stored state follows the same rules as a reload.
//
//   types      kind, names, size, then the parts of each. A type follows those it holds by value.
//   functions  name, and the type of its closure
//   objects    kind, type and count of each
//   roots      a type and a reference each: the root, the variables of main, and the rest
//   contents   the values of each object in turn, field by field
//   variables  for each package variable, whether it still has its first value
//
// Numbers are as in base/bytes.h. A reference is 0 for nil, 1 for an empty object, and otherwise
// two more than the object's number, then an offset in it.
#pragma once

#include "script/vm/vm.h"

// Appends the package variables, and what `root` points at.
void image_write(const Vm *vm, Ref root, const ReflectType *root_type, Buffer *out);

typedef struct Image {
    Vm vm;
    Program program;
    Ref root;
    const ReflectType *root_type;
} Image;

// Checks everything, so no bytes can lead a migration astray. Returns NULL if they are not an
// image.
Image *image_open(Text bytes, Error *error);
void image_close(Image *image);

// What the two halves share.
typedef enum ImageObjectKind {
    IMAGE_VALUES,  // `type` is that of each of `count` values; 0 for the bytes of a string
    IMAGE_MAP,     // `type` is the map's, and `count` its entries
    IMAGE_CLOSURE, // `type` is the number of its function
    IMAGE_OBJECT_KINDS,
} ImageObjectKind;

enum { IMAGE_NIL, IMAGE_EMPTY, IMAGE_FIRST_OBJECT };
enum { IMAGE_ROOT, IMAGE_INSTANCE, IMAGE_SHARED, IMAGE_ROOTS };
