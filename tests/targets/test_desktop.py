"""One program with the game inside it, and where pawl build writes."""

import shutil
import subprocess

import pytest
from shipping import (
    FELL_BACK,
    PROBE,
    build,
    contents,
    drive_if_allowed,
    interrupt_a_build,
    native_examples,
    play_probe,
    run,
)

import pawl_bridge
from support import BUILD, GAMES, PATIENCE, PAWL, copy_game, edit, environment, free_port, launch


@pytest.fixture(scope="module")
def probe(installed, tmp_path_factory):
    return build(PROBE, "desktop", tmp_path_factory.mktemp("probe"), program=installed)


def test_a_replay_has_the_same_hash(example, recorded, installed, tmp_path):
    replay, wanted = recorded
    program = build(example, "desktop", tmp_path, program=installed)
    done = run(program, "--headless", "--hash", "--replay", replay, cwd="/", PATH="")
    assert (done.returncode, done.stdout.splitlines()[-1:]) == (0, [wanted]), done.stderr


@native_examples
def test_native_code_has_the_same_hashes(example, recorded, installed, tmp_path):
    program = build(example, "desktop", tmp_path, "--native", program=installed)
    for replay in [recorded[0], *example.glob("replays/*.replay")]:
        options = ["--headless", "--hash", "--replay", replay, "--saves", tmp_path]
        done, interpreted = run(program, *options), run(installed, "run", example, *options)
        assert (done.returncode, done.stdout) == (0, interpreted.stdout), done.stderr
        assert FELL_BACK not in done.stderr


def test_a_native_game_runs_its_machine_code(installed, tmp_path):
    """In the VM, these jumps forwards would use up the budget."""
    project = copy_game(PROBE, tmp_path / "probe")
    skips = "".join(f"if i == -{n} {{ never = {n} }}\n" for n in range(1, 100))
    busy = f"package main\nvar never int\nfunc init() {{ for i := range 6000000 {{ {skips} }} }}"
    (project / "busy.go").write_text(busy)
    program = build(project, "desktop", tmp_path / "out", "--native", program=installed)
    done = run(program, "--headless", "--steps", 1, "--saves", tmp_path)
    assert done.returncode == 0, done.stderr


def test_saves_pass_between_native_code_and_the_vm(installed, tmp_path):
    def play_on(game, key):
        game.step(tap=key)
        game.step(50, held="W", tap="Space")
        return game.hash(), game.scene()

    port, project = free_port(), GAMES / "tangle"
    program = build(project, "desktop", tmp_path / "out", "--native", "--bridge", program=installed)
    command = [program, "--headless", "--bridge", str(port), "--saves", tmp_path]
    with subprocess.Popen(command, env=environment(), stderr=subprocess.PIPE, text=True) as process:
        try:
            native = pawl_bridge.connect(port, wait=PATIENCE, timeout=PATIENCE)
            with launch(project, "--saves", tmp_path) as interpreted:
                for saver, loader in (native, interpreted), (interpreted, native):
                    saver.step(7, tap="Space")
                    assert play_on(saver, "K") == play_on(loader, "L")
        finally:
            process.kill()
        assert FELL_BACK not in process.stderr.read()


def test_it_plays_from_any_folder_once_its_project_has_gone(display, tmp_path):
    project = copy_game(PROBE, tmp_path / "probe")
    program = build(project, "desktop", tmp_path / "out")
    shutil.rmtree(project)
    (folder := tmp_path / "日本 é").mkdir()
    (tmp_path / "link").symlink_to(program.rename(folder / "renamed"))
    play_probe([tmp_path / "link"], display, folder, XDG_DATA_HOME=str(tmp_path / "data"))
    assert (tmp_path / "data/pawl/probe/saves/probe.save").exists()
    assert sorted(contents(folder)) == ["last.png", "renamed"]


def test_the_bridge_is_there_only_if_asked_for(tmp_path):
    drive_if_allowed("desktop", [], tmp_path, XDG_DATA_HOME=str(tmp_path))


