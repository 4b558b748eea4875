// Converting glTF's nodes and animations into a Rig.
#include <stdio.h>

#include "assets/gltf/loader.h"

static uint32_t count_targets(const cgltf_node *node) {
    size_t count = 0;
    for (size_t i = 0; node->mesh && i < node->mesh->primitives_count; i++)
        count = MAX(count, node->mesh->primitives[i].targets_count);
    return (uint32_t)count;
}

static bool too_many_numbers(Loader *loader) {
    return error_set(loader->error, "its animations hold more than the limit of %d numbers",
                     RIG_MOST_NUMBERS);
}

bool gltf_add_node(Loader *loader, const cgltf_node *from, Matrix local) {
    Rig *rig = &loader->model->rig;
    RigNode node = {.parent = from->parent ? (int32_t)loader_node(loader, from->parent) : RIG_NONE,
                    .rest = {float3_of(from->translation), float3_of(from->scale)},
                    .matrix = local,
                    .first_weight = rig->weights.count,
                    .weight_count = count_targets(from)};
    if (node.weight_count > RIG_MOST_NUMBERS - rig->weights.count) return too_many_numbers(loader);
    memcpy(node.rest.rotation, from->rotation, sizeof node.rest.rotation);
    snprintf(node.name, sizeof node.name, "%s", from->name ? from->name : "");
    for (uint32_t i = 0; i < node.weight_count; i++) {
        float of_mesh = i < from->mesh->weights_count ? from->mesh->weights[i] : 0;
        ARRAY_PUSH(rig->weights, i < from->weights_count ? from->weights[i] : of_mesh);
    }
    loader->node_places[from - loader->data->nodes] = rig->nodes.count;
    ARRAY_PUSH(rig->nodes, node);
    return true;
}

// Reads an accessor into Rig.numbers, once however many channels share it.
static bool read_numbers(Loader *loader, const cgltf_accessor *accessor, size_t count,
                         size_t components, uint32_t *place) {
    Rig *rig = &loader->model->rig;
    if (count > (RIG_MOST_NUMBERS - rig->numbers.count) / components)
        return too_many_numbers(loader);
    uint32_t *converted = loader_converted(loader, accessor, 4 * count + components - 1);
    if (!*converted) {
        ARRAY_RESERVE(rig->numbers, rig->numbers.count + count * components);
        float *numbers = rig->numbers.items + rig->numbers.count;
        if (!gltf_read_floats(loader, accessor, count, components, numbers,
                              components * sizeof(float)))
            return false;
        for (size_t i = 0; i < count * components; i++)
            if (!isfinite(numbers[i]))
                return error_set(loader->error,
                                 "accessor %td has a key that is not a finite number",
                                 accessor - loader->data->accessors);
        *converted = rig->numbers.count + 1;
        rig->numbers.count += (uint32_t)(count * components);
    }
    *place = *converted - 1;
    return true;
}

static bool add_channel(Loader *loader, const cgltf_animation_channel *from, RigClip *clip) {
    Rig *rig = &loader->model->rig;
    const cgltf_animation_sampler *sampler = from->sampler;
    if (!from->target_node || sampler->input->count == 0) return true;
    RigChannel channel = {loader_node(loader, from->target_node), .width = 3};
    RigNode *node = &rig->nodes.items[channel.node];
    switch (from->target_path) {
    case cgltf_animation_path_type_translation: channel.path = RIG_POSITION; break;
    case cgltf_animation_path_type_scale: channel.path = RIG_SCALE; break;
    case cgltf_animation_path_type_rotation: channel.path = RIG_ROTATION, channel.width = 4; break;
    case cgltf_animation_path_type_weights:
        channel.path = RIG_WEIGHTS, channel.width = node->weight_count;
        break;
    default: return true; // an extension's
    }
    if (channel.width == 0) return true;
    if (sampler->interpolation == cgltf_interpolation_type_step) channel.curve = RIG_STEP;
    if (sampler->interpolation == cgltf_interpolation_type_cubic_spline) channel.curve = RIG_CUBIC;
    size_t keys = sampler->input->count,
           components = channel.path == RIG_WEIGHTS ? 1 : channel.width;
    size_t elements = keys * (channel.curve == RIG_CUBIC ? 3 : 1) * (channel.width / components);
    if (!read_numbers(loader, sampler->input, keys, 1, &channel.times) ||
        !read_numbers(loader, sampler->output, elements, components, &channel.values))
        return false;
    channel.key_count = (uint32_t)keys;
    node->is_moved |= channel.path != RIG_WEIGHTS;
    clip->duration = fmaxf(clip->duration, rig->numbers.items[channel.times + keys - 1]);
    clip->channel_count++;
    ARRAY_PUSH(rig->channels, channel);
    return true;
}

bool gltf_add_clips(Loader *loader) {
    Rig *rig = &loader->model->rig;
    for (size_t i = 0; i < loader->data->animations_count; i++) {
        const cgltf_animation *from = &loader->data->animations[i];
        RigClip clip = {.first_channel = rig->channels.count};
        if (from->name && *from->name)
            snprintf(clip.name, sizeof clip.name, "%s", from->name);
        else
            snprintf(clip.name, sizeof clip.name, "%zu", i);
        for (size_t j = 0; j < from->channels_count; j++)
            if (!add_channel(loader, &from->channels[j], &clip)) return false;
        ARRAY_PUSH(rig->clips, clip);
    }
    return true;
}
