"""Saving a file swaps the code and keeps the state."""

import base64
import json
import struct
import subprocess

import pytest

from pawl_bridge import BridgeError, find_draw, texts
from support import (
    GAMES,
    PAWL,
    copy_game,
    edit,
    environment,
    eventually,
    launch,
    logged,
    pawl,
    write_variant,
)


@pytest.fixture
def source(tmp_path):
    return copy_game(GAMES / "first", tmp_path) / "main.go"


@pytest.fixture
def game(source):
    with launch(source.parent) as game:
        game.step(10, held="W", tap="Space")
        yield game


def shows(game, text):
    eventually(lambda: texts(game.scene()) == [text])


def test_a_save_in_place_or_by_rename_keeps_the_state(game, source):
    before = game.hash()
    source.write_text(source.read_text().replace("Jumps: ", "Hops: "))
    shows(game, "Hops: 1")
    edit(source, "Hops: ", "Leaps: ")
    shows(game, "Leaps: 1")
    assert (game.hash(), game.hello()["steps"]) == (before, 10)


def test_added_fields_take_inits_values_and_init_stays_silent(game, source):
    edit(source, "Jumps int", "Lives, Jumps int")
    edit(source, "return &Game{}", 'fmt.Println("hi"); scene.Quit(); return &Game{Lives: 3}')
    assert game.reload() == []
    game.step()
    assert (game.state("Lives"), game.state("Jumps"), logged(game, "print")) == (3, 1, [])


def test_what_cannot_be_carried_over_is_noted(game, source):
    text = source.read_text().replace("Jumps int", "Jumps string")
    source.write_text(text.replace("g.Jumps++", 'g.Jumps += "!"'))
    eventually(lambda: any("Game.Jumps changed" in note for note in logged(game, "note")))


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("g.Jumps++", "g.Jumps+++", r"main\.go:\d+:"),
        ("return &Game{}", 'panic("in Init")', "in Init"),
        ('Mesh: "cube"', 'Mesh: "cuube"', "cuube"),
    ],
)
def test_a_broken_save_leaves_the_old_code_running(game, source, old, new, complaint):
    edit(source, old, new)
    eventually(lambda: logged(game, "error"))
    with pytest.raises(BridgeError, match=complaint):
        game.reload()
    game.step(tap="Space")
    assert texts(game.scene()) == ["Jumps: 2"]
    edit(source, new, old)
    edit(source, "Jumps: ", "Hops: ")
    shows(game, "Hops: 2")


def test_new_and_deleted_files_and_packages_are_seen(game, source):
    edit(source, '"Jumps: %d"', "format")
    edit(source, "type Game", 'var format = "Plain %d"\n\ntype Game')
    shows(game, "Plain 1")
    extra, words = source.with_name("extra.go"), source.parent / "words"
    extra.write_text('package main\nimport "game/words"\nfunc init() { format = words.Format }\n')
    eventually(lambda: any("game/words" in line for line in logged(game, "error")))
    words.mkdir()
    (words / "words.go").write_text('package words\nconst Format = "Own %d"\n')
    shows(game, "Own 1")
    edit(words / "words.go", "Own", "Edited")
    shows(game, "Edited 1")
    extra.unlink()
    shows(game, "Plain 1")


def test_other_files_beside_the_source_cause_no_reload(game, source):
    for name in ["notes.txt", ".main.go.swp", "main.go~"]:
        source.with_name(name).write_text("x")
    game.record(source.with_name("run.replay"))
    game.step(50_000)
    game.hello()
    assert logged(game, "note") == []


def triangle(size):
    points = struct.pack("9f", 0, 0, 0, size, 0, 0, 0, size, 0)
    data = "data:application/octet-stream;base64," + base64.b64encode(points).decode()
    return json.dumps(
        {
            "asset": {"version": "2.0"},
            "scenes": [{"nodes": [0]}],
            "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
            "bufferViews": [{"buffer": 0, "byteLength": 36}],
            "buffers": [{"byteLength": 36, "uri": data}],
        }
    )


def test_a_changed_model_is_read_again_and_an_unchanged_one_is_not(tmp_path):
    write_variant(tmp_path, '"cube"', '"sail.gltf"')
    (tmp_path / "assets").mkdir()
    (tmp_path / "assets/sail.gltf").write_text(triangle(1))
    with launch(tmp_path, "--size", "64x64") as game:
        game.screenshot(tmp_path / "small.png")
        game.reload()
        assert find_draw(game.scene(), 2)["mesh"] == 6
        (tmp_path / "assets/sail.gltf").write_text(triangle(3))
        eventually(lambda: find_draw(game.scene(), 2)["mesh"] == 7)
        game.screenshot(tmp_path / "large.png")
    assert (tmp_path / "small.png").read_bytes() != (tmp_path / "large.png").read_bytes()


def test_a_plain_headless_run_reloads_too(source):
    edit(source, "return &Game{}", "fmt.Println(string(make([]byte, 99999))); return &Game{}")
    command = [PAWL, "run", source.parent, "--headless"]
    with subprocess.Popen(command, env=environment(), stdout=subprocess.PIPE) as process:
        try:
            process.stdout.read(1)
            edit(source, "if in.Held(input.W) {", "if scene.Quit(); false {")
            process.communicate(timeout=30)
        finally:
            process.kill()
    assert process.returncode == 0


def test_the_past_of_older_code_is_true_and_the_future_uses_the_new(game, source):
    kept = game.snapshot()
    game.step(5, tap="Space")
    edit(source, "g.Jumps++", "g.Jumps += 100")
    edit(source, "Jumps int", "Jumps, Added int")
    game.reload()
    game.step(5, tap="Space")
    assert game.state("Jumps") == 102
    assert (game.rewind(7), game.state("Jumps"), game.state("Added")) == (13, 2, 0)
    assert (game.restore(kept), game.state("Jumps")) == (10, 1)
    game.step(tap="Space")
    assert game.state("Jumps") == 101
    assert (game.rewind(11), game.state("Jumps")) == (0, 0)


def test_a_recording_that_spans_a_reload_replays_from_it(source, tmp_path):
    replay = tmp_path / "run.replay"
    with launch(tmp_path, "--record", replay) as game:
        game.step(10, held="W", tap="Space")
        edit(source, "g.Jumps++", "g.Jumps += 100")
        game.reload()
        game.step(10, held="W", tap="Space")
        wanted = game.hash()
    done = pawl("run", tmp_path, "--headless", "--replay", replay, "--hash")
    assert (done.returncode, done.stdout) == (0, wanted + "\n")


def test_profiles_name_the_functions_that_took_the_time(tmp_path):
    done = pawl("run", GAMES / "tangle", "--headless", "--steps", 2000, "--profile")
    assert done.returncode == 0
    assert "main.(*Game).View" in done.stderr
    (tmp_path / "spin.go").write_text(
        "package main\nfunc spin(n int) int {\n"
        "if n < 2 { return n }\nreturn spin(n-1) + spin(n-2)\n}\n"
        "func main() { spin(25) }\n"
    )
    assert "main.spin" in pawl("script", tmp_path / "spin.go", "--profile").stderr.splitlines()[1]
