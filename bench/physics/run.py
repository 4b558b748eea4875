"""Physics beside Bullet and ODE on one thread; then threads, scaling, sleep and Rocco's `mixed`."""

import os
import subprocess
from pathlib import Path

BUILD = Path(os.environ["PAWL_BUILD"])
HERE = Path(__file__).resolve().parent
SCENES = [
    ("pyramid", 20, "210-box pyramid, ms a step (top's drift, m)"),
    ("pyramid", 100, "5,050-box pyramid, ms a step (top's drift, m)"),
    ("falling", 10_000, "10,000 falling bodies, ms a step (mean height, m)"),
    ("rays", 100_000, "100,000 rays, ms (hits)"),
]
ITERATIONS = {"bullet": 10, "ode": 20}  # their defaults
ODE_RAY_SHARE = 50  # it tries every shape, so it is given fewer rays and scaled


def figures(program: str, *arguments: str | int) -> tuple[float, float]:
    first, second = subprocess.check_output([BUILD / program, *map(str, arguments)]).split()
    return float(first), float(second)


def build_peer(name: str) -> None:
    flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", name], text=True).split()
    command = ["g++", "-O2", "-DNDEBUG", str(HERE / f"{name}.cpp"), *flags]
    subprocess.run([*command, "-o", BUILD / f"bench_{name}"], check=True)


def compare(scene: str, size: int) -> None:
    ours = min(figures("bench_physics", scene, size, 1) for _ in range(2))
    print(f"  {'pawl':8}{ours[0]:10.2f} ({ours[1]:g})")
    for name, iterations in ITERATIONS.items():
        share = ODE_RAY_SHARE if (name, scene) == ("ode", "rays") else 1
        time, figure = figures(f"bench_{name}", scene, size // share, iterations)
        target = "   target 2" if name == "bullet" else ""
        ratio = time * share / ours[0]
        print(f"  {name:8}{time * share:10.2f} ({figure * share:g})   {ratio:.1f} times{target}")
    if scene != "rays":
        time = min(figures("bench_physics", scene, size, 0)[0] for _ in range(2))
        print(f"  pawl, {os.cpu_count()} processors, by the clock: {time:.2f}", flush=True)


def main() -> None:
    for name in ITERATIONS:
        build_peer(name)
    for scene, size, title in SCENES:
        print(title)
        compare(scene, size)
    for count in (1_600, 6_400, 25_600):
        time = figures("bench_physics", "falling", count, 1)[0]
        print(f"{count:7,} falling bodies: {time * 1e3 / count:.2f} µs each")
    time = figures("bench_physics", "bench/physics/sleepers", 10_000, 200)[0]
    print(f" 10,000 sleeping entities: {time * 1e3 / 2 / 10_000:.3f} µs each")
    for count in (8_192, 32_768, 65_536):
        median, worst = figures("bench_physics", "bench/physics/mixed", count, 500)
        print(f"mixed {count:7,}: median {median:.2f} ms, p99 {worst:.2f}   target 16.6")


if __name__ == "__main__":
    main()
