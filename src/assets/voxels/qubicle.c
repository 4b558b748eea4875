// Qubicle Binary: a header, then named matrices of colours, plain or run-length encoded.
#include "assets/voxels/builder.h"
#include "base/table.h"

enum { RUN = 2, END_OF_SLICE = 6 };

typedef struct Qubicle {
    VoxelBuilder *builder;
    ByteReader reader;
    bool is_bgra, is_right_handed, is_compressed;
    Table materials; // by colour
} Qubicle;

// The last byte is 0 for an empty cell; otherwise it is 255, or a mask of its visible sides.
static bool material_of(Qubicle *self, uint32_t voxel, uint16_t *material) {
    VoxelBuilder *builder = self->builder;
    uint32_t color = voxel & 0xFFFFFF;
    *material = 0;
    if (voxel == color) return true;
    TableValue *known = table_add(&self->materials, builder->source->scratch, TABLE_KEY(color));
    if (!known->number) {
        if (builder->palette.count == UINT16_MAX)
            return error_set(builder->error, "the file has more than %d colours", UINT16_MAX);
        float first = (float)(color & 255) / 255, third = (float)(color >> 16) / 255;
        builder_add_color(builder, self->is_bgra ? third : first, (float)(color >> 8 & 255) / 255,
                          self->is_bgra ? first : third);
        known->number = builder->palette.count;
    }
    *material = (uint16_t)known->number;
    return true;
}

static bool read_slice(Qubicle *self, uint16_t *cells, uint32_t count) {
    for (uint32_t at = 0; self->is_compressed || at < count;) {
        uint32_t voxel = reader_number(&self->reader, 4), repeats = 1;
        if (self->is_compressed && voxel == END_OF_SLICE) break;
        if (self->is_compressed && voxel == RUN) {
            repeats = reader_number(&self->reader, 4);
            voxel = reader_number(&self->reader, 4);
        }
        uint16_t material;
        if (self->reader.is_short) return builder_fail_short(self->builder);
        if (repeats > count - at)
            return error_set(self->builder->error,
                             "a slice holds more voxels than its matrix has room for");
        if (!material_of(self, voxel, &material)) return false;
        while (repeats--) cells[at++] = material;
    }
    return true;
}

static bool read_matrix(Qubicle *self) {
    uint32_t size[3];
    float position[3];
    reader_take(&self->reader, reader_number(&self->reader, 1)); // its name
    for (int axis = 0; axis < 3; axis++) size[axis] = reader_number(&self->reader, 4);
    for (int axis = 0; axis < 3; axis++)
        position[axis] = (float)(int32_t)reader_number(&self->reader, 4);
    if (self->reader.is_short) return builder_fail_short(self->builder);
    uint16_t *cells = builder_begin_grid(self->builder, size);
    if (!cells) return false;
    for (uint32_t z = 0; z < size[2]; z++)
        if (!read_slice(self,
                        cells + (size_t)(self->is_right_handed ? z : size[2] - 1 - z) * size[0] *
                                    size[1],
                        size[0] * size[1]))
            return false;
    if (!self->is_right_handed) position[2] = -position[2] - (float)size[2];
    VoxelPiece piece;
    return builder_finish_grid(self->builder, &piece) &&
           builder_place(
               self->builder, piece,
               matrix_from_pose(float3_of(position), (float[]){0, 0, 0, 1}, (Float3){1, 1, 1}));
}

bool voxels_read_qb(VoxelBuilder *builder, Text contents) {
    Qubicle self = {builder, {contents}};
    uint32_t header[6];
    for (size_t i = 0; i < COUNT_OF(header); i++) header[i] = reader_number(&self.reader, 4);
    if (self.reader.is_short) return builder_fail_short(builder);
    if (header[0] != 0x101)
        return error_set(builder->error, "this is not a Qubicle Binary file of version 1.1");
    self.is_bgra = header[1];
    self.is_right_handed = header[2];
    self.is_compressed = header[3];
    for (uint32_t i = 0; i < header[5]; i++)
        if (!read_matrix(&self)) return false;
    return true;
}
