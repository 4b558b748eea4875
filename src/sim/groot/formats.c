// Groot's config, prefabs and scenes, written as ours. As in Groot, unknown fields are skipped.
#include <math.h>

#include "base/real.h"
#include "sim/groot/translation.h"

enum {
    FLAT_VIEW_HEIGHT = 12,
    LARGEST_WORLD_TEXT = 4
}; // a larger `size` counts twentieths of a unit

// Writes a template, in which each $ stands for the next of `numbers`. Returns true.
static bool put_numbers(Groot *g, const char *template, const double *numbers) {
    for (; *template; template ++) {
        if (*template == '$')
            ron_write(&(Ron){RON_FLOAT, .number = *numbers++}, &g->out);
        else
            buffer_byte(&g->out, *template);
    }
    return true;
}

#define PUT(g, template, ...) put_numbers(g, template, (const double[]){__VA_ARGS__})

static bool put(Groot *g, const char *text) { return put_numbers(g, text, (const double[]){0}); }

static bool put_text(Groot *g, const char *field, const char *text) {
    buffer_format(&g->out, "%s: ", field);
    ron_write_string(text_of(text), &g->out);
    return put(g, ", ");
}

static bool is_struct(Groot *g, const Ron *ron) {
    return !ron || ron->kind == RON_STRUCT || (ron->kind == RON_TUPLE && !ron->count) ||
           ron_mismatch(ron, "fields in round brackets", g->error);
}

static bool is_list(Groot *g, const Ron *ron) {
    return !ron || ron->kind == RON_LIST || ron_mismatch(ron, "a list", g->error);
}

static bool get_number(Groot *g, const Ron *owner, const char *field, double *number) {
    return ron_get_number(ron_field(owner, field), number, g->error);
}

static bool get_numbers(Groot *g, const Ron *ron, uint32_t least, uint32_t most, double *numbers) {
    if (!ron) return true;
    if (ron->kind < RON_TUPLE || ron->kind > RON_LIST || ron->count < least || ron->count > most)
        return ron_mismatch(ron, text_format(g->arena, "%u numbers in round brackets", most),
                            g->error);
    RON_EACH (item, ron)
        if (!ron_get_number(item, numbers++, g->error)) return false;
    return true;
}

static bool get_vector(Groot *g, const Ron *owner, const char *field, uint32_t count,
                       double *numbers) {
    return get_numbers(g, ron_field(owner, field), count, count, numbers);
}

// A variant's fields, named or in order.
static bool get_sizes(Groot *g, const Ron *ron, const char *const *names, double *sizes) {
    uint32_t count = 0;
    for (; names[count]; count++)
        if (!get_number(g, ron, names[count], &sizes[count])) return false;
    return ron->kind != RON_TUPLE || get_numbers(g, ron, 0, count, sizes);
}

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

// The index of an enum's variant, or -1 after an error.
static int variant_of(Groot *g, const Ron *ron, const char *noun, const char *const *names) {
    uint32_t count = 0;
    for (; names[count]; count++)
        if (ron_is_named(ron, names[count])) return (int)count;
    if (ron->kind < RON_NAME || !ron->text.size)
        ron_mismatch(ron, text_format(g->arena, "a %s, such as %s(...)", noun, names[0]), g->error);
    else
        ron_unknown(ron, noun, (NameList){(const char **)names, count}, g->error);
    return -1;
}

// White if omitted. `gain` multiplies all but the alpha.
static bool put_color(Groot *g, const char *field, const Ron *ron, double gain) {
    double c[4] = {1, 1, 1, 1};
    return get_numbers(g, ron, 3, 4, c) && put(g, field) &&
           PUT(g, ": ($, $, $, $), ", c[0] * gain, c[1] * gain, c[2] * gain, c[3]);
}

static bool put_layer(Groot *g, const Ron *visual) {
    int64_t layer = 0;
    if (!ron_get_integer(ron_field(visual, "layer"), INT32_MIN, INT32_MAX, &layer, g->error))
        return false;
    buffer_format(&g->out, "layer: %d", (int)layer);
    return true;
}

// Writes a field that names a file. One that is not there is only warned of, as in Groot.
static bool put_file(Groot *g, const char *field, const Ron *path, GrootKind kind,
                     const char *consequence) {
    const char *text = NULL;
    if (!path || !ron_get_text(path, &text, g->error)) return !path;
    const GrootFile *file = groot_find(g, text);
    if (file && file->kind == kind) return put_text(g, field, groot_asset_name(file));
    if (*text)
        groot_warn(g, path,
                   text_format(g->arena, "\"%s\" cannot be found, so %s", text, consequence));
    return true;
}

