// Questions about a RON tree, and errors that point into it.
#include "base/ron.h"

#include <inttypes.h>

#include "base/suggest.h"

enum { MOST_LISTED = 16 };

bool ron_fail(const Ron *at, Error *error, const char *format, ...) {
    Buffer cause = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&cause, format, arguments);
    va_end(arguments);
    for (size_t i = 0; i < cause.size; i++)
        if ((uint8_t)cause.data[i] < ' ') cause.data[i] = '?'; // it would act on a terminal
    error_set(error, "%s", cause.data);
    buffer_free(&cause);
    return at->file && error_at(error, at->file->name, at->file->text, at->start);
}

bool ron_mismatch(const Ron *found, const char *wanted, Error *error) {
    static const char *const nouns[] = {"a bool",   "a whole number", "a float", "a character",
                                        "a string", "bytes",          "a name",  "a tuple",
                                        "a struct", "a list",         "a map"};
    if (found->kind >= RON_NAME && found->text.size)
        return ron_fail(found, error, "expected %s, found %s%s", wanted, found->text.data,
                        found->kind == RON_NAME ? "" : "(...)");
    return ron_fail(found, error, "expected %s, found %s", wanted, nouns[found->kind]);
}

bool ron_unknown(const Ron *name, const char *noun, NameList known, Error *error) {
    Suggestion suggestion = {name->text};
    Buffer hint = {0};
    ARRAY_EACH (each, known) {
        suggestion_consider(&suggestion, text_of(*each));
        if (known.count <= MOST_LISTED)
            buffer_format(&hint, "%s%s", hint.size ? ", " : "; the choices are ", *each);
    }
    if (suggestion.best.data) {
        hint.size = 0;
        buffer_format(&hint, " (did you mean %s?)", suggestion.best.data);
    }
    ron_fail(name, error, "unknown %s %.200s%s", noun, name->text.data, buffer_view(&hint).data);
    buffer_free(&hint);
    return false;
}

static int next_letter(Text *text) {
    while (text->size) {
        text->size--;
        uint8_t byte = (uint8_t)*text->data++;
        if (byte != '_') return byte_lower(byte);
    }
    return -1;
}

bool ron_names_match(Text a, Text b) {
    for (;;) {
        int letter = next_letter(&a);
        if (letter != next_letter(&b)) return false;
        if (letter < 0) return true;
    }
}

bool ron_is_named(const Ron *ron, const char *name) {
    return ron && ron->kind >= RON_NAME && ron_names_match(ron->text, text_of(name));
}

const Ron *ron_option(const Ron *ron) {
    if (!ron || (ron->kind == RON_NAME && text_is(ron->text, "None"))) return NULL;
    return ron->kind == RON_TUPLE && ron->count == 1 && text_is(ron->text, "Some") ? ron->first
                                                                                   : ron;
}

const Ron *ron_field(const Ron *ron, const char *name) {
    if (!ron || ron->kind != RON_STRUCT) return NULL;
    RON_EACH (item, ron)
        if (ron_is_named(item->key, name)) return ron_option(item);
    return NULL;
}

bool ron_check_fields(const Ron *ron, const char *const *names, Error *error) {
    if (ron->kind != RON_STRUCT && (ron->kind != RON_TUPLE || ron->count))
        return ron_mismatch(ron, "fields in round brackets, as in (name: value)", error);
    uint64_t seen = 0;
    RON_EACH (item, ron) {
        uint32_t i = 0;
        while (names[i] && !ron_is_named(item->key, names[i])) i++;
        if (!names[i])
            return ron_unknown(item->key, "field", (NameList){(const char **)names, i}, error);
        if (seen >> i & 1) return ron_fail(item->key, error, "%s is given twice", names[i]);
        seen |= (uint64_t)1 << i;
    }
    return true;
}

bool ron_get_text(const Ron *ron, const char **text, Error *error) {
    if (!ron) return true;
    if (ron->kind != RON_STRING) return ron_mismatch(ron, "a string in double quotes", error);
    if (strlen(ron->text.data) != ron->text.size)
        return ron_fail(ron, error, "this string cannot hold \\0");
    *text = ron->text.data;
    return true;
}

bool ron_get_number(const Ron *ron, double *number, Error *error) {
    if (!ron) return true;
    if (ron->kind != RON_INTEGER && ron->kind != RON_FLOAT)
        return ron_mismatch(ron, "a number", error);
    *number = ron->number;
    return true;
}

bool ron_get_integer(const Ron *ron, int64_t least, int64_t most, int64_t *integer, Error *error) {
    if (!ron) return true;
    if (ron->kind != RON_INTEGER && ron->kind != RON_CHAR)
        return ron_mismatch(ron, "a whole number", error);
    int64_t value = (int64_t)(ron->is_negative ? 0 - ron->magnitude : ron->magnitude);
    if (ron->magnitude > (uint64_t)INT64_MAX + ron->is_negative || value < least || value > most)
        return ron_fail(ron, error, "this must be from %" PRId64 " to %" PRId64, least, most);
    *integer = value;
    return true;
}

bool ron_check_version(const Ron *document, int newest, Error *error) {
    const Ron *field = ron_field(document, "version");
    int64_t version = 1;
    return ron_get_integer(field, 1, INT32_MAX, &version, error) &&
           (version <= newest ||
            ron_fail(field, error,
                     "this file has version %d, and this Pawl reads up to %d; update Pawl",
                     (int)version, newest));
}
