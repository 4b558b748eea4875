// A game for Linux or Windows, which is its runtime followed by its cargo; or for macOS, a bundle.
#include <inttypes.h>

#include "runtime/cargo.h"
#include "ship/shipment.h"

bool ship_program(Shipment *self, Error *error) {
    const char *extension = self->order->target->kind == TARGET_WINDOWS ? ".exe" : "";
    const char *path = text_format(self->arena, "%s/%s%s", self->order->out, self->name, extension);
    if (path_kind(path) != PATH_MISSING && !shipment_is_build(path))
        return shipment_refuse(path, error);
    Buffer whole = {0};
    buffer_text(&whole, self->program);
    buffer_text(&whole, self->cargo);
    self->shipped->path = path;
    self->shipped->size = whole.size;
    bool succeeded = file_write_program(path, buffer_view(&whole), error);
    buffer_free(&whole);
    return succeeded;
}

bool ship_bundle(Shipment *self, Error *error) {
    Arena *arena = self->arena;
    const char *bundle = text_format(arena, "%s/%s.app", self->order->out, self->name);
    const char *cargo = path_join(arena, bundle, "Contents/Resources/" CARGO_FILE);
    if (path_kind(bundle) != PATH_MISSING && !shipment_is_build(cargo))
        return shipment_refuse(bundle, error);
    char *id = text_copy(arena, text_of(self->shipped->id));
    for (char *at = id; (at = strchr(at, '_'));)
        *at = '-'; // Apple allows the one, and Android the other
    Text facts = shipment_fill(
        arena, "Info.plist",
        (const char *[]){"title", shipment_escape(arena, self->title), "id", id, "release",
                         text_format(arena, "%" PRIu64, self->order->release), NULL});
    self->shipped->path = bundle;
    self->shipped->size = self->cargo.size + facts.size + self->program.size;
    return shipment_write(cargo, self->cargo, error) &&
           shipment_write(path_join(arena, bundle, "Contents/Info.plist"), facts, error) &&
           folder_create(path_join(arena, bundle, "Contents/MacOS"), error) &&
           file_write_program(path_join(arena, bundle, "Contents/MacOS/game"), self->program,
                              error);
}
