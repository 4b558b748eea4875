// The gizmo's geometry, and the way from a pose in the world back to a Transform.
#include "editor/gizmo.h"

#include "base/real.h"
#include "editor/edits.h"
#include "harness.h"
#include "world/world.h"

static double between(uint64_t *seed, double low, double high) {
    return low + (high - low) * (double)(hash_mix(++*seed) >> 11) / (double)(1ull << 53);
}

static Vector3 any_vector(uint64_t *seed, double low, double high) {
    double x = between(seed, low, high), y = between(seed, low, high);
    return (Vector3){x, y, between(seed, low, high)};
}

static WorldGlobal any_pose(uint64_t *seed) {
    Vector3 position = any_vector(seed, -9, 9), degrees = any_vector(seed, -180, 180);
    return (WorldGlobal){position, rotation_from_degrees(degrees), any_vector(seed, 0.2, 4)};
}

static void check_close(Vector3 got, Vector3 want, double tolerance) {
    CHECK_NEAR(vector_length(vector_subtract(got, want)), 0, tolerance);
}

static void check_same_turn(Quaternion got, Quaternion want) {
    for (int axis = 0; axis < 3; axis++)
        check_close(quaternion_rotate(got, vector_axis(axis)),
                    quaternion_rotate(want, vector_axis(axis)), 1e-4);
}

TEST(a_pose_is_found_again_under_any_parent) {
    for (uint64_t round = 0, seed = 0; round < 500; round++) {
        WorldGlobal parent = any_pose(&seed), pose = any_pose(&seed);
        if (round % 2) parent.scale.y *= -1;
        WorldTransform own = transform_within(parent, pose);
        // Through the angles that a file would hold.
        WorldGlobal found = world_compose(
            &parent, (WorldGlobal){own.position,
                                   rotation_from_degrees(rotation_degrees(own.rotation)),
                                   {own.scale.x, own.scale.y, own.scale.z}});
        check_close(found.position, pose.position, 1e-9);
        check_close(found.scale, pose.scale, 1e-9);
        check_same_turn(found.rotation, pose.rotation);
    }
}

TEST(looking_straight_down_survives_being_written_as_angles) {
    Quaternion down = rotation_from_degrees((Vector3){-90, 30, 20});
    check_same_turn(rotation_from_degrees(rotation_degrees(down)), down);
}

static Lens lens_at(double distance) {
    FrameCamera camera = orbit_camera(&(Orbit){{0}, 0.6, 0.45, distance});
    return lens_of(&camera, (LayoutRect){{240, 38}, {716, 486}});
}

static Vector2 seen(const Lens *lens, Vector3 point) {
    Vector2 at;
    CHECK(lens_project(lens, point, &at));
    return at;
}

TEST(a_handle_follows_the_pointer_along_its_own_axis) {
    Lens lens = lens_at(10);
    Gizmo gizmo = {GIZMO_MOVE, {1, 0, 0}, rotation_from_degrees((Vector3){10, 25, 40})};
    Vector3 way = quaternion_rotate(gizmo.rotation, vector_axis(0));
    Vector2 start = seen(&lens, vector_along(gizmo.origin, way, 1.2));
    CHECK_INT(gizmo_handle_at(&gizmo, &lens, start), HANDLE_X);
    GizmoDrag drag = gizmo_grab(&gizmo, HANDLE_X, start);
    gizmo_drag(&drag, &lens, seen(&lens, vector_along(gizmo.origin, way, 2.9)), false);
    check_close(drag.shift, vector_scale(way, 1.7), 1e-3);
    gizmo_drag(&drag, &lens, drag.last, true);
    check_close(drag.shift, vector_scale(way, 1.5), 1e-9);
}

TEST(a_ring_turns_the_selection_about_the_gizmo_and_past_a_half_turn) {
    Lens lens = lens_at(500);
    GizmoDrag drag = gizmo_grab(&(Gizmo){GIZMO_ROTATE, {0}, QUATERNION_IDENTITY}, HANDLE_X + 1,
                                seen(&lens, (Vector3){0, 0, 80}));
    for (int step = 1; step <= 27; step++) {
        double angle = (step * 10 + 2) * REAL_PI / 180;
        gizmo_drag(&drag, &lens, seen(&lens, (Vector3){80 * sin(angle), 0, 80 * cos(angle)}), true);
    }
    CHECK_NEAR(drag.angle, 1.5 * REAL_PI, 1e-9);
    WorldGlobal pose = gizmo_apply(&drag, (WorldGlobal){{0, 1, 2}, QUATERNION_IDENTITY, {1, 1, 1}});
    check_close(pose.position, (Vector3){-2, 1, 0}, 1e-9);
    check_same_turn(pose.rotation, rotation_from_degrees((Vector3){0, 270, 0}));
}
