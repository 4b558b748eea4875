// ODE's side of the scenes: `bench_ode SCENE SIZE ITERATIONS`.
#include <ode/ode.h>

#include <cstdlib>
#include <vector>

#include "scenes.h"

static dWorldID world;
static dSpaceID space;
static dJointGroupID contacts;
static std::vector<dBodyID> bodies;

static void engine_add(Part part, int is_dynamic) {
    const float *size = part.size;
    dGeomID geom = part.kind == PART_BOX    ? dCreateBox(space, size[0], size[1], size[2])
                   : part.kind == PART_BALL ? dCreateSphere(space, size[0])
                                            : dCreateCapsule(space, size[0], size[1]);
    if (is_dynamic) {
        dMass mass;
        if (part.kind == PART_BOX) dMassSetBox(&mass, 1, size[0], size[1], size[2]);
        if (part.kind == PART_BALL) dMassSetSphere(&mass, 1, size[0]);
        if (part.kind == PART_CAPSULE) dMassSetCapsule(&mass, 1, 3, size[0], size[1]);
        bodies.push_back(dBodyCreate(world));
        dBodySetMass(bodies.back(), &mass);
        dGeomSetBody(geom, bodies.back());
    }
    dMatrix3 upright; // its capsules lie along Z
    dRFromAxisAndAngle(upright, 1, 0, 0, M_PI / 2);
    if (part.kind == PART_CAPSULE) dGeomSetRotation(geom, upright);
    dGeomSetPosition(geom, part.at[0], part.at[1], part.at[2]);
}

static void touch(void *, dGeomID a, dGeomID b) {
    if (!dGeomGetBody(a) && !dGeomGetBody(b)) return;
    dContact points[4] = {};
    for (int i = dCollide(a, b, 4, &points[0].geom, sizeof(dContact)) - 1; i >= 0; i--) {
        points[i].surface.mode = dContactApprox1;
        points[i].surface.mu = 0.6;
        dJointAttach(dJointCreateContact(world, contacts, &points[i]), dGeomGetBody(a),
                     dGeomGetBody(b));
    }
}

static void engine_step() {
    dSpaceCollide(space, nullptr, touch);
    dWorldQuickStep(world, 1.0 / STEP_RATE);
    dJointGroupEmpty(contacts);
}

static void engine_locate(int body, float at[3]) {
    for (int axis = 0; axis < 3; axis++) at[axis] = (float)dBodyGetPosition(bodies[body])[axis];
}

static void strike(void *nearest, dGeomID a, dGeomID b) {
    dContactGeom point;
    if (dCollide(a, b, 1, &point, sizeof point))
        *(dReal *)nearest = fmin(*(dReal *)nearest, point.depth);
}

static int engine_ray(const float from[3], const float way[3], float distance) {
    static dGeomID ray = dCreateRay(nullptr, distance);
    dReal nearest = dInfinity;
    dGeomRaySet(ray, from[0], from[1], from[2], way[0], way[1], way[2]);
    dSpaceCollide2(ray, (dGeomID)space, &nearest, strike);
    return nearest < dInfinity;
}

int main(int count, char **arguments) {
    if (count != 4) return 2;
    dInitODE();
    world = dWorldCreate();
    space = dSweepAndPruneSpaceCreate(nullptr, dSAP_AXES_XZY);
    contacts = dJointGroupCreate(0);
    dWorldSetGravity(world, 0, -9.81, 0);
    dWorldSetContactSurfaceLayer(world, 0.001);
    dWorldSetQuickStepNumIterations(world, atoi(arguments[3]));
    run_scene(arguments[1], atoi(arguments[2]), CLOCK_PROCESS_CPUTIME_ID);
}
