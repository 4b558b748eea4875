// Lists the older Scene's nodes, for those of the newer to find their partners in.
#include "scene/frame/pairing.h"

static void list_older(FramePairing *pairing, SceneNodes nodes, uint32_t parent);

static void list_attached(FramePairing *pairing, const SceneDraw *draw, uint32_t parent) {
    if (!draw->id || !draw->pose) return;
    SceneAttachments list = ((const ScenePose *)space_at(pairing->space, draw->pose))->attachments;
    const SceneAttachment *attachments = space_at(pairing->space, list.data);
    for (uint32_t i = 0; i < list.count; i++) {
        ARRAY_PUSH(pairing->rosters[SCENE_GROUP].nodes, (Older){attachment_id(draw, i), 0, parent});
        ARRAY_PUSH(pairing->worlds,
                   compose(&pairing->worlds.items[parent], (Pose){draw->position, draw->rotation}));
        list_older(pairing, attachments[i].children, pairing->worlds.count - 1);
    }
}

static void list_older(FramePairing *pairing, SceneNodes nodes, uint32_t parent) {
    const SceneNode *items = space_at(pairing->space, nodes.data);
    for (const SceneNode *node = items; node < items + nodes.count; node++) {
        Roster *roster = &pairing->rosters[node->type];
        prefetch_node(pairing->space, node, items + nodes.count);
        if (node->type == SCENE_DRAW || node->type == SCENE_SPRITE || node->type == SCENE_TEXT) {
            int64_t id = *(const int64_t *)space_at(pairing->space, node->data); // comes first
            if (id) ARRAY_PUSH(roster->nodes, (Older){id, node->data, parent});
            if (node->type == SCENE_DRAW)
                list_attached(pairing, space_at(pairing->space, node->data), parent);
        } else if (node->type == SCENE_GROUP) {
            const SceneGroup *group = space_at(pairing->space, node->data);
            Pose local = {group->position, group->rotation};
            ARRAY_PUSH(roster->nodes, (Older){group->id, node->data, parent});
            ARRAY_PUSH(pairing->worlds, compose(&pairing->worlds.items[parent], local));
            list_older(pairing, group->children, pairing->worlds.count - 1);
        }
    }
}

void roster_build_index(Roster *roster) {
    uint32_t size = 16;
    while (size < roster->nodes.count * 2) size *= 2;
    ARRAY_RESERVE(roster->index, size);
    roster->index.count = size;
    memset(roster->index.items, 0, size * sizeof(uint32_t));
    for (uint32_t i = roster->nodes.count; i > 0; i--) // backwards, so the first of an id stays
        *index_slot(roster, roster->nodes.items[i - 1].id) = i;
}

void pairing_begin(FramePairing *pairing, const CapturedScene *previous, double alpha) {
    for (Roster *roster = pairing->rosters; roster < pairing->rosters + SCENE_VARIANT_COUNT;
         roster++)
        roster->nodes.count = roster->index.count = roster->expected = 0;
    pairing->worlds.count = 0;
    pairing->alpha = alpha;
    arena_reset(&pairing->arena);
    pairing->looks = (Table){0};
    if (!previous) return;
    pairing->space = captured_space(previous);
    ARRAY_PUSH(pairing->rosters[SCENE_GROUP].nodes, (Older){0});
    ARRAY_PUSH(pairing->worlds, origin);
    pairing->rosters[SCENE_GROUP].expected = ROOT + 1;
    list_older(pairing, captured_scene(previous)->nodes, ROOT);
}

void pairing_destroy(FramePairing *pairing) {
    if (!pairing) return;
    for (int i = 0; i < SCENE_VARIANT_COUNT; i++) {
        ARRAY_FREE(pairing->rosters[i].nodes);
        ARRAY_FREE(pairing->rosters[i].index);
    }
    ARRAY_FREE(pairing->worlds);
    arena_free(&pairing->arena);
    memory_free(pairing);
}
