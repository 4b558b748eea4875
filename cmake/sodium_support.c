// Stands in for the parts of libsodium that Pawl leaves out. Its key makers name the random source,
// but Pawl derives its keys and nonces and never calls them.
#include <core.h>
#include <randombytes.h>
#include <stdlib.h>

void sodium_misuse(void) { abort(); }

void randombytes_buf(void *const buf, const size_t size) {
    (void)buf, (void)size;
    abort();
}
