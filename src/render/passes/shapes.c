// The GL painter: two passes, for the shapes over a picture and the backdrop under its 3D. A figure
// is cut into tiles, and each pixel adds up the exact areas beside its own tile's edges, as the CPU
// painter does. So it needs no stencil or multisampling, and all the figures share one draw.
#include "paint/list.h"
#include "render/passes/pass.h"

enum {
    TILE_WIDTH = 32,
    TILE_HEIGHT = 8,
    MOST_TILES = 1 << 16,  // in one draw, near enough
    MOST_TEXELS = 1 << 20, // likewise
};

// As shaders/shape.vert.glsl reads it.
typedef struct Tile {
    float box[4];
    float winding[TILE_HEIGHT]; // in each row, from the edges that lie wholly to its left
    float first_edge, edge_count, ramp, even_odd;
} Tile;

typedef struct Texel {
    float values[4];
} Texel;

typedef struct Edge {
    PaintPoint from, to;
} Edge;

typedef ARRAY(Edge) Edges;

// What one row of tiles has in one column.
typedef struct Column {
    Edges edges;
    int32_t rises[TILE_HEIGHT]; // of the edges that end in it
} Column;

typedef struct ShapePass {
    PaintList list;
    GpuProgram program;
    ARRAY(Tile) tiles;
    ARRAY(Texel) table; // ramps and edges
    Edges bands[VIEWPORT_LIMIT / TILE_HEIGHT];
    Column columns[VIEWPORT_LIMIT / TILE_WIDTH];
} ShapePass;

static const ProgramOptions program = {"shape.vert.glsl", "shape.frag.glsl", .blocks = {"Picture"},
                                       .textures = {"table"}};
static const StreamFormat tile_format = {sizeof(Tile),
                                         0,
                                         {{4, offsetof(Tile, box)},
                                          {4, offsetof(Tile, winding)},
                                          {4, offsetof(Tile, winding[4])},
                                          {4, offsetof(Tile, first_edge)}}};

static void flush(ShapePass *pass, const Drawing *drawing) {
    if (pass->tiles.count) {
        Stock *stock = drawing->stock;
        float size[4] = {(float)pass->list.width, (float)pass->list.height};
        DrawCall call = {
            .program = pass->program,
            .state = {.blend = BLEND_OVER},
            .blocks = {STOCK_BLOCK(stock, size)},
            .textures = {stock_table(stock, PIXELS_RGBA32F, pass->table.items, pass->table.count)},
            .instances = {&tile_format, stock_buffer(stock, BUFFER_VERTICES, pass->tiles.items,
                                                     pass->tiles.count * sizeof(Tile))},
            .count = 6,
            .instance_count = pass->tiles.count};
        device_draw(drawing->device, &call);
    }
    pass->tiles.count = pass->table.count = 0;
}

static float add_ramp(ShapePass *pass, const PaintRamp *ramp) {
    float first = (float)pass->table.count;
    PaintSampler sampler = paint_sampler(ramp);
    const float *u = sampler.u, *v = sampler.v;
    ARRAY_PUSH(pass->table, (Texel){{u[0], u[1], u[2], ramp->form == PAINT_AROUND}});
    ARRAY_PUSH(pass->table, (Texel){{v[0], v[1], v[2]}});
    ARRAY_PUSH(pass->table,
               (Texel){{sampler.starts[0], sampler.gains[0], sampler.starts[1], sampler.gains[1]}});
    for (int i = 0; i < 3; i++) {
        Texel color;
        for (int j = 0; j < 4; j++) color.values[j] = (float)(ramp->inks[i] >> 8 * j & 255) / 255;
        ARRAY_PUSH(pass->table, color);
    }
    return first;
}

// Takes the edges, which are stored from the tile's corner to keep their precision.
static void add_tile(ShapePass *pass, Tile tile, Edges *edges) {
    tile.first_edge = (float)pass->table.count;
    tile.edge_count = (float)edges->count;
    ARRAY_EACH (edge, *edges)
        ARRAY_PUSH(pass->table, (Texel){{(float)edge->from.x / PAINT_PIXEL - tile.box[0],
                                         (float)edge->from.y / PAINT_PIXEL - tile.box[1],
                                         (float)edge->to.x / PAINT_PIXEL - tile.box[0],
                                         (float)edge->to.y / PAINT_PIXEL - tile.box[1]}});
    edges->count = 0;
    ARRAY_PUSH(pass->tiles, tile);
}

static int column_at(Edge edge, int32_t y, int left, int last) {
    int64_t x = edge.from.x +
                (int64_t)(edge.to.x - edge.from.x) * (y - edge.from.y) / (edge.to.y - edge.from.y);
    return MIN((int)(x / PAINT_PIXEL - left) / TILE_WIDTH, last);
}

static void sort_into_columns(ShapePass *pass, Edges *band, PaintBox box) {
    int last = (box.right - 1 - box.left) / TILE_WIDTH;
    ARRAY_EACH (edge, *band) {
        int32_t upper = MAX(MIN(edge->from.y, edge->to.y), box.top * PAINT_PIXEL);
        int32_t lower = MIN(MAX(edge->from.y, edge->to.y), box.bottom * PAINT_PIXEL);
        int a = column_at(*edge, upper, box.left, last),
            b = column_at(*edge, lower, box.left, last);
        for (int i = MIN(a, b); i <= MAX(a, b); i++) ARRAY_PUSH(pass->columns[i].edges, *edge);
        for (int row = upper / PAINT_PIXEL; row * PAINT_PIXEL < lower; row++) {
            int32_t rise = MIN(lower, (row + 1) * PAINT_PIXEL) - MAX(upper, row * PAINT_PIXEL);
            pass->columns[MAX(a, b)].rises[row - box.top] +=
                edge->to.y > edge->from.y ? rise : -rise;
        }
    }
    band->count = 0;
}

