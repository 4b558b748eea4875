// The mesher against counting faces one by one, voxel files, and the store of built models.
#include "assets/built.h"
#include "assets/shelf.h"
#include "assets/voxels/mesher.h"

static Shelf shelf;

static uint16_t cell_at(const VoxelGrid *grid, const int at[3]) {
    for (int axis = 0; axis < 3; axis++)
        if ((uint32_t)at[axis] >= grid->size[axis]) return 0;
    return grid->cells[at[0] + grid->size[0] * (at[1] + grid->size[1] * at[2])];
}

// Sets a bit in `drawn` for each face of a cell that the quad covers.
static void mark(const VoxelGrid *grid, VoxelQuad quad, const uint32_t origin[3], uint8_t *drawn) {
    for (int i = 0; i < quad.extent[0] * quad.extent[1]; i++) {
        int at[3], face = 1 << (quad.axis * 2 + quad.is_positive);
        for (int axis = 0; axis < 3; axis++) at[axis] = (int)origin[axis] + quad.cell[axis];
        at[(quad.axis + 1) % 3] += i % quad.extent[0];
        at[(quad.axis + 2) % 3] += i / quad.extent[0];
        CHECK_INT(cell_at(grid, at), quad.material);
        uint8_t *faces = &drawn[at[0] + grid->size[0] * (at[1] + grid->size[1] * at[2])];
        CHECK(!(*faces & face));
        *faces |= face;
    }
}

static uint32_t check_mesh(const VoxelGrid *grid) {
    const uint32_t *size = grid->size, count = size[0] * size[1] * size[2];
    uint8_t *drawn = memory_allocate(count);
    VoxelQuads quads = {0};
    uint32_t total = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t origin[3] = {i % size[0], i / size[0] % size[1], i / size[0] / size[1]};
        if ((origin[0] | origin[1] | origin[2]) % VOXEL_CHUNK) continue;
        voxel_mesh_chunk(grid, origin, &quads);
        ARRAY_EACH (quad, quads) mark(grid, *quad, origin, drawn);
        total += quads.count;
    }
    for (uint32_t i = 0; i < count; i++) {
        int exposed = 0;
        for (int face = 0; face < 6 && grid->cells[i]; face++) {
            int at[3] = {(int)(i % size[0]), (int)(i / size[0] % size[1]),
                         (int)(i / size[0] / size[1])};
            at[face / 2] += face % 2 ? 1 : -1;
            exposed |= !cell_at(grid, at) << face;
        }
        CHECK_INT(drawn[i], exposed);
    }
    ARRAY_FREE(quads);
    memory_free(drawn);
    return total;
}

TEST(every_exposed_face_is_covered_once_and_no_other) {
    static const uint32_t sizes[][3] = {{1, 1, 1},   {64, 3, 5},  {65, 9, 7},
                                        {7, 130, 3}, {5, 4, 129}, {70, 66, 65}};
    static uint16_t cells[70 * 66 * 65];
    uint64_t random = 1;
    for (size_t i = 0; i < COUNT_OF(sizes) * 3; i++) {
        VoxelGrid grid = {{sizes[i / 3][0], sizes[i / 3][1], sizes[i / 3][2]}, cells};
        uint16_t material = 1;
        for (size_t cell = 0; cell < COUNT_OF(cells); cell++) { // runs of about 1, 16 and 256
            random = hash_mix(random + 1);
            if (random % (1u << i % 3 * 4) == 0) material = (uint16_t)(random >> 32) % 3 * 0x7f00;
            cells[cell] = material;
        }
        check_mesh(&grid);
    }
}

TEST(a_solid_chunk_is_six_quads) {
    static uint16_t cells[VOXEL_CHUNK * VOXEL_CHUNK * VOXEL_CHUNK];
    for (size_t i = 0; i < COUNT_OF(cells); i++) cells[i] = 7;
    CHECK_INT(check_mesh(&(VoxelGrid){{VOXEL_CHUNK, VOXEL_CHUNK, VOXEL_CHUNK}, cells}), 6);
}

static const struct {
    const char *name;
    uint64_t voxels;
} samples[] = {{"../voxel/axes.vox", 4372},
               {"../voxel/placeholder.vox", 4},
               {"../voxel/player.vox", 50},
               {"../voxel/player.qb", 50},
               {"../voxel/car.qb", 2849}};

