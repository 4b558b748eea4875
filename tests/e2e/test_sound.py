"""Sound as a game, its tests, the Bridge and the commands meet it."""

import array
import json
import math
import os
import shutil
import struct
import subprocess
import wave

import pytest

from support import (
    GAMES,
    PATIENCE,
    PAWL,
    SAMPLES,
    copy_game,
    edit,
    environment,
    eventually,
    launch,
    logged,
    nodes_of,
    pawl,
    write_files,
)
from test_window import display, focus, xdotool  # noqa: F401

RATE = 48000
needs_ffmpeg = pytest.mark.skipif(not shutil.which("ffmpeg"), reason="ffmpeg is not installed")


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


def ffmpeg(*words):
    return subprocess.check_output(["ffmpeg", "-loglevel", "error", "-y", *map(str, words)])


def record(project, *options):
    """The samples of `pawl record`, left and right in turn."""
    path = project / "out.wav"
    done = pawl("record", project, "-o", path, *options)
    assert (done.returncode, done.stderr) == (0, "")
    with wave.open(str(path)) as file:
        assert file.getparams()[:3] == (2, 2, RATE)
        return array.array("h", file.readframes(file.getnframes()))


def amplitude(samples, hz):
    turn = math.tau * hz / RATE
    total = sum(x * complex(math.cos(turn * i), math.sin(turn * i)) for i, x in enumerate(samples))
    return abs(total) * 2 / len(samples) / 32768


def start_with_music(project, name):
    edit(project / "main.go", "Volume: 1}", f'Volume: 1, Music: "{name}"}}')


