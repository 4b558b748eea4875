// The Scene's words for sound: what to play, the synthesiser's recipe, and the buses.
#pragma once

#include "base/vector.h"
#include "scene/asset_name.h"

enum { SOUND_MOST_VOICES = 256, SOUND_MOST_BUS_BYTES = 31, SOUND_MOST_LATER_NOTES = 16 };

DECLARE_TYPE(SoundBuses, Slice);
typedef double SoundNotes[SOUND_MOST_LATER_NOTES];
extern const ReflectType reflect_SoundNotes;

// clang-format off
// Once captured, `value` is the factor to use.
#define SOUND_LEVEL_FIELDS(F, S) \
    F(S, double, value, "Value", "", "Value multiplies the samples: 0.5 is 6 dB quieter.") \
    F(S, Bool, set, "set", NULL, "set tells silence from an omitted Level.")
DECLARE_STRUCT(SoundLevel, SOUND_LEVEL_FIELDS);

#define SOUND_WAVE_CONSTANTS(C) \
    C(SOUND_SINE, 0, "Sine", "Sine", "Sine is a pure tone.") \
    C(SOUND_TRIANGLE, 1, "Triangle", "Triangle", "Triangle is soft, like a flute.") \
    C(SOUND_SQUARE, 2, "Square", "Square", "Square is hollow, like an early console.") \
    C(SOUND_SAW, 3, "Saw", "Saw", "Saw is bright and buzzing.") \
    C(SOUND_NOISE, 4, "Noise", "Noise", "Noise is a rumble at a low Hz and a hiss at a high one.")
DECLARE_ENUM(SoundWave, SOUND_WAVE_CONSTANTS);

#define SOUND_SYNTH_FIELDS(F, S) \
    F(S, SoundWave, wave, "Wave", "wave", "Wave is the shape of the tone; Sine if omitted.") \
    F(S, double, hz, "Hz", "hz", "Hz is the frequency at the start. A Synth with none is silent.") \
    F(S, double, end_hz, "EndHz", "end_hz", "EndHz, if given, is the frequency that the note sweeps to.") \
    F(S, double, attack, "Attack", "attack", "Attack is the seconds in which it rises from silence.") \
    F(S, double, hold, "Hold", "hold", "Hold is the seconds for which it then stays at full strength.") \
    F(S, double, release, "Release", "release", "Release is the seconds in which it dies away; 0.2 if all three times are omitted.") \
    F(S, double, noise, "Noise", "noise", "Noise is the share of hiss mixed in, from 0 to 1.") \
    F(S, double, duty, "Duty", "duty", "Duty is the share of each cycle for which a Square is high; 0.5 if omitted.") \
    F(S, SoundNotes, then, "Then", "then", "Then has the Hz of notes that follow, shaped and swept as the first. A 0 between notes is a rest.")
DECLARE_STRUCT(SoundSynth, SOUND_SYNTH_FIELDS);

#define SOUND_EFFECT_FIELDS(F, S) \
    F(S, SceneSound, sound, "Sound", "sound", "Sound is a WAV, Ogg Vorbis, FLAC or MP3 file under assets/.") \
    F(S, SoundSynth, synth, "Synth", "synth", "Synth is played if Sound is omitted.") \
    F(S, SoundLevel, gain, "Gain", "gain", "Gain, made by sound.Gain, is how loud it is; 1 if omitted.") \
    F(S, double, pitch, "Pitch", "pitch", "Pitch is the speed of playing: 2 is an octave up. It is 1 if omitted.") \
    F(S, Vector3, position, "Pos", "pos", "Pos is where it comes from, if it has a Range.") \
    F(S, double, range, "Range", "range", "Range is the distance at which it fades to nothing. If omitted, it is heard alike everywhere.") \
    F(S, String, bus, "Bus", "bus", "Bus names the bus of the Scene's Mix that it goes through.")
DECLARE_STRUCT(SoundEffect, SOUND_EFFECT_FIELDS);

#define SCENE_SPEAKER_FIELDS(F, S) \
    F(S, int64_t, id, "ID", "id", "ID pairs a Speaker with the last step's, so that it plays on. Those with none are told apart by their sound.") \
    SOUND_EFFECT_FIELDS(F, S) \
    F(S, Bool, once, "Once", "once", "Once stops it at the end of the sound. Otherwise it loops.")
DECLARE_STRUCT(SceneSpeaker, SCENE_SPEAKER_FIELDS);

#define SOUND_BUS_FIELDS(F, S) \
    F(S, String, name, "Name", "name", "Name is what sounds give as their Bus. The empty name is that of sounds that give none.") \
    F(S, SoundLevel, gain, "Gain", "gain", "Gain multiplies every sound on the bus, even one already playing.")
DECLARE_STRUCT(SoundBus, SOUND_BUS_FIELDS);

#define SOUND_MIX_FIELDS(F, S) \
    F(S, SoundLevel, gain, "Gain", "gain", "Gain multiplies all sound; 1 if omitted.") \
    F(S, SoundBuses, buses, "Buses", "buses", "Buses give groups of sounds a gain. One that is not listed has a gain of 1.")
DECLARE_STRUCT(SoundMix, SOUND_MIX_FIELDS);
// clang-format on

// An Effect or a Speaker's sound, standing apart from any Space. The Synth is as the game wrote
// it, and every other number is in its range.
typedef struct SoundCue {
    uint32_t asset; // or 0, for the Synth
    SoundSynth synth;
    double gain, pitch, range;
    Vector3 position;
    char bus[SOUND_MOST_BUS_BYTES + 1];
} SoundCue;

// `asset` is the id of its Sound.
SoundCue sound_cue_of_effect(Space space, const SoundEffect *effect, uint32_t asset);
// Of a captured Speaker.
SoundCue sound_cue_of_speaker(Space space, const SceneSpeaker *speaker);
// The members that a Speaker and a Play command share in the Bridge's protocol.
void sound_cue_write(JsonWriter *writer, const SoundCue *cue, const char *name, const char *repeat);

// What a captured Mix multiplies the sounds of a bus by, its own gain included.
double sound_mix_gain(Space space, const SoundMix *mix, const char *bus);
// With its defaults filled in and every number in its range.
SoundSynth sound_synth_settled(const SoundSynth *given);
double sound_synth_seconds(const SoundSynth *given);
// How many notes and rests a settled Synth has, and how long each lasts.
int sound_synth_notes(const SoundSynth *synth);
static inline double sound_synth_note_seconds(const SoundSynth *synth) {
    return synth->attack + synth->hold + synth->release;
}
