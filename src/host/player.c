// What each of the player's keys does, and how real time becomes steps.
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "host/run.h"
#include "platform/clock.h"
#include "platform/files.h"

enum { REPEATED_SECONDS = 5, SLOWEST = 3, LONGEST_SKIP = 600 /* seconds */ };

static const double scrub_delay = 0.3, message_seconds = 1.5;

void player_tell(Player *player, const char *message) {
    snprintf(player->message, sizeof player->message, "%s", message);
    player->message_until = clock_seconds() + message_seconds;
}

// Forward goes through the recorded future while there is one, and then takes new steps.
static void move(Run *run, int64_t steps) {
    const Timeline *timeline = run->timeline;
    int64_t wanted = (int64_t)timeline_now(timeline) + steps;
    int64_t step =
        MIN(MAX(wanted, (int64_t)timeline_first_step(timeline)), (int64_t)timeline->last_step);
    Error error;
    if (step != (int64_t)timeline_now(timeline) && !run_seek(run, (uint64_t)step, &error))
        run_report(run, "error", &error);
    for (int64_t left = MIN(wanted - step, run_rate(run)); left > 0 && run_can_step(run); left--)
        run_step(run);
}

static void start_scrubbing(Run *run, int direction) {
    const InputKeys *held = &run->input.held;
    bool is_shifted =
        input_keys_has(held, INPUT_KEY_LeftShift) || input_keys_has(held, INPUT_KEY_RightShift);
    run->player.is_paused = true;
    run->player.scrub = direction;
    run->player.scrub_since = clock_seconds();
    move(run, (int64_t)direction * (is_shifted ? run_rate(run) : 1));
}

static void repeat(Run *run) {
    if (!playback_is_active(&run->playback))
        run->player.repeats_until = timeline_now(run->timeline);
    move(run, (int64_t)-REPEATED_SECONDS * run_rate(run));
    playback_repeat(&run->playback, run->timeline);
    run->player.is_paused = false;
}

static SceneMovie movie_of(const Run *run) { return captured_scene(run_scene(run))->movie; }

double player_movie_clock(const Run *run) {
    double clock = movie_of(run).clock;
    return clock != 0 && fabs(clock) < 1e15 ? clock : (double)run_now(run) / run_rate(run);
}

static void skip(Run *run) {
    SceneMovie movie = movie_of(run);
    bool ends_at_scene = !(movie.skip > 0) && movie.scenes > 1;
    double seconds = movie.skip > 0  ? MIN(movie.skip, LONGEST_SKIP)
                     : ends_at_scene ? LONGEST_SKIP
                                     : 1;
    run->player.is_paused = true;
    // Going through the recorded future a step at a time would be a seek for each.
    for (long left = MAX(lround(seconds * run_rate(run)), 1); left > 0 && run_can_step(run);
         left--) {
        run_step(run);
        if (ends_at_scene && movie_of(run).scene != movie.scene) break;
    }
}

static void take_screenshot(Run *run) {
    Arena arena = {0};
    const char *root = run->options->root, *stem = "screenshot", *name, *path;
    bool is_movie = run->options->is_movie;
    if (is_movie)
        stem = text_format(&arena, "%s-%07.2f", root ? path_name(root) : "movie",
                           player_movie_clock(run));
    int number = 0;
    do {
        number++;
        name = text_format(&arena, is_movie && number == 1 ? "%s.png" : "%s-%d.png", stem, number);
        path = root ? path_join(&arena, root, name) : name;
    } while (path_kind(path) != PATH_MISSING);
    Error error;
    if (run_screenshot(run, path, &error)) {
        fprintf(stderr, "pawl: saved %s\n", path);
        player_tell(&run->player, text_format(&arena, "Saved %s", name));
    } else {
        run_report(run, "error", &error);
    }
    arena_free(&arena);
}

static void press(Run *run, InputKey key) {
    Player *player = &run->player;
    switch (key) {
    case INPUT_KEY_F1: player->shows_figures = !player->shows_figures; break;
    case INPUT_KEY_F5: player->is_paused = !player->is_paused; break;
    case INPUT_KEY_F6: start_scrubbing(run, -1); break;
    case INPUT_KEY_F7: start_scrubbing(run, 1); break;
    case INPUT_KEY_F8: player->slowness = (player->slowness + 1) % (SLOWEST + 1); break;
    case INPUT_KEY_F9: repeat(run); break;
    case INPUT_KEY_J: skip(run); break;
    case INPUT_KEY_Escape: run->is_over = true; break;
    default: take_screenshot(run);
    }
}

