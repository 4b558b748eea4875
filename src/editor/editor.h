// The editor: panels round a viewport. It shows either the stage, where edits change a scene's
// file, or the running game, where they are journalled. Both are a Vm with a World, so the panels
// seldom ask which.
#pragma once

#include "editor/edits.h"
#include "editor/gizmo.h"
#include "editor/hierarchy.h"
#include "editor/hooks.h"
#include "editor/thumbnails.h"
#include "host/run.h"
#include "sim/packages.h"
#include "sim/world/binding.h"

enum { EDITOR_TIMED_FRAMES = 120, EDITOR_MOST_MOMENTS = 32 };
enum { EDITOR_MOST_AT_ONCE = 2000, EDITOR_MOST_LIVE_AT_ONCE = 200 }; // entities in one edit

typedef struct Editor Editor;

typedef enum Dock { DOCK_LEFT, DOCK_RIGHT, DOCK_BOTTOM, DOCK_COUNT } Dock;

// The `data` of a panel's plugin.
typedef struct Panel {
    const char *title;
    Dock dock;
    void (*show)(Editor *editor);
} Panel;

// What the inspector shows.
typedef enum Subject { SUBJECT_ENTITIES, SUBJECT_STATE, SUBJECT_NODE } Subject;

typedef enum ViewGrip {
    VIEW_IDLE,
    VIEW_ORBIT,
    VIEW_PAN,
    VIEW_FLY,
    VIEW_SELECT,
    VIEW_GIZMO,
    VIEW_GAME
} ViewGrip;

typedef struct Grabbed {
    Entity entity;
    WorldGlobal pose, parent;
    WorldTransform own;
} Grabbed;

typedef struct SceneWindow {
    Orbit orbit;
    bool is_free; // a running game is seen through `orbit`
    bool hides_grid, is_local, snaps;
    GizmoTool tool;
    GizmoHandle lit;
    ViewGrip grip;
    InputMouseButton button; // that holds the grip
    Vector2 start, last;
    GizmoDrag drag;
    ARRAY(Grabbed) grabbed;
    bool is_picking; // so the grid is left out
    Arena arena;     // of one picture
} SceneWindow;

// A change to the running game, as the Bridge's `set` takes it.
typedef struct LiveChange {
    const char *path, *json;
} LiveChange;

typedef struct Live {
    ARRAY(LiveChange) waiting; // in the Widgets' arena
    // Before each edit that is in force, then after each that is undone.
    Moment moments[EDITOR_MOST_MOMENTS];
    uint32_t done, count;
    bool is_mid_gesture;
} Live;

struct Editor {
    Run *run;
    Arena arena;
    FileSystem disk; // the run's, under the unsaved work
    PluginList panels;
    ReflectTypeList engine_types;
    Shelf shelf;
    ARRAY(Document *) documents;
    Document *scene; // NULL only while `is_live`
    Stage stage;
    uint64_t staged_version;
    bool needs_compile, needs_spawn, needs_listing, needs_framing;
    bool is_on_trial; // the newest edit is taken back if it adds a problem
    bool is_live;
    Live live;
    NameList files; // under assets/, from there
    Arena files_arena;
    Thumbnails thumbnails;
    double draft_wait; // seconds until a draft that could not be written is tried again
    bool is_unsafe, has_refused_to_close; // some unsaved work is in memory alone

    Subject subject;
    EntityList selection; // the last is the one that is inspected
    EntityList made;      // where the entries to select next start
    uint32_t node;        // in `nodes`
    Hierarchy hierarchy;
    ARRAY(NodeRow) nodes;
    bool reveals_selection;
    Entity held_row;
    uint32_t relation; // the number of the type that the inspector would add

    Widgets widgets;
    Frame frame; // of the panels
    SceneWindow view;
    double dt;
    double dock_sizes[DOCK_COUNT];
    const Plugin *tabs[DOCK_COUNT];
    Table folded;        // the tags of the inspector's groups that the player has turned
    const char *carried; // what is being dragged, in the Widgets' arena
    Buffer asset_search, new_name;
    Document *palette, *conflict;  // the second has a dialogue open
    uint32_t material, asset_kind; // the second is 0 for all
    bool asks_name;
    uint64_t console_start, console_seen;
    float frame_seconds[EDITOR_TIMED_FRAMES];
    uint64_t turns;
    Laps laps;
    uint64_t lap_start, lap_turn; // the step since which they have added up; the last turn they did
    ARRAY(Lap) system_times;      // in one step
    char message[300];
    bool is_message_bad;
    double message_age;
};