// Stocks the sample under its own file name, which is returned.
static const char *stock(size_t index, Text *whole) {
    shelf_clear(&shelf);
    *whole = shelf_put_sample(&shelf, samples[index].name);
    const char *name = strrchr(samples[index].name, '/') + 1;
    shelf.folder.count = 0;
    shelf_put(&shelf, name, whole->data, whole->size);
    return name;
}

TEST(every_sample_has_its_voxels_and_stands_on_the_origin) {
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        const Model *model = shelf_model(&shelf, stock(i, &(Text){0}));
        CHECK_INT(model->voxel_count, samples[i].voxels);
        CHECK(model->bounds.low.y >= 0 && model->bounds.low.x < 0 && model->bounds.high.x > 0);
    }
}

TEST(a_cut_off_sample_is_refused_and_a_damaged_one_is_refused_or_sound) {
    uint64_t random = 1;
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        Text whole;
        const char *name = stock(i, &whole);
        for (size_t eighths = 0; eighths < 8; eighths++) {
            shelf_put(&shelf, name, whole.data, whole.size * eighths / 8);
            shelf_reopen(&shelf);
            shelf_refusal(&shelf, name);
            CHECK_CONTAINS(shelf.error.file, name);
        }
        for (int round = 0; round < 30; round++) {
            random = hash_mix(random + 1);
            shelf_put(&shelf, name, whole.data, whole.size)[(random >> 8) % MIN(whole.size, 300)] =
                (char)random;
            shelf_reopen(&shelf);
            const Model *model = assets_model(
                shelf.assets, assets_load_model(shelf.assets, text_of(name), &shelf.error));
            if (!model)
                CHECK_CONTAINS(shelf.error.file, name);
            else
                ARRAY_EACH (index, model->indices) CHECK(*index < model->vertices.count);
        }
    }
}

TEST(a_cubos_grid_takes_its_colours_from_the_palette_beside_it) {
    static const uint8_t grid[] = {0, 0, 0, 2, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1};
    static const uint8_t green[] = {0, 1, 0, 0, 0, 0,    0x3f, 0x80, 0,
                                    0, 0, 0, 0, 0, 0x3f, 0x80, 0,    0};
    shelf_clear(&shelf);
    shelf_put(&shelf, "block.grd", grid, sizeof grid);
    CHECK_CONTAINS(shelf_refusal(&shelf, "block.grd"), "needs a palette");
    shelf_put(&shelf, "main.pal", green, sizeof green);
    shelf_reopen(&shelf);
    const Model *model = shelf_model(&shelf, "block.grd");
    CHECK_INT(model_triangle_count(model), 12);
    CHECK(model->bounds.low.x == 0 && model->bounds.high.x == 1);
    CHECK(model->vertices.items[0].color[0] == 0 && model->vertices.items[0].color[1] == 1);
    shelf_put(&shelf, "block.grd", grid, sizeof grid)[15] = 2;
    shelf_reopen(&shelf);
    CHECK_CONTAINS(shelf_refusal(&shelf, "block.grd"), "material 2");
}

// A row of two chunks, as a script's heap would hold it.
typedef struct Row {
    uint64_t versions[2];
    uint16_t cells[2 * VOXEL_CHUNK];
} Row;

static void build_row(const Row *row, AssetList *models) {
    SceneGrid grid = {.cells = {offsetof(Row, cells), COUNT_OF(row->cells)},
                      .versions = {0, 2},
                      COUNT_OF(row->cells),
                      1,
                      1};
    models->count = 0;
    CHECK(assets_build_grid(shelf.assets, (const uint8_t *)row, &grid, models, &shelf.error));
    CHECK_INT(models->count, 2);
    assets_expire_built(shelf.assets);
}

TEST(only_a_changed_chunk_is_meshed_again_and_old_ones_do_not_pile_up) {
    Row row = {{1, 1}, {[0] = 1, [100] = 1}};
    AssetList models = {0};
    shelf_clear(&shelf);
    build_row(&row, &models);
    AssetId still = models.items[0];
    row.cells[2] = 1; // with no new version, so that meshing it again would show
    for (int edit = 0; edit < 5000; edit++) {
        row.cells[110] = edit % 2;
        row.versions[1]++;
        build_row(&row, &models);
        CHECK_INT(models.items[0], still);
        CHECK_INT(model_triangle_count(assets_model(shelf.assets, still)), 12);
        CHECK_INT(model_triangle_count(assets_model(shelf.assets, models.items[1])),
                  edit % 2 ? 24 : 12);
    }
    CHECK(assets_expiries(shelf.assets) > 0 && assets_end(shelf.assets) < 1000);
    ARRAY_FREE(models);
}
