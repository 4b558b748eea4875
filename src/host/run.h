// One run of a game: the state that the host's loops and the Bridge's ops act on.
#pragma once

#include "host/host.h"
#include "host/screen.h"
#include "sim/sim.h"

typedef struct Run {
    const HostOptions *options;
    Game *game;
    Sim *sim;         // NULL if the game never started
    InputState input; // gathered for the next step
    Screen screen;
    Frame frame;
    ErrorList errors; // once there is one, the game stands still
    CapturedScene notice;
    uint64_t frames;
    double shown_at; // when the window was last drawn
    bool is_over;
} Run;

// Opens the window, if there is to be one, and starts the game. Always pair it with run_close.
void run_open(Run *run, const HostOptions *options);
void run_close(Run *run);

static inline bool run_can_step(const Run *run) { return !run->is_over && run->errors.count == 0; }

// Prints an error. It ends a headless run; a window stays open to show it.
void run_fail(Run *run, const Error *error);
// Gives the gathered input to the game for one step, and carries out its commands.
bool run_step(Run *run);
// Counts a frame toward the frame limit.
void run_count_frame(Run *run);

// Takes the window's events. They reach the game only if `is_played`.
void run_poll(Run *run, bool is_played);
// Draws the window, blending from the previous Scene to the newest.
void run_show(Run *run, double alpha);
// Keeps the window of a driven run alive: polls and draws if a frame is due, and says if it was.
bool run_refresh(Run *run);
// Seconds until run_refresh is next due; negative when headless, for never.
double run_refresh_delay(const Run *run);
// Saves the newest Scene as a PNG.
bool run_screenshot(Run *run, const char *path, Error *error);
