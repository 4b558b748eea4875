// Sound through Web Audio (audio.js), which renders on the page's own thread, between frames.
#include "platform/audio.h"

#include "platform/web/page.h"

enum { BLOCK_FRAMES = 1024 };

struct AudioOut {
    AudioOutDesc desc;
    float samples[2 * BLOCK_FRAMES];
};

PAGE_IMPORT(openAudio) void page_open_audio(AudioOut *out, uint32_t rate, uint32_t block_frames);
PAGE_IMPORT(closeAudio) void page_close_audio(void);
// A browser allows no sound until the player has pressed something.
PAGE_IMPORT(audioIsRunning) bool page_audio_is_running(void);

PAGE_EXPORT(renderAudio) const float *export_render_block(AudioOut *out) {
    out->desc.render(out->desc.context, out->samples, BLOCK_FRAMES);
    return out->samples;
}

AudioOut *audio_out_create(AudioOutDesc desc) {
    AudioOut *out = memory_allocate(sizeof *out);
    out->desc = desc;
    page_open_audio(out, desc.rate, BLOCK_FRAMES);
    return out;
}

void audio_out_destroy(AudioOut *out) {
    if (out) page_close_audio();
    memory_free(out);
}

bool audio_out_attend(AudioOut *out, Error *error) { return (void)out, (void)error, true; }

bool audio_out_is_open(const AudioOut *out) { return (void)out, page_audio_is_running(); }
