// How package fmt writes numbers and strings.
#include <math.h>

#include "base/unicode.h"
#include "script/natives/literal.h"
#include "script/natives/printer.h"

static void insert(Buffer *out, size_t at, char byte, size_t count) {
    size_t moved = out->size - at;
    buffer_extend(out, count);
    memmove(out->data + at + count, out->data + at, moved);
    memset(out->data + at, byte, count);
}

// Zeros go `sign_size` bytes in.
static void pad(Printer *printer, size_t start, bool takes_zeros, size_t sign_size) {
    if (!printer->style.width) return;
    Buffer *out = printer->out;
    int missing = printer->style.width;
    for (Text text = {out->data + start, out->size - start}; text.size && missing; missing--)
        native_next_character(&text);
    if (printer_has(printer, FLAG_MINUS))
        insert(out, out->size, ' ', (size_t)missing);
    else if (takes_zeros && printer_has(printer, FLAG_ZERO))
        insert(out, start + sign_size, '0', (size_t)missing);
    else
        insert(out, start, ' ', (size_t)missing);
}

// Pads what was written from `start` on to the width.
static void print_padding(Printer *printer, size_t start) { pad(printer, start, true, 0); }

void print_padded(Printer *printer, Text text) {
    buffer_text(printer->out, text);
    print_padding(printer, printer->out->size - text.size);
}

// The sign that a number shows, or 0.
static char sign_of(const Printer *printer, bool is_negative) {
    if (is_negative) return '-';
    return printer_has(printer, FLAG_PLUS) ? '+' : printer_has(printer, FLAG_SPACE) ? ' ' : 0;
}

static void write_digits(Buffer *out, uint64_t value, unsigned base, bool is_upper, int least) {
    char text[64], *end = text + sizeof text, *first = literal_digits(end, value, base, is_upper);
    int count = (int)(end - first);
    if (least > count) insert(out, out->size, '0', (size_t)(least - count));
    buffer_append(out, first, (size_t)count);
}

static void print_in_base(Printer *printer, uint64_t value, bool is_signed, unsigned base,
                          uint32_t verb, bool has_prefix) {
    Buffer *out = printer->out;
    size_t start = out->size;
    bool is_negative = is_signed && (int64_t)value < 0;
    char sign = sign_of(printer, is_negative);
    int least = printer->style.precision;
    if (!printer_has(printer, FLAG_PRECISION)) {
        bool fills = printer_has(printer, FLAG_ZERO) && !printer_has(printer, FLAG_MINUS);
        least = fills ? printer->style.width - (sign != 0) : 1;
    } else if (least == 0 && value == 0) {
        pad(printer, start, false, 0);
        return;
    }
    if (sign) buffer_byte(out, sign);
    if (verb == 'O') buffer_string(out, "0o");
    if (has_prefix && (base == 2 || base == 16))
        buffer_string(out, base == 2 ? "0b" : verb == 'X' ? "0X" : "0x");
    size_t digits = out->size;
    write_digits(out, is_negative ? 0 - value : value, base, verb == 'X', least);
    if (has_prefix && base == 8 && out->data[digits] != '0') insert(out, digits, '0', 1);
    pad(printer, start, false, 0);
}

static void print_code_point(Printer *printer, uint64_t value) {
    Buffer *out = printer->out;
    size_t start = out->size;
    buffer_string(out, "U+");
    write_digits(out, value, 16, true, MAX(printer->style.precision, 4));
    if (printer_has(printer, FLAG_SHARP) && value <= 0x10FFFF &&
        unicode_is_printable((uint32_t)value)) {
        buffer_string(out, " '");
        native_write_character(out, (uint32_t)value);
        buffer_byte(out, '\'');
    }
    pad(printer, start, false, 0);
}

static Quoting quoting_of(const Printer *printer) {
    return printer_has(printer, FLAG_PLUS) ? QUOTE_ASCII : QUOTE_PRINTABLE;
}

bool print_integer(Printer *printer, uint64_t value, bool is_signed, uint32_t verb) {
    size_t start = printer->out->size;
    uint32_t character = (uint32_t)MIN(value, UINT32_MAX);
    bool has_prefix = printer_has(printer, FLAG_SHARP);
    unsigned base = 10;
    switch (verb) {
    case 'v':
        if (printer_has(printer, FLAG_GO_SYNTAX) && !is_signed) base = 16, has_prefix = true;
        break;
    case 'd': break;
    case 'b': base = 2; break;
    case 'o':
    case 'O': base = 8; break;
    case 'x':
    case 'X': base = 16; break;
    case 'U': print_code_point(printer, value); return true;
    case 'c':
        native_write_character(printer->out, character);
        print_padding(printer, start);
        return true;
    case 'q':
        literal_write_character(printer->out, character, quoting_of(printer));
        print_padding(printer, start);
        return true;
    default: return false;
    }
    print_in_base(printer, value, is_signed, base, verb, has_prefix);
    return true;
}

