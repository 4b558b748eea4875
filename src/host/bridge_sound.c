// What the Bridge says about sound.
#include "host/bridge_call.h"

void call_write_play(const Call *call, const SoundCue *cue) {
    json_open(call->reply, '{');
    json_open(json_key(call->reply, "Play"), '{');
    sound_cue_write(call->reply, cue, assets_name(call->run->screen.assets, cue->asset), NULL);
    json_close(call->reply, '}');
    json_close(call->reply, '}');
}

static void write_sides(JsonWriter *reply, const float sides[2]) {
    json_open(reply, '[');
    json_number(reply, sides[0]);
    json_number(reply, sides[1]);
    json_close(reply, ']');
}

static void write_voice(const Call *call, const ConductorPart *part, VoiceReading reading) {
    JsonWriter *reply = call->reply;
    const char *repeat = part->steering.loops ? "Loop" : "Once";
    json_open(reply, '{');
    json_string(json_key(reply, "kind"), text_of(part->serial ? "Speaker" : "Play"));
    if (part->serial) json_integer(json_key(reply, "id"), part->id);
    sound_cue_write(reply, &part->cue, assets_name(call->run->screen.assets, part->cue.asset),
                    repeat);
    json_number(json_key(reply, "offset"), reading.seconds);
    write_sides(json_key(reply, "gains"), part->steering.gains);
    json_number(json_key(reply, "peak"), reading.peak);
    json_close(reply, '}');
}

bool op_sound(const Call *call) {
    const Hearing *hearing = &call->run->hearing;
    const Conductor *conductor = hearing->conductor;
    JsonWriter *reply = call->reply;
    MixerReading mix = conductor ? mixer_read(conductor->mixer) : (MixerReading){.limiter = 1};
    call_write_steps(call);
    json_bool(json_key(reply, "device"), hearing->out && audio_out_is_open(hearing->out));
    write_sides(json_key(reply, "peak"), mix.peaks);
    write_sides(json_key(reply, "rms"), mix.rms);
    json_number(json_key(reply, "limiter"), mix.limiter);
    json_integer(json_key(reply, "waiting"), conductor ? conductor->waiting : 0);
    json_open(json_key(reply, "voices"), '[');
    for (uint32_t i = 0; conductor && i < conductor->count; i++) {
        VoiceReading reading = mixer_read_voice(conductor->mixer, conductor->parts[i].slot);
        if (!reading.has_ended) write_voice(call, &conductor->parts[i], reading);
    }
    json_close(reply, ']');
    return true;
}
