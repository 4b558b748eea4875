# lz4 and the portable parts of libsodium that packs use, compiled here so that every target has
# them.
include_guard(GLOBAL)
include(${CMAKE_CURRENT_LIST_DIR}/Fetch.cmake)

set(sodium_sources
  crypto_aead/xchacha20poly1305/sodium/aead_xchacha20poly1305.c
  crypto_auth/hmacsha256/auth_hmacsha256.c
  crypto_core/hchacha20/core_hchacha20.c
  crypto_hash/sha256/cp/hash_sha256_cp.c
  crypto_onetimeauth/poly1305/donna/poly1305_donna.c
  crypto_onetimeauth/poly1305/onetimeauth_poly1305.c
  crypto_stream/chacha20/ref/chacha20_ref.c
  crypto_stream/chacha20/stream_chacha20.c
  crypto_verify/sodium/verify.c
  sodium/utils.c)
set(sodium_files ${sodium_sources} include/sodium/*.h include/sodium/private/*.h
  crypto_onetimeauth/poly1305/*.h crypto_onetimeauth/poly1305/donna/*.h
  crypto_stream/chacha20/*.h crypto_stream/chacha20/ref/*.h)
list(TRANSFORM sodium_files PREPEND src/libsodium/)
pawl_fetch_files(sodium PACKAGE libsodium FILES ${sodium_files}
  URL https://github.com/jedisct1/libsodium/archive/refs/tags/1.0.18.tar.gz
  SHA256 9c5d018b3b8bed677e2d5f027b86bce5b6d38a3f9f1a84359fad0837007864bc)
pawl_fetch_files(lz4 PACKAGE lz4 FILES lib/lz4.c lib/lz4.h lib/lz4hc.c lib/lz4hc.h
  URL https://github.com/lz4/lz4/archive/refs/tags/v1.9.4.tar.gz
  SHA256 0be1fb2101f42912e7f04bc03391af8b3734a2f51f7561465d5052f0877b66b6)

list(TRANSFORM sodium_sources PREPEND ${PAWL_SODIUM_DIR}/src/libsodium/)
add_library(sodium STATIC ${sodium_sources} ${CMAKE_CURRENT_LIST_DIR}/sodium_support.c)
target_include_directories(sodium SYSTEM PUBLIC ${PAWL_SODIUM_DIR}/src/libsodium/include/sodium)
target_compile_definitions(sodium PUBLIC SODIUM_STATIC PRIVATE CONFIGURED NATIVE_LITTLE_ENDIAN)

add_library(lz4 STATIC ${PAWL_LZ4_DIR}/lib/lz4.c ${PAWL_LZ4_DIR}/lib/lz4hc.c)
target_include_directories(lz4 SYSTEM PUBLIC ${PAWL_LZ4_DIR}/lib)

set_source_files_properties(${sodium_sources} PROPERTIES COMPILE_OPTIONS "-w;-fno-sanitize=undefined")
target_compile_options(lz4 PRIVATE -w -fno-sanitize=undefined)
