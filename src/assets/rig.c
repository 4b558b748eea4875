// Sampling clips, mixing two, and placing the nodes.
#include "assets/rig.h"

typedef struct Sample {
    RigLocal *locals;
    float *weights;
} Sample;

static const RigClip *find_clip(const Rig *rig, const char *name) {
    ARRAY_EACH (clip, rig->clips)
        if (strncmp(clip->name, name, RIG_NAME_SIZE - 1) == 0) return clip;
    return NULL;
}

const RigNode *rig_find_node(const Rig *rig, const char *name) {
    ARRAY_EACH (node, rig->nodes)
        if (*name && strncmp(node->name, name, RIG_NAME_SIZE - 1) == 0) return node;
    return NULL;
}

static Quaternion rotation_of(const float q[4]) {
    return quaternion_normalize((Quaternion){q[0], q[1], q[2], q[3]});
}

static void store_rotation(float out[4], Quaternion q) {
    out[0] = (float)q.x, out[1] = (float)q.y, out[2] = (float)q.z, out[3] = (float)q.w;
}

static void mix(float *out, const float *from, const float *to, uint32_t count, float share) {
    for (uint32_t i = 0; i < count; i++) out[i] = from[i] + (to[i] - from[i]) * share;
}

static void mix_rotations(float out[4], const float from[4], const float to[4], float share) {
    store_rotation(out, quaternion_blend(rotation_of(from), rotation_of(to), share));
}

// The last key at or before `time`, or the first.
static uint32_t find_key(const float *times, uint32_t count, float time) {
    uint32_t low = 0;
    while (count - low > 1) {
        uint32_t middle = (low + count) / 2;
        *(times[middle] <= time ? &low : &count) = middle;
    }
    return low;
}

static void sample_channel(const Rig *rig, const RigChannel *channel, float time, float *out) {
    const float *times = rig->numbers.items + channel->times;
    uint32_t key = find_key(times, channel->key_count, time), width = channel->width;
    bool is_cubic = channel->curve == RIG_CUBIC;
    uint32_t stride = is_cubic ? 3 * width : width;
    const float *from = rig->numbers.items + channel->values + key * stride + is_cubic * width;
    if (channel->curve == RIG_STEP || key + 1 == channel->key_count || time <= times[key]) {
        memcpy(out, from, width * sizeof *out);
        return;
    }
    const float *to = from + stride;
    float span = times[key + 1] - times[key], t = (time - times[key]) / span, rest = 1 - t;
    if (is_cubic) {
        const float *leaving = from + width, *arriving = to - width;
        for (uint32_t i = 0; i < width; i++)
            out[i] = rest * rest * ((1 + 2 * t) * from[i] + t * span * leaving[i]) +
                     t * t * ((1 + 2 * rest) * to[i] - rest * span * arriving[i]);
    } else if (channel->path == RIG_ROTATION) {
        mix_rotations(out, from, to, t);
    } else {
        mix(out, from, to, width, t);
    }
}

static Sample sample_clip(const Rig *rig, const char *name, double time, bool loops, Arena *arena) {
    Sample sample = {ARENA_ARRAY(arena, RigLocal, rig->nodes.count),
                     ARENA_ARRAY(arena, float, rig->weights.count)};
    for (uint32_t i = 0; i < rig->nodes.count; i++) sample.locals[i] = rig->nodes.items[i].rest;
    for (uint32_t i = 0; i < rig->weights.count; i++) sample.weights[i] = rig->weights.items[i];
    const RigClip *clip = find_clip(rig, name);
    if (!clip) return sample;
    if (loops && clip->duration > 0) time -= clip->duration * floor(time / clip->duration);
    for (uint32_t i = 0; i < clip->channel_count; i++) {
        const RigChannel *channel = &rig->channels.items[clip->first_channel + i];
        RigLocal *local = &sample.locals[channel->node];
        float *targets[] = {[RIG_POSITION] = &local->position.x,
                            [RIG_ROTATION] = local->rotation,
                            [RIG_SCALE] = &local->scale.x,
                            [RIG_WEIGHTS] =
                                sample.weights + rig->nodes.items[channel->node].first_weight};
        sample_channel(rig, channel, (float)MIN(MAX(time, -1), 1e9), targets[channel->path]);
    }
    return sample;
}

static void fade(const Rig *rig, Sample from, Sample to, float share) {
    mix(from.weights, from.weights, to.weights, rig->weights.count, share);
    for (uint32_t i = 0; i < rig->nodes.count; i++) {
        RigLocal *own = &from.locals[i], *other = &to.locals[i];
        mix(&own->position.x, &own->position.x, &other->position.x, 3, share);
        mix(&own->scale.x, &own->scale.x, &other->scale.x, 3, share);
        mix_rotations(own->rotation, own->rotation, other->rotation, share);
    }
}

RigPose rig_pose(const Rig *rig, const FramePose *pose, Arena *arena) {
    Sample sample = sample_clip(rig, pose->clips[0], pose->times[0], pose->loops, arena);
    if (pose->fade > 0)
        fade(rig, sample, sample_clip(rig, pose->clips[1], pose->times[1], pose->loops, arena),
             pose->fade);
    Matrix *placed = ARENA_ARRAY(arena, Matrix, rig->nodes.count);
    for (uint32_t i = 0; i < rig->nodes.count; i++) {
        const RigNode *node = &rig->nodes.items[i];
        RigLocal *local = &sample.locals[i];
        placed[i] = node->matrix;
        if (node->is_moved) {
            store_rotation(local->rotation, rotation_of(local->rotation));
            placed[i] = matrix_from_pose(local->position, local->rotation, local->scale);
        }
        if (node->parent != RIG_NONE)
            placed[i] = matrix_multiply(&placed[node->parent], &placed[i]);
    }
    return (RigPose){placed, sample.weights};
}

void rig_free(Rig *rig) {
    ARRAY_FREE(rig->nodes);
    ARRAY_FREE(rig->clips);
    ARRAY_FREE(rig->channels);
    ARRAY_FREE(rig->joints);
    ARRAY_FREE(rig->rows);
    ARRAY_FREE(rig->numbers);
    ARRAY_FREE(rig->weights);
}