static bool put_sprite(Groot *g, const Ron *sprite) {
    double size[2] = {1, 1};
    return get_vector(g, sprite, "size", 2, size) &&
           PUT(g, "r#scene.Sprite(size: ($, $), ", size[0], size[1]) &&
           put_color(g, "tint", ron_field(sprite, "color"), 1) &&
           put_file(g, "image", ron_field(sprite, "texture"), GROOT_OTHER, "the sprite is plain") &&
           put_layer(g, sprite) && put(g, "), ");
}

static bool put_label(Groot *g, const Ron *text, double unit) {
    const char *value = "";
    double size = 18;
    if (!ron_get_text(ron_field(text, "value"), &value, g->error) ||
        !get_number(g, text, "size", &size))
        return false;
    size *= unit != 1 || g->is_pixels || size <= LARGEST_WORLD_TEXT ? unit : 0.05;
    return PUT(g, "r#scene.Text(size: $, ", size * 0.8) && put_text(g, "text", value) &&
           put_color(g, "color", ron_field(text, "color"), 1) && put_layer(g, text) &&
           put(g, "), ");
}

static bool put_shape(Groot *g, const Ron *shape) {
    double s[3] = {1, 1, 1};
    switch (shape ? variant_of(g, shape, "shape", NAMES("Cuboid", "Sphere", "Cylinder", "Plane"))
                  : 4) {
    case 0:
        return get_sizes(g, shape, NAMES("x", "y", "z"), s) &&
               PUT(g, "scale: ($, $, $), ", s[0], s[1], s[2]);
    case 1:
        return get_sizes(g, shape, NAMES("radius"), s) &&
               PUT(g, "mesh: \"sphere\", scale: $, ", 2 * s[0]);
    case 2:
        return get_sizes(g, shape, NAMES("radius", "height"), s) &&
               PUT(g, "mesh: \"cylinder\", scale: ($, $, $), ", 2 * s[0], s[1], 2 * s[0]);
    case 3:
        return get_sizes(g, shape, NAMES("size_x", "size_z"), s) &&
               PUT(g, "mesh: \"plane\", scale: ($, 1, $), ", s[0], s[1]);
    default: return !shape;
    }
}

static bool put_mesh(Groot *g, const Ron *mesh) {
    const Ron *material = ron_field(mesh, "material");
    double roughness = 0.5, metallic = 0;
    return is_struct(g, material) && get_number(g, material, "roughness", &roughness) &&
           get_number(g, material, "metallic", &metallic) && put(g, "r#scene.Draw(") &&
           put_shape(g, ron_field(mesh, "shape")) &&
           put_color(g, "tint", ron_field(material, "color"), 1) &&
           PUT(g, "material: (roughness: $, metallic: $)), ", roughness, metallic);
}

// The earlier engine measured lamps in lumens and the sun in lux.
static bool put_light(Groot *g, const Ron *visual) {
    if (visual->kind != RON_TUPLE || visual->count != 1)
        return ron_mismatch(visual, "Light(Point(...)) or Light(Directional(...))", g->error);
    const Ron *light = visual->first, *shadows = ron_field(light, "shadows_enabled"),
              *color = ron_field(light, "color");
    double lumens = 800, range = 20, lux = 10000;
    int kind = variant_of(g, light, "light", NAMES("Point", "Directional"));
    if (kind < 0 || !get_number(g, light, "intensity", &lumens) ||
        !get_number(g, light, "range", &range) || !get_number(g, light, "illuminance", &lux))
        return false;
    if (kind == 0)
        return PUT(g, "r#scene.PointLight(range: $, ", range) &&
               put_color(g, "color", color, fmin(lumens / 400, 100)) && put(g, "), ");
    return put(g, "r#scene.DirectionalLight(dir: (0, 0, -1), ") &&
           put_color(g, "color", color, fmin(lux / 5000, 3)) &&
           put(g, shadows && shadows->magnitude ? "shadow: true), " : "), ");
}

static bool put_visual(Groot *g, const Ron *visual, double unit) {
    switch (visual ? variant_of(g, visual, "visual", NAMES("Sprite", "Text", "MeshPbr", "Light"))
                   : 4) {
    case 0: return put_sprite(g, visual);
    case 1: return put_label(g, visual, unit);
    case 2: return put_mesh(g, visual);
    case 3: return put_light(g, visual);
    default: return !visual;
    }
}

