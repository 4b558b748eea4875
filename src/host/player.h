// The player's controls over time, on function keys, which the game does not see.
#pragma once

#include "host/pacer.h"
#include "platform/window.h"

typedef struct Run Run;

typedef struct Player {
    Pacer pacer;
    bool is_paused, shows_figures;
    int slowness;                                     // the speed is halved this many times
    int scrub;                                        // -1 or 1 while F6 or F7 is down
    double scrub_since;                               // when it went down
    uint64_t repeats_until;                           // the step at which F9 was pressed
    double step_seconds, view_seconds, frame_seconds; // smoothed
    char message[160];
    double message_until;
} Player;

// Returns false for an event that is the game's.
bool player_take(Run *run, const WindowEvent *event);
// Steps or scrubs for as much real time as has passed. Returns the blend for the frame.
double player_advance(Run *run);
// What to call the way time is passing; NULL if it is ordinary play.
const char *player_mode(const Run *run);
// Shows a few words in the window for a moment.
void player_tell(Player *player, const char *message);
