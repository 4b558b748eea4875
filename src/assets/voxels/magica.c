// MagicaVoxel's .vox: chunks that hold models, a palette, and a graph of nodes that places them.
#include <stdlib.h>

#include "assets/voxels/builder.h"
#include "base/table.h"

enum { DEEPEST_NODE = 64, MOST_VISITS = 1 << 20 };

typedef struct Chunk {
    Text id, contents;
} Chunk;

typedef struct Magica {
    VoxelBuilder *builder;
    ARRAY(Chunk) chunks;
    ARRAY(VoxelPiece) pieces;
    Table nodes, hidden_layers; // by id; a node's value is its chunk's index
    uint32_t visits;
} Magica;

// The value of one key of a dictionary, which is skipped whole.
static Text read_entry(ByteReader *reader, const char *key) {
    Text found = TEXT("");
    for (uint32_t count = reader_number(reader, 4); count && !reader->is_short; count--) {
        bool is_wanted = text_is(reader_take(reader, reader_number(reader, 4)), key);
        Text value = reader_take(reader, reader_number(reader, 4));
        if (is_wanted) found = value;
    }
    return found;
}

// A 6×6×6 cube of colours without its black, then ramps of red, green, blue and grey.
static void add_default_palette(VoxelBuilder *builder) {
    for (int i = 0; i < 215; i++) {
        int red = 5 - i / 36, green = 5 - i / 6 % 6, blue = 5 - i % 6;
        builder_add_color(builder, (float)red / 5, (float)green / 5, (float)blue / 5);
    }
    for (int ramp = 0; ramp < 4; ramp++) {
        for (int level = 14; level > 0; level--) {
            float value = (float)level / 15;
            if (level % 3)
                builder_add_color(builder, ramp % 3 == 0 ? value : 0, ramp % 2 == 1 ? value : 0,
                                  ramp >= 2 ? value : 0);
        }
    }
}

static bool read_chunks(Magica *self, Text contents) {
    Arena *arena = self->builder->source->scratch;
    ByteReader reader = {contents};
    if (!text_is(reader_take(&reader, 4), "VOX "))
        return error_set(self->builder->error, "this is not a MagicaVoxel file");
    reader_take(&reader, 8); // the version, and "MAIN"
    uint32_t own_size = reader_number(&reader, 4), children_size = reader_number(&reader, 4);
    reader_take(&reader, own_size);
    reader.rest = reader_take(&reader, children_size);
    while (reader.rest.size) {
        Chunk chunk = {reader_take(&reader, 4)};
        own_size = reader_number(&reader, 4), children_size = reader_number(&reader, 4);
        chunk.contents = reader_take(&reader, own_size);
        reader_take(&reader, children_size);
        ARRAY_PUSH_IN(arena, self->chunks, chunk);
    }
    return !reader.is_short || builder_fail_short(self->builder);
}

static void read_tables(Magica *self) {
    VoxelBuilder *builder = self->builder;
    ARRAY_EACH (chunk, self->chunks) {
        ByteReader reader = {chunk->contents};
        const uint8_t *bytes = (const uint8_t *)chunk->contents.data;
        uint32_t id = reader_number(&reader, 4);
        if (text_is(chunk->id, "nTRN") || text_is(chunk->id, "nGRP") || text_is(chunk->id, "nSHP"))
            table_add(&self->nodes, builder->source->scratch, TABLE_KEY(id))->number =
                (uint64_t)(chunk - self->chunks.items);
        if (text_is(chunk->id, "LAYR") && text_is(read_entry(&reader, "_hidden"), "1"))
            table_add(&self->hidden_layers, builder->source->scratch, TABLE_KEY(id));
        if (!text_is(chunk->id, "RGBA") || builder->palette.count) continue;
        for (size_t at = 0; at + 4 <= MIN(chunk->contents.size, 1024); at += 4)
            builder_add_color(builder, (float)bytes[at] / 255, (float)bytes[at + 1] / 255,
                              (float)bytes[at + 2] / 255);
    }
    if (builder->palette.count == 0) add_default_palette(builder);
}

static bool read_model(Magica *self, Text size_chunk, Text voxel_chunk) {
    VoxelBuilder *builder = self->builder;
    ByteReader sizes = {size_chunk}, reader = {voxel_chunk};
    uint32_t size[3];
    for (int axis = 0; axis < 3; axis++) size[axis] = reader_number(&sizes, 4);
    Text voxels = reader_take(&reader, (uint64_t)reader_number(&reader, 4) * 4);
    if (sizes.is_short || reader.is_short) return builder_fail_short(builder);
    uint16_t *cells = builder_begin_grid(builder, size);
    if (!cells) return false;
    for (const uint8_t *voxel = (const uint8_t *)voxels.data;
         voxel < (const uint8_t *)voxels.data + voxels.size; voxel += 4) {
        if (voxel[0] >= size[0] || voxel[1] >= size[1] || voxel[2] >= size[2])
            return error_set(builder->error, "model %u has a voxel outside its size",
                             self->pieces.count);
        cells[voxel[0] + size[0] * (voxel[1] + size[1] * voxel[2])] = voxel[3];
    }
    VoxelPiece piece;
    if (!builder_finish_grid(builder, &piece)) return false;
    ARRAY_PUSH_IN(builder->source->scratch, self->pieces, piece);
    return true;
}

