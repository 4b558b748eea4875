// Wording, collecting and ordering errors, and keeping the checker within its limits.
#include <inttypes.h>
#include <stdlib.h>

#include "script/check/checker.h"

// More are collected than shown, because they are not found in source order.
enum { MOST_COLLECTED = 10 * LIMIT_ERRORS, LONGEST_EXPRESSION = 70 };

static const SourceFile *file_at(const Checker *c, Position position) {
    for (uint32_t i = c->unit.files.count; i-- > 0;)
        if (position >= c->unit.files.items[i].start) return &c->unit.files.items[i];
    return NULL;
}

static void locate(const Checker *c, Position position, Error *error) {
    const SourceFile *file = file_at(c, position);
    if (file) error_at(error, file->name, file->text, position - file->start);
}

static Text source_of(const Checker *c, const Expr *expr) {
    const SourceFile *file = file_at(c, expr->start);
    return (Text){file->text.data + (expr->start - file->start), expr->end - expr->start};
}

static void write_expression(Checker *c, const Expr *expr, Buffer *out) {
    Text text = expr->kind == EXPR_LITERAL && expr->start == expr->end ? expr->literal.text
                                                                       : source_of(c, expr);
    size_t size = 0;
    while (size < MIN(text.size, LONGEST_EXPRESSION) && (uint8_t)text.data[size] >= ' ') size++;
    while (size > 0 && size < text.size && (text.data[size] & 0xC0) == 0x80) size--;
    buffer_append(out, text.data, size);
    if (size == text.size) return;
    buffer_string(out, "…");
    if (strchr(")]}\"`", text.data[text.size - 1])) buffer_byte(out, text.data[text.size - 1]);
}

static void write_type(Checker *c, Type *type, Buffer *out) {
    type_write(&c->unit, type, SPELL_FOR_ERRORS, out);
}

static void write_type_description(Checker *c, Type *type, Buffer *out) {
    static const char *const kinds[] = {[TYPE_POINTER] = "pointer",    [TYPE_SLICE] = "slice",
                                        [TYPE_ARRAY] = "array",        [TYPE_MAP] = "map",
                                        [TYPE_STRUCT] = "struct",      [TYPE_FUNCTION] = "func",
                                        [TYPE_INTERFACE] = "interface"};
    buffer_string(out, " of ");
    Type *underlying = type->underlying;
    if (underlying && underlying->kind != TYPE_INVALID) {
        if (underlying->kind < TYPE_POINTER)
            write_type(c, underlying, out);
        else
            buffer_string(out, kinds[underlying->kind]);
        buffer_byte(out, ' ');
    }
    buffer_string(out, "type ");
    write_type(c, type, out);
    if (type->kind != TYPE_PARAMETER) return;
    buffer_string(out, " constrained by ");
    write_type(c, type_set_constraint(c, type), out);
}

static void write_operand(Checker *c, const Operand *x, Buffer *out) {
    static const char *const modes[] = {"invalid operand",
                                        "no value",
                                        "built-in",
                                        "type",
                                        "constant",
                                        "variable",
                                        "map index expression",
                                        "comma, ok expression",
                                        "value"};
    write_expression(c, x->expr, out);
    if (is_nil(x)) return;
    buffer_string(out, " (");
    bool has_type = x->mode >= MODE_CONSTANT;
    if (has_type && is_untyped(x->type)) {
        write_type(c, x->type, out);
        buffer_byte(out, ' ');
    }
    buffer_string(out, modes[x->mode]);
    if (x->mode == MODE_CONSTANT) {
        size_t before = out->size;
        buffer_byte(out, ' ');
        constant_write(x->constant, out);
        Text value = {out->data + before + 1, out->size - before - 1};
        if (text_equal(value, source_of(c, x->expr))) out->size = before;
    }
    if (has_type && !is_untyped(x->type)) write_type_description(c, x->type, out);
    buffer_byte(out, ')');
}

static bool is_broken(const Type *type) {
    return type->is_broken || (type->underlying && type->underlying->is_broken &&
                               type->underlying->kind != TYPE_STRUCT);
}

