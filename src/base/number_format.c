// Floats to decimal digits, and digits to text. The shortest digits come from Giulietti's
// Schubfach method; digits at a given precision come from exact arithmetic.
#include <math.h>

#include "base/number.h"
#include "base/number_powers.h"

enum { LIMB = 1000000000, LIMB_DIGITS = 9 };

// Writes the digits that end at `end`, and returns the first.
static char *write_backwards(char *end, uint64_t value) {
    do *--end = (char)('0' + value % 10);
    while (value /= 10);
    return end;
}

static void trim(Digits *digits) {
    while (digits->count > 0 && digits->digits[digits->count - 1] == '0') digits->count--;
    if (digits->count == 0) digits->point = 0;
}

// Sets the digits of whole × 10^power.
static void set_digits(Digits *digits, uint64_t whole, int power) {
    for (; whole >= 100 && whole % 100 == 0; whole /= 100) power += 2;
    char text[20], *first = write_backwards(text + sizeof text, whole);
    digits->count = (int)(text + sizeof text - first);
    digits->point = digits->count + power;
    memcpy(digits->digits, first, (size_t)digits->count);
    trim(digits);
}

// The whole part of a product, made odd if there was a fraction, which keeps comparisons exact.
static uint64_t multiply_to_odd(Wide power, uint64_t factor) {
    Wide product = number_multiply(power, factor);
    return (uint64_t)(product >> 64) | ((uint64_t)product > 1);
}

void number_shortest(double value, int bits, Digits *digits) {
    FloatShape shape = number_shape(bits);
    Binary binary = number_binary(value, bits);
    if (binary.mantissa == 0) {
        digits->count = digits->point = 0;
        return;
    }
    // Scale by a power of ten, so that what rounds to this float spans from 1 to 10 units.
    bool is_lopsided = binary.mantissa == (uint64_t)1 << shape.fraction_bits &&
                       binary.exponent > shape.least_exponent;
    int power = (binary.exponent * 1262611 - (is_lopsided ? 524031 : 0)) >> 22;
    int shift = binary.exponent + number_power_exponent(-power) + 1;
    Wide scale = number_power(-power) + 1;
    uint64_t quarters = binary.mantissa * 4, is_odd = binary.mantissa & 1;
    uint64_t low = multiply_to_odd(scale, (quarters - 2 + is_lopsided) << shift) + is_odd;
    uint64_t middle = multiply_to_odd(scale, quarters << shift);
    uint64_t high = multiply_to_odd(scale, (quarters + 2) << shift) - is_odd;

    uint64_t units = middle / 4, tens = units / 10;
    bool below_fits = low <= tens * 40, above_fits = tens * 40 + 40 <= high;
    if (tens > 0 && below_fits != above_fits) {
        set_digits(digits, tens + above_fits, power + 1);
        return;
    }
    below_fits = low <= units * 4;
    above_fits = units * 4 + 4 <= high;
    bool above_is_nearer = middle + (units & 1) > units * 4 + 2;
    set_digits(digits, units + (below_fits != above_fits ? above_fits : above_is_nearer), power);
}

void number_expand(uint64_t mantissa, int exponent, Digits *digits) {
    uint32_t limbs[NUMBER_MOST_DIGITS / LIMB_DIGITS];
    size_t count = 0;
    for (; mantissa; mantissa /= LIMB) limbs[count++] = (uint32_t)(mantissa % LIMB);
    // 2^-n is 5^n with the point moved n places.
    for (int left = exponent < 0 ? -exponent : exponent; left > 0;) {
        uint64_t factor = 1, carry = 0;
        for (; left > 0 && factor < LIMB; left--) factor *= exponent < 0 ? 5 : 2;
        for (size_t i = 0; i < count || carry; i++) {
            if (i == count) limbs[count++] = 0;
            carry += limbs[i] * factor;
            limbs[i] = (uint32_t)(carry % LIMB);
            carry /= LIMB;
        }
    }
    char *end = digits->digits + count * LIMB_DIGITS, *first = end;
    memset(digits->digits, '0', (size_t)(end - digits->digits));
    for (size_t i = 0; i < count; i++) first = write_backwards(end - i * LIMB_DIGITS, limbs[i]);
    digits->count = (int)(end - first);
    digits->point = digits->count + MIN(exponent, 0);
    memmove(digits->digits, first, (size_t)digits->count);
    trim(digits);
}

