"""What a release stored opens whole in every later one. The fixtures never change.

Those of saves, replays and packs of a game with no world are in test_time.py and test_pack.py.
"""

import pytest

from support import FIXTURES, copy_game, edit, launch, nodes_of, pawl

SETTLED = {
    "Way": 24,
    "Height": pytest.approx(1.5, abs=0.01),
    "Reach": 11,
    "Coins": 543,
    "Updates": 288,
}


@pytest.fixture
def project(tmp_path):
    return copy_game(FIXTURES / "project-1", tmp_path)


def test_settings_bindings_prefabs_and_scenes(project):
    with launch(project) as game:
        assert game.hello()["step_hz"] == 60
        game.step(24, held="D")
        game.step(121)
        assert game.state() == SETTLED
        assert [draw["tint"] for draw in nodes_of(game, "Draw")] == [{"r": 1, "g": 0, "b": 0}]


def test_a_save_of_bodies_in_mid_fall(project):
    with launch(project, "--saves", project) as game:
        game.step(tap="L")
        game.step(120)
        assert game.state() == SETTLED


def test_a_replay_of_a_world(project):
    done = pawl("run", project, "--headless", "--replay", project / "falling.replay")
    assert (done.returncode, done.stderr) == (0, "")


def test_an_index_of_plugins(project):
    done = pawl("plugin", "list", "--index", project / "shelf" / "index.ron", cwd=project)
    assert "Says hello." in done.stdout


@pytest.mark.parametrize(
    "name", ["pawl.ron", "assets/input.ron", "assets/crate.prefab.ron", "assets/yard.scene.ron"]
)
def test_a_later_version_is_refused_and_not_misread(project, name):
    edit(project / name, "version: 1", "version: 2")
    done = pawl("check", project)
    assert done.returncode == 1
    assert name in done.stderr
    assert "version" in done.stderr.partition("\n")[0].partition(name)[2]
