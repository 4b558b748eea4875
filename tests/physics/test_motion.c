// Bodies and joints against closed forms.
#include "harness.h"
#include "yard.h"

static const double g = 9.81, pi = 3.14159265358979;

static Rotation about_z(double angle) {
    return (Rotation){{0, 0, (float)sin(angle / 2)}, (float)cos(angle / 2)};
}

static JointSettings joint_at_origin(Yard *yard, JointKind kind, uint32_t body) {
    return (JointSettings){
        {0, body},
        kind,
        .frames = {PLACEMENT_ORIGIN, placement_from(yard_state(yard, body).at, PLACEMENT_ORIGIN)}};
}

// The mean time between crossings of a plane in one direction.
static double period_of(Yard *yard, uint32_t body, Float3 normal, float offset) {
    double first = 0, last = 0, was = 0;
    for (int step = 0, crossings = 0; crossings < 4; step++) {
        CHECK(step < 5000);
        yard_run(yard, yard->step.dt);
        double now = dot(yard_state(yard, body).at.position, normal) - offset;
        if (was < 0 && now >= 0) {
            last = (step - now / (now - was)) * yard->step.dt;
            if (crossings++ == 0) first = last;
        }
        was = now;
    }
    return (last - first) / 3;
}

TEST(free_fall_and_damping_follow_their_formulas) {
    Yard yard = yard_open(1, 0);
    uint32_t stone = yard_add(&yard, BODY_DYNAMIC, ball_of(0.5f), at_point(0, 100, 0));
    yard.manner = (BodySettings){.damping = 0.5f};
    uint32_t puck = yard_add(&yard, BODY_DYNAMIC, ball_of(0.5f), at_point(5, 0, 0));
    physics_set_velocity(yard.physics, puck, (Float3){4}, all(0));
    yard_run(&yard, 2);
    CHECK_NEAR(yard_state(&yard, stone).at.position.y, 100 - g * 2, 0.03);
    CHECK_NEAR(yard_state(&yard, stone).velocity.y, -g * 2, 0.002);
    CHECK_NEAR(yard_state(&yard, puck).velocity.x, 4 * exp(-1), 0.002);
    yard_close(&yard);
}

TEST(a_pendulum_has_the_period_of_its_length) {
    const JointKind kinds[] = {JOINT_BALL, JOINT_HINGE, JOINT_DISTANCE};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Yard yard = yard_open(1, 0);
        uint32_t bob = yard_add(&yard, BODY_DYNAMIC, ball_of(0.25f),
                                at_point(2 * sinf(0.1f), -2 * cosf(0.1f), 0));
        JointSettings joint = joint_at_origin(&yard, kinds[i], bob);
        if (kinds[i] == JOINT_DISTANCE) joint.frames[1] = PLACEMENT_ORIGIN, joint.target = 2;
        uint32_t number = physics_add_joint(yard.physics, 0, &joint);
        double length = kinds[i] == JOINT_DISTANCE ? 2 : 2 + 0.4 * 0.25 * 0.25 / 2;
        CHECK_NEAR(period_of(&yard, bob, (Float3){1}, 0),
                   2 * pi * sqrt(length / g) * (1 + 0.01 / 16), 0.003);
        CHECK_NEAR(physics_read_joint(yard.physics, number).force / physics_mass(yard.physics, bob),
                   g, 0.2);
        yard_close(&yard);
    }
}

TEST(a_spring_swings_at_its_frequency) {
    Yard yard = yard_open(1, 0);
    yard.step.gravity = all(0);
    uint32_t bob = yard_add(&yard, BODY_DYNAMIC, box_of(1, 2, 3), at_point(2.5f, 0, 0));
    physics_add_joint(yard.physics, 0,
                      &(JointSettings){{0, bob},
                                       JOINT_DISTANCE,
                                       .frames = {PLACEMENT_ORIGIN, PLACEMENT_ORIGIN},
                                       .hertz = 2,
                                       .target = 2});
    CHECK_NEAR(period_of(&yard, bob, (Float3){1}, 2), 0.5, 0.003);
    yard_close(&yard);
}

TEST(a_ball_bounces_to_the_square_of_its_restitution) {
    for (int tenths = 3; tenths <= 9; tenths += 3) {
        Yard yard = yard_open(1, 0);
        yard_floor(&yard);
        yard.surface.bounce = (float)tenths / 10;
        uint32_t ball = yard_add(&yard, BODY_DYNAMIC, ball_of(0.5f), at_point(0, 4.5f, 0));
        while (yard_state(&yard, ball).velocity.y <= 0) yard_run(&yard, yard.step.dt);
        while (yard_state(&yard, ball).velocity.y > 0) yard_run(&yard, yard.step.dt);
        CHECK_NEAR(yard_state(&yard, ball).at.position.y - 0.5, 4 * tenths * tenths / 100.0, 0.07);
        yard_close(&yard);
    }
}

