// The natives that compiled code calls for what has no instruction of its own. Each comment gives
// the slots in, then the slots out; a type is its number.
#pragma once

#include "script/script.h"

// The state of a loop over a function. Exit n of its body is RANGE_FIRST_EXIT + n.
enum { RANGE_RUNNING, RANGE_BROKEN, RANGE_FINISHED, RANGE_IN_BODY, RANGE_FIRST_EXIT };

// strings.c
NativeFunction runtime_join;                  // count, strings... -> string
NativeFunction runtime_string_from_character; // integer -> string
NativeFunction runtime_string_from_bytes;     // slice -> string
NativeFunction runtime_string_from_runes;     // slice -> string
NativeFunction runtime_bytes_from_string;     // string, element type -> slice, capacity
NativeFunction runtime_runes_from_string;     // string, element type -> slice, capacity

// slices.c
NativeFunction runtime_make_slice; // element type, length, capacity -> slice, capacity
NativeFunction runtime_reserve;    // slice, capacity, extra, element type -> slice, capacity
NativeFunction runtime_append;     // slice, capacity, slice or string, element type -> likewise
NativeFunction runtime_copy;       // slice, slice or string, element type -> count
NativeFunction runtime_clear;      // slice or map, its type ->
// The capacity that Go gives a new array of at least `count` elements.
uint64_t runtime_round_capacity(const Vm *vm, uint32_t element, uint64_t count);

// values.c
NativeFunction runtime_make_map;         // map type, hint -> map
NativeFunction runtime_map_find;         // map, map type, key... -> address
NativeFunction runtime_map_insert;       // likewise
NativeFunction runtime_map_delete;       // map, map type, key... ->
NativeFunction runtime_equal_interfaces; // interface, interface -> bool
NativeFunction runtime_equal_values;     // address, address, type -> bool
NativeFunction runtime_implements;       // type, interface type -> bool
NativeFunction runtime_divide_complex;   // a, b, c, d -> (a + bi) / (c + di)
NativeFunction runtime_print;            // []any, whether it is println ->
// Appends what the print builtin, and a panic, show for a value.
void runtime_describe(const Vm *vm, Interface value, Buffer *out);
// The address of the key's value, or 0 once it has panicked.
Ref runtime_find_key(Vm *vm, Ref map, uint32_t type, const void *key);
Ref runtime_insert_key(Vm *vm, Ref map, uint32_t type, const void *key);
// The first of the interface's selectors that the type lacks, or -1.
int64_t runtime_missing_method(const Vm *vm, uint32_t type, uint32_t interface);

// panic.c
NativeFunction runtime_panic;            // interface ->
NativeFunction runtime_fail_assertion;   // interface, its type, the wanted type ->
NativeFunction runtime_fail_range;       // the loop's state ->
NativeFunction runtime_defer;            // defer frame, closure ->
NativeFunction runtime_next_deferred;    // -> closure, whether there was one
NativeFunction runtime_leave_defers;     // -> the results' object; fails if the panic goes on
NativeFunction runtime_recover;          // -> interface
NativeFunction runtime_deferred_recover; // ->, for `defer recover()`
bool runtime_fail_nil(Vm *vm);
bool runtime_fail_division(Vm *vm);
bool runtime_fail_bound(Vm *vm, int bound, int64_t x, int64_t limit);
bool runtime_fail_index(Vm *vm, int64_t index, uint32_t length);
