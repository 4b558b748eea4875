"""`pawl test`, and the stubs that let Go's own tools read a game."""

import json
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from support import (
    EXAMPLES,
    GAMES,
    PATIENCE,
    PAWL,
    copy_game,
    environment,
    launch,
    pawl,
    write_files,
    write_variant,
)

TESTS = """package main

import (
	"testing"

	"pawl/gametest"
	"pawl/input"
)

var shared int

func expect(t testing.TB, got, want int) {
	t.Helper()
	if got != want {
		t.Errorf("got %d, want <%d>", got, want)
	}
}

func TestJumping(t *testing.T) {
	g := Init()
	p := gametest.Play(g)
	p.Tap(input.Space)
	p.Hold(5, input.Space)
	p.Hold(5, input.Space, input.W)
	expect(t, g.Jumps, 2)
	shared++
	expect(t, shared, 1)
	if p.Texts()[0] != "Jumps: 2" || p.Steps != 11 || g.Pos.Z >= 0 {
		t.Fail()
	}
}

func TestIsolation(t *testing.T) { shared++; expect(t, shared, 1) }

func TestSubtests(t *testing.T) {
	t.Cleanup(func() { t.Log("cleaned") })
	t.Run("stops here", func(t *testing.T) {
		t.Fatal("first")
		t.Error("unreached")
	})
	t.Run("goes on", func(t *testing.T) {
		expect(t, 1, 2) // blamed
	})
}

func TestSkipping(t *testing.T) { t.Skip("not today") }

func TestPanicking(t *testing.T) {
	var cells []int
	cells[shared]++
}

/*
func TestCommentedOut(t *testing.T) { t.Fail() }
*/

func Testify() {}
"""


def outcomes(done):
    return dict(found[::-1] for found in re.findall(r"^--- (\w+): (\S+)", done.stdout, re.M))


@pytest.fixture
def project(tmp_path):
    copy_game(GAMES / "first", tmp_path)
    (tmp_path / "main_test.go").write_text(TESTS)
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/rules.go").write_text("package rules\nconst goal = 5\n")
    (tmp_path / "rules/rules_test.go").write_text(
        'package rules\nimport "testing"\n'
        "func TestGoal(t *testing.T) { if goal != 5 { t.Fail() } }\n"
    )
    with launch(tmp_path) as game:
        game.step(10, tap="Space")
        game.record(tmp_path / "jump.replay")
    return tmp_path


@pytest.mark.parametrize(
    "folder", [*EXAMPLES, GAMES / "swarm", GAMES / "vectors"], ids=lambda path: path.name
)
def test_every_example_passes_its_tests_and_the_monkey(folder):
    done = pawl("test", folder, "--monkey", 2, "--steps", 600)
    assert done.returncode == 0, done.stdout + done.stderr


def test_results_name_their_lines_and_become_junit(project):
    done = pawl("test", "--junit", "out.xml", cwd=project)
    assert done.returncode == 1
    assert outcomes(done) == {
        "jump.replay": "PASS",
        "TestJumping": "PASS",
        "TestIsolation": "PASS",
        "TestSubtests": "FAIL",
        "TestSkipping": "SKIP",
        "TestPanicking": "FAIL",
        "rules.TestGoal": "PASS",
    }
    blamed = TESTS[: TESTS.index("// blamed")].count("\n") + 1
    assert f"main_test.go:{blamed}: got 1, want <2>" in done.stdout
    for wanted in ["--- FAIL: TestSubtests/stops_here", "cleaned", "index out of range"]:
        assert wanted in done.stdout
    assert "unreached" not in done.stdout
    suite = ElementTree.parse(project / "out.xml").find("testsuite")
    assert [suite.get(key) for key in ["tests", "failures", "skipped"]] == ["7", "2", "1"]
    assert "want <2>" in suite.find("testcase[@name='TestSubtests']/failure").text


def test_shards_share_out_every_test_once(project):
    shards = [outcomes(pawl("test", project, "--shard", f"{i}/3")) for i in (1, 2, 3)]
    assert sorted(name for shard in shards for name in shard) == sorted(
        outcomes(pawl("test", project))
    )
    assert [len(shard) for shard in shards] == [3, 2, 2]
    assert pawl("test", project, "--shard", "0/3").returncode == 2
    assert pawl("test", project, "--run", "Jumping").returncode == 0
    assert pawl("test", project, "--run", "Nothing").returncode == 1


def test_a_replay_fails_when_the_game_changes(project):
    write_variant(project, "g.Jumps++", "g.Jumps--")
    done = pawl("test", project, "--run", ".replay")
    assert outcomes(done) == {"jump.replay": "FAIL"}
    assert "diverges at step 1" in done.stdout


