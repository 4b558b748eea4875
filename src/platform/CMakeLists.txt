# SDL and EGL are loaded while the program runs (library.h), so only their headers are needed here.
find_path(PAWL_SDL_HEADERS SDL.h PATH_SUFFIXES SDL2 REQUIRED)
find_path(PAWL_EGL_HEADERS EGL/egl.h REQUIRED)

pawl_module(platform pawl_render ${CMAKE_DL_LIBS})
target_include_directories(pawl_platform SYSTEM PRIVATE ${PAWL_SDL_HEADERS} ${PAWL_EGL_HEADERS})
if(PAWL_SANITIZE)
  target_compile_definitions(pawl_platform PRIVATE PAWL_SANITIZE)
endif()
pawl_embed(pawl_platform public_headers ${PROJECT_SOURCE_DIR}/include *.h)
