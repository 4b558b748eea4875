// Turns each step's Speakers and Plays into a Mixer's voices, and decides who gets one.
#pragma once

#include "assets/assets.h"
#include "audio/mixer.h"
#include "scene/speakers.h"

// A Speaker or a Play that has a voice.
typedef struct ConductorPart {
    SoundCue cue;
    uint64_t serial; // a Speaker's; 0 for a Play
    int64_t id;      // likewise
    int slot;
    Steering steering;
} ConductorPart;

// Start with `mixer` and `assets` set and the rest zero.
typedef struct Conductor {
    Mixer *mixer;
    const Assets *assets;
    ConductorPart parts[SOUND_MOST_VOICES]; // oldest first
    uint32_t count;
    uint32_t waiting; // Speakers with no voice
} Conductor;

typedef struct Beat {
    const CapturedScene *scene;
    const SpeakingList *speakers;
    const SoundCue *plays;
    uint32_t play_count;
    // Of the game's time, which pitch follows. At 0, Speakers fall silent, to start again from
    // their offsets; Plays wait where they are, and new ones are dropped.
    double speed;
} Beat;

void conductor_follow(Conductor *conductor, const Beat *beat);
// For when time has jumped. The next beat starts each Speaker from its offset.
void conductor_stop_all(Conductor *conductor);
