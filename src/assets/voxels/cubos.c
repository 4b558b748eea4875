// Cubos's .grd, a big-endian grid of material numbers, and the .pal that gives their colours.
#include <strings.h>

#include "assets/voxels/builder.h"

// The palette named like the grid, or else the folder's only one, or else main.pal.
static const char *find_palette(const Source *source) {
    const char *own = path_name(source->path), *found = NULL, *main = NULL;
    size_t stem = strlen(own) - strlen("grd"), count = 0;
    NameList files = source_neighbours(source, source->path);
    ARRAY_EACH (file, files) {
        const char *dot = strrchr(*file, '.');
        if (!dot || strcasecmp(dot, ".pal") != 0) continue;
        if (dot + 1 == *file + stem && strncasecmp(*file, own, stem) == 0) return *file;
        if (strcasecmp(*file, "main.pal") == 0) main = *file;
        found = *file;
        count++;
    }
    return count == 1 ? found : main;
}

static bool read_palette(VoxelBuilder *builder) {
    const char *name = find_palette(builder->source);
    ByteReader reader = {.is_big_endian = true};
    if (!name)
        return error_set(builder->error,
                         "a .grd needs a palette beside it: a .pal of the same name, or main.pal");
    if (!source_read_linked(builder->source, text_of(name), &reader.rest, builder->error))
        return false;
    uint32_t count = reader_number(&reader, 2);
    if (reader.is_short || reader.rest.size != (size_t)count * 16)
        return error_set(
            builder->error,
            "its palette %s is cut off, or in the little-endian layout from before Cubos 0.2",
            name);
    while (count--) {
        float color[4];
        for (int i = 0; i < 4; i++)
            memcpy(&color[i], &(uint32_t){reader_number(&reader, 4)}, sizeof color[i]);
        builder_add_color(builder, color[0], color[1], color[2]);
    }
    return true;
}

bool voxels_read_grd(VoxelBuilder *builder, Text contents) {
    ByteReader reader = {contents, .is_big_endian = true};
    uint32_t size[3];
    for (int axis = 0; axis < 3; axis++) size[axis] = reader_number(&reader, 4);
    if (reader.is_short || (double)size[0] * size[1] * size[2] * 2 != (double)reader.rest.size)
        return error_set(
            builder->error,
            "the file is cut off, or in the little-endian layout from before Cubos 0.2");
    uint16_t *cells = builder_begin_grid(builder, size);
    if (!cells || !read_palette(builder)) return false;
    while (reader.rest.size) *cells++ = (uint16_t)reader_number(&reader, 2);
    VoxelPiece piece;
    return builder_finish_grid(builder, &piece) && builder_place(builder, piece, MATRIX_IDENTITY);
}
