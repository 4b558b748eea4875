// The state of one call of package fmt, which writes into the Vm's scratch buffer.
#pragma once

#include "script/natives/natives.h"

// What stands between a % and its verb. Package fmt reads the flags too, by number.
enum {
    FLAG_PLUS = 1,
    FLAG_MINUS = 2,
    FLAG_SHARP = 4,
    FLAG_SPACE = 8,
    FLAG_ZERO = 16,
    FLAG_FIELD_NAMES = 32, // %+v
    FLAG_GO_SYNTAX = 64,   // %#v
    FLAG_WIDTH = 128,
    FLAG_PRECISION = 256,
};

typedef struct Style {
    unsigned flags;
    int width, precision; // 0 unless their flags are set
} Style;

typedef struct Printer {
    Vm *vm;
    Buffer *out;
    Style style;
    uint32_t format_selector; // of fmt.Formatter's method
    Ref call_format;          // the closure that calls it
    int depth;
    bool wraps_errors; // %w is allowed
    bool in_complaint; // inside %!verb(...), where no method is called
    bool in_panic;     // printing the value that a method panicked with
    bool has_failed;   // a panic or fault ends the call
} Printer;

static inline bool printer_has(const Printer *printer, unsigned flags) {
    return printer->style.flags & flags;
}

// print_scalar.c. Those that return a bool write nothing, and fail, if the verb does not apply.
void print_padded(Printer *printer, Text text);
bool print_integer(Printer *printer, uint64_t value, bool is_signed, uint32_t verb);
bool print_float(Printer *printer, double value, int bits, uint32_t verb);
bool print_complex(Printer *printer, double real, double imaginary, int bits, uint32_t verb);
bool print_string(Printer *printer, Text text, uint32_t verb);

// print_value.c
void print_argument(Printer *printer, Interface value, uint32_t verb);

// print_order.c: the entries of a map, sorted by key, in a new object. NULL after a fault.
const Ref *print_order(Vm *vm, const ScriptType *type, Ref map);
