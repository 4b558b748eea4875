"""Rollaway: its own tests and replays, its solver, and its saved progress."""

import os
import subprocess
import sys

import pytest

from pawl_bridge import texts
from support import PATIENCE, PAWL, ROOT, launch, pawl, plain_only

GAME = ROOT / "examples" / "rollaway"


def test_its_rules_hold_and_its_replays_do_not_diverge():
    result = pawl("test", GAME)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize("number", range(1, 11))
def test_each_levels_route_clears_it(number):
    with launch(GAME, "--replay", GAME / "replays" / f"level-{number:02}.replay") as game:
        assert (game.state("Number"), game.state("Phase")) == (number, "Cleared")
        game.step(until='Phase != "Cleared"')
        assert game.state("Phase") == ("Won" if number == 10 else "Starting")


@plain_only
def test_the_solver_finds_the_recorded_route(tmp_path):
    solver = [sys.executable, ROOT / "tools" / "solve_rollaway.py", "--pawl", PAWL]
    variables = {**os.environ, "PYTHONPATH": str(ROOT / "clients/python/src")}
    subprocess.run([*solver, "-o", tmp_path, "3"], env=variables, check=True, timeout=PATIENCE)
    hashes = {
        pawl("run", GAME, "--headless", "--hash", "--replay", folder / "level-03.replay").stdout
        for folder in (tmp_path, GAME / "replays")
    }
    assert len(hashes) == 1


def test_a_gamepad_starts_a_game_and_the_next_run_goes_on(tmp_path):
    with launch(GAME, "--saves", tmp_path) as game:
        game.step(130, gamepads=[{"tap": ["South"]}])
        game.step(gamepads=[{"left_stick": (0, 1)}], until="Round.Ball.Cell.Z == 0")
        game.step(40)
        game.step(45, gamepads=[{"tap": ["DpadRight"]}])
        assert game.step(140, gamepads=[{"held": ["DpadUp"]}], until='Phase == "Cleared"')["met"]
        game.set("Phase", "Won")
        assert "You rolled away!" in texts(game.scene())
    with launch(GAME, "--saves", tmp_path) as game:
        game.click("Go on from level 2")
        assert game.state("Round.Level.Name") == "Mind the gap"
