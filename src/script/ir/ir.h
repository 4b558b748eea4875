// The typed IR: three-address code over virtual registers, each of which holds one Slot.
//
// It is explicit about all that a back end owes the collector and the budget. Every register has a
// class, so the roots at an instruction are its live registers that are not scalars. IR_SAFEPOINT
// marks where a collection may happen, a store's Storage says whether it needs the write barrier,
// and IR_TICKS marks what costs a tick. A register may be assigned more than once, but always
// before it is read.
#pragma once

#include "script/operations.h"
#include "script/program.h"

typedef uint32_t Reg; // 0 is none
typedef uint32_t Label;

typedef enum RegClass {
    REG_SCALAR,
    REG_REFERENCE, // a Ref, with zero above it
    REG_PAIR,      // a Ref, with a count or a type above it
} RegClass;

typedef struct RegInfo {
    Slot value; // of a constant
    uint8_t reg_class;
    bool is_constant; // it has no defining instruction
} RegInfo;

typedef enum Condition {
#define X(name, ...) IF_##name,
    CONDITIONS(X)
#undef X
} Condition;

enum {
    IR_PURE = 1 << 0,      // the result depends on the operands alone
    IR_CHECKS = 1 << 1,    // the same, but it may panic instead
    IR_REMOVABLE = 1 << 2, // not pure, yet pointless if its result is unused
    IR_SAFEPOINT = 1 << 3,
    IR_TICKS = 1 << 4,
    IR_CLOBBERS = 1 << 5, // it may write any memory
    IR_TARGETS = 1 << 6,  // it may continue at `label`
    IR_ENDS = 1 << 7,     // it never continues at the next instruction
    IR_CALLS = IR_SAFEPOINT | IR_TICKS | IR_CLOBBERS,
};

// X(NAME, flags). Results are left of the = in each comment; n is Instruction.number.
#define IR_INSTRUCTIONS(X)                                                                         \
    X(NOTHING, IR_REMOVABLE)                                                                       \
    X(LABEL, 0)                                                                                    \
    X(JUMP, IR_TARGETS | IR_ENDS | IR_TICKS)                                                       \
    X(BRANCH, IR_TARGETS | IR_TICKS) /* if x ? y, by a Condition in `variant` */                   \
    X(RETURN, IR_ENDS)                                                                             \
    X(UNREACHABLE, IR_ENDS)                                                                        \
    X(MOVE, IR_PURE)                                                                               \
    X(COMPARE, IR_PURE)      /* r = x ? y, by a Condition in `variant` */                          \
    X(TEXT_COMPARE, IR_PURE) /* r = the order of two strings */                                    \
    X(DECODE, IR_REMOVABLE)  /* character, next = string, index */                                 \
    X(GLOBALS, IR_PURE)      /* r = the shared variables if n, else the instance's */              \
    X(REFER, IR_PURE)        /* r = x's Ref + n: an offset below, a count or type above */         \
    X(ELEMENT, IR_CHECKS)    /* r = the address of slice[index], with elements of n bytes */       \
    X(SUBSLICE, IR_PURE)     /* r = slice[low:high], with elements of n bytes */                   \
    X(CHECK_NIL, IR_CHECKS)                                                                        \
    X(CHECK_BOUND, IR_CHECKS) /* x <= y, unsigned; `variant` is a Bound */                         \
    X(LOAD, IR_REMOVABLE)     /* r = *(base + n) as the Storage in `variant`; base is not nil */   \
    X(PEEK, IR_REMOVABLE)     /* the same for a uint32, but 0 if base is nil */                    \
    X(STORE, 0)               /* *(base + n) = value, likewise */                                  \
    X(COPY, IR_CLOBBERS)      /* n bytes to x from y; `variant` is whether they hold references */ \
    X(NEW, IR_REMOVABLE | IR_SAFEPOINT)         /* r = `count` zeroed values of type n */          \
    X(NEW_CLOSURE, IR_REMOVABLE | IR_SAFEPOINT) /* r = a zeroed closure for function n */          \
    X(APPEND, IR_SAFEPOINT) /* slice, capacity, address = slice, capacity: one more of type n */   \
    X(MAP_FIND, 0)          /* address = map, key; n is the map's type */                          \
    X(MAP_INSERT, IR_SAFEPOINT | IR_CLOBBERS)                                                      \
    X(MAP_NEXT, 0)                         /* entry, cursor = map, cursor, end */                  \
    X(CALL, IR_CALLS)                      /* function n */                                        \
    X(CALL_CLOSURE, IR_CALLS)              /* the first operand */                                 \
    X(CALL_METHOD, IR_CALLS)               /* selector n of the first operand, an interface */     \
    X(CALL_NATIVE, IR_CALLS)               /* native n */                                          \
    X(ENTER_DEFERS, IR_TARGETS | IR_TICKS) /* frame = results; no register is live at the label */ \
    /* Only instruction selection makes these, each from two instructions. */                      \
    X(MULTIPLY_ADD, IR_PURE) /* r = x * y + z */                                                   \
    X(FLOAT_MULTIPLY_ADD, IR_PURE)                                                                 \
    X(FLOAT_MULTIPLY_SUBTRACT, IR_PURE) /* r = z - x * y */                                        \
    X(LOAD_ELEMENT, IR_CHECKS) /* r = *(slice[index] + n), with elements of `count` bytes */       \
    X(STORE_ELEMENT, IR_CHECKS)

