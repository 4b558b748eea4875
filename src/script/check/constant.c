// Arithmetic on constants. Integers that fit a word take a short path.
#include "script/check/constant.h"

#include <inttypes.h>
#include <math.h>

#include "script/syntax/limits.h"

typedef struct Complex {
    Rational real, imaginary;
} Complex;

const Constant *constant_of_bool(bool value) {
    static const Constant values[] = {{CONSTANT_BOOL, true, {0}}, {CONSTANT_BOOL, true, {1}}};
    return &values[value];
}

const Constant *constant_of_integer(ConstantPool *pool, int64_t value) {
    bool is_common = (uint64_t)value < COUNT_OF(pool->common);
    if (is_common && pool->common[value]) return pool->common[value];
    Constant *constant = ARENA_NEW(pool->arena, Constant);
    *constant = (Constant){CONSTANT_NUMBER, true, {value}};
    if (is_common) pool->common[value] = constant;
    return constant;
}

const Constant *constant_of_string(ConstantPool *pool, Text text) {
    Constant *constant = ARENA_NEW(pool->arena, Constant);
    *constant = (Constant){CONSTANT_STRING, .string = text};
    return constant;
}

static Rational zero(ConstantPool *pool) {
    return rational_of_natural(&pool->scratch, (Natural){0}, false);
}

static uint64_t magnitude_of(int64_t value) {
    return value < 0 ? -(uint64_t)value : (uint64_t)value;
}

static Complex expanded(ConstantPool *pool, const Constant *a) {
    if (!a->is_small) return (Complex){*a->real, a->imaginary ? *a->imaginary : zero(pool)};
    Natural magnitude = natural_of(&pool->scratch, magnitude_of(a->small));
    return (Complex){rational_of_natural(&pool->scratch, magnitude, a->small < 0), zero(pool)};
}

// The low 64 bits of a whole number.
static uint64_t low_bits(Rational a) {
    uint64_t bits =
        a.exponent >= 0 && a.exponent < 64 ? natural_low_bits(a.numerator) << a.exponent : 0;
    return a.is_negative ? -bits : bits;
}

static const Rational *kept_part(ConstantPool *pool, Rational part) {
    Rational *copy = ARENA_NEW(pool->arena, Rational);
    *copy = rational_copy(pool->arena, part);
    return copy;
}

// Ends an operation: stores its result and forgets its steps.
static const Constant *kept(ConstantPool *pool, Rational real, Rational imaginary) {
    if (rational_scale(real) < -LIMIT_EXPONENT) real = zero(pool);
    bool is_real = rational_sign(imaginary) == 0 || rational_scale(imaginary) < -LIMIT_EXPONENT;
    bool is_lowest = real.is_negative && natural_is_one(real.numerator) && real.exponent == 63;
    Constant *constant = ARENA_NEW(pool->arena, Constant);
    constant->kind = CONSTANT_NUMBER;
    constant->is_small =
        is_real && rational_is_whole(real) && (rational_scale(real) < 63 || is_lowest);
    if (constant->is_small) {
        constant->small = (int64_t)low_bits(real);
    } else {
        constant->real = kept_part(pool, real);
        constant->imaginary = is_real ? NULL : kept_part(pool, imaginary);
    }
    arena_reset(&pool->scratch);
    return constant;
}

const Constant *constant_of_literal(ConstantPool *pool, const Expr *literal) {
    Text text = literal->literal.text;
    LiteralKind kind = literal->literal.kind;
    if (kind == LITERAL_STRING) return constant_of_string(pool, text);
    if (kind == LITERAL_RUNE) return constant_of_integer(pool, literal->literal.rune);
    if (kind == LITERAL_INTEGER && text.size <= 18 && (text.data[0] != '0' || text.size == 1)) {
        int64_t value = 0;
        for (size_t i = 0; i < text.size; i++)
            if (text.data[i] != '_') value = value * 10 + (text.data[i] - '0');
        return constant_of_integer(pool, value);
    }
    text.size -= kind == LITERAL_IMAGINARY;
    Rational value = rational_parse(&pool->scratch, text, kind == LITERAL_INTEGER);
    return kind == LITERAL_IMAGINARY ? kept(pool, zero(pool), value)
                                     : kept(pool, value, zero(pool));
}

