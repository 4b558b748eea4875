// Quoted strings and characters, and numbers in any base.
#include "script/natives/literal.h"

#include <math.h>

#include "base/number.h"
#include "base/number_powers.h"
#include "base/unicode.h"
#include "script/natives/natives.h"

static const char lower_digits[] = "0123456789abcdefghijklmnopqrstuvwxyz",
                  upper_digits[] = "0123456789ABCDEF";

char *literal_digits(char *end, uint64_t value, unsigned base, bool is_upper) {
    const char *digits = is_upper ? upper_digits : lower_digits;
    if (base == 10) // a constant divisor is several times quicker
        for (; value >= 10; value /= 10) *--end = digits[value % 10];
    for (; value >= base; value /= base) *--end = digits[value % base];
    *--end = digits[value];
    return end;
}

static void write_code(Buffer *out, char letter, int digits, uint32_t code) {
    buffer_byte(out, '\\');
    buffer_byte(out, letter);
    while (digits--) buffer_byte(out, lower_digits[code >> 4 * digits & 15]);
}

static bool stands_for_itself(uint32_t character, Quoting quoting) {
    if (quoting == QUOTE_ASCII && character >= 0x80) return false;
    return unicode_is_printable(character) ||
           (quoting == QUOTE_GRAPHIC && unicode_is_in(&unicode_space_separators, character));
}

static void write_escaped(Buffer *out, uint32_t character, char quote, Quoting quoting) {
    if (character == (uint32_t)quote || character == '\\') buffer_byte(out, '\\');
    if (stands_for_itself(character, quoting))
        native_write_character(out, character);
    else if (character >= '\a' && character <= '\r')
        write_code(out, "abtnvfr"[character - '\a'], 0, 0);
    else if (character < 0x80)
        write_code(out, 'x', 2, character);
    else
        write_code(out, character < 0x10000 ? 'u' : 'U', character < 0x10000 ? 4 : 8, character);
}

void literal_write_string(Buffer *out, Text text, Quoting quoting) {
    buffer_byte(out, '"');
    while (text.size) {
        const char *start = text.data;
        uint32_t character = native_next_character(&text);
        if (character == UTF8_REPLACEMENT && text.data == start + 1)
            write_code(out, 'x', 2, (uint8_t)*start);
        else
            write_escaped(out, character, '"', quoting);
    }
    buffer_byte(out, '"');
}

void literal_write_character(Buffer *out, uint32_t character, Quoting quoting) {
    bool is_valid = character < 0xD800 || (character > 0xDFFF && character <= 0x10FFFF);
    buffer_byte(out, '\'');
    write_escaped(out, is_valid ? character : UTF8_REPLACEMENT, '\'', quoting);
    buffer_byte(out, '\'');
}

bool literal_can_be_raw(Text text) {
    while (text.size) {
        const char *start = text.data;
        uint32_t character = native_next_character(&text);
        if ((character == UTF8_REPLACEMENT && text.data == start + 1) || character == 0xFEFF ||
            character == '`' || character == 0x7F || (character < ' ' && character != '\t'))
            return false;
    }
    return true;
}

static void write_hexadecimal(Buffer *out, Binary binary, char format, int precision) {
    // The leading one goes to bit 60, above fifteen digits of fraction.
    const uint64_t one = (uint64_t)1 << 60;
    int shift = binary.mantissa ? __builtin_clzll(binary.mantissa) - 3 : 0;
    uint64_t mantissa = binary.mantissa << shift;
    int exponent = mantissa ? binary.exponent - shift + 60 : 0;
    if (precision >= 0 && precision < 15) {
        uint64_t unit = one >> 4 * precision;
        mantissa = (mantissa + unit / 2 - !(mantissa & unit)) & ~(unit - 1);
        if (mantissa == 2 * one) mantissa = one, exponent++;
    }
    const char *digits = format == 'X' ? upper_digits : lower_digits;
    buffer_format(out, "0%c%c", format, digits[mantissa >> 60]);
    mantissa <<= 4;
    for (int i = 0; precision < 0 ? mantissa != 0 : i < precision; i++, mantissa <<= 4) {
        if (i == 0) buffer_byte(out, '.');
        buffer_byte(out, digits[mantissa >> 60]);
    }
    buffer_format(out, "%c%+03d", format == 'X' ? 'P' : 'p', exponent);
}

