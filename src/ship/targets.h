// The one table of what a game can be built for, and what each target needs of this machine.
#pragma once

#include "base/error.h"

#define TARGET_NAMES "desktop|windows|web|android"

typedef enum TargetKind {
    TARGET_DESKTOP,
    TARGET_WINDOWS,
    TARGET_WEB,
    TARGET_ANDROID,
    TARGET_COUNT,
} TargetKind;

// A set of these says when something is needed.
typedef enum NeedPurpose {
    NEED_FOR_RUNTIME = 1, // to build the runtime, if none is installed
    NEED_FOR_C = 2,       // to build a game that has C
    NEED_FOR_GAME = 4,    // to build any game
    NEED_FOR_RUN = 8,     // for pawl run --target
    NEED_FOR_TRIM = 16,   // to make a page no larger than its game needs
} NeedPurpose;

typedef struct Need {
    const char *what;    // a program on PATH, or the pattern of a file's absolute path
    const char *package; // Debian's
    unsigned purposes;
    const char *unless; // optional: a variable that names an SDK to use in its place
} Need;

typedef struct Target {
    TargetKind kind;
    const char *name, *product;
    const Need *needs; // ended by a zeroed row
} Target;

extern const Target targets[TARGET_COUNT];

typedef ARRAY(const Need *) NeedList;

// NULL if there is none of that name.
const Target *target_find(const char *name);
// What this machine lacks for any of `purposes`.
NeedList target_lacks(const Target *target, unsigned purposes, Arena *arena);
// The command that installs those.
const char *needs_remedy(NeedList needs, Arena *arena);
// Fails, with both of the above, unless nothing is lacking.
bool target_require(const Target *target, unsigned purposes, Arena *arena, Error *error);
// Whether its runtime was installed with this program, so that NEED_FOR_RUNTIME does not apply.
bool target_has_installed_runtime(const Target *target, Arena *arena);
