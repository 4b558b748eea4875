// The table of targets, and looking for what they need.
#include "ship/targets.h"

#include <glob.h>
#include <stdlib.h>

#include "platform/files.h"

#define COMPILER (NEED_FOR_RUNTIME | NEED_FOR_C)
#define WASI_SDK "WASI_SDK_PATH"
#define NDK "ANDROID_NDK_HOME"

// What every runtime is built with. On macOS the headers are elsewhere, and CMake looks for them.
static const Need common_needs[] = {
    {"cmake", "cmake", NEED_FOR_RUNTIME},
    {"ninja", "ninja-build", NEED_FOR_RUNTIME},
#ifndef __APPLE__
    {"/usr/include/stb/stb_image.h", "libstb-dev", NEED_FOR_RUNTIME},
    {"/usr/include/xxhash.h", "libxxhash-dev", NEED_FOR_RUNTIME},
    {"/usr/include/GLES3/gl3.h", "libgles-dev", NEED_FOR_RUNTIME},
    {"/usr/share/fonts/*/inter/Inter-Medium.*", "fonts-inter", NEED_FOR_RUNTIME},
#endif
    {0},
};

static const Need desktop_needs[] = {{"cc", "gcc", COMPILER}, {0}};

static const Need windows_needs[] = {
    {"x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64-win32", COMPILER},
    {"wine", "wine", NEED_FOR_RUN},
    {"/usr/lib/wine/wine64", "wine64", NEED_FOR_RUN, "WINELOADER"},
    {0},
};

static const Need web_needs[] = {
    {"hb-subset", "libharfbuzz-bin", NEED_FOR_TRIM},
    {"clang", "clang", COMPILER | NEED_FOR_TRIM, WASI_SDK},
    {"wasm-ld", "lld", COMPILER | NEED_FOR_TRIM, WASI_SDK},
    {"llvm-ar", "llvm", NEED_FOR_RUNTIME, WASI_SDK},
    {"/usr/lib/wasm32-wasi/libc.a", "wasi-libc", COMPILER | NEED_FOR_TRIM, WASI_SDK},
    {"/usr/lib/llvm-*/lib/clang/*/lib/wasi/libclang_rt.builtins-wasm32.a", "libclang-rt-dev-wasm32",
     COMPILER | NEED_FOR_TRIM, WASI_SDK},
    {0},
};

static const Need android_needs[] = {
    {"clang", "clang", COMPILER, NDK},
    {"ld.lld", "lld", COMPILER, NDK},
    {"llvm-ar", "llvm", NEED_FOR_RUNTIME, NDK},
    {"/usr/aarch64-linux-gnu/include/stdio.h", "libc6-dev-arm64-cross", COMPILER, NDK},
    {"/usr/lib/gcc-cross/aarch64-linux-gnu/*/libgcc.a", "libgcc-12-dev-arm64-cross", COMPILER, NDK},
    {"/usr/include/android/android/input.h", "android-platform-frameworks-native-headers",
     NEED_FOR_RUNTIME, NDK},
    {"/usr/include/EGL/egl.h", "libegl-dev", NEED_FOR_RUNTIME, NDK},
    {"aapt", "aapt", NEED_FOR_GAME},
    {"/usr/share/android-framework-res/framework-res.apk", "android-framework-res", NEED_FOR_GAME,
     "PAWL_ANDROID_JAR"},
    {"zipalign", "zipalign", NEED_FOR_GAME},
    {"apksigner", "apksigner", NEED_FOR_GAME},
    {"keytool", "default-jre-headless", NEED_FOR_GAME, "PAWL_KEYSTORE"},
    {"adb", "adb", NEED_FOR_RUN},
    {0},
};

const Target targets[TARGET_COUNT] = {
    {TARGET_DESKTOP, "desktop", "one program for this system", desktop_needs},
    {TARGET_WINDOWS, "windows", "one .exe", windows_needs},
    {TARGET_WEB, "web", "a folder for any web server", web_needs},
    {TARGET_ANDROID, "android", "a signed arm64 .apk", android_needs},
};

const Target *target_find(const char *name) {
    for (const Target *target = targets; target < targets + TARGET_COUNT; target++)
        if (strcmp(target->name, name) == 0) return target;
    return NULL;
}

static bool is_on_path(const char *program, Arena *arena) {
    for (const char *at = getenv("PATH"); at && *at;) {
        size_t size = strcspn(at, ":");
        if (path_kind(text_format(arena, "%.*s/%s", (int)size, at, program)) == PATH_FILE)
            return true;
        at += size + (at[size] != 0);
    }
    return false;
}

static bool is_met(const Need *need, Arena *arena) {
    if (need->unless && getenv(need->unless)) return true;
    if (need->what[0] != '/') return is_on_path(need->what, arena);
    glob_t found;
    bool exists = glob(need->what, 0, NULL, &found) == 0;
    globfree(&found);
    return exists;
}

NeedList target_lacks(const Target *target, unsigned purposes, Arena *arena) {
    NeedList lacking = {0};
    const Need *const lists[] = {common_needs, target->needs};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        for (const Need *need = lists[i]; need->what; need++)
            if (need->purposes & purposes && !is_met(need, arena))
                ARRAY_PUSH_IN(arena, lacking, need);
    return lacking;
}

const char *needs_remedy(NeedList needs, Arena *arena) {
    const char *command = "sudo apt-get install";
    ARRAY_EACH (need, needs) command = text_format(arena, "%s %s", command, (*need)->package);
    return command;
}

bool target_require(const Target *target, unsigned purposes, Arena *arena, Error *error) {
    NeedList lacking = target_lacks(target, purposes, arena);
    if (lacking.count == 0) return true;
    const char *more =
        lacking.count > 1 ? text_format(arena, " and %u more", lacking.count - 1) : "";
    return error_set(error, "the %s target needs %s%s; on Debian or Ubuntu: %s", target->name,
                     lacking.items[0]->what, more, needs_remedy(lacking, arena));
}
