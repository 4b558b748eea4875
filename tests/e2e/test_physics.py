"""Package physics as a game uses it: components, scripts, queries, refusals, and time."""

import math

import pytest

from support import GAMES, ROOT, copy_game, edit, eventually, launch, logged, pawl, write_files

EXAMPLE = ROOT / "examples" / "physics"
FLOOR = """world.Spawn(world.Name("floor"), world.Transform{Pos: vec.V3{Y: -0.5}},
    physics.Collider{Shape: physics.Box(100, 1, 100)})"""


def game_source(init="", step="", view="scene.Scene{}", declarations=""):
    return f"""type Game struct{{ N int }}
var a, b, c world.Entity
func at(x, y, z float64) world.Transform {{ return world.Transform{{Pos: vec.V3{{x, y, z}}}} }}
func pos(e world.Entity) vec.V3 {{ return world.Locate(e).Pos }}
func say(v vec.V3) {{ fmt.Println(v.X, v.Y, v.Z) }}
{declarations}
func Init() *Game {{
{init}
return &Game{{}}
}}
func (g *Game) Step(in input.State) {{
g.N++
{step}
}}
func (g *Game) View() scene.Scene {{ return {view} }}
"""


def play(folder, steps, files=None, **parts):
    write_files(folder, {"main.gos": game_source(**parts), **(files or {})})
    return pawl("run", folder, "--headless", "--steps", steps)


def printed(folder, steps, files=None, **parts):
    done = play(folder, steps, files, **parts)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


def numbers(lines):
    return [float(word) for line in lines for word in line.split()]


def test_bundles_compounds_and_children_of_a_moved_parent(tmp_path):
    init = f"""{FLOOR}
    a = world.Spawn(at(0, 3, 0), physics.PhysicsBundle{{Shape: physics.Sphere(0.25), Mass: 2}})
    b = world.Spawn(at(5, 3, 0), physics.Body{{}})
    for _, x := range []float64{{-1, 1}} {{
        world.Relate(world.Spawn(at(x, -1, 0), physics.Collider{{}}), b, world.ChildOf{{}})
    }}
    room := world.Spawn(world.Transform{{Pos: vec.V3{{X: -9}}, Rot: vec.Roll(math.Pi / 2),
        Scale: scene.Uniform(2)}})
    c = world.Spawn(at(2, 0, 0), physics.PhysicsBundle{{}})
    world.Relate(c, room, world.ChildOf{{}})"""
    step = """if g.N == 400 {
        say(pos(a)); say(pos(b)); say(pos(c))
        fmt.Println(physics.MassOf(a), physics.MassOf(b), physics.MassOf(c))
        if world.Has[physics.PhysicsBundle](a) || !world.Get[physics.Body](b).Asleep { panic(0) }
        world.Get[physics.Body](a).ApplyImpulse(vec.V3{Y: 20})
    }
    if g.N == 460 { say(pos(a)) }"""
    wanted = [0, 0.25, 0, 5, 1.5, 0, -9, 1, 0, 2, 2, 8, 0, 0.25 + 5 - 9.81 / 8, 0]
    assert numbers(printed(tmp_path, 460, init=init, step=step)) == pytest.approx(wanted, abs=0.02)


def test_scripts_hear_collisions_and_layers_keep_things_apart(tmp_path):
    script = """func name(e world.Entity) string { return string(*world.Get[world.Name](e)) }
    func OnCollision(c physics.Collision) {
        fmt.Println("began", name(c.Other), c.Sensor, c.Self == world.Self(),
            math.Round(c.Normal.Y))
    }
    func OnCollisionEnd(c physics.Collision) { fmt.Println("ended", world.Alive(c.Other)) }"""
    prefab = """(script: "scripts/ball.gos", components: [Transform(pos: (0, 6, 0)),
        Body(lock: Lock2D), Collider(shape: (kind: SphereShape, size: (1, 1, 1)), mask: 3,
            friction: 0)])"""
    init = f"""a = {FLOOR}
    world.Spawn(world.Name("ghost"), at(0, 4.5, 0), physics.Collider{{Layer: 4}})
    world.Spawn(world.Name("hoop"), at(0, 3, 0), physics.Collider{{Layer: 2, Sensor: true}})
    b = world.Load("ball.prefab.ron")"""
    step = "if g.N == 300 { fmt.Println(len(physics.Touching(b))); world.Destroy(a) }"
    files = {"assets/scripts/ball.gos": script, "assets/ball.prefab.ron": prefab}
    assert printed(tmp_path, 302, files, init=init, step=step) == [
        "began hoop true true 1",
        "ended true",
        "began floor false true 1",
        "1",
        "ended false",
    ]