def inspect(path):
    done = pawl("inspect", path, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.fixture
def replay(project):
    """The tone plays on the right from step 13, and the hum on the left from step 61."""
    with launch(project) as game:
        game.step(12)
        game.step(48, tap=["F"])
        game.step(60, tap=["H"])
        game.request("record", path="played.replay")
    return project / "played.replay"


def test_a_recording_has_each_sound_at_its_step_and_place(project, replay):
    samples = record(project, "--replay", replay)
    left, right = samples[::2], samples[1::2]
    assert len(left) == RATE
    assert next(i for i, x in enumerate(right) if x) == 13 * 400 + 1
    heard = [amplitude(side[-4800:], hz) for hz in (1000, 200) for side in (left, right)]
    assert heard == pytest.approx([0.05, 0.25, 0.125, 0.025], abs=0.001)
    parts = [record(project, "--replay", replay, flag, 70) for flag in ("--to", "--from")]
    assert parts[0] + parts[1] == samples


@needs_ffmpeg
def test_an_mp4_has_the_sound_of_its_range(project, replay, tmp_path):
    film = tmp_path / "film.mp4"
    options = ["--replay", replay, "--from", 12, "--size", "32x32", "--fps", 10]
    assert pawl("record", project, "-o", film, *options).returncode == 0
    right = array.array("h", ffmpeg("-i", film, "-f", "s16le", "-"))[1::2]
    assert next(i for i, x in enumerate(right) if abs(x) > 4000) == pytest.approx(404, abs=4)
    assert amplitude(right[4800:9600], 1000) == pytest.approx(0.25, abs=0.01)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["film.mp4", "game"]


def test_the_bridge_lists_voices_and_levels_and_a_rewind_finds_their_offsets(project):
    with launch(project) as game:
        assert (game.sound()["voices"], game.sound()["peak"]) == ([], [0, 0])
        game.step(150, tap=["M"])
        game.set("Volume", 0.5)
        game.step(2)
        heard = game.sound()
        [music] = heard["voices"]
        assert (music["kind"], music["id"], music["gains"]) == ("Speaker", 1, [0.5, 0.5])
        assert (music["offset"], music["peak"]) == pytest.approx((32 / 120, 0.25), abs=0.001)
        assert heard["rms"] == pytest.approx([0.25 / math.sqrt(2)] * 2, abs=0.004)
        game.step(10, tap=["H"])
        game.step(tap=["C"])
        assert [voice["kind"] for voice in game.sound()["voices"]] == ["Speaker", "Speaker", "Play"]
        game.rewind(73)
        [music] = game.sound()["voices"]
        assert (music["offset"], music["gains"]) == (pytest.approx(0.75, abs=0.001), [1, 1])


def test_a_saved_sound_is_heard_at_once_and_a_damaged_one_is_only_silent(project):
    tone = project / "assets" / "tone.wav"
    with launch(project) as game:
        game.step(60, tap=["M"])
        write_tone(tone, hz=0, seconds=2)
        game.request("reload")
        game.step(2)
        [music] = game.sound()["voices"]
        assert (music["offset"], music["peak"]) == (pytest.approx(62 / 120, abs=0.001), 0)
        tone.write_bytes(b"RIFF1234WAVE")
        game.request("reload")
        game.step(2, tap=["F"])
        assert game.sound()["voices"] == []
        assert "no whole fmt chunk" in logged(game, "error")[0]
    checked = pawl("check", project)
    assert (checked.returncode, f"{tone}: the WAV file" in checked.stderr) == (1, True)


def test_a_wrong_name_is_refused_with_the_right_one(project):
    start_with_music(project, "tone.ogg")
    done = pawl("run", project, "--headless", "--steps", 1)
    assert (done.returncode, 'did you mean "tone.wav"?' in done.stderr) == (1, True)


def test_mcp_says_what_was_played(project):
    calls = [("play", {"inputs": [{"tap": ["C"]}, {"tap": ["F"]}]}), ("sound", {})]
    lines = [
        {
            "jsonrpc": "2.0",
            "id": 1,
            "method": "tools/call",
            "params": {"name": name, "arguments": arguments},
        }
        for name, arguments in calls
    ]
    text = "".join(json.dumps(line) + "\n" for line in lines)
    replies = subprocess.check_output(
        [PAWL, "mcp", project], input=text, text=True, env=environment()
    )
    played, heard = (
        json.loads(json.loads(line)["result"]["content"][0]["text"])
        for line in replies.splitlines()
    )
    assert (played["sounds"], len(heard["voices"])) == (["Sine 440 Hz", "tone.wav"], 2)


RADIO = """(components: [
    Transform(pos: (5, 0, 0)),
    Speaker(synth: (wave: Saw, hz: 220, then: [330]), gain: 0.5, range: 10),
])"""


def test_a_prefab_has_a_speaker_that_is_where_its_entity_is(project):
    write_files(project, {"assets/radio.prefab.ron": RADIO})
    edit(project / "main.go", '"pawl/vec"', '"pawl/vec"\n"pawl/world"')
    edit(project / "main.go", "return &Game", 'world.Load("radio.prefab.ron"); return &Game')
    with launch(project) as game:
        game.step(2)
        [radio] = game.sound()["voices"]
        assert (radio["gains"], radio["synth"]["then"]) == (pytest.approx([0.05, 0.25]), [330])
    write_files(project, {"assets/radio.prefab.ron": '(components: [Speaker(sound: "no.wav")])'})
    assert "radio.prefab.ron:1:" in pawl("check", project).stderr


def test_groot_plays_a_sound_that_is_there(tmp_path):
    project = copy_game(GAMES / "groot_yard", tmp_path)
    write_tone(project / "assets" / "jump.wav")
    with launch(project) as game:
        [command] = game.step(tap=["Space"])["commands"]
        assert command["Play"]["sound_name"] == "jump.wav"


def test_the_samples_are_described_as_they_are():
    folder = SAMPLES / "audio"
    if not folder.exists() or not shutil.which("ffmpeg"):
        pytest.skip("../shared/samples/audio or ffmpeg is absent")
    for path in sorted(folder.iterdir()):
        facts = inspect(path)
        query = ["-v", "error", "-show_entries", "stream=sample_rate,channels,duration_ts"]
        known = subprocess.check_output(["ffprobe", *query, "-of", "csv=p=0", path], text=True)
        assert f"{facts['rate']},{facts['channels']},{facts['frames']}\n" == known, path


FORMS = {
    "u8.wav": "-c:a pcm_u8",
    "s24.wav": "-c:a pcm_s24le",
    "s32.wav": "-c:a pcm_s32le -rf64 always",
    "f32.wav": "-c:a pcm_f32le",
    "f64.wav": "-c:a pcm_f64le",
    "alaw.wav": "-c:a pcm_alaw",
    "mulaw.wav": "-c:a pcm_mulaw",
    "ima.wav": "-c:a adpcm_ima_wav",
    "ms.wav": "-c:a adpcm_ms",
    "música.OGG": "-f ogg -c:a libvorbis -q:a 8",
    "plain.flac": "-c:a flac",
    "piped.flac": "-c:a flac -seekable 0",
    "flac.oga": "-c:a flac",
    "tagged.mp3": "-b:a 256k -write_id3v1 1 -metadata title=Tones",
}
TONES = "aevalsrc=0.5*sin(2*PI*500*t)|0.25*sin(2*PI*(700+10*t)*t)"


@pytest.fixture(scope="module")
def forms(tmp_path_factory):
    """Each form at a length that is decoded whole, and the compressed ones at one that streams."""
    folder, words = tmp_path_factory.mktemp("forms"), []
    for name, options in FORMS.items():
        for seconds in (1,) if name.endswith("wav") and name != "ima.wav" else (1, 11):
            words += [*options.split(), "-t", seconds, folder / f"{seconds}{name}"]
    ffmpeg("-f", "lavfi", "-i", f"{TONES}:s={RATE}", *words)
    return folder


def worst_error(samples, first):
    """Against TONES, from frame `first`."""
    times = [(first + i) / RATE for i in range(len(samples) // 2)]
    wanted = [
        x
        for t in times
        for x in (
            0.5 * math.sin(math.tau * 500 * t),
            0.25 * math.sin(math.tau * (700 + 10 * t) * t),
        )
    ]
    return max(abs(got / 32768 - x) for got, x in zip(samples, wanted, strict=True))


@needs_ffmpeg
@pytest.mark.parametrize("name", FORMS)
def test_each_form_gives_its_samples_and_loops_with_no_gap(project, forms, name):
    for path in sorted(forms.glob(f"1*{name}")):
        shutil.copy(GAMES / "sounding" / "main.go", project)
        shutil.copy(path, project / "assets")
        start_with_music(project, path.name)
        facts, seconds = inspect(path), int(path.name.removesuffix(name))
        assert (facts["rate"], facts["channels"], facts["streams"]) == (RATE, 2, seconds == 11)
        padding = facts["frames"] - seconds * RATE
        assert 0 <= padding < (1024 if name in ("ima.wav", "ms.wav") else 1)
        samples = record(project, "--from", seconds * 120 - 6, "--to", seconds * 120 + 9)
        tolerance = 0.0001 if name[1:3] in ("24", "32", "64") or "flac" in name else 0.02
        assert worst_error(samples[: 2 * 2000], seconds * RATE - 2400) < tolerance
        assert worst_error(samples[2 * (2800 + padding) :], 400) < tolerance


@needs_ffmpeg
@pytest.mark.parametrize("name", ["ima.wav", "música.OGG", "piped.flac", "flac.oga", "tagged.mp3"])
def test_a_rewind_starts_a_stream_from_the_middle(project, forms, name):
    shutil.copy(forms / f"11{name}", project / "assets")
    start_with_music(project, f"11{name}")
    with launch(project) as game:
        game.step(777)
        heard = game.sound()
        game.step(100)
        game.rewind(102)
        game.step(2)
        assert game.sound() == heard


@needs_ffmpeg
def test_surround_sound_is_folded_and_opus_is_refused_by_name(project):
    surround = "aevalsrc=0|0|0.6*sin(2*PI*500*t)|0|0|0.6*sin(2*PI*700*t):c=5.1:s=96000:d=0.2"
    names = ["six.wav", "six.ogg", "six.flac"]
    opus = project / "assets" / "opus.ogg"
    ffmpeg(
        "-f",
        "lavfi",
        "-i",
        surround,
        *(project / "assets" / name for name in names),
        "-c:a",
        "libopus",
        opus,
    )
    for name in names:
        shutil.copy(GAMES / "sounding" / "main.go", project)
        start_with_music(project, name)
        samples = record(project, "--from", 6, "--to", 18)
        heard = [amplitude(samples[side::2], hz) for hz in (500, 700) for side in (0, 1)]
        assert heard == pytest.approx([0.156, 0.156, 0, 0.222], abs=0.02), name
    assert "holds Opus; convert it to Vorbis" in pawl("inspect", opus).stderr


def test_a_window_with_no_device_plays_on_and_still_tracks_its_voices(project, display):  # noqa: F811
    options = {"headless": False, "DISPLAY": display, "SDL_AUDIODRIVER": "none"}
    with launch(project, "--size", "64x64", **options) as game:
        game.step(30, tap=["M"])
        heard = game.sound()
        assert (heard["device"], heard["voices"][0]["offset"]) == (
            False,
            pytest.approx(0.25, abs=0.001),
        )
        assert "goes on without sound" in logged(game, "note")[0]


def test_a_device_gets_the_sound_falls_silent_in_a_pause_and_may_vanish(project, display):  # noqa: F811
    start_with_music(project, "tone.wav")
    write_files(project, {"pawl.ron": '(title: "sounding")'})
    pipe = project.parent / "device" / "pipe"
    pipe.parent.mkdir()
    os.mkfifo(pipe)
    variables = environment(DISPLAY=display, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(pipe))
    command = [PAWL, "run", project, "--size", "64x64"]
    # The game inherits Python's indifference to a broken pipe.
    game = subprocess.Popen(
        command, env=variables, stderr=subprocess.PIPE, text=True, restore_signals=False
    )
    try:
        with open(pipe, "rb") as device:

            def level():
                left = array.array("f", device.read(8 * 480))[::2]
                return round(amplitude(left, 1000) * 32768, 2)

            eventually(lambda: level() == 0.5)
            focus(display, "sounding")
            for wanted in (0, 0.5):
                xdotool(display, "key", "F5")
                eventually(lambda wanted=wanted: level() == wanted)
            shutil.rmtree(pipe.parent)
        assert any("goes on without sound" in line for line in game.stderr)
        game.terminate()
        assert game.wait(PATIENCE) == 0
    finally:
        game.kill()