def test_a_failure_counts_when_the_caller_ignores_its_children(project):
    write_variant(project, "g.Jumps++", "g.Jumps--")
    done = pawl("--ignore-signal=CHLD", PAWL, "test", project, "--run", ".replay", program="env")
    assert outcomes(done) == {"jump.replay": "FAIL"}
    assert done.returncode == 1


def test_the_monkey_shrinks_a_panic_to_a_short_replay(tmp_path):
    trap = """if g.Jumps++; g.Jumps >= 3 && in.Held(input.Q) {
			panic("third jump")
		}
	}
	if in.Pressed(input.Escape) {
		scene.Quit()"""
    write_variant(tmp_path, "g.Jumps++", trap)
    done = pawl("test", "--monkey", 6, cwd=tmp_path)
    assert done.returncode == 1
    (path,) = re.findall(r"(\S+\.replay) reproduces", done.stdout)
    facts = json.loads(pawl("inspect", path, "--json", cwd=tmp_path).stdout)
    assert facts["presses"] == {"Q": 1, "Space": 3}
    assert facts["steps"] <= 6
    assert "third jump" in pawl("run", "--headless", "--replay", path, cwd=tmp_path).stderr


@pytest.mark.parametrize("folder", EXAMPLES, ids=lambda path: path.name)
def test_go_vet_accepts_every_example(folder, tmp_path):
    if not shutil.which("go"):
        pytest.skip("Go is not installed")
    copy_game(folder, tmp_path)
    for _ in range(2):
        assert pawl("g", "stubs", tmp_path).returncode == 0
    variables = environment(GOPROXY="off", GOTOOLCHAIN="local", GOFLAGS="-buildvcs=false")
    vet = ["go", "vet", "./...", "pawl/..."]
    done = subprocess.run(
        vet, cwd=tmp_path, env=variables, capture_output=True, text=True, timeout=PATIENCE
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert pawl("check", tmp_path).returncode == 0


def test_stubs_never_replace_a_users_file(project):
    (project / "go.mod").write_text("module mine\n")
    done = pawl("generate", "stubs", project)
    assert "replace pawl => ./.pawl/stubs" in done.stdout
    assert (project / "go.mod").read_text() == "module mine\n"
    own = project / ".pawl/stubs/vec/v3.go"
    own.write_text("package vec\n")
    assert pawl("generate", "stubs", project).returncode == 1
    assert own.read_text() == "package vec\n"
    assert "did you mean stubs" in pawl("g", "stub").stderr


def test_a_replay_is_found_in_any_letter_case(tmp_path):
    project = copy_game(GAMES / "first", tmp_path / "é x")
    pawl("run", project, "--headless", "--steps", 9, "--record", project / "Ü 1.REPLAY")
    assert "PASS: Ü 1.REPLAY" in pawl("test", project).stdout


def test_a_test_has_the_games_rate_and_its_nested_scripts(tmp_path):
    files = {
        "pawl.ron": "(rate: 50)",
        "assets/scripts/foes/bat.gos": "func OnUpdate(dt float64) { fmt.Println(1/dt, `Hz`) }",
        "main.gos": """type Game struct{}
        func Init() *Game { world.Spawn(world.Script{Path: "scripts/foes/bat.gos"})
            return &Game{} }
        func (g *Game) Step(in input.State) {}
        func (g *Game) View() scene.Scene { return scene.Scene{} }""",
        "a_test.gos": "func TestBat(t *testing.T) { gametest.Play(Init()).Wait(1) }",
    }
    done = pawl("test", write_files(tmp_path, files), "--verbose")
    assert (done.returncode, "50 Hz" in done.stdout) == (0, True), done.stdout


def test_a_wrong_signature_is_shown_where_it_is_written(tmp_path):
    tests = "func TestA(t *testing.T) {}\nfunc TestB(n int) {}\nfunc TestC(t *testing.T) {}"
    done = pawl("test", write_files(copy_game(GAMES / "first", tmp_path), {"a_test.gos": tests}))
    assert done.returncode == 1
    assert "a_test.gos:2:6: TestB has the wrong signature" in done.stderr


def test_the_monkey_points_clicks_and_scrolls(tmp_path):
    trap = """}
    if in.Mouse.Held(input.MouseLeft) && in.Mouse.Pos.X > 700 && in.Mouse.Wheel.Y > 0 {
        panic("clicked")"""
    write_variant(tmp_path, "g.Jumps++", trap)
    done = pawl("test", "--monkey", 4, cwd=tmp_path)
    assert (done.returncode, "panic: clicked" in done.stdout) == (1, True)