// Returns whether the message mentions something invalid.
static bool format_message(Checker *c, Buffer *out, const char *format, va_list arguments) {
    bool is_consequence = false;
    for (; *format; format++) {
        if (*format != '%') {
            buffer_byte(out, *format);
            continue;
        }
        switch (*++format) {
        case 's': buffer_string(out, va_arg(arguments, const char *)); break;
        case 'd': buffer_format(out, "%d", va_arg(arguments, int)); break;
        case 'D': buffer_format(out, "%" PRId64, va_arg(arguments, int64_t)); break;
        case 'N': buffer_text(out, va_arg(arguments, const Name *)->text); break;
        case 'E': write_expression(c, va_arg(arguments, const Expr *), out); break;
        case 'C': constant_write(va_arg(arguments, const Constant *), out); break;
        case 'T': {
            Type *type = va_arg(arguments, Type *);
            is_consequence |= is_broken(type);
            write_type(c, type, out);
            break;
        }
        case 'O': {
            const Operand *x = va_arg(arguments, const Operand *);
            is_consequence |=
                x->mode == MODE_INVALID || (x->mode >= MODE_TYPE && is_broken(x->type));
            write_operand(c, x, out);
            break;
        }
        default: {
            assert(*format == 'P');
            Error place = {0};
            locate(c, va_arg(arguments, Position), &place);
            buffer_format(out, "%s:%d:%d", place.file, place.line, place.column);
        }
        }
    }
    return is_consequence;
}

const char *check_format(Checker *c, const char *format, ...) {
    Buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    format_message(c, &message, format, arguments);
    va_end(arguments);
    const char *copy = text_copy(&c->temporary, buffer_view(&message));
    buffer_free(&message);
    return copy;
}

static void report_list(Checker *c, Position position, const char *format, va_list arguments) {
    if (c->is_halted) return;
    Buffer message = {0};
    bool is_consequence = format_message(c, &message, format, arguments);
    if (in_dialect(c)) buffer_string(&message, dialect_advice(message.data));
    if (c->context.repeated_constant) position = c->context.repeated_constant;
    if (!is_consequence || c->error_count == 0) syntax_report(&c->syntax, position, message.data);
    // Consequences count too, for their wording takes time.
    c->is_halted |= ++c->error_count >= MOST_COLLECTED;
    buffer_free(&message);
}

void check_report(Checker *c, Position position, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_list(c, position, format, arguments);
    va_end(arguments);
}

bool check_refuse(Checker *c, Operand *x, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_list(c, x->expr->start, format, arguments);
    va_end(arguments);
    *x = (Operand){MODE_INVALID, x->expr, c->invalid};
    return false;
}

const char *check_hint(Checker *c, Text best) {
    return best.data ? text_format(&c->temporary, " (did you mean %.*s?)", TEXT_ARGUMENTS(best))
                     : "";
}

static int compare_diagnostics(const void *first, const void *second) {
    const Diagnostic *a = first, *b = second;
    return a->position != b->position ? (a->position < b->position ? -1 : 1)
                                      : strcmp(a->message, b->message);
}

static void add_error(Checker *c, Position position, const char *message) {
    Error error;
    error_set(&error, "%s", message);
    locate(c, position, &error);
    ARRAY_PUSH(*c->unit.errors, error);
}

void check_warn(Checker *c, Position position, const char *message) {
    if (!c->desc.warnings || c->desc.warnings->count >= LIMIT_ERRORS) return;
    Error warning;
    error_set(&warning, "warning: %s", message);
    locate(c, position, &warning);
    ARRAY_PUSH(*c->desc.warnings, warning);
}

void check_flush_errors(Checker *c) {
    Diagnostic *items = c->syntax.diagnostics.items;
    uint32_t count = c->syntax.diagnostics.count, shown = 0;
    if (count == 0) return;
    qsort(items, count, sizeof *items, compare_diagnostics);
    for (uint32_t i = 0; i < count && shown < LIMIT_ERRORS; i++) {
        if (i > 0 && compare_diagnostics(&items[i - 1], &items[i]) == 0) continue;
        add_error(c, items[i].position, items[i].message);
        shown++;
    }
    c->syntax.diagnostics.count = 0;
}

void unit_error(Unit *unit, Position position, const char *format, ...) {
    Buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&message, format, arguments);
    va_end(arguments);
    add_error(checker_of(unit), position, buffer_view(&message).data);
    buffer_free(&message);
}

void check_halt(Checker *c, const char *message) {
    check_report(c, c->position, "%s", message);
    c->is_halted = true;
}

bool check_spend(Checker *c, uint64_t work) {
    if (!c->is_checking) return true;
    c->work += work;
    if (UNLIKELY(c->work > LIMIT_WORK + LIMIT_WORK_PER_BYTE * (uint64_t)c->source_size))
        check_halt(
            c, "the program's types or constants are too complex to check in a reasonable time");
    return !c->is_halted;
}

bool check_enter(Checker *c) {
    if (UNLIKELY(c->depth >= LIMIT_DEPENDENCY_DEPTH))
        check_halt(c, check_format(c,
                                   "declarations depend on later ones more than %d levels deep: "
                                   "declare each before those that use it",
                                   LIMIT_DEPENDENCY_DEPTH));
    if (!check_spend(c, 1) || c->is_halted) return false;
    c->depth++;
    return true;
}