static double speed_on_slope(Form form, double angle) {
    Yard yard = yard_open(1, 0);
    Placement slope = {.rotation = about_z(angle)};
    yard_add(&yard, BODY_STATIC, box_of(100, 1, 10), slope);
    uint32_t body =
        yard_add(&yard, BODY_DYNAMIC, form, placement_within(slope, at_point(0, 0.75f, 0)));
    yard_run(&yard, 2);
    double speed = length(yard_state(&yard, body).velocity);
    yard_close(&yard);
    return speed;
}

TEST(a_box_slides_past_the_angle_of_friction_and_a_ball_rolls) {
    double critical = atan(0.6), steep = critical + 0.1, degree = pi / 180;
    CHECK_NEAR(speed_on_slope(box_of(1, 0.5f, 1), critical - degree / 2), 0, 0);
    CHECK(speed_on_slope(box_of(1, 0.5f, 1), critical + degree / 2) > 0.15);
    CHECK_NEAR(speed_on_slope(box_of(1, 0.5f, 1), steep), 2 * g * (sin(steep) - 0.6 * cos(steep)),
               0.03);
    CHECK_NEAR(speed_on_slope(ball_of(0.25f), 0.3), 2 * g * sin(0.3) * 5 / 7, 0.03);
}

static Wrench momentum_of(Yard *yard, const Form *forms, uint32_t count) {
    Wrench sum = {0};
    for (uint32_t body = 1; body <= count; body++) {
        BodyState state = yard_state(yard, body);
        float mass = physics_mass(yard->physics, body);
        Inertia own = form_bulk(&forms[body % 3]).inertia;
        Float3 spin =
            stretched(unrotated(state.at.rotation, state.spin), (Float3){own.xx, own.yy, own.zz});
        sum.linear = along(sum.linear, state.velocity, mass);
        sum.angular = along(
            sum.angular,
            plus(rotated(state.at.rotation, spin), cross(state.at.position, state.velocity)), mass);
    }
    return sum;
}

TEST(collisions_keep_momentum) {
    Yard yard = yard_open(1, 0);
    yard.step.gravity = all(0), yard.surface.bounce = 0.5f, yard.manner.never_sleeps = true;
    const Form forms[] = {box_of(1, 0.5f, 1.5f), ball_of(0.6f), capsule_of(0.3f, 0.5f)};
    for (uint32_t i = 1; i <= 9; i++) {
        Placement at = yard_anywhere(&yard, 0.3f);
        at.position = along(at.position, (Float3){cosf((float)i * 0.7f), sinf((float)i * 0.7f)}, 5);
        physics_set_velocity(yard.physics, yard_add(&yard, BODY_DYNAMIC, forms[i % 3], at),
                             minus(cross((Float3){0, 0, 0.15f}, at.position), at.position),
                             yard_point(&yard, 2));
    }
    Wrench before = momentum_of(&yard, forms, 9);
    Float3 first = yard_state(&yard, 1).velocity;
    yard_run(&yard, 3);
    Wrench after = momentum_of(&yard, forms, 9);
    CHECK(length(minus(yard_state(&yard, 1).velocity, first)) > 1);
    CHECK_NEAR(length(minus(after.linear, before.linear)), 0, 1e-3);
    CHECK_NEAR(length(minus(after.angular, before.angular)) / length(before.angular), 0, 0.03);
    yard_close(&yard);
}

TEST(hinges_and_sliders_keep_to_their_motors_and_limits) {
    for (JointKind kind = JOINT_HINGE; kind <= JOINT_SLIDER; kind++) {
        Yard yard = yard_open(1, 0);
        uint32_t arm = yard_add(&yard, BODY_DYNAMIC, box_of(2, 0.2f, 0.2f), at_point(1, 0, 0));
        JointSettings joint = joint_at_origin(&yard, kind, arm);
        joint.is_limited = true, joint.low = -0.5f, joint.high = 1, joint.speed = 1,
        joint.strength = 50;
        uint32_t number = physics_add_joint(yard.physics, 0, &joint);
        yard_run(&yard, 0.5);
        CHECK_NEAR(physics_read_joint(yard.physics, number).value, 0.5, 0.005);
        joint.strength = 2;
        physics_set_joint(yard.physics, number, &joint);
        yard_run(&yard, 1.5);
        Float3 wanted = kind == JOINT_HINGE ? (Float3){cosf(1), sinf(1)} : (Float3){1, 0, 1};
        CHECK_NEAR(length(minus(yard_state(&yard, arm).at.position, wanted)), 0, 0.005);
        joint.speed = -2;
        physics_set_joint(yard.physics, number, &joint);
        yard_run(&yard, 2);
        CHECK_NEAR(physics_read_joint(yard.physics, number).value, -0.5, 0.005);
        yard_close(&yard);
    }
}

