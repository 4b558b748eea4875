// A game's code: a project compiled with the pawl/ packages, and its three calls found.
#pragma once

#include "script/script.h"

typedef struct Project {
    FileSystem files;
    const char *file;   // if set, this file alone is package main
    const char *folder; // put before paths in errors: "" or "games/pong/"
} Project;

typedef enum GameKind {
    GAME_PLAYABLE, // has Init, Step and View
    GAME_SCRIPT,   // has main
    GAME_EITHER,   // a script if it has main and no Init
} GameKind;

// Immutable, so any number of Sims may share one.
typedef struct Game {
    Project project;
    Program *program;
    uint32_t init, step, view, main; // 0 for those that its kind lacks
    Arena arena;
} Game;

// Returns NULL after adding at least one error. What `project` refers to must outlive the Game.
Game *game_compile(Project project, GameKind kind, ErrorList *errors);
void game_free(Game *game);
