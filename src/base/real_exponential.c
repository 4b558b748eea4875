// Exponentials, logarithms and powers. The exponential is Shibata's; the other approximations are
// those of Sun's fdlibm.
#include "base/real_polynomial.h"

// Their sum is the logarithm of 2, and the first times any exponent is exact.
static const double ln2_high = 6.93147180369123816490e-1, ln2_low = 1.90821492927058770002e-10;

// log((1 + s) / (1 - s)) is 2s + s × (these, times s^14, s^12 ... s^2).
static const double log_series[] = {1.479819860511658591e-1, 1.531383769920937332e-1,
                                    1.818357216161805012e-1, 2.222219843214978396e-1,
                                    2.857142874366239149e-1, 3.999999999940941908e-1,
                                    6.666666666666735130e-1};

double real_exp(double x) {
    if (!(x <= 709.782712893384)) return x + INFINITY;
    if (x < -746) return 0;
    double twos = rint(x * REAL_LOG2_E);
    if (twos > 1023) return INFINITY;
    x = fma(-twos, 0.69314718055966295651160180568695068359375, x);
    x = fma(-twos, 0.28235290563031577122588448175013436025525412068e-12, x) / 16;
    // Taylor's series gives e^x - 1 for a sixteenth of x, and four squarings bring it back.
    static const double series[] = {1. / 5040, 1. / 720, 1. / 120, 1. / 24, 1. / 6, 1. / 2, 1};
    double sum = 1. / 40320;
    for (size_t i = 0; i < COUNT_OF(series); i++) sum = fma(sum, x, series[i]);
    x *= sum;
    for (int i = 0; i < 3; i++) x *= x + 2;
    return twos < -1075 ? 0 : ldexp(fma(x, x + 2, 1), (int)twos);
}

double real_exp2(double x) {
    if (!(x < 1024)) return x + INFINITY;
    if (x < -1074) return 0;
    int twos = (int)(x + copysign(0.5, x));
    double high = (x - twos) * ln2_high, low = -(x - twos) * ln2_low;
    double r = high - low, square = r * r;
    double c = r - square * POLYNOMIAL(square, 4.13813679705723846039e-8,
                                       -1.65339022054652515390e-6, 6.61375632143793436117e-5,
                                       -2.77777777770155933842e-3, 1.66666666666666657415e-1);
    return ldexp(1 - (low - r * c / (2 - c) - high), twos);
}

double real_expm1(double x) {
    if (!(x < 7.09782712893383973096e2)) return x + INFINITY;
    if (x <= -56 * REAL_LN2) return -1;
    if (fabs(x) < 0x1p-54) return x;
    int twos = fabs(x) > REAL_LN2 / 2 ? (int)(REAL_LOG2_E * x + copysign(0.5, x)) : 0;
    double high = x - twos * ln2_high, low = twos * ln2_low;
    x = high - low;
    double lost = high - x - low, half = 0.5 * x, half_square = x * half;
    double r = POLYNOMIAL(half_square, -2.01099218183624371326e-7, 4.00821782732936239552e-6,
                          -7.93650757867487942473e-5, 1.58730158725481460165e-3,
                          -3.33333333333331316428e-2, 1);
    double t = 3 - r * half, e = half_square * ((r - t) / (6 - x * t));
    if (twos == 0) return x - (x * e - half_square);
    e = x * (e - lost) - lost - half_square;
    if (twos == -1) return 0.5 * (x - e) - 0.5;
    if (twos == 1) return x < -0.25 ? -2 * (e - (x + 0.5)) : 1 + 2 * (x - e);
    if (twos < 0 || twos > 56) return ldexp(1 - (e - x), twos) - 1;
    double unit = ldexp(1, -twos);
    return ldexp(twos < 20 ? 1 - unit - (e - x) : x - (e + unit) + 1, twos);
}

double real_log(double x) {
    if (!(x > 0) || isinf(x)) return x == 0 ? -INFINITY : x > 0 ? x : NAN;
    int twos;
    double f = frexp(x, &twos);
    if (f <= 0.70710678118654752440) f *= 2, twos--;
    f -= 1;
    const double *c = log_series;
    double s = f / (2 + f), square = s * s, fourth = square * square, half_square = 0.5 * f * f;
    double tail = square * POLYNOMIAL(fourth, c[0], c[2], c[4], c[6]) +
                  fourth * POLYNOMIAL(fourth, c[1], c[3], c[5]);
    return twos * ln2_high - (half_square - (s * (half_square + tail) + twos * ln2_low) - f);
}

