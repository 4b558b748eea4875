// Catch the falling gems: Left and Right move, and Space starts again after three misses.
// `pawl run` compiles this file, and swaps the new code in whenever it is saved.
#include <pawl/plugin.h>
#include <stdio.h>

enum { LIVES = 3 };
static const double half_width = 4, tray_speed = 7, tray_reach = 1.1;

// clang-format off
#define STATE_FIELDS(F, S) \
    F(S, double, Tray, ) F(S, double, Wait, ) F(S, int64_t, Score, ) F(S, int64_t, Lives, ) \
    F(S, uint32_t, Seed, )
#define GEM_FIELDS(F, S) F(S, pawl_vec3, Pos, ) F(S, double, Speed, ) F(S, int64_t, Hue, )
// clang-format on
PAWL_STRUCT(State, STATE_FIELDS);
PAWL_STRUCT(Gem, GEM_FIELDS);

static const pawl_term gems[] = {{&Gem_type}};

// The seed is part of the state, so the same gems fall after a rewind.
static double random_unit(State *state) {
    state->Seed = state->Seed * 1664525u + 1013904223u;
    return (state->Seed >> 8) / 16777216.0;
}

static void init(pawl_world *world, void *state) {
    (void)world;
    *(State *)state = (State){.Lives = LIVES, .Seed = 7};
}

static void drop(pawl_world *world, State *state) {
    Gem gem = {{(random_unit(state) * 2 - 1) * (half_width - 0.5), 7, 0},
               2.5 + (double)state->Score * 0.08};
    gem.Hue = (int64_t)(random_unit(state) * 4);
    world->add(world, world->spawn(world), &Gem_type, &gem);
    state->Wait = 1.1;
}

static void land(pawl_world *world, const pawl_batch *batch, void *context) {
    State *state = context;
    const Gem *all = batch->columns[0];
    for (size_t i = 0; i < batch->count; i++) {
        double miss = all[i].Pos.x - state->Tray;
        bool is_caught = all[i].Pos.y < 0.6 && miss > -tray_reach && miss < tray_reach;
        if (!is_caught && all[i].Pos.y > 0.2 && state->Lives > 0) continue;
        world->destroy(world, world->entity_in(world, batch, i));
        state->Score += is_caught;
        state->Lives -= !is_caught && state->Lives > 0;
    }
}

static void step(pawl_world *world, void *context, double dt) {
    State *state = context;
    world->each(world, gems, 1, land, state);
    if (state->Lives == 0) {
        if (world->pressed(world, "Space")) *state = (State){.Lives = LIVES, .Seed = state->Seed};
        return;
    }
    state->Tray += (world->held(world, "Right") - world->held(world, "Left")) * tray_speed * dt;
    if (state->Tray > half_width) state->Tray = half_width;
    if (state->Tray < -half_width) state->Tray = -half_width;
    if ((state->Wait -= dt) <= 0) drop(world, state);
}

static void fall(pawl_world *world, const pawl_batch *batch, void *dt) {
    (void)world;
    Gem *all = batch->columns[0];
    for (size_t i = 0; i < batch->count; i++) all[i].Pos.y -= all[i].Speed * *(double *)dt;
}

static void gravity(pawl_world *world, double dt) { world->each(world, gems, 1, fall, &dt); }

static void show_gems(pawl_world *world, const pawl_batch *batch, void *context) {
    static const pawl_color hues[] = {
        {1, 0.08, 0.2}, {0.05, 0.9, 0.4}, {0.1, 0.4, 1}, {1, 0.65, 0.05}};
    const Gem *all = batch->columns[0];
    (void)context;
    for (size_t i = 0; i < batch->count; i++)
        world->show(world, &pawl_draw_type,
                    &(pawl_draw){.ID = 100 + world->entity_in(world, batch, i),
                                 .Pos = all[i].Pos,
                                 .Rot = {0.36, 0.28, 0.12, 0.88},
                                 .Scale = {0.5, 0.5, 0.5},
                                 .Tint = hues[all[i].Hue]});
}

static void view(pawl_world *world, const void *context) {
    const State *state = context;
    world->show(world, &pawl_camera_type, &(pawl_camera){{0, 4.6, 8.2}, {0, 2.9, 0}});
    world->show(world, &pawl_ambient_type, &(pawl_ambient){{0.3, 0.32, 0.45}});
    world->show(world, &pawl_sun_type, &(pawl_sun){{-0.15, -1, -0.45}, {3.4, 3.1, 2.7}, true});
    world->show(
        world, &pawl_draw_type,
        &(pawl_draw){1, .Pos = {0, -0.25, 0}, .Scale = {11, 0.5, 4}, .Tint = {0.09, 0.11, 0.2}});
    world->show(world, &pawl_draw_type,
                &(pawl_draw){2,
                             "cylinder",
                             {state->Tray, 0.15, 0},
                             .Scale = {1.9, 0.3, 1.9},
                             .Tint = {0.95, 0.85, 0.6}});
    world->each(world, gems, 1, show_gems, NULL);

    char line[64];
    snprintf(line, sizeof line, "Gems %d    Lives %d", (int)state->Score, (int)state->Lives);
    world->show(world, &pawl_label_type, &(pawl_label){line});
    if (state->Lives == 0)
        world->show(world, &pawl_label_type, &(pawl_label){"Press Space to play again", 18});
}

const pawl_plugin pawl_plugin_entry = {
    .version = PAWL_PLUGIN_VERSION,
    .name = "gems",
    .types = (const pawl_type *const[]){&State_type, &Gem_type, NULL},
    .systems = (const pawl_system[]){{"gravity", gravity}, {0}},
    .game = {&State_type, init, step, view},
};
