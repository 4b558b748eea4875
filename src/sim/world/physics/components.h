// The components and values of package pawl/physics that C reads and writes.
#pragma once

#include "world/state.h"

typedef double PhysicsFrames[14];
extern const ReflectType reflect_PhysicsFrames;

// clang-format off
#define PHYSICS_AMOUNT_FIELDS(F, S) \
    F(S, double, value, "Value", NULL, "Value is the number.") \
    F(S, Bool, set, "set", NULL, "set tells a value of zero from an omitted one.")
DECLARE_STRUCT(PhysicsAmount, PHYSICS_AMOUNT_FIELDS);

#define PHYSICS_COLLIDER_FIELDS(F, S) \
    F(S, SceneShape, shape, "Shape", NULL, "Shape is a unit cube if omitted. The entity's scale stretches it.") \
    F(S, Vector3, position, "Pos", NULL, "Pos is its position within the entity.") \
    F(S, Quaternion, rotation, "Rot", NULL, "Rot is its rotation within the entity.") \
    F(S, uint32_t, layer, "Layer", NULL, "Layer has a bit for each layer that it is on; 1 if omitted.") \
    F(S, uint32_t, mask, "Mask", NULL, "Mask has a bit for each layer that it meets; all if omitted. Both masks must agree.") \
    F(S, Bool, sensor, "Sensor", NULL, "Sensor makes it report what overlaps it, and stop nothing.") \
    F(S, Bool, one_way, "OneWay", NULL, "OneWay makes it stop only what comes down onto its top.") \
    F(S, PhysicsAmount, friction, "Friction", NULL, "Friction is 0.6 if omitted. A pair has the geometric mean of its two.") \
    F(S, double, bounce, "Bounce", NULL, "Bounce is the share of speed that a blow gives back, from 0 to 1. A pair has the greater.") \
    F(S, double, density, "Density", NULL, "Density is in kilograms a cubic metre; 1 if omitted.")
DECLARE_STRUCT(PhysicsCollider, PHYSICS_COLLIDER_FIELDS);

#define PHYSICS_KIND_CONSTANTS(C) \
    C(PHYSICS_DYNAMIC, 0, "Dynamic", "Dynamic", "Dynamic bodies fall, and are pushed about.") \
    C(PHYSICS_KINEMATIC, 1, "Kinematic", "Kinematic", "Kinematic bodies go where their Velocity or their Transform says, and push the rest aside.") \
    C(PHYSICS_STATIC, 2, "Static", "Static", "Static bodies stay put, as a Collider with no Body does.")
DECLARE_ENUM(PhysicsKind, PHYSICS_KIND_CONSTANTS);

#define PHYSICS_LOCK_CONSTANTS(C) \
    C(PHYSICS_LOCK_X, 1, "LockX", "LockX", "LockX stops movement along X.") \
    C(PHYSICS_LOCK_Y, 2, "LockY", "LockY", "LockY stops movement along Y.") \
    C(PHYSICS_LOCK_Z, 4, "LockZ", "LockZ", "LockZ stops movement along Z.") \
    C(PHYSICS_LOCK_SPIN_X, 8, "LockSpinX", "LockSpinX", "LockSpinX stops turning about X.") \
    C(PHYSICS_LOCK_SPIN_Y, 16, "LockSpinY", "LockSpinY", "LockSpinY stops turning about Y.") \
    C(PHYSICS_LOCK_SPIN_Z, 32, "LockSpinZ", "LockSpinZ", "LockSpinZ stops turning about Z.") \
    C(PHYSICS_LOCK_SPIN, 56, "LockSpin", "LockSpin", "LockSpin stops all turning.") \
    C(PHYSICS_LOCK_2D, 28, "Lock2D", "Lock2D", "Lock2D keeps a body in the plane of X and Y.")
DECLARE_ENUM(PhysicsLock, PHYSICS_LOCK_CONSTANTS);

#define PHYSICS_PUSH_FIELDS(F, S) \
    F(S, Vector3, central, "central", NULL, "central acts at the centre of mass.") \
    F(S, Vector3, aside, "aside", NULL, "aside acts at other points.") \
    F(S, Vector3, moment, "moment", NULL, "moment is about the world's origin.")
DECLARE_STRUCT(PhysicsPush, PHYSICS_PUSH_FIELDS);

