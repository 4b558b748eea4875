"""The editor's viewport and panels, worked with the pointer and keys alone."""

import math
import struct

import pytest
from PIL import Image

from editor_hands import YARD, Hands, changed_lines, open_editor, workshop, xyz
from support import GAMES, PONG, ROOT, copy_game, edit, eventually, launch, pawl, write_files


@pytest.fixture
def folder(tmp_path):
    return workshop(tmp_path)


@pytest.fixture
def hands(folder):
    with open_editor(folder) as hands:
        yield hands


def saved(hands, folder):
    hands.command("S")
    return (folder / YARD).read_text()


def test_a_level_is_built_turned_saved_reopened_and_played(tmp_path):
    level = tmp_path / "assets/scenes/main.scene.ron"
    with open_editor(tmp_path) as hands:
        hands.command("N")
        hands.type("new.name", "tower")
        for name in ("camera", "sun"):
            hands.select(name)
            hands.press("Delete")
        hands.choose("add", "cylinder")
        hands.type("Transform.Scale.Y", "3")

        hands.choose("open", "scenes/main.scene.ron")
        hands.choose("add", "plane")
        hands.type("Transform.Scale.X", "12")
        hands.type("Transform.Scale.Z", "12")
        hands.choose("component.add", "Collider")
        hands.choose("import", "scenes/tower.scene.ron")
        hands.type("Transform.Pos.X", "-3")
        hands.drag(hands.middle("asset/sphere"), hands.beside("viewport", 90, 60))
        hands.type("Transform.Pos.Y", "4")
        hands.choose("component.add", "Body")
        hands.choose("component.add", "Collider")
        hands.choose("add", "cube")
        hands.type("name", "crate")

        hands.press("E")
        hands.click("snap")
        hands.drag(hands.middle("gizmo.y"), hands.beside("gizmo.y", 60, 0))
        angle = hands.number("Transform.Rot.Y")
        assert angle in (30, 45, 60)
        hands.command("Z")
        assert hands.number("Transform.Rot.Y") == 0
        hands.command("Z", "LeftShift")
        assert hands.number("Transform.Rot.Y") == angle
        assert not level.exists()
        hands.command("S")
        built = hands.draws()

    assert f"rot: Degrees(0, {angle:g}, 0)" in level.read_text()
    assert pawl("check", tmp_path).returncode == 0
    with open_editor(tmp_path) as hands:
        assert list(hands.rows()) == ["main", "camera", "sun", "plane", "tower", "sphere", "crate"]
        assert hands.draws() == built
        hands.click("play")
        hands.game.step(300)
        played = {draw["mesh_name"]: draw for draw in hands.draws()}
        assert 0 < played["sphere"]["pos"]["y"] < 1.1, "it fell, and the floor held it"
        assert played["cube"]["rot"]["y"] == pytest.approx(math.sin(math.radians(angle) / 2))
        assert (played["cylinder"]["pos"]["x"], played["cylinder"]["scale"]["y"]) == (-3, 3)
        hands.click("stop")
        assert hands.draws() == built


def test_clicks_and_a_box_select_and_the_selection_is_outlined(hands, tmp_path):
    def outline():
        hands.game.screenshot(tmp_path / "shot.png")
        picture = Image.open(tmp_path / "shot.png").convert("RGB")
        around = picture.crop((crate[0] - 70, crate[1] - 70, crate[0] + 70, crate[1] + 70))
        return sum(r > 230 and 150 < g < 190 and b < 90 for r, g, b in around.getdata())

    crate, player = hands.place_of("crate"), hands.place_of("player")
    assert outline() == 0
    hands.click(crate)
    assert hands.inspected() == "crate"
    assert outline() > 100
    hands.click(player, keys=["LeftShift"])
    assert (hands.inspected(), hands.says("and 1 more")) == ("player", True)
    hands.press("Delete")
    assert not {"crate", "player"} & set(hands.rows())
    hands.command("Z")
    hands.drag((crate[0] - 25, crate[1] - 25), (crate[0] + 25, crate[1] + 25))
    assert (hands.inspected(), hands.says("more")) == ("crate", False)


