// Reading accessors: every component type, normalised or not, interleaved, sparse or all zero.
#include "assets/gltf/loader.h"

// Bounds the work of a small file whose meshes read the same accessors over and over.
enum { MOST_ELEMENTS_READ = 1 << 27, MOST_STRIDE = 252 };

// Elements in a buffer, known to lie inside it.
typedef struct Run {
    const char *bytes;
    size_t stride;
    cgltf_component_type type;
} Run;

// Where elements go, and as what.
typedef struct Output {
    char *bytes;
    size_t count, components, stride;
    bool as_indices;
} Output;

static size_t component_size(cgltf_component_type type) {
    switch (type) {
    case cgltf_component_type_r_8:
    case cgltf_component_type_r_8u: return 1;
    case cgltf_component_type_r_16:
    case cgltf_component_type_r_16u: return 2;
    case cgltf_component_type_r_32u:
    case cgltf_component_type_r_32f: return 4;
    default: return 0;
    }
}

static bool is_unsigned(cgltf_component_type type) {
    return type == cgltf_component_type_r_8u || type == cgltf_component_type_r_16u ||
           type == cgltf_component_type_r_32u;
}

static uint32_t read_bits(const char *bytes, cgltf_component_type type) {
    uint32_t bits = 0;
    memcpy(&bits, bytes, component_size(type));
    return bits;
}

static float read_float(const char *bytes, cgltf_component_type type, bool normalized) {
    uint32_t bits = read_bits(bytes, type);
    float value = (float)bits, most = 1;
    switch (type) {
    case cgltf_component_type_r_8: value = (int8_t)bits, most = INT8_MAX; break;
    case cgltf_component_type_r_8u: most = UINT8_MAX; break;
    case cgltf_component_type_r_16: value = (int16_t)bits, most = INT16_MAX; break;
    case cgltf_component_type_r_16u: most = UINT16_MAX; break;
    case cgltf_component_type_r_32f: memcpy(&value, &bits, sizeof value); return value;
    default: break;
    }
    return normalized ? fmaxf(value / most, -1) : value;
}

static bool fault(Loader *loader, const cgltf_accessor *accessor, const char *cause) {
    return error_set(loader->error, "accessor %td %s", accessor - loader->data->accessors, cause);
}

static bool find_run(Loader *loader, const cgltf_accessor *accessor, const cgltf_buffer_view *view,
                     size_t offset, size_t count, size_t components, Run *run) {
    Text bytes;
    if (!gltf_read_view(loader, view, &bytes)) return false;
    size_t size = components * component_size(run->type);
    if (run->stride == 0) run->stride = size;
    if (run->stride < size || run->stride > MOST_STRIDE)
        return fault(loader, accessor, "has a stride that does not suit its elements");
    if (offset > bytes.size || size > bytes.size - offset ||
        count - 1 > (bytes.size - offset - size) / run->stride)
        return fault(loader, accessor, "runs past the end of its buffer view");
    run->bytes = bytes.data + offset;
    return true;
}

static void copy_element(const cgltf_accessor *accessor, Run run, size_t from, Output out,
                         size_t to) {
    const char *source = run.bytes + from * run.stride;
    void *target = out.bytes + to * out.stride;
    if (out.as_indices) {
        *(uint32_t *)target = read_bits(source, run.type);
        return;
    }
    for (size_t i = 0; i < out.components; i++, source += component_size(run.type))
        ((float *)target)[i] = read_float(source, run.type, accessor->normalized);
}

static bool apply_sparse(Loader *loader, const cgltf_accessor *accessor, Output out) {
    const cgltf_accessor_sparse *sparse = &accessor->sparse;
    Run places = {.type = sparse->indices_component_type},
        values = {.type = accessor->component_type};
    if (sparse->count == 0) return true;
    if (!is_unsigned(places.type) || sparse->count > accessor->count)
        return fault(loader, accessor, "has malformed sparse indices");
    if (!find_run(loader, accessor, sparse->indices_buffer_view, sparse->indices_byte_offset,
                  sparse->count, 1, &places) ||
        !find_run(loader, accessor, sparse->values_buffer_view, sparse->values_byte_offset,
                  sparse->count, cgltf_num_components(accessor->type), &values))
        return false;
    loader->elements += sparse->count;
    for (size_t i = 0; i < sparse->count; i++) {
        uint32_t place = read_bits(places.bytes + i * places.stride, places.type);
        if (place >= accessor->count)
            return fault(loader, accessor, "has a sparse index past its last element");
        if (place < out.count) copy_element(accessor, values, i, out, place);
    }
    return true;
}

static bool read_accessor(Loader *loader, const cgltf_accessor *accessor, Output out) {
    size_t components = cgltf_num_components(accessor->type);
    if (accessor->type == cgltf_type_invalid || components < out.components ||
        component_size(accessor->component_type) == 0)
        return fault(loader, accessor, "has the wrong type for its use");
    if (accessor->count < out.count) return fault(loader, accessor, "has too few elements");
    if (out.count == 0) return true;
    loader->elements += out.count;
    if (loader->elements > MOST_ELEMENTS_READ)
        return error_set(loader->error,
                         "its meshes use more than the limit of %d accessor elements",
                         MOST_ELEMENTS_READ);

    const cgltf_buffer_view *view = accessor->buffer_view;
    Run run = {.stride = view ? view->stride : 0, .type = accessor->component_type};
    if (view &&
        !find_run(loader, accessor, view, accessor->offset, accessor->count, components, &run))
        return false;
    for (size_t i = 0; i < out.count; i++) {
        if (view)
            copy_element(accessor, run, i, out, i);
        else
            memset(out.bytes + i * out.stride, 0, out.components * sizeof(float));
    }
    return !accessor->is_sparse || apply_sparse(loader, accessor, out);
}

bool gltf_read_floats(Loader *loader, const cgltf_accessor *accessor, size_t count,
                      size_t components, void *out, size_t stride) {
    return read_accessor(loader, accessor, (Output){out, count, components, stride});
}

bool gltf_read_indices(Loader *loader, const cgltf_accessor *accessor, uint32_t *out) {
    if (accessor->type != cgltf_type_scalar || !is_unsigned(accessor->component_type))
        return fault(loader, accessor, "is used as indices, but does not hold whole numbers");
    return read_accessor(loader, accessor,
                         (Output){(char *)out, accessor->count, 1, sizeof *out, true});
}
