// Writing JSON, by hand or from a type's description.
#include <math.h>

#include "base/json.h"
#include "base/number.h"

Buffer *json_begin_value(JsonWriter *writer) {
    if (writer->needs_comma) buffer_byte(writer->out, ',');
    writer->needs_comma = true;
    return writer->out;
}

void json_open(JsonWriter *writer, char bracket) {
    buffer_byte(json_begin_value(writer), bracket);
    writer->needs_comma = false;
}

void json_close(JsonWriter *writer, char bracket) {
    buffer_byte(writer->out, bracket);
    writer->needs_comma = true;
}

static inline void write_key(JsonWriter *writer, Text key) {
    char *at = buffer_extend(writer->out, key.size + 3 + writer->needs_comma);
    if (writer->needs_comma) *at++ = ',';
    *at++ = '"';
    for (size_t i = 0; i < key.size; i++) *at++ = key.data[i];
    at[0] = '"';
    at[1] = ':';
    writer->needs_comma = false;
}

JsonWriter *json_key(JsonWriter *writer, const char *key) {
    write_key(writer, text_of(key));
    return writer;
}

void json_raw(JsonWriter *writer, Text json) { buffer_text(json_begin_value(writer), json); }

void json_string(JsonWriter *writer, Text text) {
    Buffer *out = json_begin_value(writer);
    buffer_byte(out, '"');
    size_t written = 0;
    for (size_t at = 0; at < text.size;) {
        uint32_t character = (uint8_t)text.data[at];
        int length = 1;
        if (character >= 0x80) length = utf8_decode(text_after(text, at), &character);
        bool is_quoted = character == '"' || character == '\\' || character == '\n';
        if (is_quoted || character < ' ' || character == UTF8_REPLACEMENT) {
            buffer_append(out, text.data + written, at - written);
            if (is_quoted)
                buffer_format(out, "\\%c", character == '\n' ? 'n' : (int)character);
            else
                buffer_format(out, "\\u%04x", character);
            written = at + (size_t)length;
        }
        at += (size_t)length;
    }
    if (written < text.size) buffer_append(out, text.data + written, text.size - written);
    buffer_byte(out, '"');
}

JsonWriter *json_text_key(JsonWriter *writer, Text key) {
    json_string(writer, key);
    buffer_byte(writer->out, ':');
    writer->needs_comma = false;
    return writer;
}

void json_bool(JsonWriter *writer, bool value) {
    json_raw(writer, value ? TEXT("true") : TEXT("false"));
}

void json_integer(JsonWriter *writer, int64_t value) {
    number_format_integer(json_begin_value(writer), value);
}

void json_number(JsonWriter *writer, double value) {
    if (writer->single_precision) value = (float)value;
    if (!isfinite(value))
        json_raw(writer, TEXT("null"));
    else if (fabs(value) < 1e6 && value == (double)(int)value)
        json_integer(writer, (int)value);
    else
        number_format(json_begin_value(writer), value, 'v', -1, writer->single_precision ? 32 : 64);
}

static Text first_name(const char *key) {
    size_t size = 0;
    while (key[size] && key[size] != '.') size++;
    return (Text){key, size};
}

// Writes a dotted key, given the one before it: closes the objects that only `previous` is in,
// then opens those that only `key` is in. An empty key just closes them.
static void write_path(JsonWriter *writer, const char *previous, const char *key) {
    size_t shared = 0;
    for (size_t i = 0; key[i] && key[i] == previous[i]; i++)
        if (key[i] == '.') shared = i + 1;
    for (const char *at = previous + shared; *at; at++)
        if (*at == '.') json_close(writer, '}');
    for (const char *name = key + shared; *name;) {
        size_t size = first_name(name).size;
        write_key(writer, (Text){name, size});
        if (name[size]) json_open(writer, '{');
        name += size + (name[size] != 0);
    }
}

static void write_field(JsonWriter *writer, const ReflectField *field, const uint8_t *owner) {
    if (field->write_json)
        field->write_json(writer, owner + field->offset);
    else
        json_value(writer, field->type, owner + field->offset);
    if (field->json_then) json_raw(writer, text_of(field->json_then));
}

