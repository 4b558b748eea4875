// The asset browser's pictures of models, prefabs and scenes. One is made in each turn.
#pragma once

#include "editor/stage.h"

// The zero value has none.
typedef struct Thumbnails {
    Table by_path;
    Arena arena;
    uint64_t edition; // goes up when any file may have changed
    struct Thumbnail *wanted;
    Stage stage; // with assets of its own, which are let go when no more pictures are wanted
} Thumbnails;

// The image of a built-in mesh, or of a file under assets/. It is 0, or out of date, until
// thumbnails_work has come to it, and stays 0 for what has nothing to show.
AssetId thumbnails_get(Thumbnails *self, const char *path);
// The pictures are added to `shown`.
void thumbnails_work(Thumbnails *self, Project project, Assets *shown);
void thumbnails_outdate(Thumbnails *self);
void thumbnails_free(Thumbnails *self);
