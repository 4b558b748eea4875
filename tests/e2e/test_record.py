"""`pawl record`."""

import json
import shutil
import subprocess

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

from support import PONG, launch, pawl


@pytest.fixture(scope="module")
def film(tmp_path_factory):
    folder = tmp_path_factory.mktemp("film")
    with launch(PONG) as game:
        game.step(24, held="W")
        game.step(24, held="S")
        game.record(folder / "run.replay")

    def film(name, *options, **variables):
        common = ["--replay", folder / "run.replay", "--scale", 0.15, "--fps", 25]
        film.done = pawl("record", PONG, "-o", folder / name, *common, *options, **variables)
        return folder / name

    return film


def frames_of(path):
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(path))]


def test_ranges_of_frames_join_up_and_a_gif_is_close_to_them(film):
    whole = {path.name: path.read_bytes() for path in film("whole").iterdir()}
    assert "100%  frame 10 of 10" in film.done.stderr
    assert len(whole) == len(set(whole.values())) == 10
    film("parts", "--to", 17)
    parts = film("parts", "--from", 17)
    assert {path.name: path.read_bytes() for path in parts.iterdir()} == whole

    gif = film("whole.gif")
    frames = frames_of(gif)
    assert (Image.open(gif).info["duration"], Image.open(gif).info["loop"]) == (40, 0)
    joined = frames_of(film("a.gif", "--to", 17)) + frames_of(film("b.gif", "--from", 17))
    assert [frame.tobytes() for frame in joined] == [frame.tobytes() for frame in frames]
    for frame, path in zip(frames, sorted(parts.iterdir()), strict=True):
        difference = ImageChops.difference(frame, Image.open(path).convert("RGB"))
        assert max(ImageStat.Stat(difference).mean) < 2.5


def test_an_mp4_has_every_frame(film):
    if not shutil.which("ffprobe"):
        pytest.skip("ffmpeg is not installed")
    path = film("it's $ a film.mp4", "--to", 24)
    probe = ["ffprobe", "-v", "error", "-show_streams", "-of", "json", path]
    (stream,) = json.loads(subprocess.check_output(probe))["streams"]
    assert [stream[key] for key in ["width", "height", "nb_frames"]] == [144, 82, "5"]


def test_what_cannot_be_filmed_is_explained(film):
    assert not film("none.mp4", PATH="").exists()
    assert (film.done.returncode, "needs ffmpeg" in film.done.stderr) == (1, True)
    assert not film("late.gif", "--from", 48).exists()
    assert (film.done.returncode, "steps 0 to 48" in film.done.stderr) == (1, True)
    film("sound.avi")
    assert film.done.returncode == 2


def test_a_run_with_no_replay_lasts_until_the_range_ends(tmp_path):
    done = pawl("record", PONG, "-o", tmp_path, "--from", 892, "--to", 900, "--size", "64x48")
    assert done.returncode == 0, done.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["000223.png", "000224.png"]


@pytest.mark.parametrize("name", ["lost/film.gif", "lost/film.mp4"])
def test_a_missing_folder_is_refused_before_any_frame(film, name):
    film(name)
    assert film.done.returncode == 1
    assert "there is no folder" in film.done.stderr
    assert "frame 1" not in film.done.stderr
