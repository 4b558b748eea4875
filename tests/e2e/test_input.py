"""Actions, text, fingers and pointing, through the Bridge."""

import math
import re

import pytest
from PIL import Image

from pawl_bridge import BridgeError
from support import GAMES, copy_game, edit, launch, pawl


@pytest.fixture
def folder(tmp_path):
    return copy_game(GAMES / "form", tmp_path / "form")


def start(folder):
    game = launch(folder)
    game.click("play")
    return game


def action(game, name):
    return tuple(game.state(name).values())


def test_an_action_joins_its_controls(folder):
    with start(folder) as game:
        stepped = game.step(held="Space")
        assert action(game, "Jump") == (True, True, False, 1)
        assert stepped["commands"] == [
            {"Rumble": {"slot": 0, "low": 0.5, "high": 1, "seconds": 0.25}}
        ]
        game.step(held="Space", gamepads=[{"slot": 2, "held": ["South"]}])
        game.step(gamepads=[{"slot": 2, "held": ["South"]}])
        assert action(game, "Jump") == (True, False, False, 1)
        game.step()
        assert action(game, "Jump") == (False, False, True, 0)
        game.step(held="D", gamepads=[{"slot": 1, "left_stick": (-0.25, 0)}])
        assert (game.state("Move.Value"), game.state("SecondMove.Value")) == (0.75, -0.25)


def test_a_stick_that_trembles_presses_once(folder):
    with start(folder) as game:
        for x in (0.45, 0.55, 0.45, 0.55, 0.3, 0.6):
            game.step(gamepads=[{"left_stick": (x, 0)}])
        assert game.state("Seen") == ["LeftStickRight"] * 2


def test_a_rebinding_outlasts_a_reload_and_the_run(folder):
    def jumps(game, **inputs):
        before = game.state("Jumps")
        game.step(**inputs)
        return game.state("Jumps") > before

    with start(folder) as game:
        game.step(tap="F2")
        edit(folder / "assets" / "input.ron", "[D, ", "[L, ")
        game.reload()
        game.step(held="L")
        assert game.state("Move.Value") == 1
        assert jumps(game, tap="J")
    with start(folder) as game:
        assert jumps(game, tap="J")
        assert jumps(game, gamepads=[{"tap": ["South"]}])
        assert not jumps(game, tap="Space")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Space", "Spcae", "input.ron:5:18: .*Spcae.*Space"),
        ('("left"', '("lift"', "input.ron:10:18: .*lift.*left"),
        ('"move"', '"jump"', "declared twice"),
        ("version: 1,", "version: 2,", "version"),
        ('"jump"', '"jumps"', 'main.go:\\d+:\\d+: .*no action "jump"; did you mean "jumps"'),
    ],
)
def test_a_fault_in_the_bindings_is_explained(folder, old, new, message):
    edit(folder / "assets" / "input.ron", old, new)
    result = pawl("run", folder, "--headless", "--steps", 1)
    assert result.returncode == 1
    assert re.search(message, result.stderr), result.stderr


def test_bindings_are_read_as_people_save_them(folder):
    path = folder / "assets" / "input.ron"
    text = path.read_text().replace("\n", "\r\n").replace("Space", '"space"')
    path.unlink()
    path.with_name("Input.RON").write_bytes(text.encode("utf-16"))
    with start(folder) as game:
        game.step(tap="Space")
        assert game.state("Jumps") == 1


def test_text_arrives_whole_and_only_when_asked_for(folder):
    with start(folder) as game:
        game.step(text="unheard")
        game.set("Typing", True)
        before = game.hello()["steps"]
        assert game.step(text="añ😀" * 10)["steps"] == before + 3
        assert game.state("Typed") == "añ😀" * 10
        with pytest.raises(BridgeError, match="touches"):
            game.request("step", touches=[{"x": 1}])


POINTING = """
type Game struct{ Mouse input.Mouse; Touches [8]input.Touch; Ground vec.V3 }
func Init() *Game { return &Game{} }
func (g *Game) Step(in input.State) {
    g.Mouse, g.Touches = in.Mouse, in.Touches
    g.Ground, _ = in.Mouse.Ray.OnPlane(vec.V3{}, vec.V3{Y: 1})
}
func (g *Game) View() scene.Scene {
    camera := scene.Camera{Eye: vec.V3{X: 2, Y: 5, Z: 6}, Target: vec.V3{X: 1}}
    floor := scene.Draw{ID: 1, Mesh: "plane", Scale: scene.Uniform(100)}
    return scene.Scene{Camera: camera, Nodes: []scene.Node{floor}, %s}
}
"""


@pytest.mark.parametrize(
    "more",
    [
        "",
        "Views: []scene.View{{Camera: camera}, "
        "{Camera: scene.Camera{Eye: vec.V3{Y: 9, Z: 4}, Height: 7}}}",
    ],
)
def test_the_ray_meets_what_is_drawn_at_the_pointer(tmp_path, more):
    (tmp_path / "main.gos").write_text(POINTING % more)
    with launch(tmp_path, "--size", "320x180") as game:
        for x, y in ((20.5, 170.5), (200.5, 60.5), (310.5, 100.5)):
            game.step(pointer={"x": x, "y": y})
            drawn = game.pick(x, y)["point"].values()
            assert math.dist(game.state("Ground").values(), drawn) < 0.02


def test_the_pointer_finds_a_shape_on_a_fitted_and_rolled_canvas(tmp_path):
    more = """Canvas: shape.Canvas{Size: vec.V2{X: 50, Y: 50}, Roll: 0.7},
        Shapes: []shape.Shape{shape.Disc{Center: vec.V2{X: 40, Y: 20}, Radius: 1,
            Brush: shape.Flat(color.RGB(1, 0, 0))}}"""
    (tmp_path / "main.gos").write_text(POINTING % more)
    with launch(tmp_path, "--size", "400x200") as game:
        game.screenshot(tmp_path / "shot.png")
        red = Image.open(tmp_path / "shot.png").getchannel("R").point(lambda r: r == 255)
        left, top, right, bottom = red.getbbox()
        game.step(pointer={"x": (left + right) / 2, "y": (top + bottom) / 2})
        assert math.dist(game.state("Mouse.Canvas").values(), (40, 20)) < 0.3


def test_pointers_are_given_in_the_sprites_units(tmp_path):
    camera = "Camera2D: scene.Camera2D{Pos: vec.V3{X: 100, Y: 50}, Height: 20}"
    (tmp_path / "main.gos").write_text(POINTING % camera)
    with launch(tmp_path, "--size", "400x200") as game:
        game.step(touches=[(300, 50), None, (0, 200)])
        first, second, third = game.state("Touches")[:3]
        assert first["World"] == game.state("Mouse.World") == {"X": 110, "Y": 55, "Z": 0}
        assert first["Pressed"]
        assert first["Fraction"] == {"X": 0.75, "Y": 0.25}
        assert not second["Held"]
        assert third["World"] == {"X": 80, "Y": 40, "Z": 0}
        game.step(touches=[None, None, (0, 200)])
        first, _, third = game.state("Touches")[:3]
        assert first["Released"]
        assert third["Held"]
        assert not third["Pressed"]
