"""No Scene harms the host, and no name reaches outside the project."""

import math

import pytest
from PIL import Image

from bench.limits.excesses import game as source
from support import GAMES, exit_status, launch, pawl, write_files


@pytest.fixture
def game():
    with launch(GAMES / "hostile", "--size", "64x48") as game:
        yield game
        game.request("quit")
        assert exit_status(game) == 0


def picture(game, tmp_path):
    game.screenshot(tmp_path / "shot.png")
    return Image.open(tmp_path / "shot.png").convert("RGB")


def test_the_worst_numbers_leave_no_trace(game, tmp_path):
    before = picture(game, tmp_path)
    assert len(before.getcolors(9999)) > 1
    game.set("IsCalm", False)
    for turn in range(60):
        game.step(pointer={"x": turn % 64, "y": 9, "held": ["Left"]}, tap="Right", text="é")
        assert game.scene()["nodes"]
        game.ui()
        assert all(math.isfinite(peak) and peak <= 1 for peak in game.sound()["peak"])
        if turn % 10 == 0:
            picture(game, tmp_path)
            game.pick(32, 24)
    game.set("IsCalm", True)
    game.step()
    assert picture(game, tmp_path).tobytes() == before.tobytes()


@pytest.mark.parametrize(
    "node", ["scene.Collider{ID: 7, Pos: bad}", "scene.Group{Pos: bad, Children: inner}"]
)
def test_a_collider_that_is_nowhere_is_named(node, tmp_path):
    top = "var bad = vec.V3{X: math.NaN()}\nvar inner = []scene.Node{scene.Collider{ID: 7}}"
    view = f"s.Nodes, s.Queries = []scene.Node{{{node}}}, []scene.Query{{physics.ContactsOf(7)}}"
    done = pawl("run", write_files(tmp_path, source(view, top=top)), "--headless", "--steps", 1)
    assert done.returncode == 1
    assert "Collider 7 has a position that is not a number" in done.stderr


def test_a_million_nodes_with_one_id(game, tmp_path):
    before = picture(game, tmp_path)
    game.set("Crowd", 1_000_000)
    game.step(2)
    assert picture(game, tmp_path).tobytes() == before.tobytes()


USES = {
    "png": 'scene.Sprite{Image: "%s"}',
    "gltf": 'scene.Draw{Mesh: "%s"}',
    "wav": 'scene.Speaker{Sound: "%s"}',
    "glsl": 'scene.Draw{Material: &scene.Material{Shader: "%s"}}',
    "hdr": 'scene.Draw{}}; s.Environment.Sky.Image = "%s"; _ = []int{0',
    "ttf": 'scene.Draw{}}; s.UI = ui.Text{Text: "a", Font: "%s"}; _ = []int{0',
    "prefab.ron": 'scene.Draw{ID: int(world.Load("%s"))}',
    "gos": 'scene.Draw{ID: int(world.Spawn(world.Script{Path: "%s"}))}',
}


@pytest.mark.parametrize("kind", USES)
@pytest.mark.parametrize("way", ["../../", r"..\\..\\", "ABSOLUTE/", "link/", "scripts/link/"])
def test_an_asset_name_reaches_nothing_outside(kind, way, tmp_path):
    """What is outside would be quoted in an error, if it were read."""
    (tmp_path / f"secret.{kind}").write_text("hush hush")
    name = f"{way.replace('ABSOLUTE', str(tmp_path))}secret.{kind}"
    project = write_files(
        tmp_path / "game", source(f"s.Nodes = []scene.Node{{{USES[kind] % name}}}")
    )
    (project / "assets" / "scripts").mkdir(parents=True)
    (project / "assets" / "link").symlink_to(tmp_path)
    (project / "assets" / "scripts" / "link").symlink_to(tmp_path)
    said = pawl("run", project, "--headless", "--steps", 2).stderr
    assert any(cause in said for cause in ("outside", "stays inside", "there is no"))
    assert "hush" not in said


@pytest.mark.parametrize("path", ["../secret", "game/../../secret", "link"])
def test_an_import_reaches_nothing_outside(path, tmp_path):
    write_files(tmp_path, {"secret/secret.go": "package secret\nconst Word = hush\n"})
    project = write_files(tmp_path / "game", {"main.go": f'package main\nimport _ "{path}"\n'})
    (project / "link").symlink_to(tmp_path / "secret")
    done = pawl("check", project)
    assert done.returncode == 1
    assert "main.go:2" in done.stderr
    assert "hush" not in done.stderr


@pytest.mark.parametrize(
    "name", ["../out", r"..\\out", "ABSOLUTE/out", "C:out", r"a\x00/../out", ".."]
)
def test_a_save_stays_in_its_folder(name, tmp_path):
    files = source(init=f'scene.Save("{name.replace("ABSOLUTE", str(tmp_path))}")')
    project = write_files(tmp_path / "game", files)
    done = pawl("run", project, "--headless", "--steps", 2, "--saves", tmp_path / "saves")
    assert done.returncode == 1
    assert "name" in done.stderr
    assert [path.name for path in tmp_path.rglob("*") if path.is_file()] == ["main.gos"]
