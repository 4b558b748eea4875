"""Prefabs, scenes and pawl.ron: what they spawn, their errors, and editing them mid-game."""

import shutil
import struct

import pytest

from support import GAMES, launch, logged, pawl, write_files

FIXTURE = GAMES / "data_v1"
FIXTURE_SAYS = """\
0.02 1.5708 -1
left {0 1 0} 2 true {4 3 2 1 true} 5 true
right {3 1 0} 1 true {4 3 2 1 true} 9 false
{8} true true
"""
MAIN = """
type Game struct{}
func (g *Game) View() scene.Scene { return scene.Scene{} }
type Speed float64
type Glow color.Color
type Ability uint8
const ( Fly Ability = 1 << iota; Swim; Dig )
type Unit struct {
	Health int `json:"hp" default:"100"`
	Title string `default:"nobody"`
}
type Knight struct {
	Unit
	Can Ability
	Path []vec.V2
	Slots [3]int8
	Bag map[string]int
	Squire *Unit
	Extra any
	Friend world.Entity
}
func Init() *Game { %s; return &Game{} }
func (g *Game) Step(in input.State) { %s }
"""
LOAD = 'world.Load("a.prefab.ron")'


def project(folder, prefab, init=LOAD, step="", **others):
    files = {f"assets/{name}.prefab.ron": text for name, text in {"a": prefab, **others}.items()}
    write_files(folder, {"main.gos": MAIN % (init, step), **files})
    return folder


def printed(folder):
    done = pawl("run", folder, "--headless", "--steps", 1)
    assert done.returncode == 0, done.stderr
    return done.stdout


def refused(folder):
    done = pawl("check", cwd=folder)
    assert done.returncode == 1, done.stderr
    return done.stderr


def test_version_one_still_loads(tmp_path):
    assert printed(FIXTURE) == FIXTURE_SAYS
    with launch(FIXTURE) as game:
        assert game.hello()["step_hz"] == 50
        game.screenshot(tmp_path / "shot.png")
        assert struct.unpack(">II", (tmp_path / "shot.png").read_bytes()[16:24]) == (320, 200)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_files_load_as_editors_save_them(tmp_path, encoding):
    folder = shutil.copytree(FIXTURE, tmp_path / "spiel ü")
    for path in list(folder.rglob("*.ron")):
        text = path.read_text().replace("\n", "\r\n")
        path.unlink()
        path.with_name(path.name.upper()).write_bytes(text.encode(encoding))
    assert printed(folder) == FIXTURE_SAYS


@pytest.mark.parametrize(
    ("component", "expression", "want"),
    [
        ("Speed(2)", "*world.Get[Speed](e)", "2"),
        ('Glow("#ffffff80")', "world.Get[Glow](e).R, world.Get[Glow](e).A > 0.5", "1 true"),
        ("Knight", "k.Unit", "{100 nobody}"),
        ("Knight(HEALTH: 0)", "k.Unit", "{0 nobody}"),
        ('Knight(unit: (5, "Kay"))', "k.Unit", "{5 Kay}"),
        ("Knight(can: [Fly, dig], slots: (-1, 'a'))", "k.Can, k.Slots", "5 [-1 97 0]"),
        ("Knight(path: [(1, 2), V2(y: 3)])", "k.Path", "[{1 2} {0 3}]"),
        ('Knight(bag: {"b": 1, "a": 2})', 'k.Bag["a"], len(k.Bag)', "2 2"),
        ("Knight(squire: Some((health: 3)))", "*k.Squire", "{3 nobody}"),
        ("Knight(squire: None, extra: Speed(4))", "k.Squire == nil, k.Extra.(Speed)", "true 4"),
        ('Knight(extra: "hi", friend: "/")', "k.Extra.(string), k.Friend == e", "hi true"),
        ("r#scene.Text(align: Right)", "world.Get[scene.Text](e).Align == scene.Right", "true"),
        ("Transform(scale: (y: 0))", "world.Locate(e).Scale", "{1 0 1}"),
        ("Group(children: [Sprite(layer: 2)])", "len(world.Get[scene.Group](e).Children)", "1"),
    ],
)
def test_any_type_is_read_by_its_description(tmp_path, component, expression, want):
    init = f"e := {LOAD}; k := world.Get[Knight](e); fmt.Println({expression})"
    assert printed(project(tmp_path, f"(components: [{component}])", init)).strip() == want


def test_load_replaces_components_and_instances_share_nothing(tmp_path):
    step = """
    a, b := world.Load("a.prefab.ron"), world.Load("a.prefab.ron", Speed(9))
    world.Get[Knight](a).Path[0].X = 7
    fmt.Println(*world.Get[Speed](a), *world.Get[Speed](b), world.Get[Knight](b).Path)
    """
    prefab = "(components: [Speed(1), Knight(path: [(1, 1)])])"
    assert printed(project(tmp_path, prefab, "", step)) == "1 9 [{1 1}]\n"


