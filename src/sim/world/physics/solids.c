// Turns the points, Geometry or model of a Solid into a hull or a tree of triangles.
#include "assets/model.h"
#include "sim/sim.h"
#include "sim/world/physics/mirror.h"

typedef ARRAY(Float3) Corners;

static const char *read_model(Mirror *self, Text name, Corners *corners) {
    Sim *sim = vm_host(self->vm);
    if (!sim) return "names a Mesh, which only a game has";
    Error error;
    AssetId id = assets_load_model(sim_desc(sim)->assets, name, &error);
    if (id > ASSET_CUBE && id < ASSET_FIRST_LOADED && id != ASSET_PLANE)
        return "names a round built-in mesh; use Sphere, Capsule or Cylinder";
    if (!id) {
        self->scratch.size = 0;
        buffer_format(&self->scratch, "has a Mesh that does not load: %s", error.cause);
        return self->scratch.data;
    }
    const Model *model = assets_model(sim_desc(sim)->assets, id);
    if (model_triangle_count(model) > MESH_MOST_TRIANGLES) return "has more than 524,288 triangles";
    ARRAY_EACH (part, model->parts) {
        const Primitive *primitive = &model->primitives.items[part->primitive];
        const uint32_t *indices = model->indices.items + primitive->first_index;
        for (uint32_t i = 0;
             primitive->topology == TOPOLOGY_TRIANGLES && i < primitive->index_count; i++)
            ARRAY_PUSH(*corners,
                       matrix_point(&part->transform, model->vertices.items[indices[i]].position));
    }
    return NULL;
}

static const char *read_corners(Mirror *self, const SceneSolid *solid, Corners *corners) {
    Space space = self->vm->space;
    if (solid->geometry) {
        const SceneGeometry *geometry = space_at(space, solid->geometry);
        const SceneVertex *vertices = space_at(space, geometry->vertices.data);
        const uint32_t *indices = space_at(space, geometry->indices.data);
        for (uint32_t i = 0; i < geometry->indices.count; i++)
            ARRAY_PUSH(*corners, float3_narrow(vertices[indices[i]].position));
    } else if (solid->points.count || !solid->mesh.size) {
        const Vector3 *points = space_at(space, solid->points.data);
        for (uint32_t i = 0; i < solid->points.count; i++)
            ARRAY_PUSH(*corners, float3_narrow(points[i]));
    } else {
        return read_model(self, space_text(space, solid->mesh), corners);
    }
    return NULL;
}

const char *mirror_cook(Mirror *self, const SceneShape *shape) {
    if (LIKELY(shape->kind < SCENE_SHAPE_HULL) || shape->kind > SCENE_SHAPE_VOXELS || !shape->solid)
        return NULL;
    Space space = self->vm->space;
    SceneSolid *solid = space_at(space, shape->solid);
    if (shape->kind == SCENE_SHAPE_VOXELS)
        return solid->voxels && ((const SceneGrid *)space_at(space, solid->voxels))->cells.count
                   ? NULL
                   : "has no Voxels; make them with scene.NewGrid";
    uint32_t tag = solid->cooked.count ? *(const uint32_t *)space_at(space, solid->cooked.data) : 0;
    if (tag == form_cooked_tag(shape->kind)) return NULL;
    if (tag == form_cooked_tag(SCENE_SHAPE_HULL) || tag == form_cooked_tag(SCENE_SHAPE_MESH))
        return "shares one Solid between a hull and a mesh; give each its own";
    Corners corners = {0};
    const char *fault = read_corners(self, solid, &corners);
    ARRAY_EACH (corner, corners)
        if (!is_bounded(float3_widen(*corner), FORM_FURTHEST))
            fault = "has a point that is not a number, or is over 1e6 away";
    if (!fault)
        fault = shape->kind == SCENE_SHAPE_HULL
                    ? form_cook_hull(corners.items, corners.count, &self->scratch)
                    : form_cook_mesh(corners.items, corners.count / 3, &self->scratch);
    ARRAY_FREE(corners);
    if (fault) return fault;
    uint32_t words = (uint32_t)(self->scratch.size / 4);
    Ref cooked = heap_allocate(self->vm->heap, self->word->number, words);
    if (!cooked) return "does not fit in the heap";
    memcpy(space_at(space, cooked), self->scratch.data, self->scratch.size);
    solid->cooked = (Slice){cooked, words, words};
    heap_touch(self->vm->heap, shape->solid, sizeof *solid);
    return NULL;
}

const char *mirror_form(Mirror *self, const SceneShape *shape, Vector3 scale, Form *form) {
    const char *fault = form_measure(shape, scale, form);
    if (fault || form->kind < SCENE_SHAPE_HULL) return fault;
    if ((fault = mirror_cook(self, shape))) return fault;
    form_attach(form, self->vm->space, shape->solid);
    return NULL;
}
