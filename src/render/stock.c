// Lending and keeping GPU objects.
#include "render/stock.h"

// Resizing a window asks for new sizes in every frame, so not many are kept.
enum { IDLE_VIEWS = 2 * FRAME_MOST_VIEWS };

void stock_begin_frame(Stock *stock) {
    memset(stock->buffers_used, 0, sizeof stock->buffers_used);
    stock->tables_used = 0;
}

void stock_begin_view(Stock *stock) {
    stock->view++;
    uint32_t kept = 0;
    ARRAY_EACH (each, stock->targets) {
        if (stock->view - each->last_view > IDLE_VIEWS)
            device_free_target(stock->device, &each->target);
        else
            stock->targets.items[kept++] = *each;
    }
    stock->targets.count = kept;
}

bool stock_target(Stock *stock, TargetOptions options, GpuTarget *target, Error *error) {
    ARRAY_EACH (each, stock->targets) {
        if (each->last_view == stock->view ||
            memcmp(&each->target.options, &options, sizeof options) != 0)
            continue;
        each->last_view = stock->view;
        *target = each->target;
        return true;
    }
    *target = (GpuTarget){0};
    if (!device_fit_target(stock->device, target, options, error)) return false;
    ARRAY_PUSH(stock->targets, (StockedTarget){*target, stock->view});
    return true;
}

GpuBuffer stock_buffer(Stock *stock, BufferKind kind, const void *data, size_t size) {
    if (stock->buffers_used[kind] == stock->buffers[kind].count)
        ARRAY_PUSH(stock->buffers[kind], (GpuBuffer){0});
    GpuBuffer *buffer = &stock->buffers[kind].items[stock->buffers_used[kind]++];
    device_fill_buffer(stock->device, buffer, kind, data, size);
    return *buffer;
}

static void fill_table(Device *device, StockedTable *table, PixelFormat format, const char *items,
                       uint32_t count) {
    int whole_rows = (int)(count / STOCK_TABLE_WIDTH), rest = (int)(count % STOCK_TABLE_WIDTH);
    if (table->format != format || table->rows <= whole_rows) {
        device_free_texture(device, &table->texture);
        TextureOptions options = {STOCK_TABLE_WIDTH, whole_rows + 1, format};
        *table = (StockedTable){device_make_texture(device, options), format, options.height};
    }
    size_t row_size =
        STOCK_TABLE_WIDTH * (format == PIXELS_R32UI ? sizeof(uint32_t) : sizeof(float[4]));
    if (whole_rows)
        device_write_rows(device, table->texture, 0,
                          (TextureOptions){STOCK_TABLE_WIDTH, whole_rows, format, items});
    if (rest)
        device_write_rows(device, table->texture, whole_rows,
                          (TextureOptions){rest, 1, format, items + (size_t)whole_rows * row_size});
}

GpuTexture stock_table(Stock *stock, PixelFormat format, const void *items, uint32_t count) {
    if (stock->tables_used == stock->tables.count) ARRAY_PUSH(stock->tables, (StockedTable){0});
    StockedTable *table = &stock->tables.items[stock->tables_used++];
    fill_table(stock->device, table, format, items, count);
    return table->texture;
}

GpuTexture stock_lasting_table(Device *device, PixelFormat format, const void *items,
                               uint32_t count) {
    StockedTable table = {0};
    fill_table(device, &table, format, items, count);
    return table.texture;
}

void stock_free(Stock *stock) {
    ARRAY_EACH (each, stock->targets) device_free_target(stock->device, &each->target);
    ARRAY_EACH (table, stock->tables) device_free_texture(stock->device, &table->texture);
    for (size_t kind = 0; kind < COUNT_OF(stock->buffers); kind++) {
        ARRAY_EACH (buffer, stock->buffers[kind]) device_free_buffer(stock->device, buffer);
        ARRAY_FREE(stock->buffers[kind]);
    }
    ARRAY_FREE(stock->targets);
    ARRAY_FREE(stock->tables);
}