def test_the_camera_orbits_flies_and_focuses(hands):
    hands.select("crate")
    hands.press("F")
    middle = hands.middle("viewport")
    assert hands.middle("gizmo.center") == pytest.approx(middle, abs=1)
    before = hands.middle("gizmo.x")
    start = hands.beside("viewport", -200, 100)
    hands.drag(start, (start[0] + 120, start[1]), button="Middle")
    assert hands.middle("gizmo.center") == pytest.approx(middle, abs=1)
    assert math.dist(hands.middle("gizmo.x"), before) > 20
    hands.game.step(12, pointer={"x": start[0], "y": start[1], "held": ["Right"]}, held=["D"])
    assert hands.middle("gizmo.center")[0] < middle[0] - 30


def test_the_gizmo_has_one_size_at_any_distance(hands):
    hands.select("crate")
    hands.press("F")
    sizes = []
    for _ in range(3):
        sizes.append(math.dist(hands.middle("gizmo.center"), hands.middle("gizmo.y")))
        hands.point(hands.middle("viewport"), wheel=[0, -12])
    assert sizes == pytest.approx([sizes[0]] * 3, abs=0.5)


def test_the_gizmo_is_right_under_a_turned_and_stretched_parent(hands):
    def hand():
        return next(draw for draw in hands.draws() if draw["scale"]["z"] == 0.5)

    hands.select("hand")
    before = hand()
    hands.click("snap")
    hands.pull("gizmo.x", 1.6)
    moved = [a - b for a, b in zip(xyz(hand()["pos"]), xyz(before["pos"]), strict=True)]
    assert moved[0] > 0.4
    assert moved == pytest.approx([round(moved[0] * 2) / 2, 0, 0], abs=1e-3)

    hands.command("Z")
    hands.click("local")
    hands.pull("gizmo.y", 1.6)
    assert [hands.number(f"Transform.Pos.{axis}") for axis in "XZ"] == [0, 0]
    assert hands.number("Transform.Pos.Y") > 1.4

    hands.command("Z")
    hands.press("R")
    hands.pull("gizmo.y", 1.5)
    assert [hands.number(f"Transform.Scale.{axis}") for axis in "XZ"] == [1, 1]
    assert hands.number("Transform.Scale.Y") == pytest.approx(1.5, abs=0.11)
    assert hand()["pos"] == before["pos"]


def test_escape_takes_a_drag_back(hands, folder):
    original, before = (folder / YARD).read_text(), hands.draws()
    hands.select("crate")
    hands.drag(hands.middle("gizmo.y"), hands.beside("gizmo.y", 0, -40), release=False)
    assert hands.draws() != before
    hands.game.step(tap="Escape", pointer={"x": 600, "y": 200, "held": ["Left"]})
    hands.point((600, 200))
    assert hands.draws() == before
    assert saved(hands, folder) == original


def test_dragging_a_row_gives_it_a_parent_and_keeps_its_place(hands, folder):
    def places():
        return sorted(tuple(round(n, 2) + 0 for n in xyz(draw["pos"])) for draw in hands.draws())

    before = places()
    hands.drag(hands.rows()["player"], hands.rows()["arm"])
    rows = hands.rows()
    assert rows["player"][0] == rows["hand"][0] > rows["arm"][0]
    assert places() == before
    text = saved(hands, folder)
    assert text.index('"hand"') < text.index("// He never sleeps.") < text.index('"player",')
    hands.drag(rows["arm"], rows["hand"])
    assert hands.says("cannot be put inside itself")
    assert saved(hands, folder) == text


def test_search_goes_by_name_and_by_component(hands):
    for search, found in {
        "player": {"player", "player's hat"},
        "Draw": {"player", "hand", "crate", "lamp"},
        "player, Transform": {"player", "player's hat"},
        "PLAY, Draw": {"player"},
        "Spin,Guard": set(),
    }.items():
        hands.type("search", search, then=None)
        assert set(hands.rows()) == found, search


