"""The API reference: a page for each pawl/ package, from what reflection says of it."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator

from tools.surface import Name, script_names


def prose(doc: str) -> str:
    """A Go comment as Markdown. Both indent their code."""
    return "\n".join(
        line if line.startswith("\t") else html.escape(line, quote=False).replace("*", r"\*")
        for line in doc.splitlines()
    )


def table(heading: str, names: list[Name], *, typed: bool) -> str:
    rows = [f"| {heading} | {'type | ' * typed}meaning |", "|---" * (2 + typed) + "|"]
    for n in names:
        sentence = " ".join(prose(n.doc).split()).replace("|", r"\|")
        kind = f"`{n.type.removeprefix('untyped ')}` | " * typed
        rows.append(f"| `{n.name}` | {kind}{sentence} |")
    return "\n".join(rows) if names else ""


def function(n: Name) -> str:
    title, receiver = (f"{n.owner}.{n.name}", f"({n.owner}) ") if n.owner else (n.name, "")
    signature = n.type.replace("func", f"func {receiver}{n.name}", 1)
    return f"### {title} {{#{title}}}\n\n```go\n{signature}\n```\n\n{prose(n.doc)}"


def sections(package: Name, names: list[Name]) -> Iterator[str]:
    def of(kind: str, owner: str = "") -> list[Name]:
        return [n for n in names if (n.kind, n.owner) == (kind, owner)]

    def makes(maker: Name, kind: Name) -> bool:
        return bool(re.search(rf"\) \*?{kind.name}$", maker.type))

    yield f"# {package.package}\n\n{prose(package.doc)}"
    yield table("constant", of("const"), typed=True)
    yield table("variable", of("var"), typed=True)
    free = [n for n in of("func") if not any(makes(n, kind) for kind in of("type"))]
    yield "## Functions" if free else ""
    yield from map(function, free)
    for kind in of("type"):
        yield f"## {kind.name} {{#{kind.name}}}\n\n`type {kind.name} {kind.type}`"
        yield prose(kind.doc)
        yield table("field", of("field", kind.name), typed=True)
        yield table("constant", of("const", kind.name), typed=False)
        yield from (function(n) for n in of("func") if makes(n, kind))
        yield from map(function, of("method", kind.name))


def pages() -> dict[str, str]:
    """Markdown, by the package's short name."""
    ours = [n for n in script_names() if n.package.startswith("pawl/")]
    return {
        package.package.removeprefix("pawl/"): "\n\n".join(
            filter(None, sections(package, [n for n in ours if n.package == package.package]))
        )
        for package in ours
        if package.kind == "package"
    }