const Constant *constant_of_parts(ConstantPool *pool, const Constant *real,
                                  const Constant *imaginary) {
    return kept(pool, expanded(pool, real).real, expanded(pool, imaginary).real);
}

const Constant *constant_part(ConstantPool *pool, const Constant *a, bool imaginary) {
    Complex value = expanded(pool, a);
    return kept(pool, imaginary ? value.imaginary : value.real, zero(pool));
}

bool constant_is_real(const Constant *a) {
    return a->kind == CONSTANT_NUMBER && (a->is_small || !a->imaginary);
}
bool constant_is_whole(const Constant *a) {
    return constant_is_real(a) && (a->is_small || rational_is_whole(*a->real));
}
bool constant_is_zero(const Constant *a) { return a->is_small && a->small == 0; }
bool constant_is_negative(const Constant *a) {
    return a->is_small ? a->small < 0 : a->real->is_negative;
}

bool constant_fits(const Constant *a, int bits, bool is_signed) {
    if (!is_signed && constant_is_negative(a)) return false;
    if (!a->is_small) return !is_signed && rational_scale(*a->real) < bits;
    if (bits == 64) return true;
    int64_t limit = (int64_t)1 << (bits - is_signed);
    return a->small >= -limit && a->small < limit;
}

bool constant_is_too_large(const Constant *a, bool is_integer) {
    if (a->kind != CONSTANT_NUMBER || a->is_small) return false;
    int64_t limit = is_integer ? LIMIT_INTEGER_BITS : LIMIT_EXPONENT;
    return rational_scale(*a->real) >= limit ||
           (a->imaginary && rational_scale(*a->imaginary) >= limit);
}

bool constant_bool(const Constant *constant) { return constant->small != 0; }
Text constant_string(const Constant *constant) { return constant->string; }

uint64_t constant_bits(const Constant *constant) {
    return constant->is_small ? (uint64_t)constant->small : low_bits(*constant->real);
}

double constant_real(const Constant *constant, int bits) {
    if (!constant->is_small) return rational_round(*constant->real, bits);
    return bits == 32 ? (double)(float)constant->small : (double)constant->small;
}

double constant_imaginary(const Constant *constant, int bits) {
    return constant_is_real(constant) ? 0 : rational_round(*constant->imaginary, bits);
}

const Constant *constant_round(ConstantPool *pool, const Constant *a, int bits) {
    if (a->is_small && magnitude_of(a->small) < 1 << 24) return a;
    double real = constant_real(a, bits), imaginary = constant_imaginary(a, bits);
    if (isinf(real) || isinf(imaginary)) return NULL;
    return kept(pool, rational_of_double(&pool->scratch, real),
                rational_of_double(&pool->scratch, imaginary));
}

static uint64_t apply_bitwise(Operator op, uint64_t a, uint64_t b) {
    return op == OPERATOR_OR || op == OPERATOR_LOGICAL_OR ? a | b
           : op == OPERATOR_XOR                           ? a ^ b
           : op == OPERATOR_AND_NOT                       ? a & ~b
                                                          : a & b;
}

// Returns false if the result may not be small.
static bool apply_small(Operator op, int64_t a, int64_t b, bool is_integer, int64_t *result) {
    switch (op) {
    case OPERATOR_ADD: return !__builtin_add_overflow(a, b, result);
    case OPERATOR_SUBTRACT: return !__builtin_sub_overflow(a, b, result);
    case OPERATOR_MULTIPLY: return !__builtin_mul_overflow(a, b, result);
    case OPERATOR_DIVIDE:
    case OPERATOR_REMAINDER:
        if (!is_integer || b == -1) return false;
        *result = op == OPERATOR_DIVIDE ? a / b : a % b;
        return true;
    default: *result = (int64_t)apply_bitwise(op, (uint64_t)a, (uint64_t)b); return true;
    }
}

static Natural whole_magnitude(Arena *arena, Rational a) {
    return natural_shift(arena, a.numerator, a.exponent);
}

// Between a negative number's magnitude and its two's complement in `count` limbs, either way.
static Natural complemented(Arena *arena, Natural a, uint32_t count) {
    return natural_subtract(arena, natural_shift(arena, natural_of(arena, 1), (int64_t)count * 32),
                            a);
}