// The rotation is a byte: where the first two rows have their 1, then each row's sign.
static bool read_frame(Magica *self, ByteReader reader, Matrix *frame) {
    Arena *arena = self->builder->source->scratch;
    ByteReader again = reader;
    Text rotation = read_entry(&reader, "_r"), translation = read_entry(&again, "_t");
    long bits =
        rotation.size
            ? strtol(text_copy(arena, (Text){rotation.data, MIN(rotation.size, 8)}), NULL, 10)
            : 4;
    long columns[3] = {bits & 3, bits >> 2 & 3, 3 - (bits & 3) - (bits >> 2 & 3)};
    if (columns[0] == 3 || columns[1] == 3 || columns[0] == columns[1])
        return error_set(self->builder->error, "a node has the rotation %ld, which is none", bits);
    char *rest = text_copy(arena, (Text){translation.data, MIN(translation.size, 64)});
    float axes[4][3] = {0};
    for (int row = 0; row < 3; row++) {
        axes[columns[row]][row] = bits >> (4 + row) & 1 ? -1 : 1;
        axes[3][row] = (float)strtol(rest, &rest, 10);
    }
    *frame =
        (Matrix){float3_of(axes[0]), float3_of(axes[1]), float3_of(axes[2]), float3_of(axes[3])};
    return true;
}

static bool place_model(Magica *self, uint32_t index, const Matrix *parent) {
    if (index >= self->pieces.count)
        return error_set(self->builder->error, "a node shows model %u, which is not in the file",
                         index);
    VoxelPiece piece = self->pieces.items[index];
    Float3 corner = {-floorf(piece.size.x / 2), -floorf(piece.size.y / 2),
                     -floorf(piece.size.z / 2)};
    Matrix centred = matrix_from_pose(corner, (float[]){0, 0, 0, 1}, (Float3){1, 1, 1});
    return builder_place(self->builder, piece, matrix_multiply(parent, &centred));
}

static bool place_node(Magica *self, uint32_t id, const Matrix *parent, int depth) {
    const TableValue *found = table_find(&self->nodes, TABLE_KEY(id));
    if (!found) return error_set(self->builder->error, "node %u is not in the file", id);
    if (depth > DEEPEST_NODE || ++self->visits > MOST_VISITS)
        return error_set(self->builder->error, "the nodes form a cycle, or nest more than %d deep",
                         DEEPEST_NODE);
    Chunk chunk = self->chunks.items[found->number];
    ByteReader reader = {chunk.contents};
    reader_take(&reader, 4);
    if (text_is(read_entry(&reader, "_hidden"), "1")) return true;
    uint32_t number = reader_number(&reader, 4); // a child, or a count of children or of models
    if (text_is(chunk.id, "nGRP")) {
        for (uint32_t child; number-- && (child = reader_number(&reader, 4), !reader.is_short);)
            if (!place_node(self, child, parent, depth + 1)) return false;
        return !reader.is_short || builder_fail_short(self->builder);
    }
    uint32_t first = reader_number(&reader, 4); // a shape's first model; reserved in a transform
    if (reader.is_short) return builder_fail_short(self->builder);
    if (text_is(chunk.id, "nSHP")) return place_model(self, first, parent);
    uint32_t layer = reader_number(&reader, 4);
    reader_take(&reader, 4); // the count of frames, of which the first is shown
    Matrix frame;
    if (!read_frame(self, reader, &frame)) return false;
    frame = matrix_multiply(parent, &frame);
    return table_find(&self->hidden_layers, TABLE_KEY(layer)) ||
           place_node(self, number, &frame, depth + 1);
}

bool voxels_read_vox(VoxelBuilder *builder, Text contents) {
    static const Matrix z_up = {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}};
    Magica self = {builder};
    if (!read_chunks(&self, contents)) return false;
    read_tables(&self);
    Text size = {0};
    ARRAY_EACH (chunk, self.chunks) {
        if (text_is(chunk->id, "SIZE")) size = chunk->contents;
        if (text_is(chunk->id, "XYZI") && !read_model(&self, size, chunk->contents)) return false;
    }
    if (self.pieces.count == 0) return error_set(builder->error, "the file has no model");
    // With no nodes, further models are the frames of an animation.
    return self.nodes.count ? place_node(&self, 0, &z_up, 0) : place_model(&self, 0, &z_up);
}
