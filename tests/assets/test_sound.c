// Sound files that are cut short or damaged, and what reading a stream may not do.
#include "allocations.h"
#include "shelf.h"

static Text read_sample(Arena *arena, const char *name) {
    enum { MOST_BYTES = 1 << 16 };
    FILE *file =
        fopen(text_format(arena, PAWL_SOURCE_DIR "/../shared/samples/audio/%s", name), "rb");
    if (!file) test_skip("../shared/samples/audio is absent");
    char *bytes = arena_allocate(arena, MOST_BYTES);
    size_t size = fread(bytes, 1, MOST_BYTES, file);
    fclose(file);
    return (Text){bytes, size};
}

static const char *const names[] = {"coin.wav", "target.ogg", "target.flac",
                                    "waveformatextensible-24bit-192kHz-mono.wav"};

TEST(a_sound_that_is_cut_short_or_changed_loads_or_says_why_not) {
    Arena arena = {0};
    int loaded = 0, refused = 0;
    for (uint64_t seed = 0; seed < 600; seed++, arena_reset(&arena)) {
        Text whole = read_sample(&arena, names[seed % COUNT_OF(names)]);
        uint64_t random = hash_mix(seed + 1);
        size_t size = seed % 3 ? whole.size : 1 + random % whole.size;
        char *bytes = memcpy(memory_allocate(size), whole.data, size);
        if (seed % 3) bytes[random % (seed % 3 == 1 ? MIN(size, 64) : size)] = (char)(random >> 40);
        Sound sound;
        Error error = {0};
        if (sound_load((Text){bytes, size}, &sound, &error))
            loaded++, CHECK(sound.frames > 0 && sound.rate >= SOUND_LOWEST_RATE);
        else
            refused++, CHECK(error.cause[0]);
        sound_free(&sound);
        memory_free(bytes);
    }
    CHECK(loaded > 100 && refused > 100);
    arena_free(&arena);
}

TEST(a_reader_gives_the_decoded_samples_from_anywhere_without_allocating) {
    Arena arena = {0};
    for (int i = 0; i < 3; i++) {
        Text file = read_sample(&arena, names[i]);
        Sound sound;
        Error error;
        CHECK(sound_load(file, &sound, &error));
        buffer_text(&sound.file, file);
        SoundReader *reader = sound_reader_open(&sound);
        uint64_t before = allocations_so_far(),
                 starts[] = {sound.frames / 2, 0, sound.frames - 900, 0};
        for (size_t j = 0; j < COUNT_OF(starts); j++) {
            int16_t left[900], right[900];
            sound_reader_seek(reader, starts[j]);
            sound_reader_read(reader, left, right, COUNT_OF(left));
            CHECK(memcmp(left, sound.samples + starts[j], sizeof left) == 0);
        }
        CHECK_INT(allocations_so_far(), before);
        sound_reader_close(reader);
        sound_free(&sound);
    }
    arena_free(&arena);
}