double real_log10(double x) { return real_log(x) * 0.43429448190325182765; }

double real_log2(double x) {
    int twos = 0;
    double fraction = isfinite(x) ? frexp(x, &twos) : x;
    return fraction == 0.5 ? twos - 1 : real_log(fraction) * REAL_LOG2_E + twos;
}

double real_log1p(double x) {
    if (!(x > -1) || isinf(x)) return real_log(1 + x);
    if (fabs(x) < 0x1p-29) return fabs(x) < 0x1p-54 ? x : x - x * x * 0.5;
    // 1 + x is 2^twos × (1 + f), less a rounding error that `lost` makes up for.
    int twos = 0;
    double f = x, lost = 0;
    if (x >= 4.142135623730950488017e-1 || x <= -2.928932188134524755992e-1) {
        double sum = x < 0x1p53 ? 1 + x : x;
        if (x < 0x1p53) lost = (sum >= 2 ? 1 - (sum - x) : x - (sum - 1)) / sum;
        f = frexp(sum, &twos);
        if (f < 0.70710678118654752440) f *= 2, twos--;
        f -= 1;
    }
    double half_square = 0.5 * f * f, s = f / (2 + f), square = s * s;
    double tail =
        s * (half_square + square * real_horner(square, log_series, COUNT_OF(log_series)));
    if (twos == 0) return f - (half_square - tail);
    return twos * ln2_high - (half_square - (tail + (twos * ln2_low + lost)) - f);
}

// For a finite x and y. The whole part of y is done by squaring, with the exponents kept apart.
static double finite_power(double x, double y) {
    double whole = floor(fabs(y)), part = fabs(y) - whole, product = 1;
    if (part != 0 && x < 0) return NAN;
    if (part > 0.5) part--, whole++;
    if (part != 0) product = real_exp(part * real_log(x));
    int twos = 0, square_twos;
    double square = frexp(x, &square_twos);
    for (uint64_t left = (uint64_t)whole; left; left >>= 1) {
        if (square_twos < -4096 || square_twos > 4096) { // far out of range already
            twos += square_twos;
            break;
        }
        if (left & 1) product *= square, twos += square_twos;
        square *= square;
        square_twos *= 2;
        if (square < 0.5) square *= 2, square_twos--;
    }
    return y < 0 ? ldexp(1 / product, -twos) : ldexp(product, twos);
}

double real_pow(double x, double y) {
    if (y == 0 || x == 1) return 1;
    if (isnan(x) || isnan(y)) return NAN;
    if (x == 0 || isinf(x) || fabs(y) >= 0x1p63) {
        double limit = x == -1 ? 1 : (fabs(x) < 1) == (y > 0) ? 0 : INFINITY;
        return isfinite(y) && fabs(fmod(y, 2)) == 1 ? copysign(limit, x) : limit;
    }
    if (fabs(y) == 0.5) return y > 0 ? sqrt(x) : 1 / sqrt(x);
    return finite_power(x, y);
}

double real_cbrt(double x) {
    if (x == 0 || !isfinite(x)) return x;
    // A third of the exponent gives 5 bits, a rational step 23, and one of Newton's the rest.
    double size = fabs(x);
    bool is_tiny = size < 0x1p-1022;
    uint64_t bias = is_tiny ? 696219795 : 715094163;
    double root = real_from_bits(real_to_bits(is_tiny ? size * 0x1p54 : size) / 3 + (bias << 32));
    double s = 19. / 35 + root * root / size * root;
    root *= 5. / 14 + 45. / 28 / (s + 99. / 70 + -864. / 1225 / s);
    root = real_from_bits(((real_to_bits(root) >> 30) + 1) << 30);
    double quotient = size / (root * root);
    return copysign(root + root * ((quotient - root) / (2 * root + quotient)), x);
}

double real_hypot(double x, double y) {
    if (isinf(x) || isinf(y)) return INFINITY;
    if (isnan(x) || isnan(y)) return NAN;
    double longer = MAX(fabs(x), fabs(y));
    if (longer == 0) return 0;
    double ratio = MIN(fabs(x), fabs(y)) / longer;
    return longer * sqrt(1 + ratio * ratio);
}
