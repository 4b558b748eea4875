// Loading SDL.
#include "platform/sdl.h"

#include "platform/library.h"

bool sdl_load(Sdl *sdl, Error *error) {
#ifdef _WIN32 // where it is linked in
#define X(name) sdl->name = SDL_##name;
    SDL_FUNCTIONS(X)
#undef X
    SDL_SetMainReady();
    return (void)error, true;
#else
    static const LibraryFunction functions[] = {
#define X(name) {"SDL_" #name, offsetof(Sdl, name)},
        SDL_FUNCTIONS(X)
#undef X
    };
    Library library = {SDL_LIBRARY_FILE, "libsdl2-2.0-0", functions, COUNT_OF(functions)};
    return library_load(library, sdl, error);
#endif
}
