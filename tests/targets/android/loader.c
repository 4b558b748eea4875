// Runs a package's library under qemu: `loader libgame.so game.pawl OPTIONS...`.
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    enum { MOST_BYTES = 64 << 20 };
    if (argc < 3) return 2;
    void *library = dlopen(argv[1], RTLD_NOW);
    int (*run)(const char *, size_t, char **) = NULL;
    if (library) *(void **)&run = dlsym(library, "pawl_run_headless");
    if (!run) return fprintf(stderr, "%s\n", dlerror()), 1;
    FILE *file = fopen(argv[2], "rb");
    if (!file) return perror(argv[2]), 1;
    char *cargo = malloc(MOST_BYTES);
    int status = run(cargo, fread(cargo, 1, MOST_BYTES, file), argv + 3);
    free(cargo);
    fclose(file);
    return status;
}
