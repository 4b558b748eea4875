# SDL2 from source, as the static library SDL2-static, so that a Windows game is one file.
include(${PROJECT_SOURCE_DIR}/cmake/Fetch.cmake)

set(PAWL_SDL_SOURCE "" CACHE PATH "A folder with the source of SDL2; fetched if empty")
set(version 2.26.5)
set(archive ${PAWL_DOWNLOAD_CACHE}/SDL2-${version}.tar.gz)
set(sha256_of_debians b3f2c822151804125d08db94c65852f711c2e5df2145a59da120748dc32eb9c3)
set(sdl ${CMAKE_BINARY_DIR}/third_party/SDL2-${version})
if(PAWL_SDL_SOURCE)
  set(sdl ${PAWL_SDL_SOURCE})
elseif(NOT EXISTS ${sdl})
  set(work ${CMAKE_BINARY_DIR}/third_party/fetching)
  fetch_accept(${archive} ${sha256_of_debians} ${work}/SDL2.tar.gz)
  if(NOT EXISTS ${work}/SDL2.tar.gz)
    message(STATUS "Fetching SDL2")
    fetch_apt_source(libsdl2 ${work})
    file(GLOB candidates ${work}/libsdl2/*.orig.tar.gz)
    foreach(candidate IN LISTS candidates)
      fetch_accept(${candidate} ${sha256_of_debians} ${work}/SDL2.tar.gz)
    endforeach()
  endif()
  if(NOT EXISTS ${work}/SDL2.tar.gz)
    set(PAWL_SDL_URL https://deb.debian.org/debian/pool/main/libs/libsdl2/libsdl2_${version}+dfsg.orig.tar.gz
      CACHE STRING "Where to download SDL2 if this system cannot supply it")
    file(DOWNLOAD ${PAWL_SDL_URL} ${work}/download TIMEOUT 180 STATUS ignored)
    fetch_accept(${work}/download ${sha256_of_debians} ${work}/SDL2.tar.gz)
  endif()
  if(NOT EXISTS ${work}/SDL2.tar.gz)
    pawl_fetch_done()
    message(FATAL_ERROR "SDL ${version} could not be fetched. Download its source, and configure "
      "${CMAKE_BINARY_DIR} with -DPAWL_SDL_SOURCE=<its folder>.")
  endif()
  execute_process(COMMAND ${CMAKE_COMMAND} -E copy ${work}/SDL2.tar.gz ${archive} ERROR_QUIET)
  file(ARCHIVE_EXTRACT INPUT ${work}/SDL2.tar.gz DESTINATION ${work}/whole)
  file(RENAME ${work}/whole/SDL2-${version} ${sdl})
  pawl_fetch_done()
endif()

# SDL comes configured for Windows, so its own CMake files and their hundreds of checks are not
# needed. The prelude turns off its table for swapping in another SDL, and its 2D renderers.
set(sources)
foreach(folder . atomic audio audio/directsound audio/disk audio/dummy audio/wasapi audio/winmm
    core/windows cpuinfo events file haptic haptic/windows hidapi joystick joystick/hidapi
    joystick/virtual joystick/windows libm loadso/windows render sensor sensor/windows stdlib thread
    thread/windows timer timer/windows video video/dummy video/windows video/yuv2rgb)
  file(GLOB found ${sdl}/src/${folder}/*.c)
  list(APPEND sources ${found})
endforeach()
set(prelude ${CMAKE_BINARY_DIR}/third_party/sdl_prelude.h)
file(CONFIGURE OUTPUT ${prelude} CONTENT [[
#define SDL_dynapi_h_
#define SDL_DYNAMIC_API 0
#define SDL_LEAN_AND_MEAN 1
#define SDL_VIDEO_RENDER_D3D 0
#define SDL_VIDEO_RENDER_D3D11 0
#define SDL_VIDEO_RENDER_D3D12 0
#define SDL_VIDEO_RENDER_OGL 0
#define SDL_VIDEO_RENDER_OGL_ES2 0
#define DECLSPEC
#include "SDL_config.h"
#undef HAVE_WINDOWS_GAMING_INPUT_H /* which mingw-w64 lacks */
#undef SDL_JOYSTICK_WGI
]])
add_library(SDL2-static STATIC ${sources} ${sdl}/src/thread/generic/SDL_syscond.c)
target_include_directories(SDL2-static SYSTEM PUBLIC ${sdl}/include)
target_compile_options(SDL2-static PRIVATE -w -O1 -include ${prelude})
target_link_libraries(SDL2-static INTERFACE
  user32 gdi32 winmm imm32 ole32 oleaut32 version uuid advapi32 setupapi shell32)
