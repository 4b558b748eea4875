// The blocks of a GIF, and its LZW compression.
#include "host/film/gif.h"

enum {
    CLEAR_CODE = 256,
    END_CODE,
    FIRST_CODE,
    CODE_LIMIT = 4096,
    SLOTS = 1 << 14,
    BLOCK_SIZE = 255
};

typedef struct Compressor {
    Buffer bytes;
    uint32_t bits, bit_count, width, next_code;
    int32_t run;           // the code of the pixels not yet written; -1 before the first
    uint32_t slots[SLOTS]; // a code and the pixel after it, above the code for both; 0 if free
} Compressor;

typedef struct Area {
    int left, top, right, bottom; // the last two are just outside
} Area;

static void put_code(Compressor *self, uint32_t code) {
    self->bits |= code << self->bit_count;
    for (self->bit_count += self->width; self->bit_count >= 8;
         self->bit_count -= 8, self->bits >>= 8)
        buffer_byte(&self->bytes, (char)self->bits);
    if (self->next_code == 1u << self->width && self->next_code < CODE_LIMIT) self->width++;
}

static void start_afresh(Compressor *self) {
    put_code(self, CLEAR_CODE);
    memset(self->slots, 0, sizeof self->slots);
    self->width = 9;
    self->next_code = FIRST_CODE;
}

static uint32_t *find_slot(Compressor *self, uint8_t pixel) {
    uint32_t key = (uint32_t)self->run << 8 | pixel, at = key * 2654435761u >> 18;
    while (self->slots[at] && self->slots[at] >> 12 != key) at = (at + 1) % SLOTS;
    return &self->slots[at];
}

// A pixel that has not changed may be written as clear or as itself, whichever extends the run.
static void put_pixel(Compressor *self, uint8_t pixel, bool is_unchanged) {
    uint8_t preferred = is_unchanged ? PALETTE_CLEAR : pixel;
    if (self->run >= 0) {
        uint32_t *slot = find_slot(self, preferred);
        uint32_t longer = *slot || !is_unchanged ? *slot : *find_slot(self, pixel);
        if (longer) {
            self->run = (int32_t)(longer % CODE_LIMIT);
            return;
        }
        put_code(self, (uint32_t)self->run);
        if (self->next_code < CODE_LIMIT)
            *slot = ((uint32_t)self->run << 8 | preferred) << 12 | self->next_code++;
        else
            start_afresh(self);
    }
    self->run = preferred;
}

static void put_pixels(Gif *gif, int width, Area area) {
    Compressor *self = memory_allocate(sizeof *self);
    self->width = 9;
    self->run = -1;
    start_afresh(self);
    for (int y = area.top; y < area.bottom; y++)
        for (size_t at = (size_t)y * width + area.left; at < (size_t)y * width + area.right; at++)
            put_pixel(self, (uint8_t)gif->next.data[at], gif->next.data[at] == gif->shown.data[at]);
    put_code(self, (uint32_t)self->run);
    put_code(self, END_CODE);
    if (self->bit_count) buffer_byte(&self->bytes, (char)self->bits);
    buffer_byte(&gif->file, 8); // bits in a pixel
    for (size_t at = 0; at < self->bytes.size; at += BLOCK_SIZE) {
        size_t size = MIN(self->bytes.size - at, BLOCK_SIZE);
        buffer_byte(&gif->file, (char)size);
        buffer_append(&gif->file, self->bytes.data + at, size);
    }
    buffer_byte(&gif->file, 0);
    buffer_free(&self->bytes);
    memory_free(self);
}

static void put_short(Buffer *file, int number) {
    buffer_append(file, &(uint16_t){(uint16_t)number}, 2);
}

static void begin(Gif *gif, const Picture *picture) {
    size_t pixels = picture->pixels.size / 4;
    memset(buffer_extend(&gif->shown, pixels), PALETTE_CLEAR, pixels);
    buffer_extend(&gif->next, pixels);
    buffer_string(&gif->file, "GIF89a");
    put_short(&gif->file, picture->width);
    put_short(&gif->file, picture->height);
    buffer_text(&gif->file, TEXT("\xf7\0\0")); // a table of 256 colours follows
    buffer_append(&gif->file, gif->palette.colors, sizeof gif->palette.colors);
    buffer_text(&gif->file, TEXT("\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0\0")); // loop for ever
}

static Area find_changes(const Gif *gif, int width, int height) {
    Area area = {width, height, 0, 0};
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (gif->next.data[(size_t)y * width + x] != gif->shown.data[(size_t)y * width + x])
                area = (Area){MIN(area.left, x), MIN(area.top, y), MAX(area.right, x + 1), y + 1};
    return area.right ? area : (Area){0, 0, 1, 1};
}

void gif_add(Gif *gif, const Picture *picture, int hundredths) {
    bool is_first = gif->file.size == 0;
    if (is_first) begin(gif, picture);
    palette_map(&gif->palette, picture, (uint8_t *)gif->next.data);
    Area area = find_changes(gif, picture->width, picture->height);
    buffer_text(&gif->file, TEXT("\x21\xf9\x04"));
    buffer_byte(&gif->file, is_first ? 4 : 5); // leave the frame in place; one index is clear
    put_short(&gif->file, hundredths);
    buffer_text(&gif->file, TEXT("\0\0\x2c")); // that index, the block's end, and an image
    put_short(&gif->file, area.left);
    put_short(&gif->file, area.top);
    put_short(&gif->file, area.right - area.left);
    put_short(&gif->file, area.bottom - area.top);
    buffer_byte(&gif->file, 0);
    put_pixels(gif, picture->width, area);
    memcpy(gif->shown.data, gif->next.data, gif->next.size);
}

Text gif_finish(Gif *gif) {
    buffer_byte(&gif->file, 0x3b);
    return buffer_view(&gif->file);
}

void gif_free(Gif *gif) {
    palette_free(&gif->palette);
    buffer_free(&gif->file);
    buffer_free(&gif->shown);
    buffer_free(&gif->next);
}
