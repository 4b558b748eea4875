// Writing types as text, in each of the three spellings.
#include <inttypes.h>

#include "script/check/checker.h"

enum { LONGEST_IN_ERRORS = 300 };

typedef struct Speller {
    Checker *checker;
    TypeSpelling spelling;
    Buffer *out;
    size_t limit;     // the size of `out` at which to stop
    bool shows_paths; // of packages, not their names
} Speller;

static void spell(Speller *speller, const Type *type);

static void put(Speller *speller, const char *text) {
    if (speller->out->size < speller->limit) buffer_string(speller->out, text);
}

static void spell_name(Speller *speller, const Package *package, const char *name) {
    const File *file = speller->checker->context.file;
    const Package *here = file ? file->package : speller->checker->unit.main;
    if (package && (speller->spelling != SPELL_FOR_ERRORS || package != here)) {
        const char *path =
            speller->spelling == SPELL_UNIQUELY ? package->path : package->printed_path;
        put(speller, speller->shows_paths ? path : package->name->text.data);
        put(speller, ".");
    }
    put(speller, name);
}

static void spell_list(Speller *speller, TypeList list, const char *separator, bool is_variadic) {
    for (uint32_t i = 0; i < list.count; i++) {
        if (i > 0) put(speller, separator);
        bool is_rest = is_variadic && i + 1 == list.count && list.items[i]->element;
        if (is_rest) put(speller, "...");
        spell(speller, is_rest ? list.items[i]->element : list.items[i]);
    }
}

static void spell_tuple(Speller *speller, TypeList list, bool is_variadic) {
    put(speller, "(");
    spell_list(speller, list, ", ", is_variadic);
    put(speller, ")");
}

static void spell_signature(Speller *speller, const Type *type) {
    spell_tuple(speller, type->parameters, type->is_variadic);
    if (type->results.count > 0) put(speller, " ");
    if (type->results.count == 1) spell(speller, type->results.items[0]);
    if (type->results.count > 1) spell_tuple(speller, type->results, false);
}

static void open_braces(Speller *speller, const char *keyword, bool is_empty) {
    put(speller, keyword);
    put(speller, speller->spelling == SPELL_FOR_ERRORS ? "{" : is_empty ? " {" : " { ");
}

static void close_braces(Speller *speller, bool is_empty) {
    put(speller, speller->spelling == SPELL_FOR_ERRORS || is_empty ? "}" : " }");
}

static void spell_struct(Speller *speller, const Type *type) {
    bool is_unique = speller->spelling == SPELL_UNIQUELY;
    open_braces(speller, "struct", type->field_count == 0);
    for (uint32_t i = 0; i < type->field_count && speller->out->size < speller->limit; i++) {
        const Field *field = &type->fields[i];
        if (i > 0) put(speller, "; ");
        if (!field->embedded || is_unique) {
            spell_name(speller, is_unique ? field->package : NULL, field->name->text.data);
            put(speller, field->embedded ? " = " : " ");
        }
        spell(speller, field->type);
        if (field->tag.size == 0) continue;
        put(speller, " ");
        constant_quote(field->tag, speller->out);
    }
    close_braces(speller, type->field_count == 0);
}

static void spell_interface(Speller *speller, const Type *type) {
    const TypeSet *set = type->set;
    bool is_empty = type == speller->checker->any;
    bool is_for_errors = speller->spelling == SPELL_FOR_ERRORS;
    bool is_bare = is_for_errors && set->methods.count == 0;
    if (!is_bare) open_braces(speller, "interface", is_empty);
    if (is_bare && is_empty) put(speller, "any");
    for (uint32_t i = 0; i < set->methods.count; i++) {
        const Member *method = &set->methods.items[i];
        if (i > 0) put(speller, "; ");
        spell_name(speller, is_for_errors ? NULL : method->package, method->name->text.data);
        spell_signature(speller, method->type);
    }
    if (set->methods.count && (set->needs_comparable || set->is_restricted)) put(speller, "; ");
    if (set->needs_comparable) put(speller, "comparable");
    if (set->is_restricted && set->terms.count == 0) put(speller, "∅");
    ARRAY_EACH (term, set->terms) {
        if (term > set->terms.items) put(speller, " | ");
        if (term->has_tilde) put(speller, "~");
        spell(speller, term->type);
    }
    if (!is_bare) close_braces(speller, is_empty);
}

static void spell_named(Speller *speller, const Type *type) {
    const Declaration *declaration = type->symbol->declaration;
    bool is_local = declaration && declaration->is_local,
         is_for_errors = speller->spelling == SPELL_FOR_ERRORS;
    spell_name(speller, type->symbol->package,
               is_local && speller->spelling == SPELL_UNIQUELY ? declaration->unique_name
                                                               : type->symbol->name->text.data);
    TypeList arguments = type->arguments;
    if (is_local && is_for_errors && arguments.count) {
        uint32_t own = declaration->type_parameters.count;
        arguments = (TypeList){arguments.items + arguments.count - own, own};
    }
    if (arguments.count == 0) return;
    Speller inner = *speller;
    inner.shows_paths = !is_for_errors;
    put(speller, "[");
    spell_list(&inner, arguments, is_for_errors ? ", " : ",", false);
    put(speller, "]");
}

static void spell(Speller *speller, const Type *type) {
    static const char *const basics[] = {"invalid type",
                                         "bool",
                                         "int",
                                         "int8",
                                         "int16",
                                         "int32",
                                         "int64",
                                         "uint",
                                         "uint8",
                                         "uint16",
                                         "uint32",
                                         "uint64",
                                         "uintptr",
                                         "float32",
                                         "float64",
                                         "complex64",
                                         "complex128",
                                         "string",
                                         "untyped bool",
                                         "untyped int",
                                         "untyped rune",
                                         "untyped float",
                                         "untyped complex",
                                         "untyped string",
                                         "untyped nil"};
    if (speller->out->size >= speller->limit) return;
    switch (type->kind) {
    case TYPE_POINTER: put(speller, "*"); break;
    case TYPE_SLICE: put(speller, "[]"); break;
    case TYPE_ARRAY: buffer_format(speller->out, "[%" PRId64 "]", type->length); break;
    case TYPE_MAP:
        put(speller, "map[");
        spell(speller, type->key);
        put(speller, "]");
        break;
    case TYPE_STRUCT: spell_struct(speller, type); break;
    case TYPE_FUNCTION:
        put(speller, "func");
        spell_signature(speller, type);
        break;
    case TYPE_INTERFACE: spell_interface(speller, type); break;
    case TYPE_TUPLE: spell_tuple(speller, type->results, false); break;
    case TYPE_NAMED: spell_named(speller, type); break;
    case TYPE_PARAMETER: put(speller, type->symbol->name->text.data); break;
    default: put(speller, basics[type->kind]);
    }
    if (type->element) spell(speller, type->element);
}

void type_write(Unit *unit, Type *type, TypeSpelling spelling, Buffer *out) {
    size_t limit = spelling == SPELL_FOR_ERRORS ? out->size + LONGEST_IN_ERRORS : SIZE_MAX;
    spell(&(Speller){checker_of(unit), spelling, out, limit, spelling == SPELL_UNIQUELY}, type);
    if (out->size >= limit) buffer_string(out, "…");
}