// A movie's plain keys stand for function keys.
static InputKey movie_key(InputKey key) {
    switch (key) {
    case INPUT_KEY_D: return INPUT_KEY_F1;
    case INPUT_KEY_Space: return INPUT_KEY_F5;
    case INPUT_KEY_Down: return INPUT_KEY_F6;
    case INPUT_KEY_Up: return INPUT_KEY_F7;
    case INPUT_KEY_P: return INPUT_KEY_F12;
    default: return key;
    }
}

bool player_take(Run *run, const WindowEvent *event) {
    bool is_movie = run->options->is_movie && !run->panels.is_shown;
    if (run->options->is_shipped && !is_movie) return false;
    InputKey key = is_movie ? movie_key(event->key) : event->key;
    if (event->kind == WINDOW_KEY_DOWN && key == INPUT_KEY_F2 && !run->panels.stage &&
        panels_show(run, !run->panels.is_shown))
        return true;
    if (run->panels.stage && key != INPUT_KEY_F12) return false;
    bool is_taken = key == INPUT_KEY_F1 || key == INPUT_KEY_F12 ||
                    (key >= INPUT_KEY_F5 && key <= INPUT_KEY_F9) ||
                    (is_movie && (key == INPUT_KEY_J || key == INPUT_KEY_Escape));
    if (event->kind == WINDOW_FOCUS_LOST) run->player.scrub = 0;
    if ((event->kind != WINDOW_KEY_DOWN && event->kind != WINDOW_KEY_UP) || !is_taken) return false;
    bool needs_game = key != INPUT_KEY_Escape && key != INPUT_KEY_F12;
    if (event->kind == WINDOW_KEY_DOWN && (run->timeline || !needs_game)) press(run, key);
    if (event->kind == WINDOW_KEY_UP && (key == INPUT_KEY_F6 || key == INPUT_KEY_F7))
        run->player.scrub = 0;
    return true;
}

// Scrubbing starts at the game's own speed, and doubles each second up to 32 times that.
static double speed(const Player *player, double now) {
    double held = now - player->scrub_since - scrub_delay;
    if (player->scrub) return held < 0 ? 0 : exp2(MIN(held, 5));
    return player->is_paused ? 0 : player_speed(player);
}

static void smooth(double *figure, double sample) {
    *figure += (sample - *figure) * (*figure > 0 ? 0.05 : 1);
}

double player_advance(Run *run) {
    Player *player = &run->player;
    double now = clock_seconds();
    smooth(&player->frame_seconds, now - player->pacer.last);
    if (run->panels.is_shown) panels_work(run, now - player->pacer.last);
    player->pacer.rate = run_rate(run) * speed(player, now);
    int steps = pacer_advance(&player->pacer, now);
    if (player->scrub && steps) move(run, (int64_t)player->scrub * steps);
    if (player->is_paused || !run_can_step(run)) {
        // What is tapped meanwhile must not pile up.
        if (!run->panels.is_shown) devices_discard(&run->devices, &run->input);
        return 1;
    }
    for (; steps > 0 && run_can_step(run) && !player->is_paused; steps--) run_step(run);
    SimCost cost = sim_cost(run->timeline->sim);
    smooth(&player->step_seconds, cost.step_seconds);
    smooth(&player->view_seconds, cost.view_seconds);
    smooth(&player->paint_seconds, run->screen.paint_seconds);
    player->work_seconds[run->frames % PLAYER_TIMED_FRAMES] =
        (float)(cost.step_seconds + cost.view_seconds + run->screen.paint_seconds);
    return player->pacer.alpha;
}

const char *player_mode(const Run *run) {
    static const char *const speeds[SLOWEST + 1] = {NULL, "1/2 speed", "1/4 speed", "1/8 speed"};
    if (run->player.is_paused) return "Paused";
    return playback_is_active(&run->playback) && run->screen.window ? "Replay"
                                                                    : speeds[run->player.slowness];
}
