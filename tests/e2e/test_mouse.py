"""The pointer and the mouse's buttons, through the Bridge."""

import pytest

from pawl_bridge import BridgeError
from support import launch, logged

GAME = """
type Game struct{}
func Init() *Game { return &Game{} }
func (g *Game) View() scene.Scene { return scene.Scene{} }
func (g *Game) Step(in input.State) {
	m := in.Mouse
	fmt.Println(m.Pos, m.Wheel, m.Held(input.MouseLeft), m.Pressed(input.MouseLeft),
		m.Released(input.MouseLeft), m.Pressed(input.MouseRight))
}
"""


def test_a_press_is_seen_once_and_the_pointer_stays_put(tmp_path):
    (tmp_path / "main.gos").write_text(GAME)
    with launch(tmp_path) as game:
        game.step(2, pointer={"x": 3, "y": 4, "held": ["Left"], "tap": ["Right"], "wheel": (0, 1)})
        game.step()
        assert logged(game, "print") == [
            "{3 4} {0 1} true true false true",
            "{3 4} {0 0} true false false false",
            "{3 4} {0 0} false false true false",
        ]
        with pytest.raises(BridgeError, match='"x" and "y"'):
            game.step(pointer={"x": 3})