def test_it_has_no_source_and_nothing_that_only_makers_need(probe):
    assert b"as asked" not in probe.read_bytes()
    members = run("nm", "--defined-only", "--extern-only", BUILD / "runtime" / "libpawl.a").stdout
    assert " T host_play" in members
    for prefix in ("editor_", "mcp_", "film_"):
        assert f" T {prefix}" not in members
    watching = [part for part in members.split("\n\n") if " T watch_create" in part]
    assert [part.split()[0] for part in watching] == ["no_watch.c.o:"]


def test_the_same_project_gives_the_same_bytes_even_with_its_build_inside(probe, tmp_path):
    project = copy_game(PROBE, tmp_path / "probe")
    for _ in range(2):
        assert build(project, "desktop", project).read_bytes() == probe.read_bytes()


@pytest.mark.parametrize(("cut", "reason"), [(0, "damaged"), (40, "cut short")])
def test_a_damaged_program_says_so(probe, tmp_path, cut, reason):
    whole = bytearray(probe.read_bytes())
    whole[-100] ^= 1
    (program := tmp_path / "probe").write_bytes(whole[: len(whole) - cut])
    program.chmod(0o755)
    done = run(program, "--headless", "--steps", 1)
    assert done.returncode == 1
    assert reason in done.stderr


def test_cargo_of_version_1_plays_from_a_bundle(tmp_path):
    """As in a macOS .app, whose program has no cargo after it."""
    for folder in ("MacOS", "Resources"):
        (tmp_path / folder).mkdir()
    program = shutil.copy(BUILD / "runtime" / "game", tmp_path / "MacOS")
    shutil.copy(PROBE.parents[1] / "fixtures" / "version-1.pawl", tmp_path / "Resources/game.pawl")
    done = run(program, "--headless", "--steps", 1, "--saves", tmp_path)
    assert (done.returncode, done.stdout) == (0, "version 1\n"), done.stderr


def test_a_build_writes_only_dev(tmp_path):
    assert run(PAWL, "build", PROBE, cwd=tmp_path).returncode == 0
    files = [str(path.relative_to(tmp_path)) for path in tmp_path.rglob("*") if path.is_file()]
    assert files == ["channels/dev/probe/probe"]
    (tmp_path / "link").symlink_to("channels")
    for out in ("channels/staging", "link/dev/../staging/probe/", "new/../channels/./staging/a"):
        done = run(PAWL, "build", PROBE, "-o", out, cwd=tmp_path)
        assert done.returncode == 2
        assert "only pawl publish writes to staging" in done.stderr
    assert not (tmp_path / "channels" / "staging").exists()


def test_a_users_file_is_never_replaced(installed, tmp_path):
    (tmp_path / "probe").write_text("mine")
    done = run(installed, "build", PROBE, "-o", tmp_path)
    assert done.returncode == 1
    assert "not an earlier build" in done.stderr
    assert contents(tmp_path) == {"probe": b"mine"}


def test_a_game_with_an_error_is_not_built(tmp_path):
    project = copy_game(PROBE, tmp_path / "probe")
    edit(project / "main.go", "g.Steps++", "g.Stops++")
    done = run(PAWL, "build", project, "-o", tmp_path / "out")
    assert done.returncode == 1
    assert "main.go:29:" in done.stderr
    assert not (tmp_path / "out").exists()


def test_a_kill_or_a_full_disk_leaves_the_earlier_program(installed, tmp_path):
    interrupt_a_build(installed, "desktop", tmp_path)


@pytest.mark.parametrize("target", ["desktop", "windows", "web", "android"])
def test_the_doctor_and_a_build_agree_on_a_machine_with_no_tools(installed, tmp_path, target):
    alone = tmp_path / "bin" / "pawl"
    (tmp_path / "share" / "pawl" / "engine").mkdir(parents=True)
    alone.parent.mkdir()
    shutil.copy(installed, alone)
    doctor = run(alone, "doctor", "--target", target, PATH="")
    built = run(alone, "build", PROBE, "--target", target, "-o", tmp_path, PATH="")
    assert (doctor.returncode, built.returncode) == (1, 1)
    remedy = built.stderr.partition("sudo ")[2]
    assert remedy.startswith("apt-get install cmake")
    assert remedy in doctor.stdout