#define PHYSICS_BODY_FIELDS(F, S) \
    F(S, PhysicsKind, kind, "Kind", NULL, "Kind is Dynamic, Kinematic or Static.") \
    F(S, PhysicsLock, lock, "Lock", NULL, "Lock has the world's axes that it may not move along or turn about.") \
    F(S, Bool, bullet, "Bullet", NULL, "Bullet keeps it from skipping over dynamic bodies and sensors too, however fast it goes.") \
    F(S, Bool, never_sleeps, "NeverSleeps", NULL, "NeverSleeps keeps it, and all that it touches, awake.") \
    F(S, Bool, asleep, "Asleep", NULL, "Asleep says that it has come to rest, and costs nothing. Any change wakes it.") \
    F(S, Bool, is_pushed, "pushed", NULL, "pushed says that force or impulse is waiting.") \
    F(S, Bool, is_steered, "steered", NULL, "steered says that a kinematic body is following its Transform in this step.") \
    F(S, Vector3, velocity, "Velocity", NULL, "Velocity is that of its centre of mass, in metres a second.") \
    F(S, Vector3, spin, "Spin", NULL, "Spin is its axis of rotation in the world, times radians a second.") \
    F(S, double, mass, "Mass", NULL, "Mass is in kilograms. If omitted, it comes from the Colliders.") \
    F(S, double, damping, "Damping", NULL, "Damping slows it by this share of its Velocity each second.") \
    F(S, double, spin_damping, "SpinDamping", NULL, "SpinDamping does the same to its Spin.") \
    F(S, PhysicsAmount, gravity_scale, "GravityScale", NULL, "GravityScale is 1 if omitted.") \
    F(S, PhysicsPush, force, "force", NULL, "force is for the next step.") \
    F(S, PhysicsPush, impulse, "impulse", NULL, "impulse is for the next step.")
DECLARE_STRUCT(PhysicsBody, PHYSICS_BODY_FIELDS);

#define PHYSICS_CHARACTER_FIELDS(F, S) \
    F(S, Vector3, velocity, "Velocity", NULL, "Velocity is over the ground. Gravity adds to it, and walls take from it.") \
    F(S, Vector3, up, "Up", NULL, "Up is +Y if omitted. It falls the other way.") \
    F(S, double, max_slope, "MaxSlope", NULL, "MaxSlope is the steepest that it can stand on, in radians; 50 degrees if omitted.") \
    F(S, PhysicsAmount, step_height, "StepHeight", NULL, "StepHeight is the tallest step that it walks up or down; 0.3 if omitted.") \
    F(S, PhysicsAmount, gravity_scale, "GravityScale", NULL, "GravityScale is 1 if omitted.") \
    F(S, double, mass, "Mass", NULL, "Mass presses on what it stands on. If omitted, it comes from the Collider.") \
    F(S, PhysicsAmount, strength, "Strength", NULL, "Strength is the force with which it pushes bodies; 30 times its mass if omitted.") \
    F(S, PhysicsLock, lock, "Lock", NULL, "Lock has the world's axes that it may not move along, as for a Body.") \
    F(S, Bool, grounded, "Grounded", NULL, "Grounded says that it is standing on something.") \
    F(S, Entity, ground, "Ground", NULL, "Ground is what it stands on, or 0.") \
    F(S, Vector3, ground_normal, "GroundNormal", NULL, "GroundNormal is the way that the Ground faces.") \
    F(S, Vector3, drift, "drift", NULL, "drift is the velocity of the last Ground.") \
    F(S, Vector3, foothold, "foothold", NULL, "foothold is where it stands, within the Ground's body.") \
    F(S, Vector3, foothold_was, "footholdWas", NULL, "footholdWas is where that was in the world.")
DECLARE_STRUCT(PhysicsCharacter, PHYSICS_CHARACTER_FIELDS);

#define PHYSICS_JOINT_KIND_CONSTANTS(C) \
    C(PHYSICS_BALL, 0, "BallJoint", "Ball", "BallJoint holds a point. Its Value is the twist about the Axis.") \
    C(PHYSICS_HINGE, 1, "HingeJoint", "Hinge", "HingeJoint turns about the Axis. Its Value is the angle.") \
    C(PHYSICS_SLIDER, 2, "SliderJoint", "Slider", "SliderJoint moves along the Axis. Its Value is the offset.") \
    C(PHYSICS_WELD, 3, "WeldJoint", "Weld", "WeldJoint allows no movement.") \
    C(PHYSICS_DISTANCE, 4, "DistanceJoint", "Distance", "DistanceJoint holds Pivot and End apart. Its Value is the length.")
DECLARE_ENUM(PhysicsJointKind, PHYSICS_JOINT_KIND_CONSTANTS);

