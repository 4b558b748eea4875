"""Plays examples/flappy by what its Scene shows, and edits it mid-game."""

import pytest

from support import ROOT, copy_game, edit, launch, nodes_of

FLAPPY = ROOT / "examples" / "flappy"


def sprites(game, name):
    return [s for s in nodes_of(game, "Sprite") if s["image"] == f"textures/{name}.png"]


def words(game):
    return [node["text"] for node in nodes_of(game, "Text") if node["text"]]


def next_gap(game):
    """The middle and the height of the first gap that the bird is not yet past."""
    ahead = sorted(
        (s["pos"]["x"], s["pos"]["y"]) for s in sprites(game, "pylon") if s["pos"]["x"] > -5
    )
    if not ahead:
        return 0, 0
    (_, low), (_, high) = ahead[:2]
    return (low + high) / 2, high - low - 2 * 4.09


def steer(game):
    is_low = sprites(game, "bird")[0]["pos"]["y"] < next_gap(game)[0] - 0.6
    game.step(4, tap="Space" if is_low else ())


def fly_until(game, score):
    for _ in range(2000):
        if words(game) == [score]:
            return
        steer(game)
    pytest.fail(f"the score never reached {score}: {words(game)}")


def test_a_flight_scores_crashes_and_starts_again():
    with launch(FLAPPY) as game:
        game.step(200)
        assert "NEON FLAP" in words(game)
        game.step(pointer={"x": 0, "y": 0, "tap": ["Left"]})
        fly_until(game, "5")
        game.step(360)
        assert "SCORE 5" in words(game)
        game.step(2, tap="Space")
        assert "NEON FLAP" in words(game)
        assert not sprites(game, "pylon")


def test_a_pylon_stops_the_bird():
    with launch(FLAPPY) as game:
        for _ in range(20):
            game.step(25, tap="Space")
        assert "SCORE 0" in words(game)


def test_a_script_and_a_prefab_are_edited_mid_flight(tmp_path):
    assets = copy_game(FLAPPY, tmp_path) / "assets"
    with launch(tmp_path) as game:
        game.step(tap="Space")
        fly_until(game, "2")
        for _ in range(10):
            steer(game)
        middle, height = next_gap(game)
        assert height == pytest.approx(3.4)
        edit(assets / "prefabs" / "gate.prefab.ron", "gap: 3.4", "gap: 5")
        edit(assets / "scripts" / "gate.gos", "points = 1", "points = 10")
        game.request("reload")
        game.step()
        assert words(game) == ["2"]
        assert next_gap(game) == pytest.approx((middle, 5))
        fly_until(game, "12")


def test_the_menu_stops_the_flight_and_its_settings_last(tmp_path):
    with launch(copy_game(FLAPPY, tmp_path)) as game:
        assert "Play" in game.step(10, gamepads=[{"tap": ["South"]}])["commands"][0]
        game.click("pause")
        bird = sprites(game, "bird")
        game.click("volume", 0.25)
        game.click("Music")
        game.click("flap")
        game.step(60, tap="F")
        assert sprites(game, "bird") == bird
    with launch(tmp_path) as game:
        assert game.state("Settings") == {"Volume": 0.25, "Music": False}
        game.step(2, tap="Space")
        assert "Press F or click to fly" in words(game)
        game.step(2, tap="F")
        assert words(game) == ["0"]
