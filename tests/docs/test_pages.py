"""The docs say only what the product does."""

import json
import re
import shlex
import subprocess
import sys

import pytest

from tools import surface
from tools.site import links
from tools.surface import PAWL, ROOT

GUIDE = sorted((ROOT / "docs").glob("*.md"))
PAGES = [ROOT / "README.md", *GUIDE]
TUTORIAL = sorted((ROOT / "docs" / "tutorial").glob("*.md"))


def samples(language, pages=PAGES):
    """The tutorial's Go is left out, since its own tests find each excerpt in a chapter."""
    pattern = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    found = [(page.name, text) for page in pages for text in pattern.findall(page.read_text())]
    assert found
    return found


def spans():
    for page in PAGES + TUTORIAL:
        prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
        yield from ((page.name, span) for span in re.findall(r"`([^`]+)`", prose))


def test_go_samples_have_the_right_types():
    wrong = ['_ = scene.Draw{Model: "cube"}', "sound.Play(3)", "in.Down(input.W)", "vec.Nothing()"]
    found = samples("go")
    faults = surface.ask_go("samples", [*wrong, *(text for _, text in found)])
    assert all(faults[: len(wrong)])
    real = zip(found, faults[len(wrong) :], strict=True)
    assert [(page, fault) for (page, _), fault in real if fault] == []


def test_names_in_the_text_exist():
    ours = [name for name in surface.script_names() if name.package.startswith("pawl/")]
    known = {(name.package[5:], name.name) for name in ours if name.kind not in ("field", "method")}
    packages = "|".join({package for package, _ in known})
    pattern = re.compile(rf"(?<![\w./])({packages})\.([A-Z]\w*)")
    assert [
        (page, n) for page, span in spans() for n in pattern.findall(span) if n not in known
    ] == []


def test_commands_and_their_options_exist():
    scripts = samples("sh", PAGES + TUTORIAL)
    lines = [
        (page, line) for page, text in scripts for line in text.replace("\\\n", "").splitlines()
    ]
    helps, checked = surface.commands(), 0
    for page, line in [*lines, *spans()]:
        for command, rest in re.findall(r"(?:^|[&'] )pawl ([a-z]+)\b([^&|]*)", line):
            assert command in helps or command == "g", (page, line)
            for word in shlex.split(rest, comments=True):
                if word.startswith("-") and word != "--help":
                    assert re.search(rf" {word}\b", helps[command]), (page, line)
                    checked += 1
    assert checked > 20


def test_json_samples_parse():
    for _, text in samples("json"):
        assert all(isinstance(json.loads(line), dict) for line in text.splitlines())


@pytest.mark.parametrize(
    ("page", "name"),
    [("input.md", "assets/input.ron"), ("movies.md", "pawl.ron"), ("rendering.md", "pawl.ron")],
)
def test_ron_samples_are_accepted(page, name, tmp_path):
    (tmp_path / "assets").mkdir()
    (tmp_path / "main.go").write_text(samples("go")[0][1])
    (tmp_path / name).write_text(dict(samples("ron"))[page])
    subprocess.run([PAWL, "check", tmp_path], check=True)


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page.name for page in GUIDE if f"](docs/{page.name}) |" not in readme] == []


def test_the_site_builds_with_no_broken_link(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "tools.site", tmp_path, "--no-games"], cwd=ROOT, check=True
    )
    assert "scene.html#Draw" in (tmp_path / "search" / "search_index.json").read_text()
    (tmp_path / "wrong.html").write_text('<a href="ui.html#nowhere"></a><img src="none.png">')
    assert len(links.broken(tmp_path)) == 2
