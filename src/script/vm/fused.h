// The runs of instructions that the VM fuses; instructions.h says how. They are the runs that
// ordinary code executes most. Each instruction named here needs a DO_ macro in bodies.h.
#pragma once

// clang-format off
#define THEN_EQUALITY(TWO, first) TWO(first, IF_EQUAL_K) TWO(first, IF_NOT_EQUAL_K)

#define THEN_INTEGER_TEST(TWO, first)                                                              \
    THEN_EQUALITY(TWO, first) TWO(first, IF_EQUAL) TWO(first, IF_NOT_EQUAL)                        \
    TWO(first, IF_LESS) TWO(first, IF_AT_MOST) TWO(first, IF_GREATER) TWO(first, IF_AT_LEAST)      \
    TWO(first, IF_LESS_K) TWO(first, IF_AT_MOST_K) TWO(first, IF_GREATER_K)                        \
    TWO(first, IF_AT_LEAST_K)

#define THEN_FLOAT_TEST(TWO, first)                                                                \
    TWO(first, IF_FLOAT_NOT_LESS) TWO(first, IF_FLOAT_NOT_GREATER) TWO(first, IF_FLOAT_NOT_LESS_K) \
    TWO(first, IF_FLOAT_NOT_GREATER_K) TWO(first, IF_FLOAT_NOT_AT_MOST_K)

#define THEN_INTEGER_WORK(TWO, first)                                                              \
    TWO(first, ADD) TWO(first, ADD_K) TWO(first, SUBTRACT) TWO(first, REMAINDER_K)                 \
    TWO(first, LOAD_WORD) TWO(first, LOAD_ELEMENT_WORD) TWO(first, STORE_WORD)                     \
    TWO(first, STORE_ELEMENT_WORD)

#define THEN_FLOAT_WORK(TWO, first)                                                                \
    TWO(first, FLOAT_ADD) TWO(first, FLOAT_SUBTRACT) TWO(first, FLOAT_MULTIPLY)                    \
    TWO(first, FLOAT_MULTIPLY_K) TWO(first, FLOAT_MULTIPLY_ADD)

#define THEN_LOOP_END(THREE, first) THREE(first, ADD_K, IF_LESS) THREE(first, ADD_K, IF_LESS_K)

// The same operation on two or three components.
#define VECTOR(TWO, THREE, op) TWO(op, op) THREE(op, op, op)

// x.field op= y
#define UPDATE(TWO, THREE, op) TWO(op, STORE_WORD) THREE(LOAD_WORD, op, STORE_WORD)

