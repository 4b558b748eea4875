// A run's life: starting, stepping, reloading and ending.
#include "host/run.h"

#include <inttypes.h>
#include <stdio.h>

#include "host/time/saves.h"
#include "platform/clock.h"
#include "platform/files.h"

static const double flush_period = 0.1;

static bool keeps_log(const Run *run) { return run->options->is_driven || run->options->panels; }

void run_report(Run *run, const char *kind, const Error *error) {
    Buffer text = {0};
    error_write(error, &text);
    fflush(stdout);
    if (!run->options->reports_nothing) fputs(text.data, stderr);
    if (keeps_log(run)) log_add(&run->log, kind, run_now(run), buffer_view(&text));
    buffer_free(&text);
}

PRINTF_LIKE(2, 3) static void note(Run *run, const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&text, format, arguments);
    va_end(arguments);
    Error error;
    error_set(&error, "%s", text.data);
    run_report(run, "note", &error);
    buffer_free(&text);
}

static void report_notes(Run *run) {
    ARRAY_EACH (each, run->notes) run_report(run, "note", each);
    run->notes.count = 0;
    if (!run->playback.has_diverged) return;
    run->playback.has_diverged = false;
    run->has_diverged = true;
    run_report(run, "error", &run->playback.divergence);
    player_tell(&run->player, "The replay has diverged");
}

static void stop(Run *run) {
    if (!run->screen.window && !run->options->survives_errors && !run->panels.is_shown)
        run->is_over = true;
}

void run_fail(Run *run, const Error *error) {
    run_report(run, "error", error);
    ARRAY_PUSH(run->errors, *error);
    stop(run);
}

// For a fault that the game goes on after.
static void warn(void *context, const Error *error) {
    Run *run = context;
    run_report(run, "error", error);
    player_tell(&run->player, "Something is missing; the terminal has the details");
}

static void print(void *context, Text text) {
    Run *run = context;
    if (keeps_log(run)) log_add(&run->log, "print", run_now(run) + run->is_stepping, text);
    if (text.size) run->is_mid_line = text.data[text.size - 1] != '\n';
    if (!run->options->is_silent) fwrite(text.data, 1, text.size, stdout);
}

static void end_playback(Run *run) {
    if (!run->timeline) return;
    playback_stop(&run->playback, run->timeline);
    report_notes(run);
}

// A replay holds the answers to the game's commands, so they are not carried out again.
static void obey(Run *run, bool is_replayed) {
    const HostOptions *options = run->options;
    const CommandList *commands = sim_commands(run->timeline->sim);
    bool is_unattended = options->headless && !options->is_driven;
    bool *has_quit = options->is_edited ? &run->player.is_paused : &run->is_over;
    for (uint32_t i = 0; i < commands->count; i++)
        *has_quit |= commands->items[i] == SCENE_COMMAND_QUIT && (!is_replayed || is_unattended);
    run->is_over |= run_now(run) >= options->step_limit;
    hearing_step(run);
    if (is_replayed)
        playback_settle(&run->playback, run->timeline, &run->notes);
    else
        saves_answer(options->saves, run->timeline, &run->notes);
    if (is_replayed && run->playback.replay && !playback_is_active(&run->playback)) {
        run->guards_replay = false;
        run->is_over |= is_unattended && options->step_limit == HOST_NO_LIMIT;
        run->player.is_paused =
            run->screen.window && options->step_limit == HOST_NO_LIMIT && !options->is_driven;
    }
    if (run->notes.count || run->playback.has_diverged) report_notes(run);
}

static bool fits_replay(const Replay *replay, const Game *game, Error *error) {
    if (!replay->path || replay->rate == (uint64_t)game->settings.rate) return true;
    error_set(error,
              "the replay has %" PRIu64 " steps a second, and the game now has %d; "
              "set the rate in pawl.ron back, or record it again",
              replay->rate, game->settings.rate);
    return error_in_file(error, replay->path);
}

// Takes over the Game.
static bool start(Run *run, Game *game, Error *error) {
    const HostOptions *options = run->options;
    if (!fits_replay(&run->replay, game, error)) {
        game_free(game);
        return false;
    }
    TimelineDesc desc = {
        .sim = {.assets = run->screen.assets,
                .seed = options->replay ? run->replay.seed : options->seed,
                .clock = options->headless && !options->is_driven ? NULL : clock_seconds,
                .print = print,
                .warn = warn,
                .print_context = run,
                .profile_clock = options->is_profiled ? clock_nanoseconds : NULL},
        .budget = options->timeline_budget,
        .never_seeks = (options->headless || (options->is_shipped && !options->is_movie)) &&
                       !options->is_driven,
        .is_checked = options->record || options->is_driven,
        .save = run->replay.save};
    run->timeline = timeline_create(game, &desc, &run->notes, error);
    if (!run->timeline) return false;
    if (options->replay) playback_start(&run->playback, &run->replay, run->timeline, &run->notes);
    obey(run, options->replay);
    return true;
}

