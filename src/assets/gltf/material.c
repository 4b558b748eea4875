// Converting glTF materials, and decoding the images that they use.
#include "assets/gltf/loader.h"

// glTF gives sampler settings as OpenGL's numbers.
enum {
    SAMPLER_NEAREST = 9728,
    SAMPLER_LINEAR = 9729,
    SAMPLER_CLAMP = 33071,
    SAMPLER_MIRROR = 33648,
};

static bool image_fault(Loader *loader, const cgltf_image *image, const char *cause) {
    bool is_file = image->uri && !text_starts_with(text_of(image->uri), "data:");
    return error_set(loader->error, "image %td (%s) %s", image - loader->data->images,
                     is_file ? image->uri : "in this file", cause);
}

static bool decode_image(Loader *loader, const cgltf_image *from, Bitmap *image) {
    Text file;
    if (!from->uri && !from->buffer_view) return image_fault(loader, from, "has no data");
    if (from->uri ? !gltf_read_uri(loader, from->uri, &file)
                  : !gltf_read_view(loader, from->buffer_view, &file))
        return false;
    Error fault;
    if (!bitmap_decode(file, image, &fault)) return image_fault(loader, from, fault.cause);
    loader->pixels += (uint64_t)image->width * (uint64_t)image->height;
    if (loader->pixels <= MODEL_MOST_PIXELS) return true;
    bitmap_free(image);
    return error_set(loader->error, "its images hold more than the limit of %d pixels",
                     MODEL_MOST_PIXELS);
}

static bool add_image(Loader *loader, const cgltf_image *from, uint32_t *index) {
    uint32_t *converted = loader_converted(loader, from, 0);
    if (!*converted) {
        Bitmap image;
        if (!decode_image(loader, from, &image)) return false;
        ARRAY_PUSH(loader->model->images, image);
        *converted = loader->model->images.count;
    }
    *index = *converted - 1;
    return true;
}

static TextureWrap convert_wrap(int wrap) {
    return wrap == SAMPLER_CLAMP ? WRAP_CLAMP : wrap == SAMPLER_MIRROR ? WRAP_MIRROR : WRAP_REPEAT;
}

// Exporters write a texture for each material that uses an image; equal ones are merged here.
static bool add_texture(Loader *loader, const cgltf_texture *from, bool is_color, int32_t *index) {
    Texture texture = {.mipmaps = true, .is_color = is_color};
    const cgltf_sampler *sampler = from->sampler;
    if (sampler) {
        int shrinking = (int)sampler->min_filter;
        texture.wrap[0] = convert_wrap((int)sampler->wrap_s);
        texture.wrap[1] = convert_wrap((int)sampler->wrap_t);
        texture.nearest = (int)sampler->mag_filter == SAMPLER_NEAREST;
        texture.mipmaps = shrinking != SAMPLER_NEAREST && shrinking != SAMPLER_LINEAR;
    }
    uintptr_t variant = 1u | (unsigned)is_color << 1 | (unsigned)texture.nearest << 2 |
                        (unsigned)texture.mipmaps << 3 | texture.wrap[0] << 4 |
                        texture.wrap[1] << 6;
    uint32_t *converted = loader_converted(loader, from->image, variant);
    if (!*converted) {
        if (!add_image(loader, from->image, &texture.image)) return false;
        ARRAY_PUSH(loader->model->textures, texture);
        *converted = loader->model->textures.count;
    }
    *index = (int32_t)*converted - 1;
    return true;
}

static bool convert_map(Loader *loader, const cgltf_texture_view *view, MaterialSlot slot,
                        MaterialMap *map) {
    if (!view->texture || !view->texture->image) return true;
    int uv_set = view->texcoord;
    if (view->has_transform) {
        const cgltf_texture_transform *by = &view->transform;
        float cosine = cosf(by->rotation), sine = sinf(by->rotation);
        *map = (MaterialMap){
            .transform = {{cosine * by->scale[0], sine * by->scale[1], by->offset[0]},
                          {-sine * by->scale[0], cosine * by->scale[1], by->offset[1]}}};
        if (by->has_texcoord) uv_set = by->texcoord;
    }
    map->uv_set = uv_set > 0 && uv_set < MODEL_UV_SETS ? (uint32_t)uv_set : 0;
    bool is_color = slot == SLOT_BASE_COLOR || slot == SLOT_EMISSIVE;
    return add_texture(loader, view->texture, is_color, &map->texture);
}

static bool convert_material(Loader *loader, const cgltf_material *from, Material *material) {
    const cgltf_pbr_metallic_roughness *surface = &from->pbr_metallic_roughness;
    memcpy(material->base_color, surface->base_color_factor, sizeof material->base_color);
    material->metallic = surface->metallic_factor;
    material->roughness = surface->roughness_factor;
    float strength = from->has_emissive_strength ? from->emissive_strength.emissive_strength : 1;
    for (int i = 0; i < 3; i++) material->emissive[i] = from->emissive_factor[i] * strength;
    if (from->normal_texture.texture) material->normal_scale = from->normal_texture.scale;
    if (from->occlusion_texture.texture)
        material->occlusion_strength = from->occlusion_texture.scale;
    material->alpha = from->alpha_mode == cgltf_alpha_mode_mask    ? ALPHA_MASK
                      : from->alpha_mode == cgltf_alpha_mode_blend ? ALPHA_BLEND
                                                                   : ALPHA_OPAQUE;
    material->alpha_cutoff = from->alpha_cutoff;
    material->double_sided = from->double_sided;
    material->unlit = from->unlit;

    const cgltf_texture_view *views[SLOT_COUNT] = {
        [SLOT_BASE_COLOR] = &surface->base_color_texture,
        [SLOT_METALLIC_ROUGHNESS] = &surface->metallic_roughness_texture,
        [SLOT_NORMAL] = &from->normal_texture,
        [SLOT_OCCLUSION] = &from->occlusion_texture,
        [SLOT_EMISSIVE] = &from->emissive_texture,
    };
    for (MaterialSlot slot = 0; slot < SLOT_COUNT; slot++)
        if (!convert_map(loader, views[slot], slot, &material->maps[slot])) return false;
    return true;
}

bool gltf_add_material(Loader *loader, const cgltf_material *from, bool unlit, uint32_t *index) {
    uint32_t *converted = loader_converted(loader, from, unlit);
    if (!*converted) {
        Material material = material_plain(1, 1);
        if (from && !convert_material(loader, from, &material)) return false;
        material.unlit |= unlit;
        ARRAY_PUSH(loader->model->materials, material);
        *converted = loader->model->materials.count;
    }
    *index = *converted - 1;
    return true;
}
