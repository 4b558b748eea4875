// The file around an image, and loading it into a running game.
#include "sim/state/save.h"

#include <xxhash.h>

#include "base/bytes.h"
#include "sim/state/path.h"

#define MAGIC "PAWLSAVE"

enum { HEADER_SIZE = sizeof MAGIC - 1 + sizeof(uint32_t) + sizeof(uint64_t) };

bool save_is_one(Text file) { return text_starts_with(file, MAGIC); }

void save_write(const Sim *sim, Buffer *file) {
    file->size = 0;
    buffer_string(file, MAGIC);
    buffer_append(file, &(uint32_t){SAVE_VERSION}, sizeof(uint32_t));
    buffer_append(file, &(uint64_t){sim_step_count(sim)}, sizeof(uint64_t));
    image_write(sim_vm(sim), sim_state(sim), sim_state_type(sim), file);
    buffer_append(file, &(uint64_t){XXH3_64bits(file->data, file->size)}, sizeof(uint64_t));
}

static Text image_in(Text file) {
    return (Text){file.data + HEADER_SIZE, file.size - HEADER_SIZE - sizeof(uint64_t)};
}

bool save_check(Text file, uint64_t *step, Error *error) {
    if (!save_is_one(file)) return error_set(error, "the save is damaged, or is not a Pawl save");
    ByteReader reader = {file};
    bytes_take(&reader, strlen(MAGIC));
    uint32_t version = (uint32_t)bytes_take_fixed(&reader, sizeof version);
    *step = bytes_take_fixed(&reader, sizeof *step);
    bytes_take(&reader, reader.rest.size - sizeof(uint64_t));
    uint64_t checksum = bytes_take_fixed(&reader, sizeof checksum);
    if (reader.has_failed || checksum != XXH3_64bits(file.data, file.size - sizeof checksum))
        return error_set(error, "the save is damaged: its checksum is wrong");
    return version == SAVE_VERSION ||
           error_set(error, "the save is in format %u, and this Pawl reads format %d; update Pawl",
                     version, SAVE_VERSION);
}

Image *save_open(Text file, uint64_t *step, Error *error) {
    if (!save_check(file, step, error)) return NULL;
    Image *image = image_open(image_in(file), error);
    if (!image) error_set(error, "the save is damaged: %s", error->cause);
    return image;
}

// The state goes into a game that has just started, so that new fields get Init's values.
static bool load_whole(Sim *sim, Image *image, ErrorList *notes, Error *error) {
    Sim *fresh = sim_create_quietly(sim_desc(sim), error);
    if (!fresh) return false;
    MigratedRoot root = {image->root, sim_state(fresh), image->root_type, sim_state_type(fresh)};
    Buffer snapshot = {0};
    bool succeeded = vm_migrate(&image->vm, sim_vm(fresh), &root, 1, notes, error);
    if (succeeded) heap_snapshot(vm_heap(sim_vm(fresh)), &snapshot);
    const Game *game = sim_desc(sim)->game;
    Game saved = *game; // all that a save knows of its game is the types
    saved.program = &image->program;
    saved.is_of_save = true;
    succeeded = succeeded && heap_restore(vm_heap(sim_vm(sim)), buffer_view(&snapshot), error) &&
                game_reloaded(game, &saved, sim_vm(sim), error);
    buffer_free(&snapshot);
    sim_destroy(fresh);
    return succeeded;
}

static bool load_fields(Sim *sim, Image *image, Text fields, ErrorList *notes, Error *error) {
    ARRAY(MigratedRoot) roots = {0};
    for (size_t start = 0, end = 0; end < fields.size; end++) {
        if (fields.data[end] != ' ') continue;
        Text name = {fields.data + start, end - start};
        Place from = state_root((State){&image->vm, {image->root_type, image->root}}, name);
        Place to = state_root(state_of(sim), name);
        if (from.type && to.type) ARRAY_PUSH(roots, {from.at, to.at, from.type, to.type});
        start = end + 1;
    }
    // A byte has no fields, so the image now has no variables to carry over.
    image->program.instance_type = image->program.shared_type = HEAP_TYPE_BYTE;
    bool succeeded = vm_migrate(&image->vm, sim_vm(sim), roots.items, roots.count, notes, error);
    ARRAY_FREE(roots);
    return succeeded;
}

bool save_load(Sim *sim, Text file, Text fields, ErrorList *notes, Error *error) {
    uint64_t step;
    Image *image = save_open(file, &step, error);
    if (!image) return false;
    Buffer before = {0};
    Heap *heap = vm_heap(sim_vm(sim));
    heap_snapshot(heap, &before);
    bool succeeded = (fields.size ? load_fields(sim, image, fields, notes, error)
                                  : load_whole(sim, image, notes, error)) &&
                     sim_redraw(sim, error);
    if (!succeeded) heap_restore(heap, buffer_view(&before), error);
    buffer_free(&before);
    image_close(image);
    return succeeded;
}
