"""The editor in a real window, with real keys."""

from editor_hands import workshop
from support import eventually
from test_window import Played, display, focus, xdotool  # noqa: F401


def test_one_key_opens_the_panels_over_a_run(display, tmp_path):  # noqa: F811
    game = Played(display, workshop(tmp_path / "yard"), "--size", "800x600")
    try:
        focus(display, "yard")
        xdotool(display, "key", "p")
        game.until("printed at")
        xdotool(display, "key", "F2")

        # With the panels open, these keys make a scene, which is then unsaved work.
        def makes_a_scene():
            xdotool(display, "key", "--delay", "300", "ctrl+n", "a", "Return")
            return list(tmp_path.glob("yard/.pawl/unsaved/*.draft"))

        eventually(makes_a_scene)
    finally:
        game.process.kill()
        game.process.wait()
