// stb_vorbis trusts what it reads, so damage has to be found before it sees a file.
#include "assets/sound/ogg.h"

#include "base/bytes.h"

enum { FLAGS_AT = 5, POSITION_AT = 6, CHECKSUM_AT = 22, HEADER = 27, IS_LAST = 4 };

bool ogg_holds(Text file, const char *signature) {
    enum { FIRST_PACKET = HEADER + 1 }; // it has a page to itself, with one segment
    return text_starts_with(file, "OggS") && file.size > FIRST_PACKET &&
           text_starts_with(text_after(file, FIRST_PACKET), signature);
}

// Empty if the file ends first.
static Text take_page(ByteReader *reader) {
    const char *start = bytes_take(reader, HEADER - 1).data;
    Text segments = bytes_take(reader, bytes_take_fixed(reader, 1));
    size_t size = 0;
    for (size_t i = 0; i < segments.size; i++) size += (uint8_t)segments.data[i];
    bytes_take(reader, size);
    return (Text){start, reader->has_failed ? 0 : HEADER + segments.size + size};
}

static uint64_t number_at(Text page, size_t place, size_t size) {
    return bytes_take_fixed(&(ByteReader){{page.data + place, size}}, size);
}

// The checksum's own bytes count as zeros.
static bool has_checksum(Text page, const uint32_t table[256]) {
    uint32_t sum = 0;
    for (size_t i = 0; i < page.size; i++) {
        uint8_t byte = i >= CHECKSUM_AT && i < CHECKSUM_AT + 4 ? 0 : (uint8_t)page.data[i];
        sum = sum << 8 ^ table[sum >> 24 ^ byte];
    }
    return sum == number_at(page, CHECKSUM_AT, 4);
}

bool ogg_check(Text file, Error *error) {
    uint32_t table[256];
    for (uint32_t i = 0; i < 256; i++) {
        table[i] = i << 24;
        for (int bit = 0; bit < 8; bit++) table[i] = table[i] << 1 ^ (table[i] >> 31) * 0x04c11db7;
    }
    bool has_sound = false;
    ByteReader reader = {file};
    for (Text page; (page = take_page(&reader)).size;) {
        if (!has_checksum(page, table))
            return error_set(error, "the Ogg file is damaged near byte %u; export it again",
                             (unsigned)(page.data - file.data));
        has_sound |= (int64_t)number_at(page, POSITION_AT, 8) > 0;
        if (page.data[FLAGS_AT] & IS_LAST) break;
    }
    return has_sound || error_set(error, "the Ogg file is cut short or empty; export it again");
}
