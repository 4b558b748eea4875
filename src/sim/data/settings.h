// pawl.ron: what a project says about itself. The file, and each of its fields, is optional.
#pragma once

#include "base/ron.h"

enum { SETTINGS_DEFAULT_RATE = 120, SETTINGS_MOST_RATE = 1000, SETTINGS_MOST_SIDE = 8192 };

typedef struct Settings {
    const char *title; // or NULL
    int width, height; // or 0
    int rate;          // steps a second
    bool is_movie;
    NameList plugins;
    const Ron *scene; // a string, or NULL
} Settings;

// `document` is NULL for a project that has no such file.
bool settings_read(const Ron *document, Arena *arena, Settings *settings, Error *error);
