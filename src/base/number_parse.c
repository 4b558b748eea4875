// Text to the nearest float. A 128-bit product bounds the value from both sides, which nearly
// always settles it; otherwise the text is compared with the exact halfway point.
#include <math.h>

#include "base/number.h"
#include "base/number_powers.h"

enum { WORD_DIGITS = 19, WORD_HEX_DIGITS = 16, HUGE_EXPONENT = 1 << 30 };

// The magnitude 0.d₁d₂… × base^point × (10 or 2)^exponent.
typedef struct Numeral {
    int base;
    Text digits;      // from the first that is not zero; may hold the '.'
    uint64_t leading; // as many digits as a word holds
    int leading_count;
    bool has_more; // whether a digit after those is not zero
    int64_t point, exponent;
} Numeral;

static bool spells(Text text, const char *word) {
    if (text.size != strlen(word)) return false;
    for (size_t i = 0; i < text.size; i++)
        if (byte_lower(text.data[i]) != word[i]) return false;
    return true;
}

// Takes an optional sign, and says whether it was a minus.
static bool take_sign(Text *text) {
    bool is_negative = text_starts_with(*text, "-");
    if (is_negative || text_starts_with(*text, "+")) *text = text_after(*text, 1);
    return is_negative;
}

static bool take_digits(Text *text, Numeral *numeral) {
    int room = numeral->base == 10 ? WORD_DIGITS : WORD_HEX_DIGITS;
    bool saw_digit = false, saw_point = false;
    for (; text->size; *text = text_after(*text, 1)) {
        char byte = byte_lower(text->data[0]);
        if (byte == '.' && !saw_point) {
            saw_point = true;
            continue;
        }
        int digit = byte_is_digit(byte) ? byte - '0' : byte >= 'a' ? byte - 'a' + 10 : 16;
        if (digit >= numeral->base) break;
        saw_digit = true;
        if (digit == 0 && numeral->leading == 0) {
            numeral->point -= saw_point;
            continue;
        }
        if (numeral->leading == 0) numeral->digits = *text;
        numeral->point += !saw_point;
        if (numeral->leading_count == room) {
            numeral->has_more |= digit != 0;
            continue;
        }
        numeral->leading = numeral->leading * (uint64_t)numeral->base + (uint64_t)digit;
        numeral->leading_count++;
    }
    if (numeral->leading) numeral->digits.size -= text->size;
    return saw_digit;
}

static bool read_numeral(Text text, Numeral *numeral) {
    bool is_hex = text.size > 2 && spells((Text){text.data, 2}, "0x");
    *numeral = (Numeral){.base = is_hex ? 16 : 10};
    if (is_hex) text = text_after(text, 2);
    if (!take_digits(&text, numeral)) return false;
    if (text.size == 0) return !is_hex;
    if (byte_lower(text.data[0]) != (is_hex ? 'p' : 'e')) return false;
    text = text_after(text, 1);
    bool is_negative = take_sign(&text);
    uint64_t exponent;
    if (number_parse_unsigned(text, &exponent) == NUMBER_MALFORMED) return false;
    numeral->exponent = (int64_t)MIN(exponent, HUGE_EXPONENT) * (is_negative ? -1 : 1);
    return true;
}

static uint64_t infinity_of(FloatShape shape) {
    return (uint64_t)(shape.fraction_bits == 23 ? 0xFF : 0x7FF) << shape.fraction_bits;
}

// The bits of the float nearest to mantissa × 2^exponent, where the mantissa is at least 2^64.
static uint64_t round_to_float(Wide mantissa, int64_t exponent, FloatShape shape) {
    int top = 127 - __builtin_clzll((uint64_t)(mantissa >> 64));
    int64_t last_place = MAX(exponent + top - shape.fraction_bits, shape.least_exponent);
    int64_t shift = last_place - exponent;
    if (shift > top + 1) return 0;
    if (last_place > 1024) return infinity_of(shape);
    uint64_t halves = (uint64_t)(mantissa >> (shift - 1));
    bool is_past_half = mantissa << (129 - shift) != 0;
    uint64_t whole = (halves + (is_past_half || halves & 2)) / 2;
    // The mantissa's leading bit, and any carry out of it, add themselves to the exponent.
    uint64_t pattern =
        ((uint64_t)(last_place - shape.least_exponent) << shape.fraction_bits) + whole;
    return MIN(pattern, infinity_of(shape));
}

