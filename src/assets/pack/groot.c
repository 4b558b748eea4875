// A .gpak is a list of paths and payloads. A payload is a CRC-32 and then the file, under ChaCha20
// with one fixed nonce and a counter that grows by 1, 2, 3 and so on.
#include "assets/pack/groot.h"

#include <crypto_stream_chacha20.h>

#include "base/bytes.h"

enum { BLOCK = 64, CHECKSUM = 4 };

static const char usual_key[] = "Gr00t_3ng1n3_S3cur1ty_K3y_2025!_",
                  counter_and_nonce[] = "GROOT_VFS_KEY_SA";

bool groot_pack_open(Text file, const char *key, Arena *arena, Pack *pack, Error *error) {
    ByteReader reader = {file};
    bytes_take(&reader,
               strlen(GROOT_PACK_MAGIC) + sizeof(uint16_t)); // Groot ignores its version too
    uint64_t count = bytes_take_fixed(&reader, sizeof(uint32_t));
    if (count > PACK_MOST_FILES)
        return error_set(error, "the pack has more than %d files", PACK_MOST_FILES);
    if (!key) key = usual_key;
    pack->is_groots = true;
    memcpy(pack->key, key, strnlen(key, sizeof pack->key));
    for (; count > 0; count--) {
        Text path = bytes_take(&reader, bytes_take_fixed(&reader, sizeof(uint16_t)));
        Text payload = bytes_take(&reader, bytes_take_fixed(&reader, sizeof(uint32_t)));
        if (!bytes_require(&reader, payload.size >= CHECKSUM)) break;
        if (!pack_check_path(path, error)) return false;
        ARRAY_PUSH_IN(arena, pack->entries,
                      {text_copy(arena, path), (uint32_t)payload.size - CHECKSUM, payload});
    }
    return bytes_require(&reader, reader.rest.size == 0) ||
           error_set(error, "the pack is damaged or cut short");
}

static uint32_t checksum(const uint8_t *bytes, size_t size) {
    uint32_t table[256], sum = UINT32_MAX;
    for (uint32_t i = 0; i < COUNT_OF(table); i++) {
        table[i] = i;
        for (int bit = 0; bit < 8; bit++)
            table[i] = table[i] >> 1 ^ (table[i] & 1 ? 0xEDB88320u : 0);
    }
    for (size_t i = 0; i < size; i++) sum = sum >> 8 ^ table[(sum ^ bytes[i]) & 0xFF];
    return ~sum;
}

bool groot_pack_read(const Pack *pack, const PackEntry *entry, char *contents) {
    const uint8_t *sealed = (const uint8_t *)entry->sealed.data;
    uint32_t counter, wanted;
    memcpy(&counter, counter_and_nonce, sizeof counter);
    memcpy(&wanted, sealed, CHECKSUM);
    for (size_t at = 0; at < entry->size; at += BLOCK) {
        counter += (uint32_t)(at / BLOCK);
        crypto_stream_chacha20_ietf_xor_ic(
            (uint8_t *)contents + at, sealed + CHECKSUM + at, MIN(entry->size - at, BLOCK),
            (const uint8_t *)counter_and_nonce + sizeof counter, counter, pack->key);
    }
    return checksum((const uint8_t *)contents, entry->size) == wanted;
}
