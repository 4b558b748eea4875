"""new, generate, plugin, doctor and completions."""

import re
import shutil
import subprocess

import pytest

from support import BUILD, PAWL, ROOT, environment, launch, pawl, write_files


def succeed(*arguments, **options):
    result = pawl(*arguments, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture
def game(tmp_path):
    succeed("new", tmp_path / "game")
    return tmp_path / "game"


@pytest.mark.parametrize("template", ["3d", "2d", "movie", "c"])
def test_a_new_project_plays_and_passes_its_test(tmp_path, template):
    folder = tmp_path / 'Zoë\'s "quest"'
    assert "'\\''s" in succeed("new", folder, "--template", template)
    assert "1 passed" in succeed("test", folder)
    assert 'title: "Zoë\'s \\"quest\\""' in (folder / "pawl.ron").read_text()
    for name in (".gitignore", "AGENTS.md", "go.mod", ".pawl/stubs/scene/scene.go"):
        assert (folder / name).is_file()
    with launch(folder) as running:
        before = running.hash()
        running.step(30, held=["D"])
        assert running.hash() != before


def test_nothing_overwrites_a_users_file(game):
    mine = {"assets/prefabs/Crate.prefab.ron": "()", "plugins/synth/mine.go": "package synth"}
    write_files(game, mine)
    before = {path: path.read_bytes() for path in game.rglob("*") if path.is_file()}
    for command in ("new .", "g prefab crate", "plugin add synth", "plugin remove synth"):
        assert pawl(*command.split(), cwd=game).returncode == 1, command
    assert pawl("g", "script", "../main", cwd=game).returncode == 2
    assert {path: path.read_bytes() for path in game.rglob("*") if path.is_file()} == before


def test_a_go_mod_changes_neither_imports_nor_saves(tmp_path):
    main = """import "ai"
    type Box[T any] struct{ Held T }
    type Game struct{ Kept any }
    func Init() *Game { scene.Load("slot"); return &Game{} }
    func (g *Game) View() scene.Scene { return scene.Scene{} }
    func (g *Game) Step(in input.State) {
        fmt.Println(g.Kept, ai.Count)
        g.Kept, ai.Count = Box[ai.Plan]{ai.Plan{7}}, 9
        scene.Save("slot")
    }
    """
    ai = "type Plan struct{ N int }\nvar Count int"
    write_files(tmp_path, {"main.gos": main, "ai/ai.gos": ai})

    def printed():
        return pawl("run", tmp_path, "--headless", "--steps", 1).stdout

    assert printed() == "<nil> 0\n"
    succeed("generate", "stubs", tmp_path)
    assert printed() == "{{7}} 9\n"
    (tmp_path / "go.mod").write_text("module example.com/renamed\n")
    assert printed() == "{{7}} 9\n"


def test_generated_files_make_a_game_together(tmp_path):
    for kind in ("prefab", "script", "scene"):
        succeed("generate", kind, "crate", tmp_path)
    prefab, scene = (tmp_path / f"assets/{kind}s/crate.{kind}.ron" for kind in ("prefab", "scene"))
    prefab.write_text(prefab.read_text().replace("// script", "script"))
    entity = 'entities: [(prefab: "prefabs/crate.prefab.ron"),'
    scene.write_text(scene.read_text().replace("entities: [", entity))
    write_files(tmp_path, {"pawl.ron": '(scene: "scenes/crate.scene.ron")'})
    with launch(tmp_path) as running:
        running.step(60)
        assert running.nodes(meshes=["cube"])[0]["Draw"]["rot"]["y"] > 0.2


def test_the_sample_plugins_work_in_a_game_and_go_again(game):
    for name in ("synth", "gizmos"):
        succeed("plugin", "add", name, game)
    assert succeed("plugin", "list", game).count("(added)") == 2
    assert "7 passed" in succeed("test", game)
    main = game / "main.go"
    source = main.read_text()
    main.write_text(
        source.replace('"math"', '"math"\n"game/plugins/synth"\n"game/plugins/gizmos"')
        .replace(
            "g.Time += in.Dt",
            "g.Time += in.Dt; gizmos.Advance(in.Dt); gizmos.Axes(g.Pos, vec.Yaw(0))",
        )
        .replace(
            "scene.Sun(", 'gizmos.Node(), synth.Compose("A4 C5", 60, 0).At(g.Time)[0], scene.Sun('
        )
    )
    with launch(game) as running:
        running.step(130)
        assert running.request("sound")["voices"][0]["synth"]["hz"] == pytest.approx(
            523.25, abs=0.01
        )
        assert str(running.scene()).count("Arrow") == 3
    with (game / "plugins/synth/tune.go").open("a") as tune:
        tune.write("// mine\n")
    assert "tune.go has changed" in pawl("plugin", "remove", "synth", game).stderr
    succeed("plugin", "remove", "gizmos", game)
    assert [path.name for path in (game / "plugins").iterdir()] == ["synth"]


@pytest.mark.parametrize(
    "settings",
    ['(\r\n    // mine\r\n    plugins: ["defaults"], // too\r\n)\r\n', "// (a)\n(rate: 60)", None],
)
def test_a_native_plugin_from_a_repository_is_listed_in_the_settings(game, tmp_path, settings):
    source = tmp_path / "spin"
    source.mkdir()
    shutil.copy(ROOT / "tests/e2e/games/spinner/spin.c", source)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    for words in (["init", "-q"], ["add", "."], ["commit", "-qm", "Start"]):
        subprocess.run(["git", "-C", source, *identity, *words], check=True)
    index = tmp_path / "index.ron"
    index.write_text(f'(version: "1.0", plugins: [(name: "spin", repo: Some("file://{source}"))])')
    (game / "pawl.ron").unlink()
    if settings:
        (game / "pawl.ron").write_bytes(settings.encode())
    succeed("plugin", "add", "spin", game, "--index", index)
    write_files(game, {"more.gos": 'import "pawl/plugins/spin"\nvar _ spin.Spin'})
    succeed("check", game)
    succeed("plugin", "remove", "spin", game)
    after = (game / "pawl.ron").read_bytes().decode()
    assert after == settings if "plugins" in (settings or "") else 'plugins: ["defaults"]' in after


def test_an_index_reaches_nothing_outside_its_folder(game, tmp_path):
    write_files(tmp_path, {"index/index.ron": '(plugins: [(name: "a", path: "../game")])'})
    result = pawl("plugin", "add", "a", game, "--index", tmp_path / "index/index.ron")
    assert (result.returncode, (game / "plugins").exists()) == (1, False)


def test_doctor_names_what_is_missing_and_how_to_get_it(tmp_path):
    assert "desktop  ready to build" in succeed("doctor")
    assert "apt-get install rsync" in succeed("doctor", PATH=str(tmp_path))
    result = pawl("doctor", "--target", "android", PATH=str(tmp_path))
    assert result.returncode == 1
    assert re.search(r"lacks .*apksigner.*\n +sudo apt-get install .*apksigner", result.stdout)


def complete(shell, line):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")
    words = line.split(" ")
    scripts = {
        "bash": f"source <(pawl completions bash); COMP_WORDS=({line}''); "
        f'COMP_CWORD={len(words) - 1}; _pawl; echo "${{COMPREPLY[@]}}"',
        "fish": f"pawl completions fish | source; complete -C '{line}' | cut -f1",
        # Completion needs a terminal, so an inner shell gets one and is sent a Tab.
        "zsh": f"""zmodload zsh/zpty; zpty inner zsh -f
            zpty -w inner 'autoload compinit; compinit -uD; source <(pawl completions zsh)'
            zpty -w inner 'pawl() {{ print -r "RESULT"=$@[-1]= }}'
            zpty -w inner '{line}'$'\\t'; zpty -r inner seen '*RESULT=*=*'
            print -r -- ${{${{seen##*RESULT=}}%%=*}}""",
    }
    variables = environment()
    variables["PATH"] = f"{PAWL.parent}:{variables['PATH']}"
    return subprocess.check_output(
        [shell, "-c", scripts[shell]], env=variables, text=True, timeout=60
    )


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_each_shell_completes_commands_options_and_choices(shell):
    cases = {"pawl dep": "deploy", "pawl run --scr": "--screenshot", "pawl g pre": "prefab"}
    for line, word in {**cases, "pawl new x --template mo": "movie"}.items():
        assert complete(shell, line).split() == [word]


def test_every_command_has_help_with_an_example_and_a_page():
    commands = re.findall(r"^  (\w+) ", succeed("--help"), re.M)
    assert len(commands) >= 14
    manual = (ROOT / "docs/commands.md").read_text()
    for command in commands:
        assert re.search(f"Example: .*pawl {command}", succeed(command, "--help"))
        assert f"pawl {command}" in manual


def test_the_package_makes_and_runs_a_game_far_from_the_checkout(tmp_path):
    if not shutil.which("dpkg-shlibdeps") or BUILD.name != "build":
        pytest.skip("only a plain build on Debian is packaged")
    subprocess.run(["cpack", "--config", BUILD / "CPackConfig.cmake", "-B", tmp_path], check=True)
    (package,) = tmp_path.glob("pawl_*.deb")
    assert "libsdl2" in subprocess.check_output(["dpkg-deb", "-f", package, "Depends"], text=True)
    subprocess.run(["dpkg-deb", "-x", package, tmp_path / "root"], check=True)
    assert (tmp_path / "root/usr/share/zsh/vendor-completions/_pawl").is_file()
    installed = {"cwd": tmp_path, "program": tmp_path / "root/usr/bin/pawl"}
    succeed("new", "g", **installed)
    succeed("run", "g", "--headless", "--size", "64x36", "--screenshot", "g.png", **installed)
    assert (tmp_path / "g.png").stat().st_size > 500
