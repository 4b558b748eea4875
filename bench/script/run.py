"""GoScript beside Lua 5.4, LuaJIT and Go, on the programs in programs/; then main.c.

Each figure is the least processor time of several runs of the whole process, start-up and
compilation included. The runs take turns, and all of them must print the same thing.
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
PEERS = ["lua5.4", "luajit -joff", "luajit", "go"]
TARGETS = {"lua5.4": 3.0, "luajit -joff": 1.5}


def commands(program: Path, scratch: Path) -> dict[str, list[str | Path]]:
    lua = program.with_suffix(".lua")
    for_luajit = scratch / lua.name  # which has no integer division
    for_luajit.write_text(re.sub(r"(\w+) // (\w+)", r"(\1 - \1 % \2) / \2", lua.read_text()))
    native = scratch / program.stem
    subprocess.run(["go", "build", "-o", native, program], check=True)
    return {
        "pawl": [BUILD / "pawl", "script", program],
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
    ratios: dict[str, list[float]] = {peer: [] for peer in PEERS}
    print(f"{'ms (and time over ours)':24}{'pawl':>6}" + "".join(f"{peer:>16}" for peer in PEERS))
    with tempfile.TemporaryDirectory() as scratch:
        for program in sorted(PROGRAMS.glob("*.go")):
            if chosen and program.stem not in chosen:
                continue
            best = measure(commands(program, Path(scratch)))
            row = f"{program.stem:24}{best['pawl'] * 1e3:6.0f}"
            for peer in PEERS:
                ratios[peer].append(best[peer] / best["pawl"])
                row += f"{best[peer] * 1e3:9.0f} ({ratios[peer][-1]:4.2f})"
            print(row, flush=True)
    means = "".join(f"{statistics.geometric_mean(ratios[peer]):15.2f} " for peer in PEERS)
    print(f"{'geometric mean':30}{means}")
    print(f"{'target':30}" + "".join(f"{target:15.2f} " for target in TARGETS.values()), flush=True)
    if not chosen:
        subprocess.run([BUILD / "bench_script"], check=True)


if __name__ == "__main__":
    main()
