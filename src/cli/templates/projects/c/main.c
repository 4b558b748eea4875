// Gather the coins. `pawl run` compiles this file, and swaps the new code in whenever it is saved.
// Keep all that changes in the State, so that the game rewinds and replays.
#include <pawl/plugin.h>
#include <stdio.h>

static const double speed = 5; // metres a second

#define STATE_FIELDS(F, S) F(S, pawl_vec3, Pos, ) F(S, pawl_vec3, Coin, ) F(S, int64_t, Score, )
PAWL_STRUCT(State, STATE_FIELDS);

static void init(pawl_world *world, void *state) {
    (void)world;
    *(State *)state = (State){.Pos = {0, 0.5, 0}, .Coin = {0, 0.5, -4}};
}

static void step(pawl_world *world, void *context, double dt) {
    State *state = context;
    state->Pos.x += (world->held(world, "D") - world->held(world, "A")) * speed * dt;
    state->Pos.z += (world->held(world, "S") - world->held(world, "W")) * speed * dt;
    double x = state->Pos.x - state->Coin.x, z = state->Pos.z - state->Coin.z;
    if (x * x + z * z > 1) return;
    state->Score++;
    state->Coin.x = (double)(state->Score * 7 % 11 - 5);
    state->Coin.z = (double)(state->Score * 5 % 9 - 4);
}

static void view(pawl_world *world, const void *context) {
    const State *state = context;
    char score[32];
    snprintf(score, sizeof score, "Coins: %d", (int)state->Score);
    world->show(world, &pawl_camera_type, &(pawl_camera){{0, 8, 10}, {0, 0, 0}});
    world->show(world, &pawl_ambient_type, &(pawl_ambient){{0.3, 0.35, 0.45}});
    world->show(world, &pawl_sun_type, &(pawl_sun){{-0.6, -1, -0.3}, {3, 2.8, 2.4}, true});
    world->show(world, &pawl_draw_type,
                &(pawl_draw){0, "plane", .Scale = {14, 1, 12}, .Tint = {0.1, 0.3, 0.08}});
    world->show(world, &pawl_draw_type,
                &(pawl_draw){1, "cube", state->Pos, .Tint = {1, 0.1, 0.05}});
    world->show(world, &pawl_draw_type,
                &(pawl_draw){0, "sphere", state->Coin, .Tint = {1, 0.6, 0.03}});
    world->show(world, &pawl_label_type, &(pawl_label){score});
    world->show(world, &pawl_label_type, &(pawl_label){"WASD to move", 16});
}

const pawl_plugin pawl_plugin_entry = {
    .version = PAWL_PLUGIN_VERSION,
    .name = "game",
    .types = (const pawl_type *const[]){&State_type, NULL},
    .game = {&State_type, init, step, view},
};