def test_a_long_list_shows_only_its_rows_in_sight(tmp_path):
    copy_game(ROOT / "bench/editor/crowd", tmp_path)
    with open_editor(tmp_path) as hands:
        assert hands.says("100000 entities")
        assert len(hands.texts()) < 300
        hands.select("unit 1")
        hands.point(hands.middle("entities"), wheel=[0, -500])
        hands.click(hands.middle("entities"), keys=["LeftShift"])
        hands.press("Delete")
        assert hands.says("at most 200 entities")
        hands.type("search", "unit 99998", then=None)
        hands.select("unit 99998")
        assert hands.number("Transform.Pos.X") == 998


def test_the_inspector_edits_every_kind_of_field(hands, folder):
    original = (folder / YARD).read_text()
    hands.select("player")
    hands.click("Transform.heading", "Draw.heading")
    assert hands.number("Guard.Health") == 100, "an embedded field, with its default"
    hands.type("Guard.Health", "70")
    hands.choose("Guard.Mood", "Angry")
    hands.click("Guard.Awake")
    hands.type("Guard.Motto", 'say "é" \\ // no')
    hands.type("Guard.Banner", "#ff8800")
    hands.choose("Guard.Post", "lamp")
    hands.click("Guard.Squire.add")
    hands.type("Guard.Squire.Health", "5")
    hands.click("Guard.Beat.add")
    hands.type("Guard.Beat[2].Y", "1.5")
    assert changed_lines(original, saved(hands, folder)) == [
        "Guard(mood: Angry, /* for now */ beat: [(0, 0, 0), (4, 0, 0x2), (4, 1.5, 2)], "
        'post: "lamp", health: 70, awake: true, motto: "say \\"é\\" \\\\ // no", '
        'banner: "#ff8800", squire: (health: 5)),'
    ]
    hands.click("Draw.heading")
    hands.choose("Draw.Mesh.choose", "sphere")
    assert 'Draw(mesh: "sphere")' in saved(hands, folder)


def test_components_and_relations_come_and_go(hands, folder):
    original = (folder / YARD).read_text()
    hands.select("player's hat")
    hands.choose("component.add", "Spin")
    hands.choose("relation.add", "Owes")
    hands.choose("relation.to", "lamp")
    link = next(tag for tag in hands.controls() if tag.endswith(".Coins"))
    hands.type(link, "9")
    assert changed_lines(original, saved(hands, folder)) == [
        '(name: "player\'s hat", components: [Transform(pos: (-3, 2, 0)), Spin], '
        'relations: {"lamp": Owes(coins: 9)}),'
    ]
    hands.click("Spin.drop")
    hands.click(link.replace(".Coins", ".drop"))
    assert saved(hands, folder) == original


@pytest.mark.parametrize("kind", ["Body", "Character"])
def test_a_scene_that_names_any_type_of_physics_compiles(hands, folder, kind):
    hands.select("player's hat")
    hands.choose("component.add", kind)
    assert kind in saved(hands, folder)
    assert pawl("check", folder).stderr == ""


def test_a_place_is_kept_under_a_huge_parent(hands):
    hands.select("arm")
    hands.type("Transform.Scale.X", "30000")
    hands.drag(hands.rows()["crate"], hands.rows()["arm"])
    (crate,) = (draw for draw in hands.draws() if draw["pos"]["x"] == pytest.approx(3, abs=1e-3))
    assert xyz(crate["scale"]) == pytest.approx([1, 1, 1], abs=1e-3)


def test_what_names_an_entity_follows_its_renaming_and_deletion(hands, folder):
    hands.select("crate")
    hands.type("name", "chest")
    text = saved(hands, folder)
    assert (text.count('"chest"'), text.count("crate")) == (3, 0)
    hands.command("D")
    assert hands.inspected() == "chest 2"
    hands.select("chest")
    hands.press("Delete")
    assert '"chest"' not in saved(hands, folder)
    assert pawl("check", folder).returncode == 0


