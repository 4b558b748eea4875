// Trigonometry, with the reductions and coefficients of Moshier's Cephes library.
#include "base/number_powers.h"
#include "base/real_polynomial.h"

// An angle as whole quarter turns, and a rest of at most an eighth of a turn either way.
typedef struct Angle {
    unsigned quarters;
    double rest;
} Angle;

// 64 bits of 4/π, whose units are at bit 63.
static uint64_t four_over_pi(int first_bit) {
    static const uint64_t words[] = {
        0x0000000000000001, 0x45f306dc9c882a53, 0xf84eafa3ea69bb81, 0xb6c52b3278872083,
        0xfca2c757bd778ac3, 0x6e48dc74849ba5c0, 0x0c925dd413a32439, 0xfc3bd63962534e7d,
        0xd1046bea5d768909, 0xd338e04d68befc82, 0x7323ac7306a673e9, 0x3908bf177bf25076,
        0x3ff12fffbc0b301f, 0xde5e2316b414da3e, 0xda6cfd9e4f96136e, 0x9e8c7ecd3cbfd45a,
        0xea4f758fd7cbe2f6, 0x7a0e73ef14a525d4, 0xd7f6bf623f1aba10, 0xac06608df8f6d757};
    const uint64_t *pair = words + first_bit / 64;
    return (uint64_t)(((Wide)pair[0] << 64 | pair[1]) << first_bit % 64 >> 64);
}

// Payne and Hanek's method: only the bits of 4/π near the angle's exponent affect the result.
static Angle reduce_huge(double x) {
    Binary binary = number_binary(x, 64);
    int first = binary.exponent + 61;
    Wide lower = (Wide)four_over_pi(first + 64) << 64 | four_over_pi(first + 128);
    Wide eighths = ((Wide)(four_over_pi(first) * binary.mantissa) << 64) +
                   number_multiply(lower, binary.mantissa);
    unsigned whole = (unsigned)(eighths >> 125);
    uint64_t top = (uint64_t)(eighths >> 61);
    int zeros = __builtin_clzll(top | 1);
    uint64_t leading = top << zeros | (uint64_t)eighths >> 1 >> (63 - zeros);
    double fraction = ldexp((double)(leading >> 11), -53 - zeros);
    return (Angle){(whole + 1) / 2, (fraction - (whole & 1)) * (REAL_PI / 4)};
}

// `x` is finite and not negative.
static inline Angle reduce(double x) {
    if (UNLIKELY(x >= 0x1p29)) return reduce_huge(x);
    unsigned quarters = ((unsigned)(x * 1.27323954473516268615) + 1) / 2;
    double eighths = 2 * quarters;
    return (Angle){quarters, x - eighths * 7.85398125648498535156e-1 -
                                 eighths * 3.77489470793079817668e-8 -
                                 eighths * 2.69515142907905952645e-15};
}

static inline double sine(Angle angle) {
    double z = angle.rest, square = z * z, value;
    if (angle.quarters & 1)
        value = 1 - 0.5 * square +
                square * square *
                    POLYNOMIAL(square, -1.13585365213876817300e-11, 2.08757008419747316778e-9,
                               -2.75573141792967388112e-7, 2.48015872888517045348e-5,
                               -1.38888888888730564116e-3, 4.16666666666665929218e-2);
    else
        value = z + z * square *
                        POLYNOMIAL(square, 1.58962301576546568060e-10, -2.50507477628578072866e-8,
                                   2.75573136213857245213e-6, -1.98412698295895385996e-4,
                                   8.33333333332211858878e-3, -1.66666666666666307295e-1);
    return angle.quarters & 2 ? -value : value;
}

double real_sin(double x) { return isfinite(x) ? copysign(1, x) * sine(reduce(fabs(x))) : NAN; }

double real_cos(double x) {
    if (!isfinite(x)) return NAN;
    Angle angle = reduce(fabs(x));
    return sine((Angle){angle.quarters + 1, angle.rest});
}

double real_tan(double x) {
    if (!isfinite(x)) return NAN;
    Angle angle = reduce(fabs(x));
    double value = angle.rest, square = value * value;
    if (square > 1e-14)
        value += value * (square *
                          POLYNOMIAL(square, -1.30936939181383777646e4, 1.15351664838587416140e6,
                                     -1.79565251976484877988e7) /
                          POLYNOMIAL(square, 1, 1.36812963470692954678e4, -1.32089234440210967447e6,
                                     2.50083801823357915839e7, -5.38695755929454629881e7));
    return copysign(1, x) * (angle.quarters & 1 ? -1 / value : value);
}

static double small_arctangent(double x) {
    double square = x * x;
    double above = POLYNOMIAL(square, -8.750608600031904122785e-1, -1.615753718733365076637e1,
                              -7.500855792314704667340e1, -1.228866684490136173410e2,
                              -6.485021904942025371773e1);
    double below =
        POLYNOMIAL(square, 1, 2.485846490142306297962e1, 1.650270098316988542046e2,
                   4.328810604912902668951e2, 4.853903996359136964868e2, 1.945506571482613964425e2);
    return x * (square * above / below) + x;
}

double real_atan(double x) {
    const double half_pi_error = 6.123233995736765886130e-17;
    double size = fabs(x);
    if (size <= 0.66) return copysign(small_arctangent(size), x);
    if (size > 2.41421356237309504880)
        return copysign(REAL_PI / 2 - small_arctangent(1 / size) + half_pi_error, x);
    return copysign(REAL_PI / 4 + small_arctangent((size - 1) / (size + 1)) + half_pi_error / 2, x);
}

double real_atan2(double y, double x) {
    if (isnan(x) || isnan(y)) return NAN;
    if (isinf(x) && isinf(y)) return copysign(x > 0 ? REAL_PI / 4 : 2.35619449019234492885, y);
    if (y == 0 || isinf(x)) return copysign(signbit(x) ? REAL_PI : 0, y);
    if (x == 0 || isinf(y)) return copysign(REAL_PI / 2, y);
    double angle = real_atan(y / x);
    return x > 0 ? angle : angle <= 0 ? angle + REAL_PI : angle - REAL_PI;
}

double real_asin(double x) {
    double size = fabs(x);
    if (!(size <= 1)) return NAN;
    double other = sqrt(1 - x * x);
    return copysign(size > 0.7 ? REAL_PI / 2 - real_atan(other / size) : real_atan(size / other),
                    x);
}

double real_acos(double x) { return REAL_PI / 2 - real_asin(x); }
