"""Takes the picture of each chapter of the tutorial. It needs ffmpeg.

Usage: PYTHONPATH=clients/python/src python3 tools/tutorial_pictures.py
"""

from __future__ import annotations

import subprocess
import tempfile
from pathlib import Path

from pawl_bridge import launch

ROOT = Path(__file__).resolve().parents[1]
GATHER = "W84 A96 S168 D190 W164"
# For each chapter, the keys to hold in turn and for how many steps. X does nothing.
ROUTES = [
    "X20",
    "X1",
    "D40",
    "S20",
    "S20",
    f"{GATHER} A80",
    f"{GATHER} A104 X170 W60 X75",
    "A60 S36",
    "D60",
    "S40 D15",
]


def main() -> None:
    for folder, route in zip(sorted((ROOT / "examples" / "tutorial").iterdir()), ROUTES):
        with (
            launch(folder, program=ROOT / "build" / "pawl") as game,
            tempfile.TemporaryDirectory() as scratch,
        ):
            for move in route.split():
                game.step(int(move[1:]), held=move[0])
            game.screenshot(f"{scratch}/shot.png")
            picture = ROOT / "docs" / "tutorial" / f"{folder.name}.jpg"
            options = [
                "-v",
                "error",
                "-y",
                "-i",
                f"{scratch}/shot.png",
                "-s",
                "640x360",
                "-q:v",
                "3",
            ]
            subprocess.run(["ffmpeg", *options, picture], check=True)


if __name__ == "__main__":
    main()