def test_a_project_of_only_prefabs_has_physics(tmp_path):
    scene = """(children: [
        (name: "bob", components: [Transform(pos: (2, 0, 0)), PhysicsBundle(), Draw()]),
        (components: [Joint(kind: HingeJoint, b: "bob", limited: true, min: -0.5, max: 0.5)])])"""
    write_files(tmp_path, {"pawl.ron": '(scene: "a.scene.ron")', "assets/a.scene.ron": scene})
    with launch(tmp_path) as game:
        game.step(300)
        (node,) = game.scene()["nodes"]
        assert node["Draw"]["pos"]["y"] == pytest.approx(-2 * math.sin(0.5), abs=0.01)


def test_a_bullet_hits_a_sensor_that_the_game_moves(tmp_path):
    init = """physics.Gravity = vec.V3{}
    a = world.Spawn(Target{}, at(40, 9, 0),
        physics.Collider{Shape: physics.Box(0.1, 1, 1), Sensor: true})
    world.Spawn(Shot{}, physics.Collider{Shape: physics.Sphere(0.05), Sensor: true},
        physics.Body{Velocity: vec.V3{X: 333}, Bullet: true})"""
    step = """world.Get[world.Transform](a).Pos.Y = max(0, 9-float64(g.N))
    physics.EachHit(func(c physics.Collision, _ *Shot, _ *Target) {
        fmt.Println(c.Other == a, math.Round(c.Point.X))
    })"""
    declarations = "type Shot struct{}\ntype Target struct{}"
    assert printed(tmp_path, 60, init=init, step=step, declarations=declarations) == ["true 40"]


def test_a_platform_moved_by_its_transform_carries_a_box_and_a_character(tmp_path):
    init = """a = world.Spawn(at(0, -0.5, 0), physics.Collider{Shape: physics.Box(9, 1, 9)},
        physics.Body{Kind: physics.Kinematic})
    b = world.Spawn(at(2, 0.5, 0), physics.PhysicsBundle{})
    c = world.Spawn(at(-2, 1, 0), physics.Collider{Shape: physics.Capsule(0.3, 2)},
        physics.Character{})"""
    step = """t := min(max(float64(g.N-120)/240, 0), 1)
    world.Get[world.Transform](a).Pos.Z = 1 - math.Cos(t*math.Pi)
    if g.N == 400 { say(pos(b)); say(pos(c))
        fmt.Println(world.Get[physics.Character](c).Ground - a) }"""
    got = numbers(printed(tmp_path, 400, init=init, step=step))
    assert got == pytest.approx([2, 0.5, 2, -2, 1.01, 2, 0], abs=0.02)


def test_queries_find_meshes_hulls_and_voxels_as_they_are_edited(tmp_path):
    init = """grid = scene.NewGrid(4, 4, 4)
    grid.Set(1, 0, 1, 1); grid.Set(1, 2, 1, 1)
    a = world.Spawn(physics.Collider{Shape: physics.Voxels(grid)})
    world.Spawn(world.Transform{Pos: vec.V3{X: 20, Y: 2}, Scale: scene.Uniform(6)},
        physics.Collider{Shape: physics.Mesh("plane")})
    world.Spawn(at(40, 0, 0), physics.Collider{Shape: physics.HullOf("cube")})
    b = world.Spawn(at(1.5, 3.25, 1.5), physics.PhysicsBundle{Shape: physics.Cylinder(0.3, 0.5)})
    down := vec.V3{Y: -2}
    for _, x := range []float64{1.5, 22, 40} {
        ray, _ := physics.Raycast(vec.V3{x, 9, 1.5 / x}, down, 99, physics.Filter{Skip: b})
        sweep, _ := physics.Sweep(physics.Sphere(0.5), vec.V3{x, 9, 1.5 / x}, vec.Quat{}, down, 99,
            physics.Filter{Skip: b})
        fmt.Println(ray.Distance, sweep.Distance, sweep.Normal.Y)
    }
    fmt.Println(len(physics.Overlap(physics.Box(39.5, 9, 9), vec.V3{X: 20}, vec.Quat{},
        physics.Filter{})))"""
    step = "if g.N == 200 { grid.Set(1, 2, 1, 0) }\nif g.N%200 == 0 { fmt.Println(pos(b).Y) }"
    lines = printed(tmp_path, 400, init=init, step=step, declarations="var grid *scene.Grid")
    wanted = [6, 5.5, 1, 7, 6.5, 1, 8.5, 8, 1, 4, 3.25, 1.25]
    assert numbers(lines) == pytest.approx(wanted, abs=0.005)


BEAD = """a = world.Spawn(at(2, 0, 0), physics.PhysicsBundle{Shape: physics.Sphere(0.1), Mass: 3})
    b = world.Spawn(physics.Constraint{B: a})"""
