"""Pong, played by a program that sees only what the Bridge shows."""

import hashlib
import json

from pawl_bridge import find_draw, texts
from support import PONG, copy_game, exit_status, launch

PLAYER, BALL = 1, 3
RAIL, FACE = 4.28, -6.6  # as far as the ball's centre goes


def landing(before, now):
    """Where the ball will reach the player's paddle, bounces included."""
    if now["x"] >= before["x"]:
        return 0
    z = now["z"] + (now["z"] - before["z"]) * (FACE - now["x"]) / (now["x"] - before["x"])
    return abs((z - RAIL) % (4 * RAIL) - 2 * RAIL) - RAIL


def play_to_the_end(game):
    """Returns the last Scene's strings, and a digest of every Scene on the way."""
    digest = hashlib.sha256()
    ball = find_draw(game.scene(), BALL)["pos"]
    for _ in range(6000):
        scene = game.scene()
        digest.update(json.dumps(scene).encode())
        if any("win" in text for text in texts(scene)):
            return texts(scene), digest.hexdigest()
        before, ball = ball, find_draw(scene, BALL)["pos"]
        goal = landing(before, ball)
        goal += -0.75 if goal > 0 else 0.75  # off the paddle's end, for a steep return
        miss = goal - find_draw(scene, PLAYER)["pos"]["z"]
        game.step(4, held=[] if abs(miss) < 0.3 else ["S" if miss > 0 else "W"])
    raise AssertionError("the match never ended")


def test_playing_to_a_win_twice_gives_identical_scenes():
    matches = []
    for _ in range(2):
        with launch(PONG) as game:
            matches.append(play_to_the_end(game))
    assert matches[0] == matches[1]
    assert matches[0][0][:2] == ["YOU", "5"]
    assert "You win!" in matches[0][0]


def test_an_idle_player_loses_and_can_play_again():
    with launch(PONG) as game:
        game.step(120 * 180)
        assert "The computer wins" in texts(game.scene())
        game.step(tap="Space")
        assert texts(game.scene())[:4] == ["YOU", "0", "COMPUTER", "0"]


def test_the_menu_holds_everything_still_and_quits():
    with launch(PONG) as game:
        game.step(200)
        game.step(tap="Escape")
        paused = game.scene()
        assert "Paused" in texts(paused)
        game.step(100, held="W")
        assert game.scene() == paused
        game.step(tap="Space")
        assert find_draw(game.scene(), BALL) != find_draw(paused, BALL)
        game.step(tap="Escape")
        assert game.click("Quit")["commands"] == ["Quit"]
        assert exit_status(game) == 0


def test_a_gamepad_alone_changes_settings_that_the_next_run_has(tmp_path):
    with launch(copy_game(PONG, tmp_path)) as game:
        for button in ("Start", "DpadDown", "DpadLeft", "DpadLeft", "DpadDown", "South", "North"):
            game.step(gamepads=[{"tap": [button]}])
    with launch(tmp_path) as game:
        assert game.state("volume") == 0.7
        assert not game.state("Menu.Open")
        game.step(30, gamepads=[{"held": ["North"]}])
        assert find_draw(game.scene(), PLAYER)["pos"]["z"] < -1
        commands = [next(iter(each)) for each in game.step(600)["commands"]]
        assert "Play" in commands
        assert "Rumble" in commands
