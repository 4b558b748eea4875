"""Time travel and reloading, timed from outside, and then from inside (timeline.c)."""

import os
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import pawl_bridge

BUILD = Path(os.environ["PAWL_BUILD"])
PAWL = BUILD / "pawl"
PONG = Path(__file__).resolve().parents[2] / "examples" / "pong"
MINUTE = 60 * 120  # steps

FILLER = """
type Part{n} struct {{
	Pos, Velocity vec.V3
	Hits          map[int]int
}}

func (p *Part{n}) Move(others []Ball, dt float64) (hits int) {{
	for i, other := range others {{
		if gap := other.Pos.Sub(p.Pos); gap.Len() < {n} {{
			p.Velocity = p.Velocity.Add(gap.Scale(-dt))
			p.Hits[i]++
			hits++
		}}
	}}
	p.Pos = p.Pos.Add(p.Velocity.Scale(dt))
	return hits
}}
"""


def measure_speed(folder: Path) -> None:
    """A match that is over costs less, so the replay starts a new one each time."""
    with pawl_bridge.launch(PONG, program=PAWL) as game:
        while game.hello()["steps"] < 10 * MINUTE:
            game.step(tap="Space" if max(game.state("Scores")) == 5 else ())
            game.step(held="W", until="Scores[1] == 5", n=600)
        game.record(folder / "run.replay")
        played = game.hello()["steps"] / 120
    times = []
    for _ in range(5):
        started = time.perf_counter()
        command = [PAWL, "run", PONG, "--headless", "--replay", folder / "run.replay"]
        subprocess.run([str(word) for word in command], check=True)
        times.append(time.perf_counter() - started)
    print(f"Pong: headless, {played / min(times):,.0f} times real time   target 2,000")


def measure_memory() -> None:
    with pawl_bridge.launch(PONG, program=PAWL) as game:
        assert game.process is not None
        status, sizes = Path(f"/proc/{game.process.pid}/status"), []
        for _ in range(6 if status.exists() else 0):
            for _ in range(60):
                game.step(MINUTE // 6, held="W", tap="Space")
            sizes.append(int(re.findall(r"VmRSS:\s*(\d+)", status.read_text())[0]) / 1024)
    print("Pong: MB resident after each ten minutes of an hour:", *(f"{mb:.1f}" for mb in sizes))


def measure_reloading(folder: Path) -> None:
    shutil.copytree(PONG, folder / "game")
    filler = "".join(FILLER.format(n=n) for n in range(270))
    source = f'package main\n\nimport "pawl/vec"\n{filler}\nvar edition = '
    (folder / "game/parts.go").write_text(source + "0\n")
    lines = sum(path.read_text().count("\n") for path in (folder / "game").glob("*.go"))
    times = []
    with pawl_bridge.launch(folder / "game", program=PAWL) as game:
        game.step(600)
        for edition in range(1, 12):
            time.sleep(0.023)
            (folder / "draft").write_text(f"{source}{edition}\n")
            started = time.perf_counter()
            (folder / "draft").replace(folder / "game/parts.go")
            while game.state("edition") != edition:
                time.sleep(0.001)
            times.append((time.perf_counter() - started) * 1e3)
    median, worst = statistics.median(times), max(times)
    print(
        f"{lines:,} lines: save to new code, median {median:.0f} ms, worst {worst:.0f}   target 100"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        measure_reloading(Path(folder))
        measure_speed(Path(folder))
    measure_memory()
    print(end="", flush=True)
    subprocess.run([BUILD / "bench_time"], check=True)


if __name__ == "__main__":
    main()