static int compare_with(const Numeral *numeral, const Digits *digits) {
    int64_t point = numeral->point + numeral->exponent;
    if (point != digits->point) return point < digits->point ? -1 : 1;
    int place = 0;
    for (size_t i = 0; i < numeral->digits.size; i++) {
        char digit = numeral->digits.data[i];
        if (digit == '.') continue;
        int order = digit - (place < digits->count ? digits->digits[place++] : '0');
        if (order) return order;
    }
    return place < digits->count ? -1 : 0;
}

static uint64_t round_decimal(const Numeral *numeral, FloatShape shape) {
    int64_t power = numeral->point + numeral->exponent - numeral->leading_count;
    if (power < NUMBER_LEAST_POWER) return 0;
    if (power > NUMBER_GREATEST_POWER) return infinity_of(shape);
    int spare = __builtin_clzll(numeral->leading);
    int exponent = number_power_exponent((int)power) - spare - 62;
    Wide scale = number_power((int)power);
    Wide low = number_multiply(scale, numeral->leading << spare) >> 1;
    Wide high = low + 2 + (numeral->has_more ? (Wide)1 << (63 + spare) : 0);
    uint64_t below = round_to_float(low, exponent, shape);
    if (below == round_to_float(high, exponent, shape)) return below;

    Binary binary = number_unpack(below, shape);
    Digits halfway;
    number_expand(binary.mantissa * 2 + 1, binary.exponent - 1, &halfway);
    int order = compare_with(numeral, &halfway);
    return below + (order > 0 || (order == 0 && below & 1));
}

static uint64_t round_numeral(const Numeral *numeral, FloatShape shape) {
    if (numeral->leading == 0) return 0;
    if (numeral->base == 10) return round_decimal(numeral, shape);
    int64_t exponent = (numeral->point - numeral->leading_count) * 4 + numeral->exponent;
    return round_to_float((Wide)numeral->leading << 64 | numeral->has_more, exponent - 64, shape);
}

NumberStatus number_parse(Text text, int bits, double *value) {
    *value = spells(text, "nan") ? NAN : 0;
    if (isnan(*value)) return NUMBER_OK;
    bool is_negative = take_sign(&text);
    if (spells(text, "inf") || spells(text, "infinity")) {
        *value = is_negative ? -INFINITY : INFINITY;
        return NUMBER_OK;
    }
    Numeral numeral;
    if (!read_numeral(text, &numeral)) return NUMBER_MALFORMED;
    uint64_t pattern = round_numeral(&numeral, number_shape(bits));
    float narrow = 0;
    memcpy(bits == 32 ? (void *)&narrow : (void *)value, &pattern, (size_t)bits / 8);
    if (bits == 32) *value = narrow;
    if (is_negative) *value = -*value;
    return isinf(*value) ? NUMBER_OUT_OF_RANGE : NUMBER_OK;
}

NumberStatus number_parse_unsigned(Text text, uint64_t *value) {
    bool overflows = false;
    *value = 0;
    for (size_t i = 0; i < text.size; i++) {
        if (text.data[i] < '0' || text.data[i] > '9') return NUMBER_MALFORMED;
        overflows |= __builtin_mul_overflow(*value, 10, value);
        overflows |= __builtin_add_overflow(*value, text.data[i] - '0', value);
    }
    if (overflows) *value = UINT64_MAX;
    return text.size == 0 ? NUMBER_MALFORMED : overflows ? NUMBER_OUT_OF_RANGE : NUMBER_OK;
}
