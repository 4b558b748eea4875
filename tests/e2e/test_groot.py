"""Projects in Groot's formats: whole games, the bindings and the dialect."""

import pytest

from support import GAMES, copy_game, edit, launch, logged, nodes_of, pawl, write_files

MOTH, YARD = GAMES / "groot_moth", GAMES / "groot_yard"
TYPES = """
type Point struct { X float64; N int }
func (p Point) Bump() { p.N++ }
func half(x float64) float64 { return x / 2 }
func grow(p *Point) { p.X += 1 }
"""


def project(folder, body, top=TYPES, **others):
    files = {
        "assets/config.ron": "()",
        "assets/scenes/main.scene.ron": '(entities: [(prefab: "assets/a.prefab.ron", tag: "A")])',
        "assets/a.prefab.ron": '(name: "a", script: Some("assets/scripts/a.gos"))',
        "assets/scripts/a.gos": f"{top}\nfunc OnUpdate(dt float64) {{\n{body}\n}}\n",
    }
    return write_files(folder, files | {f"assets/scripts/{n}.gos": t for n, t in others.items()})


def run(folder, steps=1):
    done = pawl("run", "--headless", "--steps", steps, cwd=folder)
    assert done.returncode == 0, done.stderr
    return done.stdout.replace("[GROOT LOG]: ", "").strip(), done.stderr


def hud(game):
    return nodes_of(game, "Text")[0]["text"]


def test_a_side_scroller_plays_itself_until_a_click(tmp_path):
    with launch(MOTH) as game:
        game.step(5 * 241)
        gaps = [line.split()[-1] for line in logged(game, "print") if "gap" in line]
        assert gaps == ["-0.81", "1.38", "0.57", "-0.24", "-1.05"]
        assert "HIGH: 0" not in hud(game)
        game.screenshot(tmp_path / "moth.png")
        game.step(pointer={"x": 1, "y": 1, "tap": ["Left"]})
        assert hud(game).endswith("MODE: MANUAL")
        game.step(200)
        assert "over at" in "".join(logged(game, "print"))
        assert hud(game).startswith("SCORE: 0")


def test_the_earlier_fields_and_bindings_work():
    with launch(YARD) as game:
        lawn, _, head, barrel = sorted(nodes_of(game, "Draw"), key=lambda d: -d["id"])
        assert [d["mesh_name"] for d in (lawn, head, barrel)] == ["plane", "sphere", "cylinder"]
        assert barrel["pos"] == {"x": 3, "y": 1, "z": -4}
        assert barrel["scale"] == {"x": 2, "y": 2, "z": 2}
        assert game.scene()["camera"]["fov_y"] == pytest.approx(0.7853982)
        assert nodes_of(game, "Text")[0]["pos"]["y"] == pytest.approx(160 / 30)
        game.step(2, tap="Space")
        game.step(60, held="D")
        assert logged(game, "print") == [
            "[GROOT EVENT] 'Far' payload=5.00",
            "[GROOT SOUND] assets/jump.wav",
            "[GROOT LOG]: puff 20000 [0, 7, 0]",
        ]
        assert hud(game) == "Score: 1  Best: 9"
        _, walker, head, _ = sorted(nodes_of(game, "Draw"), key=lambda d: -d["id"])
        assert walker["tint"] == {"r": 1, "g": 0, "b": 0}
        assert head["pos"]["x"] == pytest.approx(3)


def test_scripts_and_prefabs_reload_and_keep_their_state(tmp_path):
    assets = copy_game(MOTH, tmp_path) / "assets"
    with launch(tmp_path) as game:
        game.step(300, tap="Space")
        edit(assets / "prefabs" / "post.prefab.ron", "(1.4, 7.0)", "(2.5, 7.0)")
        edit(assets / "scripts" / "dealer.gos", '"gap', '"hole')
        game.request("reload")
        game.step(190)
        posts = [s for s in nodes_of(game, "Sprite") if s["layer"] == 20]
        assert [post["size"]["x"] for post in posts] == [2.5] * 4
        assert logged(game, "print")[-1].endswith("hole 1.38")


