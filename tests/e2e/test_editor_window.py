"""The editor in a real window, with real keys."""

import pytest

from editor_hands import limit_files, open_editor, tolerant_program, workshop
from support import PATIENCE, edit, eventually, picture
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


@pytest.mark.parametrize("compiles", [True, False])
def test_a_key_takes_a_screenshot_of_the_editor(display, tmp_path, compiles):  # noqa: F811
    folder = workshop(tmp_path / "yard")
    if not compiles:
        edit(folder / "main.go", "package main", "package main\n\nnonsense")
    editor = Played(display, folder, "--size", "640x400", verb="edit")
    try:
        focus(display, "yard")
        xdotool(display, "key", "F12")
        eventually((folder / "screenshot-1.png").exists)
        assert picture(folder / "screenshot-1.png").size == (640, 400)
    finally:
        editor.process.kill()
        editor.process.wait()


def test_a_window_with_work_that_cannot_be_written_refuses_to_close_once(display, tmp_path):  # noqa: F811
    folder, program = workshop(tmp_path / "yard"), tolerant_program(tmp_path)
    with open_editor(folder, "--size", "640x400", program=program, display=display) as hands:
        limit_files(hands, 200)
        hands.choose("add", "cube")
        hands.game.process.terminate()  # which a window takes for a request to close
        eventually(lambda: hands.game.step() and hands.says("close again to lose it"))
        hands.game.process.terminate()
        hands.game.process.wait(PATIENCE)