// editor.c
// What the viewport shows; NULL if nothing runs.
Vm *editor_vm(const Editor *self);
// NULL if there is no world.
Binding *editor_binding(const Editor *self);
void editor_tell(Editor *self, const char *format, ...) PRINTF_LIKE(2, 3);
// Text without the project's folder at its start.
const char *editor_short_path(const Editor *self, const char *text);
void editor_complain(Editor *self, const Error *error);
void editor_play(Editor *self);
void editor_stop(Editor *self);
// Brings the stage up to date with the files.
void editor_refresh(Editor *self);

// files.c
FileSystem editor_file_system(Editor *self);
// `path` is from the project's folder. NULL after a complaint.
Document *editor_open_file(Editor *self, const char *path);
// `path` is under assets/.
void editor_open_scene(Editor *self, const char *path);
bool editor_new_scene(Editor *self, Text name);
void editor_open_first_scene(Editor *self);
void editor_save(Editor *self);
void editor_undo(Editor *self, bool redoes);
void editor_list_files(Editor *self);
// Follows the disk, and keeps the unsaved work safe.
void editor_attend_files(Editor *self);
// Makes the open scene the one that the game starts with, unless the game already loads it.
void editor_choose_start(const Editor *self, Game *game);
static inline const char *editor_scene_path(const Editor *self) {
    return self->scene->path + strlen("assets/");
}

// actions.c. Each works on the stage or on the running game.
void editor_select(Editor *self, Entity entity, bool toggles);
bool editor_is_selected(const Editor *self, Entity entity);
static inline Entity editor_chosen(const Editor *self) {
    return self->subject == SUBJECT_ENTITIES && self->selection.count ? ARRAY_LAST(self->selection)
                                                                      : 0;
}
// False, after a complaint, unless the stage shows the scene as it now is.
bool editor_begin_edit(Editor *self, Edit *edit);
void editor_end_edit(Editor *self, Edit *edit, const char *label);
void editor_create(Editor *self, Entity parent, Vector3 at, const char *name, const char *fields,
                   const char *components);
// A prefab, scene, model or image under assets/, or a built-in mesh.
void editor_place(Editor *self, const char *asset, Entity parent, Vector3 at);
void editor_duplicate(Editor *self);
void editor_delete(Editor *self);
void editor_reparent(Editor *self, Entity parent, Entity before);
void editor_change_part(Editor *self, Entity entity, const ReflectType *type, Entity target,
                        bool adds);
// The gizmo's drag. What has a selected ancestor moves with that, and is not grabbed. The stage
// follows the pointer, and the file is changed once, at the drop.
bool editor_grab(Editor *self);
void editor_drag(Editor *self);
void editor_drop(Editor *self);

// live.c
// The path of a component in the running game's state.
const char *live_path(Editor *self, Entity entity, const ReflectType *type);
// Asks for what the heap now holds at a place to be set at a path.
void live_set(Editor *self, const char *path, Place place);
// Asks for a change of structure: see binding_edit.
void live_ask(Editor *self, const char *verb, Entity entity, const ReflectType *type, Entity other);
void live_perform(Editor *self);
bool live_undo(Editor *self, bool redoes);
void live_forget(Live *live);

// viewport.c
// The button that chooses the free camera.
void viewport_show_camera_switch(Editor *self);
void viewport_show(Editor *self);
void viewport_dress(Editor *self, Frame *frame);
// Turns the camera to the selection, or to all there is.
void viewport_focus(Editor *self);
// The point in the world under a pixel: on a surface, or else on the grid.
Vector3 viewport_point_at(Editor *self, Vector2 at);
bool viewport_is_free(const Editor *self);
Lens viewport_lens(const Editor *self);

// marks.c
void marks_add_grid(const Orbit *orbit, const Lens *lens, Frame *frame);
void marks_add_outlines(Editor *self, Frame *frame);
// Draws a badge for each light and camera, and gives the one under the pointer.
Entity marks_show_badges(Editor *self, const Lens *lens);
// Of what is selected, or else of everything.
Bounds marks_bounds(Editor *self, const Frame *frame);

// chrome.c
void chrome_show(Editor *self);
PluginList chrome_choose_panels(Arena *arena);

// panels/
void panel_world(Editor *self), panel_nodes(Editor *self), panel_inspector(Editor *self),
    panel_settings(Editor *self), panel_assets(Editor *self), panel_console(Editor *self),
    panel_timings(Editor *self), panel_palette(Editor *self);
// Fills in `nodes` from the Scene.
void panel_list_nodes(Editor *self);
uint32_t panel_count_problems(const Editor *self);