typedef enum IrOp {
#define X(name, ...) IR_##name,
    IR_INSTRUCTIONS(X) INTEGER_OPERATIONS(X) DIVISION_OPERATIONS(X) FLOAT_OPERATIONS(X)
        UNARY_OPERATIONS(X)
#undef X
            IR_OP_COUNT,
} IrOp;

typedef struct Instruction {
    uint8_t op, variant;
    bool in_loop : 1;
    bool fills : 1;      // a store to memory that is still zero
    bool checks_nil : 1; // a load or store that has taken the place of an IR_CHECK_NIL
    uint16_t result_count, operand_count;
    uint32_t site;
    union {
        Label label;
        uint32_t count;
    };
    uint64_t number;
    Reg *regs; // the results, then the operands
} Instruction;

// Every function has these registers. The last two get their values once it is optimised.
enum { REG_CLOSURE = 1, REG_INSTANCE, REG_SHARED, REG_FIRST_PARAMETER };

typedef struct IrFunction {
    uint32_t id; // in Program.functions
    uint32_t parameter_count;
    ARRAY(Instruction) code; // on the C heap, like `regs`
    ARRAY(RegInfo) regs;
    Label label_count;      // labels start at 1
    Arena *arena;           // for Instruction.regs
    uint32_t inlined_depth; // of calls inlined in calls inlined in it
    bool keeps_frame;       // it defers or recovers, so it is never inlined
    bool keeps_calls;       // it is a deferred call: recover must see the callee's own frame
    enum { IR_LOWERED, IR_OPTIMISING, IR_OPTIMISED } stage;
} IrFunction;

// A program's functions, by number, on their way from lowering to code.
typedef struct IrProgram {
    Program *program;
    ARRAY(IrFunction *) functions;
    Arena scratch; // reset by each pass
} IrProgram;

extern const uint8_t ir_op_flags[IR_OP_COUNT];

static inline bool ir_is(const Instruction *instruction, unsigned flags) {
    return ir_op_flags[instruction->op] & flags;
}

static inline Reg *ir_operands(const Instruction *instruction) {
    return instruction->regs + instruction->result_count;
}

static inline bool ir_is_constant(const IrFunction *function, Reg reg) {
    return function->regs.items[reg].is_constant;
}

static inline Slot ir_value(const IrFunction *function, Reg reg) {
    return function->regs.items[reg].value;
}

static inline RegClass ir_class(const IrFunction *function, Reg reg) {
    return function->regs.items[reg].reg_class;
}

static inline RegClass storage_class(Storage storage) {
    if (!storage_has_reference(storage)) return REG_SCALAR;
    return storage == STORAGE_REFERENCE ? REG_REFERENCE : REG_PAIR;
}

IrFunction *ir_function_create(Arena *arena, uint32_t id);
void ir_function_free(IrFunction *function);
Reg ir_new_reg(IrFunction *function, RegClass reg_class);
Reg ir_constant(IrFunction *function, uint64_t bits);
Label ir_new_label(IrFunction *function);
// An instruction with room for its registers, which the caller fills in.
Instruction ir_make(IrFunction *function, IrOp op, uint32_t results, uint32_t operands);
Instruction ir_make_move(IrFunction *function, Reg to, Reg from);
Condition condition_negated(Condition condition);
Condition condition_swapped(Condition condition);

// How often each register is written and read. Parameters and the fixed registers count one write.
typedef struct RegCounts {
    uint32_t *writes, *reads;
} RegCounts;

RegCounts ir_count(const IrFunction *function, Arena *arena);
// Drops the IR_NOTHINGs.
void ir_compact(IrFunction *function);

// Inlines and simplifies every function, callees first.
void ir_optimise(IrProgram *ir);
// Gives REG_INSTANCE and REG_SHARED their instructions.
void ir_define_globals(IrProgram *ir, IrFunction *function);

// Where each label is, and the first and last instructions that may jump to it.
typedef struct LabelUse {
    uint32_t position, first_source, last_source; // the sources are UINT32_MAX and 0 if none
} LabelUse;

LabelUse *ir_label_uses(const IrFunction *function, Arena *arena);

// The passes. Those that return a bool say whether another round is worth it.
typedef enum InlineRound { INLINE_CALLS, INLINE_CLOSURES, INLINE_RECURSION } InlineRound;
bool ir_inline(IrProgram *ir, IrFunction *function, InlineRound round);
void ir_simplify(IrProgram *ir, IrFunction *function);
bool ir_straighten(IrProgram *ir, IrFunction *function);
void ir_remove_dead(IrProgram *ir, IrFunction *function);
bool ir_promote(IrProgram *ir, IrFunction *function);
bool ir_hoist(IrProgram *ir, IrFunction *function);
