// A game's named actions and axes, as assets/input.ron declares them.
#pragma once

#include "base/ron.h"
#include "scene/input.h"

#define ACTIONS_FILE "assets/input.ron"

enum { ACTIONS_MOST = 1024, ACTIONS_MOST_CONTROLS = 32 };

typedef enum ControlKind { CONTROL_KEY, CONTROL_MOUSE, CONTROL_GAMEPAD, CONTROL_KINDS } ControlKind;

typedef struct BoundControl {
    ControlKind kind;
    uint8_t code;
} BoundControl;

typedef struct InputAction {
    const char *name;
    ARRAY(BoundControl) controls;
    const char *negative, *positive; // the two actions of an axis, and otherwise NULL
} InputAction;

typedef ARRAY(InputAction) InputActions;

// The type whose constants name the controls of a kind.
const ReflectType *actions_control_type(ControlKind kind);
// A project with no such file has no actions. Errors put `folder` before its path.
bool actions_load(FileSystem files, const char *folder, Arena *arena, InputActions *actions,
                  Error *error);
