// The player's controls over time, on function keys and in a movie on plain ones too. The game does
// not see them.
#pragma once

#include "host/pacer.h"
#include "platform/window.h"

typedef struct Run Run;

enum { PLAYER_TIMED_FRAMES = 90 };

typedef struct Player {
    Pacer pacer;
    bool is_paused, shows_figures;
    int slowness;                                     // the speed is halved this many times
    double speed_change;                              // and multiplied by 1 plus this
    int scrub;                                        // -1 or 1 while F6 or F7 is down
    double scrub_since;                               // when it went down
    uint64_t repeats_until;                           // the step at which F9 was pressed
    double step_seconds, view_seconds, frame_seconds; // smoothed
    float work_seconds[PLAYER_TIMED_FRAMES];          // to make and paint each of the last frames
    double paint_seconds;                             // smoothed
    char message[160];
    double message_until;
} Player;

// Of the game's time, while it is not paused.
static inline double player_speed(const Player *player) {
    return (1 + player->speed_change) / (1 << player->slowness);
}
// Returns false for an event that is the game's.
bool player_take(Run *run, const WindowEvent *event);
// Steps or scrubs for as much real time as has passed. Returns the blend for the frame.
double player_advance(Run *run);
// What to call the way time is passing; NULL if it is ordinary play.
const char *player_mode(const Run *run);
// What a movie says its time is.
double player_movie_clock(const Run *run);
// Shows a few words in the window for a moment.
void player_tell(Player *player, const char *message);
