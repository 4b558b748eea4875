// From Scenes to samples: Speakers, Plays, the listener, buses, and who gets a voice.
#include "allocations.h"
#include "audio/conductor.h"
#include "studio.h"

enum { STEP = RATE / 120, MOST_SPEAKERS = SOUND_MOST_VOICES + 4 };

// What a game's heap would hold.
typedef struct Source {
    char name[8];
    SoundBus bus;
    SceneSpeaker speakers[MOST_SPEAKERS];
    SceneNode nodes[MOST_SPEAKERS];
} Source;

typedef struct Stage {
    Studio studio;
    Conductor conductor;
    Capturer *capturer;
    CapturedScene captured;
    Speakers speakers;
    Scene scene;
    Source source;
    double speed;
} Stage;

static const SoundSynth hum = {.hz = 1000, .hold = 1};

static Stage *stage_open(void) {
    static const EmbeddedFolder empty = {0};
    Stage *stage = memory_allocate(sizeof *stage);
    stage->studio = studio_open((MixerDesc){0});
    stage->conductor.mixer = stage->studio.mixer;
    stage->conductor.assets = assets_create(embedded_file_system(&empty));
    stage->capturer = capturer_create(&(CapturerDesc){scene_variants, SCENE_VARIANT_COUNT});
    stage->scene.camera.target.z = -1;
    stage->scene.nodes.data = offsetof(Source, nodes);
    stage->speed = 1;
    for (size_t i = 0; i < MOST_SPEAKERS; i++) {
        stage->source.speakers[i] = (SceneSpeaker){(int64_t)i + 1, .synth = hum};
        stage->source.nodes[i] = (SceneNode){
            (Ref)(offsetof(Source, speakers) + i * sizeof(SceneSpeaker)), SCENE_SPEAKER};
    }
    return stage;
}

static void stage_close(Stage *stage) {
    studio_close(&stage->studio);
    assets_destroy((Assets *)stage->conductor.assets);
    capturer_destroy(stage->capturer);
    captured_free(&stage->captured);
    speakers_free(&stage->speakers);
    memory_free(stage);
}

static double measure(void *assets, const SoundCue *cue) { return assets_cue_seconds(assets, cue); }

// Returns the frame at which it starts.
static uint32_t step_playing(Stage *stage, const SoundCue *plays, uint32_t count) {
    Error error;
    CHECK(capturer_capture(stage->capturer, (const uint8_t *)&stage->source, &stage->scene,
                           &stage->captured, &error));
    speakers_follow(&stage->speakers, &stage->captured, stage->speed / 120, measure,
                    (void *)stage->conductor.assets);
    conductor_follow(&stage->conductor,
                     &(Beat){&stage->captured, &stage->speakers.list, plays, count, stage->speed});
    studio_run(&stage->studio, STEP);
    return stage->studio.frames - STEP;
}

static uint32_t steps(Stage *stage, int count) {
    uint32_t first = stage->studio.frames;
    while (count-- > 0) step_playing(stage, NULL, 0);
    return first;
}

// Against a Synth at full strength, once any ramp is over.
static void check_gains(Stage *stage, double left, double right) {
    uint32_t first = steps(stage, 2) + STEP;
    CHECK_NEAR(4 * peak_of(&stage->studio, LEFT, first, first + 96), left, 0.005);
    CHECK_NEAR(4 * peak_of(&stage->studio, RIGHT, first, first + 96), right, 0.005);
}

static double offset_of(const Stage *stage, uint32_t part) {
    return mixer_read_voice(stage->studio.mixer, stage->conductor.parts[part].slot).seconds;
}

TEST(a_place_gives_pan_and_falloff_from_the_camera) {
    static const struct {
        Vector3 position;
        double range, left, right;
    } cases[] = {{{9, 9, 9}, 0, 1, 1},       {{0, 0, -5}, 10, 0.25, 0.25},
                 {{5}, 10, 0.1, 0.5},        {{-2}, 10, 0.8, 0.16},
                 {{0}, 10, 0.5, 0.5},        {{0, 10}, 10, 0, 0},
                 {{3, 0, -4}, 10, 0.1, 0.4}, {{1}, -1, 0, 0},
                 {{NAN}, 10, 0, 0}};
    Stage *stage = stage_open();
    SceneSpeaker *speaker = stage->source.speakers;
    stage->scene.nodes.count = 1;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        speaker->position = cases[i].position, speaker->range = cases[i].range;
        check_gains(stage, cases[i].left, cases[i].right);
    }
    speaker->position = (Vector3){5};
    stage->scene.camera = (SceneCamera){.eye = {1}, .target = {1, 0, 1}};
    check_gains(stage, 0.6, 0.12);
    stage->scene.camera = (SceneCamera){0};
    stage->scene.camera_2d = (SceneCamera2D){.position = {1}, .height = 9};
    check_gains(stage, 0.6 * 0.25, 0.6 * 0.75);
    stage_close(stage);
}

