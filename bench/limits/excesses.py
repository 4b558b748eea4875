"""A project that goes past each limit of docs/limits.md, and a way to run it in 1 GB."""

from __future__ import annotations

import json
import os
import struct
import subprocess
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

MIB = 1 << 20
Files = dict[str, str | bytes | int]  # a number is the size of a file of zeros


def game(view: str = "", *, init: str = "", top: str = "") -> Files:
    return {
        "main.gos": f"""type Game struct{{}}
{top}
func Init() *Game {{ {init}; return &Game{{}} }}
func (g *Game) Step(in input.State) {{}}
func (g *Game) View() (s scene.Scene) {{ {view}; return s }}
"""
    }


def showing(node: str, name: str, contents: str | bytes | int) -> Files:
    return {
        **game(f's.Nodes = []scene.Node{{scene.{node}: "{name}"}}}}'),
        f"assets/{name}": contents,
    }


def prefabs(count: int, children: int) -> Files:
    """Each imports the next, so many times over."""
    files = game(init='world.Load("0.prefab.ron")')
    for i in range(count):
        child = f'(prefab: "{i + 1}.prefab.ron"),'
        files[f"assets/{i}.prefab.ron"] = f"(children: [{child * children}])"
    return {**files, f"assets/{count}.prefab.ron": "(components: [Transform()])"}


def png(side: int) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(f">I4s{len(data)}sI", len(data), kind, data, zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">2I5B", side, side, 8, 6, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(b"")) + chunk(b"IEND", b"")


def gltf(vertices: int) -> str:
    """An accessor with no buffer is all zeros, so a short file can ask for any number."""
    accessor = {"componentType": 5126, "type": "VEC3", "count": vertices}
    mesh = {"primitives": [{"attributes": {"POSITION": 0}}]}
    parts = {"accessors": [accessor], "meshes": [mesh], "nodes": [{"mesh": 0}]}
    return json.dumps({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], **parts})


def doubling(first: str, step: str, count: int) -> str:
    return "\n".join([first, *(step.format(i + 1, i) for i in range(count))])


