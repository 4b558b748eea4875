// A plugin with a component, a resource, a system, an observer and functions for scripts.
#include <pawl/plugin.h>
#include <stdio.h>

#define SPIN_FIELDS(F, S) F(S, double, Speed, ) F(S, double, Turns, ) F(S, uint8_t, Marks, [3])
PAWL_STRUCT(Spin, SPIN_FIELDS);
#define TALLY_FIELDS(F, S) F(S, int64_t, Added, )
PAWL_STRUCT(Tally, TALLY_FIELDS);

static void turn(pawl_world *world, const pawl_batch *batch, void *dt) {
    Spin *spins = batch->columns[0];
    for (size_t i = 0; i < batch->count; i++) {
        spins[i].Turns += spins[i].Speed * *(double *)dt;
        pawl_entity entity = world->entity_in(world, batch, i);
        pawl_transform transform;
        world->read(world, entity, &pawl_transform_type, &transform);
        transform.Pos.y = spins[i].Turns;
        world->write(world, entity, &pawl_transform_type, &transform);
    }
}

static void spin(pawl_world *world, double dt) {
    world->each(world, (pawl_term[]){{&Spin_type}, {&pawl_transform_type}}, 2, turn, &dt);
}

static void count(pawl_world *world, pawl_entity entity, pawl_entity target) {
    (void)entity, (void)target;
    ((Tally *)world->resource(world, &Tally_type))->Added++;
}

static pawl_value label(void *context, const pawl_value *arguments) {
    static char text[32];
    pawl_world *world = context;
    const Spin *own = world->get(world, arguments[1].integer, &Spin_type);
    snprintf(text, sizeof text, "%s:%d", arguments[0].string, own->Marks[2]);
    return (pawl_value){PAWL_STRING, .string = text};
}

static pawl_value children(void *context, const pawl_value *arguments) {
    pawl_world *world = context;
    size_t found = world->related(world, arguments[0].integer, &pawl_child_of_type, true, NULL, 0);
    return (pawl_value){PAWL_INT, .integer = (int64_t)found};
}

const pawl_plugin pawl_plugin_entry = {
    .version = PAWL_PLUGIN_VERSION,
    .name = "spin",
    .depends = PAWL_NAMES("transforms"),
    .types = (const pawl_type *const[]){&Spin_type, &Tally_type, NULL},
    .systems = (const pawl_system[]){{"spin", spin, .before = PAWL_NAMES("transforms")}, {0}},
    .observers = (const pawl_observer[]){{count, PAWL_ON_ADD, &Spin_type}, {0}},
    .functions = (const pawl_function[]){{"Label", {PAWL_STRING, PAWL_INT}, PAWL_STRING, label},
                                         {"Children", {PAWL_INT}, PAWL_INT, children},
                                         {0}},
};
