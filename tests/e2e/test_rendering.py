"""What a game asks of the renderer, seen through the Bridge."""

import shutil

import pytest

from support import SAMPLES, edit, eventually, launch, logged, pawl

GAME = """package main

import (
	"fmt"

	"pawl/input"
	"pawl/scene"
	"pawl/vec"
)

type Game struct{}

func Init() *Game { return &Game{} }

func (g *Game) Step(in input.State) { fmt.Println(in.Pick.ID) }

func (g *Game) View() scene.Scene {
	return scene.Scene{
		Camera: scene.Camera{Height: 4},
		Pick:   scene.PickAt(vec.V2{X: 32, Y: 32}),
		Nodes:  []scene.Node{NODE},
	}
}
"""
SMALL = ("--size", "64x64")


def make(folder, node, **assets):
    (folder / "main.go").write_text(GAME.replace("NODE", node))
    (folder / "assets").mkdir()
    for name, text in assets.items():
        (folder / "assets" / name.replace("_", ".")).write_text(text)
    return folder


def run(folder):
    return pawl("run", folder, "--headless", "--steps", 1, *SMALL)


def test_a_pick_reaches_the_game_and_the_bridge(tmp_path):
    assert run(make(tmp_path, "scene.Draw{ID: 7}")).stdout == "7\n"
    with launch(tmp_path, *SMALL) as game:
        found = game.pick(32, 32)
        assert found["id"] == 7
        assert found["point"]["z"] == pytest.approx(0.5, abs=1e-3)
        assert not game.pick(2, 2)["hit"]


def test_a_broken_model_is_named_and_a_cube_stands_in(tmp_path):
    result = run(make(tmp_path, 'scene.Draw{ID: 7, Mesh: "cut.gltf"}', cut_gltf='{"asset":'))
    assert (result.returncode, result.stdout) == (0, "7\n")
    assert "assets/cut.gltf" in result.stderr


def test_a_broken_shader_and_model_reach_the_logs(tmp_path):
    nodes = 'scene.Draw{Mesh: "cut.gltf"}, scene.Draw{Material: &scene.Material{Shader: "a.glsl"}}'
    shader = "void surface(inout Surface s) {\n    s.emissive = missing;\n}"
    with launch(make(tmp_path, nodes, cut_gltf="{", a_glsl=shader), *SMALL) as game:
        game.screenshot(tmp_path / ".shot.png")
        errors = "".join(logged(game, "error"))
    assert "assets/cut.gltf" in errors
    assert "a.glsl:2" in errors


def test_a_missing_image_is_an_error_at_its_literal(tmp_path):
    result = run(make(tmp_path, 'scene.Sprite{Image: "hero.png"}'))
    assert result.returncode == 1
    assert "main.go:21:" in result.stderr
    assert 'there is no image "hero.png"' in result.stderr


def test_forward_and_deferred_exclude_each_other(tmp_path):
    settings = make(tmp_path, "scene.Draw{}") / "pawl.ron"
    settings.write_text('(plugins: ["defaults", "deferred"])')
    assert "forward" in run(tmp_path).stderr
    settings.write_text('(plugins: ["defaults", "-forward", "deferred"])')
    assert run(tmp_path).returncode == 0


def test_a_saved_shader_is_reloaded(tmp_path):
    node = 'scene.Draw{Material: &scene.Material{Shader: "own.glsl"}}'
    make(tmp_path, node, own_glsl="void surface(inout Surface s) { s.emissive.r = 1.0; }")
    with launch(tmp_path, *SMALL) as game:

        def picture():
            game.request("step")
            game.request("screenshot", path=".shot.png")
            return (tmp_path / ".shot.png").read_bytes()

        before = picture()
        assert picture() == before
        edit(tmp_path / "assets" / "own.glsl", "emissive.r", "emissive.g")
        eventually(lambda: picture() != before)


def test_an_attached_node_follows_its_joint(tmp_path):
    if not SAMPLES.exists():
        pytest.skip("../shared/samples is absent")
    pose = 'scene.Play("Run", 0.3).Attach("b_Head_05", scene.Draw{ID: 9, Scale: scene.Uniform(2)})'
    fox = f'scene.Draw{{Mesh: "Fox/Fox.gltf", Scale: scene.Uniform(0.03), Pose: {pose}}}'
    shutil.copytree(SAMPLES / "gltf" / "Fox", make(tmp_path, fox) / "assets" / "Fox")
    with launch(tmp_path, *SMALL) as game:
        assert game.request("pick", x=32, y=6)["id"] == 9
        assert game.request("pick", x=32, y=40).get("id") != 9


def test_cameras_that_draw_to_one_target_split_it(tmp_path):
    make(tmp_path, "nil")
    edit(tmp_path / "main.go", '"pawl/vec"', '"pawl/vec"\n"pawl/world"')
    start = """{
        screen := world.Spawn()
        for i := range 2 {
            x := 100 * float64(i)
            world.Spawn(scene.Draw{ID: i + 1, Pos: vec.V3{X: x}})
            eye := world.Spawn(scene.Camera{}, world.Transform{Pos: vec.V3{X: x, Z: 3}})
            world.Relate(eye, screen, world.DrawsTo{})
        }
        return &Game{}
    }"""
    edit(tmp_path / "main.go", "{ return &Game{} }", start)
    with launch(tmp_path, *SMALL) as game:
        assert {game.request("pick", x=32, y=y)["id"] for y in (16, 48)} == {1, 2}
