// The synthesiser's waves, envelopes and tunes, measured.
#include "studio.h"

static Studio play(SoundSynth synth, bool loops) {
    Studio studio = studio_open((MixerDesc){0});
    mixer_start(studio.mixer, NULL, &synth, 0, &(Steering){{1, 1}, .pitch = 1, .loops = loops});
    studio_run(&studio, RATE + MIXER_DELAY);
    return studio;
}

static int rises_in(const Studio *studio, uint32_t first, uint32_t end) {
    int rises = 0;
    for (uint32_t i = first; i < end; i++)
        rises += studio->tape[i][LEFT] <= 0 && studio->tape[i + 1][LEFT] > 0;
    return rises;
}

TEST(each_wave_has_its_own_harmonics) {
    const double pi = REAL_PI;
    const double harmonics[][3] = {[SOUND_SINE] = {1, 0, 0},
                                   [SOUND_TRIANGLE] = {8 / pi / pi, 0, 8 / pi / pi / 9},
                                   [SOUND_SQUARE] = {4 / pi, 0, 4 / pi / 3},
                                   [SOUND_SAW] = {2 / pi, 1 / pi, 2 / pi / 3}};
    for (SoundWave wave = 0; wave < SOUND_NOISE; wave++) {
        Studio studio = play((SoundSynth){wave, 430, .hold = 1}, false);
        for (int i = 0; i < 3; i++)
            CHECK_NEAR(partial_of(&studio, 430 * (i + 1), 100).amplitude, harmonics[wave][i] / 4,
                       0.001);
        CHECK(partial_of(&studio, RATE - 430 * 109, 100).amplitude < 1e-4); // an alias
        studio_close(&studio);
    }
}

TEST(an_envelope_rises_holds_and_dies_away) {
    Studio studio =
        play((SoundSynth){.hz = 2000, .attack = 0.2, .hold = 0.2, .release = 0.4}, false);
    const double levels[] = {0, 0.5, 1, 1, 1, 0.5625, 0.25, 0.0625, 0, 0};
    for (uint32_t i = 0; i < COUNT_OF(levels); i++)
        CHECK_NEAR(peak_of(&studio, LEFT, i * RATE / 10, i * RATE / 10 + 24), levels[i] / 4, 0.002);
    studio_close(&studio);
}

TEST(a_sweep_takes_equal_times_for_equal_intervals) {
    Studio studio = play((SoundSynth){.hz = 500, .end_hz = 2000, .hold = 1}, false);
    CHECK_NEAR(rises_in(&studio, 0, RATE / 2), 500 / log(4), 1);
    CHECK_NEAR(rises_in(&studio, RATE / 2, RATE - 1), 1000 / log(4), 1);
    studio_close(&studio);
}

TEST(a_tune_has_its_notes_and_rests_with_no_click_between) {
    Studio studio = play((SoundSynth){.hz = 200, .hold = 0.2013, .then = {300, 0, 400}}, false);
    CHECK_NEAR(partial_of(&studio, 200, 2000).amplitude, 0.25, 0.001);
    CHECK_NEAR(partial_of(&studio, 300, 12000).amplitude, 0.25, 0.001);
    CHECK(peak_of(&studio, LEFT, 19400, 28900) == 0);
    CHECK_NEAR(partial_of(&studio, 400, 31000).amplitude, 0.25, 0.001);
    CHECK(peak_of(&studio, LEFT, 38700, RATE) == 0);
    CHECK(jump_of(&studio, 0, RATE) < 0.25 * 2 * REAL_PI * 400 / RATE * 1.1);
    studio_close(&studio);
}

TEST(a_held_note_loops_as_one_unbroken_tone) {
    Studio studio = play((SoundSynth){.hz = 330, .hold = 0.0171}, true);
    CHECK_NEAR(partial_of(&studio, 330, 5000).amplitude, 0.25, 0.001);
    CHECK(partial_of(&studio, 330, 5000).rest < -80);
    studio_close(&studio);
}

TEST(noise_has_no_note_and_is_brighter_at_a_higher_hz) {
    Studio low = play((SoundSynth){SOUND_NOISE, 200, .hold = 1}, false);
    Studio high = play((SoundSynth){SOUND_NOISE, 8000, .hold = 1}, false);
    Studio mixed = play((SoundSynth){.hz = 500, .hold = 1, .noise = 0.5}, false);
    CHECK_NEAR(rises_in(&low, 0, RATE - 1), 50, 20);
    CHECK_NEAR(rises_in(&high, 0, RATE - 1), 2000, 200);
    CHECK(partial_of(&high, 8000, 0).amplitude < 0.01);
    CHECK_NEAR(partial_of(&mixed, 500, 0).amplitude, 0.125, 0.01);
    CHECK_NEAR(partial_of(&mixed, 500, 0).rest, -13.8, 0.5);
    studio_close(&low), studio_close(&high), studio_close(&mixed);
}

TEST(wild_numbers_give_a_bounded_sound) {
    const double wild[] = {NAN, INFINITY, -1, 1e-300, 1e300};
    for (size_t i = 0; i < COUNT_OF(wild); i++) {
        double x = wild[i];
        Studio studio =
            play((SoundSynth){(SoundWave)(i * 2), 1e9, x, x, x, x, x, x, {x, 20000}}, true);
        CHECK(peak_of(&studio, LEFT, 0, RATE) < 0.8);
        studio_close(&studio);
    }
}
