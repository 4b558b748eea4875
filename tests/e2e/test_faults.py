"""Kills, full disks and half-written files lose nothing that was there."""

import random
import resource
import signal
import socket
import struct
import subprocess
import time
from pathlib import Path

import pytest

from pawl_bridge import BridgeError, connect
from support import (
    GAMES,
    IS_SANITIZED,
    PAWL,
    ROOT,
    copy_game,
    edit,
    environment,
    eventually,
    launch,
    pawl,
    write_files,
)

SOURCE = """type Game struct{ Noise []int }

func Init() *Game {
	scene.Load("slot")
	return &Game{}
}

func (g *Game) Step(in input.State) {
	if in.Answer == input.SaveRefused || in.Answer == input.SaveFailed {
		panic("the save was refused, or failed")
	}
	for len(g.Noise) < 3000 {
		g.Noise = append(g.Noise, rand.Int())
	}
	g.Noise[0]++
	scene.Save("slot")
	sound.Synth{Hz: 440}.Play()
}

func (g *Game) View() scene.Scene {
	return scene.Scene{Shapes: []shape.Shape{shape.Disc{Radius: 90 * rand.Float64()}}}
}
"""
FILM = "record . --painter cpu --size 96x96 --to 120 -o"
WRITERS = {
    "save": ("run . --headless --steps 9 --saves .", "slot.save"),
    "pack": ("pack . ../out.pack", "../out.pack"),
    "replay": ("run . --headless --steps 99 --record out.replay", "out.replay"),
    "screenshot": ("run . --headless --painter cpu --screenshot out.png", "out.png"),
    "gif": (f"{FILM} out.gif", "out.gif"),
    "wav": (f"{FILM} out.wav", "out.wav"),
    "mp4": (f"{FILM} out.mp4", "out.mp4"),
}


def with_room(project, command, size, *, is_killed):
    """No file may grow past `size`: the write fails, as on a full disk, or it kills the writer."""

    def restrict():
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL if is_killed else signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    options = {"cwd": project, "env": environment(), "capture_output": True, "text": True}
    return subprocess.run([PAWL, *command.split()], preexec_fn=restrict, **options)


@pytest.mark.parametrize("is_killed", [False, True], ids=["full", "killed"])
@pytest.mark.parametrize("writer", WRITERS)
def test_a_write_that_is_cut_short_keeps_the_old_file(writer, is_killed, tmp_path):
    source = SOURCE if writer == "save" else SOURCE.replace("scene.Save", "_ = len")
    project = write_files(tmp_path / "game", {"main.gos": source})
    command, name = WRITERS[writer]
    assert pawl(*command.split(), cwd=project).returncode == 0
    old = (project / name).read_bytes()
    for size in (0, *random.Random(writer).sample(range(len(old) - 8), 2)):
        done = with_room(project, command, size, is_killed=is_killed)
        assert done.returncode != 0
        assert (project / name).read_bytes() == old
        if not is_killed:
            assert done.returncode == 1
            assert Path(name).name in done.stderr
            assert not list(tmp_path.rglob("*.tmp*"))
    assert pawl(*command.split(), cwd=project).returncode == 0


def test_a_game_killed_while_it_saves_always_loads(tmp_path):
    project, chance = write_files(tmp_path, {"main.gos": SOURCE}), random.Random(1)
    slot = project / ".pawl" / "saves" / "slot.save"
    for _ in range(8):
        before = slot.exists() and slot.read_bytes()
        with subprocess.Popen([PAWL, "run", project, "--headless"], env=environment()) as game:
            eventually(lambda old=before: slot.exists() and slot.read_bytes() != old)
            time.sleep(chance.random() / 100)
            game.kill()
        assert game.returncode == -signal.SIGKILL
        assert pawl("inspect", slot).returncode == 0


@pytest.mark.parametrize(
    ("example", "name"),
    [
        ("flappy", "textures/bird.png"),
        ("flappy", "scenes/city.scene.ron"),
        ("flappy", "scripts/bird.gos"),
        ("tutorial/10-animation", "pip.glb"),
        ("rollaway", "music.ogg"),
    ],
)
def test_an_asset_that_is_half_written_or_deleted_is_lived_through(example, name, tmp_path):
    path = copy_game(ROOT / "examples" / example, tmp_path / "game") / "assets" / name
    whole = path.read_bytes()

    def play(faults):
        with launch(tmp_path / "game", "--size", "64x36") as game:
            game.step()
            for contents in faults:
                if contents is None:
                    path.unlink()
                else:
                    path.write_bytes(contents)
                try:
                    game.reload()
                    game.step(3)
                except BridgeError as refusal:
                    if Path(name).name not in str(refusal):
                        raise
            game.step(30 - game.hello()["steps"])
            game.screenshot(tmp_path / "shot.png")
            return (tmp_path / "shot.png").read_bytes()

    assert play([whole[: len(whole) // 2], None, whole]) == play([])


@pytest.mark.parametrize(
    "sent",
    [b'{"op":"st', b'{"op":"scene"}\n' * 3000, b"\xff" * 70000],
    ids=["cut", "unread", "noise"],
)
def test_a_client_that_vanishes_mid_request(sent):
    with launch(GAMES / "first") as game:
        game.step(5)
        before = game.hash()
        game.disconnect()
        with socket.create_connection(("127.0.0.1", game.port)) as rude:
            rude.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            rude.sendall(sent)
        with connect(game.port) as again:
            assert again.hash() == before


def test_memory_is_flat_over_a_thousand_reloads(tmp_path):
    source = copy_game(GAMES / "first", tmp_path) / "main.go"
    count = 20 if IS_SANITIZED else 1000  # where the leak check stands in for the measure
    resident = []
    with launch(tmp_path, "--timeline", "8") as game:
        for turn in range(count):
            edit(source, f"Jumps{turn or ''}: %d", f"Jumps{turn + 1}: %d")
            game.reload()
            game.step(2)
            resident.append(int(Path(f"/proc/{game.process.pid}/statm").read_text().split()[1]))
        assert f"Jumps{count}: 0" in str(game.scene())
    assert IS_SANITIZED or max(resident[count // 2 :]) < 1.1 * max(resident[: count // 2])
