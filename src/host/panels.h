// Where the editor's panels plug into a run. The host knows them only by this table, so a program
// that leaves it out does not link them.
#pragma once

#include "layout/operator.h"
#include "sim/game.h"

typedef struct Run Run;

typedef struct PanelHooks {
    // Called when they are first shown. The result is what the others are given.
    void *(*open)(Run *run);
    // Asked when the window is closed.
    bool (*may_close)(void *panels);
    void (*close)(void *panels);
    // Told of each compilation before its game runs. `game` is NULL if it failed.
    void (*notice_game)(void *panels, Game *game);
    // Takes the run's gathered input, and fills in `RunPanels.passed`.
    void (*work)(void *panels, double dt);
    // Puts the panels round a Frame.
    void (*dress)(void *panels, Frame *frame);
} PanelHooks;

// The fields after `is_shown` are the hooks' to set, and count only while it is true.
typedef struct RunPanels {
    void *state; // NULL until they have been shown
    bool is_shown;
    const CapturedScene *page;  // whose UI is the panels
    UiOperator *operator;       // of that
    const CapturedScene *stage; // unless NULL, shown in place of the game, which stands still
    LayoutRect area;            // the game's part of the window
    bool times_passes;          // of the renderer, which slows it
    InputState passed;          // gathered for the game's next step
} RunPanels;

// Fails if the run has no hooks.
bool panels_show(Run *run, bool is_shown);
// One turn of the panels, which uses up the gathered input.
void panels_work(Run *run, double dt);
