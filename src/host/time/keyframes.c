// Keeps keyframes within their budget.
#include "host/time/keyframes.h"

enum { RECENT = 12 }; // keyframes that are thinned only as a last resort

Version *version_create(Game *game) {
    Version *version = memory_allocate(sizeof *version);
    *version = (Version){game, 1};
    return version;
}

Version *version_retain(Version *version) {
    version->users++;
    return version;
}

void version_release(Version *version) {
    if (!version || --version->users > 0) return;
    game_free(version->game);
    memory_free(version);
}

static void discard(Keyframe *keyframe) {
    version_release(keyframe->version);
    keyframe->version = NULL;
}

// Closes the gaps that discarded keyframes left.
static void compact(Keyframes *self) {
    uint32_t count = 0;
    self->used = 0;
    ARRAY_EACH (keyframe, self->list) {
        if (!keyframe->version) continue;
        if (keyframe->at != self->used)
            memmove(self->block + self->used, self->block + keyframe->at, keyframe->size);
        keyframe->at = self->used;
        self->used += keyframe->size;
        self->list.items[count++] = *keyframe;
    }
    self->list.count = count;
    if (count && !self->list.items[0].origin) self->list.items[0].origin = ++self->origins;
}

void keyframes_truncate(Keyframes *self, uint32_t count) {
    while (self->list.count > count) {
        self->used = ARRAY_LAST(self->list).at;
        discard(&self->list.items[--self->list.count]);
    }
}

void keyframes_drop_oldest(Keyframes *self, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) discard(&self->list.items[i]);
    compact(self);
}

// Discards the keyframe whose loss leaves the shortest gap, and returns its size; 0 if none may go.
static size_t discard_least_useful(Keyframes *self, uint32_t spared) {
    Keyframe *best = NULL, *before = NULL, *middle = NULL;
    uint64_t shortest = UINT64_MAX;
    for (uint32_t i = 0; i + spared < self->list.count; i++) {
        Keyframe *after = &self->list.items[i];
        if (!after->version) continue;
        if (before && !middle->origin && after->step - before->step < shortest) {
            shortest = after->step - before->step;
            best = middle;
        }
        before = middle;
        middle = after;
    }
    if (best) discard(best);
    return best ? best->size : 0;
}

// Frees a quarter more than it must, so that the block is not moved for every keyframe.
static void make_room(Keyframes *self, size_t size) {
    size_t used = self->used + size, freed = 1;
    uint32_t count = self->list.count;
    while (freed && (used > self->space / 4 * 3 || count > KEYFRAMES_MOST / 4 * 3)) {
        freed = discard_least_useful(self, count > 4 * RECENT ? RECENT : 0);
        used -= freed;
        count--;
    }
    compact(self);
    while (self->used + size > self->space || self->list.count >= KEYFRAMES_MOST)
        keyframes_drop_oldest(self, 1);
}

// Each origin keeps a whole program alive.
static void limit_origins(Keyframes *self) {
    uint32_t seen = 0;
    for (uint32_t i = self->list.count; i-- > 1;) {
        if (!self->list.items[i].origin || ++seen < KEYFRAMES_MOST_ORIGINS) continue;
        keyframes_drop_oldest(self, i);
        return;
    }
}

void keyframes_add(Keyframes *self, Keyframe keyframe, Text snapshot) {
    version_retain(keyframe.version);
    if (self->space < 3 * snapshot.size) {
        self->space = MAX(self->budget, 3 * snapshot.size);
        self->block = memory_resize(self->block, self->space); // only what is touched is backed
        ARRAY_RESERVE(self->list, KEYFRAMES_MOST);
    }
    if (self->used + snapshot.size > self->space || self->list.count == KEYFRAMES_MOST)
        make_room(self, snapshot.size);
    if (self->list.count == 0 && !keyframe.origin) keyframe.origin = ++self->origins;
    keyframe.at = self->used;
    keyframe.size = snapshot.size;
    memcpy(self->block + self->used, snapshot.data, snapshot.size);
    self->used += snapshot.size;
    ARRAY_PUSH(self->list, keyframe);
    if (keyframe.origin) limit_origins(self);
}

void keyframes_free(Keyframes *self) {
    keyframes_truncate(self, 0);
    ARRAY_FREE(self->list);
    memory_free(self->block);
}
