// The share of a core that 256 resampled, positioned voices take, with SIMD and without. Each is
// one of 32 different sounds, circles the listener, and is steered 120 times a second.
#include <stdio.h>
#include <time.h>

#include "audio/conductor.h"

enum { VOICES = 256, SOUNDS = 32, SOUND_RATE = 44100, STEP_RATE = 120, SECONDS = 1, TRIES = 9 };
enum { STEP_FRAMES = MIXER_USUAL_RATE / STEP_RATE };
static const double target = 3; // per cent

// Two seconds of noise, as a WAV file.
static Text make_file(Arena *arena, uint32_t channels, uint64_t seed) {
    uint32_t size = 2 * SOUND_RATE * channels * 2;
    uint32_t header[] = {0x46464952, 36 + size, 0x45564157,
                         0x20746d66, 16,        1 | channels << 16,
                         SOUND_RATE, size / 2,  2 * channels | 16 << 16,
                         0x61746164, size};
    char *bytes = arena_allocate(arena, sizeof header + size + 1);
    memcpy(bytes, header, sizeof header);
    for (uint32_t i = 0; i < size; i++) bytes[sizeof header + i] = (char)hash_mix(seed << 32 | i);
    return (Text){bytes, sizeof header + size};
}

static double cpu_seconds(void) { return (double)clock() / CLOCKS_PER_SEC; }

static double percent_of_core(Assets *assets, const CapturedScene *scene, double octaves,
                              Kernels (*kernels)(void)) {
    Conductor *conductor = memory_allocate(sizeof *conductor);
    conductor->mixer = mixer_create((MixerDesc){.kernels = kernels});
    conductor->assets = assets;
    SpeakingList speakers = {0};
    for (uint32_t i = 0; i < VOICES; i++) {
        SoundCue cue = {ASSET_FIRST_LOADED + i % SOUNDS, .gain = 0.1, .range = 100,
                        .pitch = exp2(octaves * (2.0 * i / VOICES - 1))};
        ARRAY_PUSH(speakers,
                   (Speaking){i, .serial = i + 1, .cue = cue, .offset = i / 200.0, .loops = true});
    }
    double best = INFINITY;
    for (int attempt = 0; attempt < TRIES; attempt++) {
        double started = cpu_seconds();
        for (int step = 0; step < SECONDS * STEP_RATE; step++) {
            float out[2 * STEP_FRAMES];
            ARRAY_EACH (speaker, speakers) {
                double angle = (double)speaker->id + step * 0.01;
                speaker->cue.position = (Vector3){20 * cos(angle), 0, 20 * sin(angle)};
            }
            conductor_follow(conductor, &(Beat){scene, &speakers, .speed = 1});
            mixer_render(conductor->mixer, out, STEP_FRAMES);
        }
        best = fmin(best, cpu_seconds() - started);
    }
    for (uint32_t i = 0; i < VOICES; i++)
        assert(mixer_read_voice(conductor->mixer, conductor->parts[i].slot).peak > 0);
    mixer_destroy(conductor->mixer);
    memory_free(conductor);
    ARRAY_FREE(speakers);
    return best / SECONDS * 100;
}

static double compare(const char *name, const CapturedScene *scene, uint32_t channels,
                      double octaves) {
    Arena arena = {0};
    EmbeddedFile files[SOUNDS];
    for (uint32_t i = 0; i < SOUNDS; i++)
        files[i] = (EmbeddedFile){text_format(&arena, "assets/%02u.wav", i),
                                  make_file(&arena, channels, i)};
    EmbeddedFolder folder = {files, SOUNDS};
    Assets *assets = assets_create(embedded_file_system(&folder));
    Error error;
    for (uint32_t i = 0; i < SOUNDS; i++)
        assets_load(assets, SCENE_ASSET_SOUND, text_of(text_format(&arena, "%02u.wav", i)), &error);
    double simd = percent_of_core(assets, scene, octaves, kernels_fastest);
    double baseline = percent_of_core(assets, scene, octaves, kernels_baseline);
    double scalar = percent_of_core(assets, scene, octaves, kernels_scalar);
    printf("%-28s %6.2f%% %7.2f%% %7.2f%% %6.1fx\n", name, simd, baseline, scalar, scalar / simd);
    assets_destroy(assets);
    arena_free(&arena);
    return simd;
}

int main(void) {
    Capturer *capturer = capturer_create(&(CapturerDesc){scene_variants, SCENE_VARIANT_COUNT});
    CapturedScene scene = {0};
    Error error;
    capturer_capture(capturer, (const uint8_t *)&(uint64_t){0}, &(Scene){0}, &scene, &error);
    printf("%d voices, 44.1 to 48 kHz %9s %8s %8s\n", VOICES, "SIMD", "no AVX2", "scalar");
    double level = compare("mono, pitch 1", &scene, 1, 0);
    double pitched = compare("mono, pitch 0.5 to 2", &scene, 1, 1);
    compare("stereo, pitch 0.5 to 2", &scene, 2, 1);
    printf("target: mono under %.0f%% of a core with SIMD: %s\n", target,
           MAX(level, pitched) < target ? "met" : "MISSED");
    captured_free(&scene);
    capturer_destroy(capturer);
    return 0;
}