BEAD_STEP = """if p := pos(a); p.X < 0 && c == 0 {
    c = a
    fmt.Println(p.Len(), world.Get[physics.Body](a).Velocity.Len(),
        world.Get[physics.Constraint](b).Force / 30)
}"""
BEAD_IN_SCRIPT = """world.AddSystem(world.System{Name: "ring", Tags: []string{physics.Substep},
    Run: func(float64) {
    ring := world.Get[physics.Constraint](b)
    ring.Error, ring.LinearB = pos(a).Len()-2, pos(a).Normalize()
}})"""
BEAD_IN_C = """#include <pawl/plugin.h>
#define PLACE(F, S) F(S, pawl_vec3, Pos, )
PAWL_ENGINE_STRUCT(Place, "world.Transform", PLACE);
#define RULE(F, S) F(S, pawl_entity, B, ) F(S, double, Error, ) F(S, pawl_vec3, LinearB, )
PAWL_ENGINE_STRUCT(Rule, "physics.Constraint", RULE);

static void visit(pawl_world *world, const pawl_batch *batch, void *context) {
    for (size_t i = 0; i < batch->count; i++) {
        Rule rule;
        Place place;
        world->read(world, world->entity_in(world, batch, i), &Rule_type, &rule);
        world->read(world, rule.B, &Place_type, &place);
        pawl_vec3 p = rule.LinearB = place.Pos;
        rule.Error = (p.x * p.x + p.y * p.y + p.z * p.z - 4) / 2;
        world->write(world, world->entity_in(world, batch, i), &Rule_type, &rule);
    }
}
static void ring(pawl_world *world, double dt) {
    world->each(world, &(pawl_term){&Rule_type}, 1, visit, NULL);
}
const pawl_plugin pawl_plugin_entry = {
    .version = PAWL_PLUGIN_VERSION, .name = "ring",
    .types = (const pawl_type *const[]){&Place_type, &Rule_type, NULL},
    .systems = (const pawl_system[]){{"ring", ring,
        .tags = (const char *const[]){"physics.substep", NULL}}, {0}}};
"""


@pytest.mark.parametrize("language", ["script", "c"])
def test_a_games_own_constraint_keeps_a_bead_on_a_ring(tmp_path, language):
    files = {"pawl.ron": '(plugins: ["defaults", "ring.c"])', "ring.c": BEAD_IN_C}
    init = f"{BEAD}\n{BEAD_IN_SCRIPT}" if language == "script" else BEAD
    lines = printed(tmp_path, 200, files if language == "c" else {}, init=init, step=BEAD_STEP)
    assert numbers(lines) == pytest.approx([2, math.sqrt(2 * 9.81 * 2), 3 * 9.81 / 10], rel=0.02)


@pytest.mark.parametrize(
    ("components", "fault"),
    [
        ("physics.Collider{Shape: physics.Box(1, 0, 1)}", "Collider has no size"),
        ("physics.Collider{Shape: physics.Sphere(math.NaN())}", "Collider has a size that is not"),
        ("physics.Collider{}, world.Transform{Scale: scene.Uniform(0)}", "Collider has no size"),
        ("physics.Collider{Shape: physics.Hull(vec.V3{})}", "Collider has no volume"),
        ('physics.Collider{Shape: physics.Mesh("no.gltf")}', "Collider has a Mesh that does not"),
        ('physics.PhysicsBundle{Shape: physics.Mesh("plane")}', "Collider is a mesh or voxels"),
        ("physics.Body{}", "Body has no mass"),
        ("physics.PhysicsBundle{Mass: -1}", "Body has a Mass that is not"),
        ("physics.PhysicsBundle{Spin: vec.V3{X: math.NaN()}}", "Body has a Velocity or a Spin"),
        ("physics.PhysicsBundle{Force: vec.V3{X: math.Inf(1)}}", "Body was given a force"),
        ("physics.PhysicsBundle{}, at(0, math.NaN(), 0)", "Transform is not a number"),
        ("physics.PhysicsBundle{}, world.Transform{Rot: vec.Yaw(math.NaN())}", "Transform is not"),
        ("physics.Character{}", "Character needs a Transform and a Collider"),
        ("physics.Ball(0, 0, vec.V3{})", "Joint needs A and B to be two different"),
        ("physics.Constraint{B: a, Error: math.NaN()}", "Constraint has an Error"),
    ],
)
def test_bad_numbers_are_refused_by_name(tmp_path, components, fault):
    init = f"""a = world.Spawn(physics.PhysicsBundle{{}})
    world.Spawn(world.Name("crate"), {components})"""
    done = play(tmp_path, 2, init=init)
    component, cause = fault.split(" ", 1)
    assert done.returncode == 1
    assert f'physics: the {component} of "crate" {cause}' in done.stderr


