// Goes over the triangles twice, to find their extent and then to fill them, at twice the size.
#include "editor/sketch.h"

#include "editor/spelling.h"

enum { SIDE = 2 * SKETCH_SIDE, MARGIN = 6, MOST_TRIANGLES = 500000 };

typedef struct Corner {
    Float3 at, normal; // as the eye has them: z is toward it
    float uv[2], color[4];
} Corner;

typedef struct Sketch {
    Assets *assets;
    Matrix view;
    Bounds extent;
    uint64_t triangles;
    struct Sample {
        float color[4], depth; // the colour is linear, and multiplied by its opacity
    } * samples;               // NULL while measuring
    float decoded[256];
} Sketch;

Matrix sketch_sprite_box(const Assets *assets, const FrameSprite *sprite) {
    const Bitmap *image = assets_image(assets, sprite->image);
    float wide = sprite->frame[2] > 0 ? sprite->frame[2]
                 : image              ? (float)image->width - sprite->frame[0]
                                      : 1;
    float tall = sprite->frame[3] > 0 ? sprite->frame[3]
                 : image              ? (float)image->height - sprite->frame[1]
                                      : 1;
    float height = sprite->size[1] != 0   ? sprite->size[1]
                   : sprite->size[0] != 0 ? sprite->size[0] * tall / wide
                                          : 1;
    float width = sprite->size[0] != 0 ? sprite->size[0] : height * wide / tall;
    return (Matrix){float3_scale(float3_of(sprite->plane.across), width / 2),
                    float3_scale(float3_of(sprite->plane.up), height / 2),
                    .origin = float3_of(sprite->plane.origin)};
}

static void shade(const Sketch *self, const Corner corners[3], const float shares[3],
                  const Bitmap *image, float color[4]) {
    float uv[2] = {0};
    Float3 normal = {0};
    for (int k = 0; k < 3; k++) {
        for (int i = 0; i < 4; i++) color[i] += shares[k] * corners[k].color[i];
        for (int i = 0; i < 2; i++) uv[i] += shares[k] * corners[k].uv[i];
        normal = float3_add(normal, float3_scale(corners[k].normal, shares[k]));
    }
    if (image && image->pixels && isfinite(uv[0] + uv[1])) {
        size_t x = (size_t)((uv[0] - floorf(uv[0])) * (float)(image->width - 1)),
               y = (size_t)((uv[1] - floorf(uv[1])) * (float)(image->height - 1));
        const uint8_t *texel = image->pixels + 4 * (y * (size_t)image->width + x);
        for (int i = 0; i < 3; i++) color[i] *= self->decoded[texel[i]];
        color[3] *= (float)texel[3] / 255;
    }
    float length = float3_length(normal),
          facing = float3_dot(normal, (Float3){-0.4f, 0.72f, 0.57f}) / copysignf(length, normal.z);
    for (int i = 0; i < 3 && length > 0; i++) color[i] *= 0.16f + 0.72f * fmaxf(facing, 0);
    color[3] = fminf(fmaxf(color[3], 0), 1);
}

// One that `is_flat` covers whatever came before it.
static void fill(Sketch *self, const Corner corners[3], const Bitmap *image, bool is_flat) {
    Float3 a = corners[0].at, b = corners[1].at, c = corners[2].at,
           low = float3_min(a, float3_min(b, c)), high = float3_max(a, float3_max(b, c));
    float area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    if (!isfinite(area) || area == 0) return;
    if (!self->samples) {
        self->extent = bounds_join(self->extent, (Bounds){low, high});
        return;
    }
    int left = (int)fminf(fmaxf(low.x, 0), SIDE), bottom = (int)fminf(fmaxf(low.y, 0), SIDE);
    for (int y = bottom; y < SIDE && (float)y <= high.y; y++) {
        for (int x = left; x < SIDE && (float)x <= high.x; x++) {
            // Off the middle, so that no sample lies on the edge that a square's halves share.
            float right = (float)x + 0.47f - a.x, up = (float)y + 0.51f - a.y, color[4] = {0};
            float shares[3] = {0, (right * (c.y - a.y) - up * (c.x - a.x)) / area,
                               (up * (b.x - a.x) - right * (b.y - a.y)) / area};
            shares[0] = 1 - shares[1] - shares[2];
            struct Sample *sample = &self->samples[(SIDE - 1 - y) * SIDE + x];
            float depth = shares[0] * a.z + shares[1] * b.z + shares[2] * c.z;
            if (fminf(shares[0], fminf(shares[1], shares[2])) < 0 ||
                (!is_flat && sample->color[3] > 0 && depth < sample->depth))
                continue;
            shade(self, corners, shares, image, color);
            if (color[3] < 0.02f) continue;
            for (int i = 0; i < 4; i++)
                sample->color[i] += ((i < 3 ? color[i] : 1) - sample->color[i]) * color[3];
            sample->depth = depth;
        }
    }
}

