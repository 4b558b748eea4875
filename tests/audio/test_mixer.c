// What the mixer renders, measured.
#include <pthread.h>
#include <stdatomic.h>

#include "allocations.h"
#include "studio.h"

static const Steering once = {{1, 1}, .pitch = 1}, looped = {{1, 1}, .pitch = 1, .loops = true};

// Loops a second of a tone, and measures across the seam where there is one.
static Partial resampled(double hz, uint32_t rate, double pitch, double heard_hz) {
    Studio studio = studio_open((MixerDesc){0});
    Sound tone = studio_tone(&studio, hz, rate, rate / 10);
    mixer_start(studio.mixer, &tone, NULL, 0, &(Steering){{1, 1}, .pitch = pitch, .loops = true});
    studio_run(&studio, RATE / 4);
    Partial partial = partial_of(&studio, heard_hz, RATE / 15);
    studio_close(&studio);
    return partial;
}

TEST(any_rate_and_pitch_give_the_right_note_and_nothing_else_even_across_a_loops_seam) {
    static const uint32_t rates[] = {8000, 11020, 22050, 44100, 48000, 96000, 192000};
    static const double pitches[] = {0.25, 0.77, 1, 1.09, 1.5, 2, 3.3};
    for (size_t i = 0; i < COUNT_OF(rates); i++)
        for (size_t j = 0; j < COUNT_OF(pitches); j++) {
            Partial partial = resampled(1000, rates[i], pitches[j], 1000 * pitches[j]);
            CHECK_NEAR(partial.amplitude, 0.5, 0.002);
            CHECK(partial.rest < -68);
        }
}

TEST(treble_is_kept_and_what_would_alias_is_removed) {
    Partial treble = resampled(17000, 44100, 1, 17000);
    CHECK_NEAR(treble.amplitude, 0.5, 0.005);
    CHECK(treble.rest < -60);
    CHECK(resampled(30000, 96000, 1, 18000).amplitude < 0.0003);
    CHECK(resampled(15000, 48000, 2.5, 10500).amplitude < 0.0003);
}

TEST(a_sound_at_the_output_rate_is_unchanged_from_its_first_sample_and_then_ends) {
    Studio studio = studio_open((MixerDesc){0});
    Sound tone = studio_tone(&studio, 9000, RATE, 5000);
    int slot = mixer_start(studio.mixer, &tone, NULL, 0, &once);
    studio_run(&studio, 4800);
    CHECK_NEAR(mixer_read_voice(studio.mixer, slot).seconds, 0.1, 1e-6);
    CHECK_NEAR(mixer_read_voice(studio.mixer, slot).peak, 0.5, 1e-6);
    CHECK(!mixer_read_voice(studio.mixer, slot).has_ended);
    studio_run(&studio, 2000);
    for (int i = 0; i < 5000; i++) CHECK(studio.tape[i][RIGHT] * 32768 == tone.samples[i]);
    CHECK(peak_of(&studio, LEFT, 5000, 6000) == 0 &&
          mixer_read_voice(studio.mixer, slot).has_ended);
    studio_close(&studio);
}

TEST(changes_of_gain_holds_stops_and_late_starts_do_not_click) {
    Studio studio = studio_open((MixerDesc){0});
    Sound level = studio_tone(&studio, 0, 44100, 1000);
    int slot = mixer_start(studio.mixer, &level, NULL, 0.01, &looped);
    for (int i = 0; i < 60; i++) {
        studio_run(&studio, (uint32_t)(1 + i * 97 % 400));
        float gain = i % 3 != 0;
        mixer_steer(studio.mixer, slot,
                    &(Steering){{gain, gain}, false, 1 + i % 4, true, .is_held = i % 7 == 0});
    }
    studio_run(&studio, 1000);
    uint32_t stop = studio.frames;
    mixer_stop(studio.mixer, slot);
    studio_run(&studio, 1000);
    CHECK(studio.tape[0][LEFT] == 0);
    CHECK_NEAR(studio.tape[stop][LEFT], 0.5, 1e-6);
    CHECK_NEAR(studio.tape[stop + 120][LEFT], 0.25, 1e-4);
    CHECK(peak_of(&studio, LEFT, stop + 240, stop + 900) == 0);
    CHECK(jump_of(&studio, 0, stop + 900) < 0.5 / 230);
    studio_close(&studio);
}

TEST(a_stereo_sound_keeps_its_sides_unless_it_has_a_place) {
    for (int is_a_point = 0; is_a_point < 2; is_a_point++) {
        Studio studio = studio_open((MixerDesc){0});
        int16_t samples[] = {16384, 16384, 0, 0};
        Sound sound = {.rate = RATE, .channels = 2, .frames = 2, .samples = samples};
        mixer_start(studio.mixer, &sound, NULL, 0, &(Steering){{1, 0.5f}, is_a_point, 1, true});
        studio_run(&studio, 200);
        CHECK(studio.tape[99][LEFT] == (is_a_point ? 0.25f : 0.5f));
        CHECK(studio.tape[99][RIGHT] == (is_a_point ? 0.125f : 0));
        studio_close(&studio);
    }
}

