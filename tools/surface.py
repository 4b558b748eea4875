"""Lists Pawl's public surface, which no release may take from.

`python3 -m tools.surface` adds what is new to tests/docs/surface.txt.
"""

from __future__ import annotations

import functools
import json
import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
PAWL = Path(os.environ.get("PAWL_BUILD", ROOT / "build")) / "pawl"
RECORD = ROOT / "tests" / "docs" / "surface.txt"


@dataclass(frozen=True)
class Name:
    """Described in tools/api/names.go."""

    package: str
    kind: str
    owner: str
    name: str
    type: str
    shape: str
    doc: str


def run(*command: str | Path, given: str = "") -> str:
    return subprocess.run(
        command, input=given, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def ask_go(question: str, given: object = None) -> Any:
    with tempfile.TemporaryDirectory() as project:
        Path(project, "main.go").write_text("package main\n")
        run(PAWL, "generate", "stubs", project)
        tool = sorted((ROOT / "tools" / "api").glob("*.go"))
        folders = Path(project, ".pawl", "stubs"), ROOT / "src" / "script" / "library"
        return json.loads(run("go", "run", *tool, question, *folders, given=json.dumps(given)))


@functools.cache
def script_names() -> list[Name]:
    return [Name(**each) for each in ask_go("names")]


@functools.cache
def commands() -> dict[str, str]:
    """Each command's help, by its name."""
    listed = re.findall(r"^  (\w+)  ", run(PAWL, "--help"), re.MULTILINE)
    return {name: run(PAWL, name, "--help") for name in listed}


def script_lines() -> Iterator[str]:
    for n in script_names():
        name = f"{n.owner}.{n.name}" if n.kind in ("field", "method") else n.name
        yield f"{n.package}: {n.kind} {name} {n.shape}".strip()


def command_lines() -> Iterator[str]:
    for name, text in commands().items():
        yield f"command: {name}"
        for flag, value in re.findall(r"^  (?:-\w, )?(-[-\w]+)(?: (\S+))?", text, re.MULTILINE):
            for choice in value.split("|") if "|" in value else [value and "VALUE"]:
                yield f"command: {name} {flag} {choice}".strip()
        for variable in re.findall(r"\[(PAWL_\w+)\]", text):
            yield f"command: {name} ${variable}"


def protocol_lines() -> Iterator[str]:
    host = ROOT / "src" / "host"
    for op, handler in re.findall(r'\{"(\w+)", op_(\w+)', (host / "bridge_ops.c").read_text()):
        if handler != "reserved":
            yield f"bridge: {op}"
    for tool in json.loads((host / "mcp" / "tools.json").read_text()):
        yield f"mcp: {tool['name']}"
        for argument in tool["inputSchema"].get("properties", {}):
            yield f"mcp: {tool['name']} {argument}"


def header_lines() -> Iterator[str]:
    """A member's line has its place, since a built plugin depends on the order."""
    header = ROOT / "include" / "pawl" / "plugin.h"
    options = "-w", "-I", ROOT / "include", "-x", "c", header
    for macro in re.findall(
        r"^#define (PAWL_\w+)", run("clang", "-dM", "-E", *options), re.MULTILINE
    ):
        yield f"c: {macro}"

    def walk(node: dict[str, Any], path: str) -> Iterator[str]:
        name = f"{path}{node.get('name', '')}"
        if name and node["kind"] != "IndirectFieldDecl":
            yield f"c: {name} {node.get('type', {}).get('qualType', '')}".strip()
        if node["kind"] in ("RecordDecl", "EnumDecl"):
            for place, member in enumerate(node.get("inner", [])):
                if "name" in member or "inner" in member:
                    yield from walk(member, f"{name} {place} ")

    tree = json.loads(run("clang", "-fsyntax-only", "-Xclang", "-ast-dump=json", *options))
    for node in tree["inner"]:
        first = node if "name" in node else node.get("inner", [node])[0]
        name = first.get("name", "")
        if name.lower().startswith("pawl_") and not name.endswith("_fields"):
            yield from (" ".join(line.split()) for line in walk(node, ""))


def current() -> set[str]:
    return {*script_lines(), *command_lines(), *protocol_lines(), *header_lines()}


def recorded() -> set[str]:
    return set(RECORD.read_text().splitlines())


if __name__ == "__main__":
    RECORD.write_text("".join(f"{line}\n" for line in sorted(recorded() | current())))
