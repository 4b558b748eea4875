// libFuzzer's way in. PAWL_FUZZ names the target.
#include <stdio.h>
#include <stdlib.h>

#include "targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *name = getenv("PAWL_FUZZ");
    const FuzzTarget *target = fuzz_targets;
    while (target->name && (!name || strcmp(target->name, name) != 0)) target++;
    if (!target->name) {
        fputs("set PAWL_FUZZ to the name of a folder in tests/fuzz/seeds\n", stderr);
        exit(2);
    }
    fuzz_run(target, (Text){(const char *)data, size});
    return 0;
}
