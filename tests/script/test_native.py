"""pawl script --native: its cache, and what it says when the C compiler is of no use."""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAWL = Path(os.environ.get("PAWL_BUILD", ROOT / "build")) / "pawl"
SOURCE = 'func main() {\n\tfmt.Println("sum", 40+2)\n}\n'


class Script:
    def __init__(self, folder):
        self.folder, self.path = folder, folder / "main.gos"
        self.cache = folder / "my caché" / "pawl" / "native"
        self.path.write_text(SOURCE)

    def run(self, *options, **variables):
        return subprocess.run(
            [PAWL, "script", "--native", *options, self.path],
            env={**os.environ, "CC": "", "XDG_CACHE_HOME": self.cache.parents[1], **variables},
            capture_output=True,
            text=True,
            timeout=120,
            check=False,
        )

    def compiler(self, body):
        program = self.folder / "compiler"
        program.write_text(f"#!/bin/sh\n{body}\n")
        program.chmod(0o755)
        return program

    def libraries(self):
        return [path for path in self.cache.iterdir() if path.suffix != ".c"]


@pytest.fixture
def script(tmp_path):
    return Script(tmp_path)


def test_only_a_change_to_the_code_compiles_again(script):
    log = script.folder / "log"
    counting = script.compiler(f'echo >>"{log}"; exec cc "$@"')
    edits = [
        (SOURCE, "sum 42\n", 1),
        ("// A comment.\n" + SOURCE, "sum 42\n", 1),
        (SOURCE.replace("sum", "all"), "all 42\n", 1),
        (SOURCE.replace("{\n", "{\n\tfmt.Print(7)\n"), "7sum 42\n", 2),
    ]
    for source, printed, compilations in edits:
        script.path.write_text(source)
        assert script.run(CC=counting).stdout == printed
        assert len(log.read_text()) == compilations


def test_runs_at_once_share_the_cache(script):
    with ThreadPoolExecutor(3) as pool:
        runs = list(pool.map(lambda _: script.run(), range(3)))
    assert [(done.stdout, done.stderr) for done in runs] == [("sum 42\n", "")] * 3
    assert len(script.libraries()) == 1


def test_a_damaged_library_is_made_again_and_old_ones_go(script):
    script.run()
    (library,) = script.libraries()
    library.write_text("not a library")
    (old := script.cache / "old").touch()
    os.utime(old, (1e9, 1e9))
    assert "try again" in script.run().stderr
    assert script.run().stdout == "sum 42\n"
    assert script.libraries() == [library]


def test_a_missing_compiler_is_named_with_the_fix(script):
    done = script.run(PATH=script.folder)
    assert (done.returncode, done.stdout) == (1, "")
    assert 'the C compiler "cc"; install one' in done.stderr


def test_a_compiler_that_fails_half_way_leaves_no_library(script):
    done = script.run(CC=script.compiler('for last; do :; done; echo half >"$last"; exit 1'))
    assert done.returncode == 1
    assert "failed on" in done.stderr
    assert script.libraries() == []


def test_a_cache_that_cannot_be_written_is_named(script):
    script.cache.parents[1].touch()
    done = script.run()
    assert done.returncode == 1
    assert "my caché" in done.stderr


def test_clang_serves_too_and_a_panic_has_its_line(script):
    script.path.write_text("func main() {\n\tvar m map[int]int\n\tm[1] = 2\n}\n")
    done = script.run(CC="clang")
    assert done.returncode == 1
    assert "main.gos:3:3: panic: assignment to entry in nil map" in done.stderr


def test_the_profiler_is_refused(script):
    assert script.run("--profile").returncode == 2
