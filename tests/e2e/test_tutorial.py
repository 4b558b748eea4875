"""Plays each chapter of the tutorial, and holds its page to its project."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from pawl_bridge import find_draw, texts
from support import ROOT, launch, pawl

CHAPTERS = sorted((ROOT / "examples" / "tutorial").iterdir())
WIN = [("W", 84), ("A", 96), ("S", 168), ("D", 190), ("W", 164), ("A", 104), ("", 170), ("W", 60)]
chapters = pytest.mark.parametrize("folder", CHAPTERS, ids=lambda path: path.name)


def chapter(number):
    return launch(CHAPTERS[number - 1], "--size", "160x90")


def squeezed(text):
    return " ".join(text.split())


@chapters
def test_a_page_shows_its_own_projects_code_and_picture(folder):
    page = ROOT / "docs" / "tutorial" / f"{folder.name}.md"
    sources = [path for path in folder.rglob("*") if path.suffix in (".go", ".ron")]
    whole = squeezed("\n".join(path.read_text() for path in sources))
    excerpts = re.findall(r"```(?:go|ron)\n(.*?)```", page.read_text(), re.S)
    assert excerpts
    assert [excerpt for excerpt in excerpts if squeezed(excerpt) not in whole] == []
    assert Image.open(page.with_suffix(".jpg")).size == (640, 360)


@chapters
def test_a_chapter_draws_and_passes_its_tests(folder, tmp_path):
    picture = tmp_path / "shot.png"
    result = pawl("run", folder, "--headless", "--size", "160x90", "--screenshot", picture)
    assert (result.returncode, result.stderr) == (0, "")
    red, _, blue, *_ = Image.open(picture).getpixel((80, 45))
    assert red > 2 * blue or folder != CHAPTERS[0]
    assert len(Image.open(picture).getcolors(1 << 16)) > 20
    assert pawl("test", folder).returncode == 0


def test_the_cube_turns_and_pip_takes_its_place():
    with chapter(1) as game:
        game.step(120)
        assert find_draw(game.scene(), 1)["rot"]["y"] == pytest.approx(0.4794, abs=1e-4)
    with chapter(2) as game:
        assert game.pick(80, 45)["id"] == 1


@pytest.mark.parametrize("number", range(3, 11))
def test_pip_walks_as_far_as_the_edge(number):
    with chapter(number) as game:
        game.step(30, held="W")
        assert game.state("Pip.Pos.Z") == pytest.approx(-0.625)
        game.step(400, held=["S", "D"])
        assert game.state("Pip.Pos") == {"X": 2.7, "Y": 0, "Z": 2.7}
        assert ("'shadow': True" in str(game.scene())) == (number >= 4)
        assert number < 5 or len(game.state("Pickups")) < 5


@pytest.mark.parametrize("number", range(6, 11))
def test_the_shut_door_is_solid_and_the_open_one_wins(number):
    with chapter(number) as game:
        start = game.snapshot()
        game.step(300, held="W")
        assert game.state("Pip.Pos.Z") == pytest.approx(-2.5, abs=0.03)
        game.restore(start)
        commands = [each for key, n in WIN for each in game.step(n, held=key or ())["commands"]]
        assert game.state("HasWon")
        kinds = [next(iter(command)) for command in commands]
        assert (kinds.count("Play"), kinds.count("Rumble")) == (
            5 * (number >= 8),
            5 * (number >= 9),
        )
        if number >= 7:
            assert texts(game.scene())[:2] == ["Pickups: 5 / 5", "You win!"]
            game.step(2, tap="Enter")
            assert texts(game.scene()) == ["Pickups: 0 / 5", "Gather every pickup."]


def test_a_half_pushed_stick_walks_and_strides_at_half_speed():
    with chapter(10) as game:
        game.step(30, gamepads=[{"left_stick": (0, 0.5)}])
        assert game.state("Pip.Pos.Z") == pytest.approx(-0.3125)
        pose = find_draw(game.scene(), 1)["pose"]
        assert (pose["fade"], pose["fade_time"]) == (1, pytest.approx(0.125))
        game.step(30)
        assert find_draw(game.scene(), 1)["pose"]["fade"] == 0


def test_the_character_passes_the_khronos_validator():
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    validator = cache / "pawl/tools/gltf-validator/node_modules/gltf-validator"
    if not validator.exists() or not shutil.which("node"):
        pytest.skip("npm's gltf-validator is not installed")
    (model,) = {(folder / "assets/pip.glb").read_bytes() for folder in CHAPTERS[1:]}
    script = """const bytes = new Uint8Array(require("fs").readFileSync(0));
        require(process.argv[1]).validateBytes(bytes)
        .then(report => console.log(JSON.stringify(report)))"""
    report = json.loads(subprocess.check_output(["node", "-e", script, validator], input=model))
    assert [issue for issue in report["issues"]["messages"] if issue["severity"] < 2] == []
    assert (report["info"]["hasSkins"], report["info"]["animationCount"]) == (True, 2)