#define FUSED_INSTRUCTIONS(TWO, THREE, FOUR)                                                       \
    THEN_INTEGER_TEST(TWO, ADD_K) THEN_INTEGER_TEST(TWO, LOAD_WORD)                                \
    THEN_INTEGER_TEST(TWO, LOAD_ELEMENT_WORD)                                                      \
    THEN_EQUALITY(TWO, LOAD_UINT8) THEN_EQUALITY(TWO, LOAD_ELEMENT_UINT8)                          \
    THEN_EQUALITY(TWO, LOAD_UINT32) THEN_EQUALITY(TWO, AND_K) THEN_EQUALITY(TWO, REMAINDER_K)      \
    THEN_EQUALITY(TWO, HIGH) THEN_EQUALITY(TWO, MAP_FIND)                                          \
    TWO(HIGH, IF_LESS) TWO(HIGH, IF_AT_LEAST) TWO(LOAD_ELEMENT_UINT8, IF_BELOW_K)                  \
    TWO(IF_LESS_K, IF_LESS_K) TWO(IF_LESS_K, IF_AT_LEAST_K) TWO(IF_LESS_K, IF_AT_LEAST)            \
    TWO(IF_AT_LEAST_K, IF_AT_LEAST_K) TWO(IF_EQUAL_K, IF_EQUAL_K)                                  \
    THEN_FLOAT_TEST(TWO, LOAD_WORD) THEN_FLOAT_TEST(TWO, STORE_WORD)                               \
    THEN_FLOAT_TEST(TWO, FLOAT_ADD) THEN_FLOAT_TEST(TWO, FLOAT_MULTIPLY_ADD)                       \
                                                                                                   \
    THEN_INTEGER_WORK(TWO, ADD) THEN_INTEGER_WORK(TWO, ADD_K) THEN_INTEGER_WORK(TWO, LOAD_WORD)    \
    THEN_INTEGER_WORK(TWO, LOAD_ELEMENT_WORD) THEN_INTEGER_WORK(TWO, CONSTANT)                     \
    TWO(MULTIPLY_K, ADD_K) TWO(MULTIPLY_K, REMAINDER_K) TWO(MULTIPLY_K_ADD, REMAINDER_K)           \
    TWO(MULTIPLY_K_ADD, LOAD_ELEMENT_WORD) TWO(MULTIPLY_ADD, LOAD_ELEMENT_WORD)                    \
    TWO(REMAINDER_K, ADD) TWO(DIVIDE_K, ADD) TWO(ADD_K, DIVIDE_K) TWO(HIGH, ADD_K)                 \
    TWO(SHIFT_LEFT_K, XOR) TWO(SHIFT_RIGHT_UNSIGNED_K, XOR) TWO(SHIFT_LEFT_K, AND_K)               \
    TWO(ADD, AND_K) TWO(ADD_K, AND_K) TWO(MULTIPLY_K, AND_K)                                       \
    TWO(ADD, EXTEND_32) TWO(ADD_K, EXTEND_32)                                                      \
    THREE(ADD_K, LOAD_ELEMENT_WORD, ADD) THREE(LOAD_ELEMENT_WORD, ADD, LOAD_ELEMENT_WORD)          \
                                                                                                   \
    THEN_FLOAT_WORK(TWO, LOAD_WORD) THEN_FLOAT_WORK(TWO, FLOAT_ADD)                                \
    THEN_FLOAT_WORK(TWO, FLOAT_SUBTRACT) THEN_FLOAT_WORK(TWO, FLOAT_MULTIPLY)                      \
    THEN_FLOAT_WORK(TWO, FLOAT_MULTIPLY_K) THEN_FLOAT_WORK(TWO, FLOAT_MULTIPLY_ADD)                \
    THREE(FLOAT_ADD, FLOAT_ADD, FLOAT_ADD) THREE(FLOAT_SUBTRACT, FLOAT_SUBTRACT, FLOAT_SUBTRACT)   \
    THREE(FLOAT_MULTIPLY, FLOAT_MULTIPLY, FLOAT_MULTIPLY)                                          \
    THREE(FLOAT_MULTIPLY_K, FLOAT_MULTIPLY_K, FLOAT_MULTIPLY_K)                                    \
    THREE(FLOAT_MULTIPLY_ADD, FLOAT_MULTIPLY_ADD, FLOAT_MULTIPLY_ADD)                              \
    THREE(FLOAT_MULTIPLY, FLOAT_MULTIPLY_ADD, FLOAT_MULTIPLY_ADD)                                  \
    VECTOR(TWO, THREE, FLOAT_MULTIPLY_K_ADD) VECTOR(TWO, THREE, FLOAT_MULTIPLY_SUBTRACT)           \
    TWO(FLOAT_ADD, FLOAT_NARROW) TWO(FLOAT_SUBTRACT, FLOAT_NARROW)                                 \
    TWO(FLOAT_MULTIPLY, FLOAT_NARROW) TWO(INT_TO_FLOAT, FLOAT_MULTIPLY_K)                          \
                                                                                                   \
    UPDATE(TWO, THREE, FLOAT_ADD) UPDATE(TWO, THREE, FLOAT_ADD_K)                                  \
    UPDATE(TWO, THREE, FLOAT_SUBTRACT_K) UPDATE(TWO, THREE, FLOAT_MULTIPLY_K)                      \
    UPDATE(TWO, THREE, FLOAT_MULTIPLY_ADD) UPDATE(TWO, THREE, FLOAT_MULTIPLY_K_ADD)                \
    THREE(LOAD_WORD, ADD, STORE_WORD) THREE(LOAD_WORD, ADD_K, STORE_WORD)                          \
    FOUR(LOAD_WORD, LOAD_WORD, FLOAT_MULTIPLY_ADD, STORE_WORD)                                     \
    FOUR(LOAD_WORD, LOAD_WORD, FLOAT_MULTIPLY_K_ADD, STORE_WORD)                                   \
                                                                                                   \
    THREE(LOAD_WORD, LOAD_WORD, LOAD_WORD) FOUR(LOAD_WORD, LOAD_WORD, LOAD_WORD, LOAD_WORD)        \
    VECTOR(TWO, THREE, STORE_WORD) VECTOR(TWO, THREE, STORE_WORD_K) VECTOR(TWO, THREE, MOVE)       \
    FOUR(STORE_WORD_K, STORE_WORD_K, STORE_WORD_K, STORE_WORD_K) TWO(STORE_WORD_K, STORE_8_K)      \
    TWO(STORE_WORD, STORE_WORD_K) TWO(STORE_WORD, LOAD_WORD) TWO(CONSTANT, CONSTANT)               \
    TWO(STORE_ELEMENT_WORD, STORE_ELEMENT_WORD) TWO(STORE_ELEMENT_WORD, MOVE)                      \
    TWO(CONSTANT, STORE_ELEMENT_8) TWO(LOAD_UINT32, LOAD_UINT32) TWO(LOAD_UINT32, LOAD_WORD)       \
    TWO(LOAD_WORD, LOAD_UINT32) TWO(LOAD_WORD, HIGH) TWO(LOAD_WORD, ELEMENT)                       \
    TWO(ELEMENT, LOAD_WORD) THREE(ELEMENT, LOAD_WORD, LOAD_WORD)                                   \
    FOUR(ELEMENT, LOAD_WORD, LOAD_WORD, LOAD_WORD) TWO(ELEMENT, ELEMENT)                           \
    TWO(REFER, LOAD_ELEMENT_WORD) TWO(GLOBALS, LOAD_WORD) TWO(CHECK_BOUND, SUBSLICE)               \
                                                                                                   \
    TWO(NEW, STORE_WORD) TWO(NEW, STORE_PAIR) TWO(NEW, STORE_32_K) TWO(NEW, STORE_REFERENCE)       \
    TWO(STORE_REFERENCE, STORE_REFERENCE) TWO(STORE_WORD, REFER) TWO(STORE_PAIR, REFER)            \
    TWO(REFER, STORE_PAIR) TWO(STORE_PAIR, STORE_32) TWO(APPEND, STORE_WORD)                       \
    TWO(APPEND, STORE_PAIR) THREE(REFER, APPEND, STORE_PAIR) TWO(MAP_FIND, LOAD_WORD)              \
    TWO(MAP_INSERT, STORE_WORD)                                                                    \
                                                                                                   \
    THEN_LOOP_END(THREE, ADD) THEN_LOOP_END(THREE, MOVE) THEN_LOOP_END(THREE, STORE_WORD)          \
    THEN_LOOP_END(THREE, STORE_ELEMENT_WORD) TWO(MOVE, IF_LESS) TWO(MOVE, JUMP)                    \
    TWO(CONSTANT, JUMP) TWO(ADD_K, JUMP) TWO(STORE_ELEMENT_WORD, JUMP)                             \
                                                                                                   \
    TWO(ADD_K, CALL_1) TWO(ADD_K, CALL_3) TWO(LOAD_UINT32, CALL_1) TWO(CONSTANT, CALL_3)           \
    TWO(CONSTANT, CALL_METHOD_3) TWO(LOAD_ELEMENT_WORD, CALL_METHOD_3)                             \
    TWO(LOAD_UINT32, CALL_CLOSURE_3) TWO(CONSTANT, CALL_NATIVE_3)                                  \
    TWO(ADD, RETURN_ONE) TWO(SUBTRACT, RETURN_ONE) TWO(CONSTANT, RETURN_ONE)                       \
    TWO(LOAD_WORD, RETURN_ONE) TWO(IS_LESS, RETURN_ONE) TWO(STORE_WORD, RETURN_NOTHING)
// clang-format on