static Rational apply_whole(Arena *arena, Operator op, Rational a, Rational b) {
    Natural left = whole_magnitude(arena, a), right = whole_magnitude(arena, b);
    if (op == OPERATOR_DIVIDE || op == OPERATOR_REMAINDER) {
        Natural rest, quotient = natural_divide(arena, left, right, &rest);
        if (op == OPERATOR_REMAINDER) return rational_of_natural(arena, rest, a.is_negative);
        return rational_of_natural(arena, quotient, a.is_negative != b.is_negative);
    }
    uint32_t count = MAX(left.count, right.count) + 1, *limbs = ARENA_ARRAY(arena, uint32_t, count);
    if (a.is_negative) left = complemented(arena, left, count);
    if (b.is_negative) right = complemented(arena, right, count);
    for (uint32_t i = 0; i < count; i++)
        limbs[i] = (uint32_t)apply_bitwise(op, natural_limb(left, i), natural_limb(right, i));
    bool is_negative = limbs[count - 1] >> 31;
    Natural result = natural_trim(limbs, count);
    return rational_of_natural(arena, is_negative ? complemented(arena, result, count) : result,
                               is_negative);
}

static Complex complex_multiply(Arena *arena, Complex a, Complex b) {
    Rational squares = rational_negate(rational_multiply(arena, a.imaginary, b.imaginary));
    return (Complex){rational_add(arena, rational_multiply(arena, a.real, b.real), squares),
                     rational_add(arena, rational_multiply(arena, a.real, b.imaginary),
                                  rational_multiply(arena, a.imaginary, b.real))};
}

static Complex apply_complex(Arena *arena, Operator op, Complex a, Complex b) {
    if (op == OPERATOR_MULTIPLY) return complex_multiply(arena, a, b);
    if (op == OPERATOR_SUBTRACT)
        b = (Complex){rational_negate(b.real), rational_negate(b.imaginary)};
    if (op != OPERATOR_DIVIDE)
        return (Complex){rational_add(arena, a.real, b.real),
                         rational_add(arena, a.imaginary, b.imaginary)};
    if (rational_sign(b.imaginary) != 0) {
        Complex conjugate = {b.real, rational_negate(b.imaginary)};
        a = complex_multiply(arena, a, conjugate);
        b = complex_multiply(arena, b, conjugate);
    }
    return (Complex){rational_divide(arena, a.real, b.real),
                     rational_divide(arena, a.imaginary, b.real)};
}

static const Constant *joined(ConstantPool *pool, Text a, Text b) {
    char *bytes = arena_allocate(pool->arena, a.size + b.size + 1);
    memcpy(bytes, a.data, a.size);
    memcpy(bytes + a.size, b.data, b.size);
    return constant_of_string(pool, (Text){bytes, a.size + b.size});
}

const Constant *constant_apply(ConstantPool *pool, Operator op, const Constant *a,
                               const Constant *b, bool is_integer) {
    if (a->kind == CONSTANT_STRING) return joined(pool, a->string, b->string);
    int64_t small;
    if (a->is_small && b->is_small && apply_small(op, a->small, b->small, is_integer, &small))
        return a->kind == CONSTANT_BOOL ? constant_of_bool(small)
                                        : constant_of_integer(pool, small);
    Complex left = expanded(pool, a), right = expanded(pool, b);
    if (is_integer && op >= OPERATOR_DIVIDE)
        return kept(pool, apply_whole(&pool->scratch, op, left.real, right.real), zero(pool));
    Complex result = apply_complex(&pool->scratch, op, left, right);
    return kept(pool, result.real, result.imaginary);
}

const Constant *constant_shift(ConstantPool *pool, const Constant *a, int64_t count) {
    Arena *arena = &pool->scratch;
    Rational value = expanded(pool, a).real;
    if (rational_sign(value) != 0) value.exponent += count;
    if (value.exponent < 0) {
        // The numerator is odd, so a bit is lost, and a negative number rounds away from zero.
        Natural rest =
            natural_add(arena, whole_magnitude(arena, value), natural_of(arena, value.is_negative));
        value = rational_of_natural(arena, rest, value.is_negative);
    }
    return kept(pool, value, zero(pool));
}

