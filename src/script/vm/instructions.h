// The VM's instruction set.
//
// A frame is a run of Slots: slot 0 holds the closure of a function that has captures, the
// parameters follow, then the locals. Just below it lie the caller's instruction and frame.
// Operands a to g name slots; k is a constant; x and y are numbers; `jump` counts bytes from the
// instruction. A taken jump or a call costs one tick of the budget. An instruction reads all its
// operands before it writes any.
#pragma once

#include "script/operations.h"
#include "script/program.h"

// Strings, slices and interfaces are aligned to four bytes, yet moved as one word.
typedef uint64_t LooseWord __attribute__((aligned(4)));

struct Code {
    uint16_t op, a;
    union {
        struct {
            uint16_t b, c;
        };
        int32_t jump;
    };
    union {
        Slot k;
        struct {
            uint16_t d, e, f, g;
        };
        struct {
            uint32_t y, x; // over d and e, and over f and g
        };
    };
};

enum {
    FRAME_HEADER = 2,
    FRAME_MOST_SLOTS = 60000,
    CALL_MOST_SLOTS = 4096, // of arguments, and of results
    NATIVE_MOST_SLOTS = 64,
    // Program.code starts with the call that every entry from C appears to return to.
    CODE_HOST_CALL = 0,
    CODE_COMPILED_CALL = 2, // the same for a function that compiled code has handed over
};

// X(NAME, C type in memory, the slot's field)
#define LOAD_FORMS(X)          \
    X(INT8, int8_t, integer)   \
    X(UINT8, uint8_t, bits)    \
    X(INT16, int16_t, integer) \
    X(UINT16, uint16_t, bits)  \
    X(INT32, int32_t, integer) \
    X(UINT32, uint32_t, bits)  \
    X(FLOAT32, float, real)    \
    X(WORD, LooseWord, bits)

// X(NAME, C type in memory, the slot's field, whether it needs the write barrier)
#define STORE_FORMS(X)                 \
    X(8, uint8_t, bits, false)         \
    X(16, uint16_t, bits, false)       \
    X(32, uint32_t, bits, false)       \
    X(FLOAT32, float, real, false)     \
    X(WORD, LooseWord, bits, false)    \
    X(REFERENCE, uint32_t, bits, true) \
    X(PAIR, LooseWord, bits, true)

// Each name of these lists gives several instructions:
//   a binary operation   NAME: a = b op c        NAME_K: a = b op k
//   a unary operation    NAME: a = op b
//   a condition          IF_NAME: jump if a ? d  IF_NAME_K: jump if a ? k  IS_NAME: a = b ? c
//   a load form          LOAD_NAME: a = *(b + x), panicking if b is nil
//                        LOAD_ELEMENT_NAME: a = *(b[c] + x), with elements of y bytes
//   a store form         STORE_NAME and STORE_ELEMENT_NAME: the same places, set to a
//                        STORE_NAME_K: *(a + jump) = k
#define SINGLE_INSTRUCTIONS(X)                                                                  \
    X(MOVE)            /* a = b */                                                              \
    X(CONSTANT)        /* a = k */                                                              \
    X(SUBTRACT_FROM_K) /* a = k - b */                                                          \
    X(FLOAT_SUBTRACT_FROM_K)                                                                    \
    X(FLOAT_DIVIDE_K_BY)  /* a = k / b */                                                       \
    X(MULTIPLY_ADD)       /* a = b * c + d */                                                   \
    X(MULTIPLY_K_ADD)     /* a = b * k + c */                                                   \
    X(FLOAT_MULTIPLY_ADD) /* a = b * c + d, rounded twice */                                    \
    X(FLOAT_MULTIPLY_K_ADD)                                                                     \
    X(FLOAT_MULTIPLY_SUBTRACT) /* a = d - b * c, rounded twice */                               \
    X(JUMP)                                                                                     \
    X(GLOBALS)      /* a = the shared variables if x, else those of the instance */             \
    X(REFER)        /* a = b's Ref + k: an address, a slice of an array, or an interface */     \
    X(ELEMENT)      /* a = the address of b[c], with elements of x bytes */                     \
    X(SUBSLICE)     /* a = b[c:d], with elements of x bytes; the bounds are checked */          \
    X(CHECK_NIL)    /* panic if a is nil */                                                     \
    X(CHECK_BOUND)  /* panic unless a <= b, unsigned; x is a Bound */                           \
    X(PEEK)         /* a = the uint32 at b + x, where the bytes at nil are zero */              \
    X(COPY)         /* x bytes from b to a, with the barrier if y */                            \
    X(NEW)          /* a = y values of type x, from cell class b of size c */                   \
    X(NEW_LARGE)    /* a = y values of type x */                                                \
    X(APPEND)       /* a, d = slice b, c with one more element of type x, whose address is e */ \
    X(TEXT_COMPARE) /* a = below, at or above 0 as b is before, the same as or after c */       \
    X(DECODE)       /* a = the character at b[c]; d = the index after it */                     \
    X(MAP_FIND)     /* a = the address of b[c] in a map of type x, or HEAP_ZEROS */             \
    X(MAP_INSERT)   /* the same, adding the key if it is missing */                             \
    X(MAP_NEXT)     /* a = the entry after cursor c in map b up to order d, or 0; e = cursor */ \
    /* A call's frame starts b slots after this one, and a single result goes to a. */          \
    X(CALL_1)         /* the code at index x, with argument c */                                \
    X(CALL_3)         /* the same with arguments c, d and e */                                  \
    X(CALL_CLOSURE_3) /* closure c, with arguments d, e and f */                                \
    X(CALL_METHOD_3)  /* selector x of interface c, with arguments d and e */                   \
    X(CALL_NATIVE_3)  /* native x, with arguments c, d and e */                                 \
    /* The general forms: slot list y has the arguments, and the list after it the results. */  \
    X(CALL)                                                                                     \
    X(CALL_CLOSURE)                                                                             \
    X(CALL_METHOD)                                                                              \
    X(CALL_NATIVE)                                                                              \
    X(RETURN_NOTHING)                                                                           \
    X(RETURN_ONE)   /* a */                                                                     \
    X(RETURN)       /* the slots of list y */                                                   \
    X(ENTER_DEFERS) /* a = a new defer frame with results d; a panic resumes at `jump` */       \
    X(HALT)

// Runs of instructions that execute with one dispatch. Only the first instruction's `op` changes,
// so the operands stay where they are and a jump may land in the middle. Runs of the same float
// operation, load or store are the VM's vector instructions.
#include "script/vm/fused.h"

// clang-format off
// Every instruction, in the order of Op, for whoever has defined these macros.
#define EVERY_INSTRUCTION                                                                          \
    INTEGER_OPERATIONS(BINARY) DIVISION_OPERATIONS(BINARY) FLOAT_OPERATIONS(BINARY)                \
    UNARY_OPERATIONS(UNARY) CONDITIONS(CONDITION) LOAD_FORMS(LOAD) STORE_FORMS(STORE)              \
    SINGLE_INSTRUCTIONS(SINGLE) FUSED_INSTRUCTIONS(TWO, THREE, FOUR)

typedef enum Op {
#define NAMED(name) OP_##name,
#include "script/vm/names.inc"
    OP_COUNT,
} Op;
// clang-format on
