// The hyperbolic, gamma and error functions, with the approximations of Hart, Cephes and fdlibm.
#include "base/real_polynomial.h"

double real_sinh(double x) {
    double size = fabs(x), square = x * x;
    if (size <= 0.5)
        return POLYNOMIAL(square, -26.30563213397497062819489, -2894.211355989563807284660366,
                          -89912.72022039509355398013511, -630767.3640497716991184787251) *
               x /
               POLYNOMIAL(square, 1, -173.678953558233699533450911, 15215.17378790019070696485176,
                          -630767.3640497716991212077277);
    double power = real_exp(size);
    return copysign((size > 21 ? power : power - 1 / power) / 2, x);
}

double real_cosh(double x) {
    double power = real_exp(fabs(x));
    return (fabs(x) > 21 ? power : power + 1 / power) / 2;
}

double real_tanh(double x) {
    if (fabs(x) >= 0.625) return copysign(1 - 2 / (real_exp(2 * fabs(x)) + 1), x);
    double square = x * x;
    double above = POLYNOMIAL(square, -9.64399179425052238628e-1, -9.92877231001918586564e1,
                              -1.61468768441708447952e3);
    double below = POLYNOMIAL(square, 1, 1.12811678491632931402e2, 2.23548839060100448583e3,
                              4.84406305325125486048e3);
    return copysign(x + x * square * above / below, x);
}

double real_asinh(double x) {
    double size = fabs(x);
    if (size < 0x1p-28) return x;
    if (size > 0x1p28) return copysign(real_log(size) + REAL_LN2, x);
    double root = sqrt(x * x + 1);
    if (size > 2) return copysign(real_log(2 * size + 1 / (root + size)), x);
    return copysign(real_log1p(size + x * x / (1 + root)), x);
}

double real_acosh(double x) {
    if (!(x >= 1)) return NAN;
    if (x >= 0x1p28) return real_log(x) + REAL_LN2;
    if (x > 2) return real_log(2 * x - 1 / (x + sqrt(x * x - 1)));
    double over = x - 1;
    return real_log1p(over + sqrt(2 * over + over * over));
}

double real_atanh(double x) {
    double size = fabs(x), twice = 2 * size;
    if (size < 0x1p-28) return x;
    if (!(size <= 1)) return NAN;
    double excess = size < 0.5 ? twice + twice * size / (1 - size) : twice / (1 - size);
    return copysign(real_log1p(excess) / 2, x);
}

// Stirling's formula, as two factors, since their product may overflow.
static double stirling(double x, double *second) {
    *second = 1;
    if (x > 200) return INFINITY;
    *second = 2.506628274631000502417 *
              POLYNOMIAL(1 / x, 7.87311395793093628397e-4, -2.29549961613378126380e-4,
                         -2.68132617805781232825e-3, 3.47222221605458667310e-3,
                         8.33333333333482257126e-2, 1);
    if (x <= 143.01608) return real_pow(x, x - 0.5) / real_exp(x);
    double root = real_pow(x, 0.5 * x - 0.25);
    *second *= root / real_exp(x);
    return root;
}

// By Euler's reflection formula if x is negative.
static double large_gamma(double x) {
    double size = fabs(x), second, first = stirling(size, &second);
    if (x > 0) return first * second;
    double whole = floor(size), part = size - whole;
    double sine = fabs(size * real_sin(REAL_PI * (part > 0.5 ? part - 1 : part)));
    double product = sine * first * second;
    double result = isinf(product) ? REAL_PI / sine / first / second : REAL_PI / product;
    return fmod(whole, 2) == 0 ? -result : result;
}

double real_gamma(double x) {
    if (isnan(x) || (x < 0 && x == floor(x))) return NAN;
    if (x == 0) return 1 / x;
    if (fabs(x) > 33) return large_gamma(x);
    double scale = 1;
    while (x >= 3) scale *= --x;
    for (; x < 2; x++) {
        if (fabs(x) < 1e-9) return scale / ((1 + 0.57721566490153286061 * x) * x);
        scale /= x;
    }
    return scale *
           POLYNOMIAL(x - 2, 1.60119522476751861407e-4, 1.19135147006586384913e-3,
                      1.04213797561761569935e-2, 4.76367800457137231464e-2,
                      2.07448227648435975150e-1, 4.94214826801497100753e-1, 1) /
           POLYNOMIAL(x - 2, -2.31581873324120129819e-5, 5.39605580493303397842e-4,
                      -4.45641913851797240494e-3, 1.18139785222060435552e-2,
                      3.58236398605498653373e-2, -2.34591795718243348568e-1,
                      7.14304917030273074085e-2, 1);
}

