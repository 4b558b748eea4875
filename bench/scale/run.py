"""Time and memory at a usual amount of work, and at ten and a hundred times that."""

from __future__ import annotations

import os
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

PAWL = Path(os.environ["PAWL_BUILD"], "pawl")
GAME = """type Game struct{ Steps int }
%(top)s
func Init() *Game { %(init)s; return &Game{} }
func (g *Game) Step(in input.State) { g.Steps++ }
func (g *Game) View() (s scene.Scene) { %(view)s; return s }
"""
PICTURE = ["--painter", "cpu", "--screenshot", "shot.png"]


def game(*, top: str = "", init: str = "", view: str = "") -> str:
    return GAME % {"top": top, "init": init, "view": view}


def entities(count: int) -> tuple[str, list[str]]:
    spawn = f"for range {count} {{ world.Spawn(world.Transform{{}}, scene.Draw{{}}) }}"
    move = "world.Each(func(_ world.Entity, t *world.Transform) { t.Pos.X += dt })"
    system = f'world.AddSystem(world.System{{Name: "move", Run: func(dt float64) {{ {move} }}}})'
    return game(init=f"{spawn}; {system}"), ["--steps", "120"]


def lines(count: int) -> tuple[str, list[str]]:
    body = "\tfor i := range n {\n\t\tn += i * %d\n\t}\n\tif n > 9 {\n\t\treturn n\n\t}\n"
    each = "func f%d(n int) int {\n" + body + "\treturn n + 1\n}\n\n"
    table = ", ".join(f"f{i}" for i in range(count // 10))
    functions = "".join(each % (i, i) for i in range(count // 10))
    return game(top=f"{functions}var all = []func(int) int{{{table}}}"), ["--steps", "1"]


def elements(count: int) -> tuple[str, list[str]]:
    row = 'ui.Box{Children: []ui.Element{ui.Label("A name"), ui.Box{}, ui.Label("12")}}'
    fill = f"for range {count // 4} {{ list.Children = append(list.Children, {row}) }}"
    view = f"list := ui.Box{{Direction: ui.Column, Overflow: ui.Scroll}}; {fill}; s.UI = list"
    return game(view=view), ["--steps", "120", *PICTURE]


def shapes(count: int) -> tuple[str, list[str]]:
    disc = "shape.Disc{Center: vec.V2{X: float64(i % 960), Y: float64(i % 541)}, Radius: 4}"
    view = f"for i := range {count} {{ s.Shapes = append(s.Shapes, {disc}) }}"
    return game(view=view), ["--steps", "120", *PICTURE]


def replay(steps: int) -> tuple[str, list[str]]:
    return game(), ["--steps", str(steps), "--record", "run.replay"]


def measure(source: str, options: list[str]) -> tuple[float, float]:
    """Milliseconds of processor time and megabytes at the peak: the least of three whole runs."""
    runs = []
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "main.gos").write_text(source)
        if "--record" in options:
            subprocess.run([PAWL.resolve(), "run", "--headless", *options], cwd=folder, check=True)
            options = ["--replay", options[-1]]
        for _ in range(3):
            command = ["time", "-f", "%U %S %M", str(PAWL.resolve()), "run", "--headless", *options]
            said = subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
            user, system, peak = map(float, said.stderr.split()[-3:])
            runs.append((1000 * (user + system), peak / 1000))
    return min(runs)


WORK: list[tuple[str, int, Callable[[int], tuple[str, list[str]]]]] = [
    ("entities", 5_000, entities),
    ("source lines", 5_000, lines),
    ("UI elements", 1_000, elements),
    ("shapes", 2_000, shapes),
    ("replayed steps", 72_000, replay),
]

for name, usual, make in WORK:
    cells = [measure(*make(usual * factor)) for factor in (1, 10, 100)]
    figures = "".join(f"{time:8.0f} ms {memory:4.0f} MB" for time, memory in cells)
    print(f"{usual:7,} {name:15}{figures}", flush=True)
