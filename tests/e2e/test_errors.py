"""A fault in a game names its file, line and cause."""

import json
import re

import pytest

from support import FIRST_SOURCE, GAMES, PONG, pawl, write_variant

STEP = "func (g *Game) Step(in input.State) {"
VIEW = "func (g *Game) View() scene.Scene {"
INIT = "func Init() *Game { return &Game{} }"
LOOP = " n := []scene.Node{nil}; n[0] = scene.Group{Children: n};"
LOOP += " if len(n) > 0 { return scene.Scene{Nodes: n} }"

FAULTS = {
    "syntax": ("g.Jumps++", "g.Jumps = = 1", "unexpected|expected"),
    "type": ("g.Jumps++", 'g.Jumps = "many"', "cannot use"),
    "panic in Step": (STEP, STEP + " _ = []int{}[g.Jumps]", "index out of range"),
    "panic in Init": (INIT, 'func Init() *Game { panic("early") }', "early"),
    "missing asset": ('"cube"', '"Fox/Fox.gltf"', r"game/assets/Fox/Fox\.gltf: there is no mesh"),
    "misspelt mesh": ('"cube"', '"cuve"', 'did you mean "cube"'),
    "escaping asset": ('"cube"', '"../../x.glb"', r"\.\./\.\./x\.glb"),
    "nil state": (INIT, "func Init() *Game { return nil }", "Init returned nil"),
    "Init by value": (INIT, "func Init() Game { return Game{} }", r"func Init\(\) \*Game"),
    "Step's signature": (STEP, STEP.replace("State", "State, dt float64"), "wrong signature"),
    "command in View": (VIEW, VIEW + " scene.Quit()", "Init or Step"),
    "endless Scene": (VIEW, VIEW + LOOP, "contain itself"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_placed_and_exits_1(tmp_path, name):
    old, new, cause = FAULTS[name]
    (tmp_path / "game").mkdir()
    line = write_variant(tmp_path / "game", old, new)
    done = pawl("run", "game", "--headless", "--steps", 2, cwd=tmp_path)
    assert done.returncode == 1
    assert re.match(rf"game/main\.go:{line}:\d+: .*({cause})", done.stderr), done.stderr
    assert new.strip()[:20] in done.stderr, "the source line is shown"


def test_a_missing_call_is_spelled_out(tmp_path):
    write_variant(tmp_path, ") View()", ") Draw()")
    assert "func (g *Game) View() scene.Scene" in pawl("check", tmp_path).stderr
    write_variant(tmp_path, "func Init", "func New")
    assert "func Init() *Game" in pawl("check", tmp_path).stderr


def test_check_runs_nothing_and_reports_as_json(tmp_path):
    write_variant(tmp_path, INIT, 'func Init() *Game { panic("ran") }')
    for project in (tmp_path, PONG):
        done = pawl("check", project, "--json")
        assert (done.returncode, json.loads(done.stdout)) == (0, {"ok": True, "errors": []})
    line = write_variant(tmp_path, "g.Jumps++", "g.Jumsp++")
    done = pawl("check", "--json", cwd=tmp_path)
    (error,) = json.loads(done.stdout)["errors"]
    assert (done.returncode, error["file"], error["line"]) == (1, "main.go", line)
    assert "Jumsp" in error["message"]


def test_a_path_with_no_game_exits_1(tmp_path):
    (tmp_path / "notes.txt").write_text(FIRST_SOURCE)
    for path in (tmp_path, tmp_path / "absent"):
        done = pawl("run", path, "--headless")
        assert (done.returncode, str(tmp_path) in done.stderr) == (1, True), done.stderr


def test_no_display_suggests_headless():
    done = pawl("run", GAMES / "first")
    assert (done.returncode, "--headless" in done.stderr) == (1, True)
