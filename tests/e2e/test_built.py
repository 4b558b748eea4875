"""Meshes and voxel grids that a script builds, and what `pawl inspect` says of model files."""

import json

import pytest
from PIL import Image

from support import GAMES, ROOT, SAMPLES, launch, pawl


def look(game, folder):
    """The strongest channel at the wall's left, middle and right, and in the triangle."""
    game.screenshot(folder / "look.png")
    picture = Image.open(folder / "look.png").convert("RGB")
    pixels = [picture.getpixel(at) for at in [(40, 40), (126, 40), (216, 40), (128, 90)]]
    return "".join("rgb"[p.index(max(p))] if max(p) > 100 else "-" for p in pixels)


def test_edits_show_and_a_restore_undoes_them_long_after(tmp_path):
    with launch(GAMES / "built", "--size", "256x144") as game:
        assert look(game, tmp_path) == "rrgb"
        whole = game.snapshot()
        game.step(1, tap="D")
        assert game.state("Hit") == {
            "X": 63,
            "Y": 16,
            "Z": 0,
            "Normal": {"X": 0, "Y": 0, "Z": 1},
            "Distance": 19,
        }
        for _ in range(12):  # enough to drop the first models, and to use their ids again
            game.step(5, held="F")
            assert look(game, tmp_path) == "r-gb"
        game.restore(whole)
        assert look(game, tmp_path) == "rrgb"


def test_the_voxels_example_is_dug_and_built_on_through_either_view():
    with launch(ROOT / "examples" / "voxels", "--size", "240x136") as game:

        def height_after(button, **at):
            game.step(3, pointer=at)
            before = game.state("Aim.Y")
            game.step(1, pointer={**at, "tap": [button]})
            game.step(3, pointer=at)
            return game.state("Aim.Y") - before

        assert height_after("Left", x=180, y=68) < -1
        assert height_after("Right", x=60, y=80) > 0
        assert height_after("Left", x=60, y=2) == 0  # the sky
        assert game.state("Edits") == 2


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("gltf/Fox/Fox.gltf", {"triangles": 576, "animations": ["Survey", "Walk", "Run"]}),
        ("gltf/Box.glb", {"kind": "model", "triangles": 12, "animations": []}),
        ("voxel/car.qb", {"kind": "voxels", "voxels": 2849}),
        ("voxel/placeholder.vox", {"kind": "voxels", "voxels": 4}),
    ],
)
def test_inspect_counts_what_a_file_holds(name, expected):
    if not SAMPLES.is_dir():
        pytest.skip("../shared/samples is absent")
    assert json.loads(pawl("inspect", SAMPLES / name, "--json").stdout).items() >= expected.items()


def test_inspect_names_a_cut_off_file(tmp_path):
    (tmp_path / "half.vox").write_bytes(b"VOX \x96\0\0\0MAIN\0\0\0\0\x40\0\0\0SIZE")
    result = pawl("inspect", "half.vox", cwd=tmp_path)
    assert result.returncode == 1
    assert result.stderr.startswith("half.vox: ")
    assert "cut off" in result.stderr