QUBICLE = struct.pack("<6IB6I", 0x101, 0, 0, 1, 0, 1, 0, 2000, 2000, 2000, 0, 0, 0) + bytes(9999)
CYCLE = "g2 := &scene.Group{}; g2.Children = []scene.Node{g2, g2}; s.Nodes = g2.Children"
FAN = """n := []scene.Node{scene.Draw{}}
for range 40 { g := &scene.Group{Children: n}; n = []scene.Node{g, g} }"""
WORDY = """t := &scene.Text{Text: strings.Repeat("x", 1<<24)}
for range 9999 { s.Nodes = append(s.Nodes, t) }"""
# By name: the files, and a pattern for the refusal.
EXCESSES: dict[str, tuple[Callable[[], Files], str]] = {
    "source size": (lambda: {"main.go": 4096 * MIB}, "larger than the limit"),
    "source nesting": (lambda: game(init="_ = " + "(" * 10**6), "deep"),
    "source chain": (lambda: game(init="x := 1; _ = x" + "+x" * 10**6), "deep"),
    "type nesting": (
        lambda: game(top=doubling("type T0 [1]int", "type T{0} [1]T{1}", 9999)),
        "deep",
    ),
    "type size": (
        lambda: game(
            top=doubling("type T0 int", "type T{0} struct{{a, b T{1}}}", 60) + "\nvar v T60"
        ),
        "fields",
    ),
    "constant size": (
        lambda: game(top=doubling('const c0 = "x"', "const c{0} = c{1} + c{1}", 60)),
        "constant strings",
    ),
    "generic code": (
        lambda: game(top="func f[T any]() { f[[]T]() }", init="f[int]()"),
        "instantiation",
    ),
    "heap, at once": (lambda: game(init="_ = make([]byte, 1<<31)"), "out of memory"),
    "heap, by degrees": (
        lambda: game(top="var all [][]byte", init="for { all = append(all, make([]byte, 1<<16)) }"),
        "out of memory",
    ),
    "heap, in a map": (
        lambda: game(
            top="var all = map[int][99]int{}", init="for i := 0; ; i++ { all[i] = [99]int{} }"
        ),
        "out of memory",
    ),
    "stack": (lambda: game(top="func f() { f(); f() }", init="f()"), "stack"),
    "deferred calls": (lambda: game(init="for { defer func() {}() }"), "defer"),
    "ticks": (lambda: game(init="for {}"), "budget"),
    "nodes": (lambda: game("s.Nodes = make([]scene.Node, 3000000)"), "2097152"),
    "nodes, shared": (lambda: game(f"{FAN}; s.Nodes = n"), "Scene"),
    "a Group in itself": (lambda: game(CYCLE), "deep"),
    "a Box in itself": (
        lambda: game("b := &ui.Box{}; b.Children = []ui.Element{b, b}; s.UI = b"),
        "deep",
    ),
    "a shape in itself": (
        lambda: game(
            "b := &shape.Group{}; b.Children = []shape.Shape{b, b}; s.Shapes = b.Children"
        ),
        "deep",
    ),
    "Scene size": (lambda: game(WORDY), "Scene"),
    "grid": (lambda: game(init="scene.NewGrid(9999, 9999, 9999)"), "2048"),
    "observers": (
        lambda: game(
            top="type A struct{}",
            init="world.OnAdd(func(world.Entity, *A) { world.Spawn(A{}) }); world.Spawn(A{})",
        ),
        "deep",
    ),
    "RON size": (lambda: {**game(), "pawl.ron": 4096 * MIB}, "larger than the limit"),
    "RON nesting": (lambda: {**game(), "pawl.ron": "[" * 10**6}, "deep"),
    "RON values": (lambda: {**game(), "pawl.ron": "[" + "0," * 8 * 10**6 + "]"}, "values"),
    "imports in imports": (lambda: prefabs(200, 1), "deep"),
    "imported entities": (lambda: prefabs(30, 4), "entities"),
    "image side": (lambda: showing("Sprite{Image", "big.png", png(16000)), "8192"),
    "image file": (lambda: showing("Sprite{Image", "big.png", 4096 * MIB), "larger than the limit"),
    "model file": (lambda: showing("Draw{Mesh", "big.glb", 4096 * MIB), "larger than the limit"),
    "model nesting": (
        lambda: showing("Draw{Mesh", "deep.gltf", '{"extras":' + "[" * 10**6),
        "deep",
    ),
    "model vertices": (lambda: showing("Draw{Mesh", "big.gltf", gltf(3 * 10**8)), "vertices"),
    "voxel file": (lambda: showing("Draw{Mesh", "big.qb", QUBICLE), "cells"),
    "sound file": (
        lambda: showing("Speaker{Sound", "big.wav", 4096 * MIB),
        "larger than the limit",
    ),
}


@dataclass
class Outcome:
    status: int
    said: str
    seconds: float  # of the processor
    megabytes: float


def attempt(pawl: Path, files: Files, folder: Path, *, is_capped: bool = True) -> Outcome:
    """The cap is on address space, so memory that is only reserved counts too."""
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("wb") as file:
            if isinstance(contents, int):
                file.truncate(contents)
            else:
                file.write(contents.encode() if isinstance(contents, str) else contents)
    cap = ["prlimit", f"--as={10**9}"] if is_capped else []
    command: list[str | Path] = [*cap, pawl, "run", folder, "--headless", "--steps", "1"]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        said = process.stderr.read().decode(errors="replace") if process.stderr else ""
        _, status, used = os.wait4(process.pid, 0)
    seconds = used.ru_utime + used.ru_stime
    return Outcome(os.waitstatus_to_exitcode(status), said, seconds, used.ru_maxrss / 1000)
