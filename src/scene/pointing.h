// Works out where the mouse and fingers point in the game's world. It is part of the step, from the
// journalled pixels and the Scene that the player was looking at, so it replays bit for bit.
#pragma once

#include "scene/capture.h"
#include "scene/input.h"

// Fills in the fields of `input` that are not journalled, and lets the first finger work the mouse.
void pointing_derive(InputState *input, const CapturedScene *shown);
