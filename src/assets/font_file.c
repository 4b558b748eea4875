// A font is a directory of tables. Each has a checksum, which finds damage anywhere inside it.
#include "assets/font_file.h"

enum { HEADER_SIZE = 12, RECORD_SIZE = 16, HEAD_ADJUSTMENT = 8 };

typedef struct Directory {
    Text file;
    size_t first, count;
} Directory;

bool font_file_has_extension(const char *file) {
    Text name = text_of(file);
    return text_ends_with_any_case(name, ".ttf") || text_ends_with_any_case(name, ".otf") ||
           text_ends_with_any_case(name, ".ttc");
}

// Big-endian. Bytes past the end read as 0.
static uint32_t number_at(Text text, size_t at, int size) {
    uint32_t number = 0;
    for (size_t i = at; i < at + (size_t)size; i++)
        number = number << 8 | (i < text.size ? (uint8_t)text.data[i] : 0);
    return number;
}

// `data` is NULL if the table does not lie inside the file.
static Text table_at(Text file, size_t record) {
    uint64_t start = number_at(file, record + 8, 4), size = number_at(file, record + 12, 4);
    return start + size <= file.size ? (Text){file.data + start, (size_t)size} : (Text){0};
}

static bool is_sound(Text file, size_t record) {
    Text table = table_at(file, record);
    uint32_t sum = 0, stated = number_at(file, record + 4, 4);
    for (size_t at = 0; at < table.size; at += 4) sum += number_at(table, at, 4);
    // `head` holds a checksum of the whole file, which its own leaves out.
    return table.data && (sum == stated || (memcmp(file.data + record, "head", 4) == 0 &&
                                            sum - number_at(table, HEAD_ADJUSTMENT, 4) == stated));
}

static Text find_table(const Directory *directory, const char *name) {
    for (size_t i = 0, record = directory->first; i < directory->count; i++, record += RECORD_SIZE)
        if (memcmp(directory->file.data + record, name, 4) == 0)
            return is_sound(directory->file, record) ? table_at(directory->file, record)
                                                     : (Text){0};
    return (Text){0};
}

// The tables that the rasteriser reads if they are there.
static bool has_sound_kerning(const Directory *directory) {
    for (size_t i = 0, record = directory->first; i < directory->count;
         i++, record += RECORD_SIZE) {
        Text name = {directory->file.data + record, 4};
        if ((text_is(name, "kern") || text_is(name, "GPOS")) && !is_sound(directory->file, record))
            return false;
    }
    return true;
}

static bool has_sound_outlines(const Directory *directory, Text head, uint32_t glyphs) {
    Text outlines = find_table(directory, "glyf"), starts = find_table(directory, "loca");
    if (!outlines.data) return find_table(directory, "CFF ").data;
    int size = number_at(head, 50, 2) ? 4 : 2;
    for (size_t i = 0; i <= glyphs; i++)
        if ((uint64_t)number_at(starts, i * (size_t)size, size) * (size == 2 ? 2 : 1) >
            outlines.size)
            return false;
    return starts.size >= ((size_t)glyphs + 1) * (size_t)size;
}

bool font_file_check(Text file, Error *error) {
    if (file.size > FONT_FILE_MOST_BYTES)
        return error_set(error, "it is larger than the limit of %d MiB",
                         FONT_FILE_MOST_BYTES >> 20);
    if (text_starts_with(file, "wOF"))
        return error_set(error, "it is a WOFF font; convert it to .ttf or .otf");
    size_t start = text_starts_with(file, "ttcf") ? number_at(file, HEADER_SIZE, 4) : 0;
    uint32_t kind = start < file.size ? number_at(file, start, 4) : 0;
    if (kind != 0x10000 && kind != number_at(TEXT("OTTO"), 0, 4) &&
        kind != number_at(TEXT("true"), 0, 4))
        return error_set(error, "it is not a TrueType or OpenType font");
    Directory directory = {file, start + HEADER_SIZE, number_at(file, start + 4, 2)};
    if (directory.first + directory.count * RECORD_SIZE > file.size) directory.count = 0;
    if (find_table(&directory, "CFF2").data || find_table(&directory, "CBDT").data)
        return error_set(
            error, "its glyphs are CFF2 outlines or pictures; use a static font with outlines");

    Text head = find_table(&directory, "head"), header = find_table(&directory, "hhea");
    uint32_t em = number_at(head, 18, 2), advances = number_at(header, 34, 2),
             glyphs = number_at(find_table(&directory, "maxp"), 4, 2);
    return (head.size >= 54 && em >= 16 && advances > 0 && advances <= glyphs &&
            find_table(&directory, "hmtx").size >= 2 * ((size_t)advances + glyphs) &&
            find_table(&directory, "cmap").data && has_sound_kerning(&directory) &&
            has_sound_outlines(&directory, head, glyphs)) ||
           error_set(error, "it is damaged or cut off; export the font again");
}