// The error function has three ranges, each with its own approximation.
static const double erf_middle_start = 0.84375, erf_tail_start = 1.25;
static const double erf_at_one = 8.45062911510467529297e-1; // to 24 bits

// erf(x) - x
static double erf_near_zero(double x) {
    return x * (POLYNOMIAL(x * x, -2.37630166566501626084e-5, -5.77027029648944159157e-3,
                           -2.84817495755985104766e-2, -3.25042107247001499370e-1,
                           1.28379167095512558561e-1) /
                POLYNOMIAL(x * x, -3.96022827877536812320e-6, 1.32494738004321644526e-4,
                           5.08130628187576562776e-3, 6.50222499887672944485e-2,
                           3.97917223959155352819e-1, 1));
}

// erf(x) - erf_at_one
static double erf_middle(double x) {
    return POLYNOMIAL(x - 1, -2.16637559486879084300e-3, 3.54783043256182359371e-2,
                      -1.10894694282396677476e-1, 3.18346619901161753674e-1,
                      -3.72207876035701323847e-1, 4.14856118683748331666e-1,
                      -2.36211856075265944077e-3) /
           POLYNOMIAL(x - 1, 1.19844998467991074170e-2, 1.36370839120290507362e-2,
                      1.26171219808761642112e-1, 7.18286544141962662868e-2,
                      5.40397917702171048937e-1, 1.06420880400844228286e-1, 1);
}

// 1 - erf(x)
static double erf_tail(double x) {
    if (x >= 28) return 0;
    double s = 1 / (x * x), ratio;
    if (x < 20. / 7)
        ratio = POLYNOMIAL(s, -9.81432934416914548592, -8.12874355063065934246e1,
                           -1.84605092906711035994e2, -1.62396669462573470355e2,
                           -6.23753324503260060396e1, -1.05586262253232909814e1,
                           -6.93858572707181764372e-1, -9.86494403484714822705e-3) /
                POLYNOMIAL(s, -6.04244152148580987438e-2, 6.57024977031928170135,
                           1.08635005541779435134e2, 4.29008140027567833386e2,
                           6.45387271733267880336e2, 4.34565877475229228821e2,
                           1.37657754143519042600e2, 1.96512716674392571292e1, 1);
    else
        ratio =
            POLYNOMIAL(s, -4.83519191608651397019e2, -1.02509513161107724954e3,
                       -6.37566443368389627722e2, -1.60636384855821916062e2,
                       -1.77579549177547519889e1, -7.99283237680523006574e-1,
                       -9.86494292470009928597e-3) /
            POLYNOMIAL(s, -2.24409524465858183362e1, 4.74528541206955367215e2,
                       2.55305040643316442583e3, 3.19985821950859553908e3, 1.53672958608443695994e3,
                       3.25792512996573918826e2, 3.03380607434824582924e1, 1);
    double high = real_from_bits(real_to_bits(x) >> 32 << 32); // its square is exact
    return real_exp(-high * high - 0.5625) * real_exp((high - x) * (high + x) + ratio) / x;
}

double real_erf(double x) {
    const double slope = 1.28379167095512586316e-1; // 2/√π - 1
    double size = fabs(x);
    if (size < 0x1p-28) return (8 * x + 8 * slope * x) / 8;
    if (size < erf_middle_start) return x + erf_near_zero(x);
    return copysign(size < erf_tail_start ? erf_at_one + erf_middle(size) : 1 - erf_tail(size), x);
}

double real_erfc(double x) {
    double size = fabs(x);
    if (size < 0.25) return 1 - (x + erf_near_zero(x));
    if (size < erf_middle_start) return 1 - copysign(0.5 + (erf_near_zero(size) + (size - 0.5)), x);
    if (size < erf_tail_start)
        return x < 0 ? 1 + erf_at_one + erf_middle(size) : 1 - erf_at_one - erf_middle(size);
    return x < 0 ? 2 - erf_tail(size) : erf_tail(size);
}
