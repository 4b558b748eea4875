"""GoScript beside Lua 5.4, LuaJIT and Go, on the programs in programs/; then main.c.

Each figure is the least processor time of several runs of the whole process, start-up and
compilation included, except that Go is built beforehand and --native finds its machine code in the
cache. The runs take turns, and all of them must print the same thing.
"""

import os
import re
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

BUILD = Path(os.environ["PAWL_BUILD"])
PROGRAMS = Path(__file__).resolve().parent / "programs"
ROUNDS = 3
COLUMNS = ["pawl", "pawl --native", "lua5.4", "luajit -joff", "luajit", "go"]
# The least that a peer's time over ours should be.
TARGETS = {
    ("lua5.4", "pawl"): 3.0,
    ("luajit -joff", "pawl"): 1.5,
    ("luajit", "pawl --native"): 1.0,
    ("go", "pawl --native"): 1 / 1.5,
}


def commands(program: Path, scratch: Path) -> dict[str, list[str | Path]]:
    lua = program.with_suffix(".lua")
    for_luajit = scratch / lua.name  # which has no integer division
    for_luajit.write_text(re.sub(r"(\w+) // (\w+)", r"(\1 - \1 % \2) / \2", lua.read_text()))
    native = scratch / program.stem
    subprocess.run(["go", "build", "-o", native, program], check=True)
    cached: list[str | Path] = [BUILD / "pawl", "script", "--native", program]
    subprocess.run(cached, check=True, capture_output=True)
    return {
        "pawl": [BUILD / "pawl", "script", program],
        "pawl --native": cached,
        "lua5.4": ["lua5.4", lua],
        "luajit -joff": ["luajit", "-joff", for_luajit],
        "luajit": ["luajit", for_luajit],
        "go": [native],
    }


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(runs: dict[str, list[str | Path]]) -> dict[str, float]:
    best = dict.fromkeys(runs, float("inf"))
    outputs = {}
    for _ in range(ROUNDS):
        for name, command in runs.items():
            started = children_seconds()
            outputs[name] = subprocess.run(command, check=True, capture_output=True).stdout
            best[name] = min(best[name], children_seconds() - started)
    if len(set(outputs.values())) > 1:
        sys.exit(f"the outputs differ: {outputs}")
    return best


def main() -> None:
    chosen = sys.argv[1:]
    rows = []
    print(f"{'ms':16}" + "".join(f"{column:>15}" for column in COLUMNS))
    with tempfile.TemporaryDirectory() as scratch:
        for program in sorted(PROGRAMS.glob("*.go")):
            if chosen and program.stem not in chosen:
                continue
            rows.append(measure(commands(program, Path(scratch))))
            times = "".join(f"{rows[-1][column] * 1e3:15.0f}" for column in COLUMNS)
            print(f"{program.stem:16}{times}", flush=True)
    means = {column: statistics.geometric_mean(row[column] for row in rows) for column in COLUMNS}
    print(f"{'geometric mean':16}" + "".join(f"{mean * 1e3:15.0f}" for mean in means.values()))
    for (peer, ours), target in TARGETS.items():
        ratio = means[peer] / means[ours]
        print(f"{peer} over {ours}: {ratio:.2f} (target {target:.2f})", flush=True)
    if not chosen:
        subprocess.run([BUILD / "bench_script"], check=True)


if __name__ == "__main__":
    main()
