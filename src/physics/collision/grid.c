// The cells of a voxel grid, as boxes.
#include "physics/collision/convex.h"

typedef struct Cell {
    int32_t at[3];
} Cell;

static Cell size_of(const Form *form) {
    const SceneGrid *grid = form->data;
    return (Cell){{(int32_t)grid->width, (int32_t)grid->height, (int32_t)grid->depth}};
}

static Cell cell_of(const Form *form, uint32_t piece) {
    const SceneGrid *grid = form->data;
    return (Cell){{(int32_t)(piece % grid->width), (int32_t)(piece / grid->width % grid->height),
                   (int32_t)(piece / grid->width / grid->height)}};
}

static uint32_t index_of(Cell size, Cell cell) {
    return (uint32_t)(cell.at[0] + size.at[0] * (cell.at[1] + size.at[1] * cell.at[2]));
}

static bool is_filled(const Form *form, Cell cell) {
    Cell size = size_of(form);
    for (int axis = 0; axis < 3; axis++)
        if (cell.at[axis] < 0 || cell.at[axis] >= size.at[axis]) return false;
    return form->cells[index_of(size, cell)];
}

static Cell nearest_cell(Cell size, Float3 point) {
    Cell cell;
    for (int axis = 0; axis < 3; axis++)
        cell.at[axis] = (int32_t)clamped(on_axis(point, axis), 0, (float)(size.at[axis] - 1));
    return cell;
}

Bounds grid_cell_bounds(const Form *form, uint32_t piece) {
    Cell cell = cell_of(form, piece);
    Float3 low = {(float)cell.at[0], (float)cell.at[1], (float)cell.at[2]};
    return (Bounds){stretched(low, form->size), stretched(plus(low, all(1)), form->size)};
}

uint32_t grid_covered_faces(const Form *form, uint32_t piece) {
    Cell cell = cell_of(form, piece);
    uint32_t covered = 0;
    for (int face = 0; face < 6; face++) {
        Cell beside = cell;
        beside.at[face / 2] += face % 2 ? -1 : 1;
        covered |= (uint32_t)is_filled(form, beside) << face;
    }
    return covered;
}

void grid_each_cell(const Form *form, Bounds bounds, TreeVisitor *visit, void *context) {
    Cell size = size_of(form);
    Bounds whole = {{0}, {(float)size.at[0], (float)size.at[1], (float)size.at[2]}};
    if (!bounds_meet(&whole, &bounds)) return;
    Cell low = nearest_cell(size, bounds.low), high = nearest_cell(size, bounds.high);
    for (int32_t z = low.at[2]; z <= high.at[2]; z++)
        for (int32_t y = low.at[1]; y <= high.at[1]; y++)
            for (int32_t x = low.at[0]; x <= high.at[0]; x++) {
                uint32_t piece = index_of(size, (Cell){{x, y, z}});
                if (form->cells[piece] && !visit(context, piece)) return;
            }
}

bool grid_ray(const Form *form, Float3 origin, Float3 way, float limit, Impact *impact) {
    Cell size = size_of(form);
    float travelled = 0;
    int crossed = -1;
    for (int axis = 0; axis < 3; axis++) {
        float from = on_axis(origin, axis), speed = on_axis(way, axis), side = (float)size.at[axis];
        if (speed == 0 && (from < 0 || from > side)) return false;
        if (speed == 0) continue;
        float enters = ((speed > 0 ? 0 : side) - from) / speed;
        limit = MIN(limit, ((speed > 0 ? side : 0) - from) / speed);
        if (enters > travelled) travelled = enters, crossed = axis;
    }
    if (!(travelled <= limit)) return false;
    for (Cell cell = nearest_cell(size, along(origin, way, travelled)); !is_filled(form, cell);) {
        travelled = INFINITY;
        for (int axis = 0; axis < 3; axis++) {
            float speed = on_axis(way, axis);
            if (speed == 0) continue;
            float next = ((float)(cell.at[axis] + (speed > 0)) - on_axis(origin, axis)) / speed;
            if (next < travelled) travelled = next, crossed = axis;
        }
        if (travelled > limit) return false;
        cell.at[crossed] += on_axis(way, crossed) > 0 ? 1 : -1;
    }
    impact->distance = MAX(travelled, 0);
    impact->normal =
        crossed < 0 ? negated(way) : axis_vector(crossed, on_axis(way, crossed) > 0 ? -1 : 1);
    return true;
}