def test_overrides_are_shown_and_reverted(hands, folder):
    hands.select("lamp")
    hands.press("Right")
    hands.select("bulb")
    assert "PointLight.Range.revert" not in hands.controls()
    hands.type("PointLight.Range", "3")
    assert '"bulb": (components: [PointLight(range: 3)])' in saved(hands, folder)
    hands.click("PointLight.Range.revert")
    assert hands.number("PointLight.Range") == 8
    assert "overrides" not in saved(hands, folder)
    hands.select("lamp")
    hands.click("Draw.drop")
    assert "remove: [Draw]" in saved(hands, folder)
    hands.click("origin.revert")
    assert "Draw.Mesh" in hands.controls()


def test_nothing_that_would_form_a_cycle_can_be_imported(hands):
    hands.click("import")
    offered = [tag for tag in hands.controls() if tag.startswith("menu/")]
    assert offered == ["menu/prefabs/lamp.prefab.ron"]
    hands.press("Escape")
    rows = hands.rows()
    hands.drag(hands.middle("asset/scenes/land.scene.ron"), hands.middle("viewport"))
    assert hands.says("would form a cycle")
    assert hands.rows() == rows
    hands.drag(hands.middle("asset/prefabs/lamp.prefab.ron"), hands.middle("viewport"))
    assert hands.inspected() == "lamp 2"


def test_a_palette_recolours_the_voxels_that_use_it(tmp_path):
    def color():
        hands.game.screenshot(tmp_path / "shot.png")
        x, y = hands.middle("viewport")
        return Image.open(tmp_path / "shot.png").convert("RGB").getpixel((x + 9, y + 9))

    scene = '(version: 1, entities: [(name: "block", components: [Draw(mesh: "block.grd")])])'
    write_files(tmp_path, {"assets/a.scene.ron": scene})
    (tmp_path / "assets/block.grd").write_bytes(struct.pack(">3I64H", 4, 4, 4, *[1] * 64))
    palette = tmp_path / "assets/main.pal"
    palette.write_bytes(struct.pack(">H4f", 1, 1, 0, 0, 1))
    with open_editor(tmp_path) as hands:
        hands.click("tab.palette", "grid")
        red, _, blue = color()
        assert red > blue + 80
        hands.type("material", "#0000ff")
        red, _, blue = color()
        assert blue > red + 80
        hands.click("material.add")
        hands.command("S")
        assert palette.read_bytes() == struct.pack(">H8f", 2, *[0, 0, 1, 1] * 2)
        hands.command("Z")
        hands.command("Z")
        hands.command("S")
        assert palette.read_bytes() == struct.pack(">H4f", 1, 1, 0, 0, 1)


def test_settings_that_the_game_would_refuse_are_not_written(hands, folder):
    original = (folder / "pawl.ron").read_text()
    hands.click("tab.settings")
    hands.type("project.rate", "-5")
    hands.type("project.scene", "scenes/twon.scene.ron")
    assert hands.says('did you mean "scenes/town.scene.ron"')
    hands.command("S")
    assert (folder / "pawl.ron").read_text() == original
    hands.choose("project.scene.choose", "scenes/town.scene.ron")
    hands.command("S")
    assert (folder / "pawl.ron").read_text() == original.replace("yard", "town")


def test_play_pause_step_scrub_and_stop(hands, folder):
    original = (folder / YARD).read_text()
    hands.select("crate")
    hands.type("Spin.Speed", "12")
    edited = hands.draws()
    hands.click("play")
    hands.game.step(100)
    hands.click("play")
    steps = hands.game.state("Steps")
    hands.select("crate")
    assert hands.number("Transform.Pos.Y") == pytest.approx(0.5 + steps / 10), "unsaved work plays"
    hands.click("step")
    assert hands.game.state("Steps") == steps + 1
    hands.click("timeline")
    assert hands.game.state("Steps") == pytest.approx(steps / 2, abs=2)

    hands.type("Transform.Pos.X", "-7")
    assert -7 in [draw["pos"]["x"] for draw in hands.draws()]
    hands.command("Z")
    assert hands.number("Transform.Pos.X") == 3
    hands.press("Delete")
    assert "crate" not in hands.rows()
    hands.click("stop")
    assert hands.draws() == edited
    assert (folder / YARD).read_text() == original