static void draw_part(Sketch *self, const Model *model, const ModelPart *part,
                      const FrameDraw *draw) {
    const Primitive *primitive = &model->primitives.items[part->primitive];
    const Material *material = &model->materials.items[primitive->material];
    int32_t texture = material->maps[SLOT_BASE_COLOR].texture;
    const Bitmap *image =
        texture == MODEL_NONE ? NULL : &model->images.items[model->textures.items[texture].image];
    Matrix pose =
        matrix_from_pose(float3_of(draw->position), draw->rotation, float3_of(draw->scale));
    pose = matrix_multiply(&pose, &part->transform);
    pose = matrix_multiply(&self->view, &pose);
    const uint32_t *indices = model->indices.items + primitive->first_index;
    for (uint32_t i = 0; primitive->topology == TOPOLOGY_TRIANGLES &&
                         i + 3 <= primitive->index_count && self->triangles++ < MOST_TRIANGLES;
         i += 3) {
        Corner corners[3];
        for (uint32_t k = 0; k < 3; k++) {
            const Vertex *vertex = &model->vertices.items[indices[i + k]];
            corners[k] = (Corner){matrix_point(&pose, vertex->position),
                                  matrix_direction(&pose, vertex->normal),
                                  {vertex->uv[0][0], vertex->uv[0][1]}};
            for (int c = 0; c < 4; c++)
                corners[k].color[c] = vertex->color[c] * material->base_color[c] * draw->tint[c];
            if (material->alpha == ALPHA_OPAQUE) corners[k].color[3] = 1;
        }
        for (int k = 0; k < 3; k++)
            if (float3_length(corners[k].normal) == 0)
                corners[k].normal = float3_cross(float3_subtract(corners[1].at, corners[0].at),
                                                 float3_subtract(corners[2].at, corners[0].at));
        fill(self, corners, image, false);
    }
}

static void draw_sprite(Sketch *self, const FrameSprite *sprite) {
    const Bitmap *image = assets_image(self->assets, sprite->image);
    Matrix box = sketch_sprite_box(self->assets, sprite);
    box = matrix_multiply(&self->view, &box);
    Corner corners[4];
    for (int k = 0; k < 4; k++) {
        float shares[2] = {(float)(k & 1), (float)(k >> 1)};
        corners[k] = (Corner){matrix_point(&box, (Float3){2 * shares[0] - 1, 1 - 2 * shares[1]})};
        memcpy(corners[k].color, sprite->tint, sizeof sprite->tint);
        for (int i = 0; i < 2 && image; i++) {
            float whole = (float)(i ? image->height : image->width), start = sprite->frame[i],
                  size = sprite->frame[2 + i] > 0 ? sprite->frame[2 + i] : whole - start;
            corners[k].uv[i] = (start + shares[i] * size) / whole;
        }
    }
    fill(self, corners, image, true);
    fill(self, corners + 1, image, true);
}

static void draw_all(Sketch *self, const Frame *frame) {
    self->triangles = 0;
    ARRAY_EACH (draw, frame->draws) {
        const Model *model = assets_model(self->assets, draw->mesh);
        for (uint32_t i = 0; model && i < model->parts.count; i++)
            draw_part(self, model, &model->parts.items[i], draw);
    }
    ARRAY_EACH (sprite, frame->sprites) draw_sprite(self, sprite);
}

static Bitmap reduce(const Sketch *self) {
    Bitmap picture = {SKETCH_SIDE, SKETCH_SIDE,
                      memory_allocate((size_t)4 * SKETCH_SIDE * SKETCH_SIDE)};
    for (int at = 0; at < SKETCH_SIDE * SKETCH_SIDE; at++) {
        double sum[4] = {0};
        int first = at / SKETCH_SIDE * 2 * SIDE + at % SKETCH_SIDE * 2;
        for (int k = 0; k < 4; k++)
            for (int i = 0; i < 4; i++)
                sum[i] += self->samples[first + k / 2 * SIDE + k % 2].color[i];
        for (int i = 0; i < 4 && sum[3] > 0; i++)
            picture.pixels[4 * at + i] = (uint8_t)lround(
                255 * fmin(fmax(i < 3 ? color_encode(sum[i] / sum[3]) : sum[3] / 4, 0), 1));
    }
    return picture;
}

Bitmap sketch_frame(const Frame *frame, Assets *assets) {
    // Meshes are seen from above and to the right, and sprites alone from the front.
    Quaternion eye = rotation_from_degrees(frame->draws.count ? (Vector3){-24, 35} : (Vector3){0});
    const float back[] = {(float)-eye.x, (float)-eye.y, (float)-eye.z, (float)eye.w};
    Sketch self = {assets, matrix_from_pose((Float3){0}, back, (Float3){1, 1, 1}), BOUNDS_EMPTY};
    draw_all(&self, frame);
    Float3 reach = bounds_reach(self.extent);
    float scale = (SKETCH_SIDE - MARGIN) / fmaxf(reach.x, reach.y);
    if (!(scale > 0) || !isfinite(scale)) return (Bitmap){0};
    self.view = matrix_from_pose(float3_add(float3_scale(bounds_center(self.extent), -scale),
                                            (Float3){SKETCH_SIDE, SKETCH_SIDE}),
                                 back, (Float3){scale, scale, scale});
    for (int i = 0; i < 256; i++) self.decoded[i] = (float)color_decode(i / 255.0);
    self.samples = memory_allocate((size_t)SIDE * SIDE * sizeof *self.samples);
    draw_all(&self, frame);
    Bitmap picture = reduce(&self);
    memory_free(self.samples);
    return picture;
}
