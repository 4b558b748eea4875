// Save files on disk.
#include "host/time/saves.h"

#include "platform/files.h"
#include "sim/state/save.h"

typedef struct SaveSlot {
    Arena arena;
    const char *folder, *path, *previous;
} SaveSlot;

// Only a sound save may replace the previous one.
static bool keep_previous(SaveSlot *slot, Error *error) {
    Text old;
    uint64_t step;
    if (!file_read(slot->path, SAVE_MOST_BYTES, &slot->arena, &old, error)) return true;
    if (save_check(old, &step, error)) return file_write(slot->previous, old, error);
    return file_write(text_format(&slot->arena, "%s.damaged", slot->path), old, error);
}

static InputAnswer store(SaveSlot *slot, const Sim *sim, ErrorList *notes) {
    Buffer file = {0};
    Error error;
    save_write(sim, &file);
    bool succeeded = folder_create(slot->folder, &error) && keep_previous(slot, &error) &&
                     file_write(slot->path, buffer_view(&file), &error);
    buffer_free(&file);
    if (succeeded) return INPUT_SAVED;
    error_set(&error, "cannot write the save: %s", error.cause);
    error_in_file(&error, slot->path);
    ARRAY_PUSH(*notes, error);
    return INPUT_SAVE_FAILED;
}

static InputAnswer load(SaveSlot *slot, const SaveRequest *request, Timeline *timeline,
                        ErrorList *notes) {
    if (path_kind(slot->path) == PATH_MISSING) return INPUT_SAVE_MISSING;
    Event event = {EVENT_ANSWER, .number = INPUT_LOADED, .name = text_of(request->fields)};
    Error error;
    uint64_t step;
    if (file_read(slot->path, SAVE_MOST_BYTES, &slot->arena, &event.data, &error) &&
        save_check(event.data, &step, &error) && timeline_apply(timeline, &event, notes, &error))
        return INPUT_LOADED;
    if (path_kind(slot->previous) == PATH_FILE)
        error_set(&error, "%s; the one before it is kept as \"%s.previous\"", error.cause,
                  request->name);
    else
        error_set(&error, "%s", error.cause);
    error_in_file(&error, slot->path);
    ARRAY_PUSH(*notes, error);
    return INPUT_SAVE_REFUSED;
}

static InputAnswer answer(const char *folder, const SaveRequest *request, Timeline *timeline,
                          ErrorList *notes) {
    bool is_save = request->command == SCENE_COMMAND_SAVE;
    if (!folder) return is_save ? INPUT_SAVED : INPUT_SAVE_MISSING;
    SaveSlot slot = {.folder = folder};
    slot.path = text_format(&slot.arena, "%s/%s.save", folder, request->name);
    slot.previous = text_format(&slot.arena, "%s/%s.previous.save", folder, request->name);
    InputAnswer outcome =
        is_save ? store(&slot, timeline->sim, notes) : load(&slot, request, timeline, notes);
    arena_free(&slot.arena);
    return outcome;
}

void saves_answer(const char *folder, Timeline *timeline, ErrorList *notes) {
    const SaveRequests *requests = sim_save_requests(timeline->sim);
    if (requests->count == 0) return;
    InputAnswer worst = INPUT_NO_ANSWER;
    ARRAY_EACH (request, *requests) {
        InputAnswer outcome = answer(folder, request, timeline, notes);
        worst = MAX(worst, outcome);
    }
    Error never;
    timeline_apply(timeline, &(Event){EVENT_ANSWER, .number = worst}, notes, &never);
}
