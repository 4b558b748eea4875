// Number formatting and parsing, against the C library's exact routines.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/number.h"
#include "base/number_powers.h"
#include "harness.h"

enum { TRIALS = 20000 };

// Any bit pattern on odd turns, and a number of everyday size on even ones.
static double sample(uint64_t turn, int bits) {
    uint64_t pattern = hash_mix(hash_mix(turn + 1) + turn);
    double wide;
    float narrow;
    memcpy(&wide, &pattern, sizeof wide);
    memcpy(&narrow, &pattern, sizeof narrow);
    double value = turn % 2 ? (bits == 32 ? narrow : wide) : (double)(pattern % 2000000) / 800;
    return !isfinite(value) ? 1 : bits == 32 ? (float)value : value;
}

static double reference_parse(const char *text, int bits) {
    return bits == 32 ? strtof(text, NULL) : strtod(text, NULL);
}

static void check_format(double value, char format, int precision, int bits, const char *want) {
    Buffer out = {0};
    number_format(&out, value, format, precision, bits);
    CHECK_STRING(out.data, want);
    buffer_free(&out);
}

static void check_parse(const char *text, int bits) {
    double got, want = reference_parse(text, bits);
    CHECK_INT(number_parse(text_of(text), bits, &got),
              isinf(want) ? NUMBER_OUT_OF_RANGE : NUMBER_OK);
    if (got != want || !signbit(got) != !signbit(want))
        test_fail(__FILE__, __LINE__, "%s read as %a, want %a", text, got, want);
}

static void check_shortest(double value, int bits) {
    Digits digits;
    char text[64];
    number_shortest(value, bits, &digits);
    snprintf(text, sizeof text, "0.%.*se%d", digits.count, digits.digits, digits.point);
    CHECK(reference_parse(text, bits) == fabs(value));
    if (digits.count > 1) {
        snprintf(text, sizeof text, "%.*e", digits.count - 2, value);
        CHECK(reference_parse(text, bits) != value);
    }
    snprintf(text, sizeof text, "%.*e", MAX(digits.count - 1, 0), value);
    if (reference_parse(text, bits) == value) check_format(value, 'e', -1, bits, text);
}

TEST(shortest_digits_read_back_and_are_the_nearest_of_the_fewest) {
    for (int bits = 32; bits <= 64; bits += 32)
        for (uint64_t turn = 0; turn < TRIALS; turn++) check_shortest(sample(turn, bits), bits);
    for (int exponent = -1074; exponent < 1024; exponent++) check_shortest(ldexp(1, exponent), 64);
    for (int exponent = -149; exponent < 128; exponent++) check_shortest(ldexp(1, exponent), 32);
}

TEST(digits_at_a_precision_are_rounded_exactly) {
    for (uint64_t turn = 0; turn < TRIALS; turn++) {
        char want[400], format = "efg"[turn % 3];
        int precision = (int)(turn / 6 % 24);
        snprintf(want, sizeof want, (char[]){'%', '.', '*', format, 0}, precision,
                 sample(turn, 64));
        check_format(sample(turn, 64), format, precision, 64, want);
    }
}

TEST(formats_follow_go) {
    check_format(1e6, 'g', -1, 64, "1e+06");
    check_format(123456, 'g', -1, 64, "123456");
    check_format(1e20, 'v', -1, 64, "100000000000000000000");
    check_format(1e21, 'v', -1, 64, "1e+21");
    check_format(0.0001, 'v', -1, 64, "0.0001");
    check_format(-4.3711392e-08, 'v', -1, 32, "-4.3711392e-08");
    check_format(5e-324, 'G', -1, 64, "5E-324");
    check_format(-0.0, 'g', -1, 64, "-0");
    check_format(0, 'e', 2, 64, "0.00e+00");
    check_format(0.5, 'f', 0, 64, "0");
    check_format(9.995e-300, 'f', 2, 64, "0.00");
    check_format(1e300, 'g', -1, 32, "+Inf");
    check_format(NAN, 'f', 2, 64, "NaN");
}

TEST(parsing_gives_the_nearest_float) {
    const char *edges[] = {"-0",
                           "9007199254740993",
                           "9007199254740993.00000000000000000001",
                           "1e23",
                           "2.4703282292062327e-324",
                           "2.4703282292062328e-324",
                           "1.7976931348623158e308",
                           "1.7976931348623159e308",
                           "1e99999999999999999999",
                           "1e-999",
                           "0e999",
                           ".5",
                           "+5.",
                           "0x1.8p-1074",
                           "0X.000ffffffffffffffffffP+12",
                           "16777217",
                           "3.4028235677973366e38"};
    for (int bits = 32; bits <= 64; bits += 32) {
        for (size_t i = 0; i < COUNT_OF(edges); i++) check_parse(edges[i], bits);
        for (uint64_t turn = 0; turn < TRIALS; turn++) {
            char text[900];
            double value = sample(turn, bits);
            double next = bits == 32 ? nextafterf((float)value, 0) : nextafter(value, 0);
            int precision = turn % 50 < 2 ? 800 : (int)(turn / 2 % 30);
            snprintf(text, sizeof text, "%.*Le", precision, ((long double)value + next) / 2);
            check_parse(text, bits);
        }
    }
}

TEST(malformed_numbers_are_refused) {
    const char *cases[] = {"",   "-",  ".",   "1e",   "1e+", "1.2.3",
                           " 1", "1 ", "0x1", "0xp1", "1,5", "-nan"};
    double value;
    uint64_t whole;
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        CHECK_INT(number_parse(text_of(cases[i]), 64, &value), NUMBER_MALFORMED);
    CHECK(number_parse(TEXT("-Infinity"), 64, &value) == NUMBER_OK && value == -INFINITY);
    CHECK_INT(number_parse_unsigned(TEXT("18446744073709551615"), &whole), NUMBER_OK);
    CHECK_INT(number_parse_unsigned(TEXT("18446744073709551616"), &whole), NUMBER_OUT_OF_RANGE);
}

TEST(the_table_holds_the_leading_bits_of_each_power_of_ten) {
    enum { BITS = 3000, ONE = 1500 };
    for (int direction = -1; direction <= 1; direction += 2) {
        uint8_t number[BITS] = {[ONE] = 1}; // fixed point, a bit to a byte
        for (int power = 0; power >= NUMBER_LEAST_POWER && power <= NUMBER_GREATEST_POWER;
             power += direction) {
            int top = BITS - 1, carry = 0;
            while (!number[top]) top--;
            Wide leading = 0;
            for (int i = 0; i < 128; i++) leading = leading << 1 | number[top - i];
            CHECK(number_power(power) == leading);
            CHECK_INT(number_power_exponent(power), top - ONE);
            for (int i = 0; direction > 0 && i < BITS; i++, carry /= 2)
                number[i] = (uint8_t)((carry += number[i] * 10) % 2);
            for (int i = top; direction < 0 && i >= 0; i--, carry %= 10)
                number[i] = (uint8_t)((carry = carry * 2 + number[i]) / 10);
        }
    }
}