TEST(the_limiter_catches_a_sudden_peak_without_distorting_and_then_lets_go) {
    Studio studio = studio_open((MixerDesc){0});
    Sound bass = studio_tone(&studio, 50, RATE, RATE / 2), quiet = studio_tone(&studio, 0, RATE, 9);
    studio_run(&studio, 77);
    mixer_start(studio.mixer, &bass, NULL, 0, &(Steering){{20, 2}, .pitch = 1});
    studio_run(&studio, RATE / 2);
    CHECK_NEAR(peak_of(&studio, LEFT, 0, RATE / 2), LIMITER_CEILING, 1e-6);
    CHECK_NEAR(peak_of(&studio, RIGHT, 0, RATE / 2), LIMITER_CEILING / 10, 1e-6);
    CHECK(partial_of(&studio, 50, RATE / 4).rest < -60);
    CHECK_NEAR(mixer_read(studio.mixer).limiter, 0.098, 0.001);
    mixer_start(studio.mixer, &quiet, NULL, 0, &looped);
    studio_run(&studio, RATE);
    CHECK(jump_of(&studio, RATE / 2 + 100, RATE * 7 / 5) < 1e-4);
    CHECK(studio.tape[RATE * 7 / 5][LEFT] == 0.5f);
    studio_close(&studio);
}

static void start_crowd(Studio *studio, Sound *noise) {
    *noise = studio_tone(studio, 0, 192000, 777);
    for (uint64_t i = 0; i < noise->frames; i++)
        noise->samples[i] = hash_mix(i) % 2 ? INT16_MAX : INT16_MIN;
    for (int i = 0; i < 40; i++)
        mixer_start(studio->mixer, noise, NULL, i * 1e-4,
                    &(Steering){{0.01f, 0.02f}, .pitch = pow(1.22, i) / 64, .loops = i % 5});
}

TEST(simd_gives_the_same_bits_as_scalar_code_at_every_stride) {
    Kernels (*const kernels[])(void) = {kernels_scalar, kernels_baseline, kernels_fastest};
    Studio studios[COUNT_OF(kernels)];
    for (size_t i = 0; i < COUNT_OF(kernels); i++) {
        Sound noise;
        Studio *studio = &studios[i];
        *studio = studio_open((MixerDesc){.kernels = kernels[i]});
        start_crowd(studio, &noise);
        for (uint32_t frames = 1; frames < 1200; frames += frames + 1) studio_run(studio, frames);
        CHECK(peak_of(studio, LEFT, 1000, 1900) > 0.01);
        for (uint32_t j = 0; j < 2 * studio->frames; j++)
            CHECK(studio->output[j / 2][j % 2] == studios[0].output[j / 2][j % 2]);
    }
    for (size_t i = 0; i < COUNT_OF(kernels); i++) studio_close(&studios[i]);
}

TEST(a_stalled_device_uses_up_the_slots_and_gives_them_back_when_it_returns) {
    Studio studio = studio_open((MixerDesc){0});
    Sound tone = studio_tone(&studio, 0, RATE, 100);
    for (int i = 0; i < MIXER_SLOTS; i++) {
        mixer_stop(studio.mixer, mixer_start(studio.mixer, &tone, NULL, 0, &looped));
        mixer_publish(studio.mixer);
    }
    CHECK_INT(mixer_start(studio.mixer, &tone, NULL, 0, &looped), -1);
    studio_run(&studio, 500);
    studio_run(&studio, 500);
    CHECK(peak_of(&studio, LEFT, 0, 900) == 0);
    CHECK_INT(mixer_start(studio.mixer, &tone, NULL, 0, &looped), 0);
    studio_close(&studio);
}

typedef struct Device {
    Mixer *mixer;
    atomic_bool stops;
    atomic_int loud_calls;
    uint64_t allocations;
} Device;

static void *run_device(void *context) {
    Device *device = context;
    for (float out[2 * 128]; !device->stops;) {
        mixer_render(device->mixer, out, 128);
        device->loud_calls += out[0] != 0;
    }
    device->allocations = allocations_so_far();
    return NULL;
}

TEST(another_thread_renders_without_allocating_while_voices_come_and_go) {
    Studio studio = studio_open((MixerDesc){0});
    Sound tone = studio_tone(&studio, 440, 44100, 300);
    Device device = {studio.mixer};
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, run_device, &device) == 0);
    int slots[8] = {-1, -1, -1, -1, -1, -1, -1, -1};
    for (uint32_t i = 0; i < 20000 || device.loud_calls < 200; i++) {
        if (slots[i % 8] >= 0) mixer_stop(studio.mixer, slots[i % 8]);
        slots[i % 8] = mixer_start(studio.mixer, i % 2 ? &tone : NULL, &(SoundSynth){.hz = 300}, 0,
                                   &(Steering){{1, 1}, .pitch = 1 + i % 3, .loops = true});
        mixer_publish(studio.mixer);
    }
    device.stops = true;
    pthread_join(thread, NULL);
    CHECK_INT(device.allocations, 0);
    studio_close(&studio);
}