// Starts the game if it has not yet started.
static bool load(Run *run, ErrorList *errors) {
    Error error;
    Game *game = game_compile(run->project, GAME_PLAYABLE, errors);
    if (run->panels.state) run->options->panels->notice_game(run->panels.state, game);
    for (uint32_t i = 0; game && i < game->warnings.count; i++)
        run_report(run, "note", &game->warnings.items[i]);
    if (game && run->timeline && run->playback.hasher) end_playback(run);
    if (game && !(run->timeline ? timeline_reload(run->timeline, game, &run->notes, &error)
                                : start(run, game, &error)))
        ARRAY_PUSH(*errors, error);
    report_notes(run);
    ARRAY_EACH (each, *errors) run_report(run, "error", each);
    return errors->count == 0;
}

// A replay that is being recorded over is kept until all of it has been played.
static bool can_record(const Run *run) {
    return run->recorder.path && run->timeline && !run->guards_replay;
}

void run_flush(Run *run) {
    Error error;
    if (!can_record(run) || recorder_flush(&run->recorder, run->timeline, &error)) return;
    run->recorder.path = NULL;
    run_fail(run, &error);
}

static bool prepare(Run *run, Error *error) {
    const HostOptions *options = run->options;
    if (options->replay && !replay_read(options->replay, &run->arena, &run->replay, error))
        return false;
    if (options->replay && options->record) {
        const char *played = path_resolve(&run->arena, options->replay),
                   *recorded = path_resolve(&run->arena, options->record);
        run->guards_replay = played && recorded && strcmp(played, recorded) == 0;
    }
    if (options->replay && !run->replay.counts[EVENT_END])
        note(run, "%s was cut short; it plays as far as step %" PRIu64, options->replay,
             run->replay.last_step);
    // The Bridge sets the pace of a driven run, so the display must not.
    WindowOptions window = {options->title, options->width, options->height, options->is_driven,
                            .activity = options->activity};
    return options->headless || screen_open_window(&run->screen, window, error);
}

void run_open(Run *run, const HostOptions *options) {
    *run = (Run){.options = options, .project = options->project, .recorder = {options->record}};
    if (options->is_watched && !options->project.is_packed) {
        run->watch = watch_create(options->root);
        run->project.files = watch_file_system(run->watch);
    }
    int scale = MAX(options->scale, 1);
    run->screen = (Screen){assets_create(game_asset_files(&run->project)),
                           {options->width * scale, options->height * scale, (float)scale},
                           warn,
                           run};
    run->operator.fonts.assets = run->screen.assets;
    run->screen.painter = options->painter;
    run->screen.is_movie = options->is_movie;
    Error error;
    if (!prepare(run, &error)) {
        run_fail(run, &error);
        run->is_over = true;
        return;
    }
    if (options->is_edited) panels_show(run, true);
    if (!load(run, &run->errors)) stop(run);
    run_flush(run);
}

static void print_profile(const Run *run) {
    Buffer table = {0};
    vm_write_profile(sim_vm(run->timeline->sim), &table);
    fputs(table.data, stderr);
    buffer_free(&table);
}

bool run_close(Run *run) {
    Error error;
    end_playback(run);
    if (run->guards_replay)
        note(run, "%s was not played to its end, so it is left as it was", run->options->replay);
    if (can_record(run) && !recorder_finish(&run->recorder, run->timeline, &error))
        run_fail(run, &error);
    if (run->timeline && run->options->is_profiled) print_profile(run);
    bool succeeded = run->errors.count == 0 && !run->has_diverged;
    if (run->panels.state) run->options->panels->close(run->panels.state);
    hearing_close(&run->hearing);
    screen_close(&run->screen);
    ARRAY_EACH (moment, run->moments) moment_free(moment);
    ARRAY_FREE(run->moments);
    timeline_destroy(run->timeline);
    assets_destroy(run->screen.assets);
    watch_destroy(run->watch);
    devices_free(&run->devices);
    operator_free(&run->operator);
    frame_free(&run->frame);
    captured_free(&run->blank);
    buffer_free(&run->overlay);
    buffer_free(&run->issued);
    buffer_free(&run->recorder.chunk);
    log_free(&run->log);
    ARRAY_FREE(run->errors);
    ARRAY_FREE(run->reload_errors);
    ARRAY_FREE(run->notes);
    arena_free(&run->seen.arena);
    arena_free(&run->arena);
    return succeeded;
}

