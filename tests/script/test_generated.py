"""Generated programs print the same under Pawl as under Go."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAWL = Path(os.environ.get("PAWL_BUILD", ROOT / "build")) / "pawl"

pytestmark = [
    pytest.mark.skipif(not shutil.which("go"), reason="the Go toolchain is not installed"),
    pytest.mark.skipif(sys.version_info < (3, 10), reason="the generator needs Python 3.10"),
]


def compare(program, count, folder):
    options = ["--count", str(count), "--pawl", program, "--keep", folder]
    command = [sys.executable, "-m", "tools.generator", *options]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)


def test_the_first_hundred_seeds_agree(tmp_path):
    done = compare(PAWL, 100, tmp_path)
    assert done.stdout == "100 seeds, 0 disagreements\n", done.stderr


def test_a_wrong_answer_is_traced_to_its_seed(tmp_path):
    wrong = tmp_path / "wrong"
    wrong.write_text(f'#!/bin/sh\n"{PAWL}" "$@" | sed "s/^seed 1$/seed one/"\n')
    wrong.chmod(0o755)
    assert compare(wrong, 2, tmp_path).returncode == 1
    assert [path.name for path in tmp_path.glob("*.go")] == ["seed1.go"]
