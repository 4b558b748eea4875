// What the Bridge says about sound.
#include "host/bridge_call.h"

void call_write_play(const Call *call, const SoundCue *cue) {
    json_open(call->reply, '{');
    json_open(json_key(call->reply, "Play"), '{');
    sound_cue_write(call->reply, cue, assets_name(call->run->screen.assets, cue->asset), NULL);
    json_close(call->reply, '}');
    json_close(call->reply, '}');
}