def test_the_console_and_the_timings(hands, folder):
    source = (folder / "main.go").read_text()
    line = source[: source.index("g.List[3]++")].count("\n") + 1
    hands.click("play", "tab.timings")
    hands.game.step(70)
    assert {"spinning", "Worst", "Draw calls"} <= set(hands.texts())
    hands.click("tab.console")
    hands.press("P")
    hands.press("B")
    hands.game.step()
    assert hands.says("printed at")
    assert any(f"main.go:{line}:" in text and "out of range" in text for text in hands.texts())
    hands.click("stop")
    assert "crate" in hands.rows()


def test_a_view_game_shows_its_state_and_its_nodes():
    with Hands(launch(GAMES / "first", "--size", "1280x720")) as hands:
        hands.game.step(30, held=["W"])
        hands.game.editor(True)
        assert hands.number("Game.Pos.Z") < -0.5
        hands.type("Game.Jumps", "41")
        hands.press("Space")
        assert hands.game.state("Jumps") == 42
        hands.click("tab.nodes", "node.2")
        assert {"AmbientLight", "Draw", "cube", "as View returned it"} <= set(hands.texts())
        hands.game.editor(False)
        assert hands.texts() == ["Jumps: 42"]


def test_open_panels_leave_a_run_as_it_would_be():
    hashes = []
    for shows in (False, True):
        with launch(PONG) as game:
            game.editor(shows)
            game.step(200, held=["W"])
            hashes.append(game.hash())
    assert hashes[0] == hashes[1]


def test_the_panels_have_twice_the_pixels_at_double_dpi(folder):
    with open_editor(folder, "--scale", "2", "--size", "640x400") as hands:
        hands.game.screenshot(folder / "shot.png")
        assert Image.open(folder / "shot.png").size == (1280, 800)
        hands.click(hands.place_of("crate"))
        assert hands.inspected() == "crate"


def test_edits_to_a_running_game_are_in_its_replay(folder):
    with Hands(launch(folder, "--size", "1280x720")) as hands:
        hands.game.editor(True)
        hands.game.step(5)
        hands.select("player's hat")
        hands.choose("component.add", "Spin")
        hands.type("Spin.Speed", "3")
        hands.drag(hands.rows()["player's hat"], hands.rows()["arm"])
        hands.game.step(5)
        hands.game.record(folder / "edited.replay")
        wanted = hands.game.hash()
        assert hands.number("Spin.Speed") == 3
        assert hands.rows()["player's hat"][0] == hands.rows()["hand"][0]
    played = pawl("run", folder, "--headless", "--replay", folder / "edited.replay", "--hash")
    assert (played.stderr, played.stdout.split()[-1]) == ("", wanted)


def test_code_that_does_not_compile_is_shown_until_it_is_mended(folder):
    edit(folder / "main.go", "g.Steps++", "g.Stops++")
    with open_editor(folder) as hands:
        assert hands.says("g.Stops undefined")
        hands.choose("add", "cube")
        assert hands.says("until its errors are mended")
        edit(folder / "main.go", "g.Stops++", "g.Steps++")
        eventually(lambda: hands.game.step() and "crate" in hands.rows())


def test_a_scene_is_made_for_a_game_that_has_none_and_unmade(tmp_path):
    with open_editor(copy_game(GAMES / "first", tmp_path)) as hands:
        hands.command("N")
        hands.type("new.name", "../outside")
        assert hands.says("give a name such as")
        hands.type("new.name", "first")
        assert "sun" in hands.rows()
        hands.command("Z")
        assert hands.says("Game state")
        hands.command("Y")
        assert "sun" in hands.rows()
