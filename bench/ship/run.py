"""Measures what each example's page weighs, and how long a build takes for each ready target."""

import gzip
import os
import resource
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAWL = Path(os.environ["PAWL_BUILD"]) / "pawl"
PONG = ROOT / "examples" / "pong"


def cpu_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def build(project: Path, out: Path, target: str, *options: str) -> float:
    """Returns the CPU time of pawl and of all that it ran."""
    before = cpu_seconds()
    words = [str(PAWL), "build", str(project), "--target", target, "-o", str(out), *options]
    subprocess.run(words, check=True, stdout=subprocess.DEVNULL)
    return cpu_seconds() - before


def kilobytes(folder: Path, *patterns: str) -> int:
    files = [path for pattern in patterns for path in folder.glob(pattern)]
    return round(sum(len(gzip.compress(path.read_bytes())) for path in files) / 1000)


def weigh_pages(folder: Path) -> None:
    print("KB after gzip: the engine; the game; a movie's whole page")
    games = sorted(path.parent for path in (ROOT / "examples").glob("*/main.go"))
    movies = sorted((ROOT / "examples" / "movies").iterdir())
    for project, options in [*((each, []) for each in games + movies), (PONG, ["--whole"])]:
        name = " ".join([project.name, *options])
        build(project, folder / name, "web", *options)
        engine = kilobytes(folder / name, "index.html", "page-*", "engine-*")
        movie = kilobytes(folder / name, "index.html", "page-*", "movie-*", "game-*")
        game = kilobytes(folder / name, "game-*")
        print(f"{name:14} {engine:5} {game:5} {movie if project in movies else '':5}")


def time_builds(folder: Path) -> None:
    print("Pong, with its runtime built: the least CPU time of three; KB; KB after gzip")
    for target in ("desktop", "windows", "web", "android"):
        if subprocess.run([PAWL, "doctor", "--target", target], capture_output=True).returncode:
            print(f"{target:8} cannot be built here; see pawl doctor")
            continue
        out = folder / target
        seconds = min(build(PONG, out, target) for _ in range(3))
        size = sum(path.stat().st_size for path in out.iterdir()) // 1000
        print(f"{target:8} {seconds:5.2f} s {size:5} {kilobytes(out, '*'):5}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        weigh_pages(Path(scratch))
        time_builds(Path(scratch))