void json_fields(JsonWriter *writer, const ReflectType *type, const void *value) {
    const char *previous = "";
    for (const ReflectField *field = type->fields; field < type->fields + type->field_count;
         field++) {
        if (!field->key) continue;
        Text name = first_name(field->key);
        bool is_dotted = name.data[name.size] != 0;
        if (is_dotted || *previous)
            write_path(writer, previous, field->key);
        else
            write_key(writer, name);
        write_field(writer, field, value);
        previous = is_dotted ? field->key : "";
    }
    if (*previous) write_path(writer, previous, "");
}

static void write_struct(JsonWriter *writer, const ReflectType *type, const void *value) {
    if (type->field_count == 1 && type->fields[0].key && !type->fields[0].key[0]) {
        write_field(writer, &type->fields[0], value);
        return;
    }
    json_open(writer, '{');
    json_fields(writer, type, value);
    json_close(writer, '}');
}

static void write_items(JsonWriter *writer, const ReflectType *item, const uint8_t *items,
                        uint32_t count) {
    json_open(writer, '[');
    for (size_t i = 0; i < count; i++) json_value(writer, item, items + i * item->size);
    json_close(writer, ']');
}

static void write_interface(JsonWriter *writer, const ReflectType *type, const Interface *value) {
    const ReflectType *held = value->type ? writer->space.types[value->type] : NULL;
    for (uint32_t i = 0; i < type->variant_count; i++) {
        if (type->variants[i].type != held) continue;
        json_open(writer, '{');
        write_path(writer, "", type->variants[i].key);
        json_value(writer, type->variants[i].type, space_at(writer->space, value->data));
        write_path(writer, type->variants[i].key, "");
        json_close(writer, '}');
        return;
    }
    json_raw(writer, TEXT("null"));
}

static void write_integer(JsonWriter *writer, const ReflectType *type, const void *value) {
    int64_t integer = reflect_read_integer(type, value);
    const ReflectConstant *constant = reflect_constant_of(type, integer);
    if (constant)
        json_string(writer, text_of(constant->key));
    else if (type->kind == REFLECT_UINT)
        number_format_unsigned(json_begin_value(writer), (uint64_t)integer);
    else
        json_integer(writer, integer);
}

void json_value(JsonWriter *writer, const ReflectType *type, const void *value) {
    if (type->write_json) {
        type->write_json(writer, value);
        return;
    }
    switch (type->kind) {
    case REFLECT_BOOL: json_bool(writer, *(const bool *)value); break;
    case REFLECT_INT:
    case REFLECT_UINT: write_integer(writer, type, value); break;
    case REFLECT_FLOAT:
        json_number(writer, type->size == 4 ? *(const float *)value : *(const double *)value);
        break;
    case REFLECT_STRING:
        json_string(writer, space_text(writer->space, *(const String *)value));
        break;
    case REFLECT_STRUCT: write_struct(writer, type, value); break;
    case REFLECT_INTERFACE: write_interface(writer, type, value); break;
    case REFLECT_ARRAY: write_items(writer, type->element, value, type->length); break;
    case REFLECT_SLICE: {
        const Slice *slice = value;
        write_items(writer, type->element, space_at(writer->space, slice->data), slice->count);
        break;
    }
    default:
        if (type->kind == REFLECT_POINTER && *(const Ref *)value)
            json_value(writer, type->element, space_at(writer->space, *(const Ref *)value));
        else
            json_raw(writer, TEXT("null"));
    }
}

void json_copy(JsonWriter *writer, const Json *json) {
    switch (json->kind) {
    case JSON_NULL: json_raw(writer, TEXT("null")); return;
    case JSON_BOOL: json_bool(writer, json->number != 0); return;
    case JSON_NUMBER: json_raw(writer, json->text); return;
    case JSON_STRING: json_string(writer, json->text); return;
    default: break;
    }
    bool is_object = json->kind == JSON_OBJECT;
    json_open(writer, is_object ? '{' : '[');
    for (const Json *child = json->first; child; child = child->next)
        json_copy(is_object ? json_text_key(writer, child->key) : writer, child);
    json_close(writer, is_object ? '}' : ']');
}
