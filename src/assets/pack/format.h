// What the reader and the writer of packs agree on.
#pragma once

#include <crypto_aead_xchacha20poly1305.h>

#include "assets/pack/pack.h"

#define PACK_MAGIC "PAWLPACK"

enum {
    PACK_HEADER_BYTES = sizeof PACK_MAGIC - 1 + 2 * sizeof(uint32_t),
    PACK_KEY_BYTES = crypto_aead_xchacha20poly1305_ietf_KEYBYTES,
    PACK_NONCE_BYTES = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES,
    PACK_TAG_BYTES = crypto_aead_xchacha20poly1305_ietf_ABYTES,
};

// Makes one of the two keys, "seal" or "nonce", from the user's text or NULL.
void pack_derive_key(const char *key, const char *purpose, uint8_t derived[PACK_KEY_BYTES]);