// The # flag: there is always a point, and %g and %x keep their trailing zeros.
static void keep_point(Buffer *out, size_t start, char format, int precision) {
    bool is_hexadecimal = format == 'x' || format == 'X', has_point = false, has_begun = false;
    int missing = format != 'g' && format != 'G' && format != 'x' ? 0
                  : precision < 0                                 ? 6
                                                                  : precision;
    size_t end = start;
    for (; end < out->size && (out->data[end] | 0x20) != (is_hexadecimal ? 'p' : 'e'); end++) {
        has_point |= out->data[end] == '.';
        has_begun |= out->data[end] != '.' && out->data[end] != '0';
        missing -= has_begun && out->data[end] != '.';
    }
    if (!has_point) {
        missing -= end == start + 1 && !has_begun;
        insert(out, end++, '.', 1);
    }
    insert(out, end, '0', (size_t)MAX(missing, 0));
}

static bool is_float_verb(uint32_t verb) {
    return verb && verb < 0x80 && strchr("vfgebxFGEX", (int)verb);
}

bool print_float(Printer *printer, double value, int bits, uint32_t verb) {
    if (!is_float_verb(verb)) return false;
    char format = (char)(verb == 'v' ? 'g' : verb == 'F' ? 'f' : verb);
    int precision = format == 'f' || format == 'e' || format == 'E' ? 6 : -1;
    if (printer_has(printer, FLAG_PRECISION)) precision = printer->style.precision;
    Buffer *out = printer->out;
    size_t start = out->size;
    char sign = sign_of(printer, signbit(value) && !isnan(value));
    if (!sign && isinf(value)) sign = '+';
    if (sign) buffer_byte(out, sign);
    if (!isfinite(value)) {
        buffer_string(out, isnan(value) ? "NaN" : "Inf");
    } else {
        literal_write_float(out, fabs(value), format, precision, bits);
        if (printer_has(printer, FLAG_SHARP) && format != 'b')
            keep_point(out, start + (sign != 0), format, precision);
    }
    pad(printer, start, isfinite(value), sign != 0);
    return true;
}

bool print_complex(Printer *printer, double real, double imaginary, int bits, uint32_t verb) {
    if (!is_float_verb(verb)) return false;
    Style style = printer->style;
    buffer_byte(printer->out, '(');
    print_float(printer, real, bits, verb);
    printer->style.flags |= FLAG_PLUS;
    print_float(printer, imaginary, bits, verb);
    printer->style = style;
    buffer_string(printer->out, "i)");
    return true;
}

static void write_bytes_in_hexadecimal(Printer *printer, Text text, bool is_upper) {
    if (printer_has(printer, FLAG_PRECISION))
        text.size = MIN(text.size, (size_t)printer->style.precision);
    bool is_spaced = printer_has(printer, FLAG_SPACE);
    for (size_t i = 0; i < text.size; i++) {
        if (i && is_spaced) buffer_byte(printer->out, ' ');
        if ((!i || is_spaced) && printer_has(printer, FLAG_SHARP))
            buffer_string(printer->out, is_upper ? "0X" : "0x");
        write_digits(printer->out, (uint8_t)text.data[i], 16, is_upper, 2);
    }
}

static Text cut_to_precision(const Printer *printer, Text text) {
    if (!printer_has(printer, FLAG_PRECISION)) return text;
    Text rest = text;
    for (int i = 0; i < printer->style.precision && rest.size; i++) native_next_character(&rest);
    return (Text){text.data, text.size - rest.size};
}

bool print_string(Printer *printer, Text text, uint32_t verb) {
    if (verb == 'v') verb = printer_has(printer, FLAG_GO_SYNTAX) ? 'q' : 's';
    if (verb != 's' && verb != 'q' && verb != 'x' && verb != 'X') return false;
    Text shown = cut_to_precision(printer, text);
    if (!native_has_room(printer->vm, (uint64_t)shown.size * (verb == 's' ? 1 : 5))) {
        printer->has_failed = true;
        return true;
    }
    Buffer *out = printer->out;
    size_t start = out->size;
    if (verb == 's') {
        buffer_text(out, shown);
    } else if (verb != 'q') {
        write_bytes_in_hexadecimal(printer, text, verb == 'X');
    } else if (printer_has(printer, FLAG_SHARP) && literal_can_be_raw(shown)) {
        buffer_byte(out, '`');
        buffer_text(out, shown);
        buffer_byte(out, '`');
    } else {
        literal_write_string(out, shown, quoting_of(printer));
    }
    print_padding(printer, start);
    return true;
}
