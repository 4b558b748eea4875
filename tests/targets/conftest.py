"""Chooses the targets to test, and records the replays that each must agree with."""

import functools
import os
import random
import shutil
import sys
import tempfile
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).resolve().parents[1] / "e2e"))

from shipping import EXAMPLES, PROBE

from support import BUILD, launch, x_server

KEYS = ["W", "A", "S", "D", "Up", "Down", "Left", "Right"]
ALL = "desktop windows web android installed"
# No sanitizer sees into another target's code, so those are tested from the plain build alone.
CHOSEN = "desktop" if "sanitize" in BUILD.name else os.environ.get("PAWL_TEST_TARGETS", ALL)
collect_ignore = [f"test_{name}.py" for name in ALL.split() if name not in CHOSEN.split()]


@pytest.fixture(params=[*EXAMPLES, PROBE.with_name("numbers")], ids=lambda path: path.name)
def example(request):
    return request.param


@pytest.fixture
def recorded(example, tmp_path_factory):
    """A replay of the example, and the hash that it ends with on this machine."""
    return record(example, tmp_path_factory.getbasetemp())


@functools.cache
def record(example, folder):
    replay = Path(tempfile.mkdtemp(dir=folder)) / "run.replay"
    dice = random.Random(1)
    with launch(example, "--seed", "11", "--saves", str(replay.parent)) as game:
        for turn in range(12):
            tap = ["Space"] * (turn % 4 < 2) + ["Enter"] * (turn == 0)
            game.step(20, held=dice.sample(KEYS, 2), tap=tap, mouse=(dice.random(), 0))
        game.record(replay)
        return replay, game.hash()


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """A pawl that starts no build of a runtime, which a test could interrupt."""
    prefix = tmp_path_factory.mktemp("installed")
    (prefix / "bin").mkdir()
    (prefix / "lib" / "pawl").mkdir(parents=True)
    (prefix / "lib" / "pawl" / "desktop").symlink_to(BUILD / "runtime")
    (prefix / "lib" / "pawl" / "web").symlink_to(BUILD / "targets" / "web" / "runtime")
    return shutil.copy(BUILD / "pawl", prefix / "bin")


@pytest.fixture(scope="session")
def display():
    with x_server() as name:
        yield name