// Columns with no edges join into one tile, or none where they are outside the figure.
static void add_band(ShapePass *pass, Tile tile, PaintBox box) {
    tile.box[1] = (float)box.top;
    tile.box[3] = (float)box.bottom;
    Column *column = pass->columns;
    for (int left = box.left; left < box.right; column++) {
        tile.box[0] = (float)left;
        left += TILE_WIDTH;
        for (; left < box.right && !column[0].edges.count && !column[1].edges.count; column++)
            left += TILE_WIDTH;
        tile.box[2] = (float)MIN(left, box.right);
        if (column->edges.count || !bytes_are_zero((uint8_t *)tile.winding, sizeof tile.winding))
            add_tile(pass, tile, &column->edges);
        for (int i = 0; i < TILE_HEIGHT; i++)
            tile.winding[i] += (float)column->rises[i] / PAINT_PIXEL;
        memset(column->rises, 0, sizeof column->rises);
    }
}

static void sort_into_bands(ShapePass *pass, const PaintFigure *figure, int band_height) {
    const PaintList *list = &pass->list;
    int32_t top = figure->box.top * PAINT_PIXEL, height = band_height * PAINT_PIXEL;
    for (uint32_t i = 0; i < figure->contour_count; i++) {
        PaintContour contour = list->contours.items[figure->first_contour + i];
        const PaintPoint *points = list->points.items + contour.first;
        for (uint32_t j = 0; j < contour.count; j++) {
            Edge edge = {points[j ? j - 1 : contour.count - 1], points[j]};
            int32_t upper = MIN(edge.from.y, edge.to.y) - top,
                    lower = MAX(edge.from.y, edge.to.y) - top;
            for (int band = upper / height; upper < lower && band * height < lower; band++)
                ARRAY_PUSH(pass->bands[band], edge);
        }
    }
}

static void add_figure(ShapePass *pass, const Drawing *drawing, const PaintFigure *figure) {
    PaintBox box = figure->box;
    int height = box.bottom - box.top;
    bool is_one_tile = (box.right - box.left) * height <= TILE_WIDTH * TILE_HEIGHT;
    sort_into_bands(pass, figure, is_one_tile ? height : TILE_HEIGHT);
    Tile tile = {{(float)box.left, (float)box.top, (float)box.right, (float)box.bottom},
                 .even_odd = figure->even_odd};
    for (int band = 0; band * TILE_HEIGHT < (is_one_tile ? 1 : height); band++) {
        if (pass->tiles.count >= MOST_TILES || pass->table.count >= MOST_TEXELS)
            flush(pass, drawing);
        if (band == 0 || pass->table.count == 0) tile.ramp = add_ramp(pass, &figure->ramp);
        if (is_one_tile) {
            add_tile(pass, tile, &pass->bands[0]);
            continue;
        }
        int top = box.top + band * TILE_HEIGHT;
        PaintBox row = {box.left, top, box.right, MIN(top + TILE_HEIGHT, box.bottom)};
        sort_into_columns(pass, &pass->bands[band], row);
        add_band(pass, tile, row);
    }
}

// Paints into the target that has been begun.
static bool paint(ShapePass *pass, const Drawing *drawing, Shapes shapes, bool has_bars,
                  Error *error) {
    Viewport viewport = drawing->viewport;
    paint_list_begin(&pass->list, drawing->frame, viewport.width, viewport.height, viewport.scale);
    if (has_bars) paint_list_add_bars(&pass->list, drawing->frame);
    paint_list_add(&pass->list, drawing->frame, shapes);
    device_statistics(drawing->device)->has_too_many_shapes |= pass->list.is_cut_short;
    if (!device_need_program(drawing->device, &pass->program, &program, error)) return false;
    ARRAY_EACH (figure, pass->list.figures) add_figure(pass, drawing, figure);
    flush(pass, drawing);
    return true;
}

static bool draw_shapes(void *state, Drawing *drawing, Error *error) {
    const Frame *frame = drawing->frame;
    if (frame->shapes.count == 0 && !(frame->canvas.size.x > 0)) return true;
    device_begin(drawing->device, drawing->output);
    return paint(state, drawing, frame->shapes, true, error);
}

// If there are surfaces, the tone-mapping pass lays them over it.
static bool draw_backdrop(void *state, Drawing *drawing, Error *error) {
    if (drawing->frame->backdrop.count == 0) return true;
    Drawing aside = *drawing;
    GpuTarget target = {0};
    if (drawing->surfaces.framebuffer) {
        TargetOptions options = {drawing->viewport.width, drawing->viewport.height, PIXELS_RGBA8};
        if (!stock_target(drawing->stock, options, &target, error)) return false;
        drawing->backdrop = target.colors[0];
        aside.output = &target;
    }
    drawing_open_output(target.framebuffer ? &aside : drawing);
    return paint(state, drawing, drawing->frame->backdrop, false, error);
}

static void release(void *state, Device *device) {
    ShapePass *pass = state;
    paint_list_free(&pass->list);
    device_free_program(device, &pass->program);
    ARRAY_FREE(pass->tiles);
    ARRAY_FREE(pass->table);
    for (size_t i = 0; i < COUNT_OF(pass->bands); i++) ARRAY_FREE(pass->bands[i]);
    for (size_t i = 0; i < COUNT_OF(pass->columns); i++) ARRAY_FREE(pass->columns[i].edges);
}

const RenderPass shapes_pass = {sizeof(ShapePass), draw_shapes, release};
const RenderPass backdrop_pass = {sizeof(ShapePass), draw_backdrop, release};
