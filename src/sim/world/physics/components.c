// The descriptions of package pawl/physics' types.
#include "sim/world/physics/components.h"

DESCRIBE_TYPE(PhysicsFrames, REFLECT_ARRAY, "[14]float64", .element = &reflect_double,
              .length = 14);
DESCRIBE_STRUCT(PhysicsAmount, PHYSICS_AMOUNT_FIELDS, "physics.Amount",
                "An Amount, made by Exactly, is a number whose default is not zero.");
DESCRIBE_STRUCT(PhysicsCollider, PHYSICS_COLLIDER_FIELDS, "physics.Collider",
                "A Collider gives a shape to the Body of its entity or of its nearest ancestor. "
                "With neither, it is static.");
DESCRIBE_ENUM(PhysicsKind, PHYSICS_KIND_CONSTANTS, "physics.Kind",
              "A Kind says what moves a Body.");
DESCRIBE_ENUM(PhysicsLock, PHYSICS_LOCK_CONSTANTS, "physics.Lock",
              "A Lock is a set of movements, joined with |.");
DESCRIBE_STRUCT(PhysicsPush, PHYSICS_PUSH_FIELDS, "physics.push",
                "A push is a sum of forces or of impulses.");
DESCRIBE_STRUCT(PhysicsBody, PHYSICS_BODY_FIELDS, "physics.Body",
                "A Body makes an entity a rigid body, which moves its Transform.");
DESCRIBE_STRUCT(PhysicsCharacter, PHYSICS_CHARACTER_FIELDS, "physics.Character",
                "A Character walks with its entity's Collider, best a capsule, and needs no Body.");
DESCRIBE_ENUM(PhysicsJointKind, PHYSICS_JOINT_KIND_CONSTANTS, "physics.JointKind",
              "A JointKind is a kind of Joint.");
DESCRIBE_STRUCT(PhysicsJoint, PHYSICS_JOINT_FIELDS, "physics.Joint",
                "A Joint ties two bodies together as they stand, for as long as all three live.");
DESCRIBE_STRUCT(PhysicsConstraint, PHYSICS_CONSTRAINT_FIELDS, "physics.Constraint",
                "A Constraint is an equation of the game's own, which a system in the tag Substep "
                "keeps up to date.");
DESCRIBE_STRUCT(PhysicsCollision, PHYSICS_COLLISION_FIELDS, "physics.Collision",
                "A Collision is two Colliders touching.");
DESCRIBE_STRUCT(PhysicsFound, PHYSICS_HIT_FIELDS, "physics.Hit", "A Hit is what a query found.");
DESCRIBE_STRUCT(PhysicsSieve, PHYSICS_FILTER_FIELDS, "physics.Filter",
                "A Filter narrows a query. The zero value finds all but sensors.");

const ReflectType *const physics_script_types[] = {
    &reflect_PhysicsCollider,   &reflect_PhysicsBody,
    &reflect_PhysicsCharacter,  &reflect_PhysicsJoint,
    &reflect_PhysicsConstraint, &reflect_PhysicsCollision,
    &reflect_PhysicsFound,      &reflect_PhysicsSieve,
    &reflect_SceneResults,      NULL};
