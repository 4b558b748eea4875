// One run of a game: the state that the host's loops, the player's keys and the Bridge's ops act
// on.
#pragma once

#include "base/table.h"
#include "host/devices.h"
#include "host/hearing.h"
#include "host/host.h"
#include "host/log.h"
#include "host/panels.h"
#include "host/player.h"
#include "host/screen.h"
#include "host/time/playback.h"
#include "layout/operator.h"
#include "platform/watch.h"

// What the last `scene` request with `diff` saw.
typedef struct SceneMemory {
    Arena arena;
    Table hashes;
    ARRAY(const char *) nodes;
} SceneMemory;

typedef struct Run {
    const HostOptions *options;
    Arena arena;
    Project project;    // the options', read through the watch
    Watch *watch;       // NULL if saves do not reload
    Timeline *timeline; // NULL until the game has started
    InputState input;   // gathered for the next step
    Devices devices;
    UiOperator operator; // of the game's UI
    Replay replay;
    Playback playback;
    Recorder recorder; // with no path if there is no recording
    double flush_at;   // when the recording is next written
    Player player;
    RunPanels panels;
    Screen screen;
    Hearing hearing;
    Frame frame;
    Buffer overlay;
    CapturedScene blank;     // shown while there is no game
    ErrorList errors;        // while there is one, the game stands still
    ErrorList reload_errors; // why the newest source is not what runs
    ErrorList notes;         // not yet reported
    Log log;
    ARRAY(Moment) moments; // the Bridge's snapshots
    SceneMemory seen;
    Buffer issued; // the JSON of the commands in a Bridge request's steps
    uint64_t frames;
    double shown_at; // when the window was last drawn
    bool has_diverged, is_over;
    bool is_stepping;
    bool guards_replay; // the recording is to replace the replay, which has not yet ended
    bool is_mid_line;   // what the game last printed did not end its line
} Run;

// Opens the window, if there is to be one, and starts the game. Always pair it with run_close,
// which returns false if anything about the run failed.
void run_open(Run *run, const HostOptions *options);
bool run_close(Run *run);

static inline bool run_can_step(const Run *run) { return !run->is_over && run->errors.count == 0; }
static inline int run_rate(const Run *run) {
    return run->timeline ? sim_rate(run->timeline->sim) : SIM_STEP_RATE;
}

static inline uint64_t run_now(const Run *run) {
    return run->timeline ? timeline_now(run->timeline) : 0;
}
// What the next step is made from.
static inline InputState *run_game_input(Run *run) {
    return run->panels.is_shown ? &run->panels.passed : &run->input;
}
const CapturedScene *run_scene(const Run *run);

// Prints an "error" or a "note", and logs it.
void run_report(Run *run, const char *kind, const Error *error);
// Reports an error that stops the game. It ends a headless run; a window stays open to show it.
void run_fail(Run *run, const Error *error);
// Takes one step with the replay's input, or else the gathered input, and carries out its commands.
bool run_step(Run *run);
// These move the present, which ends a replay and a pause at a panic.
bool run_seek(Run *run, uint64_t step, Error *error);
bool run_return(Run *run, const Moment *moment, Error *error);
// Assigns JSON to a path in the state.
bool run_set(Run *run, Text path, Text json, Error *error);

// Compiles the project again, and carries the state over; or else fills in `reload_errors`.
bool run_reload(Run *run);
// Starts the game afresh from the newest source. One that is recorded or replayed only reloads.
bool run_restart(Run *run);
void run_reload_if_saved(Run *run);
// Does what falls due between steps: reloads if a file was saved, and writes the recording.
void run_attend(Run *run);
// Writes the recording, if there is one, up to the present.
void run_flush(Run *run);
// Seconds until run_attend or run_refresh next has work; negative for never.
double run_delay(const Run *run);
// Counts a frame toward the frame limit.
void run_count_frame(Run *run);

// In logical pixels.
Vector2 run_window_size(const Run *run);
// Does what an operator has asked of the clipboard.
void run_use_clipboard(Run *run, UiOperator *operator);
// Whether the game or its UI wants typed text.
bool run_is_typing(const Run *run);
// Works the UI with the gathered input, and makes the Input of a step from the result.
void run_operate(Run *run, InputState *given);
// Shows in the UI what the timeline's last step did, when that step was not the player's.
void run_follow_input(Run *run);
// Begins gathering for the next step.
void run_advance_input(Run *run);

// Takes the window's events. They reach the player's keys and the game only if `is_played`.
void run_poll(Run *run, bool is_played);
// Draws the window, blending from the previous Scene to the newest.
void run_show(Run *run, double alpha);
// Keeps the window of a driven run alive: polls and draws if a frame is due, and says if it was.
bool run_refresh(Run *run);
// Puts the answer to the newest Scene's Pick into the next step's Input.
bool run_answer_pick(Run *run, Error *error);
// The newest Scene, with no overlay but for the errors of a game that has stopped in a window.
const Frame *run_frame(Run *run);
// A blend from the previous Scene to the newest, with no overlay.
const Frame *run_blend(Run *run, double alpha);
// Saves the newest Scene as a PNG.
bool run_screenshot(Run *run, const char *path, Error *error);
