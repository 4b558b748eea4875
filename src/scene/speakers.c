// Lists a Scene's Speakers in world space, and pairs them with the last Scene's.
#include "scene/speakers.h"

typedef struct Placement {
    Vector3 position;
    Quaternion rotation;
} Placement;

static Placement enter(Placement parent, Vector3 position, Quaternion rotation) {
    return (Placement){vector_add(parent.position, quaternion_rotate(parent.rotation, position)),
                       quaternion_multiply(parent.rotation, rotation)};
}

// There is padding after the wave, and none from there on.
static uint64_t hash_synth(const SoundSynth *synth) {
    size_t numbers = offsetof(SoundSynth, hz);
    return hash_bytes((const char *)synth + numbers, sizeof *synth - numbers) + synth->wave;
}

static void add_speaker(SpeakingList *list, Space space, const SceneSpeaker *speaker,
                        Placement parent) {
    Speaking added = {speaker->id, .cue = sound_cue_of_speaker(space, speaker),
                      .loops = !speaker->once};
    Text name = text_of(space_at(space, speaker->sound.name));
    if (name.size) added.cue.synth = (SoundSynth){0}; // a damaged file is silent
    added.sound = name.size ? hash_bytes(name.data, name.size) : hash_synth(&added.cue.synth);
    added.cue.position = enter(parent, speaker->position, QUATERNION_IDENTITY).position;
    ARRAY_PUSH(*list, added);
}

static void gather(SpeakingList *list, Space space, SceneNodes nodes, Placement parent) {
    const SceneNode *items = space_at(space, nodes.data);
    for (const SceneNode *node = items; node < items + nodes.count; node++) {
        const void *value = space_at(space, node->data);
        const SceneGroup *group = value;
        const SceneDraw *draw = value;
        if (node->type == SCENE_SPEAKER) add_speaker(list, space, value, parent);
        if (node->type == SCENE_GROUP)
            gather(list, space, group->children, enter(parent, group->position, group->rotation));
        if (node->type != SCENE_DRAW || !draw->pose) continue;
        SceneAttachments attached = ((const ScenePose *)space_at(space, draw->pose))->attachments;
        for (uint32_t i = 0; i < attached.count; i++)
            gather(list, space,
                   ((const SceneAttachment *)space_at(space, attached.data))[i].children,
                   enter(parent, draw->position, draw->rotation));
    }
}

static void clear_index(Speakers *self, uint32_t count) {
    uint32_t size = 16;
    while (size < count * 2) size *= 2;
    ARRAY_RESERVE(self->index, size);
    self->index.count = size;
    memset(self->index.items, 0, size * sizeof(uint32_t));
}

// Open addressing: a slot holds one more than a place in `list`, or 0.
static uint32_t *slot_of(const Speakers *self, const SpeakingList *list, const Speaking *wanted) {
    for (uint64_t hash = hash_mix(wanted->id ? (uint64_t)wanted->id : wanted->sound);; hash++) {
        uint32_t *slot = &self->index.items[hash & (self->index.count - 1)];
        if (!*slot) return slot;
        const Speaking *found = &list->items[*slot - 1];
        if (found->id == wanted->id && (found->id || found->sound == wanted->sound)) return slot;
    }
}

// Leaves the index describing `list`.
static void drop_duplicates(Speakers *self, SpeakingList *list) {
    uint32_t count = list->count;
    clear_index(self, count);
    list->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t *slot = slot_of(self, list, &list->items[i]);
        if (*slot) continue;
        if (list->count != i) list->items[list->count] = list->items[i];
        *slot = ++list->count;
    }
}

// Moves an offset on by `dt` seconds at the cue's pitch.
static void speaking_advance(Speaking *speaking, double dt) {
    if (speaking->is_finished) return;
    speaking->offset += dt * speaking->cue.pitch;
    if (speaking->loops && speaking->seconds > 0)
        speaking->offset = fmod(speaking->offset, speaking->seconds);
    else
        speaking->is_finished = !speaking->loops && speaking->offset >= speaking->seconds;
}

void speakers_follow(Speakers *self, const CapturedScene *scene, double dt, SoundMeasure *measure,
                     void *context) {
    SpeakingList spare = self->older;
    self->older = self->list;
    self->list = spare;
    self->list.count = 0;
    gather(&self->list, captured_space(scene), captured_scene(scene)->nodes,
           (Placement){.rotation = QUATERNION_IDENTITY});
    drop_duplicates(self, &self->list);
    ARRAY_EACH (was, self->older) {
        uint32_t place = *slot_of(self, &self->list, was);
        Speaking *now = place ? &self->list.items[place - 1] : NULL;
        if (!now || now->sound != was->sound) continue;
        speaking_advance(was, dt);
        now->serial = was->serial, now->offset = was->offset, now->is_finished = was->is_finished;
    }
    ARRAY_EACH (now, self->list) {
        now->seconds = measure(context, &now->cue);
        if (!now->serial) now->serial = ++self->serials;
    }
}

void speakers_assign(Speakers *self, const void *items, uint32_t count, uint64_t serials) {
    ARRAY_RESERVE(self->list, count);
    if (count) memcpy(self->list.items, items, count * sizeof(Speaking));
    self->list.count = count;
    self->serials = serials;
}

void speakers_free(Speakers *self) {
    ARRAY_FREE(self->list);
    ARRAY_FREE(self->older);
    ARRAY_FREE(self->index);
}
