# Toolchain for arm64 Android 8 and later: the NDK if ANDROID_NDK_HOME names one, and otherwise
# clang with Debian's headers (src/platform/android/sysroot makes up the difference).
set(PAWL_TARGET android)
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_FLAGS_INIT "--target=aarch64-linux-android26 -fPIC -fvisibility=hidden")
if(DEFINED ENV{ANDROID_NDK_HOME})
  set(PAWL_HAS_NDK ON)
  file(GLOB CMAKE_C_COMPILER $ENV{ANDROID_NDK_HOME}/toolchains/llvm/prebuilt/*/bin/clang)
else()
  set(CMAKE_C_COMPILER clang)
  string(APPEND CMAKE_C_FLAGS_INIT " -mno-outline-atomics -nostdlibinc -D__NO_CTYPE"
    " -idirafter /usr/aarch64-linux-gnu/include")
endif()
