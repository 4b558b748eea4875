// Spawns or loads what a tile stands for, and sketches it.
#include "editor/thumbnails.h"

#include "assets/built_store.h"
#include "editor/sketch.h"

typedef struct Thumbnail {
    const char *path;
    AssetId image;
    uint64_t edition; // one more than that which it shows
} Thumbnail;

AssetId thumbnails_get(Thumbnails *self, const char *path) {
    TableValue *known = table_add(&self->by_path, &self->arena, text_of(path));
    if (!known->pointer)
        known->pointer = arena_copy(
            &self->arena, &(Thumbnail){text_copy(&self->arena, text_of(path))}, sizeof(Thumbnail));
    Thumbnail *thumbnail = known->pointer;
    if (thumbnail->edition <= self->edition && !self->wanted) self->wanted = thumbnail;
    return thumbnail->image;
}

static void rest(Thumbnails *self) {
    stage_free(&self->stage);
    assets_destroy(self->stage.assets);
    self->stage = (Stage){0};
}

static Bitmap draw(Stage *stage, Project project, const char *path) {
    Frame frame = {0};
    Error error;
    if (!stage->assets) stage->assets = assets_create(project.files);
    if (prefabs_is_file(path)) {
        if (!stage->game && !stage->faults.count) stage_compile(stage, project);
        stage_spawn(stage, project, path);
        frame_build(&frame, NULL, &stage->scene, 1);
    } else {
        ARRAY_PUSH(frame.draws, {.mesh = assets_load_model(stage->assets, text_of(path), &error),
                                 .rotation = {0, 0, 0, 1},
                                 .scale = {1, 1, 1},
                                 .tint = {1, 1, 1, 1}});
    }
    Bitmap picture = sketch_frame(&frame, stage->assets);
    frame_free(&frame);
    return picture;
}

void thumbnails_work(Thumbnails *self, Project project, Assets *shown) {
    Thumbnail *thumbnail = self->wanted;
    self->wanted = NULL;
    if (!thumbnail) {
        if (self->stage.assets) rest(self);
        return;
    }
    Bitmap picture = draw(&self->stage, project, thumbnail->path);
    const Bitmap *old = assets_image(shown, thumbnail->image);
    thumbnail->edition = self->edition + 1;
    // A store keeps every image, so one that has not changed is not added again.
    if (old && picture.pixels &&
        memcmp(old->pixels, picture.pixels, (size_t)4 * SKETCH_SIDE * SKETCH_SIDE) == 0)
        bitmap_free(&picture);
    else
        thumbnail->image = picture.pixels ? assets_add_image(shown, picture) : 0;
}

void thumbnails_outdate(Thumbnails *self) {
    self->edition++;
    rest(self);
}

void thumbnails_free(Thumbnails *self) {
    rest(self);
    arena_free(&self->arena);
}
