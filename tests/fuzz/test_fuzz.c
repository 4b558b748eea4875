// A quick, seeded run of every target: each seed as it is, and then with a few bytes changed. The
// inputs that once found faults are among the seeds.
#include "harness.h"
#include "platform/files.h"
#include "targets.h"

static uint64_t draw(uint64_t *random, uint64_t end) {
    return (*random = hash_mix(*random + 1)) % end;
}

static void mutate(Buffer *bytes, uint64_t *random) {
    for (uint64_t left = 1 + draw(random, 3); left > 0 && bytes->size > 1; left--) {
        size_t at = draw(random, bytes->size), from = draw(random, bytes->size);
        switch (draw(random, 8)) {
        case 0: bytes->size = at + 1; break;
        case 1: bytes->data[at] = (char)0xFF; break;
        case 2: bytes->data[at] = 0; break;
        case 3:
            memmove(bytes->data + at, bytes->data + from, MIN(8, bytes->size - MAX(at, from)));
            break;
        case 4: bytes->data[at] = bytes->data[from]; break;
        default: bytes->data[at] = (char)(bytes->data[at] ^ 1 << draw(random, 8));
        }
    }
}

TEST(no_reader_is_harmed_by_its_seeds_or_by_changes_to_them) {
    Arena arena = {0};
    Buffer bytes = {0};
    FileSystem seeds =
        folder_file_system(path_resolve(&arena, PAWL_SOURCE_DIR "/tests/fuzz/seeds"));
    for (const FuzzTarget *target = fuzz_targets; target->name; target++) {
        NameList paths = {0};
        file_system_walk(seeds, target->name, &arena, &paths);
        CHECK(paths.count > 0);
        ARRAY_EACH (path, paths) {
            Text seed;
            CHECK(seeds.read(seeds.context, *path, 1 << 20, &arena, &seed, &(Error){0}));
            uint64_t random = seed.size;
            for (int run = 0; run < (strstr(*path, "/fault-") ? 1 : target->quick_runs); run++) {
                bytes.size = 0;
                buffer_text(&bytes, seed);
                if (run) mutate(&bytes, &random);
                fuzz_run(target, buffer_view(&bytes));
            }
        }
    }
    buffer_free(&bytes);
    arena_free(&arena);
}
