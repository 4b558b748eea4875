// Compressing and sealing files into a pack.
#include <crypto_auth_hmacsha256.h>
#include <lz4hc.h>

#include "assets/pack/format.h"
#include "base/bytes.h"

typedef struct Keys {
    uint8_t seal[PACK_KEY_BYTES], nonce[PACK_KEY_BYTES];
} Keys;

// Appends the sealed bytes. The nonce is a keyed hash of all that it seals, so two things never
// share one, and packing the same files twice gives the same pack.
static void seal(const Keys *keys, Text context, Text plain,
                 uint8_t nonce[crypto_auth_hmacsha256_BYTES], Buffer *out) {
    crypto_auth_hmacsha256_state state;
    uint64_t context_size = context.size;
    crypto_auth_hmacsha256_init(&state, keys->nonce, sizeof keys->nonce);
    crypto_auth_hmacsha256_update(&state, (const uint8_t *)&context_size, sizeof context_size);
    crypto_auth_hmacsha256_update(&state, (const uint8_t *)context.data, context.size);
    crypto_auth_hmacsha256_update(&state, (const uint8_t *)plain.data, plain.size);
    crypto_auth_hmacsha256_final(&state, nonce);
    crypto_aead_xchacha20poly1305_ietf_encrypt(
        (uint8_t *)buffer_extend(out, plain.size + PACK_TAG_BYTES), NULL,
        (const uint8_t *)plain.data, plain.size, (const uint8_t *)context.data, context.size, NULL,
        nonce, keys->seal);
}

static bool add_entry(const Keys *keys, const EmbeddedFile *file, Buffer *index, Buffer *body,
                      Error *error) {
    Text path = text_of(file->path), stored = file->contents;
    if (!pack_check_path(path, error)) return false;
    if (stored.size > PACK_MOST_FILE_BYTES ||
        stored.size + body->size + 2 * index->size > PACK_MOST_BYTES - (1 << 16))
        return error_set(error, "%s does not fit: a file may have 512 MiB, and a pack 2 GiB",
                         file->path);
    char *compressed = memory_allocate(stored.size + 1);
    int size = stored.size < 2 ? 0
                               : LZ4_compress_HC(stored.data, compressed, (int)stored.size,
                                                 (int)stored.size - 1, LZ4HC_CLEVEL_DEFAULT);
    if (size > 0) stored = (Text){compressed, (size_t)size};
    uint8_t nonce[crypto_auth_hmacsha256_BYTES];
    seal(keys, path, stored, nonce, body);
    memory_free(compressed);
    bytes_put_text(index, path);
    bytes_put_number(index, file->contents.size);
    bytes_put_number(index, stored.size);
    buffer_append(index, nonce, PACK_NONCE_BYTES);
    return true;
}

bool pack_write(EmbeddedFolder files, const char *key, Buffer *out, Error *error) {
    if (files.count > PACK_MOST_FILES)
        return error_set(error, "a pack may have at most %d files", PACK_MOST_FILES);
    Keys keys;
    pack_derive_key(key, "seal", keys.seal);
    pack_derive_key(key, "nonce", keys.nonce);
    Buffer index = {0}, body = {0};
    bool succeeded = true;
    bytes_put_number(&index, files.count);
    for (size_t i = 0; i < files.count && succeeded; i++)
        succeeded = add_entry(&keys, &files.files[i], &index, &body, error);
    if (succeeded) {
        struct {
            char magic[8];
            uint32_t version, index_size;
        } header = {.version = PACK_VERSION, .index_size = (uint32_t)index.size};
        uint8_t nonce[crypto_auth_hmacsha256_BYTES];
        memcpy(header.magic, PACK_MAGIC, sizeof header.magic);
        out->size = 0;
        buffer_append(out, &header, PACK_HEADER_BYTES);
        buffer_extend(out, PACK_NONCE_BYTES);
        seal(&keys, (Text){(const char *)&header, PACK_HEADER_BYTES}, buffer_view(&index), nonce,
             out);
        memcpy(out->data + PACK_HEADER_BYTES, nonce, PACK_NONCE_BYTES);
        buffer_text(out, buffer_view(&body));
    }
    buffer_free(&index);
    buffer_free(&body);
    return succeeded;
}
