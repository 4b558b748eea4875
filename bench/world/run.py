"""The world beside EnTT, taking turns; then its memory, and entity scripts."""

import os
import subprocess
from pathlib import Path

BUILD = Path(os.environ["PAWL_BUILD"])
HERE = Path(__file__).resolve().parent
TARGETS = {"create": 1, "iterate": 2, "destroy": 1}


def figures(*command: str | Path) -> list[float]:
    return [float(word) for word in subprocess.check_output(command).split()]


def main() -> None:
    peer = BUILD / "bench_entt"
    flags = ["-std=c++20", "-O2", "-DNDEBUG"]
    subprocess.run(["g++", *flags, HERE / "entt.cpp", "-o", peer], check=True)
    print(f"{'ns an entity':28}{'pawl':>8}{'EnTT':>8}{'ratio':>8}{'target':>8}")
    for count in (16_000, 1_000_000):
        runs = [
            (figures(BUILD / "bench_world", str(count)), figures(peer, str(count)))
            for _ in range(3)
        ]
        ours = [min(each) for each in zip(*(run[0] for run in runs), strict=True)]
        theirs = [min(each) for each in zip(*(run[1] for run in runs), strict=True)]
        for (name, target), mine, peers in zip(TARGETS.items(), ours, theirs, strict=False):
            print(f"{f'{name} {count:,}':28}{mine:8.2f}{peers:8.2f}{peers / mine:8.2f}{target:8}")
        print(f"{f'iterate {count:,} in script':28}{ours[3]:8.2f}")
        print(f"{'bytes beyond components':28}{ours[4]:8.1f}{'16':>24}")
    print(f"10,000 scripted entities: {figures(BUILD / 'bench_world')[0]:.2f} ms a step   target 1")


if __name__ == "__main__":
    main()
