// The natives of packages math and math/bits.
#include <stdio.h>

#include "base/number.h"
#include "base/number_powers.h"
#include "base/real_polynomial.h"
#include "script/natives/natives.h"

// Processors differ in the bits of the NaNs that they make, so all become the one of math.NaN.
static bool give(Slot *slots, double result) {
    slots[0].real = result;
    if (isnan(result)) slots[0].bits = NATIVE_NAN;
    return true;
}

static double nearest_power_of_ten(int64_t power) {
    char text[8];
    double value;
    number_parse((Text){text, (size_t)snprintf(text, sizeof text, "1e%d", (int16_t)power % 1000)},
                 64, &value);
    return value;
}

// Go rounds twice from 10^32 on, so this does too.
static double power_of_ten(int64_t power) {
    if (power > 308 || power < -323) return power > 0 ? INFINITY : 0;
    int64_t small = power < 0 ? -power % 32 : power % 32;
    double coarse = power / 32 ? nearest_power_of_ten(power / 32 * 32) : 1, fine = 1;
    if (small > 22) fine = nearest_power_of_ten(small);
    for (int64_t i = 0; small <= 22 && i < small; i++) fine *= 10; // these are exact
    return power < 0 ? coarse / fine : coarse * fine;
}

// C libraries disagree on the sign of a zero here. Every subtraction is exact.
static double nearest_remainder(double x, double y) {
    if (!isfinite(x) || isnan(y) || y == 0) return NAN;
    y = fabs(y);
    double rest = isfinite(2 * y) ? fmod(fabs(x), 2 * y) : fabs(x);
    if (2 * rest > y) {
        rest -= y;
        if (2 * rest >= y) rest -= y; // a tie goes to the even quotient
    }
    return signbit(x) ? -rest : rest;
}

// The web's C library loses the sign of a product that underflows, when it adds a zero.
static double multiply_add(double x, double y, double z) {
    return z == 0 && x != 0 && y != 0 ? x * y : fma(x, y, z);
}

// clang-format off
#define UNARY(X) \
    X(Sin, real_sin) X(Cos, real_cos) X(Tan, real_tan) X(Asin, real_asin) X(Acos, real_acos) \
    X(Atan, real_atan) X(Exp, real_exp) X(Exp2, real_exp2) X(Expm1, real_expm1) X(Log, real_log) \
    X(Log2, real_log2) X(Log10, real_log10) X(Log1p, real_log1p) X(Cbrt, real_cbrt) \
    X(Sinh, real_sinh) X(Cosh, real_cosh) X(Tanh, real_tanh) X(Asinh, real_asinh) \
    X(Acosh, real_acosh) X(Atanh, real_atanh) X(Gamma, real_gamma) X(Erf, real_erf) \
    X(Erfc, real_erfc) X(Round, round) X(RoundToEven, rint) X(Trunc, trunc) X(Logb, logb)
#define BINARY(X) \
    X(Atan2, real_atan2) X(Pow, real_pow) X(Hypot, real_hypot) X(Mod, fmod) \
    X(Remainder, nearest_remainder) X(Nextafter, nextafter)
// clang-format on

#define DEFINE(name, result)                       \
    static bool math_##name(Vm *vm, Slot *slots) { \
        (void)vm;                                  \
        return give(slots, result);                \
    }
#define DEFINE_UNARY(name, function) DEFINE(name, function(slots[0].real))
#define DEFINE_BINARY(name, function) DEFINE(name, function(slots[0].real, slots[1].real))

UNARY(DEFINE_UNARY)
BINARY(DEFINE_BINARY)
DEFINE(Pow10, power_of_ten(slots[0].integer))
DEFINE(FMA, multiply_add(slots[0].real, slots[1].real, slots[2].real))
DEFINE(Ldexp, ldexp(slots[0].real, (int)MAX(MIN(slots[1].integer, 4096), -4096)))

static bool split_exponent(Vm *vm, Slot *slots) {
    (void)vm;
    int exponent = 0;
    if (isfinite(slots[0].real)) slots[0].real = frexp(slots[0].real, &exponent);
    slots[1].integer = exponent;
    return true;
}

static bool float32_to_bits(Vm *vm, Slot *slots) {
    (void)vm;
    uint32_t memory;
    slot_store(STORAGE_FLOAT32, &memory, slots[0]);
    slots[0].bits = memory;
    return true;
}

static bool float32_from_bits(Vm *vm, Slot *slots) {
    (void)vm;
    slots[0] = slot_load(STORAGE_FLOAT32, &(uint32_t){(uint32_t)slots[0].bits});
    return true;
}

static bool bit_length(Vm *vm, Slot *slots) {
    (void)vm;
    slots[0].integer = slots[0].bits ? 64 - __builtin_clzll(slots[0].bits) : 0;
    return true;
}

static bool count_ones(Vm *vm, Slot *slots) {
    (void)vm;
    slots[0].integer = __builtin_popcountll(slots[0].bits);
    return true;
}

static bool multiply_wide(Vm *vm, Slot *slots) {
    (void)vm;
    Wide product = (Wide)slots[0].bits * slots[1].bits;
    slots[0].bits = (uint64_t)(product >> 64);
    slots[1].bits = (uint64_t)product;
    return true;
}

static bool divide_wide(Vm *vm, Slot *slots) {
    uint64_t divisor = slots[2].bits;
    if (divisor <= slots[0].bits)
        return vm_panic(vm, "runtime error: integer %s", divisor ? "overflow" : "divide by zero");
    Wide dividend = (Wide)slots[0].bits << 64 | slots[1].bits;
    slots[0].bits = (uint64_t)(dividend / divisor);
    slots[1].bits = (uint64_t)(dividend % divisor);
    return true;
}

#define ROW(name, function) {"math." #name, math_##name},

const Native math_natives[] = {
    {"math.Pow10", math_Pow10},
    {"math.FMA", math_FMA},
    {"math.Ldexp", math_Ldexp},
    {"math.Frexp", split_exponent},
    {"math.Float32bits", float32_to_bits},
    {"math.Float32frombits", float32_from_bits},
    {"math/bits.Len64", bit_length},
    {"math/bits.OnesCount64", count_ones},
    {"math/bits.Mul64", multiply_wide},
    {"math/bits.Div64", divide_wide},
    UNARY(ROW) BINARY(ROW){0},
};