TEST(a_weld_holds_and_a_cone_stops_a_swing) {
    for (int is_weld = 0; is_weld < 2; is_weld++) {
        Yard yard = yard_open(1, 0);
        uint32_t arm = yard_add(&yard, BODY_DYNAMIC, box_of(0.2f, 0.2f, 2), at_point(0, 0, 1));
        JointSettings joint = joint_at_origin(&yard, is_weld ? JOINT_WELD : JOINT_BALL, arm);
        joint.cone = 0.5f;
        physics_add_joint(yard.physics, 0, &joint);
        yard_run(&yard, 3);
        CHECK_NEAR(yard_state(&yard, arm).at.position.y, is_weld ? 0 : -sin(0.5), 0.005);
        yard_close(&yard);
    }
}

TEST(locked_axes_keep_a_jointed_heap_in_its_plane) {
    Yard yard = yard_open(1, 0);
    yard_floor(&yard);
    yard.manner.locks = 4 | 8 | 16;
    for (int i = 0; i < 30; i++) {
        Placement at = {
            {yard_random(&yard, -1, 1), 1 + 1.5f * (float)i, yard_random(&yard, -0.1f, 0.1f)},
            about_z(i)};
        yard_add(&yard, BODY_DYNAMIC, i % 2 ? box_of(1, 0.6f, 1) : capsule_of(0.3f, 0.3f), at);
    }
    JointSettings pin = joint_at_origin(&yard, JOINT_HINGE, 5);
    physics_add_joint(yard.physics, 0, &pin);
    float depths[32], reach = length(yard_state(&yard, 5).at.position);
    for (uint32_t body = 2; body < 32; body++) depths[body] = yard_state(&yard, body).at.position.z;
    yard_run(&yard, 6);
    for (uint32_t body = 2; body < 32; body++) {
        Placement at = yard_state(&yard, body).at;
        CHECK(at.position.z == depths[body] && at.rotation.v.x == 0 && at.rotation.v.y == 0);
        CHECK(at.position.y > 0.28 && at.position.y < 7);
    }
    CHECK_NEAR(length(yard_state(&yard, 5).at.position), reach, 0.01);
    yard_close(&yard);
}

TEST(a_fast_body_never_passes_through_a_thin_wall) {
    static const Float3 sheet[] = {{0, -900, -900}, {0, 900, -900}, {0, 0, 900}};
    for (int trial = 0; trial < 90; trial++) {
        Yard yard = yard_open(1, 0);
        yard.dice += (uint64_t)trial * 977, yard.step.gravity = all(0);
        yard.manner.is_bullet = trial % 5 == 0;
        uint32_t wall = yard_add(&yard, yard.manner.is_bullet ? BODY_DYNAMIC : BODY_STATIC,
                                 trial % 2 && !yard.manner.is_bullet
                                     ? yard_cook(&yard, SCENE_SHAPE_MESH, sheet, 3)
                                     : box_of(0.01f, 600, 600),
                                 PLACEMENT_ORIGIN);
        yard.surface.bounce = yard_random(&yard, 0, 1);
        const Form forms[] = {ball_of(0.02f), box_of(0.05f, 0.1f, 0.3f), capsule_of(0.03f, 0.2f)};
        Placement at = yard_anywhere(&yard, 1);
        at.position.x -= 2;
        uint32_t shot = yard_add(&yard, BODY_DYNAMIC, forms[trial % 3], at);
        Float3 velocity =
            times(plus((Float3){1}, yard_point(&yard, 0.5f)), yard_random(&yard, 20, 600));
        physics_set_velocity(yard.physics, shot, velocity, yard_point(&yard, 30));
        yard_run(&yard, 0.4);
        CHECK(yard_state(&yard, shot).at.position.x < yard_state(&yard, wall).at.position.x);
        yard_close(&yard);
    }
}
