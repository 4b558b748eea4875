// The outside of a glTF file: its container, its JSON, and the buffers that it refers to.
#include "assets/gltf/loader.h"

#include "base/encoding.h"

enum {
    GLB_HEADER_BYTES = 12,
    GLB_CHUNK_HEADER_BYTES = 8,
    MOST_JSON_DEPTH = 64,
    MOST_PARSER_BYTES = 512 << 20,
};

static uint32_t read_word(const char *bytes) {
    uint32_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static bool split_binary(Loader *loader, Text file, Text *json) {
    if (file.size < GLB_HEADER_BYTES) return error_set(loader->error, "the file is cut off");
    uint32_t version = read_word(file.data + 4), size = read_word(file.data + 8);
    if (version != 2)
        return error_set(loader->error, "it is glTF version %u; export it as glTF 2.0", version);
    if (size > file.size)
        return error_set(loader->error, "the file is cut off: it has %zu of its %u bytes",
                         file.size, size);
    *json = (Text){0};
    for (size_t at = GLB_HEADER_BYTES; at + GLB_CHUNK_HEADER_BYTES <= size;) {
        const char *kind = file.data + at + 4;
        Text chunk = {file.data + at + GLB_CHUNK_HEADER_BYTES, read_word(file.data + at)};
        at += GLB_CHUNK_HEADER_BYTES;
        if (chunk.size > size - at)
            return error_set(loader->error, "a chunk runs past the end of the file");
        if (memcmp(kind, "JSON", 4) == 0 && !json->data) *json = chunk;
        if (memcmp(kind, "BIN", 4) == 0 && !loader->binary_chunk.data) loader->binary_chunk = chunk;
        at += chunk.size;
    }
    return json->data || error_set(loader->error, "the file has no JSON chunk");
}

// Finds the faults that cgltf would report with no place, or take long over. On success it trims
// `json` to its one object; on failure `json` ends at the fault.
static bool check_outline(Text *json, Error *error) {
    char closers[MOST_JSON_DEPTH];
    int depth = 0;
    bool in_string = false;
    for (size_t i = 0; i < json->size; i++) {
        char byte = json->data[i];
        if (in_string) {
            in_string = byte != '"';
            i += byte == '\\';
        } else if (depth == 0 && byte != '{' && (uint8_t)byte > ' ') {
            json->size = i;
            return error_set(error, "this is not a glTF model; export it as .gltf or .glb");
        } else if (byte == '"') {
            in_string = true;
        } else if (byte == '{' || byte == '[') {
            if (depth == MOST_JSON_DEPTH) {
                json->size = i;
                return error_set(error, "the JSON is nested more than %d deep", MOST_JSON_DEPTH);
            }
            closers[depth++] = byte == '{' ? '}' : ']';
        } else if (byte == '}' || byte == ']') {
            if (byte != closers[--depth]) {
                json->size = i;
                return error_set(error, "expected '%c' here", closers[depth]);
            }
            if (depth > 0) continue;
            json->size = i + 1;
            return true;
        }
    }
    return error_set(error, depth ? "the file is cut off" : "the file is empty");
}

static void *allocate_for_parser(void *context, cgltf_size size) {
    Loader *loader = context;
    if (size > loader->parser_allowance) return NULL;
    loader->parser_allowance -= size;
    return arena_allocate(loader->scratch, size);
}

static void free_for_parser(void *context, void *memory) { (void)context, (void)memory; }

static bool parse_json(Loader *loader, Text json) {
    loader->parser_allowance = MOST_PARSER_BYTES;
    loader->options = (cgltf_options){
        .type = cgltf_file_type_gltf,
        .memory = {allocate_for_parser, free_for_parser, loader},
    };
    switch (cgltf_parse(&loader->options, json.data, json.size, &loader->data)) {
    case cgltf_result_success: break;
    case cgltf_result_legacy_gltf:
        return error_set(loader->error, "it is glTF version 1; export it as glTF 2.0");
    case cgltf_result_out_of_memory:
        return error_set(loader->error, "its JSON needs more than the limit of %d MiB",
                         MOST_PARSER_BYTES >> 20);
    case cgltf_result_invalid_json: return error_set(loader->error, "its JSON is malformed");
    default:
        return error_set(loader->error, "it is not valid glTF 2.0: a field has the wrong type, or "
                                        "an index refers to nothing");
    }
    const char *version = loader->data->asset.version;
    return (version && version[0] == '2') ||
           error_set(loader->error, "it is not glTF 2.0: \"asset\" gives no such \"version\"");
}

static bool check_extensions(Loader *loader) {
    static const char *const supported[] = {
        "KHR_materials_emissive_strength", "KHR_materials_unlit", "KHR_mesh_quantization",
        "KHR_texture_transform", "KHR_lights_punctual"}; // lights come from the Scene
    for (size_t i = 0; i < loader->data->extensions_required_count; i++) {
        const char *name = loader->data->extensions_required[i];
        bool is_supported = false;
        for (size_t j = 0; j < COUNT_OF(supported); j++)
            is_supported |= strcmp(name, supported[j]) == 0;
        if (!is_supported)
            return error_set(loader->error,
                             "it requires the extension %.100s, which Pawl does not read; export "
                             "it without that",
                             name);
    }
    return true;
}

bool gltf_parse(Loader *loader, Text contents) {
    bool is_binary = text_starts_with(contents, "glTF");
    Text whole = is_binary ? (Text){0} : encoding_decode(loader->scratch, contents);
    if (is_binary && !split_binary(loader, contents, &whole)) return false;
    if (text_starts_with(whole, "version https://git-lfs"))
        return error_set(loader->error, "this is a Git LFS pointer; run `git lfs pull`");
    Text json = whole;
    if (!check_outline(&json, loader->error)) {
        if (!is_binary && json.size > 0)
            error_at(loader->error, loader->source->path, whole, json.size);
        return false;
    }
    if (!parse_json(loader, json)) return false;
    loader->buffers = ARENA_ARRAY(loader->scratch, Text, loader->data->buffers_count);
    return check_extensions(loader);
}

static bool decode_data_uri(Loader *loader, char *uri, Text *bytes) {
    char *comma = strchr(uri, ',');
    if (!comma) return error_set(loader->error, "a data URI has no comma");
    char *payload = comma + 1;
    *bytes = (Text){payload, cgltf_decode_uri(payload)};
    if (!text_ends_with((Text){uri, (size_t)(comma - uri)}, ";base64")) return true;
    size_t size = strcspn(payload, "=") * 3 / 4;
    void *decoded;
    if (cgltf_load_buffer_base64(&loader->options, size, payload, &decoded) != cgltf_result_success)
        return error_set(loader->error, "a data URI is not valid base64");
    *bytes = (Text){decoded, size};
    return true;
}

bool gltf_read_uri(Loader *loader, char *uri, Text *bytes) {
    cgltf_decode_string(uri);
    if (text_starts_with(text_of(uri), "data:")) return decode_data_uri(loader, uri, bytes);
    Text path = {uri, cgltf_decode_uri(uri)};
    return source_read_linked(loader->source, path, bytes, loader->error);
}

static bool read_buffer(Loader *loader, const cgltf_buffer *buffer, Text *bytes) {
    size_t index = (size_t)(buffer - loader->data->buffers);
    *bytes = loader->buffers[index];
    if (bytes->data) return true;
    if (buffer->uri) {
        if (!gltf_read_uri(loader, buffer->uri, bytes)) return false;
    } else if (index == 0 && loader->binary_chunk.data) {
        *bytes = loader->binary_chunk;
    } else {
        return error_set(loader->error, "buffer %zu has no data", index);
    }
    if (bytes->size < buffer->size) {
        bool is_file = buffer->uri && !text_starts_with(text_of(buffer->uri), "data:");
        return error_set(loader->error, "buffer %zu (%s) is cut off: it has %zu of its %zu bytes",
                         index, is_file ? buffer->uri : "in this file", bytes->size, buffer->size);
    }
    bytes->size = buffer->size;
    loader->buffers[index] = *bytes;
    return true;
}

bool gltf_read_view(Loader *loader, const cgltf_buffer_view *view, Text *bytes) {
    Text buffer;
    if (!read_buffer(loader, view->buffer, &buffer)) return false;
    if (view->offset > buffer.size || view->size > buffer.size - view->offset)
        return error_set(loader->error, "buffer view %td runs past the end of its buffer",
                         view - loader->data->buffer_views);
    *bytes = (Text){buffer.data + view->offset, view->size};
    return true;
}
