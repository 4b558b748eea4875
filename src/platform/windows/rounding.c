// Takes the place of those functions of mingw-w64 that are not exact, and so would give the
// simulation other bits than it has elsewhere.
#include <math.h>
#include <string.h>

__attribute__((target("fma"))) static double by_instruction(double a, double b, double c) {
    __asm__("vfmadd231sd %2, %1, %0" : "+x"(c) : "x"(a), "x"(b));
    return c;
}

// The product is exact in 113 bits. A sum that is not has its last bit made odd, on the side of the
// true value, so that rounding it again to 53 bits gives what one rounding would.
static double by_wider_numbers(double a, double b, double c) {
    __float128 product = (__float128)a * b, sum = product + c, part = sum - product;
    __float128 lost = (product - (sum - part)) + (c - part);
    unsigned __int128 bits;
    memcpy(&bits, &sum, sizeof bits);
    if ((lost < 0 || lost > 0) && !(bits & 1)) bits += (lost > 0) == (sum > 0) ? 1 : -1;
    memcpy(&sum, &bits, sizeof sum);
    return (double)sum;
}

double fma(double a, double b, double c) {
    return __builtin_cpu_supports("fma") ? by_instruction(a, b, c) : by_wider_numbers(a, b, c);
}

double round(double x) {
    double whole = trunc(x);
    return fabs(x - whole) >= 0.5 ? whole + copysign(1, x) : whole;
}
