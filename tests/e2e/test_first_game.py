"""The smallest game, from source to picture."""

import shutil

import pytest
from PIL import Image

from pawl_bridge import draws, find_draw, texts
from support import FIRST_SOURCE, GAMES, ROOT, SAMPLES, exit_status, launch, pawl, write_variant


def count(picture, box, wanted):
    return sum(wanted(*pixel) for pixel in picture.convert("RGB").crop(box).getdata())


def test_holding_w_moves_a_lit_red_cube_under_a_label(tmp_path):
    with launch(GAMES / "first", "--size", "480x270") as game:
        game.step(30, held="W")
        assert find_draw(game.scene(), 2)["pos"] == {"x": 0, "y": 0, "z": -0.625}
        game.step(tap="Space")
        assert texts(game.scene()) == ["Jumps: 1"]
        assert game.screenshot(tmp_path / "shot.png")["physical"] == [480, 270]
        game.quit()
        assert exit_status(game) == 0
    picture = Image.open(tmp_path / "shot.png").convert("RGB")
    top, front = picture.getpixel((240, 120)), picture.getpixel((240, 145))
    assert all(red > 120 and red > 1.3 * max(green, blue) for red, green, blue in (top, front))
    assert sum(top) > sum(front) + 10, "the sun is overhead"
    assert max(picture.getpixel((20, 250))) < 70
    assert count(picture, (180, 16, 300, 64), lambda *rgb: min(rgb) > 200) > 150


def test_the_readme_shows_this_game():
    assert FIRST_SOURCE in (ROOT / "README.md").read_text()


@pytest.mark.skipif(not (SAMPLES / "gltf/Fox").is_dir(), reason="the samples are absent")
def test_a_gltf_mesh_shows_its_texture(tmp_path):
    (tmp_path / "assets/Fox").mkdir(parents=True)
    for file in (SAMPLES / "gltf/Fox").iterdir():
        shutil.copyfile(file, tmp_path / "assets/Fox" / file.name)
    # The model is 150 units long, so it is shrunk to fit the picture.
    write_variant(
        tmp_path,
        '"cube", Pos: g.Pos, Tint: color.RGB(1, 0.3, 0.2)',
        '"Fox/Fox.gltf", Scale: scene.Uniform(0.03), Rot: vec.Yaw(1.2)',
    )
    with launch(tmp_path, "--size", "480x270") as game:
        draw = find_draw(game.scene(), 2)
        game.screenshot(tmp_path / "fox.png")
    assert (draw["mesh"], draw["mesh_name"]) == (6, "Fox/Fox.gltf")
    picture, below_label = Image.open(tmp_path / "fox.png"), (0, 70, 480, 270)
    assert count(picture, below_label, lambda r, g, b: r > 150 and r > g > b and b < r / 2) > 1500
    assert count(picture, below_label, lambda *rgb: min(rgb) > 150) > 40, "its white fur"


def test_a_screenshot_needs_no_bridge(tmp_path):
    options = ["--headless", "--steps", 3, "--size", "320x240", "--screenshot", "é shot.png"]
    assert pawl("run", GAMES / "first", *options, cwd=tmp_path).returncode == 0
    red, green, _ = Image.open(tmp_path / "é shot.png").convert("RGB").getpixel((160, 120))
    assert red > 1.3 * green
    assert Image.open(tmp_path / "é shot.png").size == (320, 240)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_source_file_saved_on_windows_plays_the_same(tmp_path, encoding):
    folder = tmp_path / "Mes jeux é"
    folder.mkdir()
    (folder / "main.go").write_bytes(FIRST_SOURCE.replace("\n", "\r\n").encode(encoding))
    with launch(folder) as saved, launch(GAMES / "first") as clean:
        assert saved.scene() == clean.scene()


def test_every_part_of_the_vocabulary_crosses_from_script():
    with launch(GAMES / "vocabulary") as game:
        scene = game.scene()
    gone, tall, metal, enemy = draws(scene)
    assert (gone["mesh"], gone["scale"]["x"], gone["tint"]["a"]) == (1, 0, 0)
    assert (tall["mesh"], tall["scale"]) == (2, {"x": 1, "y": 2, "z": 1})
    assert tall["tint"] == {"r": 1, "g": 0, "b": 0}
    assert metal["pos"] == pytest.approx({"x": 1, "y": 0, "z": 0})
    assert metal["tint"] == pytest.approx({"r": 1, "g": 0.2158605, "b": 0})
    assert (metal["material"]["roughness"], metal["material"]["metallic"]) == (0, 1)
    assert (enemy["id"], enemy["mesh_name"]) == (4, "cylinder")
    assert scene["nodes"][-1]["Light"]["Point"]["range"] == 4
    assert scene["cursor"] == "Locked"
    panel, half = (child["Box"]["config"] for child in scene["ui"][0]["Box"]["children"])
    assert panel["floating"] == {"Float": {"attach": "RightBottom", "offset": {"x": -16, "y": -16}}}
    assert (half["width"], half["height"]) == ({"Percent": 0.5}, {"Grow": {"min": 0, "max": 90}})
    assert texts(scene) == ['né "x"\n']
