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