// Keeps the first `count` digits, which may be none or fewer.
static void round_digits(Digits *digits, int count) {
    if (count >= digits->count) return;
    char *text = digits->digits;
    bool is_tie = count >= 0 && text[count] == '5' && count + 1 == digits->count;
    bool goes_up = is_tie ? count > 0 && text[count - 1] & 1 : count >= 0 && text[count] >= '5';
    digits->count = MAX(count, 0);
    if (!goes_up) {
        trim(digits);
        return;
    }
    while (digits->count > 0 && text[digits->count - 1] == '9') digits->count--;
    if (digits->count == 0) {
        text[digits->count++] = '0';
        digits->point++;
    }
    text[digits->count - 1]++;
}

// A finite value rounded to `count` digits in all, or after the point. Ties go to even.
static void number_significant(double value, int count, Digits *digits) {
    Binary binary = number_binary(value, 64);
    number_expand(binary.mantissa, binary.exponent, digits);
    round_digits(digits, count);
}

static void number_fixed(double value, int count, Digits *digits) {
    Binary binary = number_binary(value, 64);
    int shift = -binary.exponent;
    if (count <= 9 && fabs(value) < 1e10 && shift < 128) { // the usual "%.2f" fits in 128 bits
        Wide scaled = binary.mantissa;
        for (int i = 0; i < count; i++) scaled *= 10;
        Wide under_half = ((Wide)1 << (shift - 1)) - 1;
        set_digits(digits, (uint64_t)((scaled + under_half + (scaled >> shift & 1)) >> shift),
                   -count);
        return;
    }
    number_expand(binary.mantissa, binary.exponent, digits);
    round_digits(digits, digits->point + MIN(count, 2000));
}

static char digit_at(const Digits *digits, int place) {
    return (char)(place >= 0 && place < digits->count ? digits->digits[place] : '0');
}

static void write_plain(Buffer *out, const Digits *digits, int decimals) {
    int whole = MAX(digits->point, 1);
    char *at = buffer_extend(out, (size_t)whole + (decimals > 0) + (size_t)decimals);
    for (int i = -whole; i < decimals; i++) {
        if (i == 0) *at++ = '.';
        *at++ = digit_at(digits, digits->point + i);
    }
}

static void write_scientific(Buffer *out, const Digits *digits, int decimals, char letter) {
    char *at = buffer_extend(out, 3 + (decimals > 0) + (size_t)decimals);
    for (int i = 0; i <= decimals; i++) {
        if (i == 1) *at++ = '.';
        *at++ = digit_at(digits, i);
    }
    int exponent = digits->count ? digits->point - 1 : 0;
    at[0] = letter;
    at[1] = exponent < 0 ? '-' : '+';
    if (exponent > -10 && exponent < 10) buffer_byte(out, '0');
    number_format_integer(out, exponent < 0 ? -exponent : exponent);
}

void number_format(Buffer *out, double value, char format, int precision, int bits) {
    if (bits == 32) value = (float)value;
    if (!isfinite(value)) {
        buffer_string(out, isnan(value) ? "NaN" : value > 0 ? "+Inf" : "-Inf");
        return;
    }
    if (signbit(value)) buffer_byte(out, '-');
    bool is_scientific = format == 'e' || format == 'E', is_shortest = precision < 0;
    Digits digits;
    if (is_shortest)
        number_shortest(value, bits, &digits);
    else if (format == 'f')
        number_fixed(value, precision, &digits);
    else
        number_significant(value, is_scientific ? precision + 1 : MAX(precision, 1), &digits);

    if (!is_scientific && format != 'f') {
        int limit = !is_shortest ? MAX(precision, 1) : format == 'v' ? 21 : 6;
        is_scientific = digits.point < -3 || digits.point > limit;
        is_shortest = true; // this format never pads with zeros
    }
    if (is_shortest) precision = MAX(digits.count - (is_scientific ? 1 : digits.point), 0);
    if (is_scientific)
        write_scientific(out, &digits, precision, format < 'a' ? 'E' : 'e');
    else
        write_plain(out, &digits, precision);
}

void number_format_unsigned(Buffer *out, uint64_t value) {
    size_t size = 1;
    for (uint64_t rest = value; rest >= 10; rest /= 10) size++;
    write_backwards(buffer_extend(out, size) + size, value);
}

void number_format_integer(Buffer *out, int64_t value) {
    if (value < 0) buffer_byte(out, '-');
    number_format_unsigned(out, value < 0 ? 0 - (uint64_t)value : (uint64_t)value);
}