static bool put_collider(Groot *g, const Ron *collider) {
    double s[3] = {0};
    switch (collider
                ? variant_of(g, collider, "collider", NAMES("Box2D", "Box3D", "Sphere3D", "None"))
                : 3) {
    case 0:
        return get_sizes(g, collider, NAMES("width", "height"), s) &&
               PUT(g, "r#groot.Collider(size: ($, $, 0)), ", s[0], s[1]);
    case 1:
        return get_sizes(g, collider, NAMES("x", "y", "z"), s) &&
               PUT(g, "r#groot.Collider(size: ($, $, $)), ", s[0], s[1], s[2]);
    case 2:
        return get_sizes(g, collider, NAMES("radius"), s) &&
               PUT(g, "r#groot.Collider(radius: $), ", s[0]);
    case 3: return true;
    default: return false;
    }
}

// Only the parts that are given, so that it also serves as an override.
static bool put_transform(Groot *g, const Ron *transform, double unit) {
    static const char *const parts[][2] = {{"position", "pos: ($, $, $), "},
                                           {"rotation", "rot: Degrees($, $, $), "},
                                           {"scale", "scale: ($, $, $), "}};
    if (!is_struct(g, transform)) return false;
    put(g, "r#world.Transform(");
    for (size_t i = 0; i < COUNT_OF(parts); i++, unit = 1) {
        double v[3] = {0};
        if (!get_vector(g, transform, parts[i][0], 3, v)) return false;
        if (ron_field(transform, parts[i][0])) PUT(g, parts[i][1], v[0] * unit, v[1] * unit, v[2]);
    }
    return put(g, "), ");
}

// The earlier engine placed labels in pixels, which would put them far outside today's view.
static double unit_of(Groot *g, const Ron *visual, const Ron *transform) {
    double size = 18, position[3] = {0};
    bool is_far = !g->is_pixels && ron_is_named(visual, "Text") &&
                  get_number(g, visual, "size", &size) && size > LARGEST_WORLD_TEXT &&
                  get_vector(g, transform, "position", 3, position) &&
                  fmax(fabs(position[0]), fabs(position[1])) > 4 * FLAT_VIEW_HEIGHT;
    return is_far ? FLAT_VIEW_HEIGHT / g->height : 1;
}

bool groot_write_prefab(Groot *g, const Ron *prefab) {
    const Ron *visual = ron_field(prefab, "visual"), *transform = ron_field(prefab, "transform"),
              *children = ron_field(prefab, "children");
    const char *name = "";
    double unit = unit_of(g, visual, transform);
    if (!(is_struct(g, prefab) && is_list(g, children) &&
          ron_get_text(ron_field(prefab, "name"), &name, g->error) && put(g, "(") &&
          put_text(g, "name", name) &&
          put_file(g, "script", ron_field(prefab, "script"), GROOT_SCRIPT,
                   "the entity has no script") &&
          put(g, "components: [r#groot.Identity, ") && put_transform(g, transform, unit) &&
          put_visual(g, visual, unit) && put_collider(g, ron_field(prefab, "collider")) &&
          put(g, "], children: [")))
        return false;
    for (const Ron *child = children ? children->first : NULL; child; child = child->next)
        if (!groot_write_prefab(g, child) || !put(g, ", ")) return false;
    return put(g, "])");
}

static bool put_entity(Groot *g, const Ron *entity) {
    const Ron *prefab = ron_field(entity, "prefab"), *given_id = ron_field(entity, "entity_id");
    const char *tag = "";
    int64_t id = given_id ? 0 : g->next_id++;
    if (!is_struct(g, entity)) return false;
    if (!prefab)
        return ron_fail(
            entity, g->error,
            "an entity needs a prefab, as in prefab: \"assets/prefabs/bird.prefab.ron\"");
    size_t start = g->out.size;
    if (!ron_get_text(ron_field(entity, "tag"), &tag, g->error) ||
        !ron_get_integer(given_id, 0, UINT32_MAX, &id, g->error) || !put(g, "(") ||
        !put_file(g, "prefab", prefab, GROOT_PREFAB, "the entity is skipped"))
        return false;
    if (g->out.size == start + 1) {
        g->out.size = start;
        return true;
    }
    if (*tag) put_text(g, "tag", tag);
    buffer_format(&g->out, "components: [r#groot.Identity(id: %u), ", (unsigned)id);
    return put_transform(g, ron_field(entity, "transform_override"), 1) && put(g, "]),\n");
}

