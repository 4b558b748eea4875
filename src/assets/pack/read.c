// Opening a pack, and unsealing its entries.
#include <crypto_auth_hmacsha256.h>
#include <lz4.h>
#include <stdlib.h>

#include "assets/pack/format.h"
#include "assets/pack/groot.h"
#include "base/bytes.h"

enum { MOST_EXPANSION = 255 }; // of lz4

static const char wrong_key[] = "is damaged, or was made with another key; set " PACK_KEY_VARIABLE
                                " to the one it was made with";

void pack_derive_key(const char *key, const char *purpose, uint8_t derived[PACK_KEY_BYTES]) {
    crypto_auth_hmacsha256_state state;
    if (!key) key = "pawl";
    crypto_auth_hmacsha256_init(&state, (const uint8_t *)key, strlen(key));
    crypto_auth_hmacsha256_update(&state, (const uint8_t *)purpose, strlen(purpose));
    crypto_auth_hmacsha256_final(&state, derived);
}

bool pack_is_one(Text file) {
    return text_starts_with(file, PACK_MAGIC) || text_starts_with(file, GROOT_PACK_MAGIC);
}

bool pack_check_path(Text path, Error *error) {
    bool is_good = path.size <= PACK_MOST_PATH_BYTES;
    for (size_t start = 0, end = 0; is_good && end <= path.size; end++) {
        if (end < path.size && path.data[end] != '/') {
            is_good =
                (uint8_t)path.data[end] >= ' ' && path.data[end] != '\\' && path.data[end] != ':';
            continue;
        }
        Text name = {path.data + start, end - start};
        is_good = name.size > 0 && !text_is(name, ".") && !text_is(name, "..");
        start = end + 1;
    }
    int shown = 0;
    while (shown < (int)MIN(path.size, 200) && (uint8_t)path.data[shown] >= ' ') shown++;
    return is_good || error_set(error,
                                "\"%.*s\" cannot be a path in a pack, which must stay inside its "
                                "folder, have no \\ or :, and be at most %d bytes",
                                shown, path.data, PACK_MOST_PATH_BYTES);
}

static bool unseal(const Pack *pack, Text sealed, Text context, const uint8_t *nonce, char *plain) {
    return crypto_aead_xchacha20poly1305_ietf_decrypt(
               (uint8_t *)plain, NULL, NULL, (const uint8_t *)sealed.data, sealed.size,
               (const uint8_t *)context.data, context.size, nonce, pack->key) == 0;
}

// The entries follow the index in its order, and fill the rest of the file.
static bool read_index(Text index, ByteReader *body, Arena *arena, Pack *pack, Error *error) {
    ByteReader reader = {index};
    for (uint32_t count = bytes_take_below(&reader, PACK_MOST_FILES + 1); count > 0; count--) {
        Text path = bytes_take_text(&reader);
        PackEntry entry = {text_copy(arena, path),
                           bytes_take_below(&reader, PACK_MOST_FILE_BYTES + 1)};
        uint32_t stored = bytes_take_below(&reader, entry.size + 1);
        entry.nonce = (const uint8_t *)bytes_take(&reader, PACK_NONCE_BYTES).data;
        entry.sealed = bytes_take(body, stored + PACK_TAG_BYTES);
        if (!bytes_require(&reader, !body->has_failed && entry.size / MOST_EXPANSION <= stored))
            break;
        if (!pack_check_path(path, error)) return false;
        ARRAY_PUSH_IN(arena, pack->entries, entry);
    }
    return bytes_require(&reader, reader.rest.size + body->rest.size == 0) ||
           error_set(error, "the pack is damaged or cut short");
}

static bool open_own(Text file, const char *key, Arena *arena, Pack *pack, Error *error) {
    ByteReader reader = {file};
    bytes_take(&reader, strlen(PACK_MAGIC));
    uint64_t version = bytes_take_fixed(&reader, sizeof(uint32_t)),
             size = bytes_take_fixed(&reader, sizeof(uint32_t));
    if (!reader.has_failed && version != PACK_VERSION)
        return error_set(error,
                         "the pack is in format %u, and this Pawl reads format %d; update Pawl",
                         (unsigned)version, PACK_VERSION);
    const uint8_t *nonce = (const uint8_t *)bytes_take(&reader, PACK_NONCE_BYTES).data;
    Text sealed = bytes_take(&reader, size + PACK_TAG_BYTES);
    if (reader.has_failed) return error_set(error, "the pack is damaged or cut short");
    pack_derive_key(key, "seal", pack->key);
    char *index = arena_allocate(arena, (size_t)size + 1);
    if (!unseal(pack, sealed, (Text){file.data, PACK_HEADER_BYTES}, nonce, index))
        return error_set(error, "the pack %s", wrong_key);
    return read_index((Text){index, (size_t)size}, &reader, arena, pack, error);
}

static int compare_entries(const void *first, const void *second) {
    const PackEntry *a = first, *b = second;
    int order = strcmp(a->path, b->path);
    return order ? order : (a->sealed.data > b->sealed.data) - (a->sealed.data < b->sealed.data);
}

// Of entries with one path, the last stands.
static void sort_entries(Pack *pack) {
    PackEntry *entries = pack->entries.items;
    uint32_t count = 0;
    if (entries) qsort(entries, pack->entries.count, sizeof *entries, compare_entries);
    for (uint32_t i = 0; i < pack->entries.count; i++) {
        if (count && strcmp(entries[count - 1].path, entries[i].path) == 0) count--;
        entries[count++] = entries[i];
    }
    pack->entries.count = count;
}

static bool is_whole_project(const Pack *pack) {
    ARRAY_EACH (entry, pack->entries) {
        Text path = text_of(entry->path);
        if (text_starts_with(path, "assets/") ||
            (!strchr(path.data, '/') &&
             (text_ends_with_any_case(path, ".go") || text_is(path, "main.gos") ||
              text_is(path, "main.c") || text_is(path, "pawl.ron"))))
            return true;
    }
    return false;
}

bool pack_open(Text file, const char *key, Arena *arena, Pack *pack, Error *error) {
    *pack = (Pack){0};
    if (!pack_is_one(file)) return error_set(error, "this is not a pack");
    if (!(text_starts_with(file, PACK_MAGIC) ? open_own : groot_pack_open)(file, key, arena, pack,
                                                                           error))
        return false;
    sort_entries(pack);
    pack->mount = is_whole_project(pack) ? "" : "assets/";
    return true;
}

// An entry is compressed if that made it smaller.
static bool read_own(const Pack *pack, const PackEntry *entry, char *contents) {
    size_t stored = entry->sealed.size - PACK_TAG_BYTES;
    if (stored == entry->size)
        return unseal(pack, entry->sealed, text_of(entry->path), entry->nonce, contents);
    char *compressed = memory_allocate(stored + 1);
    bool succeeded = unseal(pack, entry->sealed, text_of(entry->path), entry->nonce, compressed) &&
                     LZ4_decompress_safe(compressed, contents, (int)stored, (int)entry->size) ==
                         (int)entry->size;
    memory_free(compressed);
    return succeeded;
}

bool pack_read(const Pack *pack, const PackEntry *entry, Arena *arena, Text *contents,
               Error *error) {
    char *bytes = arena_allocate(arena, (size_t)entry->size + 1);
    if (!(pack->is_groots ? groot_pack_read : read_own)(pack, entry, bytes))
        return error_set(error, "%s in the pack %s", entry->path,
                         pack->is_groots ? wrong_key : "is damaged");
    *contents = (Text){bytes, entry->size};
    return true;
}
