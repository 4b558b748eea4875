"""Sound as a game, its tests, the Bridge and the commands meet it."""

import math
import struct
import wave

import pytest

from support import GAMES, copy_game, launch, nodes_of, pawl


def write_tone(path, hz=1000, seconds=1.0, rate=22050):
    path.parent.mkdir(exist_ok=True)
    samples = [
        round(16384 * math.sin(math.tau * hz * i / rate)) for i in range(int(seconds * rate))
    ]
    draft = path.with_name(".draft")
    with wave.open(str(draft), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *samples))
    draft.replace(path)


@pytest.fixture
def project(tmp_path):
    folder = copy_game(GAMES / "sounding", tmp_path / "game")
    write_tone(folder / "assets" / "tone.wav")
    return folder


def test_plays_and_speakers_are_written_as_the_protocol_has_them(project):
    with launch(project) as game:
        [command] = game.step(tap=["F"])["commands"]
        place = {"At": {"pos": {"x": 5, "y": 0, "z": 0}, "range": 10}}
        assert list(command["Play"].items())[1:4] == [("gain", 1), ("pitch", 1), ("at", place)]
        assert command["Play"]["sound_name"] == "tone.wav"
        game.step(tap=["M"])
        [speaker] = nodes_of(game, "Speaker")
        assert list(speaker)[:6] == ["id", "sound", "gain", "pitch", "at", "repeat"]
        assert speaker["sound"] == command["Play"]["sound"]
        assert (speaker["at"], speaker["repeat"], speaker["bus"]) == ("Here", "Loop", "music")


def test_a_games_tests_see_what_it_played(project):
    done = pawl("test", project)
    assert done.returncode == 0, done.stdout + done.stderr
