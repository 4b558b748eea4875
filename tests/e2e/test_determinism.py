"""Other compilers and optimisation levels give the same bits."""

import random

import pytest

from support import EXAMPLES, GAMES, ROOT, launch, pawl

VARIANTS = ["gcc-O0", "clang-O0", "clang-O2"]
KEYS = ["W", "A", "S", "D", "Up", "Down", "Left", "Right"]


@pytest.mark.parametrize(
    "folder", [*EXAMPLES, GAMES / "tangle", GAMES / "swarm"], ids=lambda path: path.name
)
def test_every_build_replays_to_the_same_hash(folder, tmp_path):
    programs = [ROOT / "build-variants" / name / "pawl" for name in VARIANTS]
    if not all(program.exists() for program in programs):
        pytest.skip("./dev test makes the other builds")
    dice = random.Random(1)
    with launch(folder, "--seed", "11") as game:
        for turn in range(30):
            tap = ["Space"] * (turn % 10 < 2)
            game.step(40, held=dice.sample(KEYS, 2), tap=tap, mouse=(dice.random(), 0))
        game.record(tmp_path / "run.replay")
        wanted = game.hash()
    for program in programs:
        options = ["--headless", "--replay", tmp_path / "run.replay", "--hash"]
        done = pawl("run", folder, *options, program=program)
        assert (done.returncode, done.stderr, done.stdout.split()[-1]) == (0, "", wanted), program
