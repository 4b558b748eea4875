"""The command line, and what gets installed."""

import os
import shutil
import subprocess
import sys

import pytest

from support import BUILD, PONG, ROOT, pawl


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("", "Usage"),
        ("rnu", "did you mean run?"),
        ("run --headles", "did you mean --headless?"),
        ("run --steps", "needs a value"),
        ("run --screenshot --headless", "needs a value"),
        ("run --steps -1", "whole number"),
        ("run --bridge=70000", "from 1 to 65535"),
        ("run --size 100", "1280x720"),
        ("run --size 0x9", "1280x720"),
        ("run --headless=1", "takes no value"),
        ("run a b", 'unexpected argument "b"'),
        ("script", "needs a FILE"),
    ],
)
def test_wrong_usage_exits_2(arguments, complaint):
    done = pawl(*arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert complaint in done.stderr


def test_script_runs_main_within_a_budget(tmp_path):
    source = 'package main\nimport "fmt"\nfunc main() {\n\tfmt.Println(6 * 7)\n\t%s\n}\n'
    (tmp_path / "ends.go").write_text(source % "")
    (tmp_path / "spins.go").write_text(source % "for {}")
    done = pawl("script", "ends.go", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (0, "42\n")
    done = pawl("script", "spins.go", "--budget", 100_000, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (1, "42\n")
    assert done.stderr.startswith("spins.go:5:")


def test_script_ends_with_the_status_given_to_exit(tmp_path):
    body = 'defer fmt.Print("never"); fmt.Print("out"); fmt.Fprint(os.Stderr, "err"); os.Exit(3)'
    (tmp_path / "exits.gos").write_text(f"func main() {{ {body} }}")
    done = pawl("script", "exits.gos", cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr) == (3, "out", "err")


def test_the_installed_program_works_alone(tmp_path):
    subprocess.run(["cmake", "--install", BUILD, "--prefix", tmp_path / "usr"], check=True)
    program = shutil.move(tmp_path / "usr/bin/pawl", tmp_path)
    shutil.rmtree(tmp_path / "usr")
    shutil.copytree(PONG, tmp_path / "game")
    options = ["--headless", "--steps", 10, "--size", "64x36", "--screenshot", "shot.png"]
    done = pawl("run", "game", *options, cwd=tmp_path, program=program)
    assert (done.returncode, done.stderr) == (0, "")
    assert (tmp_path / "shot.png").stat().st_size > 500


def test_the_python_client_installs_with_its_types(tmp_path):
    source = shutil.copytree(ROOT / "clients/python", tmp_path / "source")
    site = tmp_path / "site"
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-index", "--no-build-isolation"]
    subprocess.run([*pip, "--target", site, source], check=True)
    assert (site / "pawl_bridge/py.typed").exists()
    subprocess.run(
        [sys.executable, "-c", "from pawl_bridge import launch"],
        env={**os.environ, "PYTHONPATH": str(site)},
        check=True,
    )