@pytest.mark.parametrize(
    ("body", "want"),
    [
        (
            "n := 3; var x float64 = n; x += n; Log(x / 4, n / 2, n / 2.0, n * 0.5 < n)",
            "1.5 1 1.5 true",
        ),
        (
            "n := 3; p := Point{X: n}; s := []float64{n}; Log(half(n), p.X, s, math.Pow(n, 2))",
            "1.5 3 [3] 9",
        ),
        ("a := Point{}; b := a; b.X = 2; a.Bump(); grow(&a); grow(b); Log(a.X, b.N)", "4 1"),
        ("ps := []Point{{X: 1}}; for _, p := range ps { p.X = 5 }; Log(ps[0].X)", "5"),
        (
            'm := map[string]Point{"a": Point{}}; m["a"].N = 2; Log(m["a"].N, m["b"] == nil)',
            "2 true",
        ),
        ("var p Point; p.X = 1; var q Point; Log(p.X, q == nil, new(Point).N)", "1 true 0"),
        ('x := 1; x := 2; var x = "s"; var y float = 2; Log(x + y + true, 1 + x)', "s2true 1s"),
        ('Log(string(65), int("12") + 1, int(2.9), float64("0.5"))', "65 13 2 0.5"),
        (
            "Log(math.Abs(-7) / 2, math.Abs(-7.0) / 2, math.Clamp(9, 0, 2.5), math.Tan(0))",
            "3 3.5 2.5 0",
        ),
        (
            'Log(fmt.Sprintf("%d %i %.1f %f %s %v 5%%", 2.9, 3, 1, 0.5, 7, 2.0))',
            "2 3 1.0 0.500000 7 2 5%",
        ),
        ('fmt.Println(strings.Trim(" a "), strings.Replace("aa", "a", "b"))', "[fmt.Println] a bb"),
        ("Log(rand.Float() < 1, rand.Intn(0), time.Now(), time.Delta() == dt)", "true 0 0 true"),
        ("Log(groot.Clamp(5, 1), groot.Lerp(0, 10, 2), groot.GetDistance2D(0, 0, 3, 4))", "0 20 5"),
        (
            "Log(groot.RectsOverlap(0, 0, 1, 1, 1, 0, 1, 1),"
            "groot.CirclesOverlap(0, 0, 1, 2, 0, 1))",
            "false true",
        ),
        ("Log(groot.CircleHitsRect(0, 0, 1, 1, -1, 2, 2), groot.IsMouseDown(7))", "true false"),
        (
            "groot.SetSelfPosition(1, 2, 3); groot.SetSelfPosition(4);Log(groot.GetSelfPosition())",
            "[4, 0, 3]",
        ),
        (
            'groot.SetSelfPosition(1, 1); Log(groot.GetTagPositions("A"), groot.GetSelfEntity())',
            "[[0, 0, 0]] 10000",
        ),
        (
            "groot.SetSelfScale(2); groot.SetSelfRotation(30);"
            "Log(groot.GetSelfScale(), math.Round(groot.GetSelfRotation()))",
            "[2, 1, 1] 30",
        ),
        (
            "Log(groot.GetCameraPosition()); groot.SetCameraPosition(1, 2, 3);"
            "groot.SetCameraViewport(0, 7.2); Log(groot.GetMouseWorld())",
            "[0, 0, 10]\n[-5.4, 5.6]",
        ),
    ],
)
def test_the_dialect_means_what_groot_means(tmp_path, body, want):
    assert run(project(tmp_path, body)) == (want, "")


@pytest.mark.parametrize(
    ("body", "fix"),
    [
        ("var t = 0; t = t + dt", "0.0 rather than 0"),
        ("var t = 0; t += dt", "0.0 rather than 0"),
        ("var t = 0; t = 0.5", "0.0 rather than 0"),
        ('var x = 1; x = "one"', "keeps one type"),
        ("var n = 1; if n { }", "n != 0"),
        ("total = 5", "declare a variable with var"),
        ("var p = nil", "give the variable a type"),
        ("var p = Point{}; p.Health = 2", "only the fields"),
        ("var s = []int{}; append(s, 1)", "list = append(list, item)"),
    ],
)
def test_dynamic_typing_is_refused_with_its_fix(tmp_path, body, fix):
    done = pawl("check", cwd=project(tmp_path, body))
    assert done.returncode == 1
    assert done.stderr.startswith("assets/scripts/a.gos:8:")
    assert fix in done.stderr


def test_files_are_imported_by_path(tmp_path):
    top = 'import ("assets/scripts/lib/tools.gos"; m "./lib/more.gos"; "named.gos"; "fmt")'
    others = {
        "lib/tools": "func twice(x int) int { return 2 * x }",
        "lib/more": 'import "tools.gos"\nvar Four = tools.twice(2)',
        "named": "package other\ntype Box struct { N int }",
    }
    body = "Log(tools.twice(3), m.Four, other.Box{N: 1}.N)"
    assert run(project(tmp_path, body, top, **others)) == ("6 4 1", "")


def test_faults_stop_only_the_call_and_are_told_once(tmp_path):
    body = """n++; Log(n)
    if n < 3 && !audio.IsPlaying("x") { groot.SetSelfPositon(1) }
    if n == 3 { groot.GetSelfPosition()[n] = 1 }
    Log("end")"""
    printed, warned = run(project(tmp_path, body, "var n = 0", stale="func f() { x = }"), 4)
    stopped = "[GROOT ERROR]: entity 10000 stopped at assets/scripts/a.gos"
    assert printed.splitlines() == [
        "1",
        f"{stopped}:4:18: panic: there is no function audio.IsPlaying",
        "2",
        "3",
        f"{stopped}:5:40: panic: runtime error: index out of range [3] with length 3",
        "4",
        "end",
    ]
    assert "groot.SetSelfPositon (did you mean SetSelfPosition?)" in warned
    assert "stale.gos:1:16: warning: nothing uses" in warned


def test_a_missing_file_is_a_warning_and_a_malformed_one_an_error(tmp_path):
    prefab = project(tmp_path, "") / "assets" / "a.prefab.ron"
    prefab.write_text(
        '(script: Some("gone.gos"),\n visual: Some(Sprite(texture: Some("gone.png"))))'
    )
    assert run(tmp_path)[1].count("cannot be found") == 2
    edit(prefab, "Sprite", "Spryte")
    said = pawl("check", cwd=tmp_path).stderr
    assert said.startswith("assets/a.prefab.ron:2:15: unknown visual Spryte (did you mean Sprite?)")


@pytest.mark.parametrize(("encoding", "end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r")])
def test_files_load_as_editors_save_them(tmp_path, encoding, end):
    folder = copy_game(MOTH, tmp_path / "falter ü")
    for path in [path for path in folder.rglob("*") if path.is_file()]:
        text = path.read_text().replace("\n", end).replace("assets/", "assets\\\\")
        path.unlink()
        path.with_name(path.name.upper()).write_bytes(text.encode(encoding))
    assert run(folder, 500) == ("gap -0.81\ngap 1.38", "")
