// Bullet's side of the scenes: `bench_bullet SCENE SIZE ITERATIONS`.
#include <btBulletDynamicsCommon.h>

#include <cstdlib>
#include <vector>

#include "scenes.h"

static btDiscreteDynamicsWorld *world;
static std::vector<btRigidBody *> bodies;

static btCollisionShape *make_shape(const Part &part) {
    const float *size = part.size;
    if (part.kind == PART_BALL) return new btSphereShape(size[0]);
    if (part.kind == PART_CAPSULE) return new btCapsuleShape(size[0], size[1]);
    return new btBoxShape(btVector3(size[0], size[1], size[2]) / 2);
}

static void engine_add(Part part, int is_dynamic) {
    static btCollisionShape *shared[3]; // the dynamic parts of a kind are all alike
    btCollisionShape *shape =
        is_dynamic && shared[part.kind] ? shared[part.kind] : make_shape(part);
    if (is_dynamic) shared[part.kind] = shape;
    const float *size = part.size;
    float mass = part.kind == PART_BOX ? size[0] * size[1] * size[2]
                                       : SIMD_PI * size[0] * size[0] * (size[0] * 4 / 3 + size[1]);
    btVector3 inertia(0, 0, 0);
    if (is_dynamic) shape->calculateLocalInertia(mass, inertia);
    btRigidBody::btRigidBodyConstructionInfo info(is_dynamic ? mass : 0, nullptr, shape, inertia);
    info.m_startWorldTransform.setOrigin(btVector3(part.at[0], part.at[1], part.at[2]));
    info.m_friction = sqrtf(0.6f); // it multiplies the two
    btRigidBody *body = new btRigidBody(info);
    if (is_dynamic) body->setActivationState(DISABLE_DEACTIVATION), bodies.push_back(body);
    world->addRigidBody(body);
}

static void engine_step() { world->stepSimulation(1.0f / STEP_RATE, 0); }

static void engine_locate(int body, float at[3]) {
    for (int axis = 0; axis < 3; axis++) at[axis] = bodies[body]->getCenterOfMassPosition()[axis];
}

static int engine_ray(const float from[3], const float way[3], float distance) {
    btVector3 start(from[0], from[1], from[2]),
        end = start + btVector3(way[0], way[1], way[2]) * distance;
    btCollisionWorld::ClosestRayResultCallback result(start, end);
    world->rayTest(start, end, result);
    return result.hasHit();
}

int main(int count, char **arguments) {
    if (count != 4) return 2;
    btDefaultCollisionConstructionInfo pools;
    pools.m_defaultMaxPersistentManifoldPoolSize = pools.m_defaultMaxCollisionAlgorithmPoolSize =
        65536;
    auto *configuration = new btDefaultCollisionConfiguration(pools);
    world =
        new btDiscreteDynamicsWorld(new btCollisionDispatcher(configuration), new btDbvtBroadphase,
                                    new btSequentialImpulseConstraintSolver, configuration);
    world->setGravity(btVector3(0, -9.81f, 0));
    world->getSolverInfo().m_numIterations = atoi(arguments[3]);
    run_scene(arguments[1], atoi(arguments[2]), CLOCK_PROCESS_CPUTIME_ID);
}