static int order_of(ConstantPool *pool, const Constant *a, const Constant *b) {
    if (a->kind == CONSTANT_STRING) return text_compare(a->string, b->string);
    if (a->is_small && b->is_small) return (a->small > b->small) - (a->small < b->small);
    Complex difference =
        apply_complex(&pool->scratch, OPERATOR_SUBTRACT, expanded(pool, a), expanded(pool, b));
    int order = rational_sign(difference.real) ? rational_sign(difference.real)
                                               : rational_sign(difference.imaginary);
    arena_reset(&pool->scratch);
    return order;
}

bool constant_compare(ConstantPool *pool, Operator op, const Constant *a, const Constant *b) {
    int order = order_of(pool, a, b);
    switch (op) {
    case OPERATOR_EQUAL: return order == 0;
    case OPERATOR_NOT_EQUAL: return order != 0;
    case OPERATOR_LESS: return order < 0;
    case OPERATOR_LESS_EQUAL: return order <= 0;
    case OPERATOR_GREATER: return order > 0;
    default: return order >= 0;
    }
}

void constant_quote(Text text, Buffer *out) {
    buffer_byte(out, '"');
    for (size_t i = 0; i < text.size; i++) {
        uint8_t byte = (uint8_t)text.data[i];
        if (byte == '"' || byte == '\\')
            buffer_format(out, "\\%c", byte);
        else if (byte == '\n' || byte == '\t')
            buffer_string(out, byte == '\n' ? "\\n" : "\\t");
        else if (byte < ' ' || byte == 0x7F)
            buffer_format(out, "\\x%02x", byte);
        else
            buffer_byte(out, (char)byte);
    }
    buffer_byte(out, '"');
}

static void write_decimal(Arena *arena, Natural a, Buffer *out) {
    Natural rest, upper = natural_divide(arena, a, natural_of(arena, 1000000000), &rest);
    if (upper.count) write_decimal(arena, upper, out);
    buffer_format(out, upper.count ? "%09u" : "%u", natural_limb(rest, 0));
}

static void write_rational(Rational a, Buffer *out) {
    int64_t scale = rational_scale(a);
    if (rational_is_whole(a) && scale < 128) {
        Arena scratch = {0};
        if (a.is_negative) buffer_byte(out, '-');
        write_decimal(&scratch, whole_magnitude(&scratch, a), out);
        arena_free(&scratch);
    } else if (scale > -1000 && scale < 1000) {
        buffer_format(out, "%g", rational_round(a, 64));
    } else {
        a.exponent -= scale;
        double digits = log10(fabs(rational_round(a, 64))) + (double)scale * log10(2);
        double power = floor(digits + 1e-7);
        buffer_format(out, "%s%ge%+.0f", a.is_negative ? "-" : "", pow(10, digits - power), power);
    }
}

void constant_write(const Constant *a, Buffer *out) {
    enum { LONGEST_STRING = 60 };
    if (a->kind == CONSTANT_BOOL) {
        buffer_string(out, a->small ? "true" : "false");
    } else if (a->kind == CONSTANT_STRING) {
        size_t size = MIN(a->string.size, LONGEST_STRING);
        while (size > 0 && size < a->string.size && (a->string.data[size] & 0xC0) == 0x80) size--;
        constant_quote((Text){a->string.data, size}, out);
        if (size < a->string.size) buffer_string(out, "...");
    } else if (a->is_small) {
        buffer_format(out, "%" PRId64, a->small);
    } else if (!a->imaginary) {
        write_rational(*a->real, out);
    } else {
        buffer_byte(out, '(');
        write_rational(*a->real, out);
        buffer_string(out, " + ");
        write_rational(*a->imaginary, out);
        buffer_string(out, "i)");
    }
}

void constant_write_key(const Constant *a, Buffer *out) {
    if (a->kind == CONSTANT_STRING) {
        buffer_text(out, a->string);
        return;
    }
    uint64_t bits = constant_is_whole(a) ? constant_bits(a) : 0;
    double parts[] = {constant_real(a, 64), a->is_small ? 0 : constant_imaginary(a, 64)};
    buffer_append(out, &bits, sizeof bits);
    buffer_append(out, parts, sizeof parts);
}
