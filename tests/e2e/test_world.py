"""Games that use the world: its schedule, entity scripts, nodes, rewinding and reloading."""

import pytest

from support import launch, nodes_of, pawl

GAME = """
type Game struct{ Steps int }
func (g *Game) Step(in input.State) { g.Steps++ }
func (g *Game) View() scene.Scene { return scene.Scene{} }
func say(name string) world.System {
	return world.System{Name: name, Run: func(float64) { fmt.Print(name, " ") }}
}
func add(name string, change func(s *world.System)) {
    s := say(name); change(&s); world.AddSystem(s)
}
func list(names ...string) []string { return names }
func Init() *Game {
	g := &Game{}
%s
	return g
}
"""


def write(folder, init, **scripts):
    (folder / "main.gos").write_text(GAME % init)
    for name, source in scripts.items():
        path = folder / "assets" / "scripts" / f"{name}.gos"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source)


def play(folder, init, steps=1, **scripts):
    write(folder, init, **scripts)
    return pawl("run", folder, "--headless", "--steps", steps)


def printed(*arguments, **options):
    done = play(*arguments, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_systems_keep_their_order_unless_told_otherwise(tmp_path):
    init = """
    add("draw", func(s *world.System) { s.After = list("physics") })
    world.AddSystem(say("think"))
    add("move", func(s *world.System) { s.Tags = list("physics") })
    add("push", func(s *world.System) { s.Tags = list("physics"); s.Before = list("move") })
    add("late", func(s *world.System) { s.After = list("empty") })
    world.AddTag(world.SystemTag{Name: "empty", After: list("last")})
    world.AddSystem(say("last"))
    """
    assert printed(tmp_path, init) == "think push move draw last late"


def test_conditions_apply_to_systems_and_to_whole_tags(tmp_path):
    init = """
    world.AddTag(world.SystemTag{Name: "even", If: func() bool { return g.Steps%2 == 0 }})
    add("a", func(s *world.System) { s.Tags = list("even") })
    add("b", func(s *world.System) { s.If = func() bool { return g.Steps == 3 } })
    """
    assert printed(tmp_path, init, steps=4) == "a b a"


def test_nested_groups_run_n_times_m(tmp_path):
    init = """
    world.AddTag(world.SystemTag{Name: "outer", While: world.Times(2)})
    world.AddTag(world.SystemTag{Name: "inner", Tags: list("outer"), While: world.Times(3)})
    add("end", func(s *world.System) { s.Tags = list("outer"); s.After = list("solve") })
    add("solve", func(s *world.System) { s.Tags = list("inner") })
    add("first", func(s *world.System) { s.Before = list("solve") })
    """
    one_step = "first " + "solve solve solve end " * 2
    assert printed(tmp_path, init, steps=2) == (one_step * 2).strip()


def test_a_fixed_tag_runs_by_game_time_with_its_own_dt(tmp_path):
    init = """
    world.AddTag(world.SystemTag{Name: "sub", Tags: list(world.Fixed), Every: 1.0 / 90})
    world.AddSystem(world.System{Name: "s", Tags: list("sub"), Run: func(dt float64) {
        fmt.Printf("%d:%.0f ", g.Steps, 1/dt)
    }})
    """
    assert printed(tmp_path, init, steps=9) == "4:90 4:90 4:90 8:90 8:90 8:90"


@pytest.mark.parametrize(
    ("init", "message"),
    [
        (
            """world.AddSystem(say("free"))
            add("a", func(s *world.System) { s.After = list("b") })
            add("b", func(s *world.System) { s.After = list("c") })
            add("c", func(s *world.System) { s.After = list("a") })""",
            'cycle: "a" runs after "b" runs after "c" runs after "a"',
        ),
        (
            """world.AddTag(world.SystemTag{Name: "x", Tags: list("y")})
            world.AddTag(world.SystemTag{Name: "y", Tags: list("x")})""",
            '"x" is in "y" is in "x"',
        ),
        (
            """world.AddTag(world.SystemTag{Name: "x", While: world.Times(1)})
            add("a", func(s *world.System) { s.Tags = list("x", world.Fixed) })""",
            '"a" is in two repeating tags, "x" and "fixed"',
        ),
        ('add("a", func(s *world.System) { s.After = list("nope") })', '"nope", which is no'),
        ('world.AddSystem(say("a")); world.AddSystem(say("a"))', "already a system or tag"),
        (
            'world.AddSystem(world.System{Name: "a", '
            'Run: func(float64) { add("b", func(*world.System) {}) }})',
            "must be declared in Init",
        ),
    ],
)
def test_a_wrong_schedule_is_explained(tmp_path, init, message):
    done = play(tmp_path, init)
    assert done.returncode == 1
    assert message in done.stderr


COUNTER = """
var count int
var later func() int
func OnStart() { later = func() int { return count }; fmt.Print("start", world.Self(), " ") }
func OnUpdate(dt float64) {
	count += int(world.Self())
	if count == 4 { world.Destroy(world.Self()) }
}
func OnMessage(message any) {
	if ask, ok := message.(func() int); ok { fmt.Print(count, "/", ask(), " "); return }
	world.Send(message.(world.Entity), later)
}
func OnDestroy() { fmt.Print("end", world.Self(), "=", count, " ") }
"""


def test_each_entity_has_its_own_variables_and_closures_keep_theirs(tmp_path):
    init = """
    a := world.Spawn(world.Script{Path: "scripts/counter.gos"})
    b := world.Spawn(world.Script{Path: "Scripts/Counter.gos"})
    world.AddSystem(world.System{Name: "ask", Run: func(float64) { world.Send(a, b) }})
    """
    assert printed(tmp_path, init, steps=5, counter=COUNTER) == "start1 start2 2/1 end2=4 end1=4"


def test_scripts_spawn_and_find_each_other(tmp_path):
    hive = """func OnUpdate(dt float64) {
        bee := world.Spawn(world.Tag("bee"), world.Transform{})
        world.Get[world.Transform](bee).Pos.X = 2
        fmt.Print(len(world.Tagged("bee")), world.Find("hive") == world.Self(), " ")
    }"""
    init = 'world.Spawn(world.Name("hive"), world.Script{Path: "scripts/hive.gos"})'
    assert printed(tmp_path, init, steps=2, hive=hive) == "0 true 1 true"


@pytest.mark.parametrize(
    ("source", "path", "message"),
    [
        ("\nfunc OnUpdate(dt int) {}", "s", "s.gos:2:6: OnUpdate has the wrong signature"),
        ("func OnUpdate(dt float64) {\npanic(1)\n}", "s", "scripts/s.gos:2:6: panic: 1"),
        ("", "z", 'no script "scripts/z.gos" (did you mean "scripts/s.gos"?)'),
    ],
)
def test_a_faulty_script_is_named(tmp_path, source, path, message):
    done = play(tmp_path, f'world.Spawn(world.Script{{Path: "scripts/{path}.gos"}})', s=source)
    assert done.returncode == 1
    assert message in done.stderr


def test_entities_appear_in_the_scene_where_their_parents_put_them(tmp_path):
    init = """
    arm := world.Spawn(world.Transform{Pos: vec.V3{Y: 1},
        Rot: vec.Yaw(math.Pi / 2), Scale: scene.Uniform(2)})
    hand := world.Spawn(world.Transform{Pos: vec.V3{X: 1}},
        scene.Draw{Mesh: "sphere", Pos: vec.V3{Y: 1}})
    world.Relate(hand, arm, world.ChildOf{})
    world.Spawn(scene.Draw{}, world.Hidden{})
    world.Spawn(world.Transform{Pos: vec.V3{Z: 9}}, scene.Camera{})
    """
    write(tmp_path, init)
    with launch(tmp_path) as game:
        (hand,) = nodes_of(game, "Draw")
        assert hand["pos"] == pytest.approx({"x": 0, "y": 3, "z": -2}, abs=1e-6)
        assert hand["scale"] == {"x": 2, "y": 2, "z": 2}
        camera = game.scene()["camera"]
        assert (camera["eye"]["z"], camera["target"]["z"]) == (9, 8)


def place(game):
    return [round(draw["pos"]["x"], 6) for draw in nodes_of(game, "Draw")]


def test_a_reload_keeps_entities_and_takes_the_new_systems_and_scripts(tmp_path):
    init = """
    world.Spawn(world.Transform{}, scene.Draw{}, world.Script{Path: "scripts/walk.gos"})
    world.AddSystem(world.System{Name: "grow", Run: func(float64) {
        if g.Steps == 2 { world.Spawn(world.Transform{}, scene.Draw{}, Speed{Rate: 5}) }
        world.Each2(func(_ world.Entity, t *world.Transform, s *Speed) {
            t.Pos.X += float64(s.Rate)
        })
    }})
    """
    walk = """var steps int
    func OnUpdate(dt float64) {
        steps++; world.Get[world.Transform](world.Self()).Pos.X = float64(%s)
    }
    """
    main, script = tmp_path / "main.gos", tmp_path / "assets" / "scripts" / "walk.gos"
    write(tmp_path, init, walk=walk % "steps")
    main.write_text(main.read_text() + "type Speed struct{ Rate int32 }")
    with launch(tmp_path) as game:
        game.step(4)
        assert place(game) == [4, 10]
        edited = main.read_text().replace("Rate int32", "Name string; Rate float64")
        main.write_text(edited.replace("+= float64(s.Rate)", "-= s.Rate / 5"))
        script.write_text("var bonus = 100\n" + walk % "steps + bonus")
        game.request("reload")
        game.step()
        assert place(game) == [105, 9]

        write(tmp_path, "")
        game.request("reload")
        game.step()
        assert place(game) == [106, 9]


def test_the_world_rewinds(tmp_path):
    swarm = """var life = 5 + rand.Intn(30)
    func OnUpdate(dt float64) {
        self := world.Self()
        world.Get[world.Transform](self).Pos.X += rand.Float64()
        if life--; life == 3 || life == 2 && world.Count() < 40 {
            child := world.Spawn(world.Transform{}, scene.Draw{},
                world.Script{Path: "scripts/swarm.gos"})
            if rand.Intn(4) == 0 {
                world.Add(child, world.Name("n")); world.Relate(child, 1, world.ChildOf{})
            }
        }
        if life == 0 { world.Destroy(self) }
    }"""
    init = 'world.Spawn(); world.Spawn(world.Transform{}, world.Script{Path: "scripts/swarm.gos"})'
    write(tmp_path, init, swarm=swarm)
    with launch(tmp_path) as game:
        game.step(400)
        digest, shown = game.request("hash")["hash"], nodes_of(game, "Draw")
        assert len(shown) > 20
        game.request("rewind", n=399)
        assert game.request("hash")["hash"] != digest
        game.step(399)
        assert (game.request("hash")["hash"], nodes_of(game, "Draw")) == (digest, shown)


def test_a_save_initialises_the_variables_that_a_script_has_gained(tmp_path):
    walk = """var steps = 10
    func OnUpdate(dt float64) {
        steps++; world.Get[world.Transform](world.Self()).Pos.X = float64(%s)
        if world.Input().Pressed(input.K) { scene.Save("slot") }
        if world.Input().Pressed(input.L) { scene.Load("slot") }
    }
    """
    init = 'world.Spawn(world.Transform{}, scene.Draw{}, world.Script{Path: "scripts/walk.gos"})'
    write(tmp_path, init, walk=walk % "steps")
    with launch(tmp_path) as game:
        game.step(4)
        game.step(tap="K")
    write(tmp_path, init, walk="var bonus = []int{100}\n" + walk % "steps + bonus[0]")
    with launch(tmp_path) as game:
        game.step(2, tap="L")
        assert place(game) == [116]
        write(tmp_path, init, walk='var bonus = "abc"\n' + walk % "steps + len(bonus)")
        game.request("reload")
        game.step()
        assert place(game) == [20], "and a reload, those that have changed kind"


def test_a_save_loads_without_the_scripts_that_are_gone(tmp_path):
    keys = """func OnUpdate(dt float64) {
        if world.Input().Pressed(input.K) { scene.Save("slot") }
        if world.Input().Pressed(input.L) { scene.Load("slot") }
        world.Get[world.Transform](world.Self()).Pos.X++
    }
    """
    spawn = 'world.Spawn(world.Transform{}, scene.Draw{}, world.Script{Path: "scripts/%s.gos"})\n'
    write(tmp_path, spawn % "kept" + spawn % "gone", kept=keys, gone=keys)
    with launch(tmp_path) as game:
        game.step(4)
        game.step(tap="K")
    (tmp_path / "assets/scripts/gone.gos").unlink()
    write(tmp_path, spawn % "kept")
    with launch(tmp_path) as game:
        game.step(3, tap="L")
        assert sorted(place(game)) == [5, 7]