@pytest.mark.parametrize(
    ("line", "want"),
    [
        (
            "components: [Knight(helth: 1)]",
            "2:21: unknown Knight field helth (did you mean health?)",
        ),
        ("components: [Transfrom()]", "2:14: unknown type Transfrom (did you mean Transform?)"),
        ("componets: []", "2:1: unknown field componets (did you mean components?)"),
        ("components: [Knight(can: Swin)]", "(did you mean Swim?)"),
        ("components: [Knight(slots: [300])]", "2:29: this must be from -128 to 127"),
        ("components: [Knight(health: 1.5)]", "expected a whole number, found a float"),
        ("components: [Knight(health: 1, Health: 2)]", "Health is given twice"),
        ('components: [Knight(bag: {"a": 1, "a": 2})]', "the same key twice"),
        ('components: [Knight(friend: "bob")]', "2:29: unknown entity bob"),
        ('components: [Script(path: "x", variables: 1)]', "unknown Script field variables"),
        ('components: [Sprite(tint: "red")]', 'a colour is "#rrggbb"'),
        ('components: [Sprite(image: "gone.png")]', '2:28: there is no file "gone.png"'),
        ('components: [Draw(mesh: "sphear")]', 'there is no file "sphear"'),
        ("components: [Group(children: [Speed(1)])]", "unknown scene.Node Speed"),
        ('script: "scripts/gone.gos"', '2:9: there is no script "scripts/gone.gos"'),
        ('prefab: "b.prefab.rn"', '(did you mean "b.prefab.ron"?)'),
        ('prefab: "c.prefab.ron"', "cycle: a.prefab.ron -> c.prefab.ron -> a.prefab.ron"),
        ('overrides: {"arm": ()}', "2:13: unknown entity arm"),
        ("remove: [Speed]", "inherits no Speed"),
        ('relations: {"/": ChildOf}', "2:13: an entity cannot be related to itself"),
        ("version: 2", "update Pawl"),
        ('uuid: "7"', "a UUID is"),
    ],
)
def test_check_finds_each_fault_at_its_line(tmp_path, line, want):
    said = refused(project(tmp_path, f"(\n{line}\n)", b="()", c='(prefab: "a.prefab.ron")'))
    assert "assets/a.prefab.ron:2:" in said
    assert want in said


def test_imports_that_multiply_are_refused(tmp_path):
    def doubled(level):
        return "(children: [%s])" % (f'(prefab: "p{level + 1}.prefab.ron"),' * 2)

    levels = {f"p{level}": doubled(level) for level in range(40)}
    assert "more than 200000 entities" in refused(project(tmp_path, "()", p40="()", **levels))


@pytest.mark.parametrize(
    ("settings", "want"),
    [
        ("(titel: 1)", "pawl.ron:1:2: unknown field titel (did you mean title?)"),
        ("(rate: 0)", "pawl.ron:1:8: this must be from 1 to 1000"),
        ('(scene: "gone.scene.ron")', "pawl.ron:1:9: there is no prefab or scene"),
        ('(plugins: ["defaults", "-prefabs"], scene: "a")', 'needs the plugin "prefabs"'),
    ],
)
def test_settings_are_checked(tmp_path, settings, want):
    write_files(project(tmp_path, "()"), {"pawl.ron": settings})
    assert want in refused(tmp_path)


REPORT = """
if in.Pressed(input.H) { world.Get[Knight](world.Find("k")).Health = 1 }
if in.Pressed(input.D) { world.Destroy(world.Find("doomed")) }
if !in.Pressed(input.P) { return }
e := world.Find("k")
k := world.Get[Knight](e)
fmt.Print(k.Unit, k.Path, world.Has[Speed](e), world.Has[Glow](e), k.Friend == world.Find("new"))
for _, child := range world.Children(e) { fmt.Print(" ", *world.Get[world.Name](child)) }
"""


def report(game):
    game.step(tap="P")
    return "".join(logged(game, "print"))


def test_an_edit_changes_only_what_was_edited(tmp_path):
    before = """(name: "k", components: [Knight(title: "old", path: [(1, 1)]), Speed(1)],
        children: [(name: "stays"), (name: "goes"), (name: "doomed")])"""
    after = """(name: "k", components: [Knight(title: "new", path: [(2, 2)], friend: "new"), Glow],
        children: [(name: "new"), (name: "stays"), (name: "doomed")])"""
    with launch(project(tmp_path, '(prefab: "b.prefab.ron")', step=REPORT, b=before)) as game:
        game.step(tap=["H", "D"])
        write_files(tmp_path, {"assets/b.prefab.ron": after})
        game.request("reload")
        assert report(game) == "{1 new} [{2 2}] false true true stays new"


def test_an_instance_follows_its_uuid_to_a_new_path(tmp_path):
    uuid = "00000000-0000-4000-8000-00000000000a"
    text = f'(uuid: "{uuid}", name: "k", components: [Knight(title: "%s")])'
    with launch(project(tmp_path, text % "one", f'world.Load("{uuid}")', REPORT)) as game:
        (tmp_path / "assets" / "a.prefab.ron").unlink()
        for title in ("two", "three"):
            write_files(tmp_path, {"assets/moved/z.prefab.ron": text % title})
            game.request("reload")
        assert report(game).startswith("{100 three}")