@pytest.mark.parametrize("padding", [0, 100], ids=["scanned", "in a tree"])
def test_a_scenes_queries_reach_the_next_step_and_the_bridge(tmp_path, padding):
    view = f"""scene.Scene{{
        Nodes: []scene.Node{{
            scene.Collider{{ID: 7, Shape: physics.Box(2, 2, 2)}},
            scene.Group{{Pos: vec.V3{{X: 1}}, Rot: vec.Yaw(math.Pi / 2), Children: []scene.Node{{
                &scene.Collider{{ID: 3, Pos: vec.V3{{Z: 0.25}}, Shape: physics.Sphere(0.5)}}}}}},
            scene.Collider{{ID: 3, Pos: vec.V3{{Y: 1}}}},
            scene.Collider{{ID: 9, Pos: vec.V3{{Z: 1.5}}}},
            scene.Collider{{ID: 8, Pos: vec.V3{{X: -5}}, Shape: physics.Capsule(0.5, 3)}}}},
        Queries: append([]scene.Query{{physics.ContactsOf(7), physics.ContactsOf(3),
            physics.AskRay(7, 1, vec.V3{{}}, vec.V3{{X: -3}}, 9),
                physics.AskRay(7, 1, vec.V3{{}}, vec.V3{{X: 1}}, 9),
            physics.AskRay(1, 0, vec.V3{{}}, vec.V3{{Y: 1}}, 9),
                physics.AskRay(1, 2, vec.V3{{Y: 5}}, vec.V3{{Y: 1}}, 9),
            physics.AskSweep(1, 3, physics.Sphere(1), vec.V3{{X: -5, Y: 9}}, vec.V3{{Y: -1}}, 9),
            physics.AskOverlap(9, 4, physics.Sphere(2), vec.V3{{}})}},
                make([]scene.Query, {padding})...)}}"""
    step = "fmt.Println(len(physics.Results().Rays))"
    write_files(tmp_path, {"main.gos": game_source(view=view, step=step)})
    with launch(tmp_path) as game:
        game.step(2)
        reply = game.request("scene")
        assert logged(game, "print")[-1].strip() == "3"
    scene, results = reply["scene"], reply["results"]
    assert scene["nodes"][0]["Collider"]["shape"] == {"Box": {"x": 1, "y": 1, "z": 1}}
    assert scene["nodes"][4]["Collider"]["shape"] == {"Capsule": {"radius": 0.5, "half_height": 1}}
    assert scene["queries"][0] == {"ContactsOf": 7}
    keys = ["owner", "slot", "origin", "dir", "max_distance", "exclude"]
    assert list(scene["queries"][2]["Raycast"]) == keys
    assert list(scene["queries"][7]["Overlap"]) == ["owner", "slot", "shape", "pos", "exclude"]
    (contact,) = results["contacts"]
    got = [contact["a"], contact["b"], contact["normal"]["x"], contact["depth"]]
    assert got == pytest.approx([3, 7, -1, 0.25], abs=1e-5)
    rays = [ray[key] for ray in results["rays"] for key in ("owner", "slot", "id", "distance")]
    assert rays == pytest.approx([7, 1, 8, 4.5, 1, 0, 7, 0, 1, 3, 8, 6.5], abs=1e-3)
    assert results["overlaps"] == [{"owner": 9, "slot": 4, "id": found} for found in (3, 7)]


def test_the_example_is_played_rewound_and_reloaded_mid_collapse(tmp_path):
    folder = copy_game(EXAMPLE, tmp_path / "game")
    with launch(folder) as game:
        game.step(110, held=["W"])
        assert game.state("Coins") == 1
        game.step(1, held=["W", "D"], tap=["F", "R", "Tab"])
        game.step(60)
        assert sum("Gizmo" in node for node in game.scene()["nodes"]) > 1000
        middle = game.hash()
        game.step(200)
        end = game.hash()
        game.rewind(200)
        assert game.hash() == middle
        edit(folder / "main.go", "Coins  %d", "Gold  %d")
        eventually(lambda: "Gold" in str(game.scene()["ui"]))
        game.step(200)
        assert game.hash() == end


def test_random_changes_rewind_exactly_and_every_collision_ends():
    with launch(GAMES / "churn") as game:
        game.step(3000)
        end = game.hash()
        game.rewind(1111)
        game.step(1111)
        assert game.hash() == end
        began, ended = game.state("Began"), game.state("Ended")
    assert began > 1000
    assert 0 <= began - ended < 200


def test_a_save_loaded_mid_fall_goes_on_exactly_as_it_first_did(tmp_path):
    init = f"""{FLOOR}
    for i := range 9 {{
        a = world.Spawn(at(0.3*float64(i), 1.2*float64(i)+1, 0), physics.PhysicsBundle{{}})
    }}"""
    step = """if g.N == 100 { scene.Save("fall") }
    if g.N == 200 { say(pos(a)); scene.Load("fall") }"""
    first, again = printed(tmp_path, 350, init=init, step=step)
    assert first == again
    assert 1 < numbers([first])[1] < 9