#define PHYSICS_JOINT_FIELDS(F, S) \
    F(S, PhysicsJointKind, kind, "Kind", NULL, "Kind says how B may move against A.") \
    F(S, Bool, collide, "Collide", NULL, "Collide lets the two collide with each other.") \
    F(S, Bool, limited, "Limited", NULL, "Limited keeps the Value from Min to Max.") \
    F(S, Bool, is_placed, "placed", NULL, "placed says that frames has been worked out.") \
    F(S, Entity, a, "A", NULL, "A is one body, or 0 for the world.") \
    F(S, Entity, b, "B", NULL, "B is the other.") \
    F(S, Vector3, pivot, "Pivot", NULL, "Pivot is where they are joined, within the Joint's own entity. It is read once.") \
    F(S, Vector3, end, "End", NULL, "End is the point on B of a DistanceJoint, whose Pivot is on A. It is read once.") \
    F(S, Vector3, axis, "Axis", NULL, "Axis is +Z if omitted. It is read once.") \
    F(S, double, low, "Min", NULL, "Min is the least Value, if Limited.") \
    F(S, double, high, "Max", NULL, "Max is the greatest.") \
    F(S, double, cone, "Cone", NULL, "Cone, unless 0, is the angle that a BallJoint may swing from its Axis.") \
    F(S, double, speed, "Speed", NULL, "Speed is how fast the motor tries to change the Value.") \
    F(S, double, strength, "Strength", NULL, "Strength is the motor's greatest force or torque. With no Speed, that is friction.") \
    F(S, double, hertz, "Hertz", NULL, "Hertz, unless 0, makes a spring of this frequency pull the Value to Target.") \
    F(S, double, damping, "Damping", NULL, "Damping is 0 for a spring that rings on, and 1 for one that just does not overshoot.") \
    F(S, double, target, "Target", NULL, "Target is the Value at rest. A DistanceJoint that omits it gets its first length.") \
    F(S, double, value, "Value", NULL, "Value is written by each step.") \
    F(S, double, force, "Force", NULL, "Force is how hard it pulled in the last step, in newtons.") \
    F(S, PhysicsFrames, frames, "frames", NULL, "frames has a position and a rotation within each body.")
DECLARE_STRUCT(PhysicsJoint, PHYSICS_JOINT_FIELDS);

#define PHYSICS_CONSTRAINT_FIELDS(F, S) \
    F(S, Entity, a, "A", NULL, "A is one body, or 0 for the world.") \
    F(S, Entity, b, "B", NULL, "B is the other.") \
    F(S, double, error, "Error", NULL, "Error is the number that the solver brings to zero.") \
    F(S, Vector3, linear_a, "LinearA", NULL, "LinearA is how much Error grows for each metre that A moves along each axis.") \
    F(S, Vector3, angular_a, "AngularA", NULL, "AngularA is how much it grows for each radian that A turns about each axis.") \
    F(S, Vector3, linear_b, "LinearB", NULL, "LinearB is the same as LinearA, for B.") \
    F(S, Vector3, angular_b, "AngularB", NULL, "AngularB is the same as AngularA, for B.") \
    F(S, Bool, one_sided, "OneSided", NULL, "OneSided lets Error be above zero.") \
    F(S, double, hertz, "Hertz", NULL, "Hertz, unless 0, makes it a spring of this frequency.") \
    F(S, double, damping, "Damping", NULL, "Damping is the spring's, as in a Joint.") \
    F(S, double, force, "Force", NULL, "Force is how hard it pulled in the last step, in newtons.")
DECLARE_STRUCT(PhysicsConstraint, PHYSICS_CONSTRAINT_FIELDS);

#define PHYSICS_COLLISION_FIELDS(F, S) \
    F(S, Entity, self, "Self", NULL, "Self has one of the Colliders.") \
    F(S, Entity, other, "Other", NULL, "Other has the other. When a collision ends, either may be gone.") \
    F(S, Vector3, point, "Point", NULL, "Point is in the world.") \
    F(S, Vector3, normal, "Normal", NULL, "Normal points out of Other, toward Self.") \
    F(S, double, speed, "Speed", NULL, "Speed is how fast they were closing.") \
    F(S, Bool, sensor, "Sensor", NULL, "Sensor says that one of them is a sensor.")
DECLARE_STRUCT(PhysicsCollision, PHYSICS_COLLISION_FIELDS);

#define PHYSICS_HIT_FIELDS(F, S) \
    F(S, Entity, entity, "Entity", NULL, "Entity has the Collider.") \
    F(S, Vector3, point, "Point", NULL, "Point is on the Collider, in the world.") \
    F(S, Vector3, normal, "Normal", NULL, "Normal is the way that its surface faces there.") \
    F(S, double, distance, "Distance", NULL, "Distance is how far the ray or the shape went, or the depth of an overlap.")
DECLARE_STRUCT(PhysicsFound, PHYSICS_HIT_FIELDS);

#define PHYSICS_FILTER_FIELDS(F, S) \
    F(S, uint32_t, mask, "Mask", NULL, "Mask has a bit for each layer to search; all if omitted.") \
    F(S, Bool, sensors, "Sensors", NULL, "Sensors has it find sensors too.") \
    F(S, Entity, skip, "Skip", NULL, "Skip is an entity whose whole body is left out.")
DECLARE_STRUCT(PhysicsSieve, PHYSICS_FILTER_FIELDS);
// clang-format on

// Ended by NULL.
extern const ReflectType *const physics_script_types[];
