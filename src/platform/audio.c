// Sound output through SDL, which converts to whatever the device takes.
#include "platform/audio.h"

#include "platform/clock.h"
#include "platform/sdl.h"

enum { BUFFER_FRAMES = 512 };
static const double look_period = 0.5; // seconds

struct AudioOut {
    AudioOutDesc desc;
    Sdl sdl;
    bool has_tried, has_started; // SDL's audio
    SDL_AudioDeviceID device;
    int known_devices; // how many there were at the last try, which is not repeated while it holds
    double look_at;
};

static void SDLCALL fill(void *context, Uint8 *bytes, int size) {
    const AudioOutDesc *desc = context;
    desc->render(desc->context, (float *)bytes, (uint32_t)size / (2 * sizeof(float)));
}

static bool open_device(AudioOut *self, Error *error) {
    SDL_AudioSpec wanted = {.freq = (int)self->desc.rate,
                            .format = AUDIO_F32SYS,
                            .channels = 2,
                            .samples = BUFFER_FRAMES,
                            .callback = fill,
                            .userdata = &self->desc},
                  given;
    self->known_devices = self->sdl.GetNumAudioDevices(false);
    self->device = self->sdl.OpenAudioDevice(NULL, false, &wanted, &given, 0);
    if (!self->device) return error_set(error, "%s", self->sdl.GetError());
    self->sdl.PauseAudioDevice(self->device, false);
    return true;
}

static bool start(AudioOut *self, Error *error) {
    self->has_tried = true;
    if (!sdl_load(&self->sdl, error)) return false;
    self->has_started = self->sdl.InitSubSystem(SDL_INIT_AUDIO) == 0;
    return self->has_started ? open_device(self, error)
                             : error_set(error, "%s", self->sdl.GetError());
}

AudioOut *audio_out_create(AudioOutDesc desc) {
    AudioOut *self = memory_allocate(sizeof *self);
    self->desc = desc;
    return self;
}

void audio_out_destroy(AudioOut *self) {
    if (!self) return;
    if (self->device) self->sdl.CloseAudioDevice(self->device);
    if (self->has_started) self->sdl.QuitSubSystem(SDL_INIT_AUDIO);
    if (self->has_started && !self->sdl.WasInit(0)) self->sdl.Quit();
    memory_free(self);
}

bool audio_out_attend(AudioOut *self, Error *error) {
    if (!self->has_tried) return start(self, error);
    if (!self->has_started || clock_seconds() < self->look_at) return true;
    self->look_at = clock_seconds() + look_period;
    if (!self->device) {
        if (self->sdl.GetNumAudioDevices(false) != self->known_devices) open_device(self, error);
        return true;
    }
    if (self->sdl.GetAudioDeviceStatus(self->device) != SDL_AUDIO_STOPPED) return true;
    self->sdl.CloseAudioDevice(self->device);
    return open_device(self, error); // the system may have another to offer
}

bool audio_out_is_open(const AudioOut *self) { return self->device; }
