// What each instruction does, for interpret.c alone. instructions.h describes the operands.
#pragma once

// The families.
#define DO_BINARY(name, right)                                          \
    if (OP_##name >= OP_DIVIDE && OP_##name <= OP_REMAINDER_UNSIGNED && \
        UNLIKELY((right).bits == 0))                                    \
        goto zero_divisor;                                              \
    compute_##name(&A, B, right);
#define DO_UNARY(name) compute_##name(&A, B, B);
#define CHARGE_TEXT(x, y) ticks -= MIN((x).string.size, (y).string.size) / BYTES_PER_TICK;
#define CHARGE_TEST(name, x, y) \
    if (OP_IF_##name >= OP_IF_TEXT_EQUAL) CHARGE_TEXT(x, y)
#define DO_IF(name, right)      \
    CHARGE_TEST(name, A, right) \
    if (holds_##name(base, A, right)) TAKE_JUMP()
#define DO_IS(name) CHARGE_TEST(name, B, C) A.bits = holds_##name(base, B, C);
#define NEED_BASE() \
    if (UNLIKELY(!B.ref)) goto nil_reference;
#define NEED_INDEX() \
    if (UNLIKELY(C.bits >= B.string.size)) goto bad_index;
#define DO_LOAD(name) NEED_BASE() load_##name(&A, base, B.ref + code->x);
#define DO_STORE(name) NEED_BASE() store_##name(&A, base, B.ref + code->x);
#define DO_STORE_K(name) DO_CHECK_NIL store_##name(&code->k, base, A.ref + (Ref)code->jump);
#define DO_LOAD_ELEMENT(name) \
    NEED_INDEX() load_##name(&A, base, B.ref + (Ref)C.bits * code->y + code->x);
#define DO_STORE_ELEMENT(name) \
    NEED_INDEX() store_##name(&A, base, B.ref + (Ref)C.bits * code->y + code->x);

// Members of the families that fused.h names.
#define DO_ADD DO_BINARY(ADD, C)
#define DO_ADD_K DO_BINARY(ADD, code->k)
#define DO_AND_K DO_BINARY(AND, code->k)
#define DO_DIVIDE_K DO_BINARY(DIVIDE, code->k)
#define DO_EXTEND_32 DO_UNARY(EXTEND_32)
#define DO_FLOAT_ADD DO_BINARY(FLOAT_ADD, C)
#define DO_FLOAT_ADD_K DO_BINARY(FLOAT_ADD, code->k)
#define DO_FLOAT_MULTIPLY DO_BINARY(FLOAT_MULTIPLY, C)
#define DO_FLOAT_MULTIPLY_K DO_BINARY(FLOAT_MULTIPLY, code->k)
#define DO_FLOAT_NARROW DO_UNARY(FLOAT_NARROW)
#define DO_FLOAT_SUBTRACT DO_BINARY(FLOAT_SUBTRACT, C)
#define DO_FLOAT_SUBTRACT_K DO_BINARY(FLOAT_SUBTRACT, code->k)
#define DO_HIGH DO_UNARY(HIGH)
#define DO_IF_AT_LEAST DO_IF(AT_LEAST, D)
#define DO_IF_AT_LEAST_K DO_IF(AT_LEAST, code->k)
#define DO_IF_AT_MOST DO_IF(AT_MOST, D)
#define DO_IF_AT_MOST_K DO_IF(AT_MOST, code->k)
#define DO_IF_BELOW_K DO_IF(BELOW, code->k)
#define DO_IF_EQUAL DO_IF(EQUAL, D)
#define DO_IF_EQUAL_K DO_IF(EQUAL, code->k)
#define DO_IF_FLOAT_NOT_AT_MOST_K DO_IF(FLOAT_NOT_AT_MOST, code->k)
#define DO_IF_FLOAT_NOT_GREATER DO_IF(FLOAT_NOT_GREATER, D)
#define DO_IF_FLOAT_NOT_GREATER_K DO_IF(FLOAT_NOT_GREATER, code->k)
#define DO_IF_FLOAT_NOT_LESS DO_IF(FLOAT_NOT_LESS, D)
#define DO_IF_FLOAT_NOT_LESS_K DO_IF(FLOAT_NOT_LESS, code->k)
#define DO_IF_GREATER DO_IF(GREATER, D)
#define DO_IF_GREATER_K DO_IF(GREATER, code->k)
#define DO_IF_LESS DO_IF(LESS, D)
#define DO_IF_LESS_K DO_IF(LESS, code->k)
#define DO_IF_NOT_EQUAL DO_IF(NOT_EQUAL, D)
#define DO_IF_NOT_EQUAL_K DO_IF(NOT_EQUAL, code->k)
#define DO_INT_TO_FLOAT DO_UNARY(INT_TO_FLOAT)
#define DO_IS_LESS DO_IS(LESS)
#define DO_LOAD_ELEMENT_UINT8 DO_LOAD_ELEMENT(UINT8)
#define DO_LOAD_ELEMENT_WORD DO_LOAD_ELEMENT(WORD)
#define DO_LOAD_UINT32 DO_LOAD(UINT32)
#define DO_LOAD_UINT8 DO_LOAD(UINT8)
#define DO_LOAD_WORD DO_LOAD(WORD)
#define DO_MULTIPLY_K DO_BINARY(MULTIPLY, code->k)
#define DO_REMAINDER_K DO_BINARY(REMAINDER, code->k)
#define DO_SHIFT_LEFT_K DO_BINARY(SHIFT_LEFT, code->k)
#define DO_SHIFT_RIGHT_UNSIGNED_K DO_BINARY(SHIFT_RIGHT_UNSIGNED, code->k)
#define DO_STORE_32 DO_STORE(32)
#define DO_STORE_32_K DO_STORE_K(32)
#define DO_STORE_8_K DO_STORE_K(8)
#define DO_STORE_ELEMENT_8 DO_STORE_ELEMENT(8)
#define DO_STORE_ELEMENT_WORD DO_STORE_ELEMENT(WORD)
#define DO_STORE_PAIR DO_STORE(PAIR)
#define DO_STORE_REFERENCE DO_STORE(REFERENCE)
#define DO_STORE_WORD DO_STORE(WORD)
#define DO_STORE_WORD_K DO_STORE_K(WORD)
#define DO_SUBTRACT DO_BINARY(SUBTRACT, C)
#define DO_XOR DO_BINARY(XOR, C)

#define DO_MOVE A = B;
#define DO_CONSTANT A = code->k;
#define DO_SUBTRACT_FROM_K A.bits = code->k.bits - B.bits;
#define DO_FLOAT_SUBTRACT_FROM_K A.real = code->k.real - B.real;
#define DO_FLOAT_DIVIDE_K_BY A.real = code->k.real / B.real;
#define DO_MULTIPLY_ADD A.bits = B.bits * C.bits + D.bits;
#define DO_MULTIPLY_K_ADD A.bits = B.bits * code->k.bits + C.bits;
#define DO_FLOAT_MULTIPLY_ADD A.real = B.real * C.real + D.real;
#define DO_FLOAT_MULTIPLY_K_ADD A.real = B.real * code->k.real + C.real;
#define DO_FLOAT_MULTIPLY_SUBTRACT A.real = D.real - B.real * C.real;
#define DO_JUMP TAKE_JUMP()
#define DO_GLOBALS A.bits = code->x ? vm->shared : vm->instance;
#define DO_REFER A.bits = B.ref + code->k.bits;
#define DO_ELEMENT NEED_INDEX() A.bits = (Ref)(B.ref + (Ref)C.bits * code->x);
#define DO_SUBSLICE A.bits = (Ref)(B.ref + (Ref)C.bits * code->x) | (D.bits - C.bits) << 32;
#define DO_CHECK_NIL \
    if (UNLIKELY(!A.ref)) goto nil_reference;
#define DO_CHECK_BOUND \
    if (UNLIKELY(A.bits > B.bits)) goto bad_bound;
#define DO_PEEK A.bits = AT(uint32_t, B.ref + code->x);
#define DO_COPY                                        \
    memmove(base + A.ref, base + B.ref, code->x);      \
    if (code->y) heap_touch(vm->heap, A.ref, code->x); \
    ticks -= code->x / BYTES_PER_TICK;

#define DO_NEW                                                                \
    {                                                                         \
        Ref ref = heap_take_cell(vm->heap, base, code->b, code->c, code->x);  \
        if (UNLIKELY(!ref)) CALL_OUT(ref = vm_allocate(vm, code->x, code->y)) \
        A.bits = ref;                                                         \
    }
#define DO_NEW_LARGE                                      \
    {                                                     \
        Ref ref;                                          \
        CALL_OUT(ref = vm_allocate(vm, code->x, code->y)) \
        A.bits = ref;                                     \
    }
#define DO_APPEND                                                                       \
    {                                                                                   \
        Slot slice = B, capacity = C;                                                   \
        if (UNLIKELY(slice.string.size == capacity.bits)) {                             \
            Slot grown[] = {slice, capacity, {.bits = 1}, {.bits = code->x}};           \
            CALL_OUT(call_native(vm, runtime_reserve, grown))                           \
            slice = grown[0];                                                           \
            capacity = grown[1];                                                        \
        }                                                                               \
        E.bits = (Ref)(slice.ref + slice.string.size * vm->space.types[code->x]->size); \
        D = capacity;                                                                   \
        A.bits = slice.bits + ((uint64_t)1 << 32);                                      \
    }

#define DO_TEXT_COMPARE CHARGE_TEXT(B, C) A.integer = text_compare(vm_text(vm, B), vm_text(vm, C));
#define DO_DECODE                                                                         \
    {                                                                                     \
        uint64_t index = C.bits, next = index + 1;                                        \
        uint64_t character = base[B.ref + index];                                         \
        if (UNLIKELY(character >= 0x80)) {                                                \
            uint32_t wide;                                                                \
            Text rest = {(const char *)base + B.ref + index, B.string.size - (Ref)index}; \
            next = index + (uint64_t)utf8_decode(rest, &wide);                            \
            character = wide;                                                             \
        }                                                                                 \
        A.bits = character;                                                               \
        D.bits = next;                                                                    \
    }

#define DO_MAP(search)                                     \
    {                                                      \
        Ref address;                                       \
        CALL_OUT(address = search(vm, B.ref, code->x, &C)) \
        A.bits = address;                                  \
    }
#define DO_MAP_FIND DO_MAP(runtime_find_key)
#define DO_MAP_INSERT DO_MAP(runtime_insert_key)
#define DO_MAP_NEXT                                                                            \
    {                                                                                          \
        MapCursor cursor = {(uint32_t)C.bits, (uint32_t)(C.bits >> 32)};                       \
        A.bits =                                                                               \
            map_next(vm->space, &vm_type(vm, code->x)->map, B.ref, &cursor, (uint32_t)D.bits); \
        E.bits = cursor.next | (uint64_t)cursor.last_order << 32;                              \
    }

// `arguments` fills in `callee`, the new frame.
#define CALL_AT(entry, arguments)                                    \
    {                                                                \
        TICK();                                                      \
        Slot *callee = frame + code->b;                              \
        if (UNLIKELY(callee > vm->stack_limit)) goto stack_overflow; \
        const Code *target = vm->instructions + (entry);             \
        arguments;                                                   \
        callee[-2].bits = (uintptr_t)code;                           \
        callee[-1].bits = (uintptr_t)frame;                          \
        frame = callee;                                              \
        code = target;                                               \
        DISPATCH();                                                  \
    }
#define LIST(index) (vm->slot_lists + (index))
#define LISTED copy_listed(callee + 1, frame, LIST(code->y))
#define CALL_CLOSURE_WITH(arguments)          \
    if (UNLIKELY(!C.ref)) goto nil_reference; \
    CALL_AT(vm->entries[AT(uint32_t, C.ref)], (callee[0] = C, arguments))
#define CALL_METHOD_OF(receiver, arguments)                            \
    {                                                                  \
        Interface held = (receiver).interface;                         \
        if (UNLIKELY(!held.type)) goto nil_reference;                  \
        CALL_AT(vm->entries[vm_type(vm, held.type)->methods[code->x]], \
                (arguments, callee[1].bits = held.data))               \
    }
#define DO_CALL_1 CALL_AT(code->x, callee[1] = C)
#define DO_CALL_3 CALL_AT(code->x, (callee[1] = C, callee[2] = D, callee[3] = E))
#define DO_CALL CALL_AT(code->x, LISTED)
#define DO_CALL_CLOSURE_3 CALL_CLOSURE_WITH((callee[1] = D, callee[2] = E, callee[3] = F))
#define DO_CALL_CLOSURE CALL_CLOSURE_WITH(LISTED)
#define DO_CALL_METHOD_3 CALL_METHOD_OF(C, (callee[2] = D, callee[3] = E))
#define DO_CALL_METHOD CALL_METHOD_OF(frame[LIST(code->y)[1]], LISTED)
#define DO_CALL_NATIVE_3                                       \
    {                                                          \
        Slot *slots = frame + code->b + 1;                     \
        slots[0] = C, slots[1] = D, slots[2] = E;              \
        ticks -= NATIVE_TICKS;                                 \
        CALL_OUT(call_native(vm, vm->natives[code->x], slots)) \
        A = slots[0];                                          \
    }
#define DO_CALL_NATIVE                                                              \
    {                                                                               \
        Slot *slots = frame + code->b + 1;                                          \
        const uint16_t *results = copy_listed(slots, frame, LIST(code->y));         \
        ticks -= NATIVE_TICKS;                                                      \
        CALL_OUT(call_native(vm, vm->natives[code->x], slots))                      \
        for (uint32_t i = 0; i < results[0]; i++) frame[results[i + 1]] = slots[i]; \
    }

// Each leaves `code` at the call, and goes on from there.
#define DO_RETURN_NOTHING            \
    code = frame_caller_code(frame); \
    frame = frame_caller(frame);
#define DO_RETURN_ONE     \
    {                     \
        Slot value = A;   \
        DO_RETURN_NOTHING \
        A = value;        \
    }
#define DO_RETURN                                                                        \
    {                                                                                    \
        const Slot *callee = frame;                                                      \
        const uint16_t *values = LIST(code->y);                                          \
        DO_RETURN_NOTHING                                                                \
        const uint16_t *results = LIST(code->y + LIST(code->y)[0] + 1);                  \
        for (uint32_t i = 1; i <= values[0]; i++) frame[results[i]] = callee[values[i]]; \
    }

#define DO_ENTER_DEFERS                                                                   \
    CALL_OUT(vm_enter_defers(vm, (const Code *)((const char *)code + code->jump), D.ref)) \
    A.bits = vm->defer_frames.count - 1;
#define DO_HALT \
    SAVE();     \
    return true;
