// Writes registers, and the expressions of operations.h over them, as C.
#include <inttypes.h>
#include <stdio.h>

#include "script/translate/translator.h"

enum { LONGEST_PATTERN = 256 };

static void read_constant(Buffer *out, Slot value, bool as_real) {
    uint64_t exponent = value.bits >> 52 & 0x7ff, fraction = value.bits << 12 >> 12;
    if (!as_real)
        buffer_format(out, "%" PRIu64 "ull", value.bits);
    else if (exponent == 0x7ff)
        buffer_format(out, "real_of(%" PRIu64 "ull)", value.bits);
    else // printf's %a would follow the locale
        buffer_format(out, "(%s0x%d.%013" PRIx64 "p%d)", value.integer < 0 ? "-" : "",
                      exponent != 0, fraction, (int)MAX(exponent, 1) - 1023);
}

static void read_as(Translator *self, Reg reg, bool as_real) {
    if (ir_is_constant(self->function, reg))
        read_constant(&self->out, ir_value(self->function, reg), as_real);
    else if (self->locals[reg].is_real == as_real)
        buffer_format(&self->out, "r%u", reg);
    else
        buffer_format(&self->out, "%s(r%u)", as_real ? "real_of" : "bits_of", reg);
}

void translator_read(Translator *self, Reg reg, Text field) {
    const char *before = "", *after = "";
    if (field.size == 0) before = "(Slot){.bits = ", after = "}";
    if (text_is(field, "integer")) before = "(int64_t)";
    if (text_is(field, "size")) before = "(", after = " >> 32)";
    // Left whole, a reference costs nothing to add to the base.
    if (text_is(field, "ref") && ir_class(self->function, reg) != REG_REFERENCE)
        before = "(uint64_t)(Ref)";
    buffer_string(&self->out, before);
    read_as(self, reg, text_is(field, "real"));
    buffer_string(&self->out, after);
}

static const char *end_of_word(const char *at) {
    while (*at == '_' || byte_is_digit(*at) || ((*at | 32) >= 'a' && (*at | 32) <= 'z')) at++;
    return at;
}

static void expand(Translator *self, const char *format, va_list arguments) {
    char pattern[LONGEST_PATTERN];
    int size = vsnprintf(pattern, sizeof pattern, format, arguments);
    assert(size < LONGEST_PATTERN);
    for (const char *at = pattern, *end; at < pattern + size; at = end) {
        end = MAX(end_of_word(at), at + 1);
        if (*at == '@') {
            buffer_format(&self->out, "%u", self->code);
        } else if (end == at + 1 && *at >= 'x' && *at <= 'z') {
            const char *field = end + (*end == '.');
            end = end_of_word(field);
            translator_read(self, ir_operands(self->instruction)[*at - 'x'],
                            (Text){field, (size_t)(end - field)});
        } else {
            buffer_append(&self->out, at, (size_t)(end - at));
        }
    }
}

void translator_put(Translator *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    expand(self, format, arguments);
    va_end(arguments);
}

void translator_assign(Translator *self, Reg reg, bool is_real, const char *format, ...) {
    Local *local = &self->locals[reg];
    if (local->is_mirrored) buffer_format(&self->out, "frame[%u].bits = ", self->frame.slots[reg]);
    buffer_format(&self->out, "r%u = %s(", reg,
                  local->is_real == is_real ? ""
                  : is_real                 ? "bits_of"
                                            : "real_of");
    va_list arguments;
    va_start(arguments, format);
    expand(self, format, arguments);
    va_end(arguments);
    buffer_string(&self->out, ");\n");
    local->young_in = 0;
}
