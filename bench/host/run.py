"""The host, timed from outside (start-up and the Bridge) and from inside (steps.c)."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import pawl_bridge

BUILD = Path(os.environ["PAWL_BUILD"])
PONG = Path(__file__).resolve().parents[2] / "examples" / "pong"


def median_seconds(action: Callable[[], object], batches: int, repeats: int) -> float:
    times = []
    for _ in range(batches):
        started = time.perf_counter()
        for _ in range(repeats):
            action()
        times.append((time.perf_counter() - started) / repeats)
    return statistics.median(times)


def main() -> None:
    command = [str(BUILD / "pawl"), "run", str(PONG), "--headless", "--steps", "1"]
    start = median_seconds(lambda: subprocess.run(command, check=True), 21, 1)
    print(f"Pong: start, one headless step, exit  {start * 1e3:8.1f} ms   target under 30")
    with pawl_bridge.launch(PONG, program=BUILD / "pawl") as game:
        step = median_seconds(lambda: game.step(held=["W"]), 11, 200)
        scene = median_seconds(game.scene, 11, 50)
    print(f"Pong: Bridge step round trips         {1 / step:8,.0f} a second   target 10,000")
    print(f"Pong: Bridge scene round trips        {1 / scene:8,.0f} a second\n", flush=True)
    subprocess.run([BUILD / "bench_host"], check=True)


if __name__ == "__main__":
    main()
