// Edits to the running game. They go through its timeline, so replays and rewinding have them, and
// undoing one goes back to the moment before it.
#include <inttypes.h>

#include "editor/editor.h"
#include "sim/state/json.h"
#include "world/storage.h"

const char *live_path(Editor *self, Entity entity, const ReflectType *type) {
    const World *world = editor_binding(self)->world;
    const WorldRecord *record = record_of(world, entity);
    uint32_t column = 0;
    for (const ReflectType *each;
         (each = world_component_type(world, entity, column)) && each != type;)
        column++;
    return widget_format(&self->widgets, "world.current.tables[%d].columns[%u][%u]",
                         record->table - WORLD_FIRST_TABLE, column, record->row);
}

void live_set(Editor *self, const char *path, Place place) {
    Arena *arena = &self->widgets.arena;
    Buffer json = {0};
    Error error;
    if (state_write_json(&(JsonWriter){&json}, editor_vm(self), place, STATE_MOST_DEPTH, &error))
        ARRAY_PUSH_IN(arena, self->live.waiting, {path, text_copy(arena, buffer_view(&json))});
    else
        editor_complain(self, &error);
    buffer_free(&json);
}

void live_ask(Editor *self, const char *verb, Entity entity, const ReflectType *type,
              Entity other) {
    Arena *arena = &self->widgets.arena;
    Buffer json = {0};
    JsonWriter writer = {&json};
    json_open(&writer, '{');
    json_string(json_key(&writer, "do"), text_of(verb));
    json_integer(json_key(&writer, "entity"), entity);
    if (type) json_string(json_key(&writer, "type"), text_of(script_type(type)->unique_name));
    if (other) json_integer(json_key(&writer, "other"), other);
    json_close(&writer, '}');
    ARRAY_PUSH_IN(arena, self->live.waiting,
                  {WORLD_EDIT_PATH, text_copy(arena, buffer_view(&json))});
    buffer_free(&json);
}

static void remember(Live *live, Moment moment) {
    while (live->count > live->done) moment_free(&live->moments[--live->count]);
    if (live->count == EDITOR_MOST_MOMENTS) {
        moment_free(&live->moments[0]);
        memmove(live->moments, live->moments + 1, --live->count * sizeof(Moment));
    }
    live->moments[live->count++] = moment;
    live->done = live->count;
    live->is_mid_gesture = true;
}

void live_perform(Editor *self) {
    Live *live = &self->live;
    Moment before = {0};
    Error error;
    uint32_t done = 0;
    if (!live->waiting.count) return;
    if (!live->is_mid_gesture) timeline_keep(self->run->timeline, &before);
    for (; done < live->waiting.count; done++) {
        const LiveChange *change = &live->waiting.items[done];
        if (run_set(self->run, text_of(change->path), text_of(change->json), &error)) continue;
        editor_complain(self, &error);
        break;
    }
    if (done && !live->is_mid_gesture)
        remember(live, before);
    else
        moment_free(&before);
    memset(&live->waiting, 0, sizeof live->waiting);
    self->hierarchy.stamp = 0;
}

bool live_undo(Editor *self, bool redoes) {
    Live *live = &self->live;
    if (!self->run->timeline || live->done == (redoes ? live->count : 0)) return false;
    Moment *moment = &live->moments[live->done - !redoes], left = {0};
    Error error;
    timeline_keep(self->run->timeline, &left);
    if (!run_return(self->run, moment, &error)) {
        editor_complain(self, &error);
        moment_free(&left);
        return true;
    }
    moment_free(moment);
    *moment = left;
    live->done = redoes ? live->done + 1 : live->done - 1;
    live->is_mid_gesture = false;
    self->run->player.is_paused = true;
    self->hierarchy.stamp = 0;
    editor_tell(self, "%s, at step %" PRIu64, redoes ? "Redone" : "Undone", run_now(self->run));
    return true;
}

void live_forget(Live *live) {
    while (live->count) moment_free(&live->moments[--live->count]);
    *live = (Live){0};
}
