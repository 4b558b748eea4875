// The natives of package fmt, and its format strings.
#include "script/natives/printer.h"

enum { MODE_PRINT, MODE_LINE, MODE_FORMAT, MODE_ERROR }; // as in fmt.go
enum { WIDEST = 1000000 };                               // a width or precision

// The slots of `render` and `emit`.
enum {
    SLOT_MODE,
    SLOT_FORMAT,
    SLOT_ARGUMENTS,
    SLOT_FORMATTER = SLOT_ARGUMENTS + 2,
    SLOT_CALL_FORMAT,
    SLOT_WRAPPED,
};

// A format string, part read.
typedef struct Format {
    Printer *printer;
    const char *at, *end;
    const Interface *arguments;
    uint32_t count, next;
    int64_t *wrapped; // for each argument, how many %w verbs took it
    bool is_reordered;
    bool follows_index, has_bad_index; // within one verb
} Format;

static bool accept(Format *format, char byte) {
    bool matches = format->at < format->end && *format->at == byte;
    format->at += matches;
    return matches;
}

// A number that is too large swallows the rest of the text.
static bool read_number(const char **at, const char *end, int *number) {
    const char *start = *at;
    for (*number = 0; *at < end && byte_is_digit(**at); ++*at) {
        if (*number > WIDEST) {
            *at = end;
            *number = 0;
            return false;
        }
        *number = *number * 10 + **at - '0';
    }
    return *at > start;
}

static void read_index(Format *format) {
    format->follows_index = false;
    if (!accept(format, '[')) return;
    format->is_reordered = true;
    size_t left = (size_t)(format->end - format->at);
    const char *close = left < 2 ? NULL : memchr(format->at, ']', left);
    int index = 0;
    if (close) {
        format->follows_index = read_number(&format->at, close, &index) && format->at == close;
        format->at = close + 1;
    } else {
        vm_charge(format->printer->vm, left);
    }
    if (format->follows_index && index >= 1 && (uint32_t)index <= format->count)
        format->next = (uint32_t)index - 1;
    else
        format->has_bad_index = true;
}

// The argument of a *.
static bool take_number(Format *format, int *number) {
    format->follows_index = false;
    if (format->next >= format->count) return false;
    Interface value = format->arguments[format->next++];
    Space space = format->printer->vm->space;
    const ReflectType *type = space.types[value.type];
    if (!value.type || (type->kind != REFLECT_INT && type->kind != REFLECT_UINT)) return false;
    int64_t wide = reflect_read_integer(type, space_at(space, value.data));
    if (wide > WIDEST || wide < (type->kind == REFLECT_INT ? -WIDEST : 0)) return false;
    *number = (int)wide;
    return true;
}

static void read_width(Format *format, Style *style) {
    read_index(format);
    if (!accept(format, '*')) {
        if (!read_number(&format->at, format->end, &style->width)) return;
        format->has_bad_index |= format->follows_index;
    } else if (!take_number(format, &style->width)) {
        buffer_string(format->printer->out, "%!(BADWIDTH)");
        return;
    } else if (style->width < 0) {
        style->width = -style->width;
        style->flags = (style->flags | FLAG_MINUS) & ~(unsigned)FLAG_ZERO;
    }
    style->flags |= FLAG_WIDTH;
}

static void read_precision(Format *format, Style *style) {
    if (format->end - format->at < 2 || !accept(format, '.')) return;
    format->has_bad_index |= format->follows_index;
    read_index(format);
    if (!accept(format, '*')) {
        read_number(&format->at, format->end, &style->precision);
    } else if (!take_number(format, &style->precision) || style->precision < 0) {
        style->precision = 0;
        buffer_string(format->printer->out, "%!(BADPREC)");
        return;
    }
    style->flags |= FLAG_PRECISION;
}

static Style read_style(Format *format) {
    static const uint8_t flags[256] = {['+'] = FLAG_PLUS,
                                       ['-'] = FLAG_MINUS,
                                       ['#'] = FLAG_SHARP,
                                       [' '] = FLAG_SPACE,
                                       ['0'] = FLAG_ZERO};
    Style style = {0};
    format->has_bad_index = false;
    while (format->at < format->end && flags[(uint8_t)*format->at])
        style.flags |= flags[(uint8_t)*format->at++];
    if (format->at < format->end && *format->at >= 'a') return style;
    read_width(format, &style);
    read_precision(format, &style);
    if (!format->follows_index) read_index(format);
    return style;
}

