// Writing cargo, and finding it again.
#include "runtime/cargo.h"

#include "base/bytes.h"

#define MAGIC "PAWLGAME"

// A signature may be added to a program after its cargo.
enum { MOST_BYTES_AFTER = 1 << 16 };

typedef struct Trailer {
    uint64_t size, inverted_size; // of the rest; the pair tells a trailer from its magic alone
    char magic[sizeof MAGIC - 1];
} Trailer;

void cargo_append(const Cargo *cargo, Buffer *out) {
    size_t start = out->size;
    bytes_put_number(out, CARGO_VERSION);
    bytes_put_text(out, text_of(cargo->name));
    bytes_put_text(out, text_of(cargo->id));
    bytes_put_text(out, text_of(cargo->key ? cargo->key : ""));
    bytes_put_text(out, cargo->pack);
    uint64_t size = out->size - start;
    Trailer trailer = {size, ~size};
    memcpy(trailer.magic, MAGIC, sizeof trailer.magic);
    buffer_append(out, &trailer, sizeof trailer);
}

static Text find(Text file) {
    Trailer trailer;
    for (size_t after = 0; after <= MOST_BYTES_AFTER && after + sizeof trailer <= file.size;
         after++) {
        size_t at = file.size - after - sizeof trailer;
        memcpy(&trailer, file.data + at, sizeof trailer);
        if (trailer.size == ~trailer.inverted_size && trailer.size <= at &&
            memcmp(trailer.magic, MAGIC, sizeof trailer.magic) == 0)
            return (Text){file.data + at - trailer.size, (size_t)trailer.size};
    }
    return (Text){0};
}

bool cargo_is_in(Text file) { return find(file).data; }

bool cargo_read(Text file, Arena *arena, Cargo *cargo, Error *error) {
    ByteReader reader = {find(file)};
    if (!reader.rest.data)
        return error_set(error, "there is no game in this file, or it was cut short; get it again");
    uint64_t version = bytes_take_number(&reader);
    if (version != CARGO_VERSION)
        return error_set(error, "the game was built by another version of Pawl; build it again");
    cargo->name = text_copy(arena, bytes_take_text(&reader));
    cargo->id = text_copy(arena, bytes_take_text(&reader));
    Text key = bytes_take_text(&reader);
    cargo->key = key.size ? text_copy(arena, key) : NULL;
    cargo->pack = bytes_take_text(&reader);
    return (!reader.has_failed && pack_check_path(text_of(cargo->id), error)) ||
           error_set(error, "the game's file is damaged; get it again");
}