bool groot_scene_is_in_pixels(const Ron *scene) {
    const Ron *camera = ron_field(ron_field(scene, "environment"), "camera");
    return ron_is_named(camera, "Orthographic2D") && !camera->count;
}

// Both cameras always exist, and a scene sets one.
static bool put_cameras(Groot *g, const Ron *camera) {
    double eye[3] = {0, 0, 10}, target[3] = {0}, fov = 60, middle[2] = {0},
           view[2] = {0, g->is_pixels ? g->height : FLAT_VIEW_HEIGHT};
    int kind =
        camera ? variant_of(g, camera, "camera", NAMES("Perspective3D", "Orthographic2D")) : 0;
    bool is_read = kind == 0 ? get_number(g, camera, "fov", &fov) &&
                                   get_vector(g, camera, "position", 3, eye) &&
                                   get_vector(g, camera, "look_at", 3, target)
                             : kind == 1 && get_vector(g, camera, "viewport", 2, view) &&
                                   get_vector(g, camera, "position", 2, middle);
    // Groot itself takes the number for radians, and some scenes have made do with that.
    return is_read &&
           PUT(g, "r#scene.Camera(eye: ($, $, $), target: ($, $, $), fov_y: $), ",
               eye[0] + middle[0], eye[1] + middle[1], eye[2], target[0] + middle[0],
               target[1] + middle[1], target[2], fov < REAL_PI ? fov : fov * REAL_PI / 180) &&
           PUT(g, "r#scene.Camera2D(pos: ($, $, 0), height: $), ", middle[0], middle[1], view[1]);
}

// Groot's own light always shines. The earlier engine's brightness ran to the hundreds.
static bool put_surroundings(Groot *g, const Ron *ambient) {
    double brightness = 0, c[4] = {1, 1, 1, 1}, clear[4] = {0.08, 0.09, 0.12, 1};
    if (!is_struct(g, ambient) || !get_number(g, ambient, "brightness", &brightness) ||
        !get_numbers(g, ron_field(ambient, "color"), 3, 4, c) ||
        !get_numbers(g, ron_field(ron_field(g->config, "render"), "clear_color"), 3, 4, clear))
        return false;
    double gain = fmin(brightness > 5 ? brightness / 500 : brightness, 1) / 4;
    return PUT(g,
               "r#scene.Environment(background: ($, $, $)), r#scene.AmbientLight(color: ($, $, "
               "$)), ",
               clear[0], clear[1], clear[2], 0.25 + c[0] * gain, 0.25 + c[1] * gain,
               0.25 + c[2] * gain) &&
           put(g,
               "r#scene.DirectionalLight(dir: (-0.5, -1, -0.8), color: (2.356, 2.356, 2.356)), ");
}

bool groot_write_scene(Groot *g, const Ron *scene) {
    const Ron *environment = ron_field(scene, "environment"),
              *entities = ron_field(scene, "entities");
    g->next_id = 10000;
    if (!(is_struct(g, scene) && is_struct(g, environment) && is_list(g, entities) &&
          PUT(g, "(components: [r#groot.Window($, $), ", g->width, g->height) &&
          put_cameras(g, ron_field(environment, "camera")) &&
          put_surroundings(g, ron_field(environment, "ambient_light")) &&
          put(g, "], entities: [\n")))
        return false;
    for (const Ron *entity = entities ? entities->first : NULL; entity; entity = entity->next)
        if (!put_entity(g, entity)) return false;
    return put(g, "])");
}

bool groot_write_settings(Groot *g, const GrootFile *scene) {
    const Ron *window = ron_field(g->config, "window");
    const char *title = "Groot";
    g->width = 1280;
    g->height = 720;
    if (!is_struct(g, g->config) || !is_struct(g, window) ||
        !ron_get_text(ron_field(window, "title"), &title, g->error) ||
        !get_number(g, window, "width", &g->width) || !get_number(g, window, "height", &g->height))
        return false;
    if (!(g->width >= 1 && g->height >= 1 && fmax(g->width, g->height) <= SETTINGS_MOST_SIDE))
        return ron_fail(window, g->error, "the window's sides must be from 1 to %d",
                        SETTINGS_MOST_SIDE);
    buffer_format(&g->out, "(size: (%d, %d), plugins: [\"defaults\", \"groot\"], ", (int)g->width,
                  (int)g->height);
    return put_text(g, "title", title) &&
           (!scene || put_text(g, "scene", groot_asset_name(scene))) && put(g, ")");
}
