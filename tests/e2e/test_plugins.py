"""Native plugins, and a game written in C."""

import shutil
import subprocess

import pytest

from support import ROOT, launch, pawl

C_GAME = ROOT / "examples" / "c-game"
SPINNER = ROOT / "tests" / "e2e" / "games" / "spinner"


@pytest.fixture(autouse=True)
def private_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "cache"))


def look(game):
    scene = game.scene()
    draws = [node["Draw"] for node in scene["nodes"] if "Draw" in node]
    lines = [child["Text"]["str"] for child in scene["ui"][0]["Box"]["children"]]
    return draws[1]["pos"]["x"], [draw["pos"] for draw in draws[2:]], lines


def test_the_c_game_can_be_won_at_lost_and_restarted():
    with launch(C_GAME) as game:
        for _ in range(220):
            tray, gems, lines = look(game)
            gap = min(gems, key=lambda gem: gem["y"])["x"] - tray if gems else 0
            game.step(5, held=["Right"] if gap > 0.3 else ["Left"] if gap < -0.3 else [])
        assert lines == ["Gems 7    Lives 3"]
        game.step(3000, held=["Left"])
        assert look(game)[2][1] == "Press Space to play again"
        game.step(tap=["Space"])
        assert look(game)[2] == ["Gems 0    Lives 3"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("LIVES = 3 }", "LIVES = }", "main.c: the C compiler refused this file"),
        ("pawl_plugin_entry", "other", "main.c: this is no plugin"),
        ("= PAWL_PLUGIN_VERSION", "= 99", "the plugin's version is 99"),
        ("&State_type, &Gem_type, NULL", "&State_type, NULL", "Gem is not among the plugin's"),
        ("F(S, uint32_t, Seed, )", "F(S, size_t, Seed, )", "State.Seed is a size_t"),
        ('"Right"', '"Rihgt"', 'there is no key named "Rihgt"'),
        ('.name = "gems",', '.name = "gems", .depends = PAWL_NAMES("x"),', 'depends on "x"'),
        (
            '.name = "gems",',
            '.name = "gems", .includes = PAWL_NAMES("nodes"),',
            'included twice, by "defaults" and by "gems"',
        ),
    ],
)
def test_a_faulty_plugin_is_explained(tmp_path, old, new, message):
    source = (C_GAME / "main.c").read_text()
    assert old in source
    (tmp_path / "main.c").write_text(source.replace(old, new))
    done = pawl("run", tmp_path, "--headless", "--steps", 2)
    assert done.returncode == 1
    assert message in done.stderr


def test_a_library_built_outside_the_tree_adds_components_systems_and_functions(tmp_path):
    project = shutil.copytree(SPINNER, tmp_path / "game")
    include = shutil.copytree(ROOT / "include", tmp_path / "include")
    flags = ["-std=c17", "-Wall", "-Wextra", "-Wno-missing-field-initializers", "-Werror"]
    command = ["cc", *flags, "-shared", "-fPIC", "-I", include, "spin.c", "-o", "spin.so"]
    subprocess.run(command, cwd=project, check=True)
    (project / "spin.c").unlink()
    done = pawl("run", project, "--headless", "--steps", 120)
    assert done.returncode == 0, done.stderr
    assert done.stdout == "turns 2.00 height 2.00 added 2 label wheel:2 children 1\n"


def test_saving_the_c_game_swaps_its_code_and_keeps_its_state(tmp_path):
    source = (C_GAME / "main.c").read_text()
    (tmp_path / "main.c").write_text(source)
    with launch(tmp_path) as game:
        game.step(30, held=["Right"])
        tray, gems, _ = look(game)
        edited = source.replace("Gems %d", "Jewels %d")
        (tmp_path / "main.c").write_text(
            edited.replace("F(S, double, Tray, )", "F(S, bool, New, ) F(S, double, Tray, )")
        )
        game.request("reload")
        assert look(game) == (tray, gems, ["Jewels 0    Lives 3"])
