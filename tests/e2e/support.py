"""Where things are, and how to run the program under test."""

import contextlib
import os
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest
from PIL import Image

import pawl_bridge

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("PAWL_BUILD", ROOT / "build"))
PAWL = BUILD / "pawl"
GAMES = Path(__file__).resolve().parent / "games"
PONG = ROOT / "examples" / "pong"
FIXTURES = Path(__file__).resolve().parent / "fixtures"
EXAMPLES = sorted(path.parent for path in (ROOT / "examples").glob("*/main.go"))
SAMPLES = ROOT.parent / "shared" / "samples"
FIRST_SOURCE = (GAMES / "first" / "main.go").read_text()
IS_SANITIZED = "PAWL_SANITIZE:BOOL=ON" in (BUILD / "CMakeCache.txt").read_text()
PATIENCE = 120  # seconds

# For a long test of a game's own logic, where shorter ones take the engine through the same code.
plain_only = pytest.mark.skipif(IS_SANITIZED, reason="too slow under sanitizers")


def environment(**extra):
    """No display and no Pawl settings. A sanitizer's report gets a status of its own."""
    hidden = ("PAWL_", "ROCCO_", "DISPLAY", "WAYLAND_", "SDL_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(hidden)}
    return {**kept, "ASAN_OPTIONS": "exitcode=70", "UBSAN_OPTIONS": "exitcode=70", **extra}


def pawl(*arguments, cwd=None, program=PAWL, **variables):
    return subprocess.run(
        [program, *map(str, arguments)],
        cwd=cwd,
        env=environment(**variables),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )


def launch(project, *options, headless=True, **variables):
    return pawl_bridge.launch(
        project,
        *options,
        program=PAWL,
        headless=headless,
        env=environment(**variables),
        timeout=PATIENCE,
    )


def exit_status(game):
    game.disconnect()
    return game.process.wait(PATIENCE)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextlib.contextmanager
def x_server():
    """Gives the name of a display that nothing else uses."""
    reader, writer = os.pipe()
    options = ["-displayfd", str(writer), "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(["Xvfb", *options, "-screen", "0", "800x600x24"], pass_fds=[writer]) as x:
        os.close(writer)
        try:
            with open(reader) as number:
                yield f":{int(number.readline())}"
        finally:
            x.terminate()


def picture(source):
    return Image.open(source).convert("RGB")


def write_variant(folder, old, new):
    """Writes the first game with one change, and returns the number of the changed line."""
    assert old in FIRST_SOURCE
    (folder / "main.go").write_text(FIRST_SOURCE.replace(old, new))
    return FIRST_SOURCE[: FIRST_SOURCE.index(old)].count("\n") + 1


def copy_game(source, folder):
    shutil.copytree(source, folder, ignore=shutil.ignore_patterns(".pawl"), dirs_exist_ok=True)
    return folder


def edit(path, old, new):
    """Saves by rename, as editors do."""
    text = path.read_text()
    assert old in text
    draft = path.with_name(".draft")
    draft.write_text(text.replace(old, new))
    draft.replace(path)


def eventually(condition):
    deadline = time.monotonic() + PATIENCE / 4
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def logged(game, kind):
    return [line["text"] for line in game.logs()["lines"] if line["kind"] == kind]


def write_files(folder, files):
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return folder


def nodes_of(game, kind):
    return [node[kind] for node in game.scene()["nodes"] if kind in node]