static void write_panic_replay(Run *run) {
    const char *folder = path_join(&run->arena, run->options->root, HOST_OWN_FOLDER);
    const char *path = path_join(&run->arena, folder, "panic.replay");
    Error error;
    if (folder_create(folder, &error) && replay_write(run->timeline, path, false, &error))
        note(run, "to see it again: pawl run %s%s --replay %s" HOST_OWN_FOLDER "/panic.replay",
             *run->project.folder || run->project.file ? run->project.folder : ".",
             run->project.file ? run->project.file : "", run->project.folder);
    else
        run_report(run, "note", &error);
}

static bool step_as_played(Run *run, Error *error) {
    InputState given;
    if (!run_answer_pick(run, error)) return false;
    run_operate(run, &given);
    if (!timeline_step(run->timeline, &given, error)) return false;
    if (run->screen.window && !run->options->is_driven)
        ARRAY_EACH (rumble, *sim_rumbles(run->timeline->sim))
            window_rumble(run->screen.window, *rumble);
    return true;
}

bool run_step(Run *run) {
    Error error;
    bool is_replayed = playback_is_active(&run->playback);
    run->is_stepping = true;
    bool succeeded = is_replayed ? playback_step(&run->playback, run->timeline, &error)
                                 : step_as_played(run, &error);
    run->is_stepping = false;
    if (is_replayed) run_follow_input(run);
    run_advance_input(run);
    if (succeeded) {
        obey(run, is_replayed);
        return true;
    }
    end_playback(run);
    run_fail(run, &error);
    if (run->options->root && !(is_replayed && run->playback.replay)) write_panic_replay(run);
    return false;
}

// A driven run's keys are part of what it goes back to. A person's hands are not.
static bool arrive(Run *run, bool succeeded) {
    if (succeeded) run->errors.count = 0;
    if (succeeded) run_follow_input(run);
    if (succeeded && run->options->is_driven) {
        *run_game_input(run) = run->timeline->input;
        input_advance(run_game_input(run));
    }
    if (succeeded) hearing_jump(run);
    // Scrubbing through the past of older code would repeat the reload's notes at every frame.
    if (!run->options->is_driven) run->notes.count = 0;
    report_notes(run);
    return succeeded;
}

bool run_seek(Run *run, uint64_t step, Error *error) {
    end_playback(run);
    return arrive(run, timeline_seek(run->timeline, step, &run->notes, error));
}

bool run_return(Run *run, const Moment *moment, Error *error) {
    end_playback(run);
    return arrive(run, timeline_return(run->timeline, moment, &run->notes, error));
}

bool run_set(Run *run, Text path, Text json, Error *error) {
    Event edit = {EVENT_SET, .name = path, .data = json};
    if (!timeline_apply(run->timeline, &edit, &run->notes, error)) return false;
    run->errors.count = 0;
    return true;
}

static bool forget_changed_assets(Run *run) {
    NameList changed = run->watch ? watch_look(run->watch) : (NameList){0};
    ARRAY_EACH (path, changed) assets_forget(run->screen.assets, *path);
    return changed.count > 0;
}

bool run_reload(Run *run) {
    forget_changed_assets(run);
    double started = clock_seconds();
    run->reload_errors.count = 0;
    if (!load(run, &run->reload_errors)) return false;
    run->errors.count = 0;
    note(run, "reloaded at step %" PRIu64 " in %.0f ms", run_now(run),
         (clock_seconds() - started) * 1e3);
    player_tell(&run->player, "Reloaded");
    return true;
}

bool run_restart(Run *run) {
    if (run->options->record || run->options->replay) return run_reload(run);
    forget_changed_assets(run);
    end_playback(run);
    timeline_destroy(run->timeline);
    run->timeline = NULL;
    run->screen.passes = NULL;
    run->errors.count = run->reload_errors.count = 0;
    operator_reset(&run->operator);
    if (!load(run, &run->errors)) return false;
    hearing_jump(run);
    return true;
}

void run_reload_if_saved(Run *run) {
    if (forget_changed_assets(run)) run_reload(run);
}

void run_attend(Run *run) {
    hearing_attend(run);
    if (run->watch && watch_delay(run->watch) == 0) run_reload_if_saved(run);
    if (!run->recorder.path || clock_seconds() < run->flush_at) return;
    run->flush_at = clock_seconds() + flush_period;
    run_flush(run);
}

void run_count_frame(Run *run) {
    if (++run->frames >= run->options->frame_limit) run->is_over = true;
}

const CapturedScene *run_scene(const Run *run) {
    if (run->panels.stage) return run->panels.stage;
    return run->timeline ? sim_scene(run->timeline->sim) : &run->blank;
}
