// The tables that a page can be linked without. For the web they are weak, so a game may define one
// as zeros, and all that only it led to then goes. Functions have stand-ins, in without.c.
#pragma once

// clang-format off
// Each goes if the game calls none of its natives.
#define WITHOUT_NATIVES(X) \
    X(errors_natives) X(fmt_natives) X(input_natives) X(math_natives) X(os_natives) \
    X(physics_natives) X(prefab_natives) X(random_natives) X(scan_natives) X(sort_natives) \
    X(strconv_natives) X(strings_natives) X(unicode_natives) X(world_natives) \
    X(world_node_natives) X(world_script_natives)
// Each goes if it recognises none of the game's files.
#define WITHOUT_SOUNDS(X) X(sound_wav) X(sound_flac) X(sound_vorbis) X(sound_mp3)
#define WITHOUT_TABLES(X) \
    WITHOUT_NATIVES(X) WITHOUT_SOUNDS(X) X(groot_plugin) X(prefabs_plugin) X(physics_script_types)
// clang-format on

#ifdef PAWL_WEAKEN_TABLES
#define WITHOUT_PRAGMA(words) _Pragma(#words)
#define WITHOUT_WEAKEN(name) WITHOUT_PRAGMA(weak name)
WITHOUT_TABLES(WITHOUT_WEAKEN)
#endif
