"""Runs generated programs under Go and under Pawl, and keeps those on which they disagree.

From the checkout: python3 -m tools.generator --first 1000 --count 5000
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from .programs import generate

SEEDS_IN_A_BUILD = 50
TIME_LIMIT = 300  # seconds


def run(command: list[str | Path], folder: Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command, cwd=folder, capture_output=True, text=True, timeout=TIME_LIMIT, check=False
    )


def agree(pawl: Path, seeds: range, folder: Path) -> bool:
    (folder / "main.go").write_text(generate(seeds))
    # Without optimising, Go builds several times faster.
    built = run(["go", "build", "-gcflags=-N -l", "-o", "program", "main.go"], folder)
    want = run([folder / "program"], folder) if built.returncode == 0 else built
    if want.returncode != 0:
        raise RuntimeError(f"the generator is at fault in {seeds}:\n{want.stderr[:2000]}")
    got = run([pawl, "script", "main.go"], folder)
    return (got.returncode, got.stdout) == (0, want.stdout)


def disagreements(pawl: Path, seeds: range, folder: Path) -> list[range]:
    """The smallest runs of seeds that still disagree."""
    if agree(pawl, seeds, folder):
        return []
    halves = [seeds[: len(seeds) // 2], seeds[len(seeds) // 2 :]] if len(seeds) > 1 else []
    return [found for half in halves for found in disagreements(pawl, half, folder)] or [seeds]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools.generator", description=__doc__)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=500, help="how many seeds")
    parser.add_argument("--pawl", type=Path, default=Path("build/pawl"))
    parser.add_argument("--keep", type=Path, default=Path("build/disagreements"))
    arguments = parser.parse_args()
    seeds = range(arguments.first, arguments.first + arguments.count)
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        for start in range(0, len(seeds), SEEDS_IN_A_BUILD):
            batch = seeds[start : start + SEEDS_IN_A_BUILD]
            for found in disagreements(arguments.pawl.resolve(), batch, Path(folder)):
                arguments.keep.mkdir(parents=True, exist_ok=True)
                path = arguments.keep / f"seed{found.start}.go"
                path.write_text(generate(found))
                print(f"{path}: Pawl and Go disagree", flush=True)
                failures += 1
    print(f"{len(seeds)} seeds, {failures} disagreements")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
