// Chooses a voxel file's loader, and turns its grids into a Model.
#include "assets/voxels/builder.h"

static const struct {
    const char *extension;
    bool (*read)(VoxelBuilder *builder, Text contents);
} formats[] = {{".vox", voxels_read_vox}, {".qb", voxels_read_qb}, {".grd", voxels_read_grd}};

Text reader_take(ByteReader *reader, uint64_t size) {
    reader->is_short |= size > reader->rest.size;
    Text taken = {reader->rest.data, reader->is_short ? 0 : (size_t)size};
    reader->rest =
        (Text){taken.data + taken.size, reader->is_short ? 0 : reader->rest.size - taken.size};
    return taken;
}

uint32_t reader_number(ByteReader *reader, int bytes) {
    Text text = reader_take(reader, (uint64_t)bytes);
    uint32_t number = 0;
    for (size_t i = 0; i < text.size; i++)
        number = number << 8 | (uint8_t)text.data[reader->is_big_endian ? i : text.size - 1 - i];
    return number;
}

bool builder_fail_short(VoxelBuilder *builder) {
    return error_set(builder->error, "the file is cut off; export it again");
}

static float linear_of(float encoded) {
    encoded = encoded > 0 ? MIN(encoded, 1) : 0;
    return encoded <= 0.04045f ? encoded / 12.92f : powf((encoded + 0.055f) / 1.055f, 2.4f);
}

void builder_add_color(VoxelBuilder *builder, float red, float green, float blue) {
    ARRAY_PUSH(builder->palette, {{linear_of(red), linear_of(green), linear_of(blue), 1}});
}

uint16_t *builder_begin_grid(VoxelBuilder *builder, const uint32_t size[3]) {
    uint64_t count = (uint64_t)size[0] * size[1] * size[2];
    if (MAX(MAX(size[0], size[1]), size[2]) > VOXEL_MOST_SIDE || count > VOXEL_MOST_CELLS ||
        (builder->total_cells += MAX(count, 4096)) > VOXEL_MOST_FILE_CELLS) {
        error_set(builder->error,
                  "a grid of %u by %u by %u is too much: the limits are %d a side, %d cells a grid "
                  "and %d a file",
                  size[0], size[1], size[2], VOXEL_MOST_SIDE, VOXEL_MOST_CELLS,
                  VOXEL_MOST_FILE_CELLS);
        return NULL;
    }
    ARRAY_RESERVE(builder->cells, count + 1);
    builder->cells.count = (uint32_t)count;
    builder->grid = (VoxelGrid){{size[0], size[1], size[2]}, builder->cells.items};
    return memset(builder->cells.items, 0, count * sizeof(uint16_t));
}

static bool add_chunk(VoxelBuilder *builder, const uint32_t origin[3]) {
    Model *model = builder->model;
    voxel_mesh_chunk(&builder->grid, origin, &builder->quads);
    if (model->vertices.count + builder->quads.count * 4 > MODEL_MOST_VERTICES)
        return error_set(builder->error, "the voxels make more than %d vertices",
                         MODEL_MOST_VERTICES);
    ARRAY_EACH (quad, builder->quads) {
        if (quad->material > builder->palette.count)
            return error_set(builder->error, "a voxel has material %u, but the palette has only %u",
                             quad->material, builder->palette.count);
        voxel_add_quad(model, *quad, origin, builder->palette.items[quad->material - 1].linear);
    }
    return true;
}

bool builder_finish_grid(VoxelBuilder *builder, VoxelPiece *piece) {
    Model *model = builder->model;
    const uint32_t *size = builder->grid.size, first_index = model->indices.count;
    ARRAY_EACH (cell, builder->cells) model->voxel_count += *cell != 0;
    for (uint32_t z = 0; z < size[2]; z += VOXEL_CHUNK)
        for (uint32_t y = 0; y < size[1]; y += VOXEL_CHUNK)
            for (uint32_t x = 0; x < size[0]; x += VOXEL_CHUNK)
                if (!add_chunk(builder, (uint32_t[]){x, y, z})) return false;
    *piece = (VoxelPiece){MODEL_NONE, {(float)size[0], (float)size[1], (float)size[2]}};
    if (model->indices.count > first_index)
        piece->primitive = (int32_t)model_add_primitive(model, TOPOLOGY_TRIANGLES, first_index, 0);
    return true;
}

bool builder_place(VoxelBuilder *builder, VoxelPiece piece, Matrix transform) {
    if (builder->model->parts.count == MODEL_MOST_PARTS)
        return error_set(builder->error, "the file places more than %d grids", MODEL_MOST_PARTS);
    if (piece.primitive == MODEL_NONE) return true;
    builder->extent =
        bounds_join(builder->extent, matrix_bounds(&transform, (Bounds){{0}, piece.size}));
    model_add_part(builder->model, (uint32_t)piece.primitive, transform);
    return true;
}

static void stand_on_origin(Model *model, Bounds extent) {
    Float3 center = bounds_center(extent);
    Matrix shift = matrix_from_pose((Float3){-center.x, -extent.low.y, -center.z},
                                    (float[]){0, 0, 0, 1}, (Float3){1, 1, 1});
    ARRAY_EACH (part, model->parts) part->transform = matrix_multiply(&shift, &part->transform);
    if (model->parts.count) model->bounds = matrix_bounds(&shift, model->bounds);
}

static size_t format_of(const char *path) {
    size_t format = 0;
    while (format < COUNT_OF(formats) &&
           !text_ends_with_any_case(text_of(path), formats[format].extension))
        format++;
    return format;
}

bool voxels_has_extension(const char *path) { return format_of(path) < COUNT_OF(formats); }

bool voxels_load(Source *source, Text contents, Model *model, Error *error) {
    VoxelBuilder builder = {source, model, error, .extent = BOUNDS_EMPTY};
    ARRAY_PUSH(model->materials, material_plain(0, 0.85f));
    bool succeeded = formats[format_of(source->path)].read(&builder, contents);
    if (succeeded) stand_on_origin(model, builder.extent);
    ARRAY_FREE(builder.palette);
    ARRAY_FREE(builder.cells);
    ARRAY_FREE(builder.quads);
    return succeeded;
}
