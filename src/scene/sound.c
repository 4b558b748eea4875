// The descriptions of the types of sound, their ranges, and their JSON in the Bridge's protocol.
#include "scene/sound.h"

#include "base/json.h"

static const double loudest = 1000, slowest = 1.0 / 64, fastest = 16;
static const double highest_hz = 20000, longest_stage = 60;

// NaN gives 0.
static double within(double value, double most) { return value > 0 ? MIN(value, most) : 0; }

static double level_value(SoundLevel level) {
    return level.set || level.value != 0 ? within(level.value, loudest) : 1;
}

static void settle_level(void *value, const void *fallback) {
    (void)fallback;
    SoundLevel *level = value;
    *level = (SoundLevel){level_value(*level), true};
}

static double frequency(double hz) { return hz > 0 ? MIN(MAX(hz, 1), highest_hz) : 0; }

SoundSynth sound_synth_settled(const SoundSynth *given) {
    if (!(given->hz > 0)) return (SoundSynth){0};
    SoundSynth synth = {
        .wave = MIN(given->wave, SOUND_NOISE),
        .hz = frequency(given->hz),
        .end_hz = frequency(given->end_hz > 0 ? given->end_hz : given->hz),
        .attack = within(given->attack, longest_stage),
        .hold = within(given->hold, longest_stage),
        .release = within(given->release, longest_stage),
        .noise = within(given->noise, 1),
        .duty = given->duty > 0 ? MIN(MAX(given->duty, 0.01), 0.99) : 0.5,
    };
    if (sound_synth_note_seconds(&synth) == 0) synth.release = 0.2;
    for (int i = 0; i < SOUND_MOST_LATER_NOTES; i++) synth.then[i] = frequency(given->then[i]);
    return synth;
}

int sound_synth_notes(const SoundSynth *synth) {
    int later = SOUND_MOST_LATER_NOTES;
    while (later > 0 && synth->then[later - 1] == 0) later--;
    return synth->hz > 0 ? 1 + later : 0;
}

double sound_synth_seconds(const SoundSynth *given) {
    SoundSynth synth = sound_synth_settled(given);
    return sound_synth_notes(&synth) * sound_synth_note_seconds(&synth);
}

static Text bus_name(Space space, String name) {
    return (Text){space_at(space, name.data), MIN(name.size, SOUND_MOST_BUS_BYTES)};
}

SoundCue sound_cue_of_effect(Space space, const SoundEffect *effect, uint32_t asset) {
    SoundCue cue = {asset};
    if (!asset) cue.synth = effect->synth;
    cue.gain = level_value(effect->gain);
    cue.pitch = effect->pitch > 0 ? MIN(MAX(effect->pitch, slowest), fastest) : 1;
    cue.range = isnan(effect->range) ? -1 : MIN(effect->range, 1e12);
    cue.position = effect->position;
    Text bus = bus_name(space, effect->bus);
    memcpy(cue.bus, bus.data, bus.size);
    return cue;
}

SoundCue sound_cue_of_speaker(Space space, const SceneSpeaker *speaker) {
    SoundEffect effect = {speaker->sound,    speaker->synth, speaker->gain, speaker->pitch,
                          speaker->position, speaker->range, speaker->bus};
    return sound_cue_of_effect(space, &effect, speaker->sound.id);
}

double sound_mix_gain(Space space, const SoundMix *mix, const char *bus) {
    const SoundBus *buses = space_at(space, mix->buses.data);
    for (uint32_t i = 0; i < mix->buses.count; i++)
        if (text_is(bus_name(space, buses[i].name), bus))
            return mix->gain.value * buses[i].gain.value;
    return mix->gain.value;
}

static void write_place(JsonWriter *writer, const SoundCue *cue) {
    if (cue->range == 0) {
        json_string(writer, TEXT("Here"));
        return;
    }
    json_open(writer, '{');
    json_open(json_key(writer, "At"), '{');
    json_value(json_key(writer, "pos"), &reflect_Vector3, &cue->position);
    json_number(json_key(writer, "range"), cue->range);
    json_close(writer, '}');
    json_close(writer, '}');
}

void sound_cue_write(JsonWriter *writer, const SoundCue *cue, const char *name,
                     const char *repeat) {
    json_integer(json_key(writer, "sound"), cue->asset);
    json_number(json_key(writer, "gain"), cue->gain);
    json_number(json_key(writer, "pitch"), cue->pitch);
    write_place(json_key(writer, "at"), cue);
    if (repeat) json_string(json_key(writer, "repeat"), text_of(repeat));
    json_string(json_key(writer, "sound_name"), text_of(name));
    json_string(json_key(writer, "bus"), text_of(cue->bus));
    if (cue->synth.hz > 0) json_value(json_key(writer, "synth"), &reflect_SoundSynth, &cue->synth);
}

static void write_speaker(JsonWriter *writer, const void *value) {
    const SceneSpeaker *speaker = value;
    SoundCue cue = sound_cue_of_speaker(writer->space, speaker);
    json_open(writer, '{');
    json_integer(json_key(writer, "id"), speaker->id);
    sound_cue_write(writer, &cue, space_at(writer->space, speaker->sound.name),
                    speaker->once ? "Once" : "Loop");
    json_close(writer, '}');
}

static void write_level(JsonWriter *writer, const void *value) {
    json_number(writer, level_value(*(const SoundLevel *)value));
}

static void write_notes(JsonWriter *writer, const void *notes) {
    const SoundSynth *synth = (const void *)((const char *)notes - offsetof(SoundSynth, then));
    json_open(writer, '[');
    for (int i = 1; i < sound_synth_notes(synth); i++) json_number(writer, synth->then[i - 1]);
    json_close(writer, ']');
}

DESCRIBE_TYPE(SceneSound, REFLECT_STRING, "string");
DESCRIBE_TYPE(SoundNotes, REFLECT_ARRAY, "sound.Notes",
              .doc = "Notes are frequencies in Hz, as in sound.Notes{659, 784}.",
              .element = &reflect_double, .length = SOUND_MOST_LATER_NOTES,
              .write_json = write_notes);
DESCRIBE_STRUCT(SoundLevel, SOUND_LEVEL_FIELDS, "sound.Level",
                "A Level is a loudness, made by Gain. The zero value is 1.", .settle = settle_level,
                .write_json = write_level);
DESCRIBE_ENUM(SoundWave, SOUND_WAVE_CONSTANTS, "sound.Wave", "A Wave is the shape of a tone.");
DESCRIBE_STRUCT(SoundSynth, SOUND_SYNTH_FIELDS, "sound.Synth",
                "A Synth describes a sound that needs no file: a note, or a short tune.");
DESCRIBE_STRUCT(SoundEffect, SOUND_EFFECT_FIELDS, "sound.Effect",
                "An Effect is a sound to play once, and how.");
DESCRIBE_STRUCT(SceneSpeaker, SCENE_SPEAKER_FIELDS, "scene.Speaker",
                "A Speaker plays a sound for as long as it is in the Scene.",
                .write_json = write_speaker);
DESCRIBE_STRUCT(SoundBus, SOUND_BUS_FIELDS, "sound.Bus",
                "A Bus is a volume for a group of sounds.");
DESCRIBE_TYPE(SoundBuses, REFLECT_SLICE, "[]sound.Bus", .element = &reflect_SoundBus);
DESCRIBE_STRUCT(SoundMix, SOUND_MIX_FIELDS, "sound.Mix", "A Mix is a game's volume controls.");
