// A GLES 3 context with no surface, on EGL.
#include "platform/offscreen.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include "platform/library.h"

#define EGL_PACKAGES "libegl1 libegl-mesa0 libgl1-mesa-dri"
#define EGL_FUNCTIONS(X)  \
    X(BindAPI)            \
    X(ChooseConfig)       \
    X(CreateContext)      \
    X(DestroyContext)     \
    X(GetCurrentContext)  \
    X(GetError)           \
    X(GetPlatformDisplay) \
    X(GetProcAddress)     \
    X(Initialize)         \
    X(MakeCurrent)

typedef struct Egl {
#define X(name) __typeof__(egl##name) *name;
    EGL_FUNCTIONS(X)
#undef X
} Egl;

struct Offscreen {
    Egl egl;
    EGLDisplay display; // shared by the whole process, so never terminated
    EGLContext context;
};

static bool load_egl(Egl *egl, Error *error) {
    static const LibraryFunction functions[] = {
#define X(name) {"egl" #name, offsetof(Egl, name)},
        EGL_FUNCTIONS(X)
#undef X
    };
    Library library = {"libEGL.so.1", EGL_PACKAGES, functions, COUNT_OF(functions)};
    return library_load(library, egl, error);
}

static bool start_context(Offscreen *offscreen, EGLenum platform, void *native_display) {
    static const EGLint wanted_config[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                                           EGL_OPENGL_ES3_BIT, EGL_NONE};
    static const EGLint wanted_context[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    const Egl *egl = &offscreen->egl;
    EGLDisplay display = egl->GetPlatformDisplay(platform, native_display, NULL);
    EGLConfig config;
    EGLint count;
    if (!display || !egl->Initialize(display, NULL, NULL) || !egl->BindAPI(EGL_OPENGL_ES_API) ||
        !egl->ChooseConfig(display, wanted_config, &config, 1, &count) || count == 0)
        return false;
    EGLContext context = egl->CreateContext(display, config, EGL_NO_CONTEXT, wanted_context);
    if (!context) return false;
    if (!egl->MakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
        egl->DestroyContext(display, context);
        return false;
    }
    offscreen->display = display;
    offscreen->context = context;
    return true;
}

// For drivers that lack Mesa's surfaceless platform.
static bool start_on_any_device(Offscreen *offscreen) {
    PFNEGLQUERYDEVICESEXTPROC query_devices =
        (PFNEGLQUERYDEVICESEXTPROC)offscreen->egl.GetProcAddress("eglQueryDevicesEXT");
    EGLDeviceEXT devices[8];
    EGLint count = 0;
    if (!query_devices || !query_devices(COUNT_OF(devices), devices, &count)) return false;
    for (EGLint i = 0; i < count; i++)
        if (start_context(offscreen, EGL_PLATFORM_DEVICE_EXT, devices[i])) return true;
    return false;
}

Offscreen *offscreen_open(Error *error) {
    Offscreen *offscreen = memory_allocate(sizeof *offscreen);
    if (load_egl(&offscreen->egl, error)) {
        if (start_context(offscreen, EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY) ||
            start_on_any_device(offscreen))
            return offscreen;
        error_set(error,
                  "no graphics driver can draw without a display (EGL error 0x%x); install one "
                  "(on Debian or Ubuntu: apt-get install " EGL_PACKAGES ")",
                  (unsigned)offscreen->egl.GetError());
    }
    memory_free(offscreen);
    return NULL;
}

void offscreen_close(Offscreen *offscreen) {
    if (!offscreen) return;
    const Egl *egl = &offscreen->egl;
    if (egl->GetCurrentContext() == offscreen->context)
        egl->MakeCurrent(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    egl->DestroyContext(offscreen->display, offscreen->context);
    memory_free(offscreen);
}

GraphicsLoader offscreen_loader(Offscreen *offscreen) {
    return (GraphicsLoader){(void *(*)(const char *))offscreen->egl.GetProcAddress};
}
