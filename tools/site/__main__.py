"""Gathers the README, docs/, the API reference and the examples, and has MkDocs build them."""

from __future__ import annotations

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.site import links, reference
from tools.surface import PAWL, ROOT, run

README, DOCS, EXAMPLES = ROOT / "README.md", ROOT / "docs", ROOT / "examples"
LANGUAGES = {".go": "go", ".gos": "go", ".ron": "rust", ".c": "c", ".h": "c", ".glsl": "glsl"}
Menu = list[dict[str, "str | Menu"]]


def games() -> list[Path]:
    """The examples that can be built for the web: not those in C."""
    marks = [*EXAMPLES.rglob("main.go"), *EXAMPLES.rglob("pawl.ron")]
    return sorted({mark.parent for mark in marks if not any(mark.parent.rglob("*.c"))})


class Site:
    def __init__(self, folder: Path, *, is_playable: bool) -> None:
        self.folder = folder
        self.is_playable = is_playable

    def write(self, name: str, text: str) -> str:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)
        return name

    def take(self, path: Path) -> str:
        """Puts a file or a folder of the checkout in the site, and returns its name there."""
        name = path.relative_to(DOCS if DOCS in path.parents else ROOT).as_posix()
        name = name.removeprefix(".")  # MkDocs leaves out a hidden folder
        is_listing = path.suffix not in (".md", ".png", ".jpg", ".gif")
        name = "index.md" if path == README else f"{name}.md" if is_listing else name
        if not path.exists() or (self.folder / name).exists():
            return name
        self.write(name, "")
        if is_listing:
            self.write(name, self.listing(path, name))
        elif path.suffix == ".md":
            self.write(name, self.page(path, name))
        else:
            shutil.copyfile(path, self.folder / name)
        return name

    def page(self, path: Path, name: str) -> str:
        def relink(match: re.Match[str]) -> str:
            target = self.take((path.parent / match[1]).resolve())
            return f"]({os.path.relpath(target, Path(name).parent)}"

        parts = re.split(r"(```.*?```|`[^`]*`)", path.read_text(), flags=re.DOTALL)
        parts[::2] = (re.sub(r"\]\((?!\w+:)([^)#]+)", relink, part) for part in parts[::2])
        game = EXAMPLES / path.parent.name / path.stem
        return "".join(parts) + (self.player(game, name) if game in games() else "")

    def player(self, game: Path, page: str) -> str:
        if not self.is_playable:
            return ""
        built = Path("play", game.relative_to(EXAMPLES))
        if not (self.folder / built).exists():
            run(PAWL, "build", game, "--target", "web", "-o", self.folder / built)
        address = os.path.relpath(built / "index.html", Path(page).parent)
        return (
            f'\n\n<iframe class="game" src="{address}" title="{game.name}" loading="lazy"'
            ' allow="autoplay; gamepad; fullscreen"></iframe>\n\n'
            f"Click it to play, or [give it the whole window]({address}).\n"
        )

    def listing(self, path: Path, name: str) -> str:
        parts = [f"# {path.relative_to(ROOT)}", self.player(path, name) if path in games() else ""]
        found = sorted(
            path.rglob("*"), key=lambda each: (each.stem != "main", len(each.parts), each)
        )
        sources = [each for each in found if each.suffix in LANGUAGES and ".pawl" not in each.parts]
        for file in sources or [path]:
            language = LANGUAGES.get(file.suffix, "text")
            parts.append(f"## {file.relative_to(path)}" if file != path else "")
            parts.append(f"````{language}\n{file.read_text()}````")
        return "\n\n".join(parts)

    def titled(self, paths: list[Path]) -> Menu:
        return [{path.read_text().split("\n")[0][2:]: self.take(path)} for path in paths]

    def gather(self) -> Menu:
        """The guide's order is that of the README's table."""
        rows = re.findall(r"^\| \[.*?\]\((docs/[\w-]+\.md)\)", README.read_text(), re.MULTILINE)
        api: Menu = [{n: self.write(f"api/{n}.md", text)} for n, text in reference.pages().items()]
        api += [{path.name: self.take(path)} for path in sorted(ROOT.glob("include/pawl/*.h"))]
        shown = [game for game in games() if game.parent.name != "tutorial"]
        return [
            {"Pawl": self.take(README)},
            {"Tutorial": self.titled(sorted((DOCS / "tutorial").glob("*.md")))},
            {"Guide": self.titled([ROOT / row for row in rows])},
            {"Examples": [{game.name: self.take(game)} for game in shown]},
            {"Reference": api},
        ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the folder for the site, which is replaced")
    parser.add_argument("--no-games", action="store_true", help="leave out the playable examples")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        site = Site(Path(scratch, "docs"), is_playable=not arguments.no_games)
        here = Path(__file__).parent
        site.write("site.css", (here / "site.css").read_text())
        settings = Path(scratch, "mkdocs.yml")
        settings.write_text(
            f"{(here / 'mkdocs.yml').read_text()}nav: {json.dumps(site.gather())}\n"
        )
        options = ["--strict", "-f", str(settings), "-d", str(arguments.out.resolve())]
        status = subprocess.run([sys.executable, "-m", "mkdocs", "build", *options], check=False)
    faults = links.broken(arguments.out)
    print(*faults or [f"The site is in {arguments.out}"], sep="\n")
    return status.returncode or bool(faults)


if __name__ == "__main__":
    sys.exit(main())