void literal_write_float(Buffer *out, double value, char format, int precision, int bits) {
    if (bits == 32) value = (float)value;
    char letter = (char)(format | 0x20);
    if (!isfinite(value) || format == 'f' || letter == 'e' || letter == 'g') {
        number_format(out, value, format, precision, bits);
        return;
    }
    if (format != 'b' && letter != 'x') {
        buffer_byte(out, '%');
        buffer_byte(out, format);
        return;
    }
    if (signbit(value)) buffer_byte(out, '-');
    Binary binary = number_binary(value, bits);
    if (format == 'b')
        buffer_format(out, "%llup%+d", (unsigned long long)binary.mantissa, binary.exponent);
    else
        write_hexadecimal(out, binary, format, precision);
}

unsigned literal_prefix_base(Text text) {
    if (text.size < 2 || text.data[0] != '0') return 0;
    int letter = text.data[1] | 0x20;
    return letter == 'b' ? 2 : letter == 'o' ? 8 : letter == 'x' ? 16 : 0;
}

static Text without_sign(Text text) {
    size_t size = text.size && (text.data[0] == '+' || text.data[0] == '-');
    return text_after(text, size);
}

// Each must come after a digit or the prefix, and before a digit.
static bool has_proper_underscores(Text text) {
    unsigned prefix = literal_prefix_base(text), base = MAX(prefix, 10);
    for (size_t i = 0; i < text.size; i++) {
        if (text.data[i] != '_') continue;
        if (i == 0 || i + 1 == text.size || literal_digit_value(text.data[i + 1]) >= base)
            return false;
        if (literal_digit_value(text.data[i - 1]) >= base && !(prefix && i == 2)) return false;
    }
    return true;
}

static NumberStatus read_magnitude(Text text, unsigned base, uint64_t most, uint64_t *value) {
    bool is_prefixed = base == 0;
    size_t at = is_prefixed && text.size > 2 && literal_prefix_base(text) ? 2 : 0;
    if (text.size == 0) return NUMBER_MALFORMED;
    if (is_prefixed) base = at ? literal_prefix_base(text) : text.data[0] == '0' ? 8 : 10;
    uint64_t sum = 0;
    for (; at < text.size; at++) {
        if (is_prefixed && text.data[at] == '_') continue;
        unsigned digit = literal_digit_value(text.data[at]);
        if (digit >= base) return NUMBER_MALFORMED;
        Wide next = (Wide)sum * base + digit;
        if (next > most) return *value = most, NUMBER_OUT_OF_RANGE;
        sum = (uint64_t)next;
    }
    if (is_prefixed && !has_proper_underscores(text)) return NUMBER_MALFORMED;
    *value = sum;
    return NUMBER_OK;
}

NumberStatus literal_read_integer(Text text, unsigned base, int bits, bool is_signed,
                                  uint64_t *value) {
    *value = 0;
    uint64_t most = UINT64_MAX >> (64 - bits);
    NumberStatus status = read_magnitude(is_signed ? without_sign(text) : text, base, most, value);
    if (!is_signed || status == NUMBER_MALFORMED) return status;
    bool is_negative = text.data[0] == '-';
    most = most / 2 + is_negative;
    if (*value > most) *value = most, status = NUMBER_OUT_OF_RANGE;
    if (is_negative) *value = 0 - *value;
    return status;
}

NumberStatus literal_read_float(Text text, int bits, Buffer *spare, double *value) {
    size_t start = spare->size;
    if (memchr(text.data, '_', text.size) && text.size < NATIVE_MOST_TEXT &&
        has_proper_underscores(without_sign(text))) {
        for (size_t i = 0; i < text.size; i++)
            if (text.data[i] != '_') buffer_byte(spare, text.data[i]);
        text = (Text){spare->data + start, spare->size - start};
    }
    NumberStatus status = number_parse(text, bits, value);
    spare->size = start;
    if (status == NUMBER_MALFORMED) *value = 0;
    if (isnan(*value)) *value = (Slot){.bits = NATIVE_NAN}.real;
    return status;
}