TEST(a_bus_and_the_mix_turn_down_what_is_already_playing) {
    Stage *stage = stage_open();
    step_playing(stage, &(SoundCue){.synth = hum, .gain = 2, .pitch = 1, .bus = "effects"}, 1);
    check_gains(stage, 2, 2);
    strcpy(stage->source.name, "effects");
    stage->source.bus = (SoundBus){{offsetof(Source, name), 7}, {0.25}};
    stage->scene.mix = (SoundMix){{0.5}, {offsetof(Source, bus), 1, 1}};
    check_gains(stage, 0.25, 0.25);
    stage->source.bus.gain = (SoundLevel){0, true};
    check_gains(stage, 0, 0);
    stage->source.bus.name.size = 6;
    check_gains(stage, 1, 1);
    stage_close(stage);
}

TEST(a_speaker_follows_its_id_and_pitch) {
    Stage *stage = stage_open();
    stage->scene.nodes.count = 2;
    stage->source.speakers[1].id = 1;
    steps(stage, 12);
    CHECK_INT(stage->conductor.count, 1);
    stage->source.speakers[0].pitch = 1.5;
    uint32_t first = steps(stage, 13);
    CHECK_NEAR(partial_of(&stage->studio, 1500, first).amplitude, 0.25, 0.001);
    CHECK_NEAR(offset_of(stage, 0), 0.1 + 1.5 * 13 / 120, 1e-4);
    stage->scene.nodes.count = 0;
    check_gains(stage, 0, 0);
    stage->scene.nodes.count = 1;
    steps(stage, 1);
    CHECK_NEAR(offset_of(stage, 0), 1.5 / 120, 1e-4);
    stage_close(stage);
}

TEST(once_finishes_the_pass_and_is_not_revived_by_looping) {
    Stage *stage = stage_open();
    SceneSpeaker *speaker = stage->source.speakers;
    stage->scene.nodes.count = 1;
    speaker->synth.hold = 0.1;
    steps(stage, 15);
    speaker->once = true;
    steps(stage, 6);
    check_gains(stage, 1, 1);
    check_gains(stage, 0, 0);
    speaker->once = false;
    check_gains(stage, 0, 0);
    CHECK_INT(stage->conductor.count, 0);
    speaker->id = 7;
    check_gains(stage, 1, 1);
    stage_close(stage);
}

TEST(a_pause_is_silent_and_both_kinds_go_on_from_where_they_were) {
    Stage *stage = stage_open();
    stage->scene.nodes.count = 1;
    SoundCue play = {.synth = hum, .gain = 1, .pitch = 1};
    step_playing(stage, &play, 1);
    steps(stage, 23);
    stage->speed = 0;
    step_playing(stage, &play, 1);
    for (int i = 0; i < 5; i++) check_gains(stage, 0, 0);
    stage->speed = 1;
    steps(stage, 12);
    CHECK_INT(stage->conductor.count, 2);
    CHECK_NEAR(offset_of(stage, 0), 0.305, 1e-4); // the Play ran on while it faded
    CHECK_NEAR(offset_of(stage, 1), 0.3, 1e-4);
    stage->speed = 0.5;
    CHECK(partial_of(&stage->studio, 500, steps(stage, 13)).amplitude > 0.49);
    stage_close(stage);
}

TEST(when_voices_run_out_a_play_takes_the_oldest_plays_and_a_speaker_waits) {
    Stage *stage = stage_open();
    const Conductor *conductor = &stage->conductor;
    for (int i = 0; i < MOST_SPEAKERS; i++) stage->source.speakers[i].gain.set = true;
    stage->scene.nodes.count = SOUND_MOST_VOICES - 2;
    for (int i = 1; i <= 3; i++)
        step_playing(stage,
                     &(SoundCue){.synth = {.hz = 500 * i, .hold = 0.2}, .gain = 1, .pitch = 1}, 1);
    stage->scene.nodes.count = SOUND_MOST_VOICES + 1;
    uint32_t first = steps(stage, 13);
    CHECK_INT(conductor->waiting, 3);
    for (int i = 1; i <= 3; i++)
        CHECK_NEAR(partial_of(&stage->studio, 500 * i, first).amplitude, i == 1 ? 0 : 0.25, 0.001);
    steps(stage, 14);
    CHECK_INT(conductor->waiting, 1);
    CHECK_INT(conductor->parts[SOUND_MOST_VOICES - 1].id, SOUND_MOST_VOICES);
    CHECK_NEAR(offset_of(stage, SOUND_MOST_VOICES - 1), 27.0 / 120, 1e-4);
    uint64_t allocations = allocations_so_far();
    step_playing(stage, &(SoundCue){.synth = hum, .gain = 1, .pitch = 1}, 1);
    check_gains(stage, 0, 0);
    CHECK_INT(allocations_so_far(), allocations);
    stage_close(stage);
}
