// The interpreter. DO_NAME is the body of instruction NAME; a handler is one or more bodies in a
// row and then a threaded dispatch, which is how the fused instructions come for free.
#include "script/vm/runtime.h"
#include "script/vm/vm.h"

#define A frame[code->a]
#define B frame[code->b]
#define C frame[code->c]
#define D frame[code->d]
#define E frame[code->e]
#define F frame[code->f]
#define AT(Type, ref) (*(Type *)(base + (ref)))

#define DISPATCH() goto *handlers[code->op]
// Around anything that may collect, panic or spend ticks.
#define SAVE() (vm->code = code, vm->frame = frame, vm->ticks = ticks)
#define CALL_OUT(succeeds)                      \
    {                                           \
        SAVE();                                 \
        if (UNLIKELY(!(succeeds))) goto unwind; \
        ticks = vm->ticks;                      \
    }
// Comes before any effect, since the instruction starts again after a refill.
#define TICK() \
    if (UNLIKELY(--ticks < 0)) goto refill
#define TAKE_JUMP()                                             \
    {                                                           \
        TICK();                                                 \
        code = (const Code *)((const char *)code + code->jump); \
        DISPATCH();                                             \
    }

// The operations and conditions of operations.h, as functions.
#define DEFINE_OPERATION(name, field, value)                          \
    ALWAYS_INLINE void compute_##name(Slot *result, Slot x, Slot y) { \
        (void)y;                                                      \
        result->field = (value);                                      \
    }
#define DEFINE_CONDITION(name, negation, swapped, test)                    \
    ALWAYS_INLINE bool holds_##name(const uint8_t *base, Slot x, Slot y) { \
        (void)base;                                                        \
        return (test);                                                     \
    }
#define DEFINE_LOAD(name, Type, field)                                      \
    ALWAYS_INLINE void load_##name(Slot *to, const uint8_t *base, Ref at) { \
        to->field = AT(Type, at);                                           \
    }
#define DEFINE_STORE(name, Type, field, has_barrier)                           \
    ALWAYS_INLINE void store_##name(const Slot *from, uint8_t *base, Ref at) { \
        AT(Type, at) = (Type)from->field;                                      \
        if (has_barrier) heap_dirty_card(base, at);                            \
    }
INTEGER_OPERATIONS(DEFINE_OPERATION)
DIVISION_OPERATIONS(DEFINE_OPERATION)
FLOAT_OPERATIONS(DEFINE_OPERATION)
UNARY_OPERATIONS(DEFINE_OPERATION)
CONDITIONS(DEFINE_CONDITION)
LOAD_FORMS(DEFINE_LOAD)
STORE_FORMS(DEFINE_STORE)

#include "script/vm/bodies.h"

ALWAYS_INLINE const uint16_t *copy_listed(Slot *to, const Slot *frame, const uint16_t *list) {
    for (uint32_t i = 0; i < list[0]; i++) to[i] = frame[list[i + 1]];
    return list + list[0] + 1;
}

ALWAYS_INLINE bool call_native(Vm *vm, NativeFunction *native, Slot *slots) {
    uint32_t kept = vm->kept.count;
    bool succeeded = native(vm, slots);
    vm->kept.count = kept;
    return succeeded;
}

// NOLINTNEXTLINE(readability-function-size): a threaded interpreter is one function
bool vm_interpret(Vm *vm) {
    static const void *const handlers[OP_COUNT] = {
#define NAMED(name) &&name,
#include "script/vm/names.inc"
    };
    const Code *code = vm->code;
    Slot *frame = vm->frame;
    int64_t ticks = vm->ticks;
    uint8_t *const base = vm->space.base;
    DISPATCH();

// clang-format off
#define HANDLER(label, ...) label: __VA_ARGS__ code++; DISPATCH();
#define BINARY(name, ...)                                                                          \
    HANDLER(name, DO_BINARY(name, C)) HANDLER(name##_K, DO_BINARY(name, code->k))
#define UNARY(name, ...) HANDLER(name, DO_UNARY(name))
#define CONDITION(name, ...)                                                                       \
    HANDLER(IF_##name, DO_IF(name, D)) HANDLER(IF_##name##_K, DO_IF(name, code->k))                \
    HANDLER(IS_##name, DO_IS(name))
#define LOAD(name, ...)                                                                            \
    HANDLER(LOAD_##name, DO_LOAD(name)) HANDLER(LOAD_ELEMENT_##name, DO_LOAD_ELEMENT(name))
#define STORE(name, ...)                                                                           \
    HANDLER(STORE_##name, DO_STORE(name)) HANDLER(STORE_ELEMENT_##name, DO_STORE_ELEMENT(name))    \
    HANDLER(STORE_##name##_K, DO_STORE_K(name))
#define SINGLE(name) HANDLER(name, DO_##name)
#define TWO(a, b) HANDLER(a##__##b, DO_##a code++; DO_##b)
#define THREE(a, b, c) HANDLER(a##__##b##__##c, DO_##a code++; DO_##b code++; DO_##c)
#define FOUR(a, b, c, d)                                                                           \
    HANDLER(a##__##b##__##c##__##d, DO_##a code++; DO_##b code++; DO_##c code++; DO_##d)
    EVERY_INSTRUCTION
    // clang-format on

refill:
    CALL_OUT(vm_refill(vm));
    DISPATCH();
nil_reference:
    CALL_OUT(runtime_fail_nil(vm));
bad_index:
    CALL_OUT(runtime_fail_index(vm, C.integer, B.string.size));
bad_bound:
    CALL_OUT(runtime_fail_bound(vm, (int)code->x, A.integer, B.integer));
zero_divisor:
    CALL_OUT(runtime_fail_division(vm));
stack_overflow:
    CALL_OUT(vm_fault(vm,
                      "stack overflow: calls nest deeper than the %d MB stack allows; check "
                      "that this recursion ends",
                      VM_STACK_BYTES >> 20));
unwind:
    if (!vm_unwind(vm)) return false;
    code = vm->code;
    frame = vm->frame;
    ticks = vm->ticks;
    DISPATCH();
}
