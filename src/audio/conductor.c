// When voices run out, a Speaker waits for one, and a Play takes the oldest Play's. Neither kind
// takes from the other.
#include "audio/conductor.h"

#include "audio/listener.h"

enum { INDEX_SIZE = 4 * SOUND_MOST_VOICES };

// One call of conductor_follow.
typedef struct Pass {
    Conductor *conductor;
    const Beat *beat;
    Listener listener;
    uint16_t index[INDEX_SIZE]; // by serial, with open addressing: one more than a place in `parts`
} Pass;

static uint16_t *place_of(Pass *pass, uint64_t serial) {
    for (uint64_t hash = hash_mix(serial);; hash++) {
        uint16_t *place = &pass->index[hash % INDEX_SIZE];
        if (!*place || pass->conductor->parts[*place - 1].serial == serial) return place;
    }
}

static void index_parts(Pass *pass) {
    const Conductor *self = pass->conductor;
    memset(pass->index, 0, sizeof pass->index);
    for (uint32_t i = 0; i < self->count; i++)
        if (self->parts[i].serial) *place_of(pass, self->parts[i].serial) = (uint16_t)(i + 1);
}

static void plan_steering(const Pass *pass, ConductorPart *part) {
    const Beat *beat = pass->beat;
    double ears[2];
    listener_hear(&pass->listener, &part->cue, ears);
    double gain = part->cue.gain * sound_mix_gain(captured_space(beat->scene),
                                                  &captured_scene(beat->scene)->mix, part->cue.bus);
    Steering *steering = &part->steering;
    for (int side = 0; side < 2; side++) {
        // What is far below hearing is 0, which costs nothing to mix.
        steering->gains[side] = gain * ears[side] > 1e-6 ? (float)(gain * ears[side]) : 0;
    }
    steering->is_a_point = part->cue.range != 0;
    steering->is_held = beat->speed == 0;
    if (!steering->is_held) steering->pitch = part->cue.pitch * beat->speed;
}

static bool has_ended(const Conductor *self, const ConductorPart *part) {
    return mixer_read_voice(self->mixer, part->slot).has_ended;
}

// The game's clock and the device's differ a little. A Speaker played once keeps its part until
// both have finished it, so that it is neither cut short nor started again.
static void update_parts(Pass *pass) {
    Conductor *self = pass->conductor;
    bool stays[SOUND_MOST_VOICES];
    for (uint32_t i = 0; i < self->count; i++)
        stays[i] = !self->parts[i].serial && !has_ended(self, &self->parts[i]);
    ARRAY_EACH (speaker, *pass->beat->speakers) {
        uint32_t place = *place_of(pass, speaker->serial);
        if (!place || pass->beat->speed == 0) continue;
        ConductorPart *part = &self->parts[place - 1];
        stays[place - 1] = part->cue.asset == speaker->cue.asset && // or its file was saved
                           !((speaker->is_finished || speaker->loops) && has_ended(self, part));
        part->cue = speaker->cue;
        part->steering.loops = speaker->loops && !speaker->is_finished;
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < self->count; i++) {
        ConductorPart *part = &self->parts[i];
        if (!stays[i]) {
            mixer_stop(self->mixer, part->slot);
            continue;
        }
        plan_steering(pass, part);
        mixer_steer(self->mixer, part->slot, &part->steering);
        if (kept++ != i) self->parts[kept - 1] = *part;
    }
    self->count = kept;
}

static bool is_silent(const SoundCue *cue) { return !cue->asset && !(cue->synth.hz > 0); }

static bool start(const Pass *pass, ConductorPart part, double offset) {
    Conductor *self = pass->conductor;
    if (self->count == SOUND_MOST_VOICES) return false;
    plan_steering(pass, &part);
    part.slot = mixer_start(self->mixer, assets_sound(self->assets, part.cue.asset),
                            &part.cue.synth, offset, &part.steering);
    if (part.slot >= 0) self->parts[self->count++] = part;
    return part.slot >= 0;
}

static void start_speakers(Pass *pass) {
    ARRAY_EACH (speaker, *pass->beat->speakers) {
        if (speaker->is_finished || is_silent(&speaker->cue) || *place_of(pass, speaker->serial))
            continue;
        ConductorPart part = {speaker->cue, speaker->serial, speaker->id,
                              .steering.loops = speaker->loops};
        pass->conductor->waiting += !start(pass, part, speaker->offset);
    }
}

static void stop_oldest_play(Conductor *self) {
    uint32_t oldest = 0;
    while (oldest < self->count && self->parts[oldest].serial) oldest++;
    if (oldest == self->count) return;
    mixer_stop(self->mixer, self->parts[oldest].slot);
    self->count--;
    memmove(self->parts + oldest, self->parts + oldest + 1,
            (self->count - oldest) * sizeof(ConductorPart));
}

void conductor_follow(Conductor *self, const Beat *beat) {
    Pass pass = {self, beat, listener_of(beat->scene)};
    index_parts(&pass);
    update_parts(&pass);
    self->waiting = 0;
    if (beat->speed > 0) {
        index_parts(&pass);
        start_speakers(&pass);
    }
    for (uint32_t i = 0; beat->speed > 0 && i < beat->play_count; i++) {
        if (is_silent(&beat->plays[i])) continue;
        if (self->count == SOUND_MOST_VOICES) stop_oldest_play(self);
        start(&pass, (ConductorPart){beat->plays[i]}, 0);
    }
    mixer_publish(self->mixer);
}

void conductor_stop_all(Conductor *self) {
    for (uint32_t i = 0; i < self->count; i++) mixer_stop(self->mixer, self->parts[i].slot);
    self->count = 0;
}