// Prints what follows a %.
static void print_verb(Format *format) {
    Printer *printer = format->printer;
    Style style = read_style(format);
    if (format->at == format->end) {
        buffer_string(printer->out, "%!(NOVERB)");
        return;
    }
    Text rest = {format->at, (size_t)(format->end - format->at)};
    uint32_t verb = native_next_character(&rest);
    format->at = rest.data;
    if (verb == '%') {
        buffer_byte(printer->out, '%');
        return;
    }
    if (format->has_bad_index || format->next >= format->count) {
        buffer_string(printer->out, "%!");
        native_write_character(printer->out, verb);
        buffer_string(printer->out, format->has_bad_index ? "(BADINDEX)" : "(MISSING)");
        return;
    }
    if (verb == 'w' && format->wrapped) format->wrapped[format->next]++;
    if (verb == 'v' || verb == 'w') {
        if (style.flags & FLAG_SHARP) style.flags ^= FLAG_SHARP | FLAG_GO_SYNTAX;
        if (style.flags & FLAG_PLUS) style.flags ^= FLAG_PLUS | FLAG_FIELD_NAMES;
    }
    printer->style = style;
    print_argument(printer, format->arguments[format->next++], verb);
}

static void print_extra(Format *format) {
    Printer *printer = format->printer;
    printer->style = (Style){0};
    for (uint32_t i = format->next; i < format->count && !printer->has_failed; i++) {
        buffer_string(printer->out, i == format->next ? "%!(EXTRA " : ", ");
        Interface value = format->arguments[i];
        if (value.type)
            buffer_format(printer->out, "%s=", printer->vm->space.types[value.type]->name);
        print_argument(printer, value, 'v');
        printer->has_failed = printer->has_failed || !native_has_room(printer->vm, 0);
    }
    buffer_byte(printer->out, ')');
}

static void print_format(Format *format) {
    Printer *printer = format->printer;
    while (format->at < format->end && !printer->has_failed) {
        const char *start = format->at;
        while (format->at < format->end && *format->at != '%') format->at++;
        size_t size = (size_t)(format->at - start);
        Vm *vm = printer->vm;
        printer->has_failed = !native_has_room(vm, size) || (vm->ticks < 0 && !vm_refill(vm));
        if (printer->has_failed) return;
        if (size) buffer_append(printer->out, start, size);
        if (accept(format, '%')) print_verb(format);
    }
    if (!format->is_reordered && format->next < format->count) print_extra(format);
}

static void print_list(Printer *printer, const Interface *values, uint32_t count, bool is_line) {
    bool follows_string = false;
    for (uint32_t i = 0; i < count && !printer->has_failed; i++) {
        bool is_string = printer->vm->space.types[values[i].type]->kind == REFLECT_STRING;
        if (i && (is_line || !(is_string || follows_string))) buffer_byte(printer->out, ' ');
        print_argument(printer, values[i], 'v');
        printer->has_failed = printer->has_failed || !native_has_room(printer->vm, 0);
        follows_string = is_string;
    }
    if (is_line) buffer_byte(printer->out, '\n');
}

// Appends to the scratch buffer, unless it fails.
static bool print_call(Vm *vm, const Slot *slots) {
    uint64_t mode = slots[SLOT_MODE].bits;
    const ReflectType *formatter = vm->space.types[slots[SLOT_FORMATTER].interface.type]->element;
    Printer printer = {.vm = vm,
                       .out = &vm->scratch,
                       .format_selector = script_type(formatter)->selectors[0],
                       .call_format = slots[SLOT_CALL_FORMAT].ref,
                       .wraps_errors = mode == MODE_ERROR};
    Text text = vm_text(vm, slots[SLOT_FORMAT]);
    Format format = {&printer, text.data, text.data + text.size,
                     space_at(vm->space, slots[SLOT_ARGUMENTS].ref),
                     slots[SLOT_ARGUMENTS].string.size};
    if (mode == MODE_ERROR) format.wrapped = space_at(vm->space, slots[SLOT_WRAPPED].ref);
    size_t start = vm->scratch.size;
    if (mode >= MODE_FORMAT)
        print_format(&format);
    else
        print_list(&printer, format.arguments, format.count, mode == MODE_LINE);
    if (printer.has_failed) vm->scratch.size = start;
    return !printer.has_failed;
}

static bool render(Vm *vm, Slot *slots) {
    size_t start = vm->scratch.size;
    return print_call(vm, slots) && native_take_string(vm, start, slots);
}

static bool emit(Vm *vm, Slot *slots) {
    size_t start = vm->scratch.size;
    if (!print_call(vm, slots)) return false;
    Text text = {vm->scratch.data + start, vm->scratch.size - start};
    vm_print(vm, text);
    vm_charge(vm, text.size);
    vm->scratch.size = start;
    slots[0].bits = text.size;
    return true;
}

const Native fmt_natives[] = {{"fmt.render", render}, {"fmt.emit", emit}, {0}};
