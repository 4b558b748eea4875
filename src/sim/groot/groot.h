// Runs projects of the Groot engine, by translating them: their settings, prefabs and scenes become
// our own, and their scripts are compiled in a dialect against package pawl/groot.
#pragma once

#include "sim/plugins.h"

// The translated pawl.ron asks for it.
extern const Plugin groot_plugin;

// If the project has an assets/config.ron, sets game->groot and replaces game->files.
bool groot_translate(Game *game, Error *error);
// The same files, or for a Groot project just its translated pawl.ron.
FileSystem groot_settings_files(FileSystem files, Arena *arena);
// The same files, with the built-in textures over those of a Groot project.
FileSystem groot_asset_files(const FileSystem *files);
